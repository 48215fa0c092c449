"""Records of finished games."""

import pytest

from rules import Player, new_game
from rules.bots.levels import choose
from saves import load, records, save
from saves.autosave import record_ending


def finished(seed=1, ada="easy", rival="beginner", name="Ada"):
    """Ada plays as a bot of that level would."""
    game = new_game("khora", [Player(name), Player("Bot", rival)], seed)
    while game.decision is not None:
        game.choose(choose(game, rival if game.decision.seat else ada))
    return game


def test_a_game_counts_once_however_often_it_is_reopened_or_undone(tmp_path):
    game = finished()
    assert record_ending(game) == ""
    save(game, path := tmp_path / "game.json")
    record_ending(again := load(path))
    game.rewind(1)
    record_ending(game)
    game.choose(game.decision.options[-1])
    while game.decision is not None:
        game.choose(game.decision.options[0])
    record_ending(game)
    record_ending(again)
    path.unlink()
    [ada] = records.standings()
    assert (ada.name, ada.game, ada.plays, ada.best) == ("Ada", "khora", 1, again.result.scores[0])


def test_an_unaided_win_climbs_the_ladder_and_an_aided_one_is_marked(tmp_path):
    first, second = finished(1, rival="random"), finished(2, rival="beginner", name="ADA")
    assert first.result.winners == second.result.winners == [0]
    second.aid(0, "hint")
    save(second, path := tmp_path / "game.json")
    for game in (first, load(path), finished(3, ada="random", rival="easy")):
        record_ending(game)
    [ada] = records.standings()
    assert (ada.plays, ada.wins, ada.aided, ada.beaten, ada.next_level) == (
        3,
        2,
        1,
        "the random bot",
        "the beginner bot",
    )
    assert [play.aids for play in ada.recent] == [[], ["hint"], []]


def test_the_automa_has_a_ladder_of_its_own():
    standing = records.Standing("Ada", "tapestry", 1, 1, 0, 200, [], "", 2)
    assert (standing.beaten, standing.next_level) == ("Automa level 2", "Automa level 3")


@pytest.mark.parametrize("copy_too", [False, True])
def test_a_damaged_file_stops_no_game(home, copy_too):
    record_ending(finished(1))
    for name in ["records.json", "records.json.bak"][: 1 + copy_too]:
        (home / name).write_text("{")
    assert record_ending(finished(2)) == ""
    assert records.standings()[0].plays == 2 - copy_too
    assert len(list(home.glob("*.kept"))) == 1 + copy_too


def test_records_of_a_newer_release_are_left_alone(home):
    (path := home / "records.json").write_text('{"format": 2}')
    assert "Please upgrade" in record_ending(finished()) and path.read_text() == '{"format": 2}'
