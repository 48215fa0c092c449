"""A civilization's mat: its emblem, its text, and its cells with the tokens that stand on them."""

from collections.abc import Iterator, Sequence

from rules.core.decision import subject
from rules.core.english import joined
from rules.tapestry.words.mat_rows import Cell
from rules.tapestry.words.mats import Mat
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GREEN, MUTED, PAPER, SLOT, TEAL, Paint, as_ground, mix, owner
from screens.canvas.words import Words, bold, say, width_of, wrap
from screens.tapestry import faces
from screens.tapestry.style import ICONS

_MARGIN = 10


def _cell(cell: Cell, seat: int | None) -> tuple[Paint, str]:
    words, whose = joined(cell.label and f"{cell.label}:", cell.text, by=" "), owner(seat or 0)
    return {
        "open": (PAPER, words),
        "here": (whose.paint, f"{whose.mark} {words}"),
        "paying": (as_ground(GREEN), f"✓ {words}"),
        "covered": (mix(SLOT, whose.paint, 0.3), f"■ {words}"),
        "used": (as_ground(FAINT), f"✗ {words}"),
    }[cell.state]


def _rows(mat: Mat, width: int) -> Iterator[Sequence[tuple[Paint | None, Words]]]:
    """Each line of the mat, as its parts with their grounds."""
    yield [(None, say(TEAL(mat.name, True)))]
    yield from ([(None, line)] for line in wrap(ICONS.spelt(mat.text), width))
    for row in mat.rows:
        line: list[tuple[Paint | None, Words]] = [(None, say(MUTED(row.label)))]
        for ground, text in (_cell(cell, mat.owner) for cell in row.cells):
            for words in wrap(say(text), width - 2):
                if sum(width_of(each) + 3 for _, each in line) + width_of(words) > width:
                    yield line
                    line = []
                line.append((ground, words))
        yield line
    for note in filter(None, (*mat.notes, mat.start)):
        yield from ([(None, line)] for line in wrap(say(bold(note)), width))


def picture(place: str, mat: Mat, width: int, figure: Canvas | None = None) -> Canvas:
    """A `figure` stands at the right."""
    aside = figure.width + 2 if figure else 0
    lines = list(_rows(mat, width - _MARGIN - 1 - aside))
    canvas = Canvas(width, max(3, len(lines), figure.height + 2 if figure else 0), faces.EMBLEM)
    if figure:
        canvas.put(figure, width - aside + 1, 1)
    canvas.put(faces.emblem(subject(place)), 0, 0, place)
    for y, line in enumerate(lines):
        x = _MARGIN
        for ground, words in line:
            x = 1 + (canvas.chip(x, y, ground, words) if ground else canvas.write(x, y, words))
    return canvas
