"""A review's turning points, shown as they are found."""

import asyncio
import threading
from contextlib import suppress
from typing import Any, NamedTuple

from rich.text import Text
from textual import getters, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, OptionList, ProgressBar, Static
from textual.widgets.option_list import Option

from rules.bots import levels
from rules.bots.pool import Cancelled
from rules.bots.review import Findings, TurningPoint, review
from rules.bots.turn import Line
from rules.core.history import Record
from rules.registry import AnyGame
from screens.dialogs import Dialog, button, titled
from screens.palette import GOLD
from screens.shell import Shell


class Picked(NamedTuple):
    point: TurningPoint
    play_on: bool


class Review(Dialog[Picked]):
    app = getters.app(Shell)
    bar, points, remark = (
        getters.query_one(ProgressBar),
        getters.query_one(OptionList),
        getters.query_one("#remark", Static),
    )
    DEFAULT_CSS = """
    Review .dialog { width: 100; max-width: 100%; height: 32; }
    Review ProgressBar { width: 100%; align-horizontal: center; }
    Review OptionList { height: 1fr; max-height: 100%; }
    """

    def __init__(self, record: Record[Any, Any], seat: int) -> None:
        super().__init__()
        self.record, self.seat = record, seat
        self.found: list[TurningPoint] = []
        self._stopped = threading.Event()

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), f"Where {self.record.game.setup.names[self.seat]} lost most"):
            yield Static("The hard bot is looking at each decision. Esc stops it.", id="remark", classes="muted")
            yield ProgressBar(1.0, show_eta=False)
            yield OptionList()
            with Horizontal(classes="buttons"):
                yield from (button("See the board", "look"), button("Play on from here", "play"))
                yield button("Close", "close")

    @work
    async def on_mount(self) -> None:
        search_pool = self.app.search_pool

        def think(game: AnyGame, seconds: float, also: str) -> list[Line]:
            return search_pool.think(game, seconds, self._stopped.is_set, also)

        steps = review(self.record, self.seat, think, levels.THINK_SECONDS)
        try:
            with suppress(Cancelled):
                while not self._stopped.is_set() and (findings := await asyncio.to_thread(next, steps, None)):
                    self._show(findings)
                if not self._stopped.is_set():
                    self._stop("Enter shows the board." if self.found else "Nothing would clearly have been better.")
        finally:
            self._stopped.set()

    def _show(self, findings: Findings) -> None:
        self.bar.update(progress=findings.share)
        if findings.turning_points != self.found:
            self.found, lit = findings.turning_points, self.points.highlighted or 0
            texts = (Text.assemble((point.title, f"bold {GOLD}"), "\n", point.text) for point in self.found)
            self.points.set_options(each for text in texts for each in (Option(text), None))
            self.points.highlighted = min(lit, len(self.found) - 1) if self.found else None

    def _stop(self, remark: str) -> None:
        self._stopped.set()
        self.bar.display = False
        self.remark.update(Content(remark))

    def action_cancel(self) -> None:
        if self._stopped.is_set() or not self.found:
            self.answer(None)
        else:
            self._stop("Stopped early, so there may be more. Enter shows the board.")

    @on(OptionList.OptionSelected)
    def look(self) -> None:
        self._pick(play_on=False)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "close":
            self.answer(None)
        else:
            self._pick(play_on=event.button.id == "play")

    def _pick(self, *, play_on: bool) -> None:
        if self.points.highlighted is not None:
            self.answer(Picked(self.found[self.points.highlighted], play_on))
