"""How a game ended."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Result(Struct, frozen=True):
    scores: Sequence[int]
    """By seat."""
    winners: Sequence[int]
    """Seats; empty when the game itself wins or nobody does."""
    sources: Sequence[Mapping[str, int]] = ()
    """By seat, where the score came from. Each adds up to the score."""
    reason: str = ""
    """Why it ended so, where the scores do not say."""
    sides: Sequence[int] = ()
    """By seat, a number that team-mates share. Empty when everyone plays alone."""
    earned: Sequence[str] = ()
    """What the winners carry into later games."""

    def share(self, seat: int) -> float:
        """A seat's part of the win: rivals split it, team-mates do not."""
        if seat not in self.winners:
            return 0.0
        return 1 / len({self.sides[winner] if self.sides else winner for winner in self.winners})


def verdict(result: Result, names: Sequence[str]) -> str:
    *others, last = [names[seat] for seat in result.winners] or [""]
    if not result.winners:
        return f"{names[0]} loses." if len(names) == 1 else "No player wins."
    if not others:
        return f"{last} wins!"
    return f"{', '.join(others)} and {last} {'win!' if result.share(result.winners[0]) == 1 else 'share the win.'}"
