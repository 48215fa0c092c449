"""What a rule is handed: the position, and ways to ask, roll and report."""

from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn, TypeVar

from rules.core.chance import Chance
from rules.core.decision import About, Decision, Flow
from rules.core.errors import EndlessEffect
from rules.core.log import Entry
from rules.core.position import B, Position, S

T = TypeVar("T")
MAX_EFFECTS = 20_000


class StepEnded(Exception):
    """Unwinds every rule in progress. The engine catches it."""


class Play(Position[S, B]):
    __slots__ = ("at", "chance", "effects", "entries", "logging", "recount", "watcher")

    def __init__(self, state: S, box: B, names: Sequence[str], settings: Mapping[str, str], chance: Chance) -> None:
        super().__init__(state, box, names, settings)
        self.chance = chance
        self.logging = False
        """Off in playouts. Test it before building any costly text."""
        self.entries: list[Entry] = []
        self.at = 0
        self.effects = 0
        self.recount: Callable[[], Sequence[str]] | None = None
        self.watcher: Callable[[], None] | None = None

    def ask(self, seat: int, kind: str, options: Sequence[str], about: About = ()) -> Flow[str]:
        """Has a seat choose in the open. Put the usual choice first: Enter takes it."""
        if len(options) == 1:
            return options[0]
        return (yield Decision(seat, kind, options, about))

    def ask_in_secret(
        self, seat: int, kind: str, options: Callable[[], Sequence[str]], about: About = (), *, always: bool = True
    ) -> Flow[str]:
        """Has a seat choose among options that depend on its secrets.

        `options` reads the state, because a fork calls it again once the secrets are redealt. A lone option is
        asked too, as skipping it could give something away; pass `always=False` where everyone can count them.
        """
        offered = options()
        if len(offered) == 1 and not always:
            return offered[0]
        self.recount = options
        return (yield Decision(seat, kind, offered, about, True))

    def reveal(self) -> None:
        """Notes that someone learned something, so that an undo past here asks first."""
        self.chance.used = True

    def draw(self, deck: list[T], count: int = 1) -> list[T]:
        """Takes up to `count` cards from the top, which is the front of the list."""
        self.reveal()
        drawn = deck[:count]
        del deck[:count]
        return drawn

    def log(self, seat: int | None, text: str, *values: object, only: tuple[int, ...] | None = None) -> None:
        """Reports a deed: `log(0, "plays {}", card)` reads "Ada plays Bank". With no seat, the text stands alone."""
        if self.logging:
            said = text.format(*values) if values else text
            self.entries.append(Entry(self.at, said if seat is None else f"{self.names[seat]} {said}", seat, only))

    def heading(self, text: str, *values: object) -> None:
        if self.logging:
            self.entries.append(Entry(self.at, text.format(*values) if values else text, heading=True))

    def beat(self) -> None:
        """Marks a moment of automatic play at which the screen should pause to show the board."""
        if self.watcher is not None:
            self.watcher()

    def count_effect(self) -> None:
        """Call once for each effect resolved from component data, so that a loop in that data is stopped."""
        self.effects += 1
        if self.effects > MAX_EFFECTS:
            raise EndlessEffect

    def end_step(self) -> NoReturn:
        """Abandons the rest of the step, as when the game is won in the middle of a turn."""
        raise StepEnded
