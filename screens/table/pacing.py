"""What happens between one human decision and the next: bots move, and the moves are watched."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice, pairwise
from typing import Any

from rules.core.forecast import Forecaster
from rules.core.history import stored_view
from rules.core.position import PlayerView
from rules.core.story import Moment
from screens.table.live import Live
from screens.table.overlay import moment_card

NOTICEABLE = 0.15
"""Seconds of waiting after which a player may have pressed a key to hurry."""
FLOW = "flow"
"""The worker group for all of this."""


class Pacing:
    def __init__(self, live: Live) -> None:
        self.live, self.game = live, live.game
        self.busy = self._hurried = False

    @property
    def _level(self) -> str | None:
        return None if self.game.decision is None else self.game.players[self.game.decision.seat].bot

    @property
    def has_work(self) -> bool:
        return self.live.table.reel.loaded or self._level is not None

    def start(self) -> None:
        self.busy, table = True, self.live.table
        self.live.hot_seat.show(to_all=True)
        if table.reel.loaded:
            table.reel.play()
        else:
            self.live.show_position()
        table.run_worker(self._play(), group=FLOW, exclusive=True)

    def stop(self) -> None:
        table = self.live.table
        table.workers.cancel_group(table, FLOW)
        if self.busy:
            table.reel.clear()
        self.busy = self._hurried = False

    def hurry(self) -> None:
        self._hurried = True
        self.live.table.reel.skip()
        self.live.table.app.guard.arm()

    def moments(self) -> list[Moment]:
        """Takes those that get a card and have not had one."""
        hot_seat, table = self.live.hot_seat, self.live.table
        found = hot_seat.moments(table.app.preferences.moments if hot_seat.humans else "none")
        told = {*table.board.WATCHED, *(table.board.CAPTIONED if table.app.pace else ())}
        return [moment for moment in found if moment.kind not in told]

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Puts on the reel whatever happens meanwhile, as everyone at the keyboard may see it."""
        game, viewer, reel = self.game, self.live.hot_seat.alone, self.live.table.reel
        if self._hurried or not self.live.table.app.pace:
            yield
            return
        beats = [(game.sight(viewer), len(game.log))]

        def beat() -> None:
            view = Forecaster(game.setup, game.play, viewer, began=game.checkpoint.state).view()
            beats.append((view, len(game.log)))

        game.play.watcher = beat
        try:
            yield
        finally:
            game.play.watcher = None
        if len(game.log) > beats[0][1]:
            self._queue([*beats, (game.sight(viewer), len(game.log))])
            for moment in self.moments():
                reel.stop_after([moment.title, *moment.events][-1], partial(self._discuss, moment))

    def watch_again(self, since: int) -> None:
        """Puts on the reel all that came after so many choices."""
        game, viewer = self.game, self.live.hot_seat.alone
        marks = list(islice(game.earlier(), len(game.history) - since))[::-1]
        logged = [sum(event.at <= mark.made for event in game.log) for mark in marks]
        views = [stored_view(game, mark, viewer) for mark in marks]
        self._queue([*zip(views, logged, strict=True), (game.sight(viewer), len(game.log))])

    def _queue(self, beats: Sequence[tuple[PlayerView[Any, Any], int]]) -> None:
        for (before, start), (after, end) in pairwise(beats):
            known = [event for event in self.game.log[:end] if event.is_for(after.viewer)]
            new = sum(event.is_for(after.viewer) for event in self.game.log[start:end])
            self.live.table.reel.add(before, after, known, new)

    async def _discuss(self, moment: Moment) -> None:
        table, closed = self.live.table, asyncio.Event()
        if not table.scene.moving or self._hurried:
            self.live.show_position()
        table.overlays.append(moment_card(table, [moment], [], lambda _: closed.set()))
        table.app.guard.arm(unprompted=True)
        table.repaint()
        await closed.wait()

    async def _play(self) -> None:
        live, began = self.live, time.monotonic()
        while (level := self._level) is not None and await self._let_bot_move(level):
            live.table.reel.play()
        await live.table.reel.finished()
        await self._until_free()
        self.busy = self._hurried = False
        if time.monotonic() - began > NOTICEABLE:
            live.table.app.guard.arm(unprompted=True)
        live.present()

    async def _let_bot_move(self, level: str) -> bool:
        from screens.table.bots import bot_choice

        live = self.live
        if level == "hard" and not live.table.reel.playing:
            live.show_position()
        option = await bot_choice(live.table.app, self.game, level)
        await self._until_free()
        return live.attempt(partial(self.game.choose, option)) and live.attempt(live.hot_seat.settle)

    async def _until_free(self) -> None:
        table = self.live.table
        while not table.is_active or table.overlays:  # Play waits while the rules, the log or a question is open.
            await asyncio.sleep(0.05)
