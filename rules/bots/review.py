"""Looks back over a game for the decisions that cost a player most."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules.bots.pool import SearchPool
from rules.core.history import Record

GLANCE_BUDGET = 25.0
"""Seconds for the first pass, shared between all the decisions."""
SECOND_LOOKS = 8
SHOWN = 3


class Regret(NamedTuple):
    made: int
    """How many choices came before it."""
    taken: str
    better: str
    points: float


def decisions_of(record: Record[Any, Any], seat: int) -> list[int]:
    own = (made for made, mark in enumerate(record.whole.marks) if mark.seat == seat)
    asked = ((made, record.at(made).decision) for made in own)
    return [made for made, each in asked if each and len(each.options) > 1]


def review(
    record: Record[Any, Any],
    decisions: Sequence[int],
    search_pool: SearchPool,
    seconds: float,
    advance: Callable[[], object],
    cancelled: Callable[[], bool],
) -> list[Regret]:
    """The worst few, worst first. The largest of many rough estimates overstate, so those are judged afresh."""

    def judge(made: int, seconds: float) -> Regret:
        taken = record.whole.history[made]
        lines = search_pool.think(record.at(made), seconds, cancelled, also=taken)
        advance()
        own = next(line for line in lines if line.choices[0] == taken)
        return Regret(made, taken, lines[0].choices[0], lines[0].value - own.value)

    glance = min(seconds / 4, GLANCE_BUDGET / max(1, len(decisions)))
    suspects = sorted((judge(made, glance) for made in decisions), key=lambda regret: -regret.points)
    confirmed = (judge(regret.made, seconds) for regret in suspects[:SECOND_LOOKS])
    return sorted((regret for regret in confirmed if regret.points >= 0.05), key=lambda regret: -regret.points)[:SHOWN]
