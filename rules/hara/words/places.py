"""Each thing on the table in full, as it stands now."""

from collections.abc import Iterator

from rules.core.english import counted, listed
from rules.core.secrets import HIDDEN
from rules.hara import campaign, combat, foresight, gains
from rules.hara.box.types import Monster, Rift
from rules.hara.phrases import amount_of, amounts, title
from rules.hara.pieces import body_called, champion_of, find, name_of, space_name
from rules.hara.scenario import Gauge
from rules.hara.state import Figure, Player, PlayerView, Position
from rules.hara.terms import COLOURS, DOJO, VOID
from rules.hara.words import cards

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
    limit = state.script.doom_limit(state)
    return [*state.script.gauges(position), *[Gauge("Doom", state.doom, limit)] * bool(limit)]


def who(position: Position, player: Player) -> str:
    name = position.names[player.seat]
    return f"{name} ({champion_of(position, player)})" if player.champion else name


def card_summary(position: Position, space: str) -> str:
    name = position.state.cards[space]
    if name == HIDDEN:
        return "a face-down Event"
    card = position.box.cards[name]
    if isinstance(card, Monster):
        marks = [*map(title, card.keywords), *["your Ally"] * (space in position.state.allies)]
        figures = f"Health {combat.health_left(position, space)}, attack {combat.attack_strength(position, space)}"
        return f"{card} ({', '.join([figures, f'range {card.range}', *marks])}; pays {amounts(card.reward)})"
    return f"{card} (challenge {card.rating})" if isinstance(card, Rift) else f"{card} (Event)"


def figure_summary(position: Position, figure: Figure) -> str:
    state, facts = position.state, []
    if figure.owner is not None:
        facts.append(f"{position.names[figure.owner]}'s")
    elif figure.role == "corrupted" and figure.side != VOID:
        facts.append(f"ally of {listed(position.names[each.seat] for each in state.team(figure.side))}")
    if figure.health and not (
        figure.role == "dark-rift" and state.script.protection(position, None, figure).startswith("it ")
    ):
        facts.append(f"Health {figure.health}")
    facts += [f"Resilience {figure.resilience}"] * bool(figure.resilience) + ["Armored"] * (figure.id in state.armour)
    if figure.charges:
        facts.append(f"{figure.charges} Heat" if figure.role == "rival" else counted(figure.charges, "charge"))
    if figure.item:
        facts.append(f"holds {position.box.items[figure.item]}")
    if figure.carrying:
        facts.append(f"carries {name_of(position, body_called(state, figure.carrying))}")
    return name_of(position, figure) + f" ({', '.join(facts)})" * bool(facts)


def contents(position: Position, space: str) -> list[str]:
    state = position.state
    found = [card_summary(position, space)] if space in state.cards else []
    found += [figure_summary(position, each) for each in state.figures if each.space == space]
    return found + [f"{who(position, each)}, Health {each.health}" for each in state.players if each.space == space]


def warning(position: Position, player: Player, space: str) -> str:
    """What going to a space, and ending the turn there, would cost."""
    ambush, attack, unmade = foresight.forecast(position, player, space)
    if unmade:
        return "landing here defeats you"
    parts = [f"ambushed for {ambush}"] * bool(ambush) + [f"take {attack} if you end here"] * bool(attack)
    return ", ".join(parts) + " (defeat!)" * (ambush + attack >= player.health + player.shield)


def _space(view: PlayerView, space: str) -> Iterator[str]:
    state, box = view.state, view.box
    card = box.cards.get(state.cards.get(space, ""))
    yield (
        f"{cards.heading(card)}, on {space_name(view, space)}" if card else space_name(view, space).removeprefix("the ")
    )
    if card:
        yield cards.board_card_text(card)
        if state.turn.wounds.get(space):
            yield f"It has {combat.health_left(view, space)} Health left until this turn ends."
        if space in state.allies:
            yield "It is your Ally."
    elif space in state.cards:
        yield "A face-down Event. Stand here to trigger it, for no Activation. Most give a little energy; some hurt."
    if space == DOJO:
        yield f"End your turn here to gain {amounts(box.figures.rest)}. Monsters elsewhere cannot reach you."
    yield from (f"{each}." for each in contents(view, space)[space in state.cards :])
    if state.turn.seat is not None and (danger := combat.danger(view, state.players[state.turn.seat], space)):
        yield "Ending the turn here: " + listed(f"{hurt} from {name_of(view, each)}" for each, hurt in danger) + "."
    for figure in state.figures:
        if figure.space == space and figure.role != "companion":
            yield _kind(view, figure.kind).partition("\n")[2]


