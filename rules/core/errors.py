"""Errors whose message is written for the player."""

from collections.abc import Iterable
from difflib import get_close_matches


class GameError(Exception):
    """Something that the player can understand and put right."""


class IllegalMove(GameError, ValueError):
    """The option is not on offer. The game is unchanged."""


class SetupError(GameError, ValueError):
    """A game cannot start with these players or settings."""


class DataError(GameError, ValueError):
    """Components or a stored position that cannot be right."""


class EndlessEffect(GameError):
    """An effect keeps causing itself."""

    def __init__(self, source: str = "") -> None:
        super().__init__(source)
        self.source = source
        """The card or rule that went round, if that is known."""

    def __str__(self) -> str:
        effect = f"The effect of {self.source}" if self.source else "An effect"
        return f"{effect} repeats without end, so it was stopped. Check the custom components."


def require(holds: object, problem: str) -> None:
    if not holds:
        raise DataError(problem)


def quoted(text: object) -> str:
    """Untrusted text, made short and safe to print."""
    shown = str(text)
    return repr(shown if len(shown) <= 60 else shown[:57] + "...")


def did_you_mean(word: object, known: Iterable[object]) -> str:
    names = [str(name) for name in known]
    if close := get_close_matches(str(word).casefold()[:80], names, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(names[:16])}{', ...' if len(names) > 16 else '.'}"
