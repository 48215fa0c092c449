from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script

PRIVATE = ("of a resource", "cards in hand", "tiles", "tech cards", "buildings of a type", "landmarks")


class TheChosen(Script):
    GIVES = ("track", "achievement", "last")

    def income(self) -> Flow[None]:
        for _ in range(measure(self.play, self.seat, "led-track")):
            yield from self.give("track")
        for _ in range(sum(self.seat in holders for holders in self.state.achieved.values())):
            yield from self.give("last" if self.player.era == LAST_INCOME else "achievement")


class RevisedTheChosen(Script):
    """Its marks are the cells that the token has reached, and the private achievements that it has earned."""

    GIVES, ROWS = ("instead",), ("path",)
    MARK, MARKS = r"cell:path:\d+|" + "|".join(PRIVATE), "Achieved"
    PAID_ON_ARRIVAL = 2

    def _newly_met(self) -> list[str]:
        play, seat = self.play, self.seat
        counts = (
            max(self.player.stock.values()),
            measure(play, seat, "hand-card"),
            measure(play, seat, "tile"),
            measure(play, seat, "tech"),
            max(measure(play, seat, name) for name in BUILDINGS),
            measure(play, seat, "landmark"),
        )
        return [
            name
            for name, count in zip(PRIVATE, counts, strict=True)
            if count >= self.power.uses and name not in self.marks
        ]

    def _step(self) -> dict[str, str]:
        """Moves the token, and gives the cell that it reaches."""
        self.marks += (cells := self.next_cells())
        return cells

    def _take(self, cells: dict[str, str]) -> Flow[str]:
        instead = self.power.gives["instead"]
        return self.ask_for_benefit("take a reward", {**cells, ids.take(instead): instead})

    def earned_achievement(self) -> Flow[None]:
        if cells := self._step():
            yield from self._take(cells)

    def end_turn(self) -> Flow[None]:
        while self.state.turn_kind == "advance" and (met := self._newly_met()):
            self.marks += met
            for name in met:
                self.say("achieves {} {}", self.power.uses, name)
                yield from self.earned_achievement()

    def start(self, mid_game: bool) -> Flow[None]:
        if not mid_game:
            return
        self.marks += (met := self._newly_met())
        moves = len(met) + sum(self.seat in holders for holders in self.state.achieved.values())
        cells = {cell: reward for _ in range(moves) for cell, reward in self._step().items()}
        for _ in range(min(self.PAID_ON_ARRIVAL, len(cells))):
            cells.pop((yield from self._take(cells)), None)
