"""Positions with Fantasies & Futures in the box, or with a scenario."""

from msgspec.structs import replace

from rules import new_game
from rules.tapestry.box.grid import FILLER
from rules.tapestry.box.types import Tile
from rules.tapestry.play import turns
from tests.rules.tapestry.world import World, amounts
from tests.table import NAMES

DESERT = Tile("DD DD DD DD DD DD")
SMALL_LANDMARKS = ["bakery", "barn", "com-tower", "library", "stock-market", "treasury", "stadium"]


class Fantasy(World):
    """It also counts the tiles on the map, and what is reserved."""

    def __init__(self, seats=3, expansions="none", fantasies="yes", **settings):
        super().__init__(seats, expansions, fantasies=fantasies, **settings)
        self.state.space.pile = ["vp", "coin-worker", "food-culture", "city"]
        self.state.masterpieces.pile = ["painting", "ballet", "fresco", "mime"] * ("arts" in self.state.tracks)

    def counts(self, seat):
        return super().counts(seat) | {"laid": len(self.state.laid), "reserved": len(self.players[seat].reserve)}

    def deserts(self):
        """No tile gives anything, or matches a side near Ada's capital."""
        self.play.box = self.box = replace(self.box, territory_tiles=dict.fromkeys(self.box.territory_tiles, DESERT))
        return self

    def rich(self):
        """2 territories, 3 tech cards, 4 tiles, 6 tapestry cards, 7 landmarks and 10 buildings."""
        return super().rich().deserts().have(landmarks=SMALL_LANDMARKS[:])

    def fill(self, seat=0, *, but=(), letter=FILLER, area=None):
        """Builds on each open plot of a city, or of a district, but for those named like `1,2`."""
        player = self.players[seat]
        grid = self.box.grids[player.capital]
        left = sum(grid.plots[f"plot:{plot}"] for plot in but)
        player.city = grid.marked(player.city, (area or sum(grid.rows)) & ~grid.impassable & ~left, letter)
        return self

    def put(self, seat=0, **plots):
        """`h="1,1 1,2"` puts houses there."""
        player = self.players[seat]
        grid = self.box.grids[player.capital]
        for letter, names in plots.items():
            player.city = grid.marked(player.city, sum(grid.plots[f"plot:{each}"] for each in names.split()), letter)
        return self

    def last_income(self, answers="", seat=0):
        """The whole turn."""
        self.players[seat].era, self.state.active = 4, seat
        return self.run(self._income_turn(seat), answers, seat)

    def _income_turn(self, seat):
        for rule in turns.income_steps(self.play, seat):
            yield from rule

    def kinds(self):
        return [decision.kind for decision in self.asked]


def solo(*civilizations, favourite="technology", pair=("4", "1"), **settings):
    """Card 4 sends the Automa near a landmark and the Shadow Empire anywhere. Card 1 reads A F M E T S."""
    world = Fantasy(1, **settings)
    world.automa, world.shadow, world.table = world.ben, world.cleo, world.state.automa
    world.table.favourites = {"automa": favourite, "shadow": "science"}
    world.table.civilizations, world.table.pair = list(civilizations), list(pair)
    return world


def outcomes(text):
    """`answers > changes | answers > changes` as pairs."""
    parts = (part.rpartition(">") for part in text.split("|"))
    return [(answers, amounts(changes)) for answers, _, changes in parts]


def dealt(seats=1, seed=1, carried=(), **settings):
    settings = {key.replace("_", "-"): value for key, value in settings.items()}
    return new_game("tapestry", NAMES[:seats], seed, settings, carried=carried)


def play_to(game, kind, *wanted):
    """Plays on to a decision of some kind, or with none to the end, taking what is wanted or else the first option."""
    while (decision := game.decision) is not None and decision.kind != kind:
        game.choose(next((each for each in wanted if each in decision.options), decision.options[0]))
    return game
