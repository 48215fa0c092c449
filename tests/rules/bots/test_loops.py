"""A custom card whose trigger fires itself."""

from pathlib import Path

import pytest

from rules.bots.levels import choose
from saves import load

LOOPING = Path(__file__).parents[1] / "khora" / "saves" / "khora-looping-card.json"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_steers_round_it_to_the_end_of_the_game(level):
    game = load(LOOPING)
    while game.decision is not None:
        game.choose(choose(game, level, seconds=0.01))
    assert game.result.winners
