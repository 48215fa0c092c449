from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.play.script import Script


class Merrymakers(Script):
    def income(self) -> Flow[None]:
        rungs = self.next_cells()
        if rung := (yield from self.ask("climb a ladder", rungs)):
            self.marks.append(rung)
            yield from self.gain(rungs[rung])


class RevisedMerrymakers(Script):
    """Its rows are a grid, and a mark is where a token stands."""

    TOKENS = 2

    def _grid(self) -> dict[str, tuple[int, int, str]]:
        rows = enumerate(self.power.rows.items())
        return {ids.cell(row, x): (y, x, cell) for y, (row, cells) in rows for x, cell in enumerate(cells, 1)}

    def start(self, mid_game: bool) -> Flow[None]:
        for _ in range(self.TOKENS):
            free = [cell for cell in self._grid() if cell not in self.marks]
            if cell := (yield from self.ask("start a token here; it takes the cells that it moves to", free)):
                self.marks.append(cell)

    def income(self) -> Flow[None]:
        grid, waiting = self._grid(), self.marks[:]
        while start := (yield from self.ask("move which token first?", waiting)):
            waiting.remove(start)
            y, x, _ = grid[start]
            near = {cell: gives for cell, (down, across, gives) in grid.items() if abs(down - y) + abs(across - x) == 1}
            if end := (yield from self.ask("move it where?", {c: near[c] for c in near if c not in self.marks})):
                self.marks[self.marks.index(start)] = end
                yield from self.gain(near[end])
