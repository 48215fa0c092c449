"""What a player can do in the Adventure phase."""

from rules.core.decision import Flow, subject
from rules.hara import attacks, challenges, effects, gains, inventory
from rules.hara.box.types import Ability
from rules.hara.pieces import body_called, champion_of, credited, find
from rules.hara.state import Figure, Play, Player, Position
from rules.hara.vocabulary import Attack, Effects


def half(player: Player, name: str, card: Ability) -> Effects:
    return card.board if name in player.board else card.hand


def is_free(player: Player, name: str, card: Ability) -> bool:
    return card.free == ("board" if name in player.board else "hand")


def playable(position: Position, player: Player, *, activation: bool) -> list[str]:
    abilities, used, options = position.box.abilities, player.used, []
    for name in player.hand + player.board:
        if name not in used:
            card = abilities[name]
            if (activation or (card.free and is_free(player, name, card))) and (
                not card.cost or gains.can_pay(position, player, card.cost)
            ):
                options.append("play:" + name)
    return options


def is_aimless(position: Position, player: Player, listed: Effects) -> bool:
    """Whether these effects are an attack alone, with nothing in range."""
    return len(listed) == 1 and isinstance(listed[0], Attack) and not attacks.has_target(position, player, listed[0])


def menu(position: Position, player: Player) -> list[str]:
    """The usual choice comes first: what lies here, then a card, and otherwise the end of the turn."""
    state, box = position.state, position.box
    turn, options = state.turn, state.script.actions(position, player)
    if (card := state.cards.get(player.space)) is not None and card not in box.monsters:
        options.append("close" if card in box.rifts else "trigger")
    if state.figures:
        options += dark_rifts_here(position, player)
    options += playable(position, player, activation=turn.activations > 0)
    others = []
    for name, power in champion_of(position, player).powers.items():
        ready = f"power:{name}" not in turn.spent and gains.can_pay(position, player, power.cost)
        if ready and not is_aimless(position, player, power.effects):
            others.append(f"power:{name}")
    if player.items or player.dreamstones or player.tokens:
        others += _with_inventory(position, player)
    if state.foes:
        others += [f"expose:{each.id}" for each in state.figures if can_expose(position, player, each)]
    return [*options, *others, "end"] if turn.activations else [*options, "end", *others]


def dark_rifts_here(position: Position, player: Player) -> list[str]:
    state = position.state
    if not state.script.may_close_dark_rifts(position, player):
        return []
    here = (f"seal:{each.id}" for each in state.figures if each.role == "dark-rift" and each.space == player.space)
    return [option for option in here if option not in state.turn.spent]


def _with_inventory(position: Position, player: Player) -> list[str]:
    state, options = position.state, []
    for each in player.items:
        usable = position.box.items[each.item].effects
        if usable and f"item:{each.item}" not in state.turn.spent and not is_aimless(position, player, usable):
            options.append(f"use:{each.item}")
    if player.dreamstones:
        options += [f"dreamstone:{what}" for what in gains.RESTORATIVES if gains.room_for(position, player, what)]
    if inventory.neighbours(state, player) and "give" not in state.turn.spent and inventory.gifts(state, player):
        options.append("give")
    # Not offered alone after the last Activation, where it would only hold up the end of the turn.
    if (options or state.turn.activations) and inventory.loose(position, player):
        options.append("discard")
    return options


def can_expose(position: Position, player: Player, figure: Figure) -> bool:
    state = position.state
    if figure.role != "corrupted" or figure.side == player.side or f"expose:{figure.id}" in state.turn.spent:
        return False
    card = position.box.corrupted[figure.kind]
    weakness = card.weakness
    helps_attack = (weakness.damage or weakness.range) and not state.script.protection(position, player, figure)
    helps_defence = weakness.calms and state.geography[player.space][figure.space] <= card.range
    if not (helps_attack or helps_defence or weakness.escape):  # Offered only where it could change something.
        return False
    if weakness.escape is not None:
        carried = figure.carrying is not None and credited(state, body_called(state, figure.carrying)) is player
        if not carried or player.seat not in state.turn.hitters.get(figure.id, ()):
            return False
    return gains.can_pay(position, player, weakness.cost)


def expose(play: Play, player: Player, figure: Figure) -> Flow[None]:
    state, card = play.state, play.box.corrupted[figure.kind]
    state.turn.spent.append(f"expose:{figure.id}")
    play.log(player.seat, "exposes the weakness of {}", card)
    yield from gains.pay(play, player, card.weakness.cost)
    if card.weakness.escape and (yield from challenges.challenge(play, player, card.weakness.escape)):
        figure.carrying, figure.dropping = None, False
        play.log(None, "{} lets go", card)


def activate(play: Play, player: Player, name: str) -> Flow[None]:
    card = play.box.abilities[name]
    player.used.append(name)
    play.log(player.seat, "plays {} from the {}", card, "board" if name in player.board else "hand")
    if card.cost:
        yield from gains.pay(play, player, card.cost)
    yield from effects.perform(play, player, "ability:" + name, half(player, name, card))


def granted_activation(play: Play, player: Player) -> Flow[None]:
    option = yield from play.ask(player.seat, "activation", [*playable(play, player, activation=True), "skip"])
    if option != "skip":
        yield from activate(play, player, subject(option))


def take(play: Play, player: Player, option: str) -> Flow[None]:
    state = play.state
    verb, _, name = option.partition(":")
    match verb:
        case "play":
            state.turn.activations -= not is_free(player, name, play.box.abilities[name])
            return activate(play, player, name)
        case "close":
            return challenges.close_rift(play, player)
        case "trigger":
            return challenges.trigger_event(play, player)
        case "power":
            return _use_power(play, player, name)
        case "use":
            return inventory.use(play, player, name)
        case "dreamstone":
            return inventory.use_dreamstone(play, player, name)
        case "give":
            return inventory.give(play, player)
        case "discard":
            return inventory.discard_one(play, player)
        case "seal" if figure := find(state, name):
            return challenges.close_dark_rift(play, player, figure)
        case "expose" if figure := find(state, name):
            return expose(play, player, figure)
    return state.script.act(play, player, option)


def _use_power(play: Play, player: Player, name: str) -> Flow[None]:
    power = champion_of(play, player).powers[name]
    if power.once or not power.cost:
        play.state.turn.spent.append(f"power:{name}")
    play.log(player.seat, "uses {}", power)
    yield from gains.pay(play, player, power.cost)
    yield from effects.perform(play, player, f"power:{name}", power.effects)
