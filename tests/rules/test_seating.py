"""Friends at one keyboard: covers, early choices, one-answer questions and moments."""

from pathlib import Path
from random import Random

import pytest

from rules.core import history
from rules.core.seating import Seating
from saves import load
from saves.format import from_json, to_json
from tests.support import TABLES, play_randomly
from tests.table import Table


def sit_through(game, seed=0, **how):
    """Plays at random, and yields the seating at each human decision before any cover is lifted."""
    seating, random = Seating(game, **how), Random(seed)
    while True:
        seating.settle()
        if game.decision is None:
            return
        if seating.to_act is None:
            game.choose(random.choice(game.decision.options))
            continue
        yield seating
        if seating.cover is not None:
            seating.lift(seating.cover)
        seating.choose(random.choice(seating.asking.decision.options))


@pytest.mark.parametrize("table", [table for table in TABLES if table.seats > 1 and table.game != "hara"], ids=str)
def test_hands_are_down_but_for_a_secret_choice(table):
    for seating in sit_through(table.deal(3)):
        decision = seating.asking.decision
        assert seating.viewer in ((None, decision.seat) if decision.secret else (None,))
        assert (seating.cover is None) == (not decision.secret or seating.viewer == decision.seat)


def test_an_open_table_has_no_covers_and_no_question_with_one_answer():
    for seating in sit_through(Table("khora", 3).deal(3), open_table=True):
        assert (seating.cover, seating.viewer) == (None, seating.to_act)
        assert len(seating.game.decision.options) > 1


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_keyboards_holder_goes_first_and_the_game_is_the_one_that_was_chosen(seats):
    game, passes = Table("khora", seats).deal(4), {"draft": 0, "assign": 0}
    for seating in sit_through(game):
        kind = seating.asking.decision.kind
        if kind in passes:
            passes[kind] += seating.to_act != seating.keyboard
    assert passes == {"draft": 1 + 4 * (seats - 1), "assign": 9 * (seats - 1)}
    assert not game.early and history.Record(game).whole.state == game.state


def test_an_early_choice_is_saved_stepped_back_and_undone():
    game = Table("khora", 2).deal(4)
    seating = next(
        each for each in sit_through(game) if each.asking is not game and each.asking.decision.kind == "assign"
    )
    seat, made = seating.to_act, len(game.history)
    seating.lift(seat)
    for option in ("assign:trade", "assign:culture"):
        seating.choose(option)
        seating.settle()
        if option == "assign:trade":
            assert seating.can_step_back and seating.step_back() == option and not game.early
            seating.settle()
            seating.choose(option)
            seating.settle()
    assert (seating.cover, len(game.history)) == (1 - seat, made)
    loaded = play_randomly(from_json(to_json(game).decode()), choices=2)
    Seating(loaded).settle()
    assert loaded.state.players[seat].tiles == ["trade", "culture"]
    plan = seating.plan_undo()
    assert plan.warning == f"That move is {game.setup.names[seat]}'s."
    seating.undo(plan)
    assert not game.early and len(game.history) == made


def test_undo_warns_of_another_humans_move_even_where_nothing_was_revealed():
    game = Table("kreta", 2).deal()
    mover = game.decision.seat
    while game.decision.seat == mover:
        game.choose(game.decision.options[0])
    assert history.plan_undo(game, mover).warning == ""
    assert history.plan_undo(game, game.decision.seat).warning == f"That move is {game.setup.names[mover]}'s."


def test_an_ordinary_khora_round_has_at_most_two_cards():
    game, cards = Table("khora", 4).deal(5, humans=1), [0] * 10
    for seating in sit_through(game):
        cards[game.state.round] += bool(seating.moments())
    assert cards == [0] + [2] * 9


def test_giving_your_seat_to_a_bot_does_not_show_the_last_humans_hand():
    game = Table("khora", 2).deal()
    seating = Seating(game)
    seating.lift(first := game.decision.seat)
    seating.hand_seat(first, "easy")
    game.choose(game.decision.options[0])
    seating.settle()
    assert (seating.viewer, seating.cover) == (None, 1 - first)
    seating.lift(1 - first)
    assert seating.alone == 1 - first


def test_a_lone_human_is_not_asked_to_defend_with_nothing():
    game = load(Path(__file__).parent / "tapestry" / "saves" / "tapestry-solo-defend.json")
    assert list(game.decision.options) == ["pass"]
    seating, made = Seating(game), len(game.history)
    assert seating.settle() and game.history[made] == "pass" and len(game.decision.options) > 1
