from rules.core.decision import Flow
from rules.core.english import joined
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.box.vocabulary import parse
from rules.tapestry.play import benefits
from rules.tapestry.play.script import Script


class Faefolk(Script):
    """Its mark is the spot on which the token stands."""

    GIVES, ROWS = ("draw",), ("ring",)

    def start(self, mid_game: bool) -> Flow[None]:
        self.marks[:] = [ids.cell("ring", 1)]
        yield from ()

    def _spot(self, drawn: int = 0) -> int:
        steps = len(self.player.hand) + drawn + sum(map(bool, self.player.mat))
        start = ids.read_cell(self.marks[0])[1] if self.marks else 1
        return (start - 1 + steps) % len(self.power.rows["ring"]) + 1

    def income(self) -> Flow[None]:
        ring, draw = self.power.rows["ring"], self.power.gives["draw"]
        options = {ids.deed("draw"): joined(draw, ring[self._spot(1) - 1]), ids.deed("no-card"): ring[self._spot() - 1]}
        can_draw = benefits.is_useful(self.play, self.seat, parse(draw), self.source)
        times = 1 + (self.player.era == LAST_INCOME)
        prompt = "draw a card before you move?" + " You take the spot twice" * (times > 1)
        if can_draw and (yield from self.ask(prompt, options)) == ids.deed("draw"):
            yield from self.gain(draw)
        self.marks[:] = [ids.cell("ring", spot := self._spot())]
        self.say("moves to spot {}", spot)
        for _ in range(times):
            yield from self.gain(ring[spot - 1])
