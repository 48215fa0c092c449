"""The valuation of Versus Arena as a race."""

import pytest

from rules.bots import levels
from rules.hara.box.terms import DOJO
from rules.hara.ruleset import RULES
from tests.rules.hara.field import HERE, field, game_at, stand

RACE = RULES.evaluator.race


def racer(red, green, blue, space=HERE):
    play = field("leaf", "thel")
    leaf = stand(play, space, DOJO)[0]
    leaf.energy.update(red=red, green=green, blue=blue)
    leaf.levels = [colour for colour, energy in leaf.energy.items() if energy >= 5]
    play.state.cards.clear()
    return play


def test_only_the_arena_is_a_race_and_not_in_its_last_round():
    arena = racer(0, 0, 0).state
    assert RULES.evaluator.for_normal(arena) is RACE
    arena.round = 12
    for state in (arena, field("thel", "leaf", scenario=10).state):
        assert RULES.evaluator.for_normal(state) is RULES.evaluator


def test_each_turns_energy_brings_the_finish_nearer():
    worths = [RACE.worth(racer(each, each, each), 0) for each in range(11)]
    assert worths == sorted(worths)


def test_full_tracks_are_worth_less_to_a_champion_whose_cards_cannot_reach_the_dojo():
    mobile, stranded = racer(10, 10, 10), racer(10, 10, 10)
    stranded.state.players[0].hand = []
    assert RACE.worth(mobile, 0) > RACE.worth(stranded, 0) + 1


def test_a_hint_never_says_that_filling_the_tracks_costs_health():
    nearly, full = (RACE.parts(racer(10, 10, blue), 0) for blue in (9, 10))
    assert full["Health"] == pytest.approx(nearly["Health"])
    assert sum(full.values()) == pytest.approx(RACE.worth(racer(10, 10, 10), 0))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_full_tracks_a_bot_goes_home_and_wins(level):
    game = game_at(racer(10, 10, 10))
    while game.decision is not None and game.decision.seat == 0:
        game.choose(levels.choose(game, level, 0.05))
    assert list(game.result.winners) == [0]
