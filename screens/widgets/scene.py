"""All that a board is given to draw from."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from rich.text import Text

from rules.core.events import Event
from rules.core.position import B, PlayerView, Position, S
from rules.core.wording import Choice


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
    before: S
    """The view when someone last chose, for marking what has changed."""
    seat: int
    """Whose area is on show: the seat to act, until a rival is inspected."""
    look: Look = field(default_factory=Look)
    offers: Sequence[Offer] = ()
    legal: frozenset[str] = frozenset()
    """The places of the options on offer."""
    lit: Offer | None = None
    place: str = ""
    """What is highlighted: the lit option's place, or whatever is being inspected."""
    preview: Callable[[], Position[S, B] | None] = lambda: None
    """The position after the lit option, where that is certain. It costs a replay, so call it only if needed."""
    log: Sequence[Event] = ()
    news_after: int = -1
    words: Mapping[str, str] = field(default_factory=dict)

    @property
    def state(self) -> S:
        return self.view.state

    @property
    def box(self) -> B:
        return self.view.box

    def tint(self, text: str, style: str = "") -> Text:
        """Plain text, with the game's own words in their colours."""
        tinted = Text(text, style)
        for pattern, colour in self.words.items():
            for found in re.finditer(pattern, text):
                tinted.stylize(colour, *found.span())
        return tinted
