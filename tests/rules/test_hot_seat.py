"""Friends at one keyboard: covers, early choices, one-answer questions and moments."""

from pathlib import Path
from random import Random

import pytest

from rules.core import history
from rules.core.hot_seat import HotSeat
from saves import load
from saves.format import from_json, to_json
from tests.support import TABLES, play_randomly
from tests.table import Table


def sit_through(game, seed=0, **how):
    """Plays at random, and yields the hot_seat at each human decision before any cover is lifted."""
    hot_seat, random = HotSeat(game, **how), Random(seed)
    while True:
        hot_seat.settle()
        if game.decision is None:
            return
        if hot_seat.to_act is None:
            game.choose(random.choice(game.decision.options))
            continue
        yield hot_seat
        if hot_seat.cover is not None:
            hot_seat.lift()
        hot_seat.choose(random.choice(hot_seat.asking.decision.options))


@pytest.mark.parametrize("table", [table for table in TABLES if table.seats > 1 and table.game != "hara"], ids=str)
def test_hands_are_down_but_for_a_secret_choice(table):
    for hot_seat in sit_through(table.deal(3)):
        decision = hot_seat.asking.decision
        assert hot_seat.viewer in ((None, decision.seat) if decision.secret else (None,))
        assert (hot_seat.cover is None) == (not decision.secret or hot_seat.viewer == decision.seat)


def test_an_open_table_has_no_covers_and_no_question_with_one_answer():
    for hot_seat in sit_through(Table("khora", 3).deal(3), open_table=True):
        assert (hot_seat.cover, hot_seat.viewer) == (None, hot_seat.to_act)
        assert len(hot_seat.game.decision.options) > 1


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_keyboards_holder_goes_first_and_the_game_is_the_one_that_was_chosen(seats):
    game, passes = Table("khora", seats).deal(4), {"draft": 0, "assign": 0}
    for hot_seat in sit_through(game):
        kind = hot_seat.asking.decision.kind
        if kind in passes:
            passes[kind] += hot_seat.to_act != hot_seat.keyboard
    assert passes == {"draft": 1 + 4 * (seats - 1), "assign": 9 * (seats - 1)}
    assert not game.early and len(history.Record(game).marks) == len(game.history)


def test_an_early_choice_is_saved_stepped_back_and_undone():
    game = Table("khora", 2).deal(4)
    hot_seat = next(
        each for each in sit_through(game) if each.asking is not game and each.asking.decision.kind == "assign"
    )
    seat, made = hot_seat.to_act, len(game.history)
    hot_seat.lift()
    for option in ("assign:trade", "assign:culture"):
        hot_seat.choose(option)
        hot_seat.settle()
        if option == "assign:trade":
            assert hot_seat.can_step_back and hot_seat.step_back() == option and not game.early
            hot_seat.settle()
            hot_seat.choose(option)
            hot_seat.settle()
    assert (hot_seat.cover, len(game.history)) == (1 - seat, made)
    loaded = play_randomly(from_json(to_json(game).decode()), choices=2)
    HotSeat(loaded).settle()
    assert loaded.state.players[seat].tiles == ["trade", "culture"]
    plan = hot_seat.plan_undo()
    assert plan.warning == f"The last move was {game.setup.names[seat]}'s."
    hot_seat.undo(plan)
    assert not game.early and len(game.history) == made


def test_undo_warns_of_another_humans_move_even_where_nothing_was_revealed():
    game = Table("kreta", 2).deal()
    mover = game.decision.seat
    while game.decision.seat == mover:
        game.choose(game.decision.options[0])
    assert history.plan_undo(game, mover).warning == ""
    assert history.plan_undo(game, game.decision.seat).warning == f"The last move was {game.setup.names[mover]}'s."


def test_an_ordinary_khora_round_has_at_most_two_cards():
    game, cards = Table("khora", 4).deal(5, humans=1), [0] * 10
    for hot_seat in sit_through(game):
        cards[game.state.round] += bool(hot_seat.moments())
    assert cards == [0] + [2] * 9


def test_giving_your_seat_to_a_bot_does_not_show_the_last_humans_hand():
    game = Table("khora", 2).deal()
    hot_seat = HotSeat(game)
    first = game.decision.seat
    hot_seat.lift()
    hot_seat.hand_seat(first, "easy")
    game.choose(game.decision.options[0])
    hot_seat.settle()
    assert (hot_seat.viewer, hot_seat.cover) == (None, 1 - first)
    hot_seat.lift()
    assert hot_seat.alone == 1 - first


def test_a_lone_human_is_not_asked_to_defend_with_nothing():
    game = load(Path(__file__).parent / "tapestry" / "saves" / "tapestry-solo-defend.json")
    assert list(game.decision.options) == ["pass"]
    hot_seat, made = HotSeat(game), len(game.history)
    assert hot_seat.settle() and game.history[made] == "pass" and len(game.decision.options) > 1
