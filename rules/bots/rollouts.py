"""Plays the best few lines on for some turns."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import reduce

from rules.bots.root import SearchRoot
from rules.bots.turn import MAX_DECISIONS, Line, begin, endless_value, play_on, search_turn
from rules.core.errors import EndlessEffect
from rules.core.evaluator import Effort, Pace
from rules.core.game import Game
from rules.core.play import Play
from rules.core.position import B, S

ENOUGH = 400
"""Deals after which more would change nothing that matters."""
MIN_DEALS = 4
CONFIDENCE = 2.5
"""In standard errors."""


def verdicts(
    root: SearchRoot[S, B], choices: Sequence[str], effort: Effort, seed: int, out_of_time: Callable[[], bool]
) -> Iterator[float]:
    """A line's value some turns on, in one deal. Where everyone searches, which is slow, it is told after each turn."""
    evaluator = root.evaluator
    fork = root.fork(seed, effort.horizon)
    on_the_way, told = _values_on_the_way(fork, root) if evaluator.patience < 1 else [], 0
    policy = effort.rollout
    try:
        if policy is not None:
            fork.copy()  # It keeps checkpoints from now on, without which a hurried fork could not be copied.
        begin(root, fork, choices, past_chance=policy is None or effort.sequel is None)
        if effort.sequel is not None:
            yield _with_sequel(root, fork, policy, effort.sequel, seed + 1, out_of_time)
            return
        if policy is None:
            play_on(fork, evaluator)
        while policy is not None and fork.decision is not None:
            if len(on_the_way) > told:
                told = len(on_the_way)
                yield _blend(on_the_way, evaluator.patience)
            if out_of_time():
                return
            fork.choose(search_turn(SearchRoot(fork, evaluator), policy, seed + 1)[0].choices[0])
    except EndlessEffect:
        yield endless_value(root, choices[0], seed)
    else:
        yield _blend([*on_the_way, root.value(fork)], evaluator.patience)


def _with_sequel(
    root: SearchRoot[S, B],
    fork: Game[S, B],
    policy: Effort | None,
    sequel: Effort,
    seed: int,
    out_of_time: Callable[[], bool],
) -> float:
    """Rules of thumb waste what a good turn would use, so they lead only as far as the seat's next real choice."""
    evaluator = root.evaluator
    for _ in range(MAX_DECISIONS):
        if (decision := fork.decision) is None:
            break
        options = evaluator.rank(fork.play, decision)
        if decision.seat == root.seat and len(options) > 1:
            if evaluator.turn(fork.state) > root.turn:
                best = search_turn(later := SearchRoot(fork, evaluator), sequel, seed, out_of_time)[0]
                if fork.play.logging:  # A hint tells what the line goes on to do.
                    begin(later, fork, best.choices)
                return best.value
            if policy is not None:
                options = search_turn(SearchRoot(fork, evaluator), policy, seed)[0].choices
        fork.choose(options[0])
    return root.value(fork)


def _blend(values: Sequence[float], patience: float) -> float:
    return reduce(lambda later, earlier: patience * later + (1 - patience) * earlier, reversed(values))


def _values_on_the_way(fork: Game[S, B], root: SearchRoot[S, B]) -> list[float]:
    """A list that grows as the fork is played."""
    values: list[float] = []
    halts, evaluator = fork.until, root.evaluator
    pace: Pace = "pass"

    def hurry(play: Play[S, B]) -> None:
        nonlocal pace
        pace = evaluator.hurry(play, root.seat, evaluator.turn(play.state) - root.turn)

    def watch(state: S) -> bool:
        if halts is not None and halts(state):
            return True
        if pace == "weigh":
            values.append(evaluator.value(fork.play, root.seat))
        return pace == "halt"

    fork.between, fork.until = hurry, watch
    return values


