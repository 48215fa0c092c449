"""Plays the bots' moves and the game's own, at a pace that can be followed."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.text import Text

from rules.core.forecast import Forecaster
from rules.core.position import PlayerView
from saves.preferences import PACES
from screens.palette import MUTED

if TYPE_CHECKING:
    from screens.table.live_game import LiveGame

NOTICEABLE = 0.15
"""Seconds of waiting after which a player may have pressed a key to hurry."""
FLOW = "flow"
"""The worker group for whatever happens between one human decision and the next."""


class Pacing:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.game = live, live.game
        self.busy = False
        self._beats: list[tuple[PlayerView[Any, Any], int]] = []
        self._hurry = asyncio.Event()

    @property
    def _level(self) -> str | None:
        return None if self.game.decision is None else self.game.players[self.game.decision.seat].bot

    @property
    def _seconds(self) -> float:
        return 0.0 if self._hurry.is_set() else PACES[self.live.table.app.preferences.pace]

    @property
    def has_work(self) -> bool:
        return bool(self._beats) or self._level is not None

    def start(self) -> None:
        self.busy = True
        if self._beats:
            self._show_beat(*self._beats[0])
        else:
            self.live.show_position(message="Thinking…")
        self.live.table.run_worker(self._play(), group=FLOW, exclusive=True)

    def stop(self) -> None:
        self.live.table.workers.cancel_group(self.live.table, FLOW)
        self._beats = [beat for beat in self._beats if not self.busy]
        self.busy = False
        self._hurry.clear()

    def hurry(self) -> None:
        self._hurry.set()
        self.live.table.app.guard.arm()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Keeps a view of each beat of automatic play, to be shown afterwards."""
        game, viewer = self.game, self.live.hot_seat.alone

        def beat() -> None:
            self._beats.append((Forecaster(game.setup, game.play, viewer).view(), len(game.log)))

        game.play.watcher = beat if self._seconds else None
        try:
            yield
        finally:
            game.play.watcher = None

    async def _play(self) -> None:
        live, began = self.live, time.monotonic()
        await self._show_beats()
        while (level := self._level) is not None and await self._let_bot_move(level):
            pass
        await self._until_free()
        self.busy = False
        self._hurry.clear()
        if time.monotonic() - began > NOTICEABLE:
            live.table.app.guard.arm(unprompted=True)
        live.present()

    async def _let_bot_move(self, level: str) -> bool:
        from screens.table.bots import bot_choice

        live, game, began, logged = self.live, self.game, time.monotonic(), len(self.game.log)
        if level == "hard":
            live.show_position(message="Thinking…")
        option = await bot_choice(live.table.app, game, level)
        await self._until_free()
        if not live.attempt(partial(game.choose, option)) or not live.attempt(live.hot_seat.settle):
            return False
        await self._show_beats()
        seen = any(event.is_for(live.hot_seat.viewer) for event in game.log[logged:])
        if seen and self._seconds and self._level is not None:
            live.show_position(message="Enter skips ahead.")
            await self._pause(time.monotonic() - began)
        return True

    async def _show_beats(self) -> None:
        while self._beats:
            beat = self._beats.pop(0)
            if self._seconds:
                self._show_beat(*beat)
                await self._pause()

    def _show_beat(self, view: PlayerView[Any, Any], logged: int) -> None:
        table = self.live.table
        table.choices.prompt, table.choices.message = Text("The game moves"), Text("Enter skips ahead.", MUTED)
        events = [event for event in self.game.log[:logged] if event.is_for(view.viewer)]
        table.show(view, events, news_after=len(self.game.history) - 1, reader=view.viewer, seat=table.scene.seat)

    async def _pause(self, spent: float = 0) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), max(self._seconds - spent, 0.05))
        await self._until_free()

    async def _until_free(self) -> None:
        table = self.live.table
        while not table.is_active or table.overlays:  # Play waits while the rules, the log or a question is open.
            await asyncio.sleep(0.05)
