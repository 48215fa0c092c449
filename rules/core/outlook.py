"""An estimate of the final scores: the bots' valuation, corrected by a line fitted to how games really ended."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum
from operator import mul
from pathlib import Path
from typing import Any

import msgspec

from rules.core.chance import Chance
from rules.core.play import Play
from rules.core.position import Position
from rules.core.ruleset import Ruleset
from rules.core.setup import Setup

TERMS = ("constant", "worth", "mean worth", "score", "mean score", "share of the table")


def weights_path(rules: Ruleset[Any, Any]) -> Path:
    return rules.folder / "bot" / "outlook.json"


@cache
def _weights(rules: Ruleset[Any, Any]) -> dict[int, list[float]]:
    """By stage, in the order of `TERMS`."""
    return msgspec.json.decode(weights_path(rules).read_bytes(), type=dict[int, list[float]])


def terms(rules: Ruleset[Any, Any], position: Position[Any, Any]) -> list[tuple[int, Sequence[float]]]:
    """For each seat, its stage and its `TERMS`."""
    evaluator, scores = rules.evaluator, rules.scores(position)
    worths = [evaluator.worth(position, seat) for seat in range(len(scores))]
    means = fsum(worths) / len(scores), sum(scores) / len(scores)
    return [
        (evaluator.progress(position, seat), (1, worth, means[0], score, means[1], 1 / len(scores)))
        for seat, (worth, score) in enumerate(zip(worths, scores, strict=True))
    ]


def as_known(setup: Setup[Any, Any], state: bytes, viewer: int | None) -> Position[Any, Any]:
    """With all that the viewer cannot know dealt afresh."""
    play = Play(setup, setup.decode(state), Chance(0, 0))
    setup.rules.redeal(play, viewer, Chance(0, -1))
    return play


@lru_cache(2)
def expected_scores(setup: Setup[Any, Any], state: bytes, viewer: int | None) -> Sequence[int]:
    """From a state between two steps."""
    rules, position = setup.rules, as_known(setup, state, viewer)
    weights, found = _weights(rules), []
    for (stage, values), score in zip(terms(rules, position), rules.scores(position), strict=True):
        nearest = min(weights, key=lambda known: abs(known - stage))
        found.append(max(score, round(fsum(map(mul, weights[nearest], values)))))
    return found
