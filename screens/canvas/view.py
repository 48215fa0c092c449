"""The widget that shows a canvas."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from textual import events
from textual._compositor import CompositorUpdate
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from screens.canvas import cells
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Cell, Look


@dataclass
class Pointed(Message):
    """The mouse is on a place. `button` is 0 for a hover."""

    place: str
    button: int = 0
    panel: str = ""


class Pointable(Widget):
    """Tells of the places that the mouse meets."""

    # A change in Textual's own would have the screen laid out again, a frame later.
    virtual_size = Reactive(Size(0, 0), layout=False, repaint=False)
    _hovered = ""
    _pressed: Offset | None = None

    def place_under(self, event: events.MouseEvent) -> str:
        raise NotImplementedError

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button and (place := self.place_under(event)) != self._hovered:
            self._hovered = place
            self.post_message(Pointed(place, 0, self.id or ""))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = event.offset

    def on_click(self, event: events.Click) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed == event.offset:  # A drag is for copying text.
            self.post_message(Pointed(self.place_under(event), event.button or 1, self.id or ""))


class _Changes(CompositorUpdate):
    def __init__(self, codes: str) -> None:
        self.codes = codes

    def render_segments(self, console: Console) -> str:
        return self.codes

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return ()


class CanvasView(Pointable):
    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.canvas, self._look = Canvas(0, 0), Look()
        self._rows: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas, look: Look) -> None:
        """Repaints only the rows that differ from the last canvas."""
        old, painter = self.canvas, cells.painter(look)
        whole = (canvas.region, look) != (old.region, self._look)
        self.canvas, self._look = canvas, look
        if whole:
            self._rows, self._strips = [painter.row(canvas, y) for y in range(canvas.height)], {}
            self.refresh()
            return
        direct = self._has_the_terminal
        codes: list[str] = []
        for y in range(canvas.height):
            if canvas.text[y] != old.text[y] or canvas.pixels[2 * y : 2 * y + 2] != old.pixels[2 * y : 2 * y + 2]:
                before, self._rows[y] = self._rows[y], painter.row(canvas, y)
                self._strips.pop(y, None)
                if direct and not painter.wide:
                    codes += cells.changes(y, before, self._rows[y])
                else:
                    self.refresh(Region(0, y, canvas.width, 1))
        if codes:
            self.app._display(self.screen, _Changes("".join([*codes, "\x1b[0m"])))
            time.sleep(0)  # Hands the interpreter to the thread that writes, which would wait for the rest of the key.

    @property
    def _has_the_terminal(self) -> bool:
        """Textual sends each changed row from its first column. With nothing else on show, single cells will do."""
        if not self.is_attached or not self.screen.is_active or self.app._batch_count:
            return False
        shown = self.screen._compositor.visible_widgets
        others = (region.area for widget, (region, _) in shown.items() if widget not in (self, self.screen))
        return self in shown and shown[self][0] == self.canvas.region and not any(others)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Goes round Textual's borders and filters: the painter has already suited each cell to the terminal."""
        lines = []
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = cells.to_strip(self._rows[y] if y < len(self._rows) else [])
            strip = self._strips[y]
            whole = (crop.x, crop.right) == (0, strip.cell_length)
            lines.append(strip if whole else strip.crop_extend(crop.x, crop.right, None))
        return lines

    def place_under(self, event: events.MouseEvent) -> str:
        return self.canvas.place_at(event.x, event.y)


class Picture(CanvasView):
    """Draws itself for whatever size it is given."""

    def __init__(self, draw: Callable[[Size], Canvas], look: Callable[[], Look], id: str | None = None) -> None:
        super().__init__(id)
        self._draw, self._look_now = draw, look

    def redraw(self) -> None:
        if self.size:
            self.show(self._draw(self.size).with_pieces(), self._look_now())

    def on_resize(self) -> None:
        self.redraw()
