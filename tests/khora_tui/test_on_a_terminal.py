"""The real program in a pseudo-terminal."""

import signal

import pytest

from saves import load, save
from tests.table import Table

terminal = pytest.importorskip("scripts.terminal", reason="needs Unix pseudo-terminals")
LEAVES_THE_ALTERNATE_SCREEN, SHOWS_THE_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


def start(tmp_path, game, *flags):
    save(game, path := tmp_path / "game.json")
    return terminal.Terminal([*terminal.KHORA_TUI, "--load", str(path), *flags], (80, 24), {}), path


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_restores_the_terminal(tmp_path, name):
    program, path = start(tmp_path, Table("khora", 2).deal(humans=2))
    program.wait_for("Pass the keyboard")
    program.stop(getattr(signal, name))
    ending = program.output.rpartition(b"Pass the keyboard")[2]
    assert LEAVES_THE_ALTERNATE_SCREEN in ending and SHOWS_THE_CURSOR in ending
    assert load(path).history == []


def test_the_hard_bot_moves_in_other_processes_and_they_end_with_the_program(tmp_path):
    game = Table("khora", 2).deal(humans=1, level="hard")
    while game.decision.seat == 0:
        game.choose(game.decision.options[0])
    program, path = start(tmp_path, game)
    program.wait_for("Thinking")
    while len(load(path).history) == len(game.history):
        program.read(0.1)
    program.stop()
    assert program.hung_up


def test_plain_play_clears_the_screen_between_two_players_secrets(tmp_path):
    program, _ = start(tmp_path, Table("khora", 2).deal(), "--plain")
    program.wait_for("who presses Enter")
    assert b"1. " not in program.output
    program.press(b"\n")
    program.wait_for("5. ")
    program.output = b""
    program.press(b"1\n")
    program.wait_for("who presses Enter")
    program.stop()
    assert b"\x1b[2J" in program.output and b"drafts" not in program.output
