"""Small helpers for laying out lines of styled text."""

import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual.strip import Strip

_CONSOLE = Console(file=io.StringIO(), legacy_windows=False)
_AFTER_FIGURE = re.compile(r"(?<=[\d✓]) (?=[^\W\d]{1,10}\b)")
_GLUE = "\ue000"
"""Stands for a space at which no line may break. Rich breaks at the no-break space too."""


@lru_cache(4096)
def place_style(place: str) -> Style:
    return Style.from_meta({"place": place})


@lru_cache(8192)
def place_of(style: Style | None) -> str:
    return str(style.meta.get("place", "")) if style else ""


def placed(text: Text | str, place: str) -> Text:
    """Makes text stand for a thing on the board, so that it can be lit, inspected and clicked."""
    text = Text(text) if isinstance(text, str) else text
    text.stylize_before(place_style(place))
    return text


def fit(text: Text | str, width: int, align: Literal["left", "center", "right"] = "left") -> Text:
    """A copy of exactly this width."""
    if width <= 0:
        return Text()
    plain, spans = _parts(text)
    if (spare := width - cell_len(plain)) < 0:
        fitted = Text(plain, spans=spans)
        fitted.truncate(width, overflow="ellipsis")
        return fitted
    if left := {"left": 0, "right": spare}.get(align, spare // 2):
        spans = [Span(start + left, end + left, style) for start, end, style in spans]
    return Text(f"{' ' * left}{plain}{' ' * (spare - left)}", spans=spans)


def _parts(text: Text | str) -> tuple[str, list[Span]]:
    """With its own style as a span. `Text.assemble` does the same, at several times the cost."""
    if isinstance(text, str):
        return text, []
    plain = text.plain
    return plain, [Span(0, len(plain), text.style), *text.spans] if text.style and plain else text.spans[:]


def spread(left: Text | str, right: Text | str, width: int) -> Text:
    right = Text.assemble(right)
    return Text.assemble(fit(left, width - right.cell_len), right)


def wrap(text: Text | str, width: int, indent: int = 0) -> list[Text]:
    """Lines after the first hang by `indent`. A figure stays with the word that it counts."""
    plain, spans = _parts(text)
    if cell_len(plain) <= width and "\n" not in plain:
        return [Text(plain, spans=spans)]
    return [line.copy() for line in _wrapped(plain, tuple(spans), width, indent)]


@lru_cache(512)
def _wrapped(plain: str, spans: tuple[Span, ...], width: int, indent: int) -> list[Text]:
    glued = _AFTER_FIGURE.sub(_GLUE, plain) if width - indent >= 24 else plain
    first, *rest = lines = Text(glued, spans=list(spans)).wrap(_CONSOLE, max(4, width - indent))
    for line in lines:
        line.plain = line.plain.replace(_GLUE, " ")
    return [first, *(Text.assemble(" " * indent, line) for line in rest)]


def flow(items: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """As many whole items on each line as fit."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1].append(gap).append_text(item)
        else:
            lines.append(Text.assemble(item))
    return lines


def side_by_side(blocks: Sequence[Sequence[Text]], gap: int = 1) -> list[Text]:
    widths = [max((line.cell_len for line in block), default=0) for block in blocks]
    return [
        Text(" " * gap).join(
            fit(block[row] if row < len(block) else "", width) for block, width in zip(blocks, widths, strict=True)
        )
        for row in range(max(map(len, blocks), default=0))
    ]


def to_strip(line: Text | Strip) -> Strip:
    return line if isinstance(line, Strip) else _strip(line.plain, line.style, tuple(line.spans))


@lru_cache(768)
def _strip(plain: str, style: str | Style, spans: tuple[Span, ...]) -> Strip:
    """Most lines outlast a keypress, and a strip that is reused keeps its own caches."""
    if not spans:
        return Strip([Segment(plain, _CONSOLE.get_style(style))], cell_len(plain))
    return Strip(Segment.simplify(Text(plain, style, spans=list(spans)).render(_CONSOLE)), cell_len(plain))


def grid(rows: Sequence[Sequence[Text]], gap: int = 1, left: int = 1) -> list[Text]:
    """Columns as wide as their cells. The first `left` of them are flush left, and the rest centred."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    return [
        Text(" " * gap).join(fit(cell, widths[at], "left" if at < left else "center") for at, cell in enumerate(row))
        for row in rows
    ]
