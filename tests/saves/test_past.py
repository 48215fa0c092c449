"""A save holds its past positions, so that replay and undo run no old rule."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import bot_move
from rules.core import history
from rules.core.difference import difference, patched
from rules.core.events import total
from rules.core.past import HistoryBroken
from rules.khora.play import actions, draft
from saves import library, load, save
from saves.format import from_json, to_json
from tests.saves.test_fixtures import FIXTURES
from tests.support import FULLEST, part_played, play_randomly
from tests.table import Table

KHORA = Table("khora", 3)
PLAIN = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["a", "b", "a" * 30, "a" * 15 + "b" * 15]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["x", "y", "", "x/y"]), inner),
    max_leaves=12,
)


@given(PLAIN, PLAIN)
def test_a_difference_turns_one_value_into_the_other_and_changes_neither(source, target):
    before = json.dumps(source)
    assert patched(source, json.loads(json.dumps(difference(source, target)))) == target
    assert json.dumps(source) == before


def played_through(table, seed=1):
    """A finished game, and each of its positions."""
    game, random, positions = table.deal(seed), Random(seed), []
    while game.decision is not None:
        positions.append((game.copy().state, game.decision.seat, game.decision.kind))
        game.choose(random.choice(game.decision.options))
    return game, positions


def replayed(game):
    record = history.Record(game)
    return [(record.state(made), mark.seat, mark.decision.kind) for made, mark in sorted(record.marks.items())]


@pytest.mark.parametrize("table", FULLEST, ids=str)
def test_a_loaded_game_has_every_position_whatever_the_order_of_its_keys(table):
    game, positions = played_through(table)
    assert replayed(from_json(json.dumps(json.loads(to_json(game)), sort_keys=True))) == positions


@pytest.fixture
def change_a_rule(monkeypatch):
    """Culture pays 7 more, and a drafted packet passes nowhere."""

    def culture(play, seat):
        actions.gain(play, seat, "vp", 7, "Culture action")
        yield from actions.culture(play, seat)

    def change():
        monkeypatch.setitem(actions._ACTIONS, "culture", culture)
        monkeypatch.setattr(draft, "pass_left", lambda play: None)

    return change


def test_a_changed_rule_changes_no_position_of_a_replay(change_a_rule):
    game, positions = played_through(KHORA)
    text = to_json(game).decode()
    change_a_rule()
    assert played_through(KHORA)[0].result.scores != game.result.scores
    loaded = from_json(text)
    assert replayed(loaded) == positions and loaded.log == game.log and loaded.result == game.result


def test_after_an_undo_play_goes_on_by_todays_rules(change_a_rule):
    game = play_randomly(KHORA.deal(), until=lambda game: game.state.round == 4)
    change_a_rule()
    loaded = from_json(to_json(game).decode())
    while loaded.state.round > 1:
        history.undo(loaded, history.plan_undo(loaded, None))
    made = len(loaded.history)
    play_randomly(loaded)
    assert any(event.at > made and "gains 7 VP (Culture" in event.text for event in loaded.log)
    assert [total(loaded.log, seat) for seat in range(3)] == list(loaded.result.scores)
    assert len(replayed(from_json(to_json(loaded).decode()))) == len(loaded.history)


DAMAGE = {
    "a figure": lambda line: line.replace(":", ":1", 1),
    "a lost bracket": lambda line: line.replace("]", "", 1),
    "another value": lambda line: '  "gone",',
    "an escape code": lambda line: line.replace('"', '"\\u001b', 1),
    "a lost line": lambda line: "",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_position_costs_only_what_lies_before_it(damage):
    game = part_played(KHORA, 0.6)
    lines = to_json(game).decode().splitlines()
    lines[-12] = damage(lines[-12])
    (path := library.folder() / "game.json").parent.mkdir()
    path.write_text("\n".join(lines))
    loaded = load(path)
    assert (loaded.state, loaded.history, loaded.log) == (game.state, game.history, game.log)
    assert library.saved_games()[0].unfinished
    record = history.Record(loaded)
    assert "damaged" in record.why_unknown and replayed(loaded) == replayed(game)[-len(record.marks) :]
    with pytest.raises(HistoryBroken, match="damaged"):
        for undone in range(100):  # noqa: B007
            history.undo(loaded, history.plan_undo(loaded, None))
    assert undone > 2
    save(play_randomly(loaded), path)
    assert load(path).result == loaded.result


def test_a_file_cut_short_in_its_past_still_opens():
    game = part_played(KHORA, 0.6)
    assert from_json(to_json(game).decode()[:-2000]).state == game.state


def test_a_finished_game_of_five_player_tapestry_is_small():
    game = Table("tapestry", 5).deal()
    while game.decision is not None:
        game.choose(bot_move(game, "beginner"))
    assert len(to_json(game)) < 400_000


def test_an_old_save_that_todays_rules_play_differently_keeps_its_log_and_stops_undo():
    game = load(FIXTURES / "format-1" / "tapestry-five.json")
    record = history.Record(game)
    assert 0 in record.marks and len(record.marks) < len(game.history)
    assert record.state(len(game.history)) == game.state
    with pytest.raises(HistoryBroken, match="no further back"):
        while True:
            history.undo(game, history.plan_undo(game, None))
    assert len(game.history) > 250
