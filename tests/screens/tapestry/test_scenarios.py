"""The solo scenarios: their briefings, goals, pieces and endings, the campaign's map, and setting one up."""

import re

import pytest

from khora_tui.app import KhoraApp
from rules import Player
from rules.tapestry.box.scenarios import SCENARIOS
from rules.tapestry.play import goals
from rules.tapestry.words import texts
from screens.campaign import CampaignScreen
from screens.results import ResultsScreen
from screens.setup.screen import SetupScreen
from screens.shell import OpenSetup
from screens.widgets.selector import Selector
from tests.rules.tapestry.fantasy import dealt, play_to
from tests.screens.driver import (
    SMALL,
    Easel,
    at_table,
    close_cards,
    piloted,
    press,
    screen_text,
    settle,
    table_app,
    wait_for,
)
from tests.screens.tapestry.test_board import both_sizes, flat, picture, text_on
from tests.screens.tapestry.test_fantasies import drawn_whole, notes
from tests.screens.tapestry.test_motion import first_with, watched
from tests.support import play_randomly


def under_way(name, choices=25, **settings):
    game = play_randomly(dealt(scenario=name, **settings), choices=choices)
    return play_to(game, "turn")


def words_of(text):
    return re.findall(r"[A-Za-z]+", text)


@pytest.mark.parametrize("name", SCENARIOS)
@piloted
async def test_a_scenario_opens_on_its_whole_briefing_which_enter_only_closes(name):
    game = dealt(scenario=name)
    scenario = game.setup.box.scenarios[name]
    async with at_table(game) as pilot:
        text = screen_text(pilot.app)
        assert "a reconstruction" in text and "more:" not in text
        assert {*words_of(text)} >= {*words_of(f"{scenario.story} {texts.power_text(game.setup.box, scenario)}")}
        await press(pilot, "enter")
        assert "a reconstruction" not in screen_text(pilot.app) and not game.history
        await close_cards(pilot)
        await press(pilot, "j")
        assert "a reconstruction" in screen_text(pilot.app)


@both_sizes
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_goal_is_named_in_one_line_with_how_near_it_is(name, size):
    game = under_way(name)
    assert drawn_whole(game, size) <= {"pass"}
    text, places = picture(game, size)
    line, goal = text_on(text, places[f"scenario:{name}"]), goals.progress(game.sight(0))
    assert goal is None or f"{goal.have} of {goal.need} {goal.what}" in line
    assert game.state.automa is None or re.search("ahead|behind|level", line)


@both_sizes
def test_blockers_stand_on_every_track_but_the_favourite(size):
    easel = Easel(game := under_way("atlantis-1"), size)
    canvas, _ = easel.frame.ground(easel.size, easel.scene(0))
    blocked = {name.removeprefix("blocker:") for name in canvas.pieces if name.startswith("blocker:")}
    assert blocked == set(game.state.tracks) - {game.state.focus}


def test_each_landmark_of_the_fall_waits_just_before_the_space_that_wins_it():
    game = play_to(dealt(scenario="atlantis-4"), "turn")
    _, places = picture(game, viewer=None)
    waiting = {space: name for space, name in game.setup.box.track_landmarks.items() if name in game.state.landmarks}
    assert len(waiting) > 8
    for (track, number), name in waiting.items():
        before, spot = places[f"track:{track}:{number - 1}"], places[f"track:{track}:{number}"]
        assert before.right - 1 <= places[f"landmark:{name}"].x < spot.x


@both_sizes
def test_the_foretold_cards_are_named_to_their_owner(size):
    game = play_to(dealt(scenario="atlantis-5"), "turn")
    text = picture(game, size)[0]
    assert all(f"era {era}" in text for era in (2, 3, 4))
    assert game.setup.box.tapestry_cards[game.state.players[0].foretold[0]].name in text


@both_sizes
def test_the_kaiju_is_watched_as_it_destroys_a_building_whose_lines_then_never_complete(size):
    game = play_to(dealt(scenario="kaiju-1"), "turn")
    while "R" not in game.state.players[0].city:
        made = list(game.history)
        play_randomly(game, len(made), choices=1)
    again = dealt(scenario="kaiju-1")
    for option in made:
        again.choose(option)
    takes = watched(again, size, 0, game.history[-1])
    assert first_with(takes, "sends the kaiju") < first_with(takes, "to the kaiju!")
    assert "to the kaiju" in picture(play_to(again, "turn"), size)[0]
    row = game.state.players[0].city.index("R") // 9 + 1
    assert not any(f"row {row}" in choice.note for choice in notes(play_to(game, "building")).values())


