"""What a move makes possible: found by watching the search's own rollouts of it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from statistics import mean
from typing import Any, NamedTuple

from rules.bots.rollouts import verdicts
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, begin, play_on
from rules.core.errors import EndlessEffect
from rules.core.events import Event
from rules.core.game import Game
from rules.core.position import B, S

DEALS = 3
WATCHED_MOVES = 8
"""Of the seat's own, after which a rollout tells little about the move that began it."""


class Sequel(NamedTuple):
    deeds: list[str]
    """What the seat went on to do in most deals, in order, without its name: "harvests olives"."""
    parts: Mapping[str, float]
    """The valuation at the end of the turn, by what it comes from."""


class _Watched(SearchRoot[S, B]):
    """Its latest fork keeps a log."""

    latest: Game[S, B]

    def fork(self, seed: int, turns: int = 1) -> Game[S, B]:
        self.latest = super().fork(seed, turns)
        self.latest.play.logging = True
        return self.latest

    def own(self) -> list[Event]:
        return [e for e in self.latest.log if e.seat == self.seat and e.level in ("move", "deed") and not e.heading]

    def told(self) -> Iterable[str]:
        events = (event for event in self.own() if event.kind not in self.latest.rules.wording.routine)
        name = f"{self.latest.setup.names[self.seat]} "
        return (event.text.removeprefix(name) for event in events if event.text.startswith(name))


def sequel(game: Game[Any, Any], line: Line, seed: int) -> Sequel:
    """Over the first deals that the line was raced on, or those from `seed` if it was not."""
    first = seed if line.deal is None else line.deal
    root, deals = _Watched(game), range(first, first + DEALS)
    seen = Counter(deed for deal in deals for deed in dict.fromkeys(_deeds(root, line, deal)))
    usual = [deed for deed, count in seen.items() if 2 * count > DEALS]
    return Sequel(usual, _mean([_valued(SearchRoot(game), line, deal) for deal in deals]))


def within_turn(game: Game[Any, Any], line: Line, seed: int) -> Sequel:
    """The same as far as the turn's end, with the deeds of every deal. It is quick enough to find unasked."""
    root, seen, valued = _Watched(game), Counter[str](), []
    for deal in range(seed, seed + DEALS):
        valued.append(_valued(root, line, deal))
        seen.update(dict.fromkeys(root.told(), 1))
    return Sequel([deed for deed, count in seen.items() if count == DEALS], _mean(valued))


def _mean(valued: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {theme: mean(each.get(theme, 0.0) for each in valued) for each in valued for theme in each}


def _deeds(root: _Watched[Any, Any], line: Line, deal: int) -> Iterable[str]:
    def seen_enough() -> bool:
        return sum(event.level == "move" for event in root.own()) > WATCHED_MOVES

    for _ in verdicts(root, line.choices, root.evaluator.hard, deal, seen_enough):
        pass
    return root.told()


def _valued(root: SearchRoot[Any, Any], line: Line, deal: int) -> Mapping[str, float]:
    fork, evaluator = root.fork(deal), root.evaluator
    with suppress(EndlessEffect):
        begin(root, fork, line.choices)
        play_on(fork, evaluator)
        if fork.result is None:
            parts = dict(evaluator.parts(fork.play, root.seat))
            return parts | {evaluator.beyond_own: root.value(fork) - sum(parts.values())}
    return {}
