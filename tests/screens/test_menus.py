"""The menu, set-up, saved games, options and trouble."""

import errno
import os

import pytest
from textual.widgets import Input

from khora_tui.app import KhoraApp
from rules import Player, new_game
from rules.registry import GAMES
from saves import library, load, save
from saves.autosave import record_ending
from saves.preferences import Preferences
from saves.savefile import SaveFile
from screens.guard import KeyGuard
from screens.menu import MenuScreen
from screens.setup.screen import SetupScreen
from screens.shell import OpenSetup
from tests.screens.driver import SMALL, at_table, close_cards, piloted, press, screen_text, spot, wait_for
from tests.support import BY_GAME, example_folder, part_played, play_randomly
from tests.table import Table

KHORA = Table("khora", 2)


def running(first=None):
    return KhoraApp(first).run_test(size=SMALL, notifications=True)


async def click(pilot, words):
    await wait_for(pilot, words)
    await pilot.click(offset=spot(pilot.app, words))


@pytest.mark.parametrize("game", BY_GAME)
@piloted
async def test_a_game_is_set_up_from_the_menu_with_names_bots_and_components(game, tmp_path):
    async with running() as pilot:
        await click(pilot, GAMES[game].title)
        await wait_for(pilot, "New game")
        setup = pilot.app.screen
        setup.query_one("#name-0", Input).value = "Al[/b]x"
        setup.query_one("#components", Input).value = f" {example_folder(game, tmp_path)} "
        setup.query_one("#role-1").focus()
        await press(pilot, "right")
        await click(pilot, "Start")
        await wait_for(pilot, lambda: pilot.app.table)
        await close_cards(pilot)
        await wait_for(pilot, "Al[/b]x")
        saved = load(library.saved_games()[0].path)
    assert list(saved.players) == [Player("Al[/b]x"), Player("Random B", "random")]
    assert saved.setup.components and Preferences.read().names == ["Al[/b]x"]


@piloted
async def test_set_up_refuses_a_repeated_name():
    async with running(OpenSetup("khora", [Player("Ada"), Player("ada")])) as pilot:
        await click(pilot, "Start")
        await wait_for(pilot, "Two players are called")
        assert isinstance(pilot.app.screen, SetupScreen) and not library.saved_games()


@piloted
async def test_the_first_entry_continues_the_last_game():
    save(game := part_played(KHORA, 0.5), library.folder() / "game.json")
    async with running() as pilot:
        await wait_for(pilot, "Continue")
        await press(pilot, "enter")
        await wait_for(pilot, lambda: pilot.app.table)
        assert pilot.app.live.game.state == game.state


@piloted
async def test_a_damaged_save_offers_the_one_before_it():
    with SaveFile(path := library.folder() / "game.json") as file:
        file.write(earlier := part_played(KHORA, 0.4))
        file.write(part_played(KHORA, 0.5))
    path.write_text("{")
    async with running() as pilot:
        await click(pilot, "Continue")
        await click(pilot, "Open the earlier save")
        await wait_for(pilot, lambda: pilot.app.table)
    assert load(path).state == earlier.state


@piloted
async def test_saved_games_are_listed_renamed_and_deleted():
    save(new_game("khora", ["Al[/b]x", "Zoë"], 1), library.folder() / "game.json")
    async with running() as pilot:
        await click(pilot, "Saved games")
        await wait_for(pilot, "Al[/b]x, Zoë")
        assert "the draft" in screen_text(pilot.app) and "to play" in screen_text(pilot.app)
        await press(pilot, "r")
        await wait_for(pilot, "New name")
        await pilot.press(*"fri", "enter")
        await wait_for(pilot, lambda: (library.folder() / "fri.json").exists())
        await press(pilot, "d")
        await click(pilot, " Delete  ")
        await wait_for(pilot, "There are none yet")
        assert not library.saved_games()


@piloted
async def test_options_are_remembered():
    async with running() as pilot:
        await click(pilot, "Options")
        for setting in ("light", "ASCII", "slow", "256"):
            await click(pilot, setting)
        await wait_for(pilot, "v 256")
    remembered = Preferences.read()
    assert (remembered.theme, remembered.glyphs, remembered.pace) == ("light", "ascii", "slow")
    assert remembered.colours == "256"


@piloted
async def test_a_seat_is_handed_to_a_bot_in_mid_game():
    async with at_table(game := KHORA.deal(humans=1)) as pilot:
        for words in ("m menu", "Hand a seat", "Ada (human)", "easy bot", "Rematch"):
            await click(pilot, words)
        await wait_for(pilot, "New game")
        assert game.result and game.players[0].bot == "easy"
        assert pilot.app.screen.query_one("#name-0", Input).value == "Ben", "a rematch rotates the seats"


