"""Fits a game's outlook to simulated games and writes its weights, or measures it on other seeds.

    python -m scripts.outlook fit|measure GAME [--games N] [--seed N]

Each seat is a `beginner` or an `easy` bot, at tables of every size. It is measured halfway through each game's choices.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean

import numpy as np

from rules.bots.levels import choose
from rules.core import outlook
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import AnyGame, ruleset

SEEDS = {"fit": 4_000_000, "measure": 5_000_000}
SAMPLED = 0.15
RIDGE = 2.0


def played(name: str, seed: int) -> Iterator[AnyGame]:
    """One game, before each of its choices and at its end."""
    rules, random = ruleset(name), Random(seed)
    levels = [random.choice(("beginner", "easy", "easy")) for _ in range(rules.seats[seed % len(rules.seats)])]
    game = Game.deal(Setup(rules, "ABCDEF"[: len(levels)]), seed)
    while game.decision is not None:
        yield game
        game.choose(choose(game, levels[game.decision.seat]))
    yield game


def fit(name: str, seeds: range) -> None:
    rules, rows = ruleset(name), defaultdict[int, list[list[float]]](list)
    for seed in seeds:
        random, samples = Random(seed), []
        for game in played(name, seed):
            if game.decision is not None and random.random() < SAMPLED:
                samples.append(
                    outlook.terms(rules, outlook.as_known(game.setup, game.checkpoint.state, game.decision.seat))
                )
        for sample in samples:
            for (stage, terms), final in zip(sample, rules.scores(game.play), strict=True):
                rows[stage].append([*terms, final])
    weights = {}
    for stage in sorted(stage for stage in rows if len(rows[stage]) > 10 * len(outlook.TERMS)):
        inputs, finals = np.array(rows[stage])[:, :-1], np.array(rows[stage])[:, -1]
        solved = np.linalg.solve(inputs.T @ inputs + RIDGE * np.eye(inputs.shape[1]), inputs.T @ finals)
        weights[stage] = [round(float(weight), 3) for weight in solved]
    lines = (f' "{stage}": {json.dumps(row)}' for stage, row in weights.items())
    outlook.weights_path(rules).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def measure(name: str, seeds: range) -> None:
    errors, named = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    for seed in seeds:
        *_, game = played(name, seed)
        if (result := game.result) is None:
            continue
        game.rewind(len(game.history) // 2)
        seat = game.decision.seat if game.decision else None
        for what, scores in (("outlook", game.outlook(seat) or []), ("projected", game.projected(seat))):
            errors[what] += [abs(guess - final) for guess, final in zip(scores, result.scores, strict=True)]
            leaders = [at for at, score in enumerate(scores) if score == max(scores)]
            named[what] += [mean(at in result.winners for at in leaders)] if len(scores) > 1 else []
    for what in errors:
        winner = f"names the winner in {mean(named[what]):.0%} of {len(named[what])}"
        print(f"{name} {what}: mean error {mean(errors[what]):.1f}; {winner}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=SEEDS)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    first = SEEDS[arguments.task] if arguments.seed is None else arguments.seed
    (fit if arguments.task == "fit" else measure)(arguments.game, range(first, first + arguments.games))


if __name__ == "__main__":
    main()