def test_one_step_pays_for_an_advance_and_its_toll():
    game = under_way("kaiju-2", 12, automa="6")
    while not (tolled := [each for each in game.decision.options if f":{game.state.kaiju.tolls[0]}:" in each]):
        play_to(play_randomly(game, choices=1), "turn")
    easel, track, number = Easel(game), *tolled[0].split(":")[1:]
    scene, cost = easel.scene(0), game.setup.box.costs[track][int(number) - 1].total
    assert "+1◊" in easel.text(scene)
    ways = [offer for offer in scene.offers if offer.options[:1] == (tolled[0],)]
    assert ways
    for offer in ways:
        forecast = scene.view.forecast(*offer.options)
        paid = [change.amount for event in forecast.own for change in event.changes if change.amount < 0]
        assert -sum(paid) == cost + 1 == sum(map(int, re.findall(r"\d", offer.choice.note.partition("→")[0])))


def test_the_twin_has_a_plate_and_no_favourite():
    text, places = picture(under_way("twin-impact"))
    assert re.search("Twin.*follows", text_on(text, places["seat:3"])) and "♥" not in text_on(text, places["seat:3"])


@both_sizes
@piloted
async def test_the_ending_says_who_won_why_and_for_how_many_points_and_leads_on(size):
    async with at_table(game := play_randomly(dealt(scenario="atlantis-2")), size) as pilot:
        await wait_for(pilot, lambda: isinstance(pilot.app.screen, ResultsScreen))
        await wait_for(pilot, "You lost.")
        text, behind = flat(screen_text(pilot.app)), game.state.players[1].vp - game.state.players[0].vp
        assert f"{behind} VP behind the Automa" in text and "The goal was missed" in text
        assert "The Automa earns 4 campaign points. In all: you 0, the Automa 4." in text
        await press(pilot, "enter")
        await wait_for(pilot, "Atlantis 3: Utopia")
        await pilot.app.push_screen(CampaignScreen("tapestry"))
        await wait_for(pilot, "✗ lost")
        text = flat(screen_text(pilot.app))
        assert "you 0, the Automa 4" in text and all(word in text for word in ("Foreshadow", "Inevitable", "Impact"))


@piloted
async def test_the_menu_asks_which_campaign():
    async with KhoraApp().run_test(size=SMALL) as pilot:
        await wait_for(pilot, "Campaigns")
        pilot.app.screen.take("campaign")
        await wait_for(pilot, "Which campaign?")
        await pilot.press("enter")
        await wait_for(pilot, "Foreshadow")


@pytest.mark.parametrize("seats", [1, 2, 5])
@piloted
async def test_set_up_explains_every_scenario_and_setting_in_full(seats):
    async with KhoraApp(OpenSetup("tapestry", [Player(name) for name in "ABCDE"[:seats]])).run_test() as pilot:
        await wait_for(pilot, "New game")
        screen = pilot.app.screen
        for selector in (each for each in screen.query(Selector) if each.id.startswith("set-") and each.parent.display):
            selector.focus()
            longest = max(selector.items, key=lambda item: len(item.detail))
            every = selector.items if seats == 1 else selector.items[-1:]
            for item in (*(every if selector.id == "set-scenario" else [longest]), selector.items[0]):
                selector.value = item.id
                screen.refresh_rows()
                await wait_for(pilot, selector.heading)
                await pilot.pause()
                text = screen_text(pilot.app)
                assert item.detail in flat(text.replace("│", " ")) and "Start" in text and "New game" in text, text


@piloted
async def test_a_scenario_is_not_carried_into_the_next_ordinary_game():
    async with KhoraApp(OpenSetup("tapestry", [Player("Ada")], {"scenario": "atlantis-3"})).run_test() as pilot:
        await wait_for(pilot, "no military track")
        assert "Expansions" not in screen_text(pilot.app)
        await pilot.press("enter")
        await wait_for(pilot, "Utopia, a reconstruction")
        assert pilot.app.preferences.names == ["Ada"]
        await pilot.app.push_screen(SetupScreen(OpenSetup("tapestry")))
        await wait_for(pilot, "Expansions")
        assert "Utopia" not in screen_text(pilot.app)


def test_snapshot_of_a_briefing(snap_compare):
    assert snap_compare(table_app(dealt(scenario="kaiju-1")), terminal_size=SMALL, run_before=settle)
