"""Lines of coloured text for the canvas."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias, cast

from rich.cells import cell_len, chop_cells

from screens.canvas.paint import Span, owner

Words: TypeAlias = tuple[Span, ...]
Part: TypeAlias = str | Span | Words | None
"""Anything that `say` takes. None and "" add nothing."""
GLUE = "\u00a0"
"""A space at which no line breaks."""


def say(*parts: Part) -> Words:
    spans: Words = ()
    for part in filter(None, parts):
        kind = type(part)
        if kind is tuple:
            spans += cast(Words, part)
        else:
            spans += (cast(Span, part) if kind is Span else Span(cast(str, part)),)
    return spans


def bold(text: object) -> Span:
    return Span(str(text), None, True)


def spaced(parts: Iterable[Part], gap: Part = " ") -> Words:
    """The parts that say anything, with a gap between them."""
    said = [words for words in map(say, parts) if words]
    return say(*(each for words in said for each in (gap, words)))[len(say(gap)) :]


def badge(seat: int, name: str) -> Span:
    paint, mark = owner(seat)
    return paint(f"{mark}{GLUE}{name}", True)


def plain(words: Part) -> str:
    return "".join(span.text for span in say(words))


@lru_cache(4096)
def width_of(words: Part) -> int:
    return cell_len(plain(words))


def fitting(width: int, *ways: Part) -> Words:
    """The first way of saying something that fits, or nothing. No text is ever cut."""
    return next((say(way) for way in ways if way and width_of(way) <= width), ())


@lru_cache(1024)
def wrap(words: Words, width: int) -> Sequence[Words]:
    """Lines of at most this width. Only a word that is wider than a whole line is broken."""
    text, lines = plain(words), []
    if cell_len(text) <= width and "\n" not in text:
        return [words] if text else []
    start = end = 0
    for word in re.finditer(r"[^ \n]+|\n", text):
        if word[0] == "\n" or (end > start and cell_len(text[start : word.end()]) > width):
            lines.append((start, end))
            start = end = word.end() if word[0] == "\n" else word.start()
        if word[0] != "\n":
            for piece in chop_cells(word[0], width)[:-1] if cell_len(word[0]) > width else ():
                lines.append((start, start := start + len(piece)))
            end = word.end()
    return [_between(words, *line) for line in [*lines, (start, end)] if line[1] > line[0]]


def _between(words: Words, start: int, end: int) -> Words:
    spans, at = [], 0
    for span in words:
        if text := span.text[max(0, start - at) : max(0, end - at)]:
            spans.append(Span(text, span.paint, span.bold))
        at += len(span.text)
    return tuple(spans)
