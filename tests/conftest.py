import pytest

from screens.table.guard import KeyGuard


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, bots that do not pause, and handovers that lift at once."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "preferences.json").write_text('{"pace": "instant"}')
    monkeypatch.setenv("KHORA_TUI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr(KeyGuard, "SETTLE", 0)
    monkeypatch.setattr(KeyGuard, "REPEAT", 0)
    return folder
