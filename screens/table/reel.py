"""Plays takes as motion, one after another, while the game itself runs ahead."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple, Protocol

from rules.core.events import Event
from rules.core.position import PlayerView
from screens.canvas.motion import MOVE_SECONDS, Shot
from screens.canvas.view import CanvasView
from screens.shell import Shell
from screens.table.board import Board, Take

FRAME_SECONDS = 1 / 24
TURN_SECONDS = 1.8
"""The most that one player's run of takes lasts, at the normal pace."""
Stop = Callable[[], Awaitable[None]]
"""Something that the motion waits for, such as a card being read."""


class Stage(Protocol):
    """What the reel needs of the table."""

    board: Board[Any, Any]
    view: CanvasView

    @property
    def app(self) -> Shell: ...

    def shot(self, before: PlayerView[Any, Any], take: Take[Any, Any], events: Sequence[Event]) -> Shot: ...


class _Cut(NamedTuple):
    before: PlayerView[Any, Any]
    take: Take[Any, Any]
    events: Sequence[Event]
    """All that the viewer knows by its end."""

    @property
    def seat(self) -> int | None:
        return self.take.events[0].seat


class Reel:
    def __init__(self, table: Stage) -> None:
        self._table = table
        self._queue: deque[_Cut | Stop] = deque()
        self._task: asyncio.Task[None] | None = None
        self._skipped = asyncio.Event()

    @property
    def playing(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def loaded(self) -> bool:
        return bool(self._queue) or self.playing

    def add(self, before: PlayerView[Any, Any], after: PlayerView[Any, Any], events: Sequence[Event], new: int) -> None:
        """Queues the last `new` of the events that the viewer knows."""
        told = len(events) - new
        for take in self._table.board.unfold(before, after, events[told:]) if new else ():
            told += len(take.events)
            self._queue.append(_Cut(before, take, events[:told]))
            before = take.view

    def stop_after(self, event: Event, stop: Stop) -> None:
        """Has the motion wait once it has shown an event."""
        cuts = (at for at, cut in enumerate(self._queue) if isinstance(cut, _Cut) and event in cut.take.events)
        at = max(cuts, default=len(self._queue) - 1) + 1
        while at < len(self._queue) and not isinstance(self._queue[at], _Cut):
            at += 1
        self._queue.insert(at, stop)

    def play(self) -> None:
        if self._queue and not self.playing:
            self._task = asyncio.create_task(self._run())

    async def finished(self) -> None:
        self.play()
        if self._task is not None:
            await asyncio.shield(self._task)

    def skip(self) -> None:
        """Drops the motion, but not the stops."""
        self._queue = deque(each for each in self._queue if not isinstance(each, _Cut))
        self._skipped.set()

    def clear(self) -> None:
        self._queue.clear()
        if self._task is not None:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        last, haste = None, 1.0
        while self._queue:
            if not isinstance(cut := self._queue.popleft(), _Cut):
                await cut()
                continue
            if last is None or cut.seat != last.seat:
                run = 1 + sum(1 for _ in takewhile(lambda each: _is_of(each, cut), self._queue))
                haste = 1.0 if cut.seat is None else min(1.0, TURN_SECONDS / (run * MOVE_SECONDS))
            last = cut
            await self._show(cut, haste)

    async def _show(self, cut: _Cut, haste: float) -> None:
        table = self._table
        shot = table.shot(cut.before, cut.take, cut.events)
        seconds, began = shot.seconds * haste * table.app.pace * shot.shows_anything, time.monotonic()
        self._skipped.clear()
        while (spent := time.monotonic() - began) < seconds and not self._skipped.is_set():
            table.view.show(shot.frame(spent / seconds), table.app.look)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skipped.wait(), FRAME_SECONDS)
        if seconds and not self._queue:
            table.view.show(shot.after.with_pieces(), table.app.look)


def _is_of(later: _Cut | Stop, cut: _Cut) -> bool:
    return isinstance(later, _Cut) and later.seat == cut.seat
