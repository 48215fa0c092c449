"""Who sits where, and in which colour."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar, cast

from rich.text import Text
from textual.containers import Horizontal
from textual.widgets import Input, Static

from rules.core.players import COLOURS, LEVELS, Colour, Player, default_name
from screens.dialogs import Item
from screens.palette import PLAYER_MARKS, SEAT_COLOURS
from screens.widgets.selector import Selector

T = TypeVar("T")
SHUFFLED = "shuffled"
_ABOUT_LEVELS = {
    "random": "Picks any legal move.",
    "beginner": "Takes what looks good now, and plans nothing. For a first game.",
    "easy": "Weighs each move by itself.",
    "normal": "Plans its whole turn.",
    "hard": "Plays the game out many times before it moves, and takes about a second.",
}
_HEAD_START = "A head start: points that a weaker player begins with. The records mark such a win."
_ROLES = [
    Item("", "Human", "Someone at this keyboard."),
    *(Item(level, f"{level.title()} bot", _ABOUT_LEVELS[level]) for level in LEVELS),
]


class SeatRow(Horizontal):
    DEFAULT_CSS = """
    SeatRow > Input { margin-right: 1; }
    SeatRow > .role { width: 18; margin-right: 1; }
    SeatRow > .colour { width: 14; }
    SeatRow > .start { width: 9; margin-left: 1; }
    """

    def __init__(self, seat: int, player: Player, colour: Colour, head_start: int | None) -> None:
        """`head_start` is None in a game that has none."""
        self.seat, self._colour = seat, colour
        colours = [Item(name, Text(f"{PLAYER_MARKS[seat]} {name}", ink)) for name, ink in SEAT_COLOURS.items()]
        self.typed = Input(player.name, id=f"name-{seat}", compact=True, max_length=80)
        self.role = Selector("Who plays this seat?", _ROLES, player.bot or "", f"role-{seat}").add_class("role")
        self.paint = Selector("Which colour?", colours, colour, f"colour-{seat}").add_class("colour")
        starts = [
            Item(str(n), f"+{n}", _HEAD_START) for n in sorted({0, 2, 5, 10, 15, 20, 30, 50, 80, head_start or 0})
        ]
        self.start = Selector("Head start in points", starts, str(head_start or 0), f"start-{seat}").add_class("start")
        self.start.display = head_start is not None
        super().__init__(Static(f"Seat {seat + 1}"), self.typed, self.role, self.paint, self.start, classes="row")

    @property
    def as_typed(self) -> Player:
        return Player(self.typed.value.strip(), self.role.value or None)

    @property
    def player(self) -> Player:
        return Player(self.as_typed.name or default_name(self.seat, self.role.value), self.as_typed.bot)

    @property
    def colour(self) -> Colour:
        return cast(Colour, self.paint.value)

    def refresh_among(self, rows: Sequence["SeatRow"]) -> None:
        """A colour that it has just taken from another seat is swapped for its own."""
        self.typed.placeholder = default_name(self.seat, self.role.value)
        for other in rows if self.colour != self._colour else ():
            if other is not self and other.colour == self.colour:
                other._colour = other.paint.value = self._colour
                other.paint.refresh()
        self._colour = self.colour


def all_colours(chosen: Sequence[Colour]) -> list[Colour]:
    return list(dict.fromkeys([*chosen, *COLOURS]))


def orders(seats: int) -> list[Item]:
    about = "The rules of some games then draw the first player by lot."
    return [
        Item("0", "As listed", f"Play goes down the list. {about}"),
        Item(SHUFFLED, "Shuffled", f"The seats are dealt at random. {about}"),
        *(Item(str(seat), f"Round from seat {seat + 1}", f"That seat is first. {about}") for seat in range(1, seats)),
    ]


def in_order(seats: Sequence[T], order: str, seed: int | None) -> list[T]:
    if order == SHUFFLED:
        return Random(seed).sample(seats, len(seats))
    return [*seats[int(order) :], *seats[: int(order)]]
