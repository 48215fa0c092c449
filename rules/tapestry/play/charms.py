"""The rewards on the edges of tapestry cards."""

from __future__ import annotations

from collections.abc import Callable

from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import FACE_DOWN
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Icon, parse
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import is_useful, resolve
from rules.tapestry.state import Play, Player


def due(box: Box, player: Player, card: str) -> dict[str, str]:
    """By option, what a card would set off if it went on this era's space now."""
    era, cards = player.era_space, box.tapestry_cards
    if era < 2 or not (before := player.mat[era - 2]):
        return {}
    found = {}
    for earlier in () if player.mat[era - 1] else before:
        if earlier != FACE_DOWN and cards[earlier].right:
            found[ids.charm(earlier, "right")] = cards[earlier].right
    if card != FACE_DOWN and cards[card].left:
        found[ids.charm(card, "left")] = cards[card].left
    return found


def pay(
    play: Play, seat: int, charms: dict[str, str], card: str = "", effect: Callable[[], Flow[None]] | None = None
) -> Flow[None]:
    """Pays charms, and carries out the new card's `effect`, in the player's order. Plain VP come first, unasked."""
    waiting = charms | ({ids.make("card", card): ""} if effect else {})

    def source(option: str) -> str:
        return ids.make("card", ids.read_charm(option)[0])

    while waiting:
        flat = [option for option, text in waiting.items() if _is_flat(text)]
        ready = {o: text for o, text in waiting.items() if not text or is_useful(play, seat, parse(text), source(o))}
        option = flat[0] if flat else (yield from choose(seat, "charm", ids.ERA, ready)) or next(iter(waiting))
        if text := waiting.pop(option):
            yield from resolve(play, seat, text, source(option))
        elif effect:
            yield from effect()


def _is_flat(benefit: str) -> bool:
    icon = parse(benefit)
    return isinstance(icon, Icon) and icon.verb == "vp" and not icon.per
