"""The effects that Abilities, Items, Events and loot are written in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta

from rules.core.components import Component
from rules.core.schema import Ref
from rules.hara.box.terms import Order, Tally, Test

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Range: TypeAlias = Annotated[int, Meta(ge=0, le=12)]
Stock: TypeAlias = Annotated[str, Ref("stocks")]
PieceId: TypeAlias = Annotated[str, Ref("pieces")]
ANYWHERE = 12


class _Effect(Component, frozen=True, tag_field="do"):
    pass


class Move(_Effect, frozen=True, tag="move"):
    steps: Range
    who: Literal["self", "companion", "companions", "grimslingers"] = "self"
    bonus: Range = 0
    when: Test | None = None
    per: Tally | None = None


class Transport(_Effect, frozen=True, tag="transport"):
    to: Literal["space", "dojo", "rift", "monster", "companion", "player", "random"]
    range: Range = ANYWHERE


class Attack(_Effect, frozen=True, tag="attack"):
    damage: Amount
    range: Range = 0
    targets: Literal["one", "enemies", "everything"] = "one"
    by: Literal["self", "companion", "companions"] = "self"
    bonus: Amount = 0
    when: Test | None = None
    per: Tally | None = None
    boost: Stock | None = None
    """Each point of it that is spent, up to `boosts`, adds 1 damage."""
    boosts: Positive = 1
    pierce: bool = False
    pin: bool = False
    melts: bool = False
    """A companion that makes it goes back to the supply."""
    slain: tuple[Effect, ...] = ()


class Gain(_Effect, frozen=True, tag="gain"):
    what: Stock
    amount: Amount = 1
    who: Literal["self", "team", "grimslingers"] = "self"
    bonus: Amount = 0
    when: Test | None = None
    per: Tally | None = None


class Lose(_Effect, frozen=True, tag="lose"):
    what: Stock
    amount: Amount = 1


class Hurt(_Effect, frozen=True, tag="hurt"):
    damage: Positive


class Push(_Effect, frozen=True, tag="push"):
    towards: Literal["life", "death"]
    amount: Positive = 1


class Pay(_Effect, frozen=True, tag="pay"):
    what: Stock
    amount: Positive
    then: tuple[Effect, ...]


class If(_Effect, frozen=True, tag="if"):
    test: Test
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


class Choose(_Effect, frozen=True, tag="choose"):
    options: Annotated[tuple[tuple[Effect, ...], ...], Meta(min_length=2)]


class Challenge(_Effect, frozen=True, tag="challenge"):
    rating: Positive
    order: Order = "roll-first"
    passed: tuple[Effect, ...] = ()
    failed: tuple[Effect, ...] = ()


class Deploy(_Effect, frozen=True, tag="deploy"):
    pieces: Annotated[tuple[PieceId, ...], Meta(min_length=1)]
    range: Range = 0


class Reset(_Effect, frozen=True, tag="reset"):
    pass


class Summon(_Effect, frozen=True, tag="summon"):
    range: Range = 0
    minor: bool = False


class Sire(_Effect, frozen=True, tag="sire"):
    range: Range = 0


class Spur(_Effect, frozen=True, tag="spur"):
    who: Literal["grimslinger", "grimslingers", "teammate"] = "grimslinger"


class Revoke(_Effect, frozen=True, tag="revoke"):
    damage: Amount = 0
    then: tuple[Effect, ...] = ()


class Steal(_Effect, frozen=True, tag="steal"):
    what: Literal["item", "energy", "spirit"]
    range: Range = 0


class Shove(_Effect, frozen=True, tag="shove"):
    steps: Range
    range: Range = 0


class Scout(_Effect, frozen=True, tag="scout"):
    range: Range = ANYWHERE


Effect: TypeAlias = (
    Move
    | Transport
    | Attack
    | Gain
    | Lose
    | Hurt
    | Push
    | Pay
    | If
    | Choose
    | Challenge
    | Deploy
    | Reset
    | Summon
    | Sire
    | Spur
    | Revoke
    | Steal
    | Shove
    | Scout
)
Effects: TypeAlias = tuple[Effect, ...]


def nested(effects: Effects) -> Iterator[Effect]:
    """Each effect, and each one inside it."""
    for effect in effects:
        yield effect
        for field in ("then", "otherwise", "passed", "failed", "slain"):
            yield from nested(getattr(effect, field, ()))
        for option in getattr(effect, "options", ()):
            yield from nested(option)


def pack(effects: Effects) -> str:
    """Effects as text, in which form a decision can carry them to whatever words it."""
    return msgspec.json.encode(effects).decode()


def unpack(packed: str | int) -> Effects:
    effects: Effects = msgspec.json.decode(str(packed), type=Effects)
    return effects
