"""What holds for every game's screen."""

import re
from pathlib import Path
from random import Random
from statistics import median

import pytest
from rich.cells import cell_len

from rules import new_game
from saves import load
from screens.canvas.cells import Look
from screens.glyphs import to_ascii
from screens.results import ResultsScreen
from screens.table import actions
from screens.table.screen import FRAMES_OWN
from tests.screens.driver import (
    LARGE,
    SMALL,
    Easel,
    at_table,
    close_cards,
    piloted,
    press,
    screen_text,
    settle,
    wait_for,
)
from tests.support import FULLEST, PLAINEST, part_played, play_randomly


@pytest.mark.parametrize("table", PLAINEST, ids=str)
@piloted
async def test_a_whole_game_is_finished_with_enter_alone_and_saved(table):
    game = table.deal(humans=1)
    async with at_table(game) as pilot:
        for _ in range(2000):
            if isinstance(pilot.app.screen, ResultsScreen):
                break
            await press(pilot, "enter")
        assert "Rematch" in screen_text(pilot.app)
        assert load(pilot.app.live.autosave.file.path).result == game.result is not None


def words(text):
    return len(re.findall(r"[^\W\d_]{2,}", text))


@pytest.mark.parametrize(("size", "budget"), [(SMALL, 90), (LARGE, 150)], ids=["small", "large"])
@pytest.mark.parametrize("table", FULLEST, ids=str)
@piloted
async def test_a_mid_game_screen_keeps_to_the_budget_of_words(table, size, budget):
    counts = []
    for seed in (1, 2, 3):
        game = part_played(table, 0.3, seed, humans=1)
        end = len(game.history) * 5 // 2
        async with at_table(game, size) as pilot:
            while len(game.history) < end and game.decision is not None and len(counts) < 12 * seed:
                await close_cards(pilot)
                counts.append(words(screen_text(pilot.app)))
                play_randomly(game, len(counts), choices=end // 20)
                pilot.app.live.carry_on()
                await settle(pilot)
    print(f"median {median(counts)}, most {max(counts)} of {len(counts)}")
    assert median(counts) <= budget and max(counts) <= budget * 4 / 3 and len(counts) > 8


@pytest.mark.parametrize("size", [SMALL, (97, 31), LARGE, (200, 55)], ids=str)
@pytest.mark.parametrize("table", FULLEST, ids=str)
def test_each_kind_of_decision_is_drawn_whole_with_every_option_in_reach(table, size):
    game, random, seen = table.deal(2), Random(2), set()
    easel = Easel(game, size, Look("ascii", "none") if size == SMALL else Look("quadrants"))
    while (decision := game.decision) is not None:
        if decision.kind not in seen or len(game.history) % 150 == 0:
            seen.add(decision.kind)
            scene = easel.scene(decision.seat)
            canvas, _, bodies = easel.draw(scene)
            for at, offer in enumerate(scene.offers):
                assert offer.option is None or canvas.region.contains_region(bodies[at]), offer
            assert {option for offer in scene.offers for option in offer.options[:1]} >= {*decision.options}
            for lit in range(min(3, len(scene.offers))):
                text = easel.text(easel.scene(decision.seat, lit))
                assert "…" not in text and (size != SMALL or text.replace("Khôra", "").isascii()), text
            for sheet in easel.board.sheets() if size in (SMALL, LARGE) else ():
                assert to_ascii("".join(line.text for line in easel.sheet(sheet, scene))).isascii()
            for place in canvas.regions():
                assert place.startswith(FRAMES_OWN) or easel.board.inspect(scene, place), place
        game.choose(random.choice(decision.options))
    assert easel.text(easel.scene(None))


@pytest.mark.parametrize("table", FULLEST, ids=str)
def test_long_and_wide_names_leave_every_row_its_width(table):
    names = ["Wolfgang Amadeus Moz", "小林さくら子ちゃん様", "Zoe\u0308 [b]\\", "Ben", "Dev", "Eli"][: table.seats]
    game = play_randomly(new_game(table.game, names, 1, table.settings), choices=70)
    for easel in (Easel(game, SMALL), Easel(game, LARGE)):
        rows = easel.text(easel.scene(game.decision.seat)).splitlines()
        assert {cell_len(row) for row in rows} == {easel.size.width}


@pytest.mark.parametrize("table", FULLEST, ids=str)
@piloted
async def test_every_sheet_and_player_can_be_looked_at_through_a_resize(table):
    async with at_table(part_played(table, 0.7, humans=1)) as pilot:
        await close_cards(pilot)
        made, frame = len(pilot.app.live.game.history), pilot.app.table
        assert len({sheet.KEY for sheet in frame.sheets.values()} - {"", *actions.BY_KEY}) == len(frame.sheets)
        for size in (SMALL, (100, 30), LARGE, (170, 55)):
            await pilot.resize_terminal(*size)
            for sheet in frame.sheets.values():
                await press(pilot, "tab", "p")
                await wait_for(pilot, f"{sheet.KEY} {sheet.TITLE}")
            await press(pilot, "i", "right", "down", "pagedown", "escape", "escape")
            assert not frame.inspector.sheet
        assert len(pilot.app.live.game.history) == made


def test_the_docs_give_the_table_of_keys():
    assert actions.key_table(actions.ALL) in (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8")
