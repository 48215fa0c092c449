"""The valuations, and the short cuts that Khôra's and Tapestry's bots take."""

import json
from math import fsum
from operator import mul

import pytest

from rules.bots import rollouts
from rules.bots.root import SearchRoot
from rules.bots.turn import search_turn
from rules.core.evaluator import Effort
from rules.registry import GAMES, ruleset
from scripts.tune import fitted_judge
from tests.support import part_played, play_randomly, stops
from tests.table import Table


@pytest.mark.parametrize("name", [*GAMES, "hara.race", "kreta.duel"])
def test_every_feature_has_fitted_weights_and_no_weight_is_left_over(name):
    evaluator = fitted_judge(name)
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
    root, before, movers = SearchRoot(game, game.rules.evaluator), game.copy().state, {}
    hurry = root.evaluator.hurry

    def watched(position, seat, turns):
        pace = hurry(position, seat, turns)
        movers[turns] = position.state.active
        return pace

    monkeypatch.setattr(root.evaluator, "hurry", watched)
    list(rollouts.verdicts(root, game.decision.options[:1], root.evaluator.hard, 1, lambda: False))
    order = [movers[turns] for turns in sorted(movers) if turns]
    assert sorted(order[: seats - 1]) == [seat for seat in range(seats) if seat != root.seat]
    assert set(order[seats - 1 :]) == {root.seat} and len(order) > seats + 2
    assert game.state == before


@pytest.mark.parametrize("name", ["khora", "kreta"])
def test_a_close_rival_counts_nearly_as_much_as_the_leader_and_a_distant_one_hardly(name):
    lead = ruleset(name).evaluator.lead
    assert (lead([30, 26], 0), lead([30, 26, 26, 26], 0), lead([30], 0)) == pytest.approx((4, 4, 30))
    now = lead([30, 30, 29, 0], 0)
    leader, close, distant = (lead(w, 0) - now for w in ([30, 29, 29, 0], [30, 30, 28, 0], [30, 30, 29, -1]))
    assert 1 > leader > close > 0.6 * leader and 0 < distant < 0.02


def test_remembering_rivals_answers_changes_no_line():
    class Forgetful(dict):
        def __contains__(self, key):
            return False

    remembered = 0
    for game in stops(Table("khora", 4), 1, 6):
        root, forgetful = SearchRoot(game), SearchRoot(game)
        forgetful.answers, effort = Forgetful(), Effort(width=3, lines=6, samples=2)
        assert search_turn(root, effort, 1) == search_turn(forgetful, effort, 1)
        remembered += len(root.answers)
    assert remembered
