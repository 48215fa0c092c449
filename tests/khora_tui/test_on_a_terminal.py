"""The real program in a pseudo-terminal."""

import os
import re
import signal
import sys
import time
import unicodedata
from contextlib import suppress

import pytest

from saves import library, load, save
from tests.khora_tui.test_replies import REPLIES
from tests.support import part_played, play_randomly
from tests.table import Table

if sys.platform != "linux":
    pytest.skip("needs pseudo-terminals and /proc", allow_module_level=True)

from scripts.terminal import ENTER, KHORA_TUI, Terminal

LEAVES_THE_ALTERNATE_SCREEN, SHOWS_THE_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"
KHORA = Table("khora", 2)
ASKED = "keep one card"


@pytest.fixture
def start(tmp_path):
    started = []

    def start(game, *flags, shell="", env=None, controlling=False):
        save(game, path := tmp_path / "game.json")
        command = [*KHORA_TUI, "--load", str(path), *flags]
        command = ["bash", "-c", shell, "-", *command] if shell else command
        started.append(Terminal(command, (80, 24), env or {}, controlling=controlling))
        return started[-1], path

    yield start
    for program in started:
        for left in program.processes():
            with suppress(ProcessLookupError):
                os.kill(left, signal.SIGKILL)


def until(program, condition, reading=True):
    """The wait is generous: how soon things end is for the benchmark to say."""
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, program.output[-600:]
        if not (reading and program.read(0.02)):
            time.sleep(0.02)
    return found


def workers(program):
    return [number for number, command in program.processes().items() if "spawn_main" in command]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"])
def test_a_signal_restores_the_terminal_and_wipes_it(start, name):
    program, path = start(KHORA.deal(humans=2))
    program.wait_for("Pass the keyboard")
    program.process.send_signal(getattr(signal, name))
    until(program, lambda: program.hung_up)
    ending = program.output.rpartition(b"Pass the keyboard")[2]
    assert SHOWS_THE_CURSOR in ending and program.echoes
    assert ending.partition(LEAVES_THE_ALTERNATE_SCREEN)[0].count(b"\x1b[2K") == 24
    assert load(path).history == []


@pytest.mark.parametrize("controlling", [False, True], ids=["no signal", "hang-up"])
@pytest.mark.parametrize("hint", [False, True], ids=["idle", "hint"])
def test_nothing_outlives_the_window(start, hint, controlling):
    program, path = start(KHORA.deal(humans=1), controlling=controlling)
    program.wait_for(ASKED)
    program.press(ENTER)
    until(program, lambda: len(load(path).history) > 1)
    if hint:
        until(program, lambda: workers(program) or program.press(b"h"))  # It is ignored while the bot moves.
    program.close()
    until(program, lambda: not program.processes(), reading=False)
    assert len(load(path).history) > 1


@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["screen", "plain"])
def test_a_game_that_cannot_be_saved_is_rescued_when_the_window_closes(start, flags):
    program, path = start(KHORA.deal(humans=1), *flags, controlling=True)
    program.wait_for(ASKED)
    path.write_text("another program's")
    program.press(b"1\n" if flags else ENTER)
    program.wait_for("Another program")
    program.close()
    until(program, lambda: not program.processes(), reading=False)
    assert load(next(library.folder().glob("khora-*.json"))).history and path.read_text() == "another program's"


def test_the_hard_bot_moves_in_other_processes_and_they_end_with_the_program(start):
    game = KHORA.deal(humans=1, level="hard")
    while game.decision.seat == 0:
        game.choose(game.decision.options[0])
    program, path = start(game)
    until(program, lambda: len(load(path).history) > len(game.history))
    assert workers(program)
    program.process.kill()
    until(program, lambda: not program.processes())


def test_a_hint_survives_the_death_of_its_worker(start):
    program, _ = start(KHORA.deal(humans=1))
    program.wait_for(ASKED)
    program.press(b"h")
    os.kill(until(program, lambda: workers(program))[0], signal.SIGKILL)
    program.wait_for("✓ Hint")
    program.press(b"q")
    until(program, lambda: not program.processes())
    assert program.process.wait() == 0


def test_a_simulation_survives_the_death_of_a_worker():
    flags = ["--bot", "random", "--bot", "random", "--games", "60", "--jobs", "2", "--json"]
    program = Terminal([*KHORA_TUI, "simulate", "khora", *flags], (80, 24), {})
    os.kill(until(program, lambda: workers(program))[0], signal.SIGKILL)
    until(program, lambda: program.hung_up)
    assert program.process.wait() == 0 and b'"games": 60' in program.output


