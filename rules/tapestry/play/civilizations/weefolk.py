from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.box.vocabulary import points
from rules.tapestry.play import buildings, city, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.script import Script
from rules.tapestry.state import Position


class Weefolk(Script):
    """A mark is the plot of an opponent's city on which a token stands."""

    GIVES = ("trade", "each")
    MARK, MARKS = r"plot:[0-4]:\d+,\d+", "Tokens on"

    def start(self, mid_game: bool) -> Flow[None]:
        if mid_game:
            yield from self._give_token()

    def _plots(self, host: int) -> list[str]:
        """In a full city, those of its income buildings."""
        player = self.state.players[host]
        return city.empty_plots(self.box, player) or [*city.buildings_at(self.box, player)]

    def _give_token(self) -> Flow[None]:
        hosts = (seat for seat in seats.opponents(self.state, self.seat) if seat < len(self.play.names))
        if chosen := (
            yield from self.pick("give a token to whom?", "player", (seat for seat in hosts if self._plots(seat)))
        ):
            self.say("gives {} a token", seats.name(self.play, host := int(chosen)))
            plot = yield from choose(host, "token", self.source, self._plots(host))
            self.marks.append(ids.city_plot(host, ids.read_plot(plot)))
            yield from buildings.fill_with_token(self.play, host, plot)

    def income(self) -> Flow[None]:
        yield from self._give_token()
        if self.player.era < LAST_INCOME:
            yield from self.give("trade")
            return
        for mark in self.marks:
            vp = points(self.power.gives["each"]) * buildings_in_line(self.play, mark)
            gain_vp(self.play, self.seat, vp, self.source, places=(mark,))


def buildings_in_line(position: Position, plot: str) -> int:
    """The income buildings and landmarks in a plot's row, added to those in its column."""
    (seat, (row, column)), box = ids.read_city_plot(plot), position.box
    player = position.state.players[seat]
    grid = box.grids[player.capital]
    pieces = [grid.plots[option] for option in city.buildings_at(box, player)]
    pieces += [city.placement(box, player, footing).inside for footing in player.footings]
    lines = (grid.rows[row - 1], grid.columns[column - 1])
    return sum(bool(line & piece) for line in lines for piece in pieces)
