"""Which resources are best paid or gained: those that the coming spaces do not call for, and those that they do."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from rules.core.english import joined
from rules.tapestry.box import names
from rules.tapestry.box.terms import LAST_SPACE, RESOURCES
from rules.tapestry.box.vocabulary import Cost
from rules.tapestry.play import blockers, costs
from rules.tapestry.play.tracks import Move
from rules.tapestry.state import Position

_URGENCY = (1.0, 0.6, 0.3, 0.15)
"""Of the next space on a track, and of those after it."""
_FOR_NEXT_SPACE, _LAST_OF_KIND = 8, 4
"""What more it is worth to keep a resource that a next space names, and to keep the last of a kind."""


class _Needs(NamedTuple):
    soon: dict[str, float]
    next: dict[str, int]
    """The most of each resource that any next space names."""


def _needs(position: Position, seat: int, after: Move | None = None) -> _Needs:
    needs = _Needs(dict.fromkeys(RESOURCES, 0.3), dict.fromkeys(RESOURCES, 0))
    for track, tokens in position.state.players[seat].tokens.items():
        for token in tokens:
            at = after.end if after and (track, token) == after[:2] else token
            for cost, urgency in zip(position.box.costs[track][at:LAST_SPACE], _URGENCY, strict=False):
                for name, amount in cost.named:
                    needs.soon[name] += amount * urgency
                    if urgency == _URGENCY[0]:
                        needs.next[name] = max(needs.next[name], amount)
    return needs


def _value(needs: _Needs, stock: Mapping[str, int], change: Mapping[str, int]) -> float:
    value = 0.0
    for name, need in needs.soon.items():
        held, left = stock[name], max(0, stock[name] + change.get(name, 0))
        kept = min(held, left)
        value += need * sqrt(left) + _FOR_NEXT_SPACE * min(kept, needs.next[name]) + _LAST_OF_KIND * bool(kept)
    return value


def worth(position: Position, seat: int, name: str, change: int) -> float:
    """Of the stock after gaining or paying so much. It serves only to compare one resource with another."""
    return round(_value(_needs(position, seat), position.state.players[seat].stock, {name: change}), 4)


def payments(position: Position, seat: int, move: Move) -> list[costs.Way]:
    """Every way to pay for an advance, the most sparing first."""
    stock, needs = position.state.players[seat].stock, _needs(position, seat, move)
    ways = costs.ways_to_pay(stock, position.box.costs[move.track][move.start])
    if toll := blockers.toll(position, move.track):
        ways = _with_toll(stock, ways, toll)
    return sorted(ways, key=lambda way: -_value(needs, stock, {name: -way.paid.count(name) for name in way.paid}))


def _with_toll(stock: Mapping[str, int], ways: Sequence[costs.Way], toll: int) -> list[costs.Way]:
    """A toll is paid after the cost, from what is left."""
    found: dict[tuple[str, ...], costs.Way] = {}
    for way in ways:
        left = {name: amount - way.paid.count(name) for name, amount in stock.items()}
        for more in costs.ways_to_pay(left, Cost((), toll, "", toll)):
            paid = tuple(sorted(way.paid + more.paid))
            found.setdefault(paid, costs.Way(paid, way.answers + more.answers))
    return list(found.values())


def bundle(resources: Sequence[str]) -> str:
    """ "2 coins + 1 food"."""
    counts = Counter(resources)
    return joined(*(names.resources(name, counts[name]) for name in RESOURCES if counts[name]), by=" + ")