def test_input_that_is_not_a_choice_makes_no_move_and_stops_nothing(start):
    program, path = start(KHORA.deal(humans=1))
    program.wait_for(ASKED)
    report = b"\x1b[<35;12;13M"
    split = [part for cut in (1, 2, 3, 5, 8) for part in (report[:cut], report[cut:])]
    drag = b"\x1b[<0;5;18M\x1b[<32;9;18M\x1b[<32;14;18M\x1b[<0;14;18m"
    for part in (b"\xe9", *split, *REPLIES.values(), b"\x1b[200~1\r2\r\x1b[201~", b"\x1b1", drag, "й".encode()):
        program.press(part)
        time.sleep(0.25)
    program.wait_for("F10")
    program.press(b"Q")  # With Caps Lock on.
    until(program, lambda: program.hung_up)
    assert program.process.wait() == 0 and load(path).history == [] and b"Traceback" not in program.output


def test_ctrl_l_repaints_and_ctrl_z_suspends_the_whole_job(start):
    program, path = start(KHORA.deal(humans=1), shell='set -m; ("$@"; true); echo stopped; read; fg', controlling=True)
    program.wait_for(ASKED)
    program.settle(0.5)
    program.output = b""
    program.press(b"\x0c")
    program.wait_for(ASKED)
    program.press(b"\x1a")
    program.wait_for("stopped")
    assert program.echoes and LEAVES_THE_ALTERNATE_SCREEN in program.output
    program.output = b""
    program.press(b"\n")
    program.wait_for(ASKED)
    program.press(b"1")
    until(program, lambda: load(path).history)


@pytest.mark.parametrize(
    "stopped",
    ['"$@"', '"$@"; bg; wait %1', '"$@" & wait %1'],
    ids=["suspended", "sent to the background", "started in the background"],
)
def test_a_stopped_game_ends_saved_when_it_is_killed(start, stopped):
    shell = f"set -m; {stopped}; echo stopped; read; kill %1; read"
    program, path = start(KHORA.deal(humans=1), shell=shell, controlling=True)
    if drawn := "&" not in stopped:
        program.wait_for(ASKED)
        program.press(b"1")
        until(program, lambda: load(path).history)
        program.press(b"\x1a")
    program.wait_for("stopped")
    program.output = b""
    program.press(b"\n")
    until(program, lambda: list(program.processes()) == [program.process.pid])
    program.wait_for("Saved to")
    assert b"\x1b" not in program.output and program.echoes and bool(load(path).history) == drawn


def test_a_game_comes_back_from_the_background(start):
    program, path = start(KHORA.deal(humans=1), shell='set -m; "$@"; bg; wait %1; echo stopped; fg', controlling=True)
    program.wait_for(ASKED)
    program.press(b"\x1a")
    until(program, lambda: ASKED.encode() in program.output.partition(b"stopped")[2])
    program.press(b"1")
    until(program, lambda: load(path).history)


def test_a_game_that_was_stopped_from_outside_goes_on_and_quits(start):
    program, _ = start(KHORA.deal(humans=1), shell='set -m; "$@"; echo stopped; fg', controlling=True)
    program.wait_for(ASKED)
    os.kill(max(program.processes().keys() - {program.process.pid}), signal.SIGSTOP)
    until(program, lambda: b"\x1b[?2004h" in program.output.partition(b"stopped")[2])
    program.press(b"q")
    until(program, lambda: program.hung_up)
    assert program.process.wait() == 0 and b"Saved to" in program.output


def test_every_mode_that_was_set_is_reset_and_keys_stay_plain(start):
    program, _ = start(KHORA.deal(humans=1), env={"TERM": "alacritty", "COLORTERM": "", "NO_COLOR": ""})
    program.wait_for(ASKED)
    assert b"48;2;" in program.output
    program.press(b"\x1b[?2026;2$y\x1b[?2048;2$y\x1b[48;24;80;480;800t\x1b[<35;10;10M\x1b[[A")
    program.wait_for("Type to search")
    program.press("小林さくら子".encode())  # As an input method commits it, unless kitty's protocol was asked for.
    program.wait_for("小林さくら子")
    program.press(b"\x03")
    until(program, lambda: program.hung_up)
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", program.output))
    assert {mode for mode, state in modes.items() if state == b"h"} == {b"7", b"25"}  # Line wrap, and the cursor.
    assert not re.search(rb"\x1b\[[>=][\d;]*u", program.output) and program.process.wait() == 0


