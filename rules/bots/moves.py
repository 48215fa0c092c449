"""Whole moves: the choices that a seat can settle at once, since it learns nothing between them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from rules.bots.root import SearchRoot
from rules.bots.turn import MAX_DECISIONS, Line, best_by_option, try_lines
from rules.core.errors import EndlessEffect
from rules.core.game import Game
from rules.core.position import B, S

MAX_PER_OPTION = 3
"""So that the variants of one move do not crowd out the rest."""


def parts_of_move(root: SearchRoot[S, B], choices: Sequence[str]) -> Iterator[tuple[Game[S, B], str]]:
    """Each choice of a line, with a fork that waits for it, up to a roll, a draw, a rival's choice or the step's end.

    Rules of thumb supply what the line leaves out.
    """
    fork, planned = root.fork(0), iter(choices)
    chance = fork.play.chance
    step = chance.step
    with suppress(EndlessEffect):
        for _ in range(MAX_DECISIONS):
            decision = fork.decision
            if decision is None or decision.seat != root.seat or chance.used or chance.step != step:
                return
            option = next(planned, None) or root.evaluator.rank(fork.play, decision)[0]
            if option not in decision.options:
                return
            yield fork, option
            fork.choose(option)


def _move(root: SearchRoot[S, B], line: Line) -> tuple[str, ...]:
    return tuple(option for _, option in parts_of_move(root, line.choices))


def spelt_out(root: SearchRoot[S, B], line: Line) -> Line:
    """With its whole move, so that other rules of thumb do not finish that differently."""
    move = _move(root, line)
    return line._replace(choices=move + line.choices[len(move) :])


def contenders(
    root: SearchRoot[S, B], seed: int, out_of_time: Callable[[], bool], also: str = "", plan: tuple[str, ...] = ()
) -> list[Line]:
    """The best line for each of the best few moves, and for the option `also`, best first."""
    effort = root.evaluator.hard
    lines = sorted(try_lines(root, effort, seed, out_of_time, also, plan), key=lambda line: -line.value)
    if len(lines) == 1:
        return lines
    found: dict[tuple[str, ...], Line] = {}
    for line in lines:
        if len(found) == root.evaluator.contenders:
            break
        alike = sum(move[0] == line.choices[0] for move in found)
        # Lines of equal value nearly always reach one position by different orders.
        repeats = any(line.value == other.value or line.choices[: len(move)] == move for move, other in found.items())
        if alike < MAX_PER_OPTION and not repeats:
            move = _move(root, line) if effort.lines else line.choices
            found.setdefault(move, Line(line.value, move + line.choices[len(move) :]))
    if also and all(move[0] != also for move in found):
        return [*found.values(), *(Line(*line[:2]) for line in best_by_option(lines) if line.choices[0] == also)]
    return list(found.values())
