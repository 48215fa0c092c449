"""Reads the short language in which components state benefits and costs: `farm, vp per farm`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar, cast, get_args

from rules.core.errors import DataError, did_you_mean, quoted, require
from rules.tapestry.box.terms import MEASURES, MOVE_VERBS, RESOURCES, TRACKS, Measure, Resource, Verb

MOST_TIMES = 20
MOST_VP = 1000
LONGEST = 300
Payment: TypeAlias = Literal[Resource, "any", "tile", "tapestry", "tech"]
Joint: TypeAlias = Literal[",", "+", "or", "everyone", "neighbours"]
_Word = TypeVar("_Word", bound=str)
_PLAIN: tuple[Verb, ...] = ("vp", *RESOURCES, "tile", "space-tile", "tapestry")
VERBS: dict[Verb, Sequence[str]] = {
    **dict.fromkeys(get_args(Verb), ("",)),
    **dict.fromkeys(MOVE_VERBS, ("", *TRACKS)),
    "research-beyond": tuple(map(str, range(100))),
    "lose": ("any", *RESOURCES),
    "explore": ("", "anywhere"),
    "conquer": ("", "anywhere", "empty", "home", "both-dice", "both-dice-on-rival"),
    "invent": ("", "refresh"),
    "create": ("", "refresh"),
    "upgrade": ("", "once", "freely"),
    "circle": ("", "any-row"),
    "tile-benefit": ("", "controlled"),
    "landmark": (),
}
"""Each verb, and the words that may follow it. A landmark's id is checked against the box."""


@dataclass(frozen=True, slots=True)
class Icon:
    """One thing to gain or do, so many times."""

    text: str
    verb: Verb
    count: int = 1
    how: str = ""
    per: Measure | None = None

    @property
    def is_plain(self) -> bool:
        """Nothing is chosen, and nothing is better for waiting."""
        return self.verb in _PLAIN and not self.per

    @property
    def is_score(self) -> bool:
        return self.verb == "score-city" or (self.verb == "vp" and bool(self.per))


@dataclass(frozen=True, slots=True)
class Group:
    """Several effects."""

    text: str
    joint: Joint
    """`,` in this order; `+` in any order; `or` one of them; `everyone` or `neighbours` each get the one part."""
    parts: tuple[Effect, ...]


class Price(NamedTuple):
    what: Payment
    amount: int


@dataclass(frozen=True, slots=True)
class Deal:
    """A reward that may be bought."""

    text: str
    price: tuple[Price, ...]
    reward: Effect


Effect: TypeAlias = Icon | Group | Deal


class Cost(NamedTuple):
    """What entering a track's space costs."""

    named: tuple[tuple[str, int], ...]
    free: int
    """Resources of the payer's choice."""
    pattern: str
    """Whether those must be the `same` or `different`."""
    total: int


@lru_cache(4096)
def parse(text: str) -> Effect:
    text = " ".join(text.split())
    require(len(text) <= LONGEST, f"it is longer than {LONGEST} characters.")
    if not text:
        return Group("", ",", ())
    if "," in text:
        return _group(text, ",", text.split(","))
    if " or " in text:
        return _group(text, "or", text.split(" or "))
    head, colon, rest = text.partition(":")
    if head in ("everyone", "neighbours"):
        return _group(text, cast(Joint, head), [rest])
    if colon:
        require(head.startswith("pay ") and rest, "a colon must follow `pay PRICE`, `everyone` or `neighbours`.")
        return Deal(text, _price(head.removeprefix("pay ")), parse(rest))
    return _group(text, "+", text.split("+")) if "+" in text else _icon(text)


def _group(text: str, joint: Joint, parts: Sequence[str]) -> Group:
    require(all(part.strip() for part in parts), f"{quoted(text)} has an empty part.")
    return Group(text, joint, tuple(dict.fromkeys(map(parse, parts)) if joint == "or" else map(parse, parts)))


def _counted(text: str) -> tuple[int, list[str]]:
    words = text.split()
    count = int(words.pop(0)) if words and re.fullmatch(r"-?[0-9]+", words[0]) else 1
    require(words, f"{quoted(text)} does not say what.")
    fits = abs(count) <= MOST_VP if words[0] == "vp" else 1 <= count <= MOST_TIMES
    require(fits, f"the number in {quoted(text)} is out of range.")
    return count, words


def _known(word: str, known: Collection[_Word]) -> _Word:
    if word not in known:
        raise DataError(
            f"{quoted(word)} is not known. {did_you_mean(word, [each for each in known if each] or ['nothing'])}"
        )
    return cast(_Word, word)


def _icon(text: str) -> Icon:
    text_only, _, per = text.partition(" per ")
    count, (first, *rest) = _counted(text_only)
    verb, how = _known(first, VERBS), " ".join(rest)
    if allowed := VERBS[verb]:
        for word in how.split("/") if verb in MOVE_VERBS else [how]:
            _known(word, allowed)
    return Icon(text, verb, count, how, _known(per, MEASURES) if per else None)


def _price(text: str) -> tuple[Price, ...]:
    parts = [_counted(part) for part in text.split("+")]
    price = tuple(Price(_known(" ".join(words), get_args(Payment)), count) for count, words in parts)
    require(len({part.what for part in price}) == len(price), f"{quoted(text)} names something twice.")
    return price


@lru_cache(256)
def parse_cost(text: str) -> Cost:
    parts: Counter[str] = Counter()
    for count, words in map(_counted, text.split("+")):
        parts[_known(" ".join(words), ("any", "same", "different", *RESOURCES))] += count
    pattern = next((word for word in ("same", "different") if word in parts), "")
    require(not pattern or len(parts) == 1, f"`{pattern}` must be the whole cost.")
    named = tuple((name, parts[name]) for name in RESOURCES if name in parts)
    return Cost(named, parts[pattern or "any"], pattern, parts.total())


def leaves(effect: Effect) -> Iterator[Icon]:
    if isinstance(effect, Icon):
        yield effect
    else:
        for part in effect.parts if isinstance(effect, Group) else (effect.reward,):
            yield from leaves(part)


def points(text: str) -> int:
    """The fixed VP in a benefit."""
    return sum(icon.count for icon in leaves(parse(text)) if icon.verb == "vp" and not icon.per)
