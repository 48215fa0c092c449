"""Each thing on the table in full, as it stands now."""

from collections.abc import Iterator

from rules.core.english import counted, joined, listed
from rules.core.secrets import HIDDEN
from rules.hara.box import ids
from rules.hara.box.geography import FAR
from rules.hara.box.names import amount_of, amounts, title
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.box.types import Box, Monster, Rift
from rules.hara.play import report, stocks, targeting
from rules.hara.play.pieces import body_called, champion_of, find, name_of, space_name
from rules.hara.play.scenario import INDESTRUCTIBLE, Gauge, scenario_of
from rules.hara.state import Figure, Player, PlayerView, Position
from rules.hara.words import cards, outlook, titles

_STOCKS = {
    "health": "At 0 you are defeated: you lose {loss} energy of each colour, and start again on the Dojo.",
    "spirit": "Each point paid adds 1 to your die in a challenge.",
    "dreamstone": "On your turn, or in a challenge, discard one for {stone} Health or {stone} Spirit.",
    "might": "It is added to your next hit this turn.",
    "shield": "It soaks up damage until your next turn starts.",
    "anima": "A Grimslinger's first hit of each Day deals +{anima}, and some of Icarus's cards help or punish them.",
    "pinned": "You cannot move on your next turn, but you can transport.",
    "spores": "Each takes 1 off your hits.",
    "tokens": "The scenario's rules say what these do.",
    "activation": "Each plays one Ability, from your hand or your board. You have {activations} a turn.",
}
_ENERGY = "Reaching {level} earns a new Ability. A full track is {most}. Gold is energy of any colour you like."


def gauges(position: Position) -> list[Gauge]:
    state = position.state
    if state.phase == "muster":
        return []
    found = list(scenario_of(state).gauges(position))
    if limit := scenario_of(state).doom_limit(state):
        found.append(Gauge("Doom", state.doom, limit))
    return found


def who(position: Position, player: Player) -> str:
    name = position.names[player.seat]
    return f"{name} ({champion_of(position, player)})" if player.champion else name


def card_summary(position: Position, space: str) -> str:
    name = position.state.cards[space]
    if name == HIDDEN:
        return "a face-down Event"
    card = position.box.cards[name]
    if isinstance(card, Monster):
        facts = joined(
            f"Health {targeting.health_left(position, space)}",
            f"attack {targeting.attack_strength(position, space)}",
            f"range {card.range}",
            *map(title, card.keywords),
            space in position.state.allies and "your Ally",
        )
        return f"{card} ({facts}; pays {amounts(card.reward)})"
    if instead := scenario_of(position.state).event_texts.get(name):
        return f"{card} (trigger it to {instead})"
    return f"{card} (challenge {card.rating})" if isinstance(card, Rift) else f"{card} (Event)"


def glance(position: Position, space: str) -> str:
    """The names of the card and of any figure on a space but a companion."""
    state = position.state
    card = position.box.cards.get(state.cards[space], "an Event") if space in state.cards else ""
    figures = (each for each in state.figures if each.space == space and each.role != "companion")
    return joined(card, *dict.fromkeys(name_of(position, each) for each in figures))


def figure_summary(position: Position, figure: Figure) -> str:
    state = position.state
    team = [position.names[each.seat] for each in state.team(figure.side)]
    unhurt = figure.role == "dark-rift" and scenario_of(state).protection(position, None, figure) == INDESTRUCTIBLE
    facts = joined(
        figure.owner is not None and f"{position.names[figure.owner]}'s",
        figure.role == "corrupted" and team and f"ally of {listed(team)}",
        figure.health and not unhurt and f"Health {figure.health}",
        figure.resilience and f"Resilience {figure.resilience}",
        figure.id in state.armour and "Armored",
        figure.charges and (f"{figure.charges} Heat" if figure.role == "rival" else counted(figure.charges, "charge")),
        figure.item and f"holds {position.box.items[figure.item]}",
        figure.carrying and f"carries {name_of(position, body_called(state, figure.carrying))}",
    )
    return f"{name_of(position, figure)} ({facts})" if facts else name_of(position, figure)


def contents(position: Position, space: str) -> list[str]:
    state = position.state
    found = [card_summary(position, space)] if space in state.cards else []
    found += [figure_summary(position, each) for each in state.figures if each.space == space]
    return found + [f"{who(position, each)}, Health {each.health}" for each in state.players if each.space == space]


def _warning(view: PlayerView, player: Player, space: str) -> str:
    """What would hit the active player for going to a space and ending the turn there."""
    if view.state.geography[player.space][space] == FAR:
        return ""
    events = outlook.stopping_on(view, player.seat, space)
    hits = listed(f"{e.facts[1]} from {e.source}" for e in events if e.kind == report.HIT and e.facts[0] == player.id)
    harm = joined(hits, outlook.harm(events, player).defeated and "defeat", by=", and ")
    return harm and f"Ending the turn here: {harm}."


def _card_text(view: PlayerView, name: str) -> str:
    instead = scenario_of(view.state).event_texts.get(name)
    return f"Trigger it to {instead}." if instead else cards.board_card_text(view.box.cards[name])


def _space(view: PlayerView, space: str) -> Iterator[str]:
    state, box = view.state, view.box
    card = box.cards.get(state.cards.get(space, ""))
    yield (
        f"{cards.heading(card)}, on {space_name(view, space)}" if card else space_name(view, space).removeprefix("the ")
    )
    if card:
        yield _card_text(view, state.cards[space])
        if state.turn.wounds.get(space):
            yield f"It has {targeting.health_left(view, space)} Health left until this turn ends."
        if space in state.allies:
            yield "It is your Ally."
    elif space in state.cards:
        yield "A face-down Event. Stand here to trigger it, for no Activation. Most give a little energy; some hurt."
    if space == DOJO:
        yield f"End your turn here to gain {amounts(box.figures.rest)}. Monsters elsewhere cannot reach you."
    yield from (f"{each}." for each in contents(view, space)[space in state.cards :])
    if state.turn.seat is not None and (warning := _warning(view, state.players[state.turn.seat], space)):
        yield warning
    for figure in state.figures:
        if figure.space == space and figure.role != "companion":
            yield _kind(view, figure.kind).partition("\n")[2]


