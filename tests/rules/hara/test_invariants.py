"""A position whose Health has been damaged is refused."""

import pytest

from rules.core.errors import GameError
from rules.hara import invariants
from rules.hara.play.pieces import find
from rules.hara.state import Turn
from tests.rules.hara.field import field


def between_steps(scenario, foes=()):
    play = field("thel", "leaf", scenario=scenario, foes=foes)
    play.state.turn = Turn()
    invariants.check(play)
    return play


@pytest.mark.parametrize(("tokens", "highest"), [(0, 10), (3, 7)])
def test_a_champions_health_lies_between_one_and_its_cap(tokens, highest):
    play = between_steps(16, ("eres",))
    player = play.state.players[0]
    player.tokens = [1] * tokens
    for player.health in (1, highest):
        invariants.check(play)
    for player.health in (0, highest + 1):
        with pytest.raises(GameError, match="Ada's Health is out of range"):
            invariants.check(play)


def test_a_corrupteds_health_lies_within_one_bar():
    play = between_steps(15, ("eres",))
    eres, bar = find(play.state, "eres"), play.box.corrupted["eres"].health
    for eres.health in (1, bar):
        invariants.check(play)
    for eres.health in (0, bar + 1):
        with pytest.raises(GameError, match="the Health of Eres is out of range"):
            invariants.check(play)
