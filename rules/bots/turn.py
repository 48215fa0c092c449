"""Search within one turn: what `easy` and `normal` do, and where `hard` starts."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

from rules.bots.root import SearchRoot
from rules.core.decision import Decision, subject
from rules.core.errors import EndlessEffect
from rules.core.evaluator import Effort, Evaluator
from rules.core.game import Game
from rules.core.position import B, S

MAX_DECISIONS = 5_000
ENDLESS = -1_000.0
"""The value of a line on which custom components loop for ever: worse than any other."""
ESCAPES = 6


class Line(NamedTuple):
    """Choices for the rest of a turn, after which rules of thumb take over."""

    value: float
    choices: tuple[str, ...]
    branches: Sequence[tuple[str, ...]] = ()
    """Longer lines that depart from those rules of thumb."""
    noise: float | None = None
    """The standard error of its gap from the best line, where rollouts have measured it."""
    deal: int | None = None
    """The first that it was raced on."""


def play_on(fork: Game[S, B], evaluator: Evaluator[S, B]) -> None:
    """Plays for everyone by rule of thumb until the fork halts."""
    for _ in range(MAX_DECISIONS):
        if (decision := fork.decision) is None:
            return
        fork.choose(evaluator.rank(fork.play, decision)[0])


def _own_decision(root: SearchRoot[S, B], fork: Game[S, B]) -> Decision | None:
    """The seat's next decision of the turn, if a plan reaches that far."""
    evaluator = fork.rules.evaluator
    while (decision := fork.decision) is not None and decision.seat != root.seat:
        if not evaluator.shared_turns:
            return None
        if (so_far := tuple(fork.since)) not in root.answers:
            root.answers[so_far] = evaluator.rank(fork.play, decision)[0]
        fork.choose(root.answers[so_far])
    return decision


def begin(root: SearchRoot[S, B], fork: Game[S, B], choices: Sequence[str], *, past_chance: bool = True) -> None:
    """Follows a line on a fresh fork, as far as this deal allows. A plan for a shared turn goes on past a gap."""
    planned, evaluator = list(choices), root.evaluator
    while planned and (past_chance or not fork.play.chance.used) and (decision := _own_decision(root, fork)):
        if evaluator.shared_turns and evaluator.turn(fork.state) > root.turn:
            return
        if planned[0] in decision.options:
            fork.choose(planned.pop(0))
        elif not evaluator.shared_turns:
            return
        elif later := [at for at, option in enumerate(planned) if subject(option) and option in decision.options]:
            del planned[: later[0]]
        else:
            fork.choose(instead := evaluator.rank(fork.play, decision)[0])
            if instead.partition(":")[0] == planned[0].partition(":")[0]:
                del planned[0]


def endless_value(root: SearchRoot[S, B], option: str, seed: int) -> float:
    """The value of an option whose line met a loop. It is less bad if random play can get past it, or begin to."""
    worst = 3
    for attempt in range(ESCAPES):
        fork, random = root.fork(seed + attempt), Random(seed + attempt)
        with suppress(EndlessEffect):
            begin(root, fork, (option,))
            worst = 2
            for _ in range(MAX_DECISIONS):
                if fork.decision is None:
                    return ENDLESS + root.value(fork)
                fork.choose(random.choice(fork.decision.options))
    return worst * ENDLESS


def _try(root: SearchRoot[S, B], choices: tuple[str, ...], effort: Effort, seed: int, to_beat: float = -inf) -> Line:
    try:
        return _follow(root, choices, effort, seed, to_beat)
    except EndlessEffect:
        return Line(endless_value(root, choices[0], seed), choices)


def _follow(root: SearchRoot[S, B], choices: tuple[str, ...], effort: Effort, seed: int, to_beat: float) -> Line:
    fork, evaluator = root.fork(seed), root.evaluator
    begin(root, fork, choices)
    branches: list[tuple[str, ...]] = []
    path = choices
    # Past a roll or a draw, a plan would be made for an outcome that may not come.
    while (
        effort.lines
        and (evaluator.shared_turns or effort.thorough or not fork.play.chance.used)
        and (decision := _own_decision(root, fork))
    ):
        first, *others = evaluator.rank(fork.play, decision)[: effort.width]
        branches += [(*path, other) for other in others]
        path = (*path, first)
        fork.choose(first)
        if len(path) > MAX_DECISIONS:
            break
    play_on(fork, evaluator)
    values = [root.value(fork)]
    for sample in range(1, effort.samples if fork.play.chance.used else 1):
        if to_beat * sample - sum(values) > effort.slack:
            break
        fork = root.fork(seed + sample)
        begin(root, fork, choices)
        play_on(fork, evaluator)
        values.append(root.value(fork))
    return Line(sum(values) / len(values), choices, branches)


def search_turn(
    root: SearchRoot[S, B], effort: Effort, seed: int, out_of_time: Callable[[], bool] = lambda: False, also: str = ""
) -> list[Line]:
    """The best line for each option tried, `also` among them, best first."""
    return best_by_option(try_lines(root, effort, seed, out_of_time, also))


def best_by_option(lines: Iterable[Line]) -> list[Line]:
    """Best first. Of equal lines, the earlier is preferred."""
    best: dict[str, Line] = {}
    for line in lines:
        if line.value > best.setdefault(line.choices[0], line).value:
            best[line.choices[0]] = line
    return sorted(best.values(), key=lambda line: -line.value)


def try_lines(
    root: SearchRoot[S, B],
    effort: Effort,
    seed: int,
    out_of_time: Callable[[], bool],
    also: str = "",
    plan: tuple[str, ...] = (),
) -> list[Line]:
    """Every line of a turn search, in the order tried. All meet the same deals. An earlier `plan` is one of them."""
    options = root.evaluator.rank(root.fork(seed).play, root.decision)[: effort.width]
    if also:
        options = [also, *(option for option in options if option != also)]
    if len(options) == 1:
        return [Line(0.0, (options[0],))]
    lines = [_try(root, plan, effort, seed)] if plan and plan[0] in options else []
    for option in options:
        if out_of_time() and any(line.value > ENDLESS / 2 for line in lines):
            break
        lines.append(_try(root, (option,), effort, seed))
    # Each entry is a line with branches left to try, and how many have been.
    open_lines = [(line, 0) for line in lines if line.branches]
    spent, to_beat = dict.fromkeys(options, 0), max(line.value for line in lines)
    scale = (to_beat - min(line.value for line in lines)) / (3 if effort.thorough else 8) + 0.01
    seen = {(line.choices[0], line.value) for line in lines}
    for _ in range(effort.lines):
        if not open_lines or out_of_time():
            break
        # The toll keeps one option from taking the whole budget.
        entry = max(open_lines, key=lambda each: each[0].value - scale * spent[each[0].choices[0]] ** 0.5)
        open_lines.remove(entry)
        parent, tried = entry
        if tried + 1 < len(parent.branches):
            open_lines.append((parent, tried + 1))
        lines.append(line := _try(root, parent.branches[tried], effort, seed, to_beat))
        spent[line.choices[0]] += 1
        to_beat = max(to_beat, line.value)
        if line.branches and not (effort.thorough and (line.choices[0], line.value) in seen):
            open_lines.append((line, 0))
        seen.add((line.choices[0], line.value))
    return lines
