"""Fits a game's valuation by self-play, and writes its weights.

    python -m scripts.tune GAME [--carry-on SEED [--only-new]] [--set NAME=VALUE...] [--games N] [--jobs N]

GAME may also be `hara.race`, the valuation of Versus Arena, or `kreta.duel`, that of `hard` in a game for two.

Each generation looks one move ahead with the weights so far, and fits the next by ridge regression on TD(λ)
targets. It follows the evaluator's recipe on fixed seeds, so a run can be repeated. It starts from the evaluator's
guesses, or with `--carry-on` from the shipped weights and that seed, which is the quick way to fit a new feature.
`--only-new` holds every weight that has been fitted before, and `--set` changes a setting at every table.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from statistics import mean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.bots.levels import bot_seed
from rules.bots.root import SearchRoot
from rules.bots.turn import search_turn
from rules.bots.workers import Workers, cores
from rules.core.fitted import FittedEvaluator, Recipe
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import ruleset

Weights = list[list[float]]
Floats = NDArray[np.float64]


class Record(NamedTuple):
    """One game. The first three arrays are indexed by turn, then by seat."""

    stages: NDArray[np.int64]
    features: Floats
    banked: Floats
    outcomes: Floats
    """By seat; NaN where the game ended too soon to tell."""
    mean_score: float


def fitted_judge(name: str) -> FittedEvaluator[Any, Any]:
    game, _, part = name.partition(".")
    evaluator = getattr(ruleset(game).evaluator, part, None) if part else ruleset(game).evaluator
    if not isinstance(evaluator, FittedEvaluator):
        raise SystemExit(f"{name}'s valuation has no weights to fit.")
    return evaluator


def play(name: str, weights: Weights, changed: Mapping[str, str], seed: int) -> Record:
    evaluator, random = fitted_judge(name), Random(seed)
    evaluator.weights, recipe = weights, evaluator.recipe
    seats, settings = recipe.tables[seed % len(recipe.tables)]
    setup = Setup(ruleset(name.partition(".")[0]), "ABCDEF"[:seats], {**settings, **changed})
    game = Game.deal(setup, seed, recording=False)
    stages, features, banked = [], [], []
    last_turn = evaluator.turn(game.state)

    def watch(state: Any) -> bool:
        nonlocal last_turn
        if evaluator.turn(state) != last_turn:
            last_turn = evaluator.turn(state)
            stages.append([evaluator.stage(game.play, seat) for seat in range(seats)])
            features.append([evaluator.features(game.play, seat) for seat in range(seats)])
            banked.append([evaluator.banked(game.play, seat) for seat in range(seats)])
        return False

    game.until = watch
    while (decision := game.decision) is not None:
        if random.random() < recipe.exploration:
            game.choose(random.choice(decision.options))
        else:
            deal = bot_seed(game, random.getrandbits(32))
            game.choose(search_turn(SearchRoot(game, evaluator), evaluator.easy, deal)[0].choices[0])
    scores = game.rules.result(game.play).scores
    outcomes = [evaluator.outcome(game.play, scores, seat) for seat in range(seats)]
    return Record(
        np.array(stages), np.array(features, float), np.array(banked, float), np.array(outcomes, float), mean(scores)
    )


def lessons(record: Record, weights: Weights, recipe: Recipe) -> tuple[Floats, Floats]:
    """A row for each seat at each turn: its features, and the points that they should have foreseen."""
    worth = record.banked + (record.features * np.array(weights)[record.stages]).sum(axis=2)
    features, targets = record.features, -record.banked
    ahead = np.where(np.isnan(record.outcomes), worth[-1], record.outcomes)
    for turn in reversed(range(len(worth))):
        targets[turn] += ahead
        ahead = recipe.td_lambda * ahead + (1 - recipe.td_lambda) * worth[turn]
    if recipe.against_rivals:
        features, targets = (each - each.mean(axis=1, keepdims=True) for each in (features, targets))
    return features.reshape(targets.size, -1), targets.ravel()


def fit(records: Sequence[Record], anchor: Weights, weights: Weights, recipe: Recipe, free: Sequence[bool]) -> Weights:
    """All stages at once, since smoothing ties each to its neighbours. The ridge holds the result near the anchor."""
    rows, targets = map(np.concatenate, zip(*(lessons(each, weights, recipe) for each in records), strict=True))
    stage_of = np.concatenate([record.stages.ravel() for record in records])
    old = np.array(anchor, dtype=float)
    stages, size = old.shape
    bends = np.diff(np.eye(stages), 2, axis=0)
    system = np.kron(recipe.smoothing * bends.T @ bends, np.diag(rows.var(axis=0) + 0.05))
    pull = -system @ old.ravel()
    for stage in range(stages):
        part, features = slice(stage * size, (stage + 1) * size), rows[stage_of == stage]
        spread = features.var(axis=0) if len(features) else np.zeros(size)
        system[part, part] += features.T @ features + np.diag(recipe.ridge * (spread + 0.05))
        pull[part] += features.T @ (targets[stage_of == stage] - features @ old[stage])
    moved, change = np.tile(free, stages), np.zeros(old.size)
    change[moved] = np.linalg.solve(system[np.ix_(moved, moved)], pull[moved])
    new = old + change.reshape(stages, size)
    return [[round(float(weight), 3) + 0.0 for weight in row] for row in new]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--carry-on", type=int, metavar="SEED")
    parser.add_argument("--only-new", action="store_true")
    parser.add_argument("--set", nargs="*", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, help="in each generation")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    evaluator = fitted_judge(arguments.game)
    recipe, weights = evaluator.recipe, [list(evaluator.guesses.values()) for _ in range(evaluator.stages)]
    if arguments.carry_on is not None:
        weights = evaluator.weights
    held = json.loads(evaluator.path.read_bytes()) if arguments.only_new else {}
    free, games = [name not in held for name in evaluator.guesses], arguments.games or recipe.games
    changed = dict(each.split("=") for each in arguments.set)
    with Workers(arguments.jobs) as pool:
        for generation in range(recipe.generations):
            first = (arguments.carry_on or 0) + generation * games
            seeds = range(first, first + games)
            records, anchor = list(pool.map(partial(play, arguments.game, weights, changed), seeds)), weights
            for _ in range(recipe.sweeps):
                weights = fit(records, anchor, weights, recipe, free)
            print(f"generation {generation + 1}: mean score {mean(r.mean_score for r in records):.1f}", flush=True)
    rows = (
        f" {json.dumps(name, ensure_ascii=False)}: {[stage[at] for stage in weights]}"
        for at, name in enumerate(evaluator.guesses)
    )
    evaluator.path.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
