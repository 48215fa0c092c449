"""Tapestry's board, as a player uses it."""

import asyncio
import re
from random import Random

import pytest

from khora_tui import prose
from rules.core.game import Game, encode
from rules.tapestry.box.terms import MIDDLE
from rules.tapestry.state import Item, Tech
from screens.guard import KeyGuard
from screens.widgets.text import to_strip
from tests.rules.tapestry.tables import TABLES
from tests.rules.tapestry.world import World
from tests.screens.driver import LARGE, at_table, piloted, press, screen_text, wait_for
from tests.support import play_randomly
from tests.table import Table


def game_at(world, humans=1):
    """A game that resumes from a test's position."""
    game = Table("tapestry", len(world.play.names), dict(world.play.settings)).deal(humans=humans)
    world.state.turn_kind = ""
    return Game(game.setup, game.checkpoint._replace(state=encode(world.state)), recording=True)


def front(pilot):
    return {panel.id for panel in pilot.app.table.board}


def words(pilot):
    return " ".join(screen_text(pilot.app).split())


def panel_words(pilot, name):
    panel = pilot.app.table.panels[name]
    lines = panel.draw(panel.scene, panel.area.width - 2, panel.area.height - 2)
    return " ".join(" ".join(to_strip(line).text for line in lines).split())


@piloted
async def test_the_tracks_show_three_spaces_the_race_and_why_one_is_out_of_reach():
    async with at_table(game_at(World().at("E3 M9").at("E2", 1).stock("coin=3 culture")), LARGE) as pilot:
        for row in (
            "4 food + any 1 → tile, explore; ⚑ Lighthouse",
            "6 food + any 1 → tile + farm; bonus, pay any 1: explore",
        ):
            assert row in words(pilot)
        assert "▲ 1 from Lighthouse" in words(pilot) and "Military 10 needs 2 culture" in words(pilot)


@pytest.mark.parametrize(("size", "keys"), [(LARGE, "t"), ((200, 55), "")], ids=str)
@piloted
async def test_the_whole_ladder_is_in_sight_with_its_landmarks(size, keys):
    async with at_table(game := game_at(World(5, "all").stock("coin")), size) as pilot:
        await press(pilot, *keys)
        tracks = pilot.app.table.panels["tracks"]
        assert not tracks.overflows and len(tracks.regions()) == 60
        assert all(
            game.setup.box.landmarks[name].name.split()[0] in words(pilot)
            for name in game.setup.box.track_landmarks.values()
        )


@piloted
async def test_a_tile_is_laid_by_its_ghost_with_the_vp_and_the_matching_sides_shown_first():
    game = game_at(World().at("E1").stock("coin").have(tiles=["t18"]).have(home="0,-2", territories=["0,-2"]))
    async with at_table(game) as pilot:
        await press(pilot, "1")
        assert "map" in front(pilot)
        pilot.app.table.cursor.go_to_place("hex:0,-1")
        shown = []
        for _ in range(6):
            await press(pilot, "r")
            shown.append(int(re.search(r"(\d) VP", panel_words(pilot, "map"))[1]))
            assert panel_words(pilot, "map").count("✓") == shown[-1]
        assert shown == [4, 3, 1, 2, 2, 4]
        await press(pilot, "enter")
        assert game.state.players[0].vp == 4


@piloted
async def test_the_cursor_starts_where_a_landmark_completes_a_district():
    game = game_at(World().at("M6").stock("culture coin=2"))
    async with at_table(game, LARGE) as pilot:
        await press(pilot, "4")
        assert "city" in front(pilot) and screen_text(pilot.app).count("[T] [T] [T]") == 3
        assert "completes a district" in words(pilot)
        await press(pilot, "enter")
        assert game.decision.kind == "gain" and "Tank" in panel_words(pilot, "city")


@piloted
async def test_a_conquest_says_who_loses_what_and_the_map_what_is_at_risk():
    world = World().stock("coin").hold("-2,1", 1).hold("-1,1", tile="t05").have(1, hand=["trap"])
    async with at_table(game_at(world), LARGE) as pilot:
        await press(pilot, "a")
        assert "(Ben's)" in words(pilot) and f"Ada could lose: {world.box.layouts['small'].names['-1,1']}." in words(
            pilot
        )
        await press(pilot, "escape", "4")
        pilot.app.table.cursor.go_to_place("hex:-2,1")
        choice = pilot.app.table.cursor.lit.choice
        assert choice.note == "Ben loses it, and is left with 1 territory; Ben has 1 card, so beware a Trap"


