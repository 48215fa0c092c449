"""macOS's calls, which are faked."""

import errno
import os
import stat
import sys

import pytest

from saves.disk import SaveError, write_atomically

fcntl = pytest.importorskip("fcntl")
F_FULLFSYNC = 51


@pytest.fixture
def drive(monkeypatch):
    """Gives the list of syncs that a drive gets, if it answers a full one with this error."""

    def attach(refusal=0):
        calls = []

        def note(how, descriptor):
            calls.append((how, "folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file"))

        def control(descriptor, command):
            if refusal:
                raise OSError(refusal, os.strerror(refusal))
            note(command, descriptor)

        monkeypatch.setattr(sys, "platform", "darwin")
        monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
        monkeypatch.setattr(fcntl, "fcntl", control)
        monkeypatch.setattr(os, "fsync", lambda descriptor: note("fsync", descriptor))
        return calls

    return attach


@pytest.mark.parametrize(("refusal", "how"), [(0, F_FULLFSYNC), (errno.ENOTSUP, "fsync")], ids=["local", "network"])
def test_a_file_and_its_folder_reach_the_disk(drive, tmp_path, refusal, how):
    calls = drive(refusal)
    write_atomically(tmp_path / "game.json", b"new")
    assert calls == [(how, "file"), (how, "folder")]


def test_a_failing_drive_leaves_the_old_file(drive, tmp_path):
    (path := tmp_path / "game.json").write_bytes(b"old")
    drive(errno.EIO)
    with pytest.raises(SaveError, match="Input/output error"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
