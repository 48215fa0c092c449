"""What the program does without Unix's calls, which are taken away here."""

import os
import signal
import sys

from khora_tui import app
from tests.screens.driver import at_table, piloted, press
from tests.table import Table


def test_windows_gets_textuals_own_driver(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert app._driver() is None


@piloted
async def test_a_game_is_played_without_unix_signals_or_user_ids(monkeypatch):
    for name in ("SIGHUP", "SIGQUIT", "SIGTSTP"):
        monkeypatch.delattr(signal, name, raising=False)
    for name in ("killpg", "getuid", "sched_getaffinity"):
        monkeypatch.delattr(os, name, raising=False)
    async with at_table(game := Table("khora", 2).deal(humans=1)) as pilot:
        await press(pilot, "ctrl+z", "enter")
        assert game.history and not pilot.app.live.autosave.problem
