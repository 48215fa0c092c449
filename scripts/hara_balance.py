"""Measures Hara's balance with the bots. Champions and foes are drawn by lot where a scenario leaves them open.

    python -m scripts.hara_balance arena
    python -m scripts.hara_balance scenarios [NUMBER...] [--record]

`--record` writes rules/hara/words/balance.json, from which the scenario picker takes its difficulties.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import permutations
from typing import NamedTuple

import msgspec

from rules.bots.levels import choose
from rules.bots.workers import Workers, cores
from rules.core.game import Game
from rules.core.setup import Setup
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.ruleset import RULES
from rules.hara.words import difficulty

FIRST_SEED = 900_000
VOID = ("13", "14", "15", "16")
RANDOM_GAMES = 100


class Outcome(NamedTuple):
    sides: set[int]
    """Those that won."""
    day: int


def seats_for(scenario: str) -> int:
    """Two, or as near as the scenario allows."""
    return min(SCENARIOS[scenario].seats, key=lambda seats: abs(seats - 2))


def play(scenario: str, level: str, think: float, seed: int, champions: Sequence[str] = ()) -> Outcome:
    settings = {"scenario": scenario, "unlocks": "all" if scenario in VOID else "earned"}
    game, made = Game.deal(Setup(RULES, "ABCDEF"[: seats_for(scenario)], settings), seed, recording=False), 0
    for champion in champions:
        game.choose(f"champion:{champion}")
    while game.decision is not None:
        game.choose(choose(game, level, think, nonce=made))
        made += 1
    return Outcome({game.state.players[seat].side for seat in RULES.result(game.play).winners}, game.state.day)


def arena(pool: Workers, level: str, think: float, seeds: range) -> None:
    pairs = list(permutations(Setup(RULES, "A").box.champions, 2))
    duels = [(seed, pairs[seed % len(pairs)]) for seed in seeds]
    outcomes = list(pool.map(partial(play, "arena", level, think), *zip(*duels, strict=True)))
    shares: dict[str, list[float]] = {}
    for (_, pair), outcome in zip(duels, outcomes, strict=True):
        for side, champion in enumerate(pair):
            shares.setdefault(champion, []).append((side in outcome.sides) / len(outcome.sides))
    print(", ".join(f"{name} {sum(won) / len(won):.0%} of {len(won)}" for name, won in sorted(shares.items())))
    print("Last Day:", dict(sorted(Counter(outcome.day for outcome in outcomes).items())))


def trial(pool: Workers, scenario: str, level: str, think: float, seeds: range) -> difficulty.Trial:
    outcomes = list(pool.map(partial(play, scenario, level, think), seeds))
    sides = SCENARIOS[scenario].side_names
    wins = [sum(side in outcome.sides for outcome in outcomes) for side in range(len(sides) or 1)]
    random_seeds = range(seeds.start, seeds.start + (0 if sides else RANDOM_GAMES))
    flukes = sum(bool(outcome.sides) for outcome in pool.map(partial(play, scenario, "random", 0), random_seeds))
    return difficulty.Trial(seats_for(scenario), level, len(seeds), wins, flukes, len(random_seeds))


def record(scenario: str, found: difficulty.Trial) -> None:
    trials = json.loads(difficulty.PATH.read_bytes()) | {scenario: msgspec.to_builtins(found)}
    rows = (f' "{name}": {json.dumps(trials[name])}' for name in SCENARIOS if name in trials)
    difficulty.PATH.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("arena", "scenarios"))
    parser.add_argument("numbers", nargs="*", default=list(SCENARIOS)[1:])
    parser.add_argument("--level", help="normal in the Arena, and hard in the scenarios")
    parser.add_argument("--games", type=int, help="300 in the Arena, and 10 of each scenario")
    parser.add_argument("--think", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--record", action="store_true")
    asked = parser.parse_args()
    level, games = ("normal", 300) if asked.part == "arena" else ("hard", 10)
    how = asked.level or level, asked.think, range(asked.seed, asked.seed + (asked.games or games))
    with Workers(asked.jobs) as pool:
        if asked.part == "arena":
            arena(pool, *how)
            return
        for scenario in asked.numbers:
            found = trial(pool, scenario, *how)
            print(f"{scenario}. {SCENARIOS[scenario].title}: {found}", flush=True)
            if asked.record:
                record(scenario, found)


if __name__ == "__main__":
    main()
