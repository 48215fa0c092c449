from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.box.types import Power
from rules.tapestry.box.vocabulary import Group, parse
from rules.tapestry.play import benefits, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.script import Script


def squares_beside(mat: Power, circle: int) -> str:
    squares = mat.rows["squares"]
    return squares[(circle - 1) % len(squares)]


class Genies(Script):
    ROWS = ("circles", "squares")

    def _circles(self) -> dict[str, str]:
        return {ids.cell("circles", at): circle for at, circle in enumerate(self.power.rows["circles"], 1)}

    def _draw_opponent(self) -> int | None:
        """None if the one who is drawn has finished."""
        rivals = [seat for seat in seats.opponents(self.state, self.seat) if seat < len(self.play.names)]
        if len(rivals) > 1:
            self.play.reveal("draw an opponent")
            rivals = [self.play.chance.pick(rivals)]
        for rival in rivals:
            self.say("grants a wish to {}", seats.name(self.play, rival))
        return next(iter(seats.in_play(self.state, rivals)), None)

    def income(self) -> Flow[None]:
        circles = self._circles()
        if self.player.era == LAST_INCOME:
            for _ in range(self.power.uses):
                circles.pop((yield from self.ask_for_benefit("score a circle", circles)), None)
            return
        if (rival := self._draw_opponent()) is None:
            cell = yield from self.ask("pick a circle", circles)
        else:
            cell = yield from choose(rival, "wish", self.source, circles, str(self.seat))
            yield from resolve(self.play, rival, circles[cell], self.source)
        either = squares_beside(self.power, ids.read_cell(cell)[1])
        # As one group, the circle is scored at the better moment.
        both = Group("", "+", (parse(either), parse(circles[cell])))
        yield from benefits.carry_out(self.play, self.seat, both, self.source)
