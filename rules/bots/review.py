"""Looks back over a game for the decisions that cost a player most."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from rules.bots import advice
from rules.bots.turn import Line
from rules.core.english import joined, sentence
from rules.core.game import Game
from rules.core.history import Record

GLANCE_BUDGET = 15.0
"""Seconds for the first pass, shared between all the decisions."""
SUSPECTS = 8
SHOWN = 3
Think: TypeAlias = Callable[[Game[Any, Any], float, str], list[Line]]
"""Searches a game for so many seconds, and includes this option among its lines."""


class TurningPoint(NamedTuple):
    made: int
    """How many choices came before it."""
    title: str
    better: advice.Advice

    @property
    def text(self) -> str:
        better = self.better
        return joined(f"Better: {better.best}.", better.other and f"Played: {better.other}.", better.verdict, by="\n")


class Findings(NamedTuple):
    share: float
    """How much of the work is done."""
    turning_points: list[TurningPoint]
    """Each has held up on two searches of different deals."""


class Regret(NamedTuple):
    made: int
    turn: int
    taken: Line
    better: Line
    clear: bool
    """The loss is beyond the search's noise."""

    @property
    def loss(self) -> float:
        return self.better.value - self.taken.value


def judge(record: Record[Any, Any], made: int, think: Think, seconds: float, look: int) -> Regret:
    """Each `look` meets deals of its own, because it searches a fork with a seed of its own."""
    game, taken = record.at(made), record.game.history[made]
    lines = think(game.fork(record.marks[made].seat, SUSPECTS * made + look), seconds, taken)
    own = next((line for line in lines if line.choices[0] == taken), lines[0])
    clear = advice.clear_lead(game, lines[0], own) > 0
    return Regret(made, game.rules.evaluator.turn(game.state), own, lines[0], clear)


def review(record: Record[Any, Any], seat: int, think: Think, seconds: float) -> Iterator[Findings]:
    """The findings so far, after each search. Noise inflates the worst quick results, so those are searched again."""
    decisions = [made for made, mark in sorted(record.marks.items()) if mark.seat == seat and not mark.forced]
    decisions = [made for made in decisions if record.stands_today(made)]
    work, glances = GLANCE_BUDGET + 2 * SUSPECTS * seconds, []
    for done, made in enumerate(decisions, 1):
        glances.append(judge(record, made, think, min(seconds / 4, GLANCE_BUDGET / len(decisions)), 0))
        yield Findings(GLANCE_BUDGET * (done / len(decisions)) / work, [])
    held: dict[int, tuple[float, TurningPoint]] = {}
    found: list[TurningPoint] = []
    for done, suspect in enumerate(_worst(glances), 1):
        first = judge(record, suspect.made, think, seconds, 1)
        if first.clear and (second := judge(record, suspect.made, think, seconds, 2)).clear:
            held[second.made] = second.loss, _told(record, second)
            found = [point for _, point in sorted(held.values(), key=lambda each: -each[0])[:SHOWN]]
        yield Findings((GLANCE_BUDGET + 2 * done * seconds) / work, found)
    yield Findings(1.0, found)


def _told(record: Record[Any, Any], regret: Regret) -> TurningPoint:
    game = record.at(regret.made)
    when = sentence(game.rules.wording.status(game.sight(record.marks[regret.made].seat)))[:-1]
    title = joined(when, game.rules.keeps_vp and f"about {advice.points(regret.loss)}", by=": ")
    better = advice.advise(game, regret.better, regret.taken)
    if better.other is not None:  # The search may have finished the move in another way than the player did.
        played = advice.move_in_words(game, record.game.history[regret.made :])
        better = better._replace(other=better.other._replace(move=played))
    return TurningPoint(regret.made, title, better)


def _worst(regrets: Iterable[Regret]) -> list[Regret]:
    """Worst first. No two are from one turn, or give the same advice against the same option."""
    kept: list[Regret] = []
    for regret in sorted(regrets, key=lambda regret: -regret.loss):
        repeats = any(each.turn == regret.turn or _options(each) == _options(regret) for each in kept)
        if regret.loss >= advice.SLIGHT and not repeats:
            kept.append(regret)
    return kept[:SUSPECTS]


def _options(regret: Regret) -> tuple[str, str]:
    return regret.taken.choices[0], regret.better.choices[0]
