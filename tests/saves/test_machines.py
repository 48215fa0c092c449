"""Saves among other programs, and on other systems. Windows' calls are faked."""

import os
import stat
import sys
import threading
from pathlib import Path

import pytest

from rules import new_game
from rules.core.events import Event
from saves import SaveError, disk, library, load, save
from saves.preferences import Preferences, terminal_glyphs
from saves.savefile import DamagedSave, SaveFile
from tests.support import example_folder, play_randomly
from tests.table import Table

KHORA = Table("khora", 2)


def move(autosave, choices=1):
    play_randomly(autosave.game, choices=choices)
    return autosave.save()


def test_a_save_that_is_only_touched_goes_on_being_saved(autosave):
    os.utime(autosave.file.path, (1, 1))
    assert move(autosave) == "" and load(autosave.file.path).history == autosave.game.history


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
def test_a_save_and_its_backup_keep_its_permissions(autosave):
    autosave.file.path.chmod(0o600)
    move(autosave)
    assert {stat.S_IMODE(path.stat().st_mode) for path in autosave.file.path.parent.glob("game.json*")} == {0o600}


@pytest.mark.parametrize("fault", ["score", "log"])
def test_a_save_that_would_be_refused_is_never_written(autosave, fault):
    before = autosave.game.history[:]
    if fault == "score":
        autosave.game.state.players[0].vp = 1_000_001
    else:
        autosave.game.log.append(Event(0, "two\nlines"))
    assert "would not open" in move(autosave, choices=4)
    assert load(autosave.file.path).history == before


def test_the_backup_of_a_replaced_game_is_not_offered(autosave):
    move(autosave)
    autosave.file.close()
    with SaveFile.create(path := autosave.file.path, force=True) as file:
        file.write(Table("kreta", 2).deal())
    path.write_text("{")
    with pytest.raises(SaveError) as refusal:
        load(path)
    assert not isinstance(refusal.value, DamagedSave)


def test_two_writers_of_the_preferences_lose_nothing():
    def write(name, values):
        for value in values * 20:
            Preferences.changed(**{name: value})

    writers = [("theme", ["dark", "light"]), ("names", [["Ada"], ["Ben"]])]
    threads = [threading.Thread(target=write, args=each) for each in writers]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (Preferences.read().theme, Preferences.read().names) == ("light", ["Ben"])


def test_a_rename_is_tried_again_while_a_scanner_holds_the_file(autosave, monkeypatch):
    replace, refusals = os.replace, [PermissionError(13, "Access is denied")] * 3

    def held(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    assert move(autosave) == "" and not refusals and load(autosave.file.path).history


def test_the_folder_is_synced_after_the_rename(autosave, monkeypatch):
    synced = []
    monkeypatch.setattr(disk, "sync_folder", lambda folder: synced.append(load(autosave.file.path).history))
    move(autosave)
    assert synced == [autosave.game.history]


def test_a_folder_that_cannot_be_synced_is_no_error(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    save(KHORA.deal(), tmp_path / "game.json")
    monkeypatch.setattr(os, "open", refuse)
    disk.write_atomically(tmp_path / "game.json", b"new")
    assert (tmp_path / "game.json").read_bytes() == b"new"


@pytest.mark.parametrize("name", ["con", "NUL", "com1.json", "aux .txt"])
def test_a_windows_device_is_refused_wherever_a_name_is_typed(autosave, tmp_path, monkeypatch, name):
    save(KHORA.deal(), other := tmp_path / "other.json")
    monkeypatch.setattr(sys, "platform", "win32")
    for typed in (autosave.move_to, lambda name: library.rename(other, name), lambda name: SaveFile.create(Path(name))):
        with pytest.raises(SaveError, match="device on Windows"):
            typed(name)


@pytest.mark.parametrize(
    ("variables", "glyphs"),
    [
        ({"LANG": "en_GB.UTF-8"}, "unicode"),
        ({"LANG": "ru_RU.utf8"}, "unicode"),
        ({}, "unicode"),
        ({"TERM": "xterm-kitty"}, "quadrants"),
        ({"TERM": "xterm-256color", "VTE_VERSION": "7600"}, "quadrants"),
        ({"TERM": "tmux-256color", "VTE_VERSION": "7600"}, "unicode"),
        ({"LANG": "de_DE.ISO-8859-1"}, "ascii"),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, "ascii"),
        ({"LANG": "en_GB.UTF-8", "TERM": "linux"}, "ascii"),
    ],
)
def test_ascii_is_the_default_where_the_terminal_lacks_glyphs(monkeypatch, variables, glyphs):
    for name in os.environ.keys() - {"KHORA_TUI_HOME"}:
        monkeypatch.delenv(name)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert terminal_glyphs() == Preferences.read().glyphs == glyphs


def test_hidden_files_in_a_components_folder_are_skipped(tmp_path):
    folder = example_folder("khora", tmp_path)
    clean = new_game("khora", ["Ada", "Ben"], 1, components=folder).setup.components
    (folder / "._cards.toml").write_bytes(b"\0\5\x16\7Mac OS X")
    assert new_game("khora", ["Ada", "Ben"], 1, components=folder).setup.components == clean
