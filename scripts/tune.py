"""Fits a game's valuation by self-play, and writes its weights.json.

    python -m scripts.tune GAME [--jobs N]

Each generation looks one move ahead with the weights so far, and fits the next by ridge regression on TD(λ)
targets. It starts from the judge's guesses and follows its recipe, on fixed seeds, so a run reproduces the file.
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from rules.bots.levels import bot_seed
from rules.bots.lookout import Lookout
from rules.bots.pool import cores, spawn_pool
from rules.bots.turn import search_turn
from rules.core.fitted import FittedJudge, Recipe
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import ruleset

Weights = list[list[float]]


class Sample(NamedTuple):
    stage: int
    features: Sequence[float]
    target: float


def fitted_judge(name: str) -> FittedJudge[Any, Any]:
    judge = ruleset(name).judge
    if not isinstance(judge, FittedJudge):
        raise SystemExit(f"{name}'s valuation has no weights to fit.")
    return judge


def play(name: str, weights: Weights, seed: int) -> tuple[list[Sample], float]:
    """One game's samples, and its mean score."""
    judge, random = fitted_judge(name), Random(seed)
    judge.weights, recipe = weights, judge.recipe
    seats, settings = recipe.tables[seed % len(recipe.tables)]
    game = Game.deal(Setup(ruleset(name), "ABCDEF"[:seats], settings), seed, recording=False)
    turns: list[list[tuple[int, Sequence[float], float, float]]] = []
    last_turn = judge.turn(game.state)

    def watch(state: Any) -> bool:
        nonlocal last_turn
        if judge.turn(state) != last_turn:
            last_turn, play = judge.turn(state), game.play
            turns.append(
                [
                    (judge.stage(play, s), judge.features(play, s), judge.banked(play, s), judge.worth(play, s))
                    for s in range(seats)
                ]
            )
        return False

    game.until = watch
    while (decision := game.decision) is not None:
        if random.random() < recipe.stray:
            game.choose(random.choice(decision.options))
        else:
            deal = bot_seed(game, random.getrandbits(32))
            game.choose(search_turn(Lookout(game), judge.easy, deal)[0].choices[0])
    scores, samples = game.rules.result(game.play).scores, []
    ahead = np.array([judge.outcome(game.play, scores, seat) for seat in range(seats)], dtype=float)
    for turn in reversed(turns):
        stages, features, banked, worth = (np.array(column) for column in zip(*turn, strict=True))
        targets = ahead - banked
        if recipe.against_rivals:
            features, targets = features - features.mean(axis=0), targets - targets.mean()
        samples += [Sample(*row) for row in zip(stages, features, targets, strict=True)]
        ahead = recipe.foresight * ahead + (1 - recipe.foresight) * worth
    return samples, sum(scores) / seats


def fit(samples: Sequence[Sample], weights: Weights, recipe: Recipe) -> Weights:
    """All stages at once, since smoothing ties each to its neighbours."""
    old = np.array(weights, dtype=float)
    stages, size = old.shape
    bends = np.diff(np.eye(stages), 2, axis=0)
    spread = np.array([sample.features for sample in samples], dtype=float).var(axis=0) + 0.05
    system = np.kron(recipe.smoothing * bends.T @ bends, np.diag(spread))
    pull = -system @ old.ravel()
    for stage in range(stages):
        part, found = slice(stage * size, (stage + 1) * size), [each for each in samples if each.stage == stage]
        features = np.array([each.features for each in found] or [[0] * size], dtype=float)
        errors = np.array([each.target for each in found] or [0]) - features @ old[stage]
        system[part, part] += features.T @ features + np.diag(recipe.caution * (features.var(axis=0) + 0.05))
        pull[part] += features.T @ errors
    new = old + np.linalg.solve(system, pull).reshape(stages, size)
    return [[round(float(weight), 3) + 0.0 for weight in row] for row in new]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    judge = fitted_judge(arguments.game)
    recipe, weights = judge.recipe, [list(judge.guesses.values()) for _ in range(judge.stages)]
    with spawn_pool(arguments.jobs) as pool:
        for generation in range(recipe.generations):
            seeds = range(generation * recipe.games, (generation + 1) * recipe.games)
            games = pool.map(partial(play, arguments.game, weights), seeds)
            samples = [sample for found, _ in games for sample in found]
            weights = fit(samples, weights, recipe)
            mean = sum(score for _, score in games) / len(games)
            print(f"generation {generation + 1}: mean score {mean:.1f}, {len(samples)} positions", flush=True)
    rows = (
        f" {json.dumps(name, ensure_ascii=False)}: {[stage[at] for stage in weights]}"
        for at, name in enumerate(judge.guesses)
    )
    judge.path.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
