"""How hard each scenario proved for the bots, as `scripts/hara_balance.py` recorded it."""

from functools import cache
from pathlib import Path

import msgspec

from rules.hara.box.types import Box, ScenarioFigures
from rules.hara.play.scenarios import SCENARIOS

PATH = Path(__file__).with_name("balance.json")
_FIGURES = Path(__file__).parents[1] / "box" / "components" / "scenarios.toml"
_GRADES = ((0.65, "gentle"), (0.45, "fair"), (0.25, "hard"), (0.0, "very hard"))


class Trial(msgspec.Struct):
    seats: int
    level: str
    games: int
    wins: list[int]
    """By side."""
    random_wins: int = 0
    random_games: int = 0


@cache
def trials() -> dict[str, Trial]:
    return msgspec.json.decode(PATH.read_bytes(), type=dict[str, Trial])


def grade(trial: Trial) -> str:
    return next(word for least, word in _GRADES if trial.wins[0] / trial.games >= least)


@cache
def _measured() -> dict[str, ScenarioFigures]:
    return msgspec.toml.decode(_FIGURES.read_bytes(), type=dict[str, ScenarioFigures])


def verdict(box: Box, scenario: str) -> str:
    """Only for the figures that were measured, which are the newest edition's. Edition 1 shares none of them."""
    trial = trials().get(scenario)
    if trial is None or not box.scenarios or box.scenarios.get(scenario) != _measured().get(scenario):
        return ""
    if sides := SCENARIOS[scenario].side_names:
        return f"In {trial.games} bot games: {sides[0]} {trial.wins[0]}, {sides[1]} {trial.wins[1]}."
    return f"Difficulty: {grade(trial)} (bots won {trial.wins[0]} of {trial.games})."
