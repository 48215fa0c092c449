"""Measures the balance of Hara's newest edition. Champions and foes are drawn by lot where a scenario leaves them open.

    python -m scripts.hara_balance arena
    python -m scripts.hara_balance scenarios [NUMBER...] [--record]
    python -m scripts.hara_balance tables [NUMBER...]
    python -m scripts.hara_balance openings [NUMBER...]

`tables` plays each scenario's smallest and largest table. `openings` searches for wins on a first turn.
`--record` writes rules/hara/words/balance.json, from which the scenario picker takes its difficulties.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

import msgspec

from rules.bots import clock
from rules.bots.levels import choose
from rules.bots.workers import Workers, cores
from rules.core.game import Game
from rules.core.setup import Setup
from rules.hara.box.types import Box
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.ruleset import RULES
from rules.hara.state import State
from rules.hara.words import difficulty

FIRST_SEED = 900_000
VOID = ("13", "14", "15", "16")
RANDOM_GAMES = 100
USUAL = {"arena": ("normal", 300), "scenarios": ("hard", 30), "tables": ("easy", 20), "openings": ("normal", 5)}
"""Each part's level, and its number of games."""
CHAMPIONS = list(Setup(RULES, "A").box.champions)


class Outcome(NamedTuple):
    sides: set[int]
    """Those that won."""
    day: int


def seats_for(scenario: str) -> int:
    """Two, or as near as the scenario allows."""
    return min(SCENARIOS[scenario].seats, key=lambda seats: abs(seats - 2))


def deal(scenario: str, seats: int, seed: int) -> Game[State, Box]:
    settings = {"scenario": scenario, "unlocks": "all" if scenario in VOID else "earned"}
    return Game.deal(Setup(RULES, "ABCDEF"[:seats], settings), seed, recording=False)


def play(scenario: str, seats: int, level: str, think: float, seed: int, champions: Sequence[str] = ()) -> Outcome:
    clock.count_cpu_time()
    game, made = deal(scenario, seats, seed), 0
    for champion in champions:
        game.choose(f"champion:{champion}")
    while game.decision is not None:
        game.choose(choose(game, level, think, nonce=made))
        made += 1
    return Outcome({game.state.players[seat].side for seat in RULES.result(game.play).winners}, game.state.day)


def arena(pool: Workers, level: str, think: float, seeds: range) -> None:
    pairs = list(permutations(CHAMPIONS, 2))
    duels = [(seed, pairs[seed % len(pairs)]) for seed in seeds]
    outcomes = list(pool.map(partial(play, "arena", 2, level, think), *zip(*duels, strict=True)))
    shares: dict[str, list[float]] = {}
    for (_, pair), outcome in zip(duels, outcomes, strict=True):
        for side, champion in enumerate(pair):
            shares.setdefault(champion, []).append((side in outcome.sides) / len(outcome.sides))
    print(", ".join(f"{name} {sum(won) / len(won):.0%} of {len(won)}" for name, won in sorted(shares.items())))
    print("Last Day:", dict(sorted(Counter(outcome.day for outcome in outcomes).items())))


def wins_by_side(pool: Workers, scenario: str, seats: int, level: str, think: float, seeds: range) -> list[int]:
    outcomes = list(pool.map(partial(play, scenario, seats, level, think), seeds))
    sides = range(len(SCENARIOS[scenario].side_names) or 1)
    return [sum(side in outcome.sides for outcome in outcomes) for side in sides]


def trial(pool: Workers, scenario: str, level: str, think: float, seeds: range) -> difficulty.Trial:
    seats, tries = seats_for(scenario), 0 if SCENARIOS[scenario].side_names else RANDOM_GAMES
    wins = wins_by_side(pool, scenario, seats, level, think, seeds)
    flukes = wins_by_side(pool, scenario, seats, "random", 0, range(seeds.start, seeds.start + tries))[0]
    return difficulty.Trial(seats, level, len(seeds), wins, flukes, tries)


def opening(scenario: str, level: str, think: float, champion: str, foe: str, seed: int) -> bool:
    """Whether the smallest table wins in its first round, led by this champion and against this foe where it may."""
    game, made = deal(scenario, SCENARIOS[scenario].seats[0], seed), 0
    while (decision := game.decision) is not None and game.state.round <= 1:
        wanted = [option for option in (f"champion:{champion}", f"foe:{foe}") if option in decision.options]
        game.choose(wanted[0] if wanted else choose(game, level, think, nonce=made))
        made += 1
    return game.decision is None and bool(RULES.result(game.play).winners)


def openings(pool: Workers, scenario: str, level: str, think: float, seeds: range) -> str:
    rules, cards = SCENARIOS[scenario], Setup(RULES, "A").box.corrupted
    champions = [rules.hero] if rules.needs_hero and rules.seats[-1] == 1 else CHAMPIONS
    foes = [name for name, card in cards.items() if not card.heroic] if rules.chosen_foes == 1 else [""]
    tries = list(product(champions, foes, seeds))
    won = sum(pool.map(partial(opening, scenario, level, think), *zip(*tries, strict=True)))
    return f"{won} of {len(tries)} won in the first round"


def record(scenario: str, found: difficulty.Trial) -> None:
    trials = json.loads(difficulty.PATH.read_bytes()) | {scenario: msgspec.to_builtins(found)}
    rows = (f' "{name}": {json.dumps(trials[name])}' for name in SCENARIOS if name in trials)
    difficulty.PATH.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=USUAL)
    parser.add_argument("numbers", nargs="*", default=list(SCENARIOS)[1:])
    parser.add_argument("--level", help=", ".join(f"{part}: {level}" for part, (level, _) in USUAL.items()))
    parser.add_argument("--games", type=int, help=", ".join(f"{part}: {games}" for part, (_, games) in USUAL.items()))
    parser.add_argument("--think", type=float, default=0.05)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--record", action="store_true")
    asked = parser.parse_args()
    level, games = USUAL[asked.part]
    how = asked.level or level, asked.think, range(asked.seed, asked.seed + (asked.games or games))
    with Workers(asked.jobs) as pool:
        if asked.part == "arena":
            arena(pool, *how)
            return
        for scenario in asked.numbers:
            found: object
            if asked.part == "openings":
                found = openings(pool, scenario, *how)
            elif asked.part == "tables":
                sizes = sorted({SCENARIOS[scenario].seats[0], SCENARIOS[scenario].seats[-1]})
                found = {seats: wins_by_side(pool, scenario, seats, *how) for seats in sizes}
            else:
                found = measured = trial(pool, scenario, *how)
                if asked.record:
                    record(scenario, measured)
            print(f"{scenario}. {SCENARIOS[scenario].title}: {found}", flush=True)


if __name__ == "__main__":
    main()
