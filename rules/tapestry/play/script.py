"""The base of every card's and civilization's own rule."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.ids import Kind
from rules.tapestry.play import report
from rules.tapestry.play.asking import choose, choose_card
from rules.tapestry.play.benefits import Borrowed, resolve, worth_offering
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.state import Held, Play


class Script(Hooks):
    """One power in one seat's hands. A subclass overrides hooks, and is listed in its package's `__init__`."""

    GIVES: ClassVar[Sequence[str]] = ()
    ROWS: ClassVar[Sequence[str]] = ()
    """The entries of `gives` and `rows` that its component must have."""
    MARK: ClassVar[str] = r"cell:[a-z0-9-]+:\d+"
    """What each of its marks must look like."""
    MARKS: ClassVar[str] = ""
    """What the mat calls them, if its cells do not show them."""

    RESERVES: ClassVar[Sequence[Kind]] = ()
    """The kinds of thing that it puts by."""
    IN_CITY: ClassVar[bool] = False
    """Whether a building that it hosts counts as placed in the city."""

    def __init_subclass__(cls) -> None:
        """Refuses a misspelt hook, which would never be called."""
        for name, member in vars(cls).items():
            if callable(member) and not name.startswith("_") and name not in vars(Hooks):
                raise TypeError(f"{cls.__name__}.{name} is not a hook. A helper's name starts with an underscore.")

    @classmethod
    def name(cls) -> str:
        """What a component's `script` calls it: `age-of-sail` for `AgeOfSail`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    def __init__(self, play: Play, seat: int, held: Held) -> None:
        self.play, self.seat, self.held = play, seat, held
        self.state, self.box, self.source, self.marks = play.state, play.box, held.power, held.marks
        self.player, self.power = play.state.players[seat], play.box.powers[held.power]

    def gain(self, benefit: str) -> Flow[bool]:
        return resolve(self.play, self.seat, benefit, self.source)

    def give(self, key: str) -> Flow[bool]:
        return self.gain(self.power.gives[key])

    def ask(self, prompt: str, options: Sequence[str] | dict[str, str], *, may: bool = False) -> Flow[str]:
        """Has the owner choose an option. A dict pairs each option with the benefit that it will bring."""
        return choose(self.seat, "power", self.source, options, prompt, may=may)

    def ask_for_benefit(self, prompt: str, benefits: Mapping[str, str], *, may: bool = False) -> Flow[str]:
        """Has the owner pick one of the benefits that would do anything, and gives it. Returns the option."""
        useful = worth_offering(self.play, self.seat, {o: Borrowed(self.source, b) for o, b in benefits.items()}, "")
        if option := (yield from self.ask(prompt, {option: benefits[option] for option in useful}, may=may)):
            yield from self.gain(benefits[option])
        return option

    def pick(self, prompt: str, verb: Kind, names: Iterable[object], *, may: bool = False) -> Flow[str]:
        return subject((yield from self.ask(prompt, ids.each(verb, names), may=may)))

    def pick_card(self, prompt: str, verb: Kind, cards: Callable[[], Iterable[str]], *, may: bool = True) -> Flow[str]:
        return choose_card(self.play, self.seat, "power", self.source, verb, cards, prompt, may=may)

    def say(self, text: str, *values: object, places: Iterable[str] = ()) -> None:
        """Reports a deed of the owner's, done by this power."""
        if self.play.logging:
            name = self.power.name
            self.play.deed(
                self.seat, "power", text + " ({})", *values, name, source=name, places=(*places, self.source)
            )

    def say_on_map(self, text: str, at: str, *values: object) -> None:
        """The same on a hex, whose name is the first value."""
        self.say(text, report.hex_name(self.play, at), *values, places=(ids.make("hex", at),))

    def next_cells(self) -> dict[str, str]:
        """The first unmarked cell of each row, with its benefit."""
        found = {}
        for row, cells in self.power.rows.items():
            free = (at for at in range(len(cells)) if ids.cell(row, at + 1) not in self.marks)
            if (at := next(free, None)) is not None:
                found[ids.cell(row, at + 1)] = cells[at]
        return found

    def marked_cells(self) -> list[str]:
        cells = ((row, at, cell) for row, each in self.power.rows.items() for at, cell in enumerate(each, 1))
        return [cell for row, at, cell in cells if ids.cell(row, at) in self.marks]

    def by_count(self, row: str, count: int) -> Flow[bool]:
        """Gains from a table by number, whose last entry serves for any more."""
        cells = self.power.rows[row]
        return self.gain(cells[min(count, len(cells)) - 1] if count else "")
