"""What the things in the box are called."""

from collections.abc import Mapping
from typing import cast

from rules.core.english import counted, listed
from rules.khora.box.terms import COLOURS, TRACKS, Colour, Stock
from rules.khora.box.types import Achievement, Space


def token(colour: str, size: str) -> str:
    """What options and changes call a Knowledge token."""
    return f"{colour}-{size}"


def read_token(name: str) -> tuple[Colour, str]:
    colour, _, size = name.partition("-")
    return cast(Colour, colour), size


def read_reward(name: str) -> tuple[int, Stock]:
    """From `3-drachmas`."""
    count, _, what = name.partition("-")
    return int(count), cast(Stock, what)


def development_place(city: str, number: int) -> str:
    return f"development:{city}:{number}"


_COUNTED: dict[str, tuple[str, str]] = {
    "citizens": ("Citizen", "Citizens"),
    "troops": ("Troop", "Troops"),
    "dice": ("die", "dice"),
    "drachmas": ("drachma", "drachmas"),
    "vp": ("VP", "VP"),
    "tokens": ("Knowledge token", "Knowledge tokens"),
    "minors": ("minor token", "minor tokens"),
    "majors": ("major token", "major tokens"),
    "cards": ("card in play", "cards in play"),
    "hand": ("card in hand", "cards in hand"),
    "lowest-level": ("level of your lowest track", "levels of your lowest track"),
    **{str(track): (f"{track.title()} level", f"{track.title()} levels") for track in TRACKS},
    **{str(colour): (f"{colour} token", f"{colour} tokens") for colour in COLOURS},
    **{
        token(colour, size): (f"{colour} {size}", f"{colour} {size}s")
        for colour in COLOURS
        for size in ("minor", "major")
    },
}


def amount(count: int, what: str) -> str:
    return counted(count, *_COUNTED.get(what, (what.title(), what.title())))


def gains(rewards: Mapping[Stock, int]) -> str:
    return ", ".join(f"+{amount(count, what)}" for what, count in rewards.items() if count)


def achievement_name(goal: Achievement) -> str:
    return f"{goal.what.title()} {goal.amount}" if goal.what in TRACKS else amount(goal.amount, goal.what)


def space_name(space: Space) -> str:
    held = [f"{colour} minor" for colour in space.minors] + [f"{colour} major" for colour in space.majors]
    return space.name or listed(held)
