"""What holds for every game, at every table in its `tables.py`."""

import json
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules import IllegalMove
from rules.bots import levels
from rules.bots.root import SearchRoot
from rules.bots.turn import search_turn
from rules.core import history, manual
from rules.core.components import checked_box
from rules.core.position import Position
from saves.format import from_json, to_json
from tests.support import PLAINEST, TABLES, part_played, play_randomly, stops

every_table = pytest.mark.parametrize("table", TABLES, ids=str)
every_game = pytest.mark.parametrize("table", PLAINEST, ids=str)


def with_keys_reversed(data):
    if isinstance(data, dict):
        return {key: with_keys_reversed(data[key]) for key in reversed(data)}
    return [with_keys_reversed(item) for item in data] if isinstance(data, list) else data


def words(game, seat):
    """All that the game would say to a seat."""
    view, wording = game.sight(seat), game.rules.wording
    said = [wording.status(view), *wording.board(view), list(game.rules.scores(view))]
    if (decision := view.decision) is not None:
        said.append(wording.prompt(view, decision))
        if decision.options:
            choices = [wording.offer(view, option) for option in decision.options]
            choices += wording.blocked(view, decision)
            assert all(choice.label and (choice.place or not choice.on_map) for choice in choices)
            said += [*choices, *(wording.explain(view, place) for place in sorted({c.place for c in choices} - {""}))]
    return said


@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_ends_and_invariants_hold(table, seed):
    game, random, checked = table.deal(seed), Random(seed), None
    setup, last_round = game.setup, 0
    for _ in range(20_000):
        if game.checkpoint is not checked:
            checked = game.checkpoint
            game.rules.check(Position(setup.decode(checked.state), setup.box, setup.names, setup.settings))
        assert game.rules.round(game.state) >= last_round
        last_round = game.rules.round(game.state)
        if game.decision is None:
            break
        options = game.decision.options
        assert 0 <= game.decision.seat < table.seats
        assert len(set(options)) == len(options) > 0
        game.choose(random.choice(options))
    result = game.result
    assert len(result.scores) == table.seats
    assert set(result.winners) <= set(range(table.seats))
    assert [sum(sources.values()) for sources in result.sources] == list(result.scores)
    assert from_json(to_json(game).decode()).result == result


@every_table
def test_a_save_at_any_decision_resumes_identically_whatever_its_key_order(table):
    for game in stops(table, 3, 8):
        loaded = from_json(json.dumps(with_keys_reversed(json.loads(to_json(game)))))
        assert (loaded.state, loaded.decision, loaded.log, loaded.notice) == (game.state, game.decision, game.log, "")
        assert play_randomly(loaded, 5, 40).state == play_randomly(game.copy(), 5, 40).state


@every_table
def test_undo_restores_and_cannot_change_the_dice(table):
    for game in stops(table, 4, 8):
        before = (game.copy().state, game.decision, game.log[:], game.history[:])
        first = play_randomly(game, 6, 7).copy().state
        game.rewind(len(game.history) - len(before[3]))
        assert (game.state, game.decision, game.log, game.history) == before
        assert play_randomly(game, 6, 7).state == first
        game.rewind(len(game.history) - len(before[3]))


@every_table
def test_no_secret_leaks(table):
    """A fork differs from its game only in what the seat cannot know, so that seat must see no difference."""
    for number, game in enumerate(stops(table, 5, 10)):
        for seat in {game.decision.seat, number % table.seats}:
            twin = game.fork(seat, seed=number)
            assert twin.view(seat) == game.view(seat)
            assert twin.view(None) == game.view(None)
            assert twin.sight(seat).decision == game.sight(seat).decision
            assert words(twin, seat) == words(game, seat)
            assert words(twin, None) == words(game, None)
            ours, theirs = game.fork(seat, seed=99), twin.fork(seat, seed=99)
            assert (ours.state, ours.decision) == (theirs.state, theirs.decision)
            assert play_randomly(ours, 7, 30).state == play_randomly(theirs, 7, 30).state


@every_table
def test_every_decision_has_words_and_a_chapter(table):
    game, random = table.deal(6), Random(6)
    chapters, seen = {chapter.name for chapter in manual.chapters(game.rules)}, set()
    while (decision := game.decision) is not None:
        if decision.kind not in seen or len(game.history) % 10 == 0:
            seen.add(decision.kind)
            assert words(game, decision.seat)
            assert game.rules.wording.topic(decision) in chapters
        game.choose(random.choice(decision.options))
    assert words(game, 0)


@every_game
@settings(max_examples=15, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 2**40), made=st.integers(0, 25), option=st.text(max_size=12))
def test_an_illegal_move_changes_nothing(table, seed, made, option):
    game = play_randomly(table.deal(seed), seed, made)
    saved = to_json(game)
    with pytest.raises(IllegalMove):
        game.choose(option + "\n")
    assert to_json(game) == saved


@every_game
def test_a_loaded_game_replays_and_can_be_undone_to_its_start(table):
    game = from_json(to_json(part_played(table, 0.2)).decode())
    while plan := history.plan_undo(game, None):
        history.undo(game, plan)
    assert game.state == table.deal(1).state


@every_game
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_are_repeatable_and_blind_to_secrets(table, level):
    for game in stops(table, 8, 4):
        assert levels.choose(game, level) in game.decision.options
        effort, twin = getattr(game.rules.evaluator, level), game.fork(game.decision.seat, 3)
        assert search_turn(SearchRoot(game), effort, 1) == search_turn(SearchRoot(twin), effort, 1)


@every_game
def test_easy_beats_random(table):
    game = table.deal(900_000, humans=0)
    game.hand_seat(0, "easy")
    levels.let_bots_play(game)
    assert list(game.result.winners) == [0]


@every_game
def test_the_shipped_components_pass_their_own_checks_and_are_indexed(table):
    rules = table.deal().rules
    articles = list(rules.wording.index(checked_box(rules, {})))
    assert articles
    assert all(article.group and article.name and article.text for article in articles)
