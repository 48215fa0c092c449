"""A default is the right one, and what is typed or saved a little wrongly is understood or named."""

import json

import pytest

from rules import new_game
from rules.registry import ruleset
from saves import load, records
from saves.autosave import record_ending
from tests.support import play_randomly

PAIR = "--player Ada --player Ben --save g.json"


def test_a_seed_and_a_simulation_use_the_newest_edition(cli):
    assert "edition 3" in cli(f"new hara --seed 1 {PAIR}").out and load("g.json").setup.edition == 3

    def simulated(flags):
        return json.loads(cli(f"simulate hara --bot random --bot random --games 3 --jobs 1 --json {flags}").out)

    assert simulated("")["decisions"] == simulated("--set edition=3")["decisions"]
    assert simulated("")["decisions"] != simulated("--set edition=1")["decisions"]


@pytest.mark.parametrize("content", ["{", '{"format": 9}'])
def test_a_game_with_every_unlock_needs_no_progress(cli, home, content):
    (home / "progress.json").write_text(content)
    assert cli(f"new hara --set unlocks=all {PAIR}")[::2] == (0, "")


@pytest.mark.parametrize("name", ["cards.toml.txt", "Cards.TOML.TXT", "cards.txt", "cards", "cards.toml "])
def test_a_component_file_with_the_wrong_ending_is_named(cli, tmp_path, name):
    cli("components khora box")
    (tmp_path / "box" / "cards.toml").rename(tmp_path / "box" / name)
    (tmp_path / "box" / "notes.txt").write_text("mine")
    for command in ("check khora box", f"new khora --components box {PAIR}"):
        run = cli(command)
        assert run.status == 1 and f"{name!r} would not be read. Call it cards.toml" in run.err


def test_a_folder_without_an_edition_file_is_the_newest_that_it_fits(cli, tmp_path):
    (box := tmp_path / "box").mkdir()
    figures = (ruleset("hara").folder / "box" / "components" / "figures.toml").read_text("utf-8")
    (box / "figures.toml").write_text(figures.replace("= 3", "= 4", 1), "utf-8")
    assert "edition 3" in cli("check hara box").out
    assert "edition 3" in cli(f"new hara --components box {PAIR}").out and load("g.json").setup.components


def test_spaces_and_direction_marks_make_no_new_person():
    for typed in ("Ada Lee", "Ada  Lee", "ada\u00a0Lee", "\u200eAda Lee"):
        record_ending(play_randomly(new_game("kreta", [typed, "\u202bדנה\u200f\u202c"], 1)))
    assert [(each.name, each.plays) for each in records.standings()] == [("Ada Lee", 4), ("דנה", 4)]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("tapestry --set automa=5", "only against one player"),
        ("tapestry --set expansions=none --set arts-track=no", "Arts & Architecture is not in play"),
        ("hara --set heroic=yes", "no heroic mode"),
        ("khora --set start = quick", "no spaces around the ="),
        ("khora --set start= quick", "no spaces around the ="),
    ],
)
def test_a_setting_that_would_be_ignored_is_refused_with_the_cause(cli, tmp_path, command, cause):
    run = cli(f"new {command} {PAIR}")
    assert run.status == 2 and cause in run.err and not (tmp_path / "g.json").exists()
