"""The shape of the files in `components/`."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.components import Component
from rules.core.schema import Count
from rules.khora.box.terms import Colour, Measure, Perk, Stock, Track, Trigger
from rules.khora.box.vocabulary import Effect, Gain, Positive, Times

MAX_SEATS = 4


class Power(Component, frozen=True):
    """A politics card or a development."""

    name: str = ""
    price: Count = 0
    needs: dict[Colour, Count] = {}
    now: tuple[Effect, ...] = ()
    afterwards: tuple[Effect, ...] = ()
    """Like `now`, but after whatever playing a card triggers."""
    on: dict[Trigger, tuple[Effect, ...]] = {}
    perks: dict[Perk, Count] = {}
    glory_swap: dict[Stock, Count] = {}
    """What 1 Glory may be traded for at any moment."""
    end: tuple[Gain, ...] = ()

    @property
    def kind(self) -> str:
        if self.end:
            return "end-game"
        return "ongoing" if self.on or self.perks or self.glory_swap else "immediate"

    def __str__(self) -> str:
        return self.name


class InForce:
    """A city's unlocked developments and cards in play, sorted by what the rules ask of them."""

    def __init__(self, powers: Sequence[Power]) -> None:
        self.powers = powers
        self.waiting: dict[str, list[Power]] = {}
        self.discounts: dict[Perk, int] = {}
        self.allowances: dict[Perk, int] = {}
        self.glory_swap = next((power for power in powers if power.glory_swap), None)
        for power in powers:
            for trigger in power.on:
                self.waiting.setdefault(trigger, []).append(power)
            for perk, amount in power.perks.items():
                # Discounts add up. An allowance states a total, so two of them do not.
                self.discounts[perk] = self.discounts.get(perk, 0) + amount
                self.allowances[perk] = max(self.allowances.get(perk, 1), amount)


class City(Component, frozen=True):
    name: str
    developments: Annotated[tuple[Power, ...], Meta(min_length=1, max_length=6)]


class Event(Component, frozen=True):
    name: str
    round: Positive | None = None
    rolled: tuple[Effect, ...] = ()
    all: tuple[Effect, ...] = ()
    most: tuple[Effect, ...] = ()
    fewest: tuple[Effect, ...] = ()


class Space(Component, frozen=True):
    need: Count
    lose: Count
    name: str = ""
    minors: tuple[Colour, ...] = ()
    majors: tuple[Colour, ...] = ()
    drachmas: Count = 0
    vp: Count = 0


class Level(Component, frozen=True):
    price: Count
    reward: dict[Stock, Count] = {}


class Achievement(Component, frozen=True):
    what: Measure
    amount: Count


class Figures(Component, frozen=True):
    rounds: Positive
    draft: Times
    start: dict[Stock, Count]
    limits: dict[Stock, Annotated[int, Meta(ge=1, le=30)]]
    low_roll: Count
    legislation_citizens: Count
    legislation_cards: Times
    trade_bonus: Count
    minor_price: Count
    citizens_per_philosophy: Positive
    philosophy_per_token: Count


class Box(Struct, frozen=True, dict=True):
    achievements: dict[str, Achievement]
    cards: dict[str, Power]
    cities: dict[str, City]
    events: dict[str, Event]
    figures: Figures
    spaces: dict[str, Space]
    tracks: dict[Track, Annotated[tuple[Level, ...], Meta(min_length=1, max_length=9)]]

    @cached_property
    def random_events(self) -> list[str]:
        return [name for name, event in self.events.items() if event.round is None]

    @cached_property
    def fixed_events(self) -> dict[int, str]:
        return {event.round: name for name, event in self.events.items() if event.round is not None}

    @cached_property
    def limits(self) -> dict[str, int]:
        return {**self.figures.limits}  # type: ignore[dict-item]

    @cached_property
    def in_force(self) -> Callable[..., InForce]:
        @lru_cache(2048)
        def gather(city: str, developments: int, *cards: str) -> InForce:
            return InForce([*self.cities[city].developments[:developments], *(self.cards[card] for card in cards)])

        return gather

    def next_level(self, track: Track, level: int) -> Level | None:
        levels = self.tracks[track]
        return levels[level - 1] if level <= len(levels) else None
