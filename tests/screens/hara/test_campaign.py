"""The campaign's map, a scenario's briefing, and its ending."""

import re

import pytest

from khora_tui.app import KhoraApp
from rules import Player
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import Ending
from saves import load, progress
from saves.preferences import LastTable, Preferences
from screens.campaign import CampaignScreen
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look, strips
from screens.hara import story
from screens.shell import OpenSetup
from tests.rules.hara.field import charge, field, game_at, stand
from tests.screens.driver import LARGE, SMALL, at_table, close_cards, piloted, press, screen_text, spot, wait_for
from tests.support import view_of
from tests.table import Table


async def click(pilot, words):
    await wait_for(pilot, words)
    await pilot.click(offset=spot(pilot.app, words))


async def open_campaign(pilot):
    await pilot.app.push_screen(screen := CampaignScreen("hara"))
    await wait_for(pilot, "of 16 won")
    return screen


def words_of(canvas):
    return " ".join(re.findall(r"[\w'.,:]+", " ".join(row.text for row in strips(canvas, Look()))))


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
@piloted
async def test_the_map_has_every_chapter_whole_and_tells_each_ones_goal(size):
    async with KhoraApp().run_test(size=size) as pilot:
        screen = await open_campaign(pilot)
        for (place, chapter), scenario in zip(screen.chapters.items(), list(SCENARIOS.values())[1:], strict=True):
            screen.lit = place
            screen.repaint()
            canvas = screen.view.canvas
            x, y, width, height = canvas.regions()[screen.lit]
            rows = [row.text for row in strips(canvas, Look())]
            assert " ".join(" ".join(row[x : x + width] for row in rows[y + 1 : y + height]).split()) == scenario.title
            assert scenario.goal.replace(";", "") in words_of(canvas)
            assert chapter.path in words_of(canvas)


@pytest.mark.parametrize(
    ("last", "chapter", "seats"),
    [((), 0, [None, "normal", "normal"]), (("easy", None), 2, [None]), ((None, None, "hard"), 3, [None, None, "hard"])],
)
@piloted
async def test_a_chapter_starts_with_the_last_table_or_one_human(last, chapter, seats):
    players = [Player(f"Name {at}", bot) for at, bot in enumerate(last)]
    Preferences.changed(tables={"hara": LastTable(players)} if players else {})
    async with KhoraApp().run_test() as pilot:
        screen = await open_campaign(pilot)
        screen.take(f"chapter:{chapter}")
        if screen.chapters[f"chapter:{chapter}"].standing == "locked":
            await click(pilot, "Play it anyway")
        await wait_for(pilot, "New game")
        setup = pilot.app.screen
        assert [row.player.bot for row in setup.rows[: setup.seats]] == seats


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_briefing_fits_the_smallest_window_with_its_goal(scenario):
    view = Table("hara", SCENARIOS[scenario].seats[0], {"scenario": scenario}).deal().sight(None)
    picture = story.briefing(view, 74)
    assert picture.height <= 15 and SCENARIOS[scenario].goal[:30] in words_of(picture)


@piloted
async def test_the_objective_is_in_sight_while_starting_energy_is_placed():
    async with at_table(game := Table("hara", 1, {"scenario": "3"}).deal(), SMALL) as pilot:
        await close_cards(pilot)
        assert game.decision.kind == "allot" and "Win, step 1 of 2: Defeat Monsters for your Quest" in screen_text(
            pilot.app
        )


@pytest.mark.parametrize(("viewer", "word"), [(0, "won"), (1, "lost"), (None, "winner")])
def test_an_ending_says_who_won_whatever_their_energy(viewer, word):
    play = field("ayako", "leaf", "thel", scenario=1)
    charge(play.state.players[1])
    play.state.ending = Ending([0], "Ayako struck the Sacred Well three times.")
    view, canvas = view_of(play, viewer), Canvas(*SMALL)
    story.draw_ending(canvas, canvas.region.shrink((0, 0, 3, 0)), view, 1)
    told = words_of(canvas)
    assert story.verdict(view) == word and "Ada Ben Cleo won lost lost" in told and "Sacred Well three times" in told
    assert ("Reward: River of Fire" in told) == (word != "lost") and "Score" not in told


@piloted
async def test_an_arena_win_says_why_and_offers_the_winners_scenarios():
    play = field("thel", "leaf")
    charge(stand(play, "dojo-1")[0])
    async with at_table(game_at(play)) as pilot:
        assert "wins the game" in screen_text(pilot.app)
        await press(pilot, "enter")
        await wait_for(pilot, "Ada reached the Dojo")
        await click(pilot, "Next chapter")
        await wait_for(pilot, "11. Student of Nature")
    assert progress.carried("hara") == []


@piloted
async def test_a_win_leads_on_and_unlocks_its_card_for_later_games(home):
    play = field("ghuus", "leaf", scenario=4)
    play.state.fallen, play.state.figures = play.state.foes[:], []
    async with at_table(game_at(play)) as pilot:
        await press(pilot, "0")
        await wait_for(pilot, "Reward: Cyclonus")
        await press(pilot, "enter")
        await wait_for(pilot, "5. The Cure")
    assert progress.carried("hara") == ["cyclonus", "scenario-4"]
    async with KhoraApp(OpenSetup("hara", settings={"scenario": "4"})).run_test() as pilot:
        await wait_for(pilot, "(yours)")
        await click(pilot, "Start")
        await wait_for(pilot, lambda: pilot.app.table)
        path = pilot.app.live.autosave.file.path
        screen = await open_campaign(pilot)
        assert "✓ won" in screen_text(pilot.app) and screen.chapters[screen.lit].title == "5. The Cure"
    for file in home.glob("progress.json*"):
        file.unlink()
    assert load(path).state.unlocked == ["cyclonus"]