@piloted
async def test_a_full_disk_is_told_and_the_game_is_saved_elsewhere(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with at_table(game := KHORA.deal(humans=1)) as pilot:
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            await press(pilot, "enter", "q")
            await wait_for(pilot, "This game is not saved")
            assert "NOT SAVED" in screen_text(pilot.app)
        await press(pilot, "enter", "m")
        await click(pilot, "Save elsewhere")
        await wait_for(pilot, "Save from now on")
        pilot.app.screen.query_one(Input).value = str(tmp_path / "rescued.json")
        await press(pilot, "enter")
        await wait_for(pilot, lambda: "NOT SAVED" not in screen_text(pilot.app))
        await click(pilot, "m menu")
        await click(pilot, "Main menu")
        await wait_for(pilot, lambda: isinstance(pilot.app.screen, MenuScreen))
    assert load(tmp_path / "rescued.json").history == game.history != []


@piloted
async def test_a_small_terminal_asks_for_room_and_takes_no_moves():
    async with at_table(game := KHORA.deal(humans=1)) as pilot:
        await pilot.resize_terminal(60, 20)
        await wait_for(pilot, "at least 80x24")
        await pilot.press("enter")
        await pilot.resize_terminal(*SMALL)
        await wait_for(pilot, "keep one card")
        assert game.history == []


@piloted
async def test_a_fault_in_a_bot_ends_the_program_with_a_save_and_no_secret(monkeypatch, capsys):
    def fault(*_):
        raise KeyError("a-hidden-card")

    monkeypatch.setattr("rules.bots.levels.choose", fault)
    with pytest.raises(Exception, match="a-hidden-card"):
        async with at_table(KHORA.deal(humans=1)) as pilot:
            await press(pilot, "enter")
            await wait_for(pilot, lambda: pilot.app.return_code)
    told = "".join(capsys.readouterr())
    assert "khora-tui-error.log" in told.replace("\n", "") and "a-hidden-card" not in told
    assert load(library.saved_games()[0].path).decision.seat == 1


@piloted
async def test_set_up_explains_the_row_in_focus_and_remembers_the_last_table():
    async with running(OpenSetup("tapestry")) as pilot:
        await wait_for(pilot, "New game")
        setup = pilot.app.screen
        setup.query_one("#count").set("5")
        setup.query_one("#name-1", Input).value = "Zoë"
        setup.query_one("#colour-1").set("blue")
        setup.query_one("#order").set("1")
        for setting in setup.rules.settings:
            if (row := setup.query_one(f"#set-{setting.key}")).parent.display:
                row.focus()
                await wait_for(pilot, setting.help[:40])
        await press(pilot, "right")
        await click(pilot, "Start")
        await wait_for(pilot, lambda: pilot.app.table)
        game = load(library.saved_games()[0].path)
    assert game.setup.names[::4] == ("Zoë", "Player A") and game.colours[::4] == ["blue", "amber"]
    async with running(OpenSetup("tapestry")) as pilot:
        await wait_for(pilot, "Zoë")
        assert pilot.app.screen.seats == 5 and pilot.app.screen.query_one("#set-renaissance").value == "remove"


@pytest.mark.parametrize("first", [None, OpenSetup("kreta")], ids=["continue", "start"])
@piloted
async def test_a_doubled_enter_opens_one_game_and_makes_no_move(first, monkeypatch):
    monkeypatch.setattr(KeyGuard, "SETTLE", 60)
    save(KHORA.deal(humans=1), library.folder() / "game.json")
    async with running(first) as pilot:
        await wait_for(pilot, "New game" if first else "Continue")
        for _ in range(2):
            pilot.app.simulate_key("enter")
        await wait_for(pilot, lambda: pilot.app.table)
        await press(pilot, "enter")
        assert len(library.saved_games()) == 1 + bool(first)
        assert pilot.app.live.game.history == [] and "another khora-tui" not in screen_text(pilot.app)


@pytest.mark.parametrize("way", ["Quit", "Menu", "cramped", "ctrl+q", "ctrl+c"])
@piloted
async def test_every_way_out_of_an_unsaved_game_asks_first(way):
    game = play_randomly(KHORA.deal(humans=1))
    async with at_table(game) as pilot:
        await close_cards(pilot)
        pilot.app.live.autosave.file.path.parent.mkdir(exist_ok=True)
        pilot.app.live.autosave.file.path.write_text("another program's")
        pilot.app.live.save()
        pilot.app.clear_notifications()
        if way == "cramped":
            await pilot.resize_terminal(80, 23)
            await wait_for(pilot, "NOT SAVED: make room")
            await pilot.press("q")
            await pilot.resize_terminal(*SMALL)
        elif way.startswith("ctrl"):
            await pilot.press(way)
        else:
            await click(pilot, f" {way} ")
        await wait_for(pilot, "This game is not saved")


@piloted
async def test_ascii_glyphs_leave_a_players_name_alone():
    Preferences.changed(glyphs="ascii")
    async with at_table(new_game("khora", ["Женя", Player("Jérôme", "easy")], 1)) as pilot:
        text = screen_text(pilot.app)
    assert "Женя" in text and {*text} - {*map(chr, range(128))} == {*"Женяéô"}


@piloted
async def test_the_records_page_lists_a_finished_game():
    record_ending(game := play_randomly(KHORA.deal(humans=1)))
    async with running() as pilot:
        await click(pilot, "Records")
        await wait_for(pilot, f"best score {game.result.scores[0]}")
