import json
import shutil
from pathlib import Path

import pytest

from rules.core import manual
from rules.registry import ruleset
from saves import load, progress
from tests.support import BY_GAME

every_game = pytest.mark.parametrize("game", BY_GAME)


@every_game
def test_new_show_move_and_saves(cli, game):
    assert cli(f"new {game.upper()} --player Al[/b]x --bot Random --seed 3 --save g.json").status == 0
    for _ in range(4):
        shown = json.loads(cli("show g.json --json").out)
        assert set(shown) == {"game", "over", "players", "winners", "decision", "view", "events"}
        assert (shown["game"], shown["over"], shown["decision"]["seat"]) == (game, False, 0)
        assert cli("move g.json", shown["decision"]["options"][0]["id"].upper() + " ").status == 0
    assert "Al[/b]x, " in cli("show g.json").out
    assert len(load("g.json").history) >= 4
    assert "options" not in json.loads(cli("show g.json --json --as", "random BOT").out)["decision"]


@every_game
def test_a_game_of_bots_is_played_out_by_move(cli, game):
    cli(f"new {game} --bot random --bot random --seed 1 --save g.json")
    cli("move g.json")
    shown = json.loads(cli("show g.json --json").out)
    result = load("g.json").result
    assert (shown["over"], shown["decision"], shown["winners"]) == (True, None, list(result.winners))
    assert [player["score"] for player in shown["players"]] == list(result.scores)


def test_show_keeps_a_rivals_secrets(cli):
    cli("new khora --player Ada --player Ben --seed 1 --save g.json")
    game = load("g.json")
    shown = cli("show g.json --as ben").out + cli("show g.json --as ben --json").out
    for card in game.state.players[0].offered:
        assert f'"{card}"' not in shown and f": {game.setup.box.cards[card].name}." not in shown


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("new kora --player A --player B --save new.json", 2, "Did you mean 'khora'"),
        ("new khora --player A --save new.json", 2, "2 to 4 players, not 1"),
        ("new khora --player A --bot eazy --save new.json", 2, "Did you mean 'easy'"),
        ("new khora --player A --player a --save new.json", 2, "Two players"),
        ("new khora --player A --player B --set colour=red --save new.json", 2, "no setting 'colour'"),
        ("new khora --player A --player B --set ask-gains --save new.json", 2, "KEY=VALUE"),
        ("new khora --player A --player B --components nowhere --save new.json", 1, "Cannot read the folder"),
        ("new khora --player A --player B --save g.json", 1, "--force"),
        ("new khora --player A --player B", 2, "--save"),
        ("move g.json pass", 1, "'pass' is not one of"),
        ("move g.json", 2, "at least one option"),
        ("show none.json", 1, "no file none.json"),
        ("show g.json --as Cleo", 2, "The players are Ada, Ben"),
        ("play khora --player A --player B --save new.json", 2, "--plain"),
        ("--load g.json", 2, "--plain"),
        ("play --load g.json --seed 1", 2, "takes no players"),
        ("play kreta --load g.json --plain", 2, "holds a game of Khôra"),
        ("replay g.json", 2, "needs a terminal"),
        ("rules khora xyzzy", 1, "Nothing in Khôra's manual"),
        ("simulate khora --bot easy --bot easy --games 0", 2, "--games"),
        ("frobnicate", 2, "No such command"),
    ],
)
def test_a_refused_command_names_the_cause_and_changes_no_file(cli, tmp_path, command, status, cause):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    cli("new khora --player Ada --player Ben --seed 1 --save g.json")
    before, run = files(), cli(command)
    assert (run.status, files()) == (status, before)
    assert cause in run.err and len(run.err.splitlines()) <= 2


def test_one_illegal_move_among_several_refuses_them_all(cli):
    cli("new khora --player Ada --player Ben --seed 1 --save g.json")
    assert cli("move g.json", load("g.json").decision.options[0], "pass").status == 1
    assert load("g.json").history == []


