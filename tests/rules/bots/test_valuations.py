"""The short cuts that Khôra's and Tapestry's bots take."""

import json
from math import fsum
from operator import mul

import pytest

from rules.bots import rollouts
from rules.bots.root import SearchRoot
from rules.registry import GAMES, ruleset
from tests.support import part_played, play_randomly, stops
from tests.table import Table


@pytest.mark.parametrize("name", GAMES)
def test_every_feature_has_fitted_weights_and_no_weight_is_left_over(name):
    evaluator = ruleset(name).evaluator
    fitted = json.loads(evaluator.path.read_bytes())
    assert {key: len(row) for key, row in fitted.items()} == dict.fromkeys(evaluator.guesses, evaluator.stages)


@pytest.mark.parametrize("seats", [2, 4])
def test_khoras_remembered_worth_is_the_sum_of_its_features(seats):
    for game in stops(Table("khora", seats), 1, 40):
        evaluator = game.rules.evaluator
        for seat in [*range(seats), 0]:
            weights = evaluator.weights[evaluator.stage(game.play, seat)]
            whole = evaluator.banked(game.play, seat) + fsum(map(mul, weights, evaluator.features(game.play, seat)))
            assert evaluator.worth(game.play, seat) == pytest.approx(whole)


@pytest.mark.parametrize("seats", [2, 5])
def test_in_a_tapestry_rollout_each_rival_answers_once_and_the_game_is_untouched(seats, monkeypatch):
    game = part_played(Table("tapestry", seats), 0.3)
    game = play_randomly(game, until=lambda game: not game.since and game.decision.seat == game.state.active)
    root, before, movers = SearchRoot(game), game.copy().state, {}
    hurry = root.evaluator.hurry

    def watched(position, seat, turns):
        pace = hurry(position, seat, turns)
        movers[turns] = position.state.active
        return pace

    monkeypatch.setattr(root.evaluator, "hurry", watched)
    assert rollouts.roll_out(root, game.decision.options[:1], 1, lambda: False) is not None
    order = [movers[turns] for turns in sorted(movers) if turns]
    assert sorted(order[: seats - 1]) == [seat for seat in range(seats) if seat != root.seat]
    assert set(order[seats - 1 :]) == {root.seat} and len(order) > seats + 2
    assert game.state == before
