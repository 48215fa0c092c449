"""What Kreta's bots must not get wrong."""

import pytest

from rules import Player, new_game
from rules.bots.levels import choose, let_bots_play, think_hard
from rules.bots.root import SearchRoot
from tests.rules.kreta.crete import RED, play, table


def move(game, level):
    return think_hard(SearchRoot(game), 1, deals=1)[0].choices[0] if level == "hard" else choose(game, level)


every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


@every_level
def test_the_last_scoring_is_called_when_it_wins_and_not_when_it_loses(level):
    def last_round(rival):
        return table({"score": 50, "villagers": ["sitia"]}, {"score": rival}, row=[26], scored=10)

    assert move(last_round(54), level) == "castellan"
    assert move(last_round(57), level) != "castellan"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_rival_about_to_win_is_stopped(level):
    game = table({"score": 50}, {"score": 46, "villagers": ["ierapetra"]}, row=[26], scored=10)
    for _ in range(4):
        if game.decision.seat == RED:
            game.choose(move(game, level))
    assert RED in play(game, "castellan").result.winners


@every_level
def test_a_fort_card_that_pays_only_a_rival_is_swapped(level):
    game = play(table({}, {"forts": ["12"]}, row=[1, 26, 12]), "castellan")
    assert move(game, level) == "swap"


def test_normal_outscores_easy():
    lead = 0
    for seed in range(2):
        levels = ("easy", "normal") if seed else ("normal", "easy")
        game = new_game("kreta", [Player(level, level) for level in levels], seed)
        let_bots_play(game)
        lead += game.result.scores[seed] - game.result.scores[1 - seed]
    assert lead > 0
