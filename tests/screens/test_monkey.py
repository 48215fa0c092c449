"""Random keys, clicks and resizes at every game's table. MONKEY_RUNS=50 makes it a long run."""

import os
from random import Random
from unittest.mock import patch

import pytest

from saves import load
from screens.guard import KeyGuard
from tests.screens.driver import LARGE, SMALL, at_table, close_cards, piloted, press, screen_text, settle
from tests.support import FULLEST, TABLES, part_played

KEYS = ["enter"] * 10 + [
    *"0123456789zzpirlvutcwdn",
    "space",
    "tab",
    "escape",
    "pagedown",
    "up",
    "down",
    "left",
    "right",
]
SIZES = [SMALL, (97, 31), LARGE, (200, 55)]
RUNS = int(os.environ.get("MONKEY_RUNS", "1"))


async def fidget(pilot, random):
    roll, (width, height) = random.random(), pilot.app.size
    if roll < 0.04:
        await pilot.resize_terminal(*random.choice(SIZES))
    elif roll < 0.14 and pilot.app.screen is pilot.app.table:
        spot, times = (random.randrange(width), random.randrange(height - 1)), random.choice((1, 2))
        await pilot.click(offset=spot)
        with patch.object(KeyGuard, "SETTLE", 60):  # The second click comes at once, however slow the machine.
            for _ in range(times - 1):
                await pilot.click(offset=spot)
                await settle(pilot)
    elif pilot.app.screen is pilot.app.table:
        await press(pilot, random.choice(KEYS))
    else:
        await press(pilot, "escape" if pilot.app.live.game.decision is None else random.choice(["enter", "escape"]))
    await settle(pilot)


async def come_to_rest(pilot):
    """Closes whatever was opened, and looks back at the game."""
    app = pilot.app
    while app.screen is not app.table:
        await press(pilot, "escape")
    await close_cards(pilot)
    while app.screen is not app.table:
        await press(pilot, "escape")
    while app.table.inspector.roaming or app.table.inspector.sheet:
        await press(pilot, "escape")
    app.clear_notifications()
    app.live.carry_on()
    await settle(pilot)
    await pilot.pause()


def painted(app):
    return [strip.simplify().text for strip in app.screen._compositor.render_strips()], [
        [(style.color, style.bgcolor, style.bold) for text, style, _ in strip for _ in text]
        for strip in app.screen._compositor.render_strips()
    ]


@pytest.mark.parametrize("seed", range(RUNS))
@pytest.mark.parametrize("table", FULLEST, ids=str)
@piloted
async def test_no_crash_and_no_stuck_screen(table, seed):
    random = Random(seed)
    async with at_table(game := part_played(table, random.random() * 0.7, seed, humans=3)) as pilot:
        app = pilot.app
        for _ in range(100):
            await fidget(pilot, random)
        await come_to_rest(pilot)
        before = (len(game.history), repr(game.early))
        for _ in range(6):
            if game.decision is not None and (len(game.history), repr(game.early)) == before:
                await press(pilot, "enter")
        assert game.decision is None or (len(game.history), repr(game.early)) != before, screen_text(app)


@pytest.mark.parametrize("table", TABLES, ids=str)
@piloted
async def test_after_random_keys_and_resizes_the_screen_equals_a_fresh_loads(table):
    random = Random(str(table))
    async with at_table(part_played(table, 0.3, humans=1)) as pilot:
        for _ in range(40 if table in FULLEST else 8):
            await fidget(pilot, random)
        await pilot.resize_terminal(*(size := random.choice(SIZES[:3])))
        await come_to_rest(pilot)
        pilot.app.live.save()
        played, path = painted(pilot.app), pilot.app.live.autosave.file.path
    async with at_table(load(path), size) as pilot:
        await come_to_rest(pilot)
        fresh = painted(pilot.app)
    assert played[0] == fresh[0]
    assert played[1] == fresh[1]
