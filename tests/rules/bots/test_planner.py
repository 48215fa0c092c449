"""What `hard` keeps between decisions. The clock is one that only a search moves, so nothing here is timed."""

import pytest

from rules.bots import clock, levels, planner
from rules.bots.moves import MAX_PER_OPTION, contenders, parts_of_move
from rules.bots.planner import Planner
from rules.bots.pool import SearchPool
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, try_lines
from rules.core.evaluator import Effort
from tests.support import PLAINEST, play_randomly, stops
from tests.table import Table

FORT = ("architect", "fort:3")


class Searches:
    """Gives one line, and uses this share of the time that it is allowed."""

    def __init__(self, monkeypatch, choices, used=0.0):
        self.choices, self.used, self.now, self.limits, self.plans = choices, used, 0.0, [], []
        monkeypatch.setattr(clock, "now", lambda: self.now)

    def __call__(self, seconds, plan):
        self.limits.append(seconds)
        self.plans.append(plan)
        self.now += self.used * seconds
        return [Line(0.0, self.choices)]


def test_a_move_is_searched_once_and_its_rest_pays_for_the_next_search(monkeypatch):
    game, bot, search = Table("kreta", 2).deal(), Planner(), Searches(monkeypatch, FORT, used=1.0)
    for _ in FORT:
        game.choose(bot.choose(SearchRoot(game), 1.0, search))
    assert (tuple(game.history), search.limits) == (FORT, [1.0])
    game.choose("castellan")
    game.choose("keep")
    bot.choose(SearchRoot(game), 1.0, search)
    assert search.limits == [1.0, 2.0]


def test_savings_are_capped_and_so_is_one_search(monkeypatch):
    root, bot, search = SearchRoot(Table("kreta", 2).deal()), Planner(), Searches(monkeypatch, ("castellan",))
    for used in [0.0] * 20 + [1.0] * 5:
        search.used, bot._settled = used, {}
        bot.choose(root, 1.0, search)
    assert max(search.limits) == planner.MAX_SPENT
    assert sum(search.limits[20:]) == planner.MAX_SAVED + 4


def test_a_plan_is_dropped_where_the_seat_does_not_see_what_it_expected(monkeypatch):
    game, bot, search = Table("kreta", 2).deal(), Planner(), Searches(monkeypatch, FORT)
    bot.choose(SearchRoot(game), 1.0, search)
    other = Table("kreta", 2).deal(seed=2)
    other.choose("architect")
    search.choices = ("fort:5",)
    assert bot.choose(SearchRoot(other), 1.0, search) == "fort:5"


def test_what_was_planned_past_a_rivals_choice_is_searched_again_and_tried_among_the_lines(monkeypatch):
    game = play_randomly(Table("khora", 2).deal(), until=lambda game: game.decision.kind == "assign")
    tiles, rest, seat = ("assign:trade", "assign:philosophy"), ("level:culture", "pass"), game.decision.seat
    bot, search = Planner(), Searches(monkeypatch, (*tiles, *rest))
    for _ in tiles:
        game.choose(bot.choose(SearchRoot(game), 1.0, search))
    play_randomly(game, until=lambda game: (game.decision.seat, game.decision.kind) == (seat, "progress"))
    bot.choose(root := SearchRoot(game), 1.0, search)
    assert search.plans == [(), rest]
    assert try_lines(root, Effort(width=4), 1, lambda: False, plan=rest)[0].choices == rest


@pytest.mark.parametrize("table", PLAINEST, ids=str)
def test_a_move_meets_no_chance_so_the_real_game_follows_it(table):
    lengths = []
    for game in stops(table, 1, 12):
        real, seat = game.copy(), game.decision.seat
        for length, (fork, option) in enumerate(parts_of_move(SearchRoot(game), ()), 1):
            assert (fork.view(seat), fork.decision) == (real.view(seat), real.decision)
            real.choose(option)
            lengths.append(length)
    assert max(lengths) > 1


def test_contenders_are_different_whole_moves():
    root = SearchRoot(Table("kreta", 2).deal())
    moves = [line.choices for line in contenders(root, 1, lambda: False)]
    firsts = [move[0] for move in moves]
    assert len(set(moves)) == root.evaluator.contenders and 1 < max(map(firsts.count, firsts)) <= MAX_PER_OPTION
    assert all(move == tuple(option for _, option in parts_of_move(root, move)) for move in moves)


def test_a_bot_keeps_its_plan_across_copies_of_the_game_but_a_hint_is_always_searched(monkeypatch):
    searched = []
    monkeypatch.setattr(SearchPool, "_search", lambda *_: (searched.append(1), [Line(0.0, FORT)])[1])
    monkeypatch.delattr(levels, "think_hard")
    game, pool = Table("kreta", 2).deal(humans=0, level="hard"), SearchPool()
    game.choose(pool.think(game.copy())[0].choices[0])
    assert pool.think(game.copy())[0].choices[0] == levels.choose(game, "hard") == FORT[1] and len(searched) == 1
    game.hand_seat(0, None)
    pool.think(game.copy())
    assert len(searched) == 2
