"""A sheet or a card over the board, drawn as lines of text from the scene."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import zip_longest
from typing import ClassVar, Generic

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip

from rules.core.position import B, S
from screens.canvas.view import Pointable
from screens.palette import CURSOR, FAINT, GOLD, INK, MUTED
from screens.widgets.same import Same
from screens.widgets.scene import Scene
from screens.widgets.text import place_of, to_strip

Spans = tuple[tuple[int, int, str], ...]
"""Where each place in a row starts and ends."""
_LIT = Style(bgcolor=CURSOR, bold=True)


class Panel(Pointable, Generic[S, B]):
    """Subclasses write `draw`. Lighting, clicks and scrolling to the cursor follow from the places in its lines."""

    TITLE: ClassVar[str] = ""
    KEY: ClassVar[str] = ""
    """The letter that opens it."""
    EDGE: ClassVar[str] = FAINT
    LIGHTS: ClassVar[bool] = True
    """False for a panel that shows the cursor in its own way."""
    CLEARANCE: ClassVar[int] = 0
    """Rows to keep in sight beneath the cursor."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.scene: Scene[S, B] | None = None
        self.area = Region()
        self._strips: list[Strip] = []
        self._spans: list[Spans] = []
        self._regions: dict[str, Region] = {}
        self._titles = Text(), Text()
        self._origin, self._inner = Offset(), Region()
        self._lit = ""
        self._rows: list[tuple[Strip, Strip]] = []
        """Each row of the box as drawn, and as it goes to the terminal."""
        self._paper: object = None
        self._frame: tuple[object, Strip, Strip] = (None, _BLANK, _BLANK)

    def draw(self, scene: Scene[S, B], width: int, height: int) -> Sequence[Text | Strip]:
        raise NotImplementedError

    def heading(self, scene: Scene[S, B]) -> Text | str:
        return self.TITLE

    def legend(self, scene: Scene[S, B]) -> Text | str:
        """The key to its symbols, for the bottom of its frame."""
        return ""

    def applies(self, scene: Scene[S, B]) -> bool:
        """Whether it has a tab in this game."""
        return True

    def lit_place(self, scene: Scene[S, B]) -> str:
        return scene.place

    def zoomed(self, scene: Scene[S, B]) -> bool:
        return scene.zoomed == self.id

    def show(self, scene: Scene[S, B], area: Region) -> None:
        """Draws it afresh, for a region of the screen."""
        moved, self.scene, self.area = area.size != self.area.size, scene, area
        self._inner = area.reset_offset.shrink((1, 1, 1, 1))
        self._titles = Text.assemble(self.heading(scene)), Text.assemble(self.legend(scene))
        self._take([to_strip(line) for line in self.draw(scene, *self._inner.size)])
        self._lit = place if (place := self.lit_place(scene)) in self._regions else ""
        stays = (scene.by_mouse or not self._lit) and not moved
        self._move_to(self._origin if stays else self._centred_on(self._lit))

    def regions(self) -> dict[str, Region]:
        """Where each place is, in screen coordinates, even if scrolled out of sight."""
        shift = self.area.offset + self._inner.offset - self._origin
        return {place: region.translate(shift) for place, region in self._regions.items()}

    def scroll_by(self, rows: int) -> None:
        self._move_to(self._origin + Offset(0, rows))

    def scroll_to_section(self, key: str) -> None:
        if section := self._regions.get(f"press:{key}"):
            self._move_to(Offset(0, section.y))

    def scroll_back(self) -> None:
        if self._origin != (origin := self._centred_on(self._lit)):
            self._move_to(origin)

    def _take(self, strips: list[Strip]) -> None:
        self._strips, self._spans, self._regions = strips, [_spans(Same(strip)) for strip in strips], {}
        for y, spans in enumerate(self._spans):
            for start, end, place in spans:
                region, known = Region(start, y, end - start, 1), self._regions.get(place)
                self._regions[place] = region.union(known) if known else region

    def _centred_on(self, place: str) -> Offset:
        width, height = self._inner.size
        x, y, wide, high = self._regions.get(place, Region())
        left = 0 if x + wide <= width else min(x, x + (wide - width) // 2)
        top = 0 if y + high + self.CLEARANCE <= height else min(y, y + (high - height) // 2)
        widest = max((strip.cell_length for strip in self._strips), default=0) if left else 0
        return Offset(max(0, min(left, widest - width)), max(0, min(top, len(self._strips) - height)))

    def _move_to(self, origin: Offset) -> None:
        """Repaints only the rows that differ: writing to the terminal is most of a key's delay."""
        self._origin = Offset(origin.x, max(0, min(origin.y, len(self._strips) - self._inner.height)))
        rows, changed = [], []
        for y, (strip, old) in enumerate(zip_longest(self._boxed(), self._rows[: self.area.height])):
            if old is None or (old[0] is not strip and old[0] != strip):
                old = strip, _UNFINISHED
                changed.append(Region(0, y, self.area.width, 1))
            rows.append(old)
        self._rows = rows
        if changed:
            self.refresh(*changed)

    def _boxed(self) -> list[Strip]:
        (left, top), (width, height) = self._origin, self._inner.size
        lit, edge = self._lit if self.LIGHTS else "", self.EDGE
        body = [
            _row(Same(strip), lit if lit and any(span[2] == lit for span in spans) else "", left, width, edge)
            for strip, spans in zip(self._strips[top : top + height], self._spans[top:], strict=False)
        ]
        body += [_row(Same(_BLANK), "", 0, width, edge)] * (height - len(body))
        below = len(self._strips) - height - top
        ways = {(True, True): "▲▼ more: PgUp, PgDn", (False, True): "▼ more: PgDn", (True, False): "▲ more: PgUp"}
        more = ways.get((top > 0, below > 0), "")
        more = more if width > len(more) + 4 else more[:6]
        if (key := (self._titles, more, width)) != self._frame[0]:
            heading, legend = self._titles
            top_rule = _rule("╭╮", Text.assemble(heading, style="bold"), Text(), width, edge)
            self._frame = key, top_rule, _rule("╰╯", Text.assemble(legend, style=MUTED), Text(more, GOLD), width, edge)
        return [self._frame[1], *body, self._frame[2]][: self.area.height]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Goes round Textual's own borders and their cache, which would double a key's delay."""
        base, filters = self.screen.rich_style, self.app.get_line_filters()
        if (base, filters) != self._paper:
            self._paper, self._rows = (base, filters), [(strip, _UNFINISHED) for strip, _ in self._rows]
        lines, background = [], self.screen.styles.background
        for y in crop.line_range:
            strip, finished = self._rows[y] if y < len(self._rows) else (_BLANK, _UNFINISHED)
            if finished is _UNFINISHED:
                segments = [Segment(text, base + style) for text, style, _ in strip]
                for each in filters:
                    segments = each.apply(segments, background)
                finished = Strip(segments, strip.cell_length)
                if y < len(self._rows):
                    self._rows[y] = strip, finished
            whole = crop.x == 0 and crop.right == finished.cell_length
            lines.append(finished if whole else finished.crop_extend(crop.x, crop.right, base))
        return lines

    def place_under(self, event: events.MouseEvent) -> str:
        if self._inner.contains(event.x, event.y):
            x, y = event.offset - self._inner.offset + self._origin
            spans = self._spans[y] if y < len(self._spans) else ()
        else:
            x, spans = event.x, _spans(Same(self._rows[0][0])) if event.y == 0 and self._rows else ()
        return next((place for start, end, place in spans if start <= x < end), "")

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-2)


_BLANK, _UNFINISHED = Strip([], 0), Strip([], 0)


@lru_cache(512)
def _spans(row: Same[Strip]) -> Spans:
    spans: list[tuple[int, int, str]] = []
    x = 0
    for segment in row.value:
        end = x + segment.cell_length
        if place := place_of(segment.style):
            joined = spans and spans[-1][1:] == (x, place)
            spans.append((spans.pop()[0] if joined else x, end, place))
        x = end
    return tuple(spans)


@lru_cache(512)
def _row(row: Same[Strip], lit: str, left: int, width: int, edge: str) -> Strip:
    strip = row.value
    strip = strip.crop(left, left + width) if left or strip.cell_length > width else strip
    segments = [
        Segment(text, _lighted(style)) if lit and style and place_of(style) == lit else Segment(text, style)
        for text, style, _ in strip
    ]
    segments += [Segment(" " * spare)] if (spare := width - strip.cell_length) else []
    return Strip([_side(edge), *segments, _side(edge)], width + 2) if edge else Strip(segments, width)


def _lighted(style: Style) -> Style:
    return style + _LIT + (Style(color=INK) if style.color and style.color.name in (FAINT, MUTED) else None)


@cache
def _side(edge: str) -> Segment:
    return Segment("│", Style(color=edge))


def _rule(corners: str, left: Text, right: Text, width: int, edge: str) -> Strip:
    """The top or bottom of a frame. Its words at the left have the first claim on the room, unless it scrolls."""
    if right.cell_len + left.cell_len + 6 > width and "more" not in right.plain:
        right = Text()
    room = width - 3 - (right.cell_len + 3 if right else 0)
    left = left if left.cell_len <= room else Text()
    start = Text.assemble(("─", edge), " ", left, " ") if left else Text()
    end = Text.assemble(" ", right, " ", ("─", edge)) if right else Text()
    line = ("─" * (width - start.cell_len - end.cell_len), edge)
    return to_strip(Text.assemble((corners[0], edge), start, line, end, (corners[1], edge)))
