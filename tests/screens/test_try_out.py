"""The scratch table."""

import pytest

from saves import load
from tests.screens.driver import at_table, close_cards, piloted, press, screen_text, wait_for
from tests.support import PLAINEST, part_played, play_randomly
from tests.table import Table


@pytest.mark.parametrize("table", PLAINEST, ids=str)
@piloted
async def test_it_looks_different_changes_nothing_and_can_leave_a_note(table):
    async with at_table(game := part_played(table, 0.3, humans=1)) as pilot:
        await close_cards(pilot)
        before = game.copy().state, game.history[:]
        await press(pilot, "f")
        await wait_for(pilot, "TRYING IT")
        first = pilot.app.screen.cursor.lit.choice.label
        await press(pilot, "enter", "f")
        await wait_for(pilot, "Your plan")
        await press(pilot, "enter")
        await wait_for(pilot, lambda: pilot.app.screen is pilot.app.table)
        assert (game.state, game.history) == before and "TRYING IT" not in screen_text(pilot.app)
        assert f"Plan {first}" in screen_text(pilot.app)
        assert load(pilot.app.live.autosave.file.path).plans == {0: first}


@piloted
async def test_among_friends_it_waits_for_the_cover_and_its_note_is_as_secret_as_the_hand():
    game = play_randomly(Table("khora", 2).deal(), until=lambda game: game.decision.kind == "progress")
    async with at_table(game) as pilot:
        await close_cards(pilot)
        await press(pilot, "f")
        assert "look away" in screen_text(pilot.app) and pilot.app.screen is pilot.app.table
        await press(pilot, "enter")
        await wait_for(pilot, "TRYING IT")
        await press(pilot, "enter", "f", "enter")
        await wait_for(pilot, "Plan ")
        await press(pilot, "escape")
        assert game.plans and pilot.app.table.scene.view.viewer is None and "Plan " not in screen_text(pilot.app)
