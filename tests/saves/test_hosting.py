"""What the host of an evening can do, and that it is stored."""

import time
from unittest import mock

import pytest

from rules import SetupError, new_game
from rules.core import hosting
from rules.core.history import Record
from rules.core.hot_seat import HotSeat
from rules.core.tally import results_table
from saves import load, records, save
from tests.support import PLAINEST, part_played, play_randomly

every_game = pytest.mark.parametrize("table", PLAINEST, ids=str)


def reopened(game, tmp_path):
    save(game, tmp_path / "game.json")
    return load(tmp_path / "game.json")


@every_game
def test_a_seat_is_renamed_for_good(table, tmp_path):
    game = part_played(table, 0.4)
    hosting.rename(game, 0, "  Zoë ")
    logged, game = len(game.log), play_randomly(reopened(game, tmp_path))
    assert game.setup.names[0] == "Zoë" and not [event for event in game.log[logged:] if "Ada" in event.text]


@pytest.mark.parametrize("name", ["ben", "", "A\x1b[31m"])
def test_a_name_that_cannot_be_used_changes_nothing(name):
    game = PLAINEST[0].deal()
    with pytest.raises(SetupError):
        hosting.rename(game, 0, name)
    assert game.setup.names[:2] == ("Ada", "Ben")


@every_game
@pytest.mark.parametrize("share", [0, 0.5])
def test_an_early_end_scores_as_it_stands_is_marked_and_can_be_undone(table, share, tmp_path):
    game = part_played(table, share)
    before = game.copy().state, game.history[:], game.decision, game.log[:]
    standing = game.projected(None)
    hosting.end_early(game)
    game = reopened(game, tmp_path)
    assert game.decision is None and list(game.result.scores) == standing and "early" in game.result.reason
    assert len(Record(game).rounds) == len(game.history) + 1
    records.record(game)
    assert "ended early" in records._finished()[0].plays[0].aids
    (table := HotSeat(game)).undo(table.plan_undo())
    assert (game.state, game.history, game.decision, game.log) == before


@pytest.mark.parametrize("name", ["khora", "kreta", "tapestry"])
def test_a_head_start_counts_from_the_deal_to_the_results(name, tmp_path):
    game = new_game(name, ["Ada", "Ben"], 1, head_starts={1: 15})
    assert list(game.rules.scores(game.play))[1] >= 15
    game = play_randomly(reopened(play_randomly(game, choices=30), tmp_path))
    counted = results_table(game)
    assert ["Head start", "", "15"] in counted.rows and list(map(int, counted.foot[1:])) == list(game.result.scores)
    assert reopened(game, tmp_path).result == game.result


@pytest.mark.parametrize(
    ("name", "starts"), [("hara", {0: 5}), ("kreta", {2: 5}), ("kreta", {0: -1}), ("kreta", {0: 201})]
)
def test_a_head_start_that_makes_no_sense_is_refused(name, starts):
    with pytest.raises(SetupError):
        new_game(name, ["Ada", "Ben"], 1, head_starts=starts)


def test_tonights_standings_and_head_to_head_count_across_games():
    for name, winner, hours_ago in (("kreta", 1, 30), ("kreta", 0, 2), ("khora", 0, 1)):
        with mock.patch("time.time", return_value=time.time() - 3600 * hours_ago):
            records.record(play_randomly(new_game(name, ["Ada", "Ben"], 1, head_starts={winner: 200})))
    assert records.tonight() == [("Ada", 2, 2), ("Ben", 0, 2)]
    assert records.head_to_head() == [(("Ada", "Ben"), (2, 1), 3)]
