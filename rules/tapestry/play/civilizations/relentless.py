from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.play import notes
from rules.tapestry.play.script import Script


class Relentless(Script):
    ROWS = ("streak",)
    MARK, MARKS = "token", "Streak"

    def end_turn(self) -> Flow[None]:
        if notes.built(self.seat) in self.state.notes:
            self.marks.append("token")
        elif self.state.turn_kind == "advance":
            yield from self._clear()

    def _clear(self) -> Flow[bool]:
        streak = len(self.marks)
        self.marks.clear()
        return self.by_count("streak", streak)


class RevisedRelentless(Relentless):
    TOKENS_ON_ARRIVAL = 4

    def start(self, mid_game: bool) -> Flow[None]:
        if mid_game:
            self.marks += ["token"] * self.TOKENS_ON_ARRIVAL
            cells = self.power.rows["streak"][: self.TOKENS_ON_ARRIVAL]
            if (yield from self.ask("end this streak at once?", {ids.cell("streak", len(cells)): cells[-1]}, may=True)):
                yield from self._clear()
