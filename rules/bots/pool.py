"""Runs `hard` in other processes, so that it has every core and the screen stays responsive."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from functools import partial
from typing import Any, NamedTuple, TypeVar

from rules.bots import clock
from rules.bots.levels import THINK_SECONDS, bot_seed, think_hard
from rules.bots.moves import contenders
from rules.bots.planner import planner_of
from rules.bots.rollouts import ENOUGH, race, settle
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, best_by_option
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


def _contenders(
    packed: PackedGame, seed: int, seconds: float, also: str, plan: tuple[str, ...]
) -> tuple[list[Line], float]:
    root, began = SearchRoot(packed.open()), clock.now()
    lines = contenders(root, seed, clock.timer(seconds), also, plan)
    return lines, clock.now() - began


def _race(packed: PackedGame, lines: Sequence[Line], deals: range, seconds: float, also: str) -> list[list[float]]:
    out_of_time, root = clock.timer(seconds), SearchRoot(packed.open())
    return race(root, lines, root.evaluator.hard, deals, out_of_time, also)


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
        """The best few options, best first. Raises `Cancelled` soon after `cancelled` turns true.

        For a `hard` bot's own decision it gives only the option to take, and keeps to that bot's plan and savings.
        """
        root = SearchRoot(game)
        search = partial(self._search, game, cancelled, also)
        if also or game.players[root.seat].bot != "hard":
            return search(seconds, ())
        return [Line(0.0, (planner_of(game, root.seat).choose(root, seconds, search),))]

    def _search(
        self, game: AnyGame, cancelled: Callable[[], bool], also: str, seconds: float, plan: tuple[str, ...]
    ) -> list[Line]:
        try:
            return self._search_elsewhere(game, cancelled, also, seconds, plan)
        except (BrokenExecutor, OSError):  # A worker was killed, or none could start. The next search tries again.
            self.close()
        if cancelled():
            raise Cancelled
        return think_hard(SearchRoot(game), bot_seed(game), seconds, also=also, plan=plan)

    def _search_elsewhere(
        self, game: AnyGame, cancelled: Callable[[], bool], also: str, seconds: float, plan: tuple[str, ...]
    ) -> list[Line]:
        pool = self._pool = self._pool or Workers(self._workers)
        packed, seed, evaluator = PackedGame.of(game), bot_seed(game), SearchRoot(game).evaluator
        search = pool.submit(_contenders, packed, seed, seconds * evaluator.turn_share, also, plan)
        lines, spent = _wait(search, cancelled)
        if len(lines) == 1:
            return lines
        share, left = ENOUGH // self._workers, max(0.0, 0.95 * seconds - spent)
        firsts = [seed + 10_000 * (worker + 1) for worker in range(self._workers)]
        jobs = [pool.submit(_race, packed, lines, range(first, first + share), left, also) for first in firsts]
        return best_by_option(settle(lines, [_wait(job, cancelled) for job in jobs], evaluator.hard.prior, firsts[0]))

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.close()


def _wait(job: Future[T], cancelled: Callable[[], bool]) -> T:
    while not cancelled() and not job.cancelled():
        if wait([job], 0.02).done:
            return job.result()
    raise Cancelled
