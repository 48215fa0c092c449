"""What a player can do in the Adventure phase."""

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.play import (
    activations,
    challenges,
    effects,
    encounters,
    inventory,
    items,
    losses,
    report,
    stocks,
)
from rules.hara.play.activations import playable
from rules.hara.play.conditions import is_aimless, is_free
from rules.hara.play.pieces import body_called, champion_of, credited, find
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Play, Player, Position


def menu(position: Position, player: Player) -> list[str]:
    """The options of the Adventure phase.

    The usual one comes first: what lies here, then a card, and otherwise the end of the turn.
    """
    state, box = position.state, position.box
    turn, options = state.turn, scenario_of(state).actions(position, player)
    if (card := state.cards.get(player.space)) is not None and card not in box.monsters:
        options.append("close" if card in box.rifts else "trigger")
    if state.figures:
        options += dark_rifts_here(position, player)
    options += playable(position, player, activation=turn.activations > 0)
    others = []
    for name, power in champion_of(position, player).powers.items():
        ready = not turn.has_spent("power", name) and stocks.can_pay(position, player, power.cost)
        if ready and not is_aimless(position, player, power.effects):
            others.append(ids.option("power", name))
    if player.items or player.dreamstones or player.tokens:
        others += _with_inventory(position, player)
    if state.foes:
        others += [ids.option("expose", each.id) for each in state.figures if can_expose(position, player, each)]
    return [*options, *others, "end"] if turn.activations else [*options, "end", *others]


def dark_rifts_here(position: Position, player: Player) -> list[str]:
    state = position.state
    if not scenario_of(state).may_close_dark_rifts(position, player):
        return []
    here = (each.id for each in state.figures if each.role == "dark-rift" and each.space == player.space)
    return ids.each("seal", [rift for rift in here if not state.turn.has_spent("seal", rift)])


def _with_inventory(position: Position, player: Player) -> list[str]:
    state, options = position.state, []
    for each in player.items:
        usable = position.box.items[each.item].effects
        if usable and not state.turn.has_spent("item", each.item) and not is_aimless(position, player, usable):
            options.append(ids.option("use", each.item))
    options += stocks.dreamstone_options(position, player)
    if items.neighbours(state, player) and not state.turn.has_spent("give") and items.gifts(state, player):
        options.append("give")
    # Not offered alone after the last Activation, where it would only hold up the end of the turn.
    if (options or state.turn.activations) and inventory.loose(position, player):
        options.append("discard")
    return options


def can_expose(position: Position, player: Player, figure: Figure) -> bool:
    state = position.state
    if figure.role != "corrupted" or figure.side == player.side or state.turn.has_spent("expose", figure.id):
        return False
    card = position.box.corrupted[figure.kind]
    weakness = card.weakness
    helps_attack = (weakness.damage or weakness.range) and not scenario_of(state).protection(position, player, figure)
    helps_defence = weakness.calms and state.geography[player.space][figure.space] <= card.range
    if not (helps_attack or helps_defence or weakness.escape):  # Offered only where it could change something.
        return False
    if weakness.escape is not None:
        carried = figure.carrying is not None and credited(state, body_called(state, figure.carrying)) is player
        if not carried or player.seat not in state.turn.hitters.get(figure.id, ()):
            return False
    return stocks.can_pay(position, player, weakness.cost)


def expose(play: Play, player: Player, figure: Figure) -> Flow[None]:
    state, card = play.state, play.box.corrupted[figure.kind]
    state.turn.spend("expose", figure.id)
    play.move(player.seat, "expose", "exposes the weakness of {}", card, places=report.at(figure.space))
    yield from losses.pay(play, player, card.weakness.cost, card.name)
    if card.weakness.escape and (yield from challenges.challenge(play, player, card.weakness.escape, card.name)):
        figure.carrying, figure.dropping = None, False
        play.deed(None, "release", "{} lets go", card, places=report.at(figure.space))


def take(play: Play, player: Player, option: str) -> Flow[None]:
    state = play.state
    verb, name = ids.read_option(option)
    match verb:
        case "play":
            state.turn.activations -= not is_free(player, name, play.box.abilities[name])
            return activations.activate(play, player, name)
        case "close":
            return encounters.close_rift(play, player)
        case "trigger":
            return encounters.trigger_event(play, player)
        case "power":
            return _use_power(play, player, name)
        case "use":
            return items.use(play, player, name)
        case "dreamstone":
            return losses.use_dreamstone(play, player, name)
        case "give":
            return items.give(play, player)
        case "discard":
            return items.throw_away(play, player)
        case "seal" if figure := find(state, name):
            return encounters.close_dark_rift(play, player, figure)
        case "expose" if figure := find(state, name):
            return expose(play, player, figure)
    return scenario_of(state).act(play, player, option)


def _use_power(play: Play, player: Player, name: str) -> Flow[None]:
    power = champion_of(play, player).powers[name]
    if power.once or not power.cost:
        play.state.turn.spend("power", name)
    place = ids.place("power", name)
    play.move(player.seat, "power", "uses {}", power, source=power.name, places=(place,))
    yield from losses.pay(play, player, power.cost, power.name)
    yield from effects.perform(play, player, place, power.effects, power.name)
