"""Resolves lists of effects. Any rule may set one off, and an effect may use any rule, so they meet in a table."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.terms import Trigger
from rules.hara.play.pieces import champion_of
from rules.hara.state import Play, Player

Resolver: TypeAlias = Callable[[Play, Player, Any, str], Flow[None]]
RESOLVERS: dict[type, Resolver] = {}
"""By the type of effect. `rounds` fills it from `resolvers`."""


def perform(play: Play, player: Player, place: str, effects: Iterable[do.Effect], cause: str) -> Flow[None]:
    """Resolves a card, which is on show meanwhile."""
    turn = play.state.turn
    outer, turn.playing = turn.playing, place
    yield from resolve(play, player, effects, cause)
    turn.playing = outer


def resolve(play: Play, player: Player, effects: Iterable[do.Effect], cause: str) -> Flow[None]:
    """Resolves effects in printed order, until the player is defeated. The `cause` names their card."""
    defeats = player.defeats
    for effect in effects:
        play.count_effect()
        yield from RESOLVERS[type(effect)](play, player, effect, cause)
        if player.defeats != defeats:
            return


def fire(play: Play, player: Player, trigger: Trigger) -> Flow[None]:
    """Resolves whatever a champion and their Items do at this moment."""
    champion = champion_of(play, player)
    if own := champion.on.get(trigger):
        yield from resolve(play, player, own, champion.name)
    for each in player.items[:]:
        item = play.box.items[each.item]
        if effects := item.on.get(trigger):
            yield from perform(play, player, ids.place("item", each.item), effects, item.name)
