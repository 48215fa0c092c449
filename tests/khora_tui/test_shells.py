"""The commands, as shells really run them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from saves import load, save
from tests.table import Table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs bash and /dev/full")
KHORA = Table("khora", 2)


@pytest.fixture
def shell(tmp_path):
    save(KHORA.deal(humans=1), tmp_path / "game.json")

    def run(line):
        script = f'k() {{ "{sys.executable}" -m khora_tui "$@"; }}; set -o pipefail; {line}'
        done = subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert "Traceback" not in done.stderr and "unexpected" not in done.stderr and "ignored" not in done.stderr
        return done

    return run


@pytest.mark.parametrize("command", ["show game.json", "show game.json --json", "rules khora", "--help"])
def test_a_full_output_is_named_in_one_line(shell, command):
    done = shell(f"k {command} >/dev/full")
    assert done.returncode == 1 and done.stderr == "Cannot use the output: No space left on device.\n"


def test_closed_streams_stop_nothing(shell):
    assert "Saved to" in shell("k --plain --load game.json <&-").stdout
    assert shell("k show game.json >&- 2>&-").returncode == 0
    assert "needs a terminal" in shell("k --load game.json <&-").stderr


def test_a_move_is_kept_when_nobody_reads_the_reply(shell, tmp_path):
    option = load(tmp_path / "game.json").decision.options[0]
    assert shell(f"k move game.json {option} | true").stderr == ""
    assert load(tmp_path / "game.json").history[0] == option


def test_a_save_lives_in_a_folder_whose_name_is_not_utf_8(shell, tmp_path):
    line = r"k --plain --load game.json --save $'caf\xe9'/g.json <<<1 && k saves && k show caf*/g.json"
    assert shell(line).returncode == 0
    assert load(tmp_path / os.fsdecode(b"caf\xe9") / "g.json").history


@pytest.mark.parametrize("command", ["show loop", "--plain --load loop", "--plain --load game.json --save loop"])
def test_a_looping_link_is_named_in_one_line(shell, command):
    done = shell(f"ln -s loop loop; k {command} </dev/null")
    assert done.returncode == 1 and "loop" in done.stderr and done.stderr.count("\n") == 1


def test_ctrl_c_while_the_libraries_load_ends_quietly(tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")
    done = subprocess.run([sys.executable, "-m", "khora_tui"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


def test_make_names_the_python_that_is_needed_and_replaces_an_old_environment(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        (tmp_path / name).write_bytes((Path(__file__).parents[2] / name).read_bytes())
    (old := tmp_path / ".venv/bin/python").parent.mkdir(parents=True)
    old.write_text("#!/bin/sh\nexit 1\n")
    # A stand-in for a new Python, whose environments install nothing.
    (new := tmp_path / "new").write_text('#!/bin/sh\n[ "$2" != venv ] || cp "$0" .venv/bin/python\n')
    for script in (old, new):
        script.chmod(0o755)

    def make(python):
        return subprocess.run(["make", ".venv/ready", f"PYTHON={python}"], cwd=tmp_path, capture_output=True, text=True)

    assert "needs Python 3.11" in make(old).stderr
    assert make(new).returncode == 0 and old.read_text() == new.read_text()


def test_think_must_be_a_number(cli):
    assert cli("simulate khora --bot hard --bot easy --think nan").status == 2
