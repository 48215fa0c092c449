"""Shows how far a review has got."""

import asyncio
import threading
from typing import Any

from textual import getters, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import ProgressBar

from rules.bots import levels
from rules.bots.review import SECOND_LOOKS, Regret, decisions_of, review
from rules.core.history import Record
from screens.dialogs import Dialog, button, titled
from screens.shell import Shell


class ReviewProgress(Dialog[list[Regret]]):
    app = getters.app(Shell)
    DEFAULT_CSS = "ReviewProgress ProgressBar { margin-top: 1; width: 100%; align-horizontal: center; }"

    def __init__(self, record: Record[Any, Any], seat: int) -> None:
        super().__init__()
        self.record, self.decisions = record, decisions_of(record, seat)
        self.done = 0

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), f"The hard bot is looking at {len(self.decisions)} decisions"):
            yield ProgressBar(len(self.decisions) + min(SECOND_LOOKS, len(self.decisions)), show_eta=False)
            yield Horizontal(button("Cancel", "cancel"), classes="buttons")

    @work
    async def on_mount(self) -> None:
        def advance() -> None:
            self.done += 1

        cancelled, bar = threading.Event(), self.query_one(ProgressBar)
        self.set_interval(0.2, lambda: bar.update(progress=self.done))
        arguments = (self.record, self.decisions, self.app.search_pool, levels.THINK_SECONDS, advance, cancelled.is_set)
        try:
            self.answer(await asyncio.to_thread(review, *arguments))
        finally:
            cancelled.set()

    def on_button_pressed(self) -> None:
        self.answer(None)
