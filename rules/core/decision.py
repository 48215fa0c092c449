"""What the rules ask of a player."""

from collections.abc import Generator, Sequence
from typing import TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")
About: TypeAlias = tuple[str | int, ...]


class Decision(Struct, frozen=True):
    seat: int
    kind: str
    options: Sequence[str]
    about: About = ()
    """Public facts that the prompt needs, such as the card being resolved."""
    secret: bool = False
    """Only this seat may see the options, so a shared keyboard changes hands first."""


Flow: TypeAlias = Generator[Decision, str, T]
"""A rule in progress: it yields decisions and is sent each answer."""


def subject(option: str) -> str:
    """What an option names: `R8` in `explore:R8`."""
    return option.partition(":")[2]


def decline(decision: Decision) -> str | None:
    return "pass" if "pass" in decision.options else None
