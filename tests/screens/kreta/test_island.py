"""Kreta played by pointing at the map."""

from collections import Counter

import pytest
from textual.color import Color

from rules import new_game
from rules.kreta.ruleset import RULES
from screens.kreta.island import Island
from screens.palette import PLAYER_COLOURS
from screens.results import ResultsScreen
from screens.widgets.text import place_of
from tests.rules.kreta.crete import BLUE, RED, play, table
from tests.screens.driver import LARGE, SMALL, at_table, close_cards, piloted, press, screen_text, spot
from tests.table import Table

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])


def segments(app, place):
    island = app.table.query_one(Island)
    strips = island.draw(island.scene, *island.area.size)
    return [[each for each in strip if place_of(each.style) == place] for strip in strips]


def written_on(app, place):
    return "\n".join("".join(each.text for each in row) for row in segments(app, place))


def reversed_on(app, place):
    return [each.text for row in segments(app, place) for each in row if each.style.reverse]


def words(app):
    return " ".join(screen_text(app).split())


def show(pilot, game):
    pilot.app.table.show(game.sight(RED), game.events(RED))


@pytest.mark.parametrize("size", [SMALL, LARGE, (200, 55)], ids=str)
@pytest.mark.parametrize("no_colour", [False, True])
@piloted
async def test_every_full_province_shows_who_leads_and_by_how_much(size, no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    async with at_table(game := table(seats=4), size) as pilot:
        for name, province in game.setup.box.provinces.items():
            pieces = (
                {"villagers": [name], "abbot": name},
                {"villagers": [name], "villages": [name]},
                {"villagers": [name] * 2},
                {"villages": [name]},
            )
            show(pilot, table(*pieces, tiles={name: "cheese"}))
            label = written_on(pilot.app, f"province:{name}").replace(" ", "")
            figures = ("▲†", f"{game.setup.box.points[name]}") if size == SMALL else ("▲†", "che")
            assert size == SMALL or "†i⌂iii⌂" in label.translate(dict.fromkeys(map(ord, "▲●■◆"))), label
            assert all(part in label for part in ("●3▲2■2◆2", province.name[:3], *figures)), label


@piloted
async def test_a_province_has_its_leaders_hue_and_is_grey_when_tied():
    game = table({"villagers": ["ida", "sitia"]}, {"villagers": ["dikti", "sitia"]})
    async with at_table(game) as pilot:
        for name, seat in (("ida", RED), ("dikti", BLUE), ("sitia", None)):
            papers = Counter(each.style.bgcolor for row in segments(pilot.app, f"province:{name}") for each in row)
            hue, saturation, _ = Color.from_rich_color(papers.most_common(1)[0][0]).hsl
            if seat is None:
                assert saturation < 0.1 and "▲●=1" in written_on(pilot.app, "province:sitia")
            else:
                assert hue == pytest.approx(Color.parse(PLAYER_COLOURS[seat]).hsl.h, abs=0.03)


@both_sizes
@piloted
async def test_ships_forts_and_the_next_two_scorings_are_shown(size):
    game = table({"ships": ["sitia"], "forts": ["14"]}, {"ships": ["sitia"]}, {}, row=[14, 26])
    async with at_table(game, size) as pilot:
        assert written_on(pilot.app, "harbour:sitia").strip() == "≈▲●"
        assert written_on(pilot.app, "fort:14").strip() == "▲⚑"
        assert all(shown in words(pilot.app) for shown in ("★Messara", "☆Sitia", "tand-in map", "★ scores next"))
        await press(pilot, "s")
        for row in ("Messara 6 pts 1→+6 · ·", "Sitia 5 pts 1→+5 1→+5 · tied for first", "+10 (10) +0 (0) +0 (0)"):
            assert row in words(pilot.app)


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
        cursor, regions = pilot.app.table.cursor, pilot.app.table.regions()
        reached = [0]
        for start in reached:
            for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                cursor.go(start)
                cursor.move(*way, regions)
                reached += [] if cursor.index in reached else [cursor.index]
        assert sorted(reached) == cursor.on_map


async def point_at(pilot, option):
    pilot.app.table.cursor.point_at(option)
    pilot.app.table.repaint()
    await press(pilot)


@piloted
async def test_a_march_shows_its_path_and_what_the_whole_move_changes():
    blue = {"villagers": ["messara"]}
    async with at_table(game := table({"villagers": ["ida", "viannos"]}, blue, row=[14, 26]), LARGE) as pilot:
        await press(pilot, "2", "1")
        for option in ("from:ida", "to:messara", "from:viannos"):
            await point_at(pilot, option)
            await press(pilot, "enter")
        await point_at(pilot, "to:messara")
        for step, name in enumerate(("Viannos", "Asterousia", "Messara")):
            assert f"{name}{step}" in written_on(pilot.app, f"province:{name.lower()}").replace(" ", "")
        # Red's +6 came with the first villager, and Blue's -6 comes with the second.
        assert "After this move +6↑6 +0↓6" in words(pilot.app)
        await press(pilot, "escape", "escape")
        assert game.state.players[RED].villagers == ["ida", "viannos"]


@piloted
async def test_a_harvest_shows_its_chain():
    red = {"ships": ["chania"], "villagers": ["chania", "lefka-ori", "ida"]}
    async with at_table(play(table(red, gone=["chania"]), "farmer"), LARGE) as pilot:
        await point_at(pilot, "harvest:ida")
        assert all(step in words(pilot.app) for step in ("Chania 0", "Lefka Ori 1", "Ida 2"))


@both_sizes
@piloted
async def test_rivals_moves_stay_marked_until_ones_own_is_made(size):
    game = play(table(seats=3, row=[14, 18]), "abbot", "place:ida", "commander", "place:sitia", "architect", "fort:1")
    async with at_table(game, size) as pilot:
        for keys in ((), ("2",)):
            await press(pilot, *keys)
            assert "Sitia•" in words(pilot.app) and "Ida•" not in words(pilot.app)
            assert "●1" in reversed_on(pilot.app, "province:sitia") and reversed_on(pilot.app, "fort:1") == ["■⚑"]
        await press(pilot, "enter")
        assert "Sitia•" not in words(pilot.app)


@piloted
async def test_a_scoring_is_a_table_when_paid_and_stays_on_show():
    async with at_table(table({"forts": ["14"]}, {"villagers": ["messara"]}, row=[14]), LARGE) as pilot:
        await press(pilot, "7")
        assert "Messara 6 points 1 → +6 1 → +6 tied for first" in words(pilot.app)
        await close_cards(pilot)
        assert "The last scoring, fort 14, paid ▲+10 ●+6" in words(pilot.app)


@piloted
async def test_everyones_cards_and_supply_are_two_keys_away_on_a_small_screen():
    blue = {"played": ["abbot"], "abbot": "ida", "villagers": ["ida"], "harvested": ["wine", "wine"]}
    async with at_table(table({}, blue)) as pilot:
        await press(pilot, "tab", "tab")
        for row in ("Abbot ▲ ·", "Castellan ▲ ●", "Villagers 5 4", "Wine · 2", "Kept out of: Ida (Blue's abbot)"):
            assert row in words(pilot.app)
        await press(pilot, "2")
        assert "Kissamos" in screen_text(pilot.app)


@piloted
async def test_two_humans_finish_the_base_game_without_a_handover():
    async with at_table(game := Table("kreta", 2).deal()) as pilot:
        while not isinstance(pilot.app.screen, ResultsScreen):
            assert pilot.app.table.driver.cover is None
            await press(pilot, "7" if not pilot.app.table.overlays and game.decision.kind == "card" else "enter")
        assert len(game.state.scored) == 11


@both_sizes
@piloted
async def test_a_private_card_shows_only_to_its_owner(size):
    game = table(private=[21, 22])
    async with at_table(game, size) as pilot:
        await press(pilot, "c")
        assert "Fort card ▒▒ ▒▒" in words(pilot.app)
        pilot.app.table.show(game.sight(BLUE), game.events(BLUE))
        await press(pilot)
        assert "Fort card ▒▒ 22" in words(pilot.app)


@piloted
async def test_the_map_grows_with_the_terminal():
    async with at_table(table(seats=4)) as pilot:
        spans = []
        for size in (SMALL, (100, 30), LARGE, (200, 55)):
            await pilot.resize_terminal(*size)
            await press(pilot)
            regions = pilot.app.table.panels["island"].regions()
            spans.append(regions["province:sitia"].right - regions["province:kissamos"].x)
            assert not pilot.app.table.panels["island"].overflows
        assert spans == sorted(set(spans)) and spans[-1] > 180


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@piloted
async def test_a_border_that_cannot_be_drawn_is_tagged_and_explained(size, tmp_path):
    text = (RULES.folder / "box" / "components" / "provinces.toml").read_text("utf-8")
    (tmp_path / "provinces.toml").write_text(text.replace('["selino", "lefka', '["dikti", "selino", "lefka'), "utf-8")
    async with at_table(new_game("kreta", ["Ada", "Ben"], 1, components=tmp_path), size) as pilot:
        assert "→a Kissamos borders Dikti" in words(pilot.app)
        assert all("→a" in written_on(pilot.app, f"province:{name}") for name in ("kissamos", "dikti"))