def race(
    root: SearchRoot[S, B],
    lines: Sequence[Line],
    effort: Effort,
    deals: range,
    out_of_time: Callable[[], bool],
    also: str = "",
) -> list[list[float]]:
    """Each line's outcomes over the same deals. A line that is behind, or no different, stops early.

    A large field is also narrowed deal by deal, but not of the option `also`.
    """
    evaluator = root.evaluator
    outcomes: list[list[float]] = [[] for _ in lines]
    running = [at for at, line in enumerate(lines) if lines[0].value - line.value < evaluator.hopeless]
    for done, deal in enumerate(deals):
        if len(running) == 1:
            break
        runs = [verdicts(root, lines[at].choices, effort, deal, out_of_time) for at in running]
        row, whole = _abreast(runs, out_of_time)
        # A deal that was cut short is better than none, but is not averaged with whole ones.
        for at, value in zip(running, row if whole or not done else (), strict=False):
            outcomes[at].append(value)
        if not whole:
            break
        leader, *rest = sorted(running, key=lambda at: -effort.prior * lines[at].value - sum(outcomes[at]))
        rest = [at for at in rest if _could_gain(outcomes[at], outcomes[leader]) > evaluator.negligible]
        room = max(evaluator.finalists, round(len(lines) / math.sqrt(done + 2))) - 1
        running = [leader, *rest[:room], *(at for at in rest[room:] if lines[at].choices[0] == also)]
    return outcomes


def _abreast(runs: Sequence[Iterator[float]], out_of_time: Callable[[], bool]) -> tuple[list[float], bool]:
    """The last verdicts that all the runs reached in time, or else the first runs', and whether they are final."""
    row: list[float] = []
    while True:
        further = []
        for run in runs:
            further.append(None if out_of_time() else next(run, None))
            if out_of_time():
                return row or [verdict for verdict in further[:-1] if verdict is not None], False
        if all(verdict is None for verdict in further):
            return row, True
        row = [row[at] if verdict is None else verdict for at, verdict in enumerate(further)]


def _could_gain(outcomes: Sequence[float], leader: Sequence[float]) -> float:
    """The most by which a line might really be ahead of the leader."""
    gaps = [own - best for own, best in zip(outcomes, leader, strict=True)]
    if len(gaps) >= MIN_DEALS:
        return sum(gaps) / len(gaps) + CONFIDENCE * _standard_error(gaps)
    return gaps[0] if len(gaps) > 1 and math.isclose(min(gaps), max(gaps), abs_tol=1e-9) else math.inf


def settle(
    lines: Sequence[Line], races: Sequence[Sequence[Sequence[float]]], prior: float, deal: int | None = None
) -> list[Line]:
    """Pools races, the first from `deal` on, into one ranking. The turn search's verdict counts as `prior` deals."""
    gaps = [prior * (line.value - lines[0].value) for line in lines]
    weights = [prior] * len(lines)
    for outcomes in races:
        # Lines that dropped out met fewer deals, so each is compared with the longest runner on those alone.
        longest = max(outcomes, key=len)
        relative = [_mean_gap(own, longest) for own in outcomes]
        for at, own in enumerate(outcomes):
            gaps[at] += len(own) * (relative[at] - relative[0])
            weights[at] += len(own)
    values = [lines[0].value + gap / weight for gap, weight in zip(gaps, weights, strict=True)]
    best = values.index(max(values))
    settled = [
        Line(value, line.choices, noise=_noise([(each[at], each[best]) for each in races]), deal=deal)
        for at, (line, value) in enumerate(zip(lines, values, strict=True))
    ]
    return sorted(settled, key=lambda line: -line.value)


def _noise(races: Sequence[tuple[Sequence[float], Sequence[float]]]) -> float | None:
    """Of the mean gap between two lines, over the deals that both met."""
    gaps = [one - other for ours, theirs in races for one, other in zip(ours, theirs, strict=False)]
    return _standard_error(gaps) if len(gaps) > 2 else None


def _standard_error(gaps: Sequence[float]) -> float:
    mean = sum(gaps) / len(gaps)
    return math.sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))


def _mean_gap(own: Sequence[float], reference: Sequence[float]) -> float:
    return (sum(own) - sum(reference[: len(own)])) / len(own) if own else 0.0
