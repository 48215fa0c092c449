"""What an effect comes to as things stand: its tests, bonuses and destinations."""

from collections.abc import Sequence

from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.terms import DOJO, Tally, Test
from rules.hara.box.types import Ability
from rules.hara.box.vocabulary import Attack, Effects
from rules.hara.play import targeting
from rules.hara.play.pieces import champion_of, companions
from rules.hara.state import Body, Player, Position


def holds(position: Position, player: Player, test: Test) -> bool:
    state = position.state
    match test:
        case "tidal":
            return state.turn.tidal and state.turn.seat == player.seat
        case "life":
            return player.resources.get("life", 0) > 0
        case "death":
            return player.resources.get("life", 0) < 0
        case "still":
            return not (state.turn.moved and state.turn.seat == player.seat)
        case "grimslinger":
            return player.anima is not None
        case "companion":
            return tally(position, player, "companion") > 0
        case "rift":
            return any(state.cards.get(near) in position.box.rifts for near in state.geography.within(player.space, 1))
        case "wounded":
            return 2 * player.health <= position.box.figures.health
        case "dusk":
            return state.round % 2 == 0


def tally(position: Position, player: Player, what: Tally) -> int:
    state = position.state
    match what:
        case "companion":
            return sum(state.geography[player.space][each.space] <= 1 for each in companions(state, player))
        case "card":
            return len(player.used) - (ids.read_place(state.turn.playing)[1] in player.used)
        case "death":
            return max(0, -player.resources.get("life", 0))
    return max(0, player.resources.get(what, 0))


def bonus_of(position: Position, player: Player, effect: do.Move | do.Gain | Attack) -> int:
    bonus = effect.bonus if effect.when and holds(position, player, effect.when) else 0
    return bonus + tally(position, player, effect.per) if effect.per else bonus


def destinations(position: Position, player: Player, effect: do.Transport) -> list[str]:
    state, box = position.state, position.box
    near = state.geography.within(player.space, effect.range)
    match effect.to:
        case "dojo":
            return [DOJO] if DOJO in near else []
        case "rift":
            dark = [figure.space for figure in state.figures if figure.role == "dark-rift"]
            return [space for space in near if state.cards.get(space) in box.rifts or space in dark]
        case "monster":
            return [space for space in near if state.cards.get(space) in box.monsters]
        case "companion":
            return [each.space for each in companions(state, player) if each.space in near]
        case "player":
            return [other.space for other in state.players if other is not player and other.space in near]
    return near


def damage_of(position: Position, player: Player, effect: Attack) -> int:
    return effect.damage + bonus_of(position, player, effect)


def dealers(position: Position, player: Player, effect: Attack) -> Sequence[Body]:
    return (player,) if effect.by == "self" else companions(position.state, player)


def has_target(position: Position, player: Player, effect: Attack) -> bool:
    return any(targeting.targets(position, each, effect.range) for each in dealers(position, player, effect))


def half(player: Player, name: str, card: Ability) -> Effects:
    return card.board if name in player.board else card.hand


def is_free(player: Player, name: str, card: Ability) -> bool:
    return card.free == ("board" if name in player.board else "hand")


def is_aimless(position: Position, player: Player, listed: Effects) -> bool:
    """Whether these effects are an attack alone, with nothing in range."""
    return len(listed) == 1 and isinstance(listed[0], Attack) and not has_target(position, player, listed[0])


def effects_of(position: Position, player: Player, place: str) -> do.Effects:
    """What a card, Item or power would do for a player now."""
    kind, name = ids.read_place(place)
    if kind == "ability":
        return half(player, name, position.box.abilities[name])
    if kind == "item":
        return position.box.items[name].effects
    power = champion_of(position, player).powers.get(name) if kind == "power" else None
    return power.effects if power else ()


def after_moving(position: Position, player: Player) -> do.Effects:
    """What is left of the card being played, once its move is made."""
    listed = effects_of(position, player, position.state.turn.playing)
    for at, effect in enumerate(listed):
        if isinstance(effect, do.Move | do.Transport | do.Deploy):
            return listed[at + 1 :]
    return ()