def test_a_key_arrives_after_alt_and_a_bracket(start):
    program, path = start(KHORA.deal(humans=1))
    program.wait_for(ASKED)
    program.press(b"\x1b[")
    time.sleep(1)
    program.press(b"1")
    until(program, lambda: load(path).history)


def test_a_dumb_terminal_is_pointed_to_plain_play(start):
    program, _ = start(KHORA.deal(humans=1), env={"TERM": "dumb"})
    until(program, lambda: program.hung_up)
    assert program.process.wait() == 2 and b"\x1b" not in program.output
    assert b"'dumb'" in program.output and b"--plain" in program.output


def test_the_ascii_set_sends_nothing_of_ambiguous_width(start, home):
    (home / "preferences.json").write_text('{"glyphs": "ascii", "pace": "instant"}')
    program, _ = start(KHORA.deal(humans=1))
    program.wait_for(ASKED)
    for key, words in (("é", "need Shift"), ("m", "Options"), ("\x1b", ASKED), ("?", "Type to search")):
        seen = len(program.output)
        program.press(key.encode())
        until(program, lambda words=words, seen=seen: words.encode() in program.output[seen:])
    program.stop(signal.SIGTERM)
    assert {char for char in program.output.decode() if unicodedata.east_asian_width(char) == "A"} == set()


def test_the_game_is_drawn_on_the_terminal_at_its_real_size(start, tmp_path):
    log = tmp_path / "err.log"
    program, _ = start(KHORA.deal(humans=1), shell=f'exec "$@" 2>{log}', env={"COLUMNS": "40", "LINES": "10"})
    program.wait_for(ASKED)
    assert log.read_text() == "" and b"Please make the window" not in program.output


def test_an_unforeseen_error_restores_the_terminal_with_a_failing_status(tmp_path):
    save(part_played(KHORA, 0.5), path := tmp_path / "game.json")
    fault = "import screens.table.log as log; log.LogReader.draw = None; from khora_tui.__main__ import main; main()"
    program = Terminal([sys.executable, "-c", fault, "--load", str(path)], (80, 24), {})
    program.wait_for("sheets")
    program.press(b"l")
    until(program, lambda: program.hung_up)
    assert program.process.wait() == 1 and program.echoes and b"unexpected error" in program.output


def test_an_error_in_reading_the_terminal_is_logged_with_a_failing_status(tmp_path, home):
    save(KHORA.deal(humans=1), path := tmp_path / "game.json")
    fault = "import khora_tui.keyboard as t; t.Input._sequence = None; from khora_tui.__main__ import main; main()"
    program = Terminal([sys.executable, "-c", fault, "--load", str(path)], (80, 24), {})
    program.wait_for(ASKED)
    program.press(b"\x1b[A")
    until(program, lambda: program.hung_up)
    assert program.process.wait() == 1 and "TypeError" in (home / "khora-tui-error.log").read_text()


def test_plain_play_clears_the_screen_between_two_players_secrets(start):
    program, _ = start(KHORA.deal(), "--plain")
    program.wait_for("who presses Enter")
    assert b"1. " not in program.output
    program.press(b"\n\n")
    program.wait_for("too soon")
    program.settle(1)
    assert b"1. " not in program.output
    program.press(b"\n")
    program.wait_for("5. ")
    program.output = b""
    program.press(b"1\n")
    program.wait_for("who presses Enter")
    program.stop()
    assert b"\x1b[2J" in program.output and b"drafts" not in program.output


def test_plain_play_covers_a_try_out_that_begins_at_a_public_decision(start):
    game = play_randomly(Table("tapestry", 2).deal(), until=lambda game: game.state.players[0].hand)
    program, _ = start(play_randomly(game, until=lambda game: game.decision.kind == "turn"), "--plain")
    program.wait_for("take income")
    program.press(b"try\n")
    program.wait_for("who presses Enter")
    program.settle(1)
    assert b"Trying" not in program.output
    program.press(b"\n")
    program.wait_for("trying> ")
    program.output = b""
    program.press(b"done\n")
    program.wait_for("take income")
    program.stop()
    assert b"\x1b[2J" in program.output
