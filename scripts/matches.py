"""Plays the matches that measure the bots, in one process and by CPU time, and prints their results.

    python -m scripts.matches RESULTS [MATCH...] [--games N] [--think SECONDS] [--seed N] [--release FOLDER]

A match is GAME:LEVEL:RIVAL. RIVAL is a level, `automa-1` to `automa-6` in Tapestry, or `released`, which is `hard` in
the export that `--release` names. With none named, it plays every rung of every game, and then `hard` against each
Automa. Each game adds a line to the file RESULTS, and games that are there already are not played again, so a run can
be stopped and carried on. `--games 0` only prints.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean

import msgspec

from khora_tui.simulate import Match, play_one, wilson
from rules.bots import clock
from rules.bots.levels import choose
from rules.core.players import LEVELS
from rules.registry import GAMES, AnyGame
from scripts.released_bot import ReleasedBot

AUTOMA, RELEASED = "automa-", "released"
EVERY_MATCH = [
    *(f"{game}:{level}:{lower}" for lower, level in pairwise(LEVELS) for game in GAMES),
    *(f"tapestry:hard:{AUTOMA}{level}" for level in range(1, 7)),
]


class Played(msgspec.Struct):
    match: str
    think: float
    first_seed: int
    number: int
    win: float
    """The first bot's share."""
    scores: list[int]
    cpu_seconds: float
    """Of this process alone."""
    misses: int = 0
    """See `ReleasedBot.misses`."""


def play(name: str, think: float, first_seed: int, number: int, export: Path | None = None) -> Played:
    game, level, rival = name.split(":")
    match, misses = Match(game, (["A", "B"],), (level, rival), first_seed, think), 0
    if rival.startswith(AUTOMA):
        match = match._replace(setup=(["A"], {"automa": rival.removeprefix(AUTOMA)}), levels=(level,))
    if rival != RELEASED:
        outcome = play_one(match, number)
    elif export is None:
        raise SystemExit(f"{name} needs --release.")
    else:
        with closing(ReleasedBot(export)) as released:
            outcome, misses = play_one(match, number, partial(_choose_beside, released)), released.misses
    return Played(name, think, first_seed, number, outcome.wins[0], outcome.scores, outcome.cpu_seconds, misses)


def _choose_beside(released: ReleasedBot, game: AnyGame, level: str, seconds: float, nonce: int) -> str:
    return released.choose(game, seconds, nonce) if level == RELEASED else choose(game, level, seconds, nonce)


def read(results: Path) -> list[Played]:
    return msgspec.json.Decoder(Played).decode_lines(results.read_bytes()) if results.exists() else []


def summaries(results: Iterable[Played]) -> Iterable[str]:
    matches = defaultdict(list)
    for each in results:
        matches[each.match, each.think, each.first_seed].append(each)
    for (name, think, seed), games in matches.items():
        rate = mean(game.win for game in games)
        low, high = wilson(rate, len(games))
        scores = " to ".join(f"{mean(each):.1f}" for each in zip(*(game.scores for game in games), strict=True))
        misses = sum(game.misses for game in games)
        yield (
            f"{name}, {think} s, seed {seed}: {rate:.1%} of {len(games)} ({low:.0%} to {high:.0%}), "
            f"scores {scores}, {mean(game.cpu_seconds for game in games):.1f} CPU seconds a game"
            + f", {misses} decisions made for the release"
            * bool(misses)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("matches", nargs="*", default=EVERY_MATCH)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--think", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=8_100_000)
    parser.add_argument("--release", type=Path, metavar="FOLDER")
    parser.add_argument("--pause", type=Path, metavar="FILE", help="waits between games while this file exists")
    asked = parser.parse_intermixed_args()
    clock.count_cpu_time()
    done = {(each.match, each.think, each.first_seed, each.number) for each in read(asked.results)}
    for game in ((name, asked.think, asked.seed, number) for name in asked.matches for number in range(asked.games)):
        if game not in done:
            while asked.pause and asked.pause.exists():
                time.sleep(1)
            line = msgspec.json.encode(play(*game, asked.release))
            with asked.results.open("ab") as file:
                file.write(line + b"\n")
    print(*summaries(read(asked.results)), sep="\n")


if __name__ == "__main__":
    main()
