from typing import NamedTuple

from rules import Player, new_game

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")


class Table(NamedTuple):
    """One way to set a game up. `tests/rules/GAME/tables.py` lists them: the plainest first, the fullest last."""

    game: str
    seats: int
    settings: dict[str, str] = {}

    def deal(self, seed=1, humans=None, level="random"):
        humans = self.seats if humans is None else humans
        players = [Player(name, None if seat < humans else level) for seat, name in enumerate(NAMES[: self.seats])]
        return new_game(self.game, players, seed, self.settings)

    def __str__(self):
        return "-".join([self.game, str(self.seats), *(f"{key}={value}" for key, value in self.settings.items())])
