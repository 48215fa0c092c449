"""Measures how often a review's turning points hold up on one more search, of deals that it never saw.

    python -m scripts.reviews GAME [--games N] [--think SECONDS]

The reviewed seat is a `beginner` bot, against an `easy` one.
"""

import argparse

from rules import Player, new_game
from rules.bots import levels, review
from rules.bots.root import SearchRoot
from rules.bots.turn import Line
from rules.core.history import Record
from rules.registry import AnyGame

FIRST_SEED = 8_000_000


def think(game: AnyGame, seconds: float, also: str) -> list[Line]:
    return levels.think_hard(SearchRoot(game), levels.bot_seed(game), seconds, also=also)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--think", type=float, default=levels.THINK_SECONDS)
    arguments = parser.parse_args()
    again: list[review.Regret] = []
    for seed in range(FIRST_SEED, FIRST_SEED + arguments.games):
        levels.let_bots_play(game := new_game(arguments.game, [Player("A", "beginner"), Player("B", "easy")], seed))
        *_, findings = review.review(record := Record(game), 0, think, arguments.think)
        again += [review.judge(record, point.made, think, arguments.think, 3) for point in findings.turning_points]
    print(f"{arguments.game}: {sum(each.clear for each in again)} of {len(again)} turning points held up")


if __name__ == "__main__":
    main()
