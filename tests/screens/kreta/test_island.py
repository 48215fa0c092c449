"""Kreta played by pointing at the map."""

import pytest

from screens.kreta.island import Island
from screens.palette import PLAYER_MARKS
from screens.results import ResultsScreen
from screens.table.guard import Handover
from screens.widgets.text import place_of
from tests.rules.kreta.crete import BLUE, RED, play, table
from tests.screens.driver import LARGE, SMALL, at_table, piloted, press, screen_text, spot, wait_for
from tests.table import Table

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])


def written_on(app, place):
    island = app.table.query_one(Island)
    strips = island.draw(island.scene, *island.size)
    return "\n".join("".join(text for text, style, _ in strip if place_of(style) == place) for strip in strips)


@both_sizes
@pytest.mark.parametrize("no_colour", [False, True])
@piloted
async def test_every_piece_of_a_full_province_is_readable_by_owner(size, no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    async with at_table(table(seats=4), size) as pilot:
        frame = pilot.app.table
        for name, province in frame.game.setup.box.provinces.items():
            frame.game = table(
                {"villagers": [name], "abbot": name},
                {"villagers": [name], "villages": [name]},
                {"villagers": [name] * 2},
                {"villages": [name]},
                tiles={name: "cheese"},
            )
            frame.display_position()
            label = written_on(pilot.app, f"province:{name}")
            assert all(part in label for part in ("▲†i", "●⌂i", "■ii", "◆⌂", "ch", province.name[:3])), label
        assert ("▏" in screen_text(pilot.app)) == no_colour


@both_sizes
@piloted
async def test_ships_forts_and_the_next_two_scorings_are_on_the_map(size):
    game = table({"ships": ["sitia"], "forts": ["14"]}, {"ships": ["sitia"]}, {}, row=[14, 26])
    async with at_table(game, size) as pilot:
        assert written_on(pilot.app, "harbour:sitia").strip() == "≈▲●"
        assert written_on(pilot.app, "fort:14").strip() == "▲⚑"
        words = " ".join(screen_text(pilot.app).replace(" pays", "").split())
        for shown in ("★Messara", "☆Sitia", "★Next ▲10 ●0 ■0", "☆Then ▲5 ●5 ■0", "tand-in map"):
            assert shown in words


@both_sizes
@piloted
async def test_a_province_a_harbour_and_a_fort_space_are_picked_with_a_click(size):
    async with at_table(game := table(), size) as pilot:
        await press(pilot, "2")
        await pilot.click(offset=spot(pilot.app, "Kissamos"))
        for key, place in (("1", "harbour:selino"), ("5", "fort:9")):
            await press(pilot, key)
            await pilot.click(offset=pilot.app.table.regions()[place].offset)
        red, blue = game.state.players
        assert (red.villagers, blue.ships, red.forts) == (["kissamos"], ["selino"], ["9"])


@both_sizes
@pytest.mark.parametrize("key", "125")
@piloted
async def test_the_arrows_reach_every_legal_place(size, key):
    async with at_table(table({"harvested": ["wine"]}), size) as pilot:
        await press(pilot, key)
        cursor, regions = pilot.app.table.cursor, pilot.app.table.regions()
        reached = [0]
        for start in reached:
            for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                cursor.go(start)
                cursor.move(*way, regions)
                reached += [cursor.index] * (cursor.index not in reached)
        assert sorted(reached) == cursor.on_map


@piloted
async def test_a_march_shows_its_steps_and_its_effect_and_can_be_taken_back():
    async with at_table(game := table({"villagers": ["ida", "sitia"]}, row=[14])) as pilot:
        await press(pilot, "2", "1")
        await pilot.click(offset=spot(pilot.app, "Ida"))
        await press(pilot)
        assert all(part in screen_text(pilot.app) for part in ("4 steps left", "To Messara", "▲0→6"))
        await press(pilot, "enter")
        assert "3 steps left" in screen_text(pilot.app)
        assert game.state.players[RED].villagers == ["messara", "sitia"]
        await press(pilot, "escape")
        assert game.state.players[RED].villagers == ["ida", "sitia"]


@piloted
async def test_a_harvest_shows_its_chain():
    red = {"ships": ["chania"], "villagers": ["chania", "lefka-ori", "ida"]}
    async with at_table(play(table(red, gone=["chania"]), "farmer")) as pilot:
        await press(pilot, "space")
        dotted = {
            name for name in ("chania", "lefka-ori", "kissamos") if "·" in written_on(pilot.app, f"province:{name}")
        }
        assert (pilot.app.table.scene.place, dotted) == ("province:ida", {"chania", "lefka-ori"})


@piloted
async def test_everyones_cards_and_supply_are_behind_a_tab_when_the_screen_is_small(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    game = table({}, {"played": ["abbot"], "abbot": "ida", "villagers": ["ida"], "harvested": ["wine", "wine"]})
    async with at_table(game) as pilot:
        await press(pilot, "tab")
        assert "Commander ───── Farmer" in screen_text(pilot.app)
        assert "supply iiii· ⌂⌂⌂⌂ · ≈≈ ⚑⚑⚑  2 wine" in screen_text(pilot.app)
        await press(pilot, "2")
        assert "Kissamos" in screen_text(pilot.app)


@piloted
async def test_two_humans_finish_the_base_game_without_a_handover():
    async with at_table(game := Table("kreta", 2).deal()) as pilot:
        for _ in range(11):
            assert pilot.app.screen is pilot.app.table
            await press(pilot, "7", *["enter"] * (len(game.state.row) > 2))
        assert isinstance(pilot.app.screen, ResultsScreen)


@piloted
async def test_a_private_card_shows_only_after_its_owners_handover():
    game = table({}, {"played": ["admiral", "commander", "abbot"]}, private=[21, 22], turn=BLUE)
    async with at_table(game, LARGE) as pilot:
        assert screen_text(pilot.app).count("[▒▒]") == 2
        await press(pilot, "7")
        assert isinstance(pilot.app.screen, Handover)
        await press(pilot, "enter")
        rows = {line[1]: line for line in screen_text(pilot.app).splitlines() if "Architect King" in line}
        assert "[▒▒]" in rows[PLAYER_MARKS[RED]] and "[22]" in rows[PLAYER_MARKS[BLUE]]


@piloted
async def test_the_map_and_every_player_stay_whole_as_the_terminal_grows():
    async with at_table(table(seats=3)) as pilot:
        for size, large in (((100, 30), False), (LARGE, True), ((90, 50), False)):
            await pilot.resize_terminal(*size)
            await wait_for(pilot, lambda: screen_text(pilot.app).count("supply") == 3)
            assert "tand-in map" in screen_text(pilot.app)
            assert ("Fort cards" in screen_text(pilot.app)) == large
