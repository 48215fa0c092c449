"""Measures how well a bot plays each civilization of Fantasies & Futures, in duels against those of the base game.

python -m scripts.civilizations [CIVILIZATION...] [--games N] [--level LEVEL] [--seed N]
"""

import argparse
from collections.abc import Sequence
from itertools import count, islice
from statistics import mean
from typing import Any

from rules.bots.levels import choose
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import ruleset
from rules.tapestry.box import ids

SETTINGS = {"fantasies": "yes", "civilization-choice": "any"}


def duel(setup: Setup[Any, Any], civilizations: list[str], level: str, seed: int) -> Sequence[int]:
    """The final scores, in the order of the civilizations."""
    game, waiting = Game.deal(setup, seed, recording=False), dict(enumerate(civilizations))
    for nonce in count():
        if game.decision is None:
            break
        if game.decision.kind == "civilization" and game.decision.seat in waiting:
            game.choose(ids.make("civilization", waiting.pop(game.decision.seat)))
        else:
            game.choose(choose(game, level, 1.0, nonce))
    return game.rules.result(game.play).scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("civilizations", nargs="*")
    parser.add_argument("--games", type=int, default=8, help="for each civilization")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--seed", type=int, default=6_100_000)
    asked = parser.parse_args()
    setup = Setup(ruleset("tapestry"), ["A", "B"], SETTINGS)
    mats = Game.deal(setup, 0, recording=False).play.box.civilizations
    base, new = ([name for name, mat in mats.items() if mat.box == box] for box in ("base", "fantasies"))
    numbers, scores, base_scores = count(), {}, []
    for name in asked.civilizations or new:
        games = [
            duel(setup, [name, base[number % len(base)]], asked.level, asked.seed + number)
            for number in islice(numbers, asked.games)
        ]
        scores[name] = mean(own for own, _ in games)
        base_scores += [other for _, other in games]
        print(f"{name}: {scores[name]:.0f}", flush=True)
    print(f"The base game's: {mean(base_scores):.0f}")
    print(*(f"{name} {score / mean(base_scores):.0%}" for name, score in scores.items()), sep=", ")


if __name__ == "__main__":
    main()
