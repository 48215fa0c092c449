"""The ids of options and places, made and read here alone. Each is a kind and its parts, joined by colons."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, TypeAlias, cast

ActionVerb: TypeAlias = Literal[
    "play", "close", "trigger", "power", "use", "dreamstone", "give", "discard", "seal", "expose", "end"
]
ScenarioVerb: TypeAlias = Literal["deliver", "direct", "exchange", "spawn", "top", "bottom", "spore", "spores", "swap"]
ThingVerb: TypeAlias = Literal["to", "at", "hit", "host", "figure", "seat", "card", "item", "token", "piece", "learn"]
AmountVerb: TypeAlias = Literal["take", "give-up", "spirit", "boost", "absorb"]
Verb: TypeAlias = Literal[
    ActionVerb, ScenarioVerb, ThingVerb, AmountVerb, "champion", "foe", "side", "option", "yes", "no", "skip", "random"
]
"""The first word of an option."""

_OnMap: TypeAlias = Literal["space", "deck", "player", "figure"]
_Card: TypeAlias = Literal["kind", "menace", "card", "ability", "item", "quest", "champion", "power"]
PlaceKind: TypeAlias = Literal[_OnMap, _Card, "stock", "roll", "day", "goal"]
"""The first word of a place: anything on the table that can be pointed at. A `menace` is a Corrupted's ability."""

_OfTurn: TypeAlias = Literal["act", "activation", "choose", "pay", "move", "transport", "shove", "challenge"]
_OfFight: TypeAlias = Literal["aim", "boost", "share", "steal-from", "steal", "absorb", "ally-aim", "rival-aim"]
_OfGains: TypeAlias = Literal["allot", "give-up", "level-up", "discard", "gift", "give-to", "accept-gift"]
_OfSummons: TypeAlias = Literal["companion", "form", "deploy", "recast", "recall", "summon", "summon-rift"]
_OfAnima: TypeAlias = Literal["sire", "accept-anima", "spur", "revoke"]
_OfTeams: TypeAlias = Literal["champion", "foe", "side", "start", "divide", "collect", "offering", "darken"]
_OfRolls: TypeAlias = Literal["mover", "armour", "peek", "place", "lunge", "purge", "swap", "spore", "exchange"]
Question: TypeAlias = Literal[_OfTurn, _OfFight, _OfGains, _OfSummons, _OfAnima, _OfTeams, _OfRolls]
"""The kind of a decision."""

PLAYER = "player-"


def option(verb: Verb, name: str | int) -> str:
    return f"{verb}:{name}"


def each(verb: Verb, names: Iterable[str | int]) -> list[str]:
    """One option for each name."""
    return [f"{verb}:{name}" for name in names]


@cache
def read_option(option: str) -> tuple[Verb, str]:
    """The verb, and what it names."""
    verb, _, name = option.partition(":")
    return cast(Verb, verb), name


def portion(verb: Literal["take", "seat"], which: str | int, amount: int) -> str:
    return f"{verb}:{which}:{amount}"


def read_portion(option: str) -> tuple[str, int]:
    """Who or what, and how much, in `take:red:2` or `seat:0:3`, or in what those name."""
    *_, which, amount = option.split(":")
    return which, int(amount)


def place(kind: PlaceKind, name: str | int = "") -> str:
    return kind if name == "" else f"{kind}:{name}"


def read_place(place: str) -> tuple[PlaceKind, str]:
    """The kind, and what it names."""
    kind, _, name = place.partition(":")
    return cast(PlaceKind, kind), name


def menace(foe: str, ability: str) -> str:
    return f"menace:{foe}:{ability}"


def read_menace(name: str) -> tuple[str, str]:
    """The Corrupted and its ability, from what a `menace` place names."""
    foe, _, ability = name.partition(":")
    return foe, ability


def player_id(seat: int) -> str:
    """A champion's id among the pieces on the map."""
    return f"{PLAYER}{seat}"


def seat_of(id: str) -> int | None:
    """The seat whose champion has this id, or None for any other piece."""
    seat = id.removeprefix(PLAYER)
    return None if seat == id else int(seat)
