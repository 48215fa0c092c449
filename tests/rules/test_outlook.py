"""The estimate of the final scores. `scripts/outlook.py` measures it properly."""

from statistics import mean

import pytest

from scripts.outlook import played
from tests.support import FULLEST, PLAINEST, play_randomly, stops

on_points = pytest.mark.parametrize("table", [each for each in PLAINEST + FULLEST if each.game != "hara"], ids=str)


@on_points
def test_it_gives_every_seat_a_score_that_no_secret_sways_and_ends_as_the_result(table):
    for game in stops(table, 1, 6):
        seat = game.decision.seat
        assert len(game.outlook(None)) == table.seats
        assert game.outlook(seat) == game.fork(seat, 3).outlook(seat)
    game = play_randomly(table.deal())
    assert game.outlook(None) == list(game.result.scores)


@pytest.mark.parametrize("name", ["khora", "kreta", "tapestry"])
def test_halfway_through_it_errs_by_under_half_as_much_as_the_scores_if_it_ended_now(name):
    errors = []
    for seed in (6_000_000, 6_000_001, 6_000_006):
        *_, game = played(name, seed)
        finals = game.result.scores
        game.rewind(len(game.history) // 2)
        for guess, now, final in zip(game.outlook(None), game.projected(None), finals, strict=True):
            errors.append((abs(guess - final), abs(now - final)))
    assert mean(guess for guess, _ in errors) < mean(now for _, now in errors) / 2


def test_a_game_that_points_do_not_decide_has_none():
    assert next(each for each in PLAINEST if each.game == "hara").deal().outlook(0) is None
