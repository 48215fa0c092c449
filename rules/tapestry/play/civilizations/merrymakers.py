from rules.core.decision import Flow
from rules.tapestry.play.script import Script


class Merrymakers(Script):
    def income(self) -> Flow[None]:
        rungs = self.next_cells()
        if rung := (yield from self.ask("climb a ladder", rungs)):
            self.marks.append(rung)
            yield from self.gain(rungs[rung])
