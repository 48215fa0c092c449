"""Records, progress and preferences: nothing stored is replaced by less, and every trouble is named."""

import json
import shutil
from pathlib import Path

import pytest

from saves import SaveError, load, progress, records
from saves.autosave import record_ending
from saves.preferences import Preferences
from tests.saves.test_fixtures import FIXTURES
from tests.saves.test_progress import finished as won
from tests.support import play_randomly
from tests.table import Table


def finish(seed=1, table=Table("kreta", 2)):  # noqa: B008
    assert record_ending(play_randomly(table.deal(seed, humans=1), seed)) == ""


def plays():
    return sum(each.plays for each in records.standings())


def kept(home):
    return [path.read_text() for path in sorted(home.glob("*.kept"))]


def test_two_games_of_one_deal_both_count():
    finish(), finish()
    assert plays() == 2


def test_a_missing_file_is_made_again_from_its_copy(home):
    for seed in range(3):
        finish(seed)
    (home / "records.json").unlink()
    finish(4)
    assert plays() == len(json.loads((home / "records.json.bak").read_text())["games"]) == 4


def test_a_copy_that_holds_more_is_set_aside_before_it_is_replaced(home, capsys):
    progress.record(won("a", "b"))
    fuller = (home / "progress.json").read_text()
    (home / "progress.json").write_text('{"format": 1, "earned": {"hara": ["a"]}}')
    progress.record(won("c"))
    assert progress.carried("hara") == ["a", "c"] and kept(home) == [fuller]
    assert "progress.json.bak.1.kept" in capsys.readouterr().err


@pytest.mark.parametrize("copy", [False, True])
def test_one_bad_record_costs_only_itself(home, capsys, copy):
    finish(1), finish(2)
    content = json.loads((path := home / "records.json").read_text())
    next(iter(content["games"].values()))["plays"][0]["score"] = "70"
    path.write_text(edited := json.dumps(content))
    if not copy:
        (home / "records.json.bak").unlink()
    assert plays() == 1 + copy and "score: expected a whole number" in capsys.readouterr().err
    finish(3)
    assert plays() == 2 + copy and kept(home) == [edited]


@pytest.mark.parametrize(
    ("content", "cause", "theme"),
    [
        (b'{"theme": "light", "names": ["Ada"],}', "trailing comma", "dark"),
        (b'{"theme": "light", "pace": "quick"}', "'quick' is not known", "light"),
        (b'{"them": "light"}', "Did you mean 'theme'", "dark"),
        ('{"theme": "light"}'.encode("utf-16"), "not UTF-8", "dark"),
    ],
)
def test_mistyped_preferences_are_set_aside_and_the_cause_is_named(home, capsys, content, cause, theme):
    (home / "preferences.json").write_bytes(content)
    assert Preferences.changed(elsewhere=["o.json"]).theme == theme
    assert (home / "preferences.json.1.kept").read_bytes() == content and cause in capsys.readouterr().err


def test_a_later_releases_preference_is_kept(home):
    (path := home / "preferences.json").write_text('{"volume": 3}')
    Preferences.changed(theme="light")
    assert json.loads(path.read_text()) == {"volume": 3, "theme": "light"}


def test_a_file_that_may_not_be_read_is_named_so_and_left_alone(home, monkeypatch):
    finish()
    before = (home / "records.json").read_bytes()

    def denied(*_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as system:
        system.setattr(Path, "read_text", denied)
        with pytest.raises(SaveError, match=r"Cannot read .*Permission denied"):
            records.standings()
        assert "Permission denied" in record_ending(play_randomly(Table("kreta", 2).deal(2)))
    assert (home / "records.json").read_bytes() == before


def test_the_first_releases_preferences_open(home):
    shutil.copytree(FIXTURES / "home-1", home, dirs_exist_ok=True)
    found = Preferences.read()
    assert (found.theme, found.glyphs, found.pace, found.names) == ("light", "ascii", "slow", ["Zoë", "Ben"])


def test_the_second_releases_data_folder_opens_and_its_games_still_count_once(home, capsys):
    shutil.copytree(FIXTURES / "home-2", home, dirs_exist_ok=True)
    found, before = Preferences.read(), records.standings()
    assert (found.theme, found.table, found.tables["khora"].colours) == ("light", "open", ["pink", "blue"])
    assert progress.carried("hara") == ["scenario-1"]
    assert {each.game: each.plays for each in before if each.name == "Ada"} == {
        "hara": 2, "khora": 1, "kreta": 1, "tapestry": 2,
    }  # fmt: skip
    for name in ("khora-finished", "tapestry-carried-on-to-the-end", "khora-finished"):
        record_ending(load(FIXTURES / "format-2" / f"{name}.json"))
    assert [each.plays for each in records.standings()] == [each.plays for each in before]
    assert not capsys.readouterr().err
