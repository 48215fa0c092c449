"""A screen that is one picture, whose choices are places in it."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from screens.canvas.canvas import Canvas
from screens.canvas.paint import LIT, SLOT, TABLE
from screens.canvas.view import CanvasView, Pointed
from screens.canvas.words import Words, bold, say, width_of
from screens.shell import SMALLEST, Shell
from screens.table.cursor import nearest
from screens.table.dock import Key, key_row

T = TypeVar("T")
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class CanvasScreen(Screen[T], Generic[T]):
    """The arrows, Tab and the mouse move among the places that `draw` makes, and Enter or a click takes one."""

    app = getters.app(Shell)
    AUTO_FOCUS = ""
    DEFAULT_CSS = "CanvasScreen { overflow: hidden hidden; } CanvasScreen > CanvasView { width: 100%; height: 100%; }"
    KEYS: Sequence[Key] = (
        Key("right", "Arrows", "choose"),
        Key("enter", "Enter", "take"),
        Key("escape", "Esc", "back"),
    )

    def __init__(self, lit: str = "") -> None:
        super().__init__()
        self.view, self.lit = CanvasView("picture"), lit

    def draw(self, canvas: Canvas) -> None:
        """All but the last row, which has the keys."""
        raise NotImplementedError

    def take(self, place: str) -> None:
        raise NotImplementedError

    def legend(self) -> Words:
        """For the right of the keys."""
        return ()

    def compose(self) -> ComposeResult:
        yield self.view

    def on_resize(self) -> None:
        self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def repaint(self) -> None:
        canvas = Canvas(max(SMALLEST[0], self.app.size.width), max(SMALLEST[1], self.app.size.height), TABLE)
        self.draw(canvas)
        canvas.put(key_row(tuple(self.KEYS), self.legend(), canvas.width), 0, canvas.height - 1)
        self.view.show(canvas.with_pieces(), self.app.look)

    def choices(self) -> dict[str, Region]:
        return {place: region for place, region in self.view.canvas.regions().items() if not place.startswith("press:")}

    def on_key(self, event: events.Key) -> None:
        if not event.key.startswith("ctrl+"):
            event.stop().prevent_default()
            self.press(event.key)

    def press(self, key: str) -> None:
        if not self.is_active:  # A second key may arrive before the first has closed it.
            return
        choices = self.choices()
        ring = sorted(choices, key=lambda place: (choices[place].bottom, choices[place].x))
        if key in ("enter", "space"):
            self.take(self.lit)
        elif key == "escape":
            self.back()
        elif self.lit in choices and key in ("tab", "shift+tab", "left", "right"):
            self.lit = ring[(ring.index(self.lit) + (1 if key in ("tab", "right") else -1)) % len(ring)]
        elif self.lit in choices and key in _WAYS:
            self.lit = nearest(choices, self.lit, choices, *_WAYS[key]) or self.lit
        self.repaint()

    def back(self) -> None:
        self.app.guard.arm()
        self.dismiss()

    def on_pointed(self, message: Pointed) -> None:
        if message.button and not self.app.guard.passes("click"):
            return
        if message.place.startswith("press:"):
            if message.button:
                self.press(message.place.removeprefix("press:"))
        elif message.place:
            self.lit = message.place
            self.press("enter" if message.button == 1 else "")

    def draw_buttons(self, canvas: Canvas, y: int, labels: Iterable[tuple[str, str]]) -> None:
        """A centred row, from each button's place and label."""
        buttons = list(labels)
        pad = 2 if sum(width_of(label) + 5 for _, label in buttons) <= canvas.width else 1
        x = (canvas.width + 1 - sum(width_of(label) + 2 * pad + 1 for _, label in buttons)) // 2
        for place, label in buttons:
            lit = place == self.lit
            after = canvas.chip(x, y, LIT if lit else SLOT, bold(label) if lit else say(label), pad=pad)
            canvas.place(place, Region(x, y, after - x, 1))
            x = after + 1
