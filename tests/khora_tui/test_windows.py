"""What the program does without Unix's calls, which are taken away here, and with Windows' own, which are faked."""

import ctypes
import errno
import io
import os
import signal
import stat
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import textual.drivers

from khora_tui import app, launch, windows_close
from rules.bots.workers import Workers
from saves import SaveError, disk, library, load, save
from saves.savefile import SaveFile
from screens.table.live_game import LiveGame
from tests.screens.driver import at_table, piloted, press, settle
from tests.table import Table

CTRL_C_EVENT, CTRL_CLOSE_EVENT = 0, 2
WINDOWS = SimpleNamespace(platform="win32")
"""In place of one module's `sys`, so that the libraries go on working."""


@pytest.fixture
def console(monkeypatch):
    """Sends an event to the console's handlers on a new thread, as Windows does."""
    handlers = []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda it, add: (handlers.append if add else handlers.remove)(it))
    monkeypatch.setattr(windows_close, "sys", WINDOWS)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    with ThreadPoolExecutor(1) as thread:
        yield lambda event: thread.submit(lambda: [handler(event) for handler in handlers])
    assert handlers == []


def rescued():
    return [load(path).history for path in library.folder().glob("khora-*.json")]


def test_closing_the_console_rescues_a_game_at_the_table(console, tmp_path, monkeypatch, capfd):
    game, path, run, found = Table("khora", 2).deal(humans=1), tmp_path / "game.json", app.KhoraApp.run, []
    save(game, path)

    async def play(pilot):
        await settle(pilot)
        path.write_text("another program's")
        await press(pilot, "enter")
        console(CTRL_CLOSE_EVENT).add_done_callback(lambda _: found.extend(rescued()))  # Then the process is ended.

    monkeypatch.setattr(app.KhoraApp, "run", lambda self: run(self, headless=True, size=(80, 24), auto_pilot=play))
    launch._run(LiveGame(game, SaveFile(path)))
    console(CTRL_C_EVENT).result()
    assert found == [game.history] != [[]] and "Saved to" in capfd.readouterr().out


def test_closing_the_console_rescues_a_plain_game(console, cli, tmp_path, monkeypatch):
    save(Table("khora", 2).deal(humans=1), path := tmp_path / "game.json")
    found = []

    def typed(_):
        if path.read_text() != "another program's":
            path.write_text("another program's")
            return "1"
        for event in (CTRL_C_EVENT, CTRL_CLOSE_EVENT):
            found.append((console(event).result(), [bool(history) for history in rescued()]))
        raise EOFError

    monkeypatch.setattr("builtins.input", typed)
    cli("--plain --load game.json")
    assert found == [([0], []), ([0], [True])]


def test_windows_is_not_asked_for_the_kitty_keyboard_protocol(monkeypatch):
    monkeypatch.setattr(textual.drivers, "win32", Mock(), raising=False)
    monkeypatch.setattr(app, "sys", WINDOWS)

    @piloted
    async def start():
        driver = app._driver()(Mock())
        driver._file = io.StringIO()
        driver.start_application_mode()
        driver.close()
        assert "\x1b[?1049h" in driver._file.getvalue() and "\x1b[>" not in driver._file.getvalue()

    start()


@pytest.mark.parametrize(("asked", "started"), [(8, 8), (62, 61), (256, 61)])
def test_a_pool_has_no_more_workers_than_windows_allows(monkeypatch, asked, started):
    monkeypatch.setattr("rules.bots.workers.sys", SimpleNamespace(platform="win32", __stderr__=sys.__stderr__))
    monkeypatch.setattr(ProcessPoolExecutor, "__init__", begin := Mock(return_value=None))
    Workers(asked)
    assert begin.call_args.args[0] == started


@pytest.mark.parametrize(("mode", "held"), [(0o444, 0), (0o644, 3)], ids=["read-only", "held by a scanner"])
def test_a_failed_rename_leaves_no_draft(tmp_path, monkeypatch, mode, held):
    (path := tmp_path / "saves" / "game.json").parent.mkdir()
    path.write_bytes(b"old")
    path.chmod(mode)
    unlink, holds = Path.unlink, iter([True] * held)

    def remove(file):
        if next(holds, False) or not file.stat().st_mode & stat.S_IWRITE:
            raise PermissionError(errno.EACCES, "Access is denied")
        unlink(file)

    monkeypatch.setattr(disk, "sys", WINDOWS)
    monkeypatch.setattr(disk, "_PAUSES", [0] * 6)
    monkeypatch.setattr(os, "replace", Mock(side_effect=PermissionError(errno.EACCES, "Access is denied")))
    monkeypatch.setattr(Path, "unlink", remove)
    with pytest.raises(SaveError, match="Access is denied"):
        disk.write_atomically(path, b"new")
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("platform", "file", "said"),
    [
        ("win32", None, ""),
        ("win32", r"C:\My Games\a?.json", "Cannot use C:\\My Games\\a?.json: Invalid argument.\n"),
        ("linux", None, "Cannot use the output: Invalid argument.\n"),
    ],
)
def test_a_closed_pipe_is_no_fault(cli, monkeypatch, platform, file, said):
    monkeypatch.setattr("khora_tui.cli.app", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument", file)))
    monkeypatch.setattr(os, "dup2", Mock())
    monkeypatch.setattr(sys, "platform", platform)
    assert cli("saves") == (1, "", said)


def test_the_farewell_gives_the_path_as_it_is(monkeypatch, capfd):
    path = r"C:\Users\Zoë O'Neil\My Games\game.json"
    live = SimpleNamespace(autosave=SimpleNamespace(problem="", file=SimpleNamespace(path=path)))
    monkeypatch.setattr("saves.stored.NOTICES.tell", print)  # An app that never runs does not put it back.
    monkeypatch.setattr(app.KhoraApp, "run", lambda self: setattr(self, "live", live))
    launch._run(None)
    assert capfd.readouterr().out == f"Saved to {path}\n"


@piloted
async def test_a_game_is_played_without_unix_signals_or_user_ids(monkeypatch):
    for name in ("SIGHUP", "SIGQUIT", "SIGTSTP"):
        monkeypatch.delattr(signal, name, raising=False)
    for name in ("killpg", "getuid", "sched_getaffinity"):
        monkeypatch.delattr(os, name, raising=False)
    async with at_table(game := Table("khora", 2).deal(humans=1)) as pilot:
        await press(pilot, "ctrl+z", "enter")
        assert game.history and not pilot.app.live.autosave.problem
