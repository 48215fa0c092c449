"""The deeds that a Corrupted's abilities are written in."""

from typing import Literal, TypeAlias

from rules.core.components import Component
from rules.hara.box.vocabulary import Amount, PieceId, Positive, Range, Stock


class _Deed(Component, frozen=True, tag_field="do"):
    pass


class Advance(_Deed, frozen=True, tag="advance"):
    steps: Range
    by: Literal["self", "minions"] = "self"


class Warp(_Deed, frozen=True, tag="warp"):
    to: Literal["random", "target"] = "random"


class Strike(_Deed, frozen=True, tag="strike"):
    damage: Positive
    range: Range = 0
    all: bool = False
    echo: Literal["rifts", "minions"] | None = None
    """These strike too, each from where it is."""


class Pull(_Deed, frozen=True, tag="pull"):
    steps: Range


class Pin(_Deed, frozen=True, tag="pin"):
    range: Range
    damage: Amount = 0
    """What enemy Corrupted and companions take instead."""


class Dread(_Deed, frozen=True, tag="dread"):
    rating: Positive


class Spawn(_Deed, frozen=True, tag="spawn"):
    piece: PieceId
    count: Positive = 1
    where: Literal["here", "random"] = "here"


class Reclaim(_Deed, frozen=True, tag="reclaim"):
    range: Range = 0


class Sunder(_Deed, frozen=True, tag="sunder"):
    damage: Amount


class Infect(_Deed, frozen=True, tag="infect"):
    range: Range


class Mend(_Deed, frozen=True, tag="mend"):
    amount: Positive


class Drain(_Deed, frozen=True, tag="drain"):
    what: Stock
    amount: Positive
    range: Range


Deed: TypeAlias = Advance | Warp | Strike | Pull | Pin | Dread | Spawn | Reclaim | Sunder | Infect | Mend | Drain
