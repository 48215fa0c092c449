from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play.script import Script


class Entertainers(Script):
    def _cells(self) -> dict[str, str]:
        rows = self.power.rows.items()
        return {ids.cell(row, at): cell for row, cells in rows for at, cell in enumerate(cells, 1)}

    def _move(self, among: dict[str, str]) -> Flow[None]:
        if cell := (yield from self.ask("move your token", among)):
            self.marks[:] = [cell]
            yield from self.gain(among[cell])

    def start(self, mid_game: bool) -> Flow[None]:
        if mid_game:
            yield from self._move(self._cells())

    def income(self) -> Flow[None]:
        def short(cell: str) -> str:
            return "".join(map(str, ids.read_cell(cell)))

        links = self.box.civilizations[subject(self.source)].links
        onward = links.get(short(self.marks[0]) if self.marks else "start", ())
        yield from self._move({cell: benefit for cell, benefit in self._cells().items() if short(cell) in onward})


class RevisedEntertainers(Entertainers):
    def early_income(self) -> Flow[None]:
        return self.income()

    def income(self) -> Flow[None]:
        if self.player.era < LAST_INCOME:
            yield from super().income()