@piloted
async def test_income_is_a_statement_before_and_after_and_the_last_asks_first():
    game = game_at(World().rich().have(era=4, tech=[]).stock("coin"))
    async with at_table(game, LARGE) as pilot:
        await press(pilot, "0")
        assert "it ends your game" in words(pilot) and not game.history
        promised = int(pilot.app.table.cursor.lit.choice.note.split()[0])
        await asyncio.sleep(KeyGuard.SETTLE)
        await press(pilot, "enter")
        assert game.state.players[0].vp == promised > 0
        assert "takes income turn 5" in words(pilot) and f"In all +{promised} VP" in words(pilot)


@piloted
async def test_a_rivals_cards_say_what_they_do_one_key_away():
    world = World(3, "all").stock("coin").power("merrymakers", "cell:left:1", seat=1).power("monarchy", seat=1)
    world.have(1, tech=[Tech("calendar", MIDDLE)], masterpieces=["painting"], hand=["trap"])
    async with at_table(game_at(world), LARGE) as pilot:
        await press(pilot, "p")
        said = panel_words(pilot, "holdings")
        for part in (
            "climb one rung",
            "✗ 1 coin",
            "Monarchy this era:",
            "Calendar middle row, blocked",
            "Painting each income: 4 VP",
        ):
            assert part in said
        assert "Ben's capital" in words(pilot) and "Trap" not in words(pilot)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_no_two_options_read_alike_and_placements_come_best_first(table):
    game, random = table.deal(4), Random(4)
    while decision := game.decision:
        if decision.kind not in ("pay", "gain", "turn"):
            choices = list(prose.choices(game, decision.seat).values())
            assert len({str(choice) for choice in choices}) == len(choices), decision
            worths = [choice.worth for choice in choices if choice.on_map]
            assert worths == sorted(worths, reverse=True)
        game.choose(random.choice(decision.options))


@piloted
async def test_any_resource_is_one_key():
    game = game_at(World().stock("coin food worker"))
    async with at_table(game) as pilot:
        await press(pilot, "1", "3")
        assert game.history[:2] == ["advance:exploration:1", "pay:food"]


@piloted
async def test_a_defender_sees_the_trap_only_after_a_handover():
    world = World(2).stock("coin").hold("-2,1", 1).have(1, hand=["trap", "guilds"]).stock("coin", 1)
    async with at_table(game := game_at(world, humans=2), LARGE) as pilot:
        await press(pilot, "4")
        pilot.app.table.cursor.go_to_place("hex:-2,1")
        assert "Guilds" not in screen_text(pilot.app)
        await press(pilot, "enter")
        await wait_for(pilot, "Pass the keyboard")
        assert "Guilds" not in screen_text(pilot.app) and game.decision.seat == 1
        await press(pilot, "space")
        await asyncio.sleep(KeyGuard.SETTLE)
        await press(pilot, "enter")
        await wait_for(pilot, "Guilds")
        await press(pilot, "1", "2")  # The Trap, and then its resource.
        assert game.decision.seat == 0
        assert "Guilds" not in screen_text(pilot.app) and game.state.items["-2,1"][1] == Item(0, toppled_by=1)


@piloted
async def test_the_automa_shows_what_it_favours_and_drew_and_a_moment_explains_its_turn():
    game = Table("tapestry", 1).deal()
    play_randomly(game, until=lambda game: game.state.automa.pair and game.decision.kind == "turn")
    async with at_table(game, LARGE) as pilot:
        assert all(part in words(pilot) for part in ("The Automa favours", "cards just drawn", "broke ties", "fav."))
        while not any("Automa" in str(card.title) for card in pilot.app.table.overlays):
            await press(pilot, "enter")
        assert "Shadow Empire advances" in words(pilot)
    assert "The Shadow Empire never scores" in play_randomly(game).result.reason
