"""Whole games, played by rule of thumb so that they reach the upper tiers."""

import pytest

from rules.core.game import Game, encode
from rules.core.setup import Setup
from rules.registry import ruleset
from tests.rules.tapestry.world import World
from tests.rules.test_properties import words
from tests.table import NAMES


@pytest.mark.parametrize("name", World(fantasies="yes").box.civilizations)
def test_each_civilization_plays_a_whole_game_in_words(name):
    settings = {"fantasies": "yes" if name in World().box.fantasies_civilizations else "no"}
    game = Game.deal(Setup(ruleset("tapestry"), NAMES[:3], settings), len(name), recording=False)
    state, seen = game.setup.decode(game.checkpoint.state), set()
    for pile in (state.civilizations.pile, *(player.civilization_offers for player in state.players)):
        pile[:] = [state.players[0].civilization_offers[0] if each == name else each for each in pile]
    state.players[0].civilization_offers = [name]
    game = Game(game.setup, game.checkpoint._replace(state=encode(state)), recording=False)
    for _ in range(3000):
        if (decision := game.decision) is None:
            break
        if decision.kind == "power" and decision.about[:2] not in seen:
            seen.add(decision.about[:2])
            assert words(game, decision.seat)
        game.choose(game.rules.evaluator.rank(game.play, decision)[0])
    game.rules.check(game.play)
    assert min(game.result.scores) > 50
