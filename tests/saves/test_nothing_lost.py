import errno
import os
import subprocess
import sys

import pytest

from saves import SaveError, library, load, save
from saves.savefile import DamagedSave
from tests.support import part_played, play_randomly
from tests.table import Table

KHORA = Table("khora", 2)
HOLDER = "import sys, pathlib, saves; file = saves.SaveFile(pathlib.Path(sys.argv[1])); print(flush=True); input()"


def move(autosave):
    play_randomly(autosave.game, choices=1)
    return autosave.save()


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_write_keeps_the_last_save_and_is_told_once(autosave, tmp_path, monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    first = autosave.file.path
    with monkeypatch.context() as disk:
        disk.setattr(os, call, fail)
        assert os.strerror(code) in move(autosave)
        assert move(autosave) == "" != autosave.problem
    assert load(first).history == []
    assert not list(tmp_path.glob(".*.tmp"))
    autosave.move_to(str(tmp_path / "elsewhere.json"))
    assert len(load(tmp_path / "elsewhere.json").history) == 2
    assert not autosave.problem


def test_saving_elsewhere_replaces_no_file(autosave, tmp_path):
    (other := tmp_path / "notes.json").write_text("mine")
    with pytest.raises(SaveError, match="already exists"):
        autosave.move_to(str(other))
    assert other.read_text() == "mine"


def test_a_second_program_is_told_and_a_killed_one_blocks_nobody(tmp_path):
    command = [sys.executable, "-c", HOLDER, path := tmp_path / "game.json"]
    elsewhere = os.environ | {"TMPDIR": str(tmp_path), "KHORA_TUI_HOME": str(tmp_path)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=elsewhere) as first:
        first.stdout.readline()
        with pytest.raises(SaveError, match="open in another khora-tui"):
            save(KHORA.deal(), path)
        first.kill()
    save(KHORA.deal(), path)
    assert load(path).history == []


def test_a_file_changed_from_outside_is_left_alone(autosave):
    autosave.file.path.write_text("synced from another machine")
    assert "Another program has changed" in move(autosave)
    assert autosave.file.path.read_text() == "synced from another machine"


def test_the_previous_save_stands_in_for_a_damaged_one(autosave):
    move(autosave)
    move(autosave)
    (path := autosave.file.path).write_text('{"format": 1, "gam')
    with pytest.raises(DamagedSave, match=r"game\.json\.bak"):
        load(path)
    assert autosave.file.restore().history == autosave.game.history[:1]
    assert path.with_name("game.json.damaged").read_text() == '{"format": 1, "gam'


def test_a_fault_in_a_rule_leaves_the_game_before_the_move(monkeypatch):
    game = play_randomly(KHORA.deal(), choices=1)
    before = (game.copy().state, game.decision, game.history[:], game.log[:])
    monkeypatch.setattr("rules.khora.play.draft.pass_left", lambda play: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.choose(game.decision.options[0])
    assert (game.state, game.decision, game.history, game.log) == before


def test_one_bad_file_does_not_break_the_list():
    save(part_played(KHORA, 0.5), library.folder() / "good.json")
    (library.folder() / "bad.json").write_bytes(b"\xff\x00")
    (library.folder() / "folder.json").mkdir()
    rows = {saved.columns()[0]: saved.columns()[1:4] for saved in library.saved_games()}
    assert rows["good"][:2] == ("Khôra", "Ada, Ben")
    assert rows["bad"][2] == rows["folder"][2] == "cannot be read"
    assert library.last_unfinished().path.name == "good.json"


def test_renaming_replaces_nothing_and_stays_in_the_folder():
    for name in ("one", "two"):
        save(KHORA.deal(), library.folder() / f"{name}.json")
    for name in ("two", "../out", "", "a\x1bb"):
        with pytest.raises(SaveError):
            library.rename(library.folder() / "one.json", name)
    library.rename(library.folder() / "one.json", " Friday night ")
    library.delete(library.folder() / "two.json")
    assert [path.name for path in library.folder().iterdir()] == ["Friday night.json"]
