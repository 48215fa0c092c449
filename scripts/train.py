"""Trains a game's network further by self-play, and writes it back.

    python -m scripts.train GAME --seed N [--set NAME=VALUE...] [--games N] [--generations N] [--jobs N]

A bot needs to know which of two moves is better, and that difference is small beside a game's luck. So lessons come
in pairs: the position after a turn, and after the same turn with one choice changed. Both are played on for a turn
with the same dice, and the network learns both values and, above all, the gap between them.
"""

import argparse
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

import msgspec

from rules.bots.root import SearchRoot
from rules.bots.turn import Line, search_turn
from rules.bots.workers import Workers, cores
from rules.core.evaluator import Effort
from rules.core.game import Game
from rules.core.network import Network, NetworkEvaluator, Weights, read_weights
from rules.core.setup import Setup
from rules.registry import AnyGame, ruleset
from scripts.descent import Lesson, Pair, descend

EFFORT = Effort(width=7, lines=20)
STUDIED = 0.15
"""The share of real choices that give a pair."""
RATE, PASSES = 1e-4, 3


def expert_of(name: str) -> NetworkEvaluator[Any, Any]:
    if not isinstance(expert := ruleset(name).expert, NetworkEvaluator):
        raise SystemExit(f"{name}'s bots have no network.")
    return expert


def _lines(game: AnyGame, expert: NetworkEvaluator[Any, Any], seed: int) -> list[Line]:
    return search_turn(SearchRoot(game, expert), EFFORT, seed)


def lessons(game: AnyGame, expert: NetworkEvaluator[Any, Any], option: str, seed: int) -> dict[int, Lesson]:
    """By seat, for those whose turn it is: what they have after it, and what that is worth after their next."""
    root, seats = SearchRoot(game, expert), range(len(game.players))
    fork, end = root.fork(seed), root.turn + 1 + (1 if expert.shared_turns else max(2, len(seats)))
    found: dict[int, Lesson] = {}

    def watch(state: Any) -> bool:
        for seat in seats if expert.shared_turns else [root.seat]:
            if expert.turn(state) == root.turn + 1 and seat not in found and expert.knows(fork.play, seat):
                inputs, assured = list(expert.inputs(fork.play, seat)), expert.assured(fork.play, seat)
                found[seat] = Lesson(expert.stage(fork.play, seat), inputs, -assured)
        return expert.turn(state) >= end

    fork.until = watch
    fork.choose(option)
    while fork.decision is not None:
        fork.choose(_lines(fork, expert, seed + 1)[0].choices[0])
    worths = fork.result.scores if fork.result else [expert.worth(fork.play, seat) for seat in seats]
    return {seat: lesson._replace(points=lesson.points + worths[seat]) for seat, lesson in found.items()}


def play(name: str, weights: Weights, changed: Mapping[str, str], seed: int) -> list[Pair]:
    expert, random, pairs = expert_of(name), Random(seed), []
    expert.network = Network(weights)
    seats, settings = expert.recipe.tables[seed % len(expert.recipe.tables)]
    game = Game.deal(Setup(ruleset(name), "ABCDEF"[:seats], {**settings, **changed}), seed, recording=False)
    while game.decision is not None:
        best, *others = _lines(game, expert, random.getrandbits(32))
        if others and random.random() < STUDIED:
            deal, rival = random.getrandbits(32), random.choice(others[:3])
            one, other = (lessons(game, expert, line.choices[0], deal) for line in (best, rival))
            pairs += [(one[seat], other[seat]) for seat in sorted(one.keys() & other.keys())]
        game.choose(best.choices[0])
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--set", nargs="*", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=1000, help="in each generation")
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    path, changed = expert_of(asked.game).network_path, dict(each.split("=") for each in asked.set)
    with Workers(asked.jobs) as pool:
        for generation in range(asked.generations):
            first, weights = asked.seed + generation * asked.games, read_weights(path)
            games = pool.map(partial(play, asked.game, weights, changed), range(first, first + asked.games))
            pairs = [pair for game in games for pair in game]
            path.write_bytes(msgspec.msgpack.encode(descend(weights, pairs, RATE, PASSES)))
            print(f"generation {generation + 1}: {len(pairs)} pairs", flush=True)


if __name__ == "__main__":
    main()
