"""What a `hard` bot keeps from one decision to the next: its plan, and the time that it has not used."""

from collections.abc import Callable
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

from rules.bots import clock
from rules.bots.moves import parts_of_move
from rules.bots.root import SearchRoot
from rules.bots.turn import ENDLESS, Line
from rules.bots.wins import winning_option
from rules.core.game import Game
from rules.core.setup import Setup, encode

MAX_SAVED = 8
MAX_SPENT = 4
"""On one search. Both are in multiples of the time that a decision is allowed."""
Search: TypeAlias = Callable[[float, tuple[str, ...]], list[Line]]
"""Searches for at most so many seconds, and tries this earlier plan among its lines."""


class Planner:
    def __init__(self) -> None:
        self._saved = 0.0
        self._settled: dict[bytes, str] = {}
        """The rest of the move, by what the seat will see. So an undo cannot make it play a stale choice."""
        self._plan: tuple[str, ...] = ()
        """What the last search meant to do after the move."""

    def choose(self, root: SearchRoot[Any, Any], seconds: float, search: Search) -> str:
        """Each decision adds `seconds` to its savings, from which every search is paid."""
        began = clock.now()
        self._saved = min(self._saved + seconds, MAX_SAVED * seconds)
        option = winning_option(root) or self._settled.get(_seen(root.fork(0), root.seat))
        if option is None:
            share = root.evaluator.stakes(root.decision)
            best = search(min(share * self._saved, MAX_SPENT * seconds), self._plan)[0]
            choices = best.choices if best.value > ENDLESS / 2 else best.choices[:1]
            parts = zip(choices, parts_of_move(root, choices), strict=False)
            self._settled = {_seen(fork, root.seat): choice for choice, (fork, _) in parts}
            option, self._plan = choices[0], choices[len(self._settled) :]
        self._saved = max(0.0, self._saved - (clock.now() - began))
        return option


def _seen(fork: Game[Any, Any], seat: int) -> bytes:
    return encode((fork.view(seat), fork.decision))


_planners: WeakKeyDictionary[Setup[Any, Any], dict[int, Planner]] = WeakKeyDictionary()


def planner_of(game: Game[Any, Any], seat: int) -> Planner:
    """Copies of a game share it. It is not saved, since a bot can do without it."""
    return _planners.setdefault(game.setup, {}).setdefault(seat, Planner())
