import gc

import pytest

from saves.stored import NOTICES
from screens.guard import KeyGuard

gc.set_threshold(50_000)  # As the program does. By default a quarter of the time goes to the collector.


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, no motion, and handovers that lift at once."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "preferences.json").write_text('{"pace": "instant"}')
    monkeypatch.setenv("TERM", "tmux-256color")  # So that the default glyphs are half blocks wherever the tests run.
    monkeypatch.setenv("KHORA_TUI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr(NOTICES, "_said", set())
    for pause in ("SETTLE", "TAPPING", "REPEAT", "STALL", "REACTION"):
        monkeypatch.setattr(KeyGuard, pause, -1)
    return folder
