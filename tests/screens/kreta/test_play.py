"""Kreta played at the table: pointing, motion and undo."""

from itertools import pairwise
from random import Random

import pytest

from rules import new_game
from screens.results import ResultsScreen
from tests.rules.kreta.crete import RED, play, table
from tests.screens.driver import LARGE, SMALL, at_table, piloted, press, screen_text, spot
from tests.table import Table

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])


def shots(app, game, option, viewer=None):
    """Makes a choice, and gives each take with its shot and its prompt."""
    before, known = game.sight(viewer), len(game.events(viewer))
    game.choose(option)
    events = game.events(viewer)
    for take in app.table.board.unfold(before, game.sight(viewer), events[known:]) if events[known:] else ():
        known += len(take.events)
        yield take, app.table.shot(before, take, events[:known]), app.table.scene.prompt.text
        before = take.view


def written(canvas):
    return "\n".join("".join(glyph[0] if glyph else " " for glyph in row) for row in canvas.text)


@both_sizes
@piloted
async def test_a_province_a_harbour_and_a_fort_space_are_picked_with_two_clicks(size):
    async with at_table(game := table(), size) as pilot:
        for key, place in (("2", "province:kissamos"), ("1", "harbour:selino"), ("5", "fort:9")):
            await press(pilot, key)
            at = spot(pilot.app, "Kissamos") if key == "2" else pilot.app.table.regions()[place].offset
            for _ in range(2):
                await pilot.click(offset=at)
                await press(pilot)
        red, blue = game.state.players
        assert (red.villagers, blue.ships, red.forts) == (["kissamos"], ["selino"], ["9"])


@both_sizes
@pytest.mark.parametrize("key", "125")
@piloted
async def test_the_arrows_reach_every_legal_place(size, key):
    async with at_table(table({"harvested": ["wine"]}), size) as pilot:
        await press(pilot, key)
        cursor, reached = pilot.app.table.cursor, [pilot.app.table.cursor.index]
        for start in reached:
            for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                cursor.go(start)
                cursor.move(*way, pilot.app.table.bodies)
                reached += [] if cursor.index in reached else [cursor.index]
        assert set(reached) >= set(cursor.on_map)


@both_sizes
@piloted
async def test_a_villager_walks_through_each_province_and_a_ship_keeps_to_the_sea(size):
    game = table({"villagers": ["sitia", "kissamos"]}, {"ships": ["selino"]})
    async with at_table(game, size) as pilot:
        play(game, "commander", "move", "from:kissamos")
        _, shot, _ = next(shots(pilot.app, game, "to:messara"))
        passed = [shot.after.place_at(int(x), int(y)) for x, y in shot.routes["villager:0:1"]]
        assert passed == ["province:lefka-ori", "province:ida"]
        play(game, "done", "admiral", "move")
        _, shot, _ = next(shots(pilot.app, game, "to:sitia"))
        voyage = [shot.after.place_at(int(x), int(y)) for x, y in shot.routes["ship:1:0"]]
        assert len(voyage) > 10 and not any(place.startswith("province:") for place in voyage)


@both_sizes
@piloted
async def test_a_scoring_is_counted_province_by_province_and_hides_no_name(size):
    game = table({"forts": ["14"]}, {"villagers": ["messara"]}, row=[14])
    async with at_table(game, size) as pilot:
        counts = [each for each in shots(pilot.app, game, "castellan") if each[0].events[0].kind == "province"]
        assert [prompt for *_, prompt in counts] == ["Scoring Messara", "Scoring Asterousia"]
        assert [[player.score for player in take.view.state.players] for take, *_ in counts] == [[6, 6], [10, 6]]
        first = " ".join(written(counts[0][1].frame(0.3)).split())
        assert all(said in first for said in ("▲ +6★", "● +6★", "Messara", "▲1 ●1"))


@piloted
async def test_a_scoring_puts_no_card_over_the_map():
    async with at_table(table({"forts": ["14"]}, row=[14])) as pilot:
        await press(pilot, "7")
        assert not pilot.app.table.overlays
        assert all(said in screen_text(pilot.app) for said in ("Messara", "Asterousia", "got +10"))


@pytest.mark.parametrize(("seats", "private"), [(2, "no"), (4, "yes")])
@piloted
async def test_every_take_of_a_game_can_be_watched_and_no_score_runs_backwards(seats, private):
    game, random, scores = new_game("kreta", [*"ABCD"[:seats]], 5, {"private-cards": private}), Random(1), []
    async with at_table(game, LARGE if seats == 2 else SMALL) as pilot:
        while game.decision is not None:
            for take, shot, _ in shots(pilot.app, game, random.choice(game.decision.options), RED):
                assert shot.frame(0.5).region == shot.after.region
                scores.append(sum(player.score for player in take.view.state.players))
    assert all(earlier <= later for earlier, later in pairwise(scores)) and scores[-1] == sum(game.result.scores)


@piloted
async def test_undo_past_a_new_fort_card_warns_of_no_dice():
    async with at_table(table(), LARGE) as pilot:
        await press(pilot, "7", "2", "u")
        text = " ".join(screen_text(pilot.app).split())
        assert "Hidden things have been seen" in text and "dice" not in text.lower()


@piloted
async def test_two_humans_finish_the_base_game_without_a_handover():
    async with at_table(game := Table("kreta", 2).deal()) as pilot:
        while not isinstance(pilot.app.screen, ResultsScreen):
            assert pilot.app.table.driver.cover is None
            await press(pilot, "7" if not pilot.app.table.overlays and game.decision.kind == "card" else "enter")
        assert len(game.state.scored) == 11
