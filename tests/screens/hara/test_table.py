"""Hara's table and its campaign, as a player meets them."""

import re

from screens.hara.styles import sign

from khora_tui.app import KhoraApp
from saves import load, progress
from saves.preferences import Preferences
from screens.palette import PURPLE, TEAL
from screens.shell import OpenSetup
from tests.rules.hara.field import HERE, ONE, charge, field, game_at, stand
from tests.screens.driver import (
    LARGE,
    SMALL,
    at_table,
    close_cards,
    piloted,
    press,
    screen_text,
    settle,
    spot,
    wait_for,
)
from tests.support import play_randomly
from tests.table import Table


async def take(pilot, option):
    cursor = pilot.app.table.cursor
    cursor.go([offer.option for offer in cursor.offers].index(option))
    await press(pilot, "enter")


async def click(pilot, words):
    await wait_for(pilot, words)
    await pilot.click(offset=spot(pilot.app, words))


@piloted
async def test_the_damage_for_stopping_on_a_space_shows_before_a_click_moves_there():
    play = field("leaf", edition="1")
    stand(play, HERE), play.state.cards.update({ONE: "ember-jackal"})
    async with at_table(game := game_at(play), LARGE) as pilot:
        await take(pilot, "play:dash")
        region = pilot.app.table.regions()[f"space:{ONE}"]
        rows = screen_text(pilot.app).splitlines()[region.y : region.bottom]
        shown = " ".join(row[region.x : region.right] for row in rows)
        assert "Jackal" in shown and "-2" in shown
        for stands_on in (HERE, ONE):
            await pilot.click(offset=tuple(map(int, region.center)))
            await settle(pilot)
            assert game.state.players[0].space == stands_on
        assert re.search(r"End turn +take 2", screen_text(pilot.app))


@piloted
async def test_the_top_line_says_what_the_scores_count():
    for play, unit in (field("thel", "leaf"), "energy: "), (field("thel", "leaf", scenario=5), "team's points: "):
        async with at_table(game_at(play), LARGE) as pilot:
            assert unit in screen_text(pilot.app).splitlines()[0]


@piloted
async def test_a_corrupted_turn_is_shown_a_step_at_a_time():
    Preferences.changed(pace="slow")
    async with at_table(game := game_at(field("thel", scenario=12)), LARGE) as pilot:
        assert all(words in screen_text(pilot.app) for words in ("Win ", "Lose ", "Ophion", " in 6, "))
        await press(pilot, "enter")  # The Elemental stays where it is.
        pilot.app.simulate_key("0")
        await wait_for(pilot, "The game moves")
        assert len(pilot.app.table.scene.events) < len(game.log)
        await press(pilot, "enter")
        assert len(pilot.app.table.scene.events) == len(game.log)


@piloted
async def test_an_arena_win_says_why_and_offers_the_winners_scenarios():
    play = field("thel", "leaf")
    charge(stand(play, "dojo-1")[0])
    async with at_table(game_at(play)) as pilot:
        await take(pilot, "play:dash")
        await take(pilot, "to:dojo")
        await wait_for(pilot, "Ada reached the Dojo")
        await press(pilot, "enter")
        await click(pilot, "Next chapter")
        await wait_for(pilot, "11. Student of Nature")
        await press(pilot, "enter")
        await wait_for(pilot, "New game")
        assert "10. Morbid Curiosity" in screen_text(pilot.app)
    assert progress.carried("hara") == []


@piloted
async def test_a_win_unlocks_its_card_for_later_games_and_shows_in_the_picker(home):
    play = field("ghuus", "leaf", scenario=4)
    play.state.fallen, play.state.figures = play.state.foes[:], []
    async with at_table(game_at(play)) as pilot:
        await take(pilot, "end")
        await wait_for(pilot, "your reward")
    assert progress.carried("hara") == ["cyclonus", "scenario-4"]
    async with KhoraApp(OpenSetup("hara", settings={"scenario": "4"})).run_test() as pilot:
        await wait_for(pilot, "· won")
        assert all(words in screen_text(pilot.app) for words in ("Cyclonus", "(yours)", "Difficulty"))
        await click(pilot, "Start")
        await wait_for(pilot, lambda: pilot.app.table)
        path = pilot.app.live.autosave.file.path
    for file in home.glob("progress.json*"):
        file.unlink()
    assert load(path).state.unlocked == ["cyclonus"]


@piloted
async def test_the_goal_is_in_front_while_starting_energy_is_placed():
    async with at_table(Table("hara", 1, {"scenario": "3"}).deal(), SMALL) as pilot:
        await close_cards(pilot)
        assert "To win:" in screen_text(pilot.app)


@piloted
async def test_a_rival_teams_corrupted_differs_in_colour_from_ones_own():
    game = play_randomly(Table("hara", 2, {"scenario": "5"}).deal(), until=lambda game: game.state.round == 1)
    async with at_table(game, LARGE) as pilot:
        scene = pilot.app.table.scene
        inks = {each.side: sign(scene, each).style for each in scene.state.figures if each.role == "corrupted"}
        own = scene.state.players[scene.seat].side
        assert (inks[own], inks[1 - own]) == (f"bold reverse {TEAL}", f"bold reverse {PURPLE}")


@piloted
async def test_the_stakes_give_the_viewers_energy_and_loot_is_counted_with_the_reward():
    play = field("leaf", edition="2")
    [leaf] = stand(play, HERE)
    leaf.energy.update(red=2, blue=4)
    play.state.cards[ONE] = "atropos"
    async with at_table(game_at(play), LARGE) as pilot:
        assert "Your energy 6 of 30" in screen_text(pilot.app)
        assert re.search(r"Atropos.*4 Gold", screen_text(pilot.app))


@piloted
async def test_the_deadline_is_among_the_ways_to_lose():
    async with at_table(game_at(field("leaf", "thel", scenario=13)), LARGE) as pilot:
        assert "Lose After Day 6, or if Doom reaches 12." in screen_text(pilot.app)
