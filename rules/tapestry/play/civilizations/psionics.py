from rules.core.decision import Flow
from rules.tapestry.play.script import Script


class Psionics(Script):
    ROWS = ("incomes",)

    def income(self) -> Flow[None]:
        yield from self.by_count("incomes", self.player.era - 1)
