"""All that a board or a sheet is given to draw from."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple

from msgspec.structs import replace
from rich.text import Span, Text

from rules.core.events import Event, total
from rules.core.forecast import Forecast
from rules.core.manual import Lesson
from rules.core.position import B, PlayerView, S
from rules.core.wording import Choice, Wording
from screens.canvas.cells import Look
from screens.canvas.words import Words


class Prompt(NamedTuple):
    seat: int | None = None
    text: str = ""
    """It follows the seat's name."""
    remark: Words = ()
    """The detail line, where there is no option to explain."""
    cover: str = ""
    """While a cover is up: its words before the name."""


class Offer(NamedTuple):
    option: str | None
    """None if it is blocked."""
    choice: Choice
    line: Callable[[], Sequence[str]] | None = None
    """For a shortcut, whose `option` is only a name: the real options that it stands for, worked out when wanted."""

    @property
    def options(self) -> Sequence[str]:
        """What taking it chooses. Empty if it cannot be taken."""
        if self.option is None:
            return ()
        return self.line() if self.line else (self.option,)


@dataclass(frozen=True)
class Scene(Generic[S, B]):
    view: PlayerView[S, B]
    wording: Wording[S, B]
    seat: int = 0
    """Whose area is on show: the seat to act, until a rival is inspected."""
    look: Look = field(default_factory=Look)
    roomy: bool = False
    """The terminal is 120x40 or more."""
    zoomed: str = ""
    """The id of the open sheet."""
    prompt: Prompt = field(default_factory=Prompt)
    offers: Sequence[Offer] = ()
    staged: Offer | None = None
    """An option that has been laid out for a last look, and is not yet made."""
    legal: frozenset[str] = frozenset()
    """The places of the options on offer."""
    lit: Offer | None = None
    place: str = ""
    """What is highlighted: the lit option's place, or whatever is being inspected."""
    inspecting: bool = False
    lesson: Lesson | None = None
    take: Sequence[Event] = ()
    """While it is one end of a take: that take's events."""
    by_mouse: bool = False
    """The mouse put the highlight there, so nothing should scroll from under it."""
    events: Sequence[Event] = ()
    news: Sequence[Event] = ()
    """The last of those events: all since the last move of whoever is to read them."""
    reader: int | None = None
    marked: frozenset[str] = frozenset()
    """The places that others have touched in the news, or else those of a hint."""
    words: Mapping[str, str] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)

    @property
    def state(self) -> S:
        return self.view.state

    @property
    def moving(self) -> bool:
        return bool(self.take)

    @property
    def deciding(self) -> int:
        """The seat whose options these are, whoever's area is on show."""
        return self.seat if self.view.decision is None else self.view.decision.seat

    @property
    def box(self) -> B:
        return self.view.box

    @cached_property
    def digits(self) -> dict[str, int]:
        """Which offer each digit takes. A blocked choice keeps its own, so that it passes to no other."""
        offers = [] if self.staged else list(enumerate(self.offers))
        listed = [(at, offer) for at, offer in offers if not offer.choice.on_map]
        keys = {offer.choice.key: at for at, offer in reversed(offers) if offer.choice.key}
        free = [digit for digit in "123456789" if digit not in keys]
        unkeyed = (at for at, offer in listed if not offer.choice.key and offer.option is not None)
        return keys | dict(zip(free, unkeyed, strict=False))

    def digit(self, offer: Offer) -> str:
        return next((digit for digit, at in self.digits.items() if self.offers[at] is offer), "")

    @property
    def lit_place(self) -> str:
        """The lit option's place, even while something else is being inspected."""
        return self.lit.choice.place if self.lit else ""

    @property
    def forecast(self) -> Forecast[S, B] | None:
        """What the lit option would do. It is worked out when first wanted, and kept."""
        offer = self.staged or self.lit
        return self.view.forecast(*offer.options) if offer and offer.options else None

    def preview(self) -> PlayerView[S, B] | None:
        """The position after the lit option, as far as that is certain."""
        return None if (forecast := self.forecast) is None else forecast.after

    def changed(self, seat: int, what: str) -> int:
        """By how much a figure has moved in the news."""
        return total(self.news, seat, what)

    def noted(self, offer: Offer) -> Choice:
        """An offer's choice, with the note that its forecast gives."""
        if offer.choice.note or not offer.options or self.view.decision is None:
            return offer.choice
        if (key := ("noted", offer.option)) not in self.view.memo:
            if offer.line is None:
                self.view.memo[key] = self.wording.offer(self.view, offer.options[0], offer.choice)
            else:
                note = self.wording.note(self.view, self.view.decision.seat, self.view.forecast(*offer.options))
                self.view.memo[key] = replace(offer.choice, note=note)
        choice: Choice = self.view.memo[key]
        return choice

    def tint(self, text: str, style: str = "") -> Text:
        """The text of a card or an option, with the game's own words in their colours."""
        return Text(text, style, spans=list(_coloured_words(text, tuple(self.words.items()))))


@lru_cache(2048)
def _coloured_words(text: str, words: tuple[tuple[str, str], ...]) -> list[Span]:
    return [Span(*found.span(), colour) for pattern, colour in words for found in re.finditer(pattern, text)]
