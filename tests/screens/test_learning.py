"""The rules, hints, replay and review, in every game."""

import time

import pytest

from khora_tui.app import KhoraApp
from rules.bots.review import review
from saves import library, load, save
from screens.shell import OpenSave
from tests.screens.driver import LARGE, at_table, close_cards, piloted, press, screen_text, wait_for
from tests.support import PLAINEST, part_played, play_randomly

every_game = pytest.mark.parametrize("table", PLAINEST, ids=str)


@pytest.fixture(autouse=True)
def quick_thinking(monkeypatch):
    monkeypatch.setattr("rules.bots.levels.THINK_SECONDS", 0.02)
    monkeypatch.setattr("rules.bots.pool.MAX_WORKERS", 1)


def replaying(game, size=LARGE):
    save(game, path := library.folder() / "game.json")
    return KhoraApp(OpenSave(path, replay=True)).run_test(size=size, notifications=True)


@every_game
@piloted
async def test_the_rules_open_at_the_decision_and_can_be_searched(table):
    async with at_table(game := part_played(table, 0.3, humans=1)) as pilot:
        await press(pilot, "question_mark")
        await wait_for(pilot, f"─ {game.rules.wording.topic(game.decision)} ─")
        *_, article = game.rules.wording.index(game.setup.box)
        pilot.app.screen.query_one("Input").value = article.name.upper()
        await wait_for(pilot, f"─ {article.name[:40]}")
        await press(pilot, "escape")
        assert pilot.app.screen is pilot.app.table


@every_game
@piloted
async def test_a_hint_marks_an_option_gives_a_reason_and_makes_no_move(table):
    async with at_table(game := part_played(table, 0.3, humans=1), LARGE) as pilot:
        await close_cards(pilot)
        made, frame = len(game.history), pilot.app.table
        await press(pilot, "h")
        await wait_for(pilot, "✓ Hint")
        assert frame.hints[frame.cursor.lit.option] == "✓ Hint" and len(game.history) == made
        assert frame.advice and game.aids == {0: ["hint"]}
        assert {frame.cursor.lit.choice.place} - {""} <= frame.scene.marked
        await press(pilot, "h")
        await wait_for(pilot, "✓ Best")


@every_game
@piloted
async def test_a_replay_steps_graphs_and_branches(table):
    async with replaying(game := play_randomly(table.deal())) as pilot:
        await wait_for(pilot, "Replay: choice 0 of")
        replay = pilot.app.screen.driver
        await press(pilot, "right", "right", "left")
        assert replay.made == 1
        await press(pilot, "down", "down")
        assert replay.record.rounds[replay.made] > replay.record.rounds[replay.made - 1]
        await press(pilot, "g")
        await wait_for(pilot, f"Ada {game.result.scores[0]}   ")
        await press(pilot, "escape", "b")
        await wait_for(pilot, "Branch off here?")
        await press(pilot, "y")
        await wait_for(pilot, lambda: len(library.saved_games()) == 2)
    histories = sorted(load(saved.path).history for saved in library.saved_games())
    assert histories == [game.history[: replay.made], game.history]


@every_game
@piloted
async def test_a_review_shows_turning_points_as_they_come_and_offers_to_play_on(table, monkeypatch):
    def never_done(record, seat, think, seconds):
        """Or a quick review could end before Esc is pressed. A busy machine needs longer to be sure of anything."""
        searches = (review(record, seat, think, seconds * more) for more in (1, 2, 4))
        findings = next(each for search in searches for each in search if each.turning_points)
        while True:
            yield findings
            time.sleep(0.02)

    monkeypatch.setattr("screens.replay.review.review", never_done)
    async with replaying(game := play_randomly(table.deal(humans=1), choices=90)) as pilot:
        await wait_for(pilot, "Replay: choice 0 of")
        await press(pilot, "w")
        if game.decision is None:
            await wait_for(pilot, "Review whose play?")
            await press(pilot, "enter")
        await wait_for(pilot, "Better: ")
        assert "Where Ada lost most" in screen_text(pilot.app) and "Esc stops it" in screen_text(pilot.app)
        await press(pilot, "escape")
        await wait_for(pilot, "Stopped early")
        made = pilot.app.screen.found[0].made
        await press(pilot, "right", "right", "enter")
        await wait_for(pilot, "Branch off here?")
        await press(pilot, "y")
        await wait_for(pilot, lambda: len(library.saved_games()) == 2)
    assert game.history[:made] in [load(saved.path).history for saved in library.saved_games()]


@every_game
@piloted
async def test_an_unfinished_games_replay_keeps_its_secrets(table):
    async with replaying(game := part_played(table, 0.5)) as pilot:
        await wait_for(pilot, "Replay: choice 0 of")
        replay = pilot.app.screen.driver
        for made in range(0, len(game.history), 15):
            replay.go_to(made)
            assert replay.table.scene.state == replay.record.at(made).view(None)
            assert all(entry.only is None for entry in replay.table.scene.events)
        await press(pilot, "w")
        await wait_for(pilot, "could give away secrets")


@every_game
@piloted
async def test_where_positions_are_not_known_the_replay_shows_the_log(table):
    game = play_randomly(table.deal())
    game.past.lines[len(game.past.lines) // 2] = b'"damaged"'
    async with replaying(game) as pilot:
        await wait_for(pilot, "damaged")
        await press(pilot, "right", "b", "end")
        assert pilot.app.screen.scene.state == game.view(None)
