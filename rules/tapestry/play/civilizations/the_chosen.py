from rules.core.decision import Flow
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script


class TheChosen(Script):
    GIVES = ("track", "achievement", "last")

    def income(self) -> Flow[None]:
        for _ in range(measure(self.play, self.seat, "led-track")):
            yield from self.give("track")
        for _ in range(sum(self.seat in holders for holders in self.state.achieved.values())):
            yield from self.give("last" if self.player.era == LAST_INCOME else "achievement")
