"""Bots against bots."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, suppress
from functools import partial
from typing import Any, NamedTuple

from rules.bots.levels import choose
from rules.bots.workers import Workers, cores
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import ruleset

_BATCH = 2000
"""Games handed out at once, since the executor queues all that it is given."""


class Match(NamedTuple):
    game: str
    setup: tuple[Any, ...]
    levels: tuple[str, ...]
    first_seed: int
    think: float


class Outcome(NamedTuple):
    """Shares of the win and scores, in the order of the bots."""

    wins: list[float]
    scores: list[int]
    decisions: int
    cpu_seconds: float


def play_one(match: Match, number: int, choose: Callable[[Game[Any, Any], str, float, int], str] = choose) -> Outcome:
    setup, count = Setup(ruleset(match.game), *match.setup), len(match.levels)
    began, decisions = time.process_time(), 0
    game = Game.deal(setup, match.first_seed + number, recording=False)
    while game.decision is not None:
        game.choose(choose(game, match.levels[(game.decision.seat - number) % count], match.think, decisions))
        decisions += 1
    result, seats = game.rules.result(game.play), [(bot + number) % count for bot in range(count)]
    return Outcome(
        [result.share(s) for s in seats], [result.scores[s] for s in seats], decisions, time.process_time() - began
    )


def outcomes(match: Match, games: int, jobs: int) -> Iterator[Outcome]:
    play, done = partial(play_one, match), 0
    if (jobs := min(jobs or cores(), games)) > 1:
        # If a worker is killed, the games that are left are played here.
        with closing(Workers(jobs)) as workers, suppress(BrokenExecutor):
            for first in range(0, games, _BATCH):
                for outcome in workers.map(play, range(first, min(games, first + _BATCH))):
                    done += 1
                    yield outcome
    yield from map(play, range(done, games))


def wilson(rate: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z2 = 1.96**2 / games
    centre, spread = rate + z2 / 2, (z2 * (rate * (1 - rate) + z2 / 4)) ** 0.5
    return max(0.0, (centre - spread) / (1 + z2)), min(1.0, (centre + spread) / (1 + z2))


def run(setup: Setup[Any, Any], games: int, seed: int, jobs: int, think: float, *, as_json: bool) -> None:
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table

    levels = tuple(player.bot or "" for player in setup.players)
    match = Match(setup.rules.id, (setup.names, setup.settings, setup.components), levels, seed, think)
    wins, scores, decisions, cpu_seconds = [0.0] * len(levels), [0] * len(levels), 0, 0.0
    quiet = not sys.stderr.isatty()
    for outcome in track(
        outcomes(match, games, jobs), "Playing", games, console=Console(stderr=True), transient=True, disable=quiet
    ):
        wins = [total + share for total, share in zip(wins, outcome.wins, strict=True)]
        scores = [total + score for total, score in zip(scores, outcome.scores, strict=True)]
        decisions, cpu_seconds = decisions + outcome.decisions, cpu_seconds + outcome.cpu_seconds
    rows = [
        (level, round(won / games, 6), total / games) for level, won, total in zip(levels, wins, scores, strict=True)
    ]
    if as_json:
        bots = [{"bot": level, "win_rate": rate, "mean_score": mean} for level, rate, mean in rows]
        print(json.dumps({"games": games, "decisions": decisions, "cpu_seconds": round(cpu_seconds, 4), "bots": bots}))
        return
    table = Table("Bot", "Wins", "95% interval", "Mean score", title=f"{setup.rules.title}: {games} games")
    for level, rate, mean in rows:
        table.add_row(level, f"{rate:.1%}", "{:.0%} to {:.0%}".format(*wilson(rate, games)), f"{mean:.1f}")
    Console().print(table)
    print(f"{decisions:,} decisions in {cpu_seconds:.1f} CPU seconds")
