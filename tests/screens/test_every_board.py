"""What holds for every game's screen."""

from pathlib import Path
from random import Random

import pytest

from rules.core import manual
from rules.core.hot_seat import HotSeat
from saves import load
from screens.glyphs import to_ascii
from screens.results import ResultsScreen
from screens.table import actions, coach
from tests.screens.driver import LARGE, SMALL, at_table, piloted, press, screen_text
from tests.support import FULLEST, PLAINEST, part_played

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])


@pytest.mark.parametrize("table", PLAINEST, ids=str)
@piloted
async def test_a_whole_game_is_finished_with_enter_alone_and_saved(table):
    game = table.deal(humans=1)
    async with at_table(game) as pilot:
        for _ in range(2000):
            if isinstance(pilot.app.screen, ResultsScreen):
                break
            await press(pilot, "enter")
        assert "Score" in screen_text(pilot.app)
        assert load(pilot.app.live.autosave.file.path).result == game.result is not None


@both_sizes
@pytest.mark.parametrize("table", FULLEST, ids=str)
@piloted
async def test_every_panel_draws_and_explains_at_each_kind_of_decision(table, size):
    game, random, seen = table.deal(2), Random(2), set()
    async with at_table(table.deal(2, humans=1), size) as pilot:
        frame, live = pilot.app.table, pilot.app.live
        live.game, live.hot_seat = game, HotSeat(game, open_table=True)
        frame.overlays.clear()
        while (decision := game.decision) is not None:
            if decision.kind not in seen or len(game.history) % 150 == 0:
                seen.add(decision.kind)
                live.show_position(asking=True)
                for _ in frame.cursor.offers[:3]:
                    frame.press("space")
                for panel in frame.panels.values():
                    lines = panel.draw(
                        frame.scene, *(panel.area.shrink((1, 1, 1, 1)).size if panel.area else (size[0] - 2, 20))
                    )
                    text = "".join(getattr(line, "plain", None) or getattr(line, "text", "") for line in lines)
                    assert {glyph for glyph in to_ascii(text) if not glyph.isascii()} <= {*"".join(game.setup.names)}
                on_map = {offer.choice.place for offer in frame.cursor.offers if offer.choice.on_map}
                assert on_map <= set(frame.regions())
                for place in frame.regions():
                    assert place.startswith("seat:") or game.rules.wording.explain(frame.scene.view, place), place
            game.choose(random.choice(decision.options))


@pytest.mark.parametrize("table", FULLEST, ids=str)
@piloted
async def test_every_tab_and_player_can_be_inspected_through_a_resize(table):
    async with at_table(part_played(table, 0.7, humans=1)) as pilot:
        made = len(pilot.app.live.game.history)
        for size in (SMALL, (100, 30), LARGE, (170, 55)):
            await pilot.resize_terminal(*size)
            await press(pilot, *["tab", "p"] * 6, "i", "right", "down", "pagedown")
            assert all(panel.area.area and panel.region == panel.area for panel in pilot.app.table.placed)
        assert len(pilot.app.live.game.history) == made


@pytest.mark.parametrize("table", PLAINEST, ids=str)
@piloted
async def test_the_coachs_lessons_fit_its_strip_and_point_at_panels_that_exist(table):
    game = table.deal(humans=1)
    async with at_table(game) as pilot:
        panels = {panel.id for panel in pilot.app.table.panels.values()}
        assert {lesson.panel for lesson in manual.lessons(game.rules).values()} - {""} <= panels
        assert [each for each in manual.lessons(game.rules).values() if len(each.text) > coach.LONGEST] == []


def test_the_docs_give_the_table_of_keys():
    assert actions.key_table(actions.ALL) in (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8")
