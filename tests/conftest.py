import pytest

from saves.stored import NOTICES
from screens.guard import KeyGuard


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, bots that do not pause, and handovers that lift at once."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "preferences.json").write_text('{"pace": "instant"}')
    monkeypatch.setenv("KHORA_TUI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr(NOTICES, "_said", set())
    for pause in ("SETTLE", "TAPPING", "REPEAT", "STALL", "REACTION"):
        monkeypatch.setattr(KeyGuard, pause, -1)
    return folder
