"""A game's icons, and putting them into its sentences, so that each is seen beside its word."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from screens.canvas.paint import RED, Paint, Span
from screens.canvas.words import GLUE, Words, say


class Icon(NamedTuple):
    glyph: str
    paint: Paint
    word: str
    """A pattern for what the game's wording calls it, such as `drachmas?`."""


class Icons:
    def __init__(self, icons: Mapping[str, Icon]) -> None:
        """By the name that a `Change` gives the thing. Where one word begins another, put the longer first."""
        self.by_name, self._in_order = icons, list(icons.values())
        words = "|".join(f"(?P<icon{at}>{icon.word})" for at, icon in enumerate(self._in_order)) or "(?!)"
        self._pattern = re.compile(rf"(?:(?P<count>[+-]?\d+(?: → \d+)?) )?\b(?:{words})\b")
        self._marked = lru_cache(1024)(self._mark)

    def __getitem__(self, what: str) -> Span:
        icon = self.by_name[what]
        return icon.paint(icon.glyph)

    def amount(self, count: object, what: str) -> Span:
        """`4◎`."""
        icon = self.by_name[what]
        return icon.paint(f"{count}{icon.glyph}", True)

    def change(self, count: int, what: str) -> Span:
        """`+4◎`, or in red `-4◎`."""
        span = self.amount(f"{count:+}", what)
        return span if count > 0 else span._replace(paint=RED)

    def spelt(self, text: str) -> Words:
        """With an icon in each amount: `+4 ◎ drachmas`."""
        return self._marked(text, True)

    def brief(self, text: str) -> Words:
        """With icons in place of their words: `+4◎`."""
        return self._marked(text, False)

    def _mark(self, text: str, spelt: bool) -> Words:
        parts: list[str | Span] = []
        at = 0
        for found in self._pattern.finditer(text):
            name = found.lastgroup or ""
            icon, count = self._in_order[int(name.removeprefix("icon"))], (found["count"] or "").replace(" ", GLUE)
            if count or not spelt:
                said = GLUE.join((count, icon.glyph, found[name])) if spelt else f"{count}{icon.glyph}"
                parts += [text[at : found.start()], icon.paint(said, not spelt)]
                at = found.end()
        return say(*parts, text[at:])
