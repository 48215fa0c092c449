"""What the pictures that open and end a scenario have in common."""

from collections.abc import Sequence
from pathlib import Path

from screens.canvas.canvas import Canvas
from screens.canvas.paint import GOLD, MUTED, RED
from screens.canvas.sprites import Sprites
from screens.canvas.words import Part, say, wrap

_VERDICTS = Sprites(Path(__file__).with_name("verdicts.txt"))
_LABELS = 7


def briefing_card(tableau: Canvas, tale: str, table: Sequence[tuple[Part, Part]]) -> Canvas:
    """A picture and the story in a sentence, over a table of the stakes."""
    width = tableau.width
    rows = len(wrap(say(tale), width)) + sum(len(wrap(say(text), width - _LABELS)) for _, text in table)
    picture = Canvas(width, tableau.height + rows)
    picture.put(tableau, 0, 0)
    y = picture.paragraph(0, tableau.height, width, MUTED(tale))
    for label, text in table:
        picture.write(0, y, label)
        y = picture.paragraph(_LABELS, y, width - _LABELS, text)
    return picture


def lettering(word: str, scale: int) -> Canvas:
    """`won`, `lost`, `drawn` or `winner`, written large."""
    return _VERDICTS(word, {"lost": RED, "drawn": MUTED}.get(word, GOLD), scale=scale)
