"""Runs `hard` in other processes, so that it has every core and the screen stays responsive."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from typing import Any, NamedTuple, TypeVar

from rules.bots.levels import THINK_SECONDS, bot_seed, finalists, think_hard, timer
from rules.bots.rollouts import ENOUGH, race, settle
from rules.bots.root import SearchRoot
from rules.bots.turn import Line
from rules.bots.workers import Workers, cores
from rules.core.game import Game
from rules.core.past import Checkpoint
from rules.core.setup import Setup
from rules.registry import AnyGame, ruleset

T = TypeVar("T")
MAX_WORKERS = 8


class Cancelled(Exception):
    pass


class PackedGame(NamedTuple):
    """A game in a form that can be sent to another process."""

    game: str
    setup: tuple[Any, ...]
    checkpoint: Checkpoint
    since: list[str]

    @classmethod
    def of(cls, game: AnyGame) -> "PackedGame":
        setup = game.setup
        return cls(
            game.rules.id,
            (setup.names, setup.settings, setup.components, setup.carried),
            game.checkpoint,
            game.since[:],
        )

    def open(self) -> AnyGame:
        game = Game(Setup(ruleset(self.game), *self.setup), self.checkpoint, recording=False)
        for entry in self.since:
            game.replay(entry)
        return game


def _finalists(packed: PackedGame, seed: int, seconds: float, also: str) -> tuple[list[Line], float]:
    root, began = SearchRoot(packed.open()), time.monotonic()
    lines = finalists(root, root.evaluator.hard, seed, timer(seconds), also)
    return [Line(line.value, line.choices) for line in lines], time.monotonic() - began


def _race(packed: PackedGame, lines: Sequence[Line], seed: int, deals: int, seconds: float) -> list[list[float]]:
    out_of_time, root = timer(seconds), SearchRoot(packed.open())
    return race(root, lines, root.evaluator.hard, range(seed, seed + deals), out_of_time)


class SearchPool:
    """Starts its processes when first asked."""

    def __init__(self) -> None:
        self._pool: Workers | None = None
        self._workers = min(cores(), MAX_WORKERS)

    def think(
        self,
        game: AnyGame,
        seconds: float = THINK_SECONDS,
        cancelled: Callable[[], bool] = lambda: False,
        also: str = "",
    ) -> list[Line]:
        """The best few options, best first. Raises `Cancelled` soon after `cancelled` turns true."""
        try:
            return self._think_elsewhere(game, seconds, cancelled, also)
        except (BrokenExecutor, OSError):  # A worker was killed, or none could start. The next search tries again.
            self.close()
        if cancelled():
            raise Cancelled
        return think_hard(SearchRoot(game), bot_seed(game), seconds, also=also)

    def _think_elsewhere(self, game: AnyGame, seconds: float, cancelled: Callable[[], bool], also: str) -> list[Line]:
        pool = self._pool = self._pool or Workers(self._workers)
        packed, seed, evaluator = PackedGame.of(game), bot_seed(game), SearchRoot(game).evaluator
        search = pool.submit(_finalists, packed, seed, seconds * evaluator.turn_share, also)
        lines, spent = _wait(search, cancelled)
        if len(lines) == 1:
            return lines
        share, left = ENOUGH // self._workers, max(0.0, 0.95 * seconds - spent)
        jobs = [pool.submit(_race, packed, lines, seed + 10_000 * (n + 1), share, left) for n in range(self._workers)]
        return settle(lines, [_wait(job, cancelled) for job in jobs], evaluator.hard.prior, seed + 10_000)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.close()


def _wait(job: Future[T], cancelled: Callable[[], bool]) -> T:
    while not cancelled() and not job.cancelled():
        if wait([job], 0.02).done:
            return job.result()
    raise Cancelled
