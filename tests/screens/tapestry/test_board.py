"""Tapestry's board, as a player uses it."""

import re

from rules.core.game import Game, encode
from rules.tapestry.state import Item
from tests.rules.tapestry.world import World
from tests.screens.driver import LARGE, at_table, piloted, press, screen_text, settle, wait_for
from tests.support import play_randomly
from tests.table import Table


def game_at(world, humans=1):
    """A game that resumes from a test's position."""
    game = Table("tapestry", len(world.play.names), dict(world.play.settings)).deal(humans=humans)
    world.state.turn_kind = ""
    return Game(game.setup, game.checkpoint._replace(state=encode(world.state)), recording=True)


def front(pilot):
    return {panel.id for panel in pilot.app.table.board}


@piloted
async def test_the_tracks_show_the_next_space_and_why_one_is_out_of_reach():
    async with at_table(game_at(World().at("E3 M9").stock("coin=3 culture")), LARGE) as pilot:
        text = screen_text(pilot.app)
        assert "Exploration food+any 1 → 1 tile, explore" in text and "⚑4" in text
        assert re.search(r"Military 10 +needs 2 culture", text)


@piloted
async def test_a_tile_is_laid_by_its_ghost_with_the_vp_shown_first():
    game = game_at(World().at("E1").stock("coin").have(tiles=["t18"]).have(home="0,-2", territories=["0,-2"]))
    async with at_table(game) as pilot:
        await press(pilot, "1")
        assert "map" in front(pilot)
        pilot.app.table.cursor.go_to_place("hex:0,-1")
        shown = []
        for _ in range(6):
            await press(pilot, "r")
            shown.append(int(re.search(r"(\d) VP for matching", screen_text(pilot.app))[1]))
            assert f"+{shown[-1]}" in screen_text(pilot.app)
        assert shown == [4, 3, 1, 2, 2, 4]
        await press(pilot, "enter")
        assert game.state.players[0].vp == 4


@piloted
async def test_a_landmark_shows_the_district_that_it_would_complete():
    game = game_at(World().at("M6").stock("culture coin=2"))
    async with at_table(game) as pilot:
        await press(pilot, "4")
        assert "city" in front(pilot) and screen_text(pilot.app).count("[][][]") == 3
        await pilot.click(offset=pilot.app.table.regions()["plot:0:8,5"].offset)
        await settle(pilot)
        assert game.history[-1] == "build:7,4/0" and game.decision.kind == "gain"
        await press(pilot, "escape")
        assert all(words in screen_text(pilot.app) for words in ("completes", "1 district"))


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
        pilot.app.screen.dismiss("go")
        await wait_for(pilot, "Guilds")
        await press(pilot, "1", "1")  # The Trap, and then its resource.
        assert game.decision.seat == 0
        assert "Guilds" not in screen_text(pilot.app) and game.state.items["-2,1"][1] == Item(0, toppled_by=1)


@piloted
async def test_the_automa_shows_what_it_drew_and_why_it_moved():
    game = Table("tapestry", 1).deal()
    play_randomly(game, until=lambda game: game.state.automa.pair and game.decision.kind == "turn")
    async with at_table(game, LARGE) as pilot:
        text = screen_text(pilot.app)
        assert all(words in text for words in ("Favour", "Drew", "Ties", "The Shadow Empire advances"))
        assert any(re.search(r"The Automa advances to \w+ 1 \((first|nearest)", entry.text) for entry in game.log)
