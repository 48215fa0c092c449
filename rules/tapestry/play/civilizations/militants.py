from rules.core.decision import Flow
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item


class Militants(Script):
    """A mark is a cell that no outpost covers."""

    def start(self, mid_game: bool) -> Flow[None]:
        for _ in range(sum(map(len, self.power.rows.values())) - self.player.outposts):
            yield from self.took_outpost()

    def took_outpost(self) -> Flow[None]:
        if cell := (yield from self.ask("uncover a cell, to pay each income", self.next_cells())):
            self.marks.append(cell)

    def income(self) -> Flow[None]:
        for cell in self.marked_cells():
            yield from self.gain(cell)


class RevisedMilitants(Militants):
    def start(self, mid_game: bool) -> Flow[None]:
        if not mid_game:  # Tokens hold the capital, which frees its outposts.
            home = self.state.items[self.player.home]
            self.player.outposts += len(home)
            home[:] = [Item(self.seat, "token") for _ in home]
        yield from super().start(mid_game)

    def income(self) -> Flow[None]:
        for cell in sorted(self.marked_cells(), key="conquer".__eq__):
            yield from self.gain(cell)
