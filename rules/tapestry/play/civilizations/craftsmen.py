from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play.script import Script


class Craftsmen(Script):
    IN_CITY = True

    def can_host(self, piece: str) -> bool:
        return piece in BUILDINGS and bool(self.next_cells())

    def host(self, piece: str) -> Flow[None]:
        cells = self.next_cells()
        self.marks.append(cell := (yield from self.ask("pick a column", cells)))
        self.held.pieces.append(piece)
        yield from self.gain(cells[cell])


class RevisedCraftsmen(Craftsmen):
    def start(self, mid_game: bool) -> Flow[None]:
        reached = {}
        for column, rewards in self.power.rows.items() if mid_game else ():
            cells = {ids.cell(column, at): reward for at, reward in enumerate(rewards[: self.player.era], 1)}
            if cell := (yield from self.ask(f"put a token in the {column} column?", cells, may=True)):
                self.marks += [ids.cell(column, at + 1) for at in range(ids.read_cell(cell)[1])]
                reached[cell] = cells[cell]
        yield from self.ask_for_benefit("take one of those rewards", reached)
