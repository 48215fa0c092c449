"""Opening files: as people save them, damaged, impossible and fuzzed."""

import json
from random import Random

import pytest

from rules import GameError, Player, new_game
from saves import SaveError, load, save
from saves.format import from_json, to_json
from tests.mutation import mutated
from tests.support import FULLEST, PLAINEST, part_played, play_randomly
from tests.table import Table

KHORA = Table("khora", 2)


@pytest.fixture
def path(tmp_path):
    save(part_played(KHORA, 0.5), path := tmp_path / "game.json")
    return path


def edit(path, change):
    document = json.loads(path.read_text("utf-8"))
    change(document)
    path.write_text(json.dumps(document), "utf-8")


@pytest.mark.parametrize("table", PLAINEST, ids=str)
def test_a_byte_order_mark_crlf_and_an_odd_path_make_no_difference(table, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    save(game := part_played(table, 0.3), "~/mes parties/Zoë à Crète.JSON")
    path = tmp_path / "mes parties" / "Zoë à Crète.JSON"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert to_json(load("~/mes parties/Zoë à Crète.JSON")) == to_json(game)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1, "ga', "damaged or not JSON"),
        (b"[1, 2]", "not a khora-tui save"),
        (b'{"format": 4}', "newer format 4"),
        ("{}".encode("utf-16"), "not UTF-8"),
        (b'{"state": ' + b"[" * 100_000, "nested|damaged"),
    ],
    ids=["empty", "cut", "other", "newer", "utf-16", "deep"],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (path := tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(SaveError, match=cause):
        load(path)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(SaveError, match=r"There is no file .*none\.json"):
        load(tmp_path / "none.json")
    with pytest.raises(SaveError, match="not a file"):
        load(tmp_path)


def test_a_huge_file_is_refused_unread(tmp_path, monkeypatch):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(20_000_001)
    monkeypatch.delattr("pathlib.Path.read_text")
    with pytest.raises(SaveError, match="limit of 20 MB"):
        load(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save["state"]["deck"].append("bnak"), "'bnak' is not one of the cards. Did you mean 'bank'"),
        (lambda save: save["state"].update(start=2), "start: '2' is not one of the seats"),
        (lambda save: save["state"]["players"][0].pop("glory"), "'glory' is missing"),
        (lambda save: save.pop("seed"), "'seed' is missing"),
        (lambda save: save["state"]["deck"].pop(), "card is missing"),
        (lambda save: save["state"]["players"][1].update(troops=16), "Ben has more troops than the limit"),
        (lambda save: save["players"][0].update(name="A\x1b[2J"), "control character"),
        (lambda save: save["log"][0].update(text="\x1b[2J"), "log or history is damaged"),
        (lambda save: save.update(game="chess"), "no game 'chess'"),
        (lambda save: save.update(choices=["~9:x"]), "cannot go on"),
    ],
)
def test_an_impossible_save_is_refused_with_its_cause(path, change, cause):
    edit(path, change)
    with pytest.raises(SaveError, match=cause):
        load(path)


def test_a_choice_that_the_rules_now_refuse_is_made_again(tmp_path):
    game = play_randomly(KHORA.deal(), until=lambda game: game.since)
    save(game, path := tmp_path / "game.json")
    edit(path, lambda save: save.update(choices=["assign:bribery"]))
    game.rewind(1)
    loaded = load(path)
    assert (loaded.state, loaded.decision, loaded.history) == (game.state, game.decision, game.history)
    assert "resumes just before it" in loaded.notice
    save(play_randomly(loaded, choices=9), path)
    assert [each.choices for each in load(path).refused] == [["assign:bribery"]]


def test_a_save_loads_from_its_checkpoint_and_not_its_history(path):
    before = load(path)
    edit(path, lambda save: save["history"].__setitem__(0, "keep:nonsense"))
    assert load(path).state == before.state


def test_names_and_bots_come_back_as_they_were(tmp_path):
    players = [Player("Al[/b]x"), Player("Zoë 小", "hard")]
    save(new_game("khora", players), tmp_path / "game.json")
    assert list(load(tmp_path / "game.json").players) == players


def test_a_fork_can_be_saved(tmp_path):
    fork = play_randomly(part_played(KHORA, 0.4).fork(0, 3), choices=1)
    save(fork, tmp_path / "fork.json")
    assert play_randomly(load(tmp_path / "fork.json")).state == play_randomly(fork).state


@pytest.mark.parametrize("table", FULLEST, ids=str)
def test_a_mutated_save_plays_on_or_is_refused(table):
    outcomes = set()
    for share in (0.1, 0.6):
        original = json.loads(to_json(part_played(table, share))) | {"log": []}
        for seed in range(40):
            outcomes.add(fate_of_mutant(original, seed))
    assert outcomes == {"played", "refused"}


def fate_of_mutant(original, seed):
    random = Random(seed)
    document = mutated(original, random) if seed % 5 == 0 else original | {"state": mutated(original["state"], random)}
    try:
        game = from_json(json.dumps(document))
    except GameError as error:
        assert str(error).isprintable()
        return "refused"
    assert list(game.rules.wording.board(game.sight(0)))
    assert play_randomly(game, seed).result
    return "played"
