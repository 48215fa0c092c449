"""One box on the table, drawn as lines from the scene."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import ClassVar, Generic

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from rules.core.position import B, S
from screens.palette import CURSOR
from screens.widgets.scene import Scene
from screens.widgets.text import place_of, to_strip

Spans = list[tuple[int, int, str]]
"""Where each place in a row starts and ends."""
_LIT = Style(bgcolor=CURSOR, bold=True)


@dataclass
class Pointed(Message):
    """The mouse is on a place. `button` is 0 for a hover."""

    place: str
    button: int = 0


class Panel(Widget, Generic[S, B]):
    """Subclasses write `draw`. Lighting, clicks and scrolling to the cursor follow from the places in its lines."""

    TITLE: ClassVar[str] = ""
    LIGHTS: ClassVar[bool] = True
    """False for a panel that shows the cursor in its own way."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.scene: Scene[S, B] | None = None
        self._drawn: Hashable = None
        self._strips: list[Strip] = []
        self._spans: list[Spans] = []
        self._regions: dict[str, Region] = {}
        self._origin = Offset()
        self._lit = self._hovered = ""
        self._titles = ("", "")
        self._canvas = 0, Style()

    def draw(self, scene: Scene[S, B], width: int, height: int) -> Sequence[Text | Strip]:
        raise NotImplementedError

    def heading(self, scene: Scene[S, B]) -> Text | str:
        return self.TITLE

    def depends_on(self, scene: Scene[S, B]) -> Hashable:
        """What the drawing takes from the cursor, if anything. It is redone only when this or the position changes."""
        return None

    def lit_place(self, scene: Scene[S, B]) -> str:
        return scene.place

    def show(self, scene: Scene[S, B]) -> None:
        self.scene = scene
        self._update()

    def regions(self) -> dict[str, Region]:
        """Where each place is, in screen coordinates, even if scrolled out of sight."""
        shift = self.content_region.offset - self._origin
        return {place: region.translate(shift) for place, region in self._regions.items()}

    def scroll_by(self, rows: int) -> None:
        self._move_origin(self._origin + Offset(0, rows))
        self._update()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._strips) or 1

    def on_resize(self) -> None:
        self._update()

    def _update(self) -> None:
        scene, (width, height) = self.scene, self.size
        if scene is None or not width:
            return
        key = (scene.view, scene.seat, scene.look, scene.legal, width, height, self.depends_on(scene))
        redrawn, strips, spans = key != self._drawn, self._strips, self._spans
        if redrawn:
            self._drawn = key
            self._redraw(scene, width, height)
            if len(self._strips) != len(strips) and self.styles.is_auto_height:
                self.refresh(layout=True)
        lit = place if (place := self.lit_place(scene)) in self._regions else ""
        if redrawn or lit != self._lit:
            was_lit, self._lit = self._lit, lit
            view = Region(*self._origin, width, height)
            shift = Region.get_scroll_to_visible(view, self._regions[lit]) if lit else Offset()
            self._move_origin(self._origin + shift)
            self._refresh_rows(strips, spans, was_lit)
        below = len(self._strips) - height - self._origin.y
        more = " ".join(sign for sign, rows in (("▲", self._origin.y), ("▼", below)) if rows > 0)
        heading = self.heading(scene) if redrawn else self._titles[0]
        titles = (str(heading), f"{more} more: {'PgDn' if below > 0 else 'PgUp'}" if more else "")
        if titles != self._titles:
            self._titles = titles
            if redrawn:
                self.border_title = Content.from_rich_text(Text.assemble(heading)) if heading else None
            self.border_subtitle = titles[1] or None

    def _refresh_rows(self, strips: list[Strip], spans: list[Spans], was_lit: str) -> None:
        """Repaints only the rows that differ from these: writing to the terminal is most of a key's delay."""

        def lit(row: Spans | None, place: str) -> Spans:
            return [span for span in row or () if span[2] == place] if self.LIGHTS else []

        top, (width, height) = self._origin.y, self.size
        rows = islice(zip_longest(strips, self._strips, spans, self._spans), top, top + height)
        changed = [
            Region(0, y, width, 1)
            for y, (old, new, old_spans, new_spans) in enumerate(rows)
            if (old is not new and old != new) or lit(old_spans, was_lit) != lit(new_spans, self._lit)
        ]
        if changed:
            self.refresh(*changed)

    def _redraw(self, scene: Scene[S, B], width: int, height: int) -> None:
        self._strips = [to_strip(line) for line in self.draw(scene, width, height)]
        self._spans, self._regions = [], {}
        for y, strip in enumerate(self._strips):
            spans: Spans = []
            x = 0
            for segment in strip:
                end = x + segment.cell_length
                if place := place_of(segment.style):
                    joined = spans and spans[-1][1:] == (x, place)
                    spans.append((spans.pop()[0] if joined else x, end, place))
                x = end
            self._spans.append(spans)
            for start, end, place in spans:
                region = Region(start, y, end - start, 1)
                self._regions[place] = region.union(self._regions.get(place, region))

    def _move_origin(self, origin: Offset) -> None:
        widest = max((strip.cell_length for strip in self._strips), default=0)
        x = max(0, min(origin.x, widest - self.size.width))
        y = max(0, min(origin.y, len(self._strips) - self.size.height))
        if (x, y) != self._origin:
            self._origin = Offset(x, y)
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._canvas = self.size.width, self.rich_style  # Both are slow to work out for every line.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row, left, (width, base) = y + self._origin.y, self._origin.x, self._canvas
        if row >= len(self._strips):
            return Strip.blank(width, base)
        strip = self._strips[row]
        if self.LIGHTS and self._lit and any(place == self._lit for _, _, place in self._spans[row]):
            strip = Strip(
                Segment(text, style + _LIT if style and place_of(style) == self._lit else style)
                for text, style, _ in strip
            )
        return strip.crop_extend(left, left + width, None).apply_style(base)

    def _place_under(self, event: events.MouseEvent) -> str:
        if (offset := event.get_content_offset(self)) is None:
            return ""
        x, y = offset + self._origin
        return (
            next((place for start, end, place in self._spans[y] if start <= x < end), "")
            if y < len(self._spans)
            else ""
        )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (place := self._place_under(event)) != self._hovered:
            self._hovered = place
            self.post_message(Pointed(place))

    def on_click(self, event: events.Click) -> None:
        if place := self._place_under(event):
            self.post_message(Pointed(place, event.button or 1))

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-2)