def _kind(position: Position, kind: str) -> str:
    card = position.box.kinds[kind]
    corrupted = position.box.corrupted.get(kind)
    return f"{cards.heading(card)}\n{cards.corrupted_text(corrupted) if corrupted else cards.piece_text(kind, card)}"


def conditions(player: Player) -> list[tuple[str, str]]:
    """What is on a player for now, each with the stock that explains it."""
    counts = (("dreamstone", player.dreamstones), ("might", player.might), ("shield", player.shield))
    found = [(what, amount_of(what, amount)) for what, amount in counts if amount]
    found += [("anima", "Grimslinger" + " (+1 used)" * (player.anima == "spent"))] * bool(player.anima)
    found += [("pinned", "Cannot move")] * player.pinned + [("spores", counted(player.spores, "Spore"))] * bool(
        player.spores
    )
    worth = f" ({'+'.join(map(str, player.tokens))})" if sum(player.tokens) > len(player.tokens) else ""
    return found + [("tokens", counted(len(player.tokens), "token") + worth)] * bool(player.tokens)


def player_lines(position: Position, player: Player) -> Iterator[str]:
    state, box = position.state, position.box
    side = f", {state.script.side_names[player.side]}" if state.script.side_names and state.round else ""
    yield f"{who(position, player)}{side}, on {space_name(position, player.space)}"
    stocks = {what: gains.holding(position, player, what) for what in (*gains.RESTORATIVES, *COLOURS)}
    own = [amount_of(what, amount) for what, amount in (*stocks.items(), *sorted(player.resources.items()))]
    yield ", ".join([*own, *(text for _, text in conditions(player))]) + "."
    if player.items:
        items = (box.items[each.item].name + f" ({each.charges})" * bool(each.charges) for each in player.items)
        yield f"Items: {', '.join(items)}."
    for errand in player.quests:
        quest = box.quests[errand.quest]
        yield f"Quest {quest}, {len(errand.feats)} of {quest.count}: {cards.quest_text(box, quest)}"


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
    return f"{title(what)}{' energy' * (what in COLOURS)}\n{text}"


def _day(view: PlayerView) -> str:
    state = view.state
    order = ", ".join(view.names[seat] for seat in state.order)
    return (
        f"The Day track\nEach Day is a Dawn and a Dusk round, and everyone has a turn in each. This game ends after "
        f"{state.script.deadline}.\nToday's order: {order}. Tomorrow the last goes first."
    )


def explain(view: PlayerView, place: str) -> str:
    state, box = view.state, view.box
    kind, _, name = place.partition(":")
    match kind:
        case "space":
            return "\n".join(_space(view, name))
        case "deck":
            world, deck = next((box.worlds[each], state.decks[each]) for each in box.worlds if each == name)
            gone = "\nIt is off the map until the next Day." * (state.layout.missing == name)
            left = f"Its deck, of {counted(len(deck), 'card')}, lies in the middle, which nobody can enter."
            return f"{world}\n{cards.world_text(world)} {left}{gone}"
        case "player" | "seat":
            return "\n".join(player_lines(view, state.players[int(name)]))
        case "figure" if figure := find(state, name):
            title_line, _, text = _kind(view, figure.kind).partition("\n")
            return f"{title_line}\n{figure_summary(view, figure)}, on {space_name(view, figure.space)}.\n{text}"
        case "kind":
            return _kind(view, name)
        case "menace":
            foe, _, ability = name.partition(":")
            menace = box.corrupted[foe].abilities[ability]
            return f"{box.corrupted[foe]}: {menace.name}\n{cards.menace_text(menace)}"
        case "card":
            return f"{cards.heading(box.cards[name])}\n{cards.board_card_text(box.cards[name])}"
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
            return "\n".join(["Scenario roll", *cards.roll_lines(state.script.table(state))])
        case "day":
            return _day(view)
        case "dice":
            return "The World dice\nThe symbol picks a World or a Corrupted's ability, and the number a space."
    return f"{campaign.full_title(state.scenario)}\n{cards.scenario_text(state.scenario)}"
