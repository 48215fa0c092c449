"""All that a panel is given to draw from."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, NamedTuple

from rich.text import Span, Text

from rules.core.events import Event, total
from rules.core.forecast import Forecast
from rules.core.position import B, PlayerView, S
from rules.core.wording import Choice, Wording


class Look(NamedTuple):
    colour: bool = True
    ascii: bool = False
    few_colours: bool = False

    @property
    def painted(self) -> bool:
        """Whether areas can be told apart by their shade. If not, a map draws its borders as lines."""
        return self.colour and not self.ascii and not self.few_colours


class Offer(NamedTuple):
    option: str | None
    """None if it is blocked."""
    choice: Choice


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
    """The id of the panel that has the whole terminal."""
    offers: Sequence[Offer] = ()
    legal: frozenset[str] = frozenset()
    """The places of the options on offer."""
    lit: Offer | None = None
    place: str = ""
    """What is highlighted: the lit option's place, or whatever is being inspected."""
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
    def box(self) -> B:
        return self.view.box

    @property
    def forecast(self) -> Forecast[S, B] | None:
        """What the lit option would do. It is worked out when first wanted, and kept."""
        return None if self.lit is None or self.lit.option is None else self.view.forecast(self.lit.option)

    def preview(self) -> PlayerView[S, B] | None:
        """The position after the lit option, as far as that is certain."""
        return None if (forecast := self.forecast) is None else forecast.after

    def changed(self, seat: int, what: str) -> int:
        """By how much a figure has moved in the news."""
        return total(self.news, seat, what)

    def noted(self, offer: Offer) -> Choice:
        """An offer's choice, with the note that its forecast gives."""
        if offer.option is None or offer.choice.note:
            return offer.choice
        if (key := ("noted", offer.option)) not in self.view.memo:
            self.view.memo[key] = self.wording.offer(self.view, offer.option, offer.choice)
        choice: Choice = self.view.memo[key]
        return choice

    def tint(self, text: str, style: str = "") -> Text:
        """The text of a card or an option, with the game's own words in their colours."""
        return Text(text, style, spans=list(_coloured_words(text, tuple(self.words.items()))))


@lru_cache(2048)
def _coloured_words(text: str, words: tuple[tuple[str, str], ...]) -> list[Span]:
    return [Span(*found.span(), colour) for pattern, colour in words for found in re.finditer(pattern, text)]
