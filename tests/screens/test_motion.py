"""Motion: drawn from events, ended by any key, and telling nothing that its viewer may not know."""

import asyncio
from random import Random

import pytest
from textual import constants

from saves import load
from saves.preferences import PACES, Preferences
from screens.canvas.view import CanvasView
from screens.guard import KeyGuard
from screens.table.screen import TableScreen
from tests.screens.driver import LARGE, SMALL, at_table, close_cards, piloted, press, screen_text, settle, wait_for
from tests.screens.test_learning import replaying
from tests.screens.test_monkey import come_to_rest, painted
from tests.support import FULLEST, PLAINEST, part_played, play_randomly
from tests.table import Table

KHORA = Table("khora", 3)


@pytest.fixture
def pace(monkeypatch):
    """Sets how long motion lasts."""

    def set_to(factor):
        monkeypatch.setitem(PACES, "normal", factor)
        Preferences.changed(pace="normal")

    return set_to


@pytest.fixture
def shots(monkeypatch):
    """Every take that is watched, with its shot drawn at several times and no time spent on it."""
    watched, shot_of = [], TableScreen.shot

    def drawn(table, before, take, events):
        shot = shot_of(table, before, take, events)
        for time in (0, 0.2, 0.5, 0.95):
            assert shot.frame(time).region == shot.after.region
        watched.append((take, shot.shows_anything))
        shot.seconds = 0
        return shot

    monkeypatch.setattr(TableScreen, "shot", drawn)
    return watched


def at_progress():
    def asked(game):
        return (game.decision.seat, game.decision.kind) == (0, "progress") and game.state.round > 1

    return play_randomly(KHORA.deal(humans=1), until=asked)


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize("table", FULLEST, ids=str)
@piloted
async def test_every_event_is_watched_in_order_and_then_the_screen_equals_a_fresh_loads(table, size, pace, shots):
    pace(1)
    game, random = part_played(table, 0.1 if size == SMALL else 0.6, humans=1), Random(1)
    logged = len(game.log)
    async with at_table(game, size) as pilot:
        while len(shots) < 60 and game.decision is not None:
            await press(pilot, *["space"] * random.randrange(3), "enter")
        await come_to_rest(pilot)
        played, path = painted(pilot.app), pilot.app.live.autosave.file.path
    assert [event for take, _ in shots for event in take.events] == [e for e in game.log[logged:] if e.is_for(0)]
    assert sum(moves for _, moves in shots) > len(shots) / 3
    async with at_table(load(path), size) as pilot:
        await come_to_rest(pilot)
        assert painted(pilot.app) == played


@pytest.mark.parametrize("table", [table for table in FULLEST if table.game != "hara"], ids=str)
@piloted
async def test_among_several_humans_motion_shows_no_secret(table, pace, shots):
    pace(1)
    async with at_table(part_played(table, 0.3, humans=3)) as pilot:
        while len(shots) < 25:
            await press(pilot, "enter")
    assert {take.view.viewer for take, _ in shots} == {None}
    assert {event.only for take, _ in shots for event in take.events} == {None}


@pytest.mark.parametrize("key", ["enter", "1", "u", "q", "tab"])
@piloted
async def test_any_key_ends_the_motion_and_does_nothing_else(key, pace, monkeypatch):
    Preferences.changed(moments="none")
    async with at_table(expected := at_progress()) as pilot:
        await press(pilot, "0")
    pace(1000)
    async with at_table(game := at_progress()) as pilot:
        pilot.app.simulate_key("0")
        await wait_for(pilot, "skips ahead")
        monkeypatch.setattr(KeyGuard, "SETTLE", 60)
        await press(pilot, key, *[key] * (key in ("enter", "1")))
        assert game.history == expected.history and not pilot.app.table.reel.playing
        assert pilot.app.is_running and pilot.app.table.cursor.offers and not pilot.app.table.inspector.sheet


@piloted
async def test_one_key_plays_again_what_happened_since_your_last_move(pace, shots):
    pace(1)
    async with at_table(game := at_progress()) as pilot:
        await press(pilot, "0")
        await close_cards(pilot)
        first, made = [event for take, _ in shots for event in take.events], len(game.history)
        shots.clear()
        await press(pilot, "full_stop")
        assert [event for take, _ in shots for event in take.events] == first != [] and len(game.history) == made


@pytest.mark.parametrize("table", PLAINEST, ids=str)
@piloted
async def test_a_replay_moves_as_the_game_did(table, pace, shots):
    pace(1)
    async with replaying(game := play_randomly(table.deal())) as pilot:
        await wait_for(pilot, "Replay: choice 0 of")
        for made in range(1, 40):
            await press(pilot, "right")
            await wait_for(pilot, f"choice {made} of")
    public = [event for take, _ in shots for event in take.events if event.only is None]
    assert public == [event for event in game.events(None) if 0 < event.at < 40]


@piloted
async def test_textuals_own_switch_turns_motion_off_and_an_idle_table_draws_nothing(pace, shots, monkeypatch):
    pace(1)
    monkeypatch.setattr(constants, "TEXTUAL_ANIMATIONS", "none")
    async with at_table(at_progress()) as pilot:
        await press(pilot, "0")
        await settle(pilot)
        before = screen_text(pilot.app)
        monkeypatch.delattr(CanvasView, "show")
        await asyncio.sleep(0.2)
        assert not shots and screen_text(pilot.app) == before
