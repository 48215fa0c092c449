from rules.core.decision import Flow
from rules.tapestry.play import notes
from rules.tapestry.play.script import Script


class Relentless(Script):
    ROWS = ("streak",)
    MARK, MARKS = "token", "Streak"

    def end_turn(self) -> Flow[None]:
        if notes.built(self.seat) in self.state.notes:
            self.marks.append("token")
        elif self.state.turn_kind == "advance":
            streak = len(self.marks)
            self.marks.clear()
            yield from self.by_count("streak", streak)
