"""Looks back over a game for the decisions that cost a player most."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from rules.bots import advice
from rules.bots.turn import Line
from rules.core.english import sentence
from rules.core.game import Game
from rules.core.history import Record

GLANCE_BUDGET = 15.0
"""Seconds for the first pass, shared between all the decisions."""
SECOND_LOOKS = 6
SHOWN = 3
Think: TypeAlias = Callable[[Game[Any, Any], float, str], list[Line]]
"""Searches a game for so many seconds, and includes this option among its lines."""


class TurningPoint(NamedTuple):
    made: int
    """How many choices came before it."""
    title: str
    played: str
    better: advice.Advice

    @property
    def text(self) -> str:
        return f"Played: {self.played}.\nBetter: {self.better}"


class Findings(NamedTuple):
    share: float
    """How much of the work is done. Until it all is, the turning points may change."""
    turning_points: list[TurningPoint]


class _Regret(NamedTuple):
    made: int
    turn: int
    taken: Line
    better: Line

    @property
    def loss(self) -> float:
        return self.better.value - self.taken.value


def review(record: Record[Any, Any], seat: int, think: Think, seconds: float) -> Iterator[Findings]:
    """The findings so far, after each decision. The largest of many glances overstate, so those are judged afresh."""

    def judge(made: int, seconds: float) -> _Regret:
        game, taken = record.at(made), record.game.history[made]
        lines = [Line(line.value, line.choices) for line in think(game, seconds, taken)]
        own = next((line for line in lines if line.choices[0] == taken), lines[0])
        return _Regret(made, game.rules.evaluator.turn(game.state), own, lines[0])

    @cache
    def told(regret: _Regret) -> TurningPoint:
        game = record.at(regret.made)
        when = sentence(game.rules.wording.status(game.sight(seat)))[:-1]
        played = advice.move_in_words(game, record.game.history[regret.made :])
        title = f"{when}: about {advice.points(regret.loss)}"
        return TurningPoint(regret.made, title, played, advice.advise(game, regret.better, regret.taken))

    decisions = [made for made, mark in sorted(record.marks.items()) if mark.seat == seat and not mark.forced]
    decisions = [made for made in decisions if record.stands_today(made)]
    work, regrets = GLANCE_BUDGET + SECOND_LOOKS * seconds, {}
    for done, made in enumerate(decisions, 1):
        regrets[made] = judge(made, min(seconds / 4, GLANCE_BUDGET / len(decisions)))
        yield Findings(GLANCE_BUDGET * (done / len(decisions)) / work, [*map(told, _worst(regrets.values(), SHOWN))])
    suspects = {regret.made: regret for regret in _worst(regrets.values(), SECOND_LOOKS)}
    for done, made in enumerate(suspects):
        yield Findings((GLANCE_BUDGET + done * seconds) / work, [*map(told, _worst(suspects.values(), SHOWN))])
        suspects[made] = judge(made, seconds)
    yield Findings(1.0, [*map(told, _worst(suspects.values(), SHOWN))])


def _worst(regrets: Iterable[_Regret], count: int) -> list[_Regret]:
    """Worst first. No two are from one turn, or give the same advice against the same option."""
    kept: list[_Regret] = []
    for regret in sorted(regrets, key=lambda regret: -regret.loss):
        repeats = any(each.turn == regret.turn or _options(each) == _options(regret) for each in kept)
        if regret.loss >= advice.SLIGHT and not repeats:
            kept.append(regret)
    return kept[:count]


def _options(regret: _Regret) -> tuple[str, str]:
    return regret.taken.choices[0], regret.better.choices[0]
