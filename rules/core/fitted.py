"""A valuation whose weights `scripts/tune.py` fits by self-play."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum
from operator import mul
from pathlib import Path

import msgspec

from rules.core.evaluator import Evaluator
from rules.core.position import B, Position, S


class Recipe(msgspec.Struct, frozen=True):
    """How the shipped weights were fitted, so that the script can fit them again."""

    tables: Sequence[tuple[int, Mapping[str, str]]] = ((2, {}),)
    """Seats and settings, played in rotation."""
    generations: int = 3
    games: int = 200
    """In each generation."""
    sweeps: int = 1
    """How often a generation's games are fitted, each time to targets from the last fit. Cheaper than more games."""
    exploration: float = 0.05
    """The share of choices made at random, so that the fit also sees what good play avoids."""
    td_lambda: float = 0.7
    """The lambda of TD(λ): 1 fits to final outcomes, 0 to the next turn's valuation."""
    ridge: float = 30.0
    """How many positions' worth of evidence the previous weights count for."""
    smoothing: float = 0.0
    """The same, for the belief that a weight changes evenly from stage to stage."""
    against_rivals: bool = False
    """Fits a seat's lead over the average rival, instead of its own score."""


class FittedEvaluator(Evaluator[S, B]):
    guesses: Mapping[str, float]
    """Each feature's name, with the weight that fitting starts from."""
    themes: Mapping[str, str] = {}
    """What a player would call each group of features, with a pattern that their names match. The first one wins."""
    banked_words = "points scored"
    stages = 1
    """How many parts of the game have weights of their own."""
    recipe = Recipe()
    weights_file = "weights.json"

    def __init__(self, folder: Path) -> None:
        self.path = folder / "bot" / self.weights_file
        fitted = msgspec.json.decode(self.path.read_bytes(), type=dict[str, list[float]]) if self.path.exists() else {}
        self.weights = [
            [
                fitted[name][stage] if len(fitted.get(name, ())) == self.stages else guess
                for name, guess in self.guesses.items()
            ]
            for stage in range(self.stages)
        ]

    @abstractmethod
    def features(self, position: Position[S, B], seat: int) -> Sequence[float]:
        """In the order of `guesses`."""

    @abstractmethod
    def banked(self, position: Position[S, B], seat: int) -> float:
        """The points that are certain. The features estimate the rest."""

    def stage(self, position: Position[S, B], seat: int) -> int:
        return 0

    def outcome(self, position: Position[S, B], scores: Sequence[int], seat: int) -> float | None:
        """What `worth` should have foreseen of a finished game, or None if it ended before that could be known."""
        return scores[seat]

    def worth(self, position: Position[S, B], seat: int) -> float:
        weights = self.weights[self.stage(position, seat)]
        return self.banked(position, seat) + fsum(map(mul, weights, self.features(position, seat)))

    @cached_property
    def theme_of(self) -> list[str]:
        """In the order of `guesses`. It is empty for a feature that no theme covers."""
        themes = self.themes.items()
        return [next((theme for theme, names in themes if re.search(names, name)), "") for name in self.guesses]

    def parts(self, position: Position[S, B], seat: int) -> dict[str, float]:
        found = {self.banked_words: self.banked(position, seat)}
        weights = self.weights[self.stage(position, seat)]
        for theme, points in zip(self.theme_of, map(mul, weights, self.features(position, seat)), strict=True):
            found[theme] = found.get(theme, 0.0) + points
        return found
