"""The Fate of Atlantis as a campaign. A scenario's latest result counts, so any can be played again."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.tapestry.box import scenarios
from rules.tapestry.box.terms import FACE_DOWN
from rules.tapestry.state import Position

_MARK = re.compile(r"([a-z0-9-]+)/([0-9]{1,6})/(won|lost)/([1-6])((?:/[a-z0-9-]+)*)")


class Outcome(NamedTuple):
    scenario: str
    serial: int
    """Higher for a later game."""
    won: bool
    level: int
    cards: tuple[str, ...]
    """Those that were played on eras 2 to 4."""

    @property
    def mark(self) -> str:
        """As it is carried into later games."""
        return "/".join((self.scenario, str(self.serial), "won" if self.won else "lost", str(self.level), *self.cards))

    @property
    def points(self) -> int:
        return scenarios.SCENARIOS[self.scenario].number * self.level


def outcomes(carried: Sequence[str]) -> dict[str, Outcome]:
    """The latest of each scenario."""
    marks = (found for mark in carried if (found := _MARK.fullmatch(mark)) and found[1] in scenarios.SCENARIOS)
    every = (Outcome(m[1], int(m[2]), m[3] == "won", int(m[4]), tuple(m[5].split("/")[1:])) for m in marks)
    return {each.scenario: each for each in sorted(every)}


def outcome(position: Position, *, won: bool) -> Outcome | None:
    """Of this game, if it is a solo scenario."""
    name, state = position.settings["scenario"], position.state
    if name not in scenarios.SCENARIOS or len(position.names) > 1:
        return None
    earlier = outcomes(state.campaign).get(name)
    cards = tuple(stack[0] for stack in state.players[0].mat[1:] if stack and stack[0] != FACE_DOWN)
    return Outcome(name, earlier.serial + 1 if earlier else 1, won, int(position.settings["automa"]), cards)


def points(carried: Sequence[str]) -> tuple[int, int]:
    """The player's, and the Automa's."""
    results = outcomes(carried).values()
    return sum(each.points for each in results if each.won), sum(each.points for each in results if not each.won)


def is_complete(carried: Sequence[str]) -> bool:
    return outcomes(carried).keys() >= {name for name, billing in scenarios.SCENARIOS.items() if billing.number}


def noted_cards(carried: Sequence[str]) -> list[str]:
    """The era cards of the campaign's last scenario but one, which the last may use."""
    before_last = sorted(scenarios.SCENARIOS, key=lambda name: scenarios.SCENARIOS[name].number)[-2]
    return list(found.cards) if (found := outcomes(carried).get(before_last)) else []


def sequel(name: str) -> str:
    """The scenario that follows in its series, if any does."""
    series, _, number = name.rpartition("-")
    following = f"{series}-{int(number) + 1}" if number.isdigit() else ""
    return following if following in scenarios.SCENARIOS else ""
