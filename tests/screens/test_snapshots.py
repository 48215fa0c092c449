"""What is on the screen, at both sizes and on poor terminals. `pytest --snapshot-update` records it afresh."""

from itertools import combinations

import pytest
from rich.color import Color
from rich.style import Style

from khora_tui.app import KhoraApp
from saves.preferences import Preferences
from screens.canvas.paint import owner
from screens.filters import ColoursOf256, SixteenColours
from screens.palette import PLAYER_COLOURS
from screens.shell import OpenSetup
from tests.screens.driver import LARGE, SMALL, at_table, piloted, press, screen_text, settle, table_app, wait_for
from tests.support import BY_GAME, FULLEST, part_played, play_randomly
from tests.table import Table

POOR = ["256-colours", "16-colours", "no-colour", "light", "ascii"]


@pytest.fixture(params=POOR)
def terminal(request, monkeypatch):
    match request.param:
        case "256-colours":
            monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "256")
        case "16-colours":
            monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
        case "no-colour":
            monkeypatch.setenv("NO_COLOR", "1")
        case "light":
            Preferences.changed(theme="light")
        case "ascii":
            Preferences.changed(glyphs="ascii")
    return request.param


def in_mid_game(table):
    game = part_played(table, 0.6, humans=1)
    return play_randomly(game, until=lambda game: game.decision.seat == 0)


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize("table", FULLEST, ids=BY_GAME)
def test_board(snap_compare, table, size):
    assert snap_compare(table_app(in_mid_game(table)), terminal_size=size, run_before=settle)


@pytest.mark.parametrize("table", FULLEST, ids=BY_GAME)
def test_board_on_a_poor_terminal(snap_compare, table, terminal):
    assert snap_compare(table_app(in_mid_game(table)), terminal_size=SMALL, run_before=settle)


def test_set_up_on_a_poor_terminal(snap_compare, terminal):
    assert snap_compare(KhoraApp(OpenSetup("khora")), run_before=lambda pilot: wait_for(pilot, "New game"))


def test_menu(snap_compare):
    assert snap_compare(KhoraApp())


def test_handover(snap_compare):
    assert snap_compare(table_app(Table("khora", 2).deal()), run_before=settle)


def test_results(snap_compare):
    assert snap_compare(table_app(play_randomly(Table("khora", 4).deal())), run_before=settle)


@pytest.mark.parametrize("table", FULLEST, ids=BY_GAME)
@piloted
async def test_no_text_is_lost_in_its_background_on_any_screen(table, terminal):
    async with at_table(in_mid_game(table), LARGE) as pilot:
        for keys in ([], ["m"], ["escape", "l"], ["escape", "question_mark"]):
            await press(pilot, *keys)
            assert terminal != "ascii" or screen_text(pilot.app).isascii()
            for strip in pilot.app.screen._compositor.render_strips():
                for text, style, _ in strip:
                    if style and style.color and style.bgcolor and any(map(str.isalnum, text)):
                        assert style.color.get_truecolor() != style.bgcolor.get_truecolor(), text
                    assert terminal != "no-colour" or not (style and (style.color or style.bgcolor))


@pytest.mark.parametrize("depth", ["256", "16"])
def test_the_players_colours_stay_apart(depth):
    on_sheets = {"256": ColoursOf256, "16": SixteenColours}[depth]()
    inks = [on_sheets.restyle(Style(color=Color.parse(colour)), False).color for colour in PLAYER_COLOURS]
    assert all(one.number != other.number for one, other in combinations(inks, 2))
    assert len({owner(seat).paint.number(depth, False) for seat in range(6)}) == 6