def test_force_replaces_a_file(cli):
    Path("g.json").write_text("old")
    cli("new khora --player Ada --player Ben --save g.json --force")
    assert load("g.json").history == []


def test_a_game_with_no_file_named_is_saved_and_listed(cli):
    assert "no saved games" in cli("saves").out
    cli("play khora --plain --player Al[/b]x --player Zoë")
    assert all(words in cli("saves").out for words in ("Khôra", "Al[/b]x, Zoë", "the draft"))


@every_game
def test_simulate(cli, game):
    report = json.loads(cli(f"simulate {game} --bot random --bot random --games 4 --jobs 1 --json").out)
    assert set(report) == {"games", "decisions", "cpu_seconds", "bots"}
    assert [set(bot) for bot in report["bots"]] == [{"bot", "win_rate", "mean_score"}] * 2
    assert report["games"] == 4 < report["decisions"]


def test_simulate_gives_the_same_figures_on_several_cores(cli):
    one, two = (cli(f"simulate khora --bot random --bot easy --games 4 --json --jobs {jobs}") for jobs in (1, 2))
    random, easy = json.loads(one.out)["bots"]
    assert json.loads(two.out)["bots"] == [random, easy]
    assert (random["win_rate"], easy["win_rate"]) == (0, 1)


@every_game
def test_rules_prints_the_manual_and_finds_a_component(cli, game):
    rules = ruleset(game)
    printed = cli(f"rules {game}").out
    assert all(chapter.name in printed for chapter in manual.chapters(rules))
    *_, article = rules.wording.index(BY_GAME[game][0].deal().setup.box)
    assert cli(f"rules {game}", article.name.upper()).out.startswith(article.name)


@every_game
def test_components_are_written_out_and_read_back(cli, game):
    assert cli(f"components {game} box").status == 0
    assert cli(f"components {game} box").status == 1
    assert cli(f"new {game} --player A --player B --components box --save g.json").status == 0
    assert load("g.json").setup.components == {}


def test_version(cli):
    assert cli("--version").out.startswith("khora-tui 0.")


def test_an_unexpected_error_says_where_the_details_are(cli, monkeypatch, home):
    def fault(*_):
        raise KeyError("a-hidden-card")

    monkeypatch.setattr("rules.bots.levels.choose", fault)
    run = cli("play khora --plain --player Ada --bot easy --save g.json", typed="1\n1\n")
    assert run.status == 1 and "a-hidden-card" not in run.err and "khora-tui-error.log" in run.err
    assert "a-hidden-card" in (home / "khora-tui-error.log").read_text()
    assert load("g.json").decision.seat == 1


def test_simulate_unlocks_nothing(cli, home):
    result = cli("simulate hara --set scenario=4 --bot easy --bot easy --games 4 --jobs 1 --json")
    assert json.loads(result.out)["bots"][0]["win_rate"] > 0
    assert not list(home.glob("progress*"))


@pytest.mark.parametrize("opening", ["show g.json", "--plain --load g.json"])
def test_any_opening_of_a_won_game_records_its_reward(cli, home, opening):
    shutil.copy(Path(__file__).parents[1] / "rules/hara/saves/hara-one-move-from-winning.json", "g.json")
    (home / "progress.json").write_text('{"format": 9}')
    run = cli("move g.json to:dojo")
    assert "reward could not be kept" in run.err and "wins" in run.out
    (home / "progress.json").unlink()
    cli(opening)
    assert progress.carried("hara")


def test_records_and_review_of_a_finished_game(cli, monkeypatch):
    monkeypatch.setattr("rules.bots.levels.THINK_SECONDS", 0.02)
    assert "no records yet" in cli("records").out
    cli("play khora --plain --player Ada --bot easy --seed 2 --save g.json", typed="1\n" * 500)
    [ada] = json.loads(cli("records --json").out)
    assert (ada["name"], ada["plays"], ada["best"]) == ("Ada", 1, load("g.json").result.scores[0])
    assert f"best score {ada['best']}" in cli("records").out
    assert "1. " in cli("review g.json --as ada").out and cli("review g.json --as Zed").status == 1
