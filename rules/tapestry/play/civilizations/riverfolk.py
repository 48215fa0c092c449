from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.grid import built_on
from rules.tapestry.box.vocabulary import points
from rules.tapestry.play import city
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.script import Script


class Riverfolk(Script):
    GIVES = ("start", "cleared", "left")
    MARK, MARKS = r"district:\d+", "Districts cleared"

    def _showing(self) -> int:
        return city.impassable(self.box, self.player)

    def start(self, mid_game: bool) -> Flow[None]:
        grid = self.box.grids[self.player.capital]
        impassable = grid.impassable_now(built_on(self.player.city)) | self._showing()
        self._score("start", sum((district & impassable).bit_count() >= 2 for district in grid.districts))
        yield from ()

    def _score(self, key: str, times: int) -> None:
        gain_vp(self.play, self.seat, times * points(self.power.gives[key]), self.source)

    def covered_impassable(self, plots: int) -> Flow[None]:
        showing = self._showing()
        for number, district in enumerate(self.box.grids[self.player.capital].districts, 1):
            if district & plots and not district & showing and ids.make("district", number) not in self.marks:
                self.marks.append(ids.make("district", number))
                yield from self.give("cleared")

    def end_game(self) -> Flow[None]:
        self._score("left", self._showing().bit_count())
        yield from ()
