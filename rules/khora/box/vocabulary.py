"""The effects that cards, developments and events are written in."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from msgspec import Meta

from rules.core.components import Component
from rules.core.schema import Count
from rules.khora.box.terms import TRACKS, Action, Measure, Stock, Test, Track

Positive: TypeAlias = Annotated[int, Meta(ge=1)]
Times: TypeAlias = Annotated[int, Meta(ge=1, le=10)]


class _Effect(Component, frozen=True, tag_field="do"):
    pass


class Gain(_Effect, frozen=True, tag="gain"):
    what: Stock
    amount: Count = 1
    per: Measure | None = None
    every: Positive = 1


class Lose(_Effect, frozen=True, tag="lose"):
    what: Stock
    amount: Count | None = None
    """None loses all of it."""


class FreeLevel(_Effect, frozen=True, tag="level"):
    track: Track
    times: Times = 1


class AnyLevels(_Effect, frozen=True, tag="any-levels"):
    count: Times = 1


class BuyLevel(_Effect, frozen=True, tag="buy-level"):
    tracks: tuple[Track, ...] = TRACKS
    discount: Count = 0


class Draw(_Effect, frozen=True, tag="draw"):
    count: Times = 1


class Discard(_Effect, frozen=True, tag="discard"):
    count: Times = 1


class TakeBack(_Effect, frozen=True, tag="take-back"):
    pass


class Minor(_Effect, frozen=True, tag="minor"):
    pass


class GiveToken(_Effect, frozen=True, tag="give-token"):
    then: tuple[Effect, ...] = ()


class TakeAction(_Effect, frozen=True, tag="action"):
    action: Action
    times: Times = 1


class AnyAction(_Effect, frozen=True, tag="any-action"):
    but: tuple[Action, ...] = ()


class Choose(_Effect, frozen=True, tag="choose"):
    options: Annotated[tuple[Gain, ...], Meta(min_length=1)]


class If(_Effect, frozen=True, tag="if"):
    test: Test
    then: tuple[Effect, ...]


Effect: TypeAlias = (
    Gain
    | Lose
    | FreeLevel
    | AnyLevels
    | BuyLevel
    | Draw
    | Discard
    | TakeBack
    | Minor
    | GiveToken
    | TakeAction
    | AnyAction
    | Choose
    | If
)
