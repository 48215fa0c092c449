"""No secret is drawn without its owner's cover before it, by any road. MONKEY_RUNS=50 makes it a long run."""

import os
from random import Random

import pytest

from rules.core.hot_seat import HotSeat
from saves import load
from screens.table.screen import TableScreen
from tests.screens.driver import at_table, piloted, press, settle
from tests.support import FULLEST, part_played
from tests.table import Table

RUNS = int(os.environ.get("MONKEY_RUNS", "1"))
KEYS = ["enter"] * 8 + [*"1230uuuvlpia", "escape", "tab", "right", "down"]


class Leak(AssertionError):
    pass


@pytest.fixture
def frames(monkeypatch):
    """Each position put on a table, as its viewer, whose cover it is, and whether the only human is that viewer."""
    seen, show = [], TableScreen.show

    def watched(table, view, events, **rest):
        live = table.driver
        assert all(event.is_for(view.viewer) for event in events)
        early = live.game.early or live.hot_seat.asking is not live.game
        assert view.state == live.game.view(view.viewer) or live.pacing.busy or early
        cover = None if table.overlays else live.cover
        seen.append((view.viewer, cover, live.hot_seat.humans == [view.viewer] == [live.hot_seat.alone]))
        show(table, view, events, **rest)

    monkeypatch.setattr(TableScreen, "show", watched)
    return seen


def check(frames):
    for (before, covered_for, _), (viewer, _, alone) in zip([(None, None, False), *frames], frames, strict=False):
        if viewer is not None and viewer not in (before, covered_for) and not alone:
            raise Leak(f"seat {viewer}'s secrets came up with no cover")


async def fidget(pilot, random):
    app, roll = pilot.app, random.random()
    if app.screen is not app.table:
        await press(pilot, random.choice(["enter", "enter", "escape"]) if app.live.game.decision else "escape")
    elif roll < 0.05:
        hot_seat, seat = app.live.hot_seat, random.randrange(len(app.live.game.players))
        if hot_seat.humans != [seat]:
            hot_seat.hand_seat(seat, "random" if seat in hot_seat.humans else None)
            app.live.save()
            app.live.carry_on()
            await settle(pilot)
    else:
        await press(pilot, random.choice(KEYS))


async def evening(table, seed, frames):
    random = Random(seed)
    game = part_played(table, random.random() * 0.4, seed, humans=3)
    for _ in range(2):
        frames.clear()
        async with at_table(game) as pilot:
            for _ in range(70):
                await fidget(pilot, random)
            pilot.app.live.save()
            path = pilot.app.live.autosave.file.path
        check(frames)
        game = load(path)


@pytest.mark.parametrize("seed", range(RUNS))
@pytest.mark.parametrize("table", [*FULLEST, Table("kreta", 3, {"private-cards": "yes"})], ids=str)
@piloted
async def test_random_keys_undos_loads_and_changes_of_seat_show_no_secret_uncovered(table, seed, frames):
    await evening(table, seed, frames)


@piloted
async def test_that_search_finds_a_cover_that_outlasts_an_undo(frames, monkeypatch):
    monkeypatch.setattr(HotSeat, "show", lambda self, to_all=False: self.alone if to_all else self.viewer)
    with pytest.raises(Leak):
        for seed in range(5):
            await evening(Table("khora", 3), seed, frames)


@piloted
async def test_an_undo_back_to_a_hand_ends_on_its_cover(frames):
    async with at_table(game := Table("khora", 3).deal()) as pilot:
        first = game.decision.seat
        await press(pilot, "enter", "1", "u", "enter")
        assert (game.history, frames[-1][:2]) == ([], (None, first))
    check(frames)


@piloted
async def test_the_table_is_asked_about_an_undo_with_no_hand_in_sight(frames):
    async with at_table(Table("khora", 3).deal()) as pilot:
        await press(pilot, "enter", "1", "enter")
        assert frames[-1][0] is not None
        await press(pilot, "u")
        assert pilot.app.screen is not pilot.app.table and frames[-1][0] is None
