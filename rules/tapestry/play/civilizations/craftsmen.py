from rules.core.decision import Flow
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play.script import Script


class Craftsmen(Script):
    def can_host(self, piece: str) -> bool:
        return piece in BUILDINGS and bool(self.next_cells())

    def host(self, piece: str) -> Flow[None]:
        cells = self.next_cells()
        self.marks.append(cell := (yield from self.ask("pick a column", cells)))
        self.held.pieces.append(piece)
        yield from self.gain(cells[cell])
