"""Thebes's Glory swap: asked about in its own words, and open at every moment at which it can matter."""

from pathlib import Path

import pytest

from rules.khora.play.events import could_swap_for_achievement
from saves import load
from tests.rules.khora.polis import polis, table

SAVES = Path(__file__).parents[1] / "saves"


def test_without_philosophy_the_question_is_about_the_glory_alone():
    game = load(SAVES / "khora-thebes-no-philosophy.json")
    view, wording = game.sight(game.decision.seat), game.rules.wording
    said = [wording.prompt(view, game.decision), *(str(wording.offer(view, each)) for each in game.decision.options)]
    assert said == ["swap Glory?", "Keep the Glory", "Swap Glory: -1 Glory, +2 drachmas, +4 VP"]


def test_glory_gained_in_the_progress_phase_can_be_swapped_for_that_rounds_achievement():
    game = load(SAVES / "khora-thebes-achievement.json")
    seat, round_ = game.decision.seat, game.state.round
    for option in ("level:military", "pass", "swap-glory"):
        game.choose(option)
    assert (game.state.players[seat].vp, game.state.round) == (10, round_)
    assert (game.decision.seat, game.decision.kind, game.decision.about) == (seat, "achievement", ("vp",))


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        ({"vp": 6, "glory": 1}, True),
        ({"vp": 2, "glory": 2}, True),
        ({"vp": 5, "glory": 1}, False),
        ({"vp": 10, "glory": 1}, False),
        ({"vp": 6, "glory": 1, "developments": 1}, False),
    ],
)
def test_it_is_asked_before_achievements_only_if_it_could_earn_one(given, asked):
    assert could_swap_for_achievement(table(polis(city="thebes", **{"developments": 2, **given})), 0) == asked
