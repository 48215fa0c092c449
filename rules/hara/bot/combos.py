"""How playing one card changes what the others would do."""

from functools import lru_cache

from msgspec.structs import replace

from rules.hara.bot import kit
from rules.hara.bot.kit import Profile
from rules.hara.box import vocabulary as do
from rules.hara.box.named import FORGELING
from rules.hara.play import conditions, stocks
from rules.hara.play.pieces import champion_of, spare_anima
from rules.hara.state import Figure, Player, Position

_SAME_AS = {"death": "life", "companions": "companion", "grimslingers": "grimslinger"}
_CHANGED_BY = {do.Push: "life", do.Deploy: "companion", do.Sire: "grimslinger", do.Revoke: "grimslinger"}


@lru_cache(1024)
def _reads(effects: do.Effects) -> frozenset[str]:
    found = {"grimslinger" for effect in effects if isinstance(effect, do.Spur | do.Revoke)}
    for effect in do.nested(effects):
        found |= {getattr(effect, field, None) or "" for field in ("when", "per", "test", "boost", "by", "who")}
        found |= {effect.what} if isinstance(effect, do.Pay) else set()
    return frozenset(_SAME_AS.get(each, each) for each in found) - {"", "self"}


@lru_cache(1024)
def _writes(effects: do.Effects) -> frozenset[str]:
    found = {"card"}
    for effect in do.nested(effects):
        found |= {_CHANGED_BY.get(type(effect), ""), getattr(effect, "what", ""), getattr(effect, "boost", None) or ""}
        found |= {"still"} if isinstance(effect, do.Move | do.Transport) else set()
    return frozenset(found)


def profiles_after(
    position: Position, player: Player, effects: do.Effects, cards: dict[str, Profile], played: str
) -> dict[str, Profile]:
    """The other cards once these effects have happened. `played` is their card, if they have one."""
    abilities, writes = position.box.abilities, _writes(effects)
    halves = {name: conditions.half(player, name, abilities[name]) for name in cards if name != played}
    if not (touched := [name for name, half in halves.items() if _reads(half) & writes]):
        return cards
    state = position.state
    turn, figures = state.turn, state.figures
    later = replace(player, resources=dict(player.resources), used=[*player.used, played] if played else player.used)
    state.turn, state.figures = replace(turn), figures[:]
    try:
        _suppose(position, later, effects)
        return cards | {name: kit.profile(position, later, halves[name]) for name in touched}
    finally:
        state.turn, state.figures = turn, figures


def _suppose(position: Position, player: Player, effects: do.Effects) -> None:
    """Makes the changes that other cards can notice, taking every offer."""
    state = position.state
    for effect in effects:
        match effect:
            case do.Move(who="self") | do.Transport():
                state.turn.moved = True
            case do.Gain(what="tidal"):
                state.turn.tidal = True
            case do.Gain():
                _shift(position, player, effect.what, effect.amount + conditions.bonus_of(position, player, effect))
            case do.Lose() | do.Pay():
                _shift(position, player, effect.what, -effect.amount)
            case do.Push():
                _shift(position, player, "life", effect.amount if effect.towards == "life" else -effect.amount)
            case do.Attack(boost=str(what)):
                boosts = stocks.boosts_at_hand(position, player, effect)
                _shift(position, player, what, boosts if stocks.is_strain(position, player, what) else -boosts)
            case do.Deploy():
                state.figures.append(Figure("", FORGELING, "companion", player.space, 1, player.side, player.seat))
            case do.Sire() if not player.anima and spare_anima(position):
                player.anima = "ready"
            case do.Revoke() if effect.then:
                player.anima = None
            case do.If():
                holds = conditions.holds(position, player, effect.test)
                _suppose(position, player, effect.then if holds else effect.otherwise)


def _shift(position: Position, player: Player, what: str, change: int) -> None:
    if resource := champion_of(position, player).resources.get(what):
        now = max(resource.least, min(resource.most, player.resources[what] + change))
        player.resources[what] = 0 if resource.full and now == resource.most else now
