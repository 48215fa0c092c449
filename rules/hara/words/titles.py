"""What the scenarios are called."""

from rules.core.english import counted, listed
from rules.hara.play.scenarios import SCENARIOS


def full_title(scenario: str) -> str:
    return f"{scenario}. {SCENARIOS[scenario].title}" if scenario.isdigit() else SCENARIOS[scenario].title


def player_counts(scenario: str) -> str:
    seats = SCENARIOS[scenario].seats
    if len(seats) == 1:
        return counted(seats[0], "player")
    return (
        f"{seats[0]} to {seats[-1]} players" if isinstance(seats, range) else f"{listed(map(str, seats), 'or')} players"
    )
