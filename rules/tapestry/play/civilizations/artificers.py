from collections.abc import Sequence

from rules.core.decision import Flow
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import (
    BUILDINGS,
    LAST_INCOME,
)
from rules.tapestry.box.vocabulary import parse
from rules.tapestry.play import (
    benefits,
    buildings,
)
from rules.tapestry.play.script import Script


class Artificers(Script):
    GIVES = ("last",)

    def _rows(self) -> dict[str, Sequence[int]]:
        return {row: covered for row in BUILDINGS if (covered := self.player.covered_spaces(row))}

    def _rearrange(self, row: str, spaces: Sequence[int], deed: str) -> None:
        self.player.covered[row] = list(spaces)
        self.say(deed, row, places=(ids.income_space(row, spaces[0]),))

    def income(self) -> Flow[None]:
        if self.player.era == LAST_INCOME:
            yield from self._last_income()
            return
        rows = self._rows()
        options = ids.each("set-aside", rows) + ids.each("shift", (row for row in rows if rows[row][0]))
        kind, row = ids.read((yield from self.ask("change an income row?", options, may=True)))
        if kind == "shift":
            self._rearrange(row, [rows[row][0] - 1, *rows[row][1:]], "moves the first {} one space left")
        elif row:
            self.say("sets {} beside the city", names.piece(self.box, row))
            buildings.take_from_row(self.play, self.seat, row, "lifts {}, uncovering {}")

    def _last_income(self) -> Flow[None]:
        rows, score = self._rows(), self.power.gives["last"]
        loose = ids.each("pack", (row for row, covered in rows.items() if covered[-1] >= len(covered)))
        useful = benefits.is_useful(self.play, self.seat, parse(score), self.source)
        options = ({ids.take(score): score} if useful else {}) | dict.fromkeys(loose, "")
        kind, row = ids.read((yield from self.ask("score, or pack a row?", options, may=True)))
        if kind == "pack":
            self._rearrange(row, range(len(rows[row])), "packs the {} row to the left")
        elif row:
            yield from self.gain(score)
