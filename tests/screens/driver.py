"""Drives the app with Pilot."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps
from pkgutil import resolve_name

from textual.geometry import Size

from khora_tui.app import KhoraApp
from rules.core.hot_seat import HotSeat
from saves import library
from saves.savefile import SaveFile
from screens.canvas.cells import Look, strips
from screens.registry import BOARDS
from screens.table.cursor import Cursor
from screens.table.frame import Frame
from screens.table.live_game import LiveGame
from screens.table.pacing import FLOW
from screens.widgets.scene import Offer, Prompt, Scene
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


class Easel:
    """Draws a game's table with no app, which is many times quicker."""

    def __init__(self, game, size=LARGE, look=None):
        self.game, self.size, self.look = game, Size(*size), look or Look()
        self.board = resolve_name(BOARDS[game.rules.id])()
        self.frame = Frame(game.rules, self.board)

    def scene(self, viewer, lit=None, seat=None):
        """As the table would put it to a viewer, with the cursor where it starts or on the offer of this number."""
        view, wording, offers = self.game.sight(viewer), self.game.rules.wording, []
        prompt, events = Prompt(None, "The game is over"), self.game.events(viewer)
        if (decision := view.decision) is not None:
            prompt = Prompt(decision.seat, f"– {wording.prompt(view, decision)}")
            if decision.seat == viewer:
                offers = [Offer(option, wording.choice(view, decision, option)) for option in decision.options]
                offers += [Offer(None, choice) for choice in wording.blocked(view, decision)]
                offers = list(self.board.offers(view, offers))
        chosen = Cursor(offers).lit if lit is None else offers[lit]
        since = HotSeat(self.game).news_after(viewer)
        news = [event for event in events if event.at > since]
        return Scene(
            view,
            wording,
            seat=(viewer or 0) if seat is None else seat,
            look=self.look,
            roomy=self.size.width >= LARGE[0] and self.size.height >= LARGE[1],
            prompt=prompt,
            offers=offers,
            legal=frozenset(offer.choice.place for offer in offers if offer.option is not None) - {""},
            lit=chosen,
            place=chosen.choice.place if chosen else "",
            events=events,
            news=news,
            reader=viewer,
            marked=frozenset(place for event in news if event.seat != viewer for place in event.places),
            words=self.board.WORDS,
            colours=self.board.COLOURS,
        )

    def draw(self, scene):
        return self.frame.at_rest(self.size, scene, self.board.describe(scene, scene.lit) if scene.lit else [], [])

    def text(self, scene):
        return "\n".join(strip.text for strip in strips(self.draw(scene).canvas, self.look))

    def sheet(self, sheet, scene):
        lines = sheet.draw(replace(scene, zoomed=sheet.id), self.size.width - 2, self.size.height - 7)
        return [to_strip(line) for line in lines]


async def drawn(game, seat):
    """The board and every sheet as a seat would see them, with each player's area on show in turn."""
    lines = []
    for easel in (Easel(game, SMALL), Easel(game, LARGE)):
        for scene in (easel.scene(seat, seat=area) for area in range(len(game.players))):
            lines += strips(easel.draw(scene).canvas, easel.look)
            lines += [line for sheet in easel.board.sheets() for line in easel.sheet(sheet, scene)]
    return lines
