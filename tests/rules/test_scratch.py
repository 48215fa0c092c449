"""Trying a plan out."""

from random import Random

import pytest

from rules.core.scratch import Scratch, tick_off
from tests.support import FULLEST, PLAINEST, part_played, stops
from tests.table import Table

every_table = pytest.mark.parametrize("table", PLAINEST + FULLEST, ids=str)


def try_randomly(game, seed=0):
    """All that the trial shows, choice by choice."""
    scratch, random, shown = Scratch(game, game.decision.seat), Random(seed), []
    while (view := scratch.view()).decision is not None:
        assert view.decision.seat == scratch.seat and len(shown) < 400
        option = random.choice(view.decision.options)
        scratch.choose(game.rules.wording.choice(view, view.decision, option).label, option)
        shown.append((scratch.view().state, scratch.view().decision, scratch.events, scratch.assumptions))
    return scratch, shown


@every_table
def test_a_trial_ends_asks_only_its_own_seat_and_changes_nothing(table):
    for game in stops(table, 3, 5):
        before = game.copy().state, game.history[:], game.log[:], game.decision
        scratch, shown = try_randomly(game)
        assert shown and scratch.plan
        assert (game.state, game.history, game.log, game.decision) == before


@every_table
def test_what_it_shows_never_depends_on_a_secret(table):
    for game in stops(table, 4, 5):
        twin = game.fork(game.decision.seat, 99)
        twin.history = game.history
        assert try_randomly(twin)[1] == try_randomly(game)[1]


@every_table
def test_stepping_back_restores_each_position(table):
    scratch, shown = try_randomly(part_played(table, 0.4))
    for state, *_ in reversed(shown[-4:]):
        assert scratch.view().state == state
        scratch.step_back()


def test_tapestry_runs_to_the_end_of_the_income_turn_while_rivals_stand_still():
    game = next(game for game in stops(Table("tapestry", 3), 1, 30) if game.decision.kind == "turn")
    seat, (scratch, _) = game.decision.seat, try_randomly(game)
    after = scratch.view().state.players
    assert [p.era - q.era for p, q in zip(after, game.state.players, strict=True)] == [at == seat for at in range(3)]
    assert not [e for e in scratch.events if e.level == "move" and e.kind == "advance" and e.seat != seat]


def test_it_says_where_it_makes_up_a_draw():
    game = Table("kreta", 2).deal()
    scratch = Scratch(game, 0)
    scratch.choose("Architect", "architect", "fort:3")
    assert scratch.assumptions == [] and scratch.view().decision.seat == 0
    scratch.choose("Castellan", "castellan")
    assert len(scratch.assumptions) == 1 and scratch.plan == "Architect → Castellan"


def test_a_plan_is_ticked_off_as_it_is_followed():
    plans = {1: "Trade → Culture"}
    for label, left in (("Culture", {1: "Trade → Culture"}), ("Trade", {1: "Culture"}), ("Military", {})):
        tick_off(plans, 1, label, opens_turn=label == "Military")
        assert plans == left
