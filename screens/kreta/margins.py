"""What is written beside the land: the key, the caption, and any link that could not be drawn."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from rich.text import Text

from rules.kreta.box.types import TERRAINS, Cell
from rules.kreta.words.maps import link_words
from screens.canvas.cells import Look
from screens.kreta import styles
from screens.kreta.canvas import Canvas, Pen, Run, Sheet, length
from screens.kreta.labels import MOVED, piece, plate
from screens.palette import GOLD, MUTED, PAPER, PLAYER_MARKS
from screens.widgets.text import to_strip

_QUIET, _BRIGHT = Pen(f"not bold {styles.SPRAY}"), Pen(f"bold {styles.STONE}")
_LINK = Pen(f"bold {GOLD}", PAPER)


class Margins:
    """Each note goes wherever the sea has room for it. A link's note goes under the map if it has none."""

    def __init__(self, sheet: Sheet, look: Look, *, scrolls: bool) -> None:
        self._sheet, self._taken = sheet, sheet.dry()
        self._written: list[tuple[Cell, list[Run]]] = []
        if scrolls:
            self._written.append(((0, 0), [(" ▼ more of the map: PgDn ", _LINK)]))
            self._taken[0][:26] = "#" * 26
        links = [note for note in self._mark_links() if not self._float([note])]
        self.footnotes = [to_strip(Text("".join(text for text, _ in note))) for note in links]
        captions = sorted((each.caption.text for each in sheet.chart.box.drawings.by_size.values()), key=len)
        if captions and (caption := captions[-1 if sheet.roomy else 0]):
            self._float([[(caption, _QUIET)]], from_right=True)
        self._float_key(list(_meanings(sheet, look)))

    def write(self, canvas: Canvas) -> None:
        for cell, runs in self._written:
            canvas.write(*cell, runs)

    def _float(self, lines: list[list[Run]], *, from_right: bool = False) -> bool:
        if corner := self._sheet.open_sea(len(lines), max(map(length, lines)), self._taken, from_right=from_right):
            self._written += [((y, corner[1]), line) for y, line in enumerate(lines, corner[0])]
        return corner is not None

    def _float_key(self, entries: list[list[Run]]) -> None:
        """Each stretch of sea takes as many entries as it can, the roomiest first."""
        while entries:
            blocks = (
                (count, _flowed(entries[:count], width))
                for count in range(len(entries), 0, -1)
                for width in (26, 34, 46, 70)
            )
            entries = entries[next((count for count, block in blocks if self._float(block)), 1) :]

    def _mark_links(self) -> Iterator[list[Run]]:
        """Tags the provinces at a link's ends, and gives the note that explains the tag."""
        sheet, box = self._sheet, self._sheet.chart.box
        spots: dict[str, list[Cell]] = {}
        for number, link in enumerate(sheet.chart.links()):
            tag = f"→{link.fort or ascii_lowercase[number % 26]}"
            for name in filter(None, (link.province, link.neighbour)):
                if free := spots.setdefault(name, sheet.spare_land(name, 3)):
                    self._written.append((free.pop(), [(tag, _LINK)]))
            yield [(tag, _LINK), (f" {link_words(box, link)}", _QUIET)]


def _meanings(sheet: Sheet, look: Look) -> Iterator[list[Run]]:
    """The most needed first, since a small sea holds no more."""
    signs, rows, three = styles.signs(look), sheet.chart.label_size[0], f"{PLAYER_MARKS[0]}3"

    def entry(sign: str, meaning: str, pen: Pen = _BRIGHT) -> list[Run]:
        return [(sign, pen), (f" {meaning}", _QUIET)]

    yield entry(signs["next"], "scores next", plate(look, 0))
    yield entry(signs["then"], "then", plate(look, 1))
    yield entry(three, "influence", piece(0, look))
    yield entry(f"{PLAYER_MARKS[:2]}=2", "tie")
    if sheet.roomy and look.painted:
        yield entry("Tint:", "who leads")
    if not sheet.roomy:
        yield entry("5 wine", "points, tile")
    for what in ("abbot", "villager", "village", "fort") if rows > 3 else ("abbot", "fort"):
        yield entry(signs[what], what)
    yield entry(signs["ship"], "harbour")
    yield [(signs["moved"], MOVED), *entry(three, "just moved", piece(0, look, new=True))]
    yield from (entry(signs[terrain], terrain) for terrain in TERRAINS if rows < 5)
    if sheet.roomy:
        yield entry("12", "fort space", Pen(MUTED, styles.EMPTY_FORT if look.painted else ""))


def _flowed(entries: Iterable[list[Run]], width: int) -> list[list[Run]]:
    lines: list[list[Run]] = []
    for entry in entries:
        if lines and length(lines[-1]) + 2 + length(entry) <= width:
            lines[-1] += [("  ", _QUIET), *entry]
        else:
            lines.append(list(entry))
    return lines
