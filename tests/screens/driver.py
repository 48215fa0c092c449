"""Drives the app with Pilot."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from khora_tui.app import KhoraApp
from rules import Game
from saves import library
from saves.savefile import SaveFile
from screens.table.live_game import LiveGame
from screens.table.pacing import FLOW
from screens.widgets.text import to_strip

SMALL, LARGE = (80, 24), (120, 40)


def piloted(test):
    """Runs an async test."""

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def table_app(game):
    return KhoraApp(LiveGame(game, SaveFile(library.fresh_path(game.rules.id))))


@asynccontextmanager
async def at_table(game, size=SMALL):
    async with table_app(game).run_test(size=size, notifications=True) as pilot:
        await settle(pilot)
        yield pilot


async def settle(pilot):
    """Waits until the table wants something from a human."""
    app = pilot.app
    await pilot.pause(0)
    while (
        app.screen is app.table
        and not app.table.overlays
        and any(w.group == FLOW and not w.is_finished for w in app.workers)
    ):
        await asyncio.sleep(0.005)
    await pilot.pause(0)


async def press(pilot, *keys):
    """Quicker than `pilot.press`, which waits for the processor to go idle."""
    for key in keys:
        pilot.app.simulate_key(key)
        await pilot.pause(0)
        await settle(pilot)


async def close_cards(pilot):
    """Closes any moment's card, without lifting a cover."""
    while pilot.app.table.overlays:
        await press(pilot, "escape")


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def spot(app, words):
    """Where some words are on the screen, for a click."""
    return next((line.index(words), y) for y, line in enumerate(screen_text(app).splitlines()) if words in line)


async def wait_for(pilot, wanted):
    """Until some words are on the screen, or a function gives something."""
    for _ in range(1500):
        await pilot.pause(0)
        if wanted() if callable(wanted) else wanted in screen_text(pilot.app):
            return
        await asyncio.sleep(0.02)
    raise AssertionError(f"{wanted!r} never came:\n{screen_text(pilot.app)}")


async def drawn(game, seat):
    """Every panel as a seat would see it, with each player's area on show in turn."""
    async with at_table(Game.deal(game.setup, 0), LARGE) as pilot:
        frame, lines = pilot.app.table, []
        for area in range(len(game.players)):
            frame.show(game.sight(seat), game.events(seat), seat=area)
            lines += [to_strip(line) for panel in frame.panels.values() for line in panel.draw(frame.scene, 90, 30)]
        return lines
