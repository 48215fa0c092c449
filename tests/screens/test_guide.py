"""The guided opening."""

from dataclasses import replace

import pytest

from rules.bots.coach import Coach
from rules.core import manual
from saves import load
from screens.canvas.words import plain
from screens.menu import guided_game
from tests.screens.driver import LARGE, SMALL, Easel, at_table, close_cards, piloted, press, screen_text, wait_for
from tests.support import PLAINEST, play_randomly

every_game = pytest.mark.parametrize("table", PLAINEST, ids=str)


@every_game
def test_it_starts_at_a_real_move_with_the_way_to_win_in_sixty_words(table):
    game = guided_game(table.game, ["Ada"])
    assert game.rules.is_set_up(game.state) and game.decision.seat == 0 and len(game.decision.options) > 1
    assert game.history == guided_game(table.game, ["Ben"]).history
    first = Coach(game).lesson()
    assert len(first.text.split()) <= 60 and " win" in first.text
    assert [each.text for each in manual.lessons(game.rules).values() if each != first and each.text.split()[30:]] == []


@every_game
def test_each_lesson_points_at_a_zone_that_the_board_has(table):
    game, zones = guided_game(table.game, ["Ada"]), set()
    easel = Easel(game)

    def look(game):
        if game.decision.seat == 0:
            zones.update(easel.draw(replace(easel.scene(0), lesson=manual.Lesson(text="Look"))).canvas.regions())

    play_randomly(game, choices=50, until=look)
    drawn = {place[5:] for place in zones if place.startswith(("zone:", "spot:"))}
    assert {each.panel for each in manual.lessons(game.rules).values()} - drawn - {""} == set()


@every_game
def test_it_follows_any_choices(table):
    heard = set()
    for seed in range(12):
        game = table.deal(seed)
        game.lessons = []
        play_randomly(game, seed, until=lambda game: game.lessons.extend(manual.due_lessons(game)))
        assert len(set(game.lessons)) == len(game.lessons)
        heard |= set(game.lessons)
    assert len(heard) >= 8


@every_game
@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@piloted
async def test_it_teaches_one_idea_at_a_time_lights_the_board_by_parts_and_can_be_left(table, size):
    game, told, dim = guided_game(table.game, ["Ada"]), [], []
    async with at_table(game, size) as pilot:
        screen = pilot.app.table
        while len(game.lessons) < 5:
            if screen.scene.lesson and not screen.overlays and screen.scene.lesson not in told[-1:]:
                told.append(screen.scene.lesson)
                dim.append(screen.frame.unlit)
                assert set(told[-1].text.split()) <= set(screen_text(pilot.app).split())
                assert told[-1].panel not in dim[-1]
            await press(pilot, "enter")
        assert len(set(told)) == len(told) == 5 and dim[0] > dim[-1]
        await close_cards(pilot)
        await press(pilot, "x")
        assert game.lessons is None and not screen.frame.unlit and screen.scene.lesson is None
        assert load(pilot.app.live.autosave.file.path).lessons is None


@every_game
@piloted
async def test_the_first_suggestion_says_why_unasked_within_the_sixty_words(table):
    game = guided_game(table.game, ["Ada"])
    async with at_table(game) as pilot:
        await close_cards(pilot)
        screen = pilot.app.table
        reason = screen.hints[screen.cursor.lit.option]
        assert reason.startswith(("✓ Suggested, for ", "✓ Suggested, with one way on: Ada "))
        assert set(reason.split()) <= set(screen_text(pilot.app).split())
        assert len(f"{screen.scene.lesson.text} {reason}".split()) <= 60


@every_game
@piloted
async def test_the_guide_the_hint_and_the_second_thoughts_agree(table):
    game = guided_game(table.game, ["Ada"])
    game.lessons = list(manual.lessons(game.rules))
    async with at_table(game) as pilot:
        screen = pilot.app.table
        for _ in range(6):
            await close_cards(pilot)
            if screen.scene.staged is None:
                suggested = screen.cursor.lit.option
                assert "Suggested" in screen.hints[suggested] and screen.scene.lesson is None
                await press(pilot, "space", "h")
                await wait_for(pilot, lambda: "Hint" in plain(screen.advice))
                assert screen.cursor.lit.option == suggested
            await press(pilot, "enter")
