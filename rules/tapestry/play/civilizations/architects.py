from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.grid import TOKEN, plot_name
from rules.tapestry.play import city, seats
from rules.tapestry.play.script import Script

SWAPS = 3


class Architects(Script):
    GIVES = ("district",)

    def completed_district(self, district: int) -> Flow[None]:
        if city.is_uniform(self.box, self.player, district):
            yield from self.give("district")

    def start(self, mid_game: bool) -> Flow[None]:
        player, grid = self.player, self.box.grids[self.player.capital]
        for _ in range(SWAPS):
            standing = city.buildings_at(self.box, player)
            movable = [*standing] if len(set(standing.values())) > 1 else []
            if not (one := (yield from self.ask("swap two buildings?", movable, may=True))):
                return
            other = yield from self.ask("swap it with which?", [at for at in standing if standing[at] != standing[one]])
            for plot, letter in ((one, standing[other]), (other, standing[one])):
                player.city = grid.marked(player.city, grid.plots[plot], letter)
            cells = [ids.read_plot(plot) for plot in (one, other)]
            places = [ids.city_plot(self.seat, cell) for cell in cells]
            self.say("swaps the buildings on {} and {}", *map(plot_name, cells), places=places)


class RevisedArchitects(Architects):
    """The 2023 list gives the original mat these tokens too."""

    def start(self, mid_game: bool) -> Flow[None]:
        player, grid, used = self.player, self.box.grids[self.player.capital], 0
        for _ in () if mid_game else seats.opponents(self.state, self.seat):
            taken = city.filled(self.box, player) | used
            plots = [plot for plot, bit in grid.plots.items() if not bit & taken]
            if plot := (yield from self.ask("make a plot impassable", plots)):
                player.city = grid.marked(player.city, grid.plots[plot], TOKEN)
                used |= sum(district for district in grid.districts if district & grid.plots[plot])
                cell = ids.read_plot(plot)
                self.say("makes {} impassable", plot_name(cell), places=(ids.city_plot(self.seat, cell),))
        yield from super().start(mid_game)
