"""Which resources are best paid or gained: those that the coming spaces do not call for, and those that they do."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt

from rules.core.english import joined
from rules.tapestry.box import names
from rules.tapestry.box.terms import LAST_SPACE, RESOURCES
from rules.tapestry.play import costs
from rules.tapestry.play.tracks import Move
from rules.tapestry.state import Position

_URGENCY = (1.0, 0.6, 0.3, 0.15)
"""Of the next space on a track, and of those after it."""


def _needs(position: Position, seat: int, after: Move | None = None) -> dict[str, float]:
    needs: dict[str, float] = dict.fromkeys(RESOURCES, 0.3)
    for track, tokens in position.state.players[seat].tokens.items():
        for token in tokens:
            at = after.end if after and (track, token) == after[:2] else token
            for cost, urgency in zip(position.box.costs[track][at:LAST_SPACE], _URGENCY, strict=False):
                for name, amount in cost.named:
                    needs[name] += amount * urgency
    return needs


def _value(needs: Mapping[str, float], stock: Mapping[str, int], change: Mapping[str, int]) -> float:
    return sum(need * sqrt(max(0, stock[name] + change.get(name, 0))) for name, need in needs.items())


def worth(position: Position, seat: int, name: str, change: int) -> float:
    """Of the stock after gaining or paying so much. It serves only to compare one resource with another."""
    return round(_value(_needs(position, seat), position.state.players[seat].stock, {name: change}), 4)


def payments(position: Position, seat: int, move: Move) -> list[costs.Way]:
    """Every way to pay for an advance, the most sparing first."""
    stock, needs = position.state.players[seat].stock, _needs(position, seat, move)
    ways = costs.ways_to_pay(stock, position.box.costs[move.track][move.start])
    return sorted(ways, key=lambda way: -_value(needs, stock, {name: -way.paid.count(name) for name in way.paid}))


def bundle(resources: Sequence[str]) -> str:
    """ "2 coins + 1 food"."""
    counts = Counter(resources)
    return joined(*(names.resources(name, counts[name]) for name in RESOURCES if counts[name]), by=" + ")
