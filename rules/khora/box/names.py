"""What the things in the box are called."""

from collections.abc import Mapping

from rules.core.english import counted, listed
from rules.khora.box.terms import COLOURS, TRACKS, Stock
from rules.khora.box.types import Achievement, Space

_COUNTED: dict[str, tuple[str, str]] = {
    "citizens": ("Citizen", "Citizens"),
    "troops": ("Troop", "Troops"),
    "dice": ("die", "dice"),
    "drachmas": ("D", "D"),
    "vp": ("VP", "VP"),
    "tokens": ("Knowledge token", "Knowledge tokens"),
    "minors": ("minor token", "minor tokens"),
    "majors": ("major token", "major tokens"),
    "cards": ("card in play", "cards in play"),
    "hand": ("card in hand", "cards in hand"),
    "lowest-level": ("level of your lowest track", "levels of your lowest track"),
    **{str(track): (f"{track.title()} level", f"{track.title()} levels") for track in TRACKS},
    **{str(colour): (f"{colour} token", f"{colour} tokens") for colour in COLOURS},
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