def _kind(position: Position, kind: str) -> str:
    card = position.box.kinds[kind]
    corrupted = position.box.corrupted.get(kind)
    return f"{cards.heading(card)}\n{cards.corrupted_text(corrupted) if corrupted else cards.piece_text(kind, card)}"


def statuses(box: Box, player: Player) -> list[tuple[str, str]]:
    """What is on a player for now, each with the stock that explains it."""
    counts = (("dreamstone", player.dreamstones), ("might", player.might), ("shield", player.shield))
    found = [(what, amount_of(what, amount)) for what, amount in counts if amount]
    if player.anima:
        bonus = f"+{box.figures.anima_damage} {'used' if player.anima == 'spent' else 'damage'}"
        found.append(("anima", f"Grimslinger ({bonus})"))
    if player.pinned:
        found.append(("pinned", "Cannot move"))
    if player.spores:
        found.append(("spores", counted(player.spores, "Spore")))
    if player.tokens:
        worth = f" ({'+'.join(map(str, player.tokens))})" if sum(player.tokens) > len(player.tokens) else ""
        found.append(("tokens", counted(len(player.tokens), "token") + worth))
    return found


def player_lines(position: Position, player: Player) -> Iterator[str]:
    state, box = position.state, position.box
    side = f", {scenario_of(state).side_names[player.side]}" if scenario_of(state).side_names and state.round else ""
    yield f"{who(position, player)}{side}, on {space_name(position, player.space)}"
    tracks = {what: stocks.holding(position, player, what) for what in (*stocks.RESTORATIVES, *COLOURS)}
    own = [amount_of(what, amount) for what, amount in (*tracks.items(), *sorted(player.resources.items()))]
    yield ", ".join([*own, *(text for _, text in statuses(box, player))]) + "."
    if player.items:
        items = (joined(box.items[each.item], each.charges and f"({each.charges})", by=" ") for each in player.items)
        yield f"Items: {', '.join(items)}."
    for taken in player.quests:
        quest = box.quests[taken.quest]
        yield f"Quest {quest}, {len(taken.feats)} of {quest.count}: {cards.quest_text(box, quest)}"


def _stock(view: PlayerView, what: str) -> str:
    figures = view.box.figures
    for champion in view.box.champions.values():
        if what in champion.resources:
            return "\n".join([f"{champion}'s resource", champion.style, *cards.resource_lines(champion)])
    text = _STOCKS.get(what, _ENERGY).format(
        loss=figures.defeat_loss,
        stone=figures.dreamstone,
        anima=figures.anima_damage,
        activations=figures.activations,
        level=figures.level_up,
        most=figures.most_energy,
    )
    return f"{title(what)}{' energy' if what in COLOURS else ''}\n{text}"


def _day(view: PlayerView) -> str:
    state = view.state
    order = ", ".join(view.names[seat] for seat in state.order)
    return (
        f"The Day track\nEach Day is a Dawn and a Dusk round, and everyone has a turn in each. This game ends after "
        f"{scenario_of(state).deadline}.\nToday's order: {order}. Tomorrow the last goes first."
    )


def explain(view: PlayerView, place: str) -> str:
    state, box = view.state, view.box
    kind, name = ids.read_place(place)
    match kind:
        case "space":
            return "\n".join(_space(view, name))
        case "deck":
            world, deck = next((box.worlds[each], state.decks[each]) for each in box.worlds if each == name)
            gone = "\nIt is off the map until the next Day." if state.layout.missing == name else ""
            left = f"Its deck, of {counted(len(deck), 'card')}, lies in the middle, which nobody can enter."
            return f"{world}\n{cards.world_text(world)} {left}{gone}"
        case "player":
            return "\n".join(player_lines(view, state.players[int(name)]))
        case "figure" if figure := find(state, name):
            title_line, _, text = _kind(view, figure.kind).partition("\n")
            return f"{title_line}\n{figure_summary(view, figure)}, on {space_name(view, figure.space)}.\n{text}"
        case "kind":
            return _kind(view, name)
        case "menace":
            foe, ability = ids.read_menace(name)
            menace = box.corrupted[foe].abilities[ability]
            return f"{box.corrupted[foe]}: {menace.name}\n{cards.menace_text(menace)}"
        case "card":
            return f"{cards.heading(box.cards[name])}\n{_card_text(view, name)}"
        case "ability":
            return f"{cards.heading(box.abilities[name])}\n{cards.ability_text(box.abilities[name])}"
        case "item":
            return f"{cards.heading(box.items[name])}\n{cards.item_text(box.items[name])}"
        case "quest":
            return f"{cards.heading(box.quests[name])}\n{cards.quest_text(box, box.quests[name])}"
        case "champion":
            return f"{cards.heading(box.champions[name])}\n{cards.champion_text(box, name)}"
        case "power":
            power = next(each.powers[name] for each in box.champions.values() if name in each.powers)
            return f"{power}\n{cards.power_text(power)}"
        case "stock":
            return _stock(view, name)
        case "roll":
            return "\n".join(["Scenario roll", *cards.roll_lines(scenario_of(state).table(state))])
        case "day":
            return _day(view)
    return f"{titles.full_title(state.scenario)}\n{cards.scenario_text(view.box, state.scenario)}"
