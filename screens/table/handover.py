"""Covers the table while the keyboard changes hands."""

import time
from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from screens.palette import GOLD, MUTED, badge


class KeyGuard:
    """Tells a fresh press from a key held down or pressed twice."""

    SETTLE = 0.7
    """Seconds; longer than the pause before a held key starts to repeat."""
    REPEAT = 0.25

    def __init__(self) -> None:
        self._began = self._last = time.monotonic()

    def passes(self) -> bool:
        now, last = time.monotonic(), self._last
        self._last = now
        return now - self._began >= self.SETTLE and now - last >= self.REPEAT


class Handover(Screen[str]):
    """Answers "ready", or "undo" for the player who has only just moved."""

    DEFAULT_CSS = """
    Handover { align: center middle; }
    Handover > Static { width: 76; height: auto; margin-bottom: 1; }
    Handover > #call { border: round $accent; padding: 1 2; text-align: center; }
    Handover > #news { padding: 0 2; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [("enter", "lift"), ("u", "undo"), ("q", "app.quit")]

    def __init__(self, seat: int, name: str, status: str, news: Sequence[Text]) -> None:
        super().__init__()
        self.seat, self.player, self.status, self.news = seat, name, status, news
        self.guard = KeyGuard()

    def compose(self) -> ComposeResult:
        yield Static(
            Text.assemble(
                (f"{self.status}\n\n", MUTED),
                ("Pass the keyboard to ", "bold"),
                badge(self.seat, self.player),
                ("\n\nEveryone else, look away.\n", MUTED),
                *(("Enter", GOLD), " when ready   ", ("u", GOLD), " undo   ", ("q", GOLD), " quit"),
            ),
            id="call",
        )
        if self.news:
            shown = self.news[-max(1, self.app.size.height - 14) :]
            more = (
                f" ({len(self.news) - len(shown)} earlier lines are in the log)" if len(shown) < len(self.news) else ""
            )
            yield Static(Text("\n").join([Text(f"What has happened{more}:", MUTED), *shown]), id="news")

    def action_lift(self) -> None:
        if self.guard.passes() and self.is_active:
            self.dismiss("ready")

    def action_undo(self) -> None:
        if self.is_active:
            self.dismiss("undo")

    def on_click(self, event: events.Click) -> None:
        self.action_lift()
