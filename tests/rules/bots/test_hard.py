"""The search behind `hard`, hints and reviews. Clocks are replaced by counts, so nothing here is timed."""

from itertools import count
from math import inf

import pytest
from msgspec.structs import replace

from rules.bots import levels, rollouts
from rules.bots.pool import Cancelled, PackedGame, SearchPool
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, begin, play_on, search_turn
from rules.registry import ruleset
from tests.support import PLAINEST, part_played, play_randomly
from tests.table import Table

every_game = pytest.mark.parametrize("table", PLAINEST, ids=str)
LINES = [Line(5.0, ("first",)), Line(4.0, ("second",))]


def with_a_choice(table):
    return play_randomly(part_played(table, 0.6), until=lambda game: len(game.decision.options) > 2)


def roll_out(root, line, effort, seed):
    return list(rollouts.verdicts(root, line, effort, seed, lambda: False))[-1]


def race_in_khora(lines, deals, out_of_time=lambda: False):
    root = SearchRoot(Table("khora", 2).deal())
    return rollouts.race(root, lines, root.evaluator.hard, range(deals), out_of_time)


@every_game
def test_with_a_budget_in_deals_it_is_repeatable_and_blind_to_secrets(table):
    game = with_a_choice(table)
    twin = game.fork(game.decision.seat, 3)
    ours, theirs = (levels.think_hard(SearchRoot(each), 1, deals=2) for each in (game, twin))
    assert [line[:2] for line in ours] == [line[:2] for line in theirs]
    assert ours[0].choices[0] in game.decision.options


@every_game
def test_with_no_time_it_still_answers_and_starts_no_rollout(table, monkeypatch):
    monkeypatch.delattr(rollouts, "begin")
    game = with_a_choice(table)
    assert levels.choose(game, "hard", seconds=0) in game.decision.options


@every_game
def test_a_parcel_carries_the_game_to_another_process(table):
    game = with_a_choice(table)
    opened = PackedGame.of(game).open()
    assert (opened.state, opened.decision) == (game.state, game.decision)


def test_lines_that_come_to_the_same_end_the_race_after_two_deals(monkeypatch):
    monkeypatch.setattr(rollouts, "verdicts", lambda root, choices, effort, seed, out_of_time: iter([seed]))
    assert race_in_khora(LINES, 100) == [[0, 1], [0, 1]]


@pytest.mark.parametrize(("also", "last"), [("", 1), ("7", 3)])
def test_a_large_field_is_narrowed_but_not_of_the_option_asked_about(also, last, monkeypatch):
    monkeypatch.setattr(rollouts, "verdicts", lambda _, choices, __, seed, ___: iter([-int(choices[0]) * (1 + seed)]))
    root, lines = SearchRoot(Table("khora", 2).deal()), [Line(0.0, (str(at),)) for at in range(8)]
    race = rollouts.race(root, lines, root.evaluator.hard, range(3), lambda: False, also)
    assert list(map(len, race)) == [3, 3, 3, 3, 3, 2, 1, last]


def test_a_clear_leader_ends_the_race_early(monkeypatch):
    calls = count()

    def outcome(root, choices, effort, seed, out_of_time):
        next(calls)
        yield seed % 5 + (10 + seed % 2) * (choices == ("second",))

    monkeypatch.setattr(rollouts, "verdicts", outcome)
    race = race_in_khora(LINES, 100)
    assert next(calls) == 2 * rollouts.MIN_DEALS
    best, other = rollouts.settle(LINES, [race], prior=0.001)
    assert best.choices == ("second",) and best.value - other.value == pytest.approx(10.5, abs=0.01)


@pytest.mark.parametrize(
    ("steps", "outcomes"), [(1, [[], []]), (2, [[1], []]), (5, [[2], [2]]), (11, [[3], [3]]), (13, [[3, 3]] * 2)]
)
def test_a_deal_that_time_cuts_short_counts_as_far_as_all_got_and_only_if_it_is_the_first(steps, outcomes, monkeypatch):
    taken = []

    def deepening(root, choices, effort, seed, out_of_time):
        for depth in (1, 2, 3):
            taken.append(depth)
            yield depth

    monkeypatch.setattr(rollouts, "verdicts", deepening)
    assert race_in_khora(LINES, 100, lambda: len(taken) >= steps) == outcomes


def test_kretas_slow_rollouts_give_a_verdict_after_each_turn():
    root = SearchRoot(game := with_a_choice(Table("kreta", 2)))
    line = game.decision.options[:1]
    efforts = [replace(root.evaluator.hard, horizon=turns) for turns in (1, 2, 3)]
    by_depth = [roll_out(root, line, effort, 1) for effort in efforts]
    assert list(rollouts.verdicts(root, line, efforts[-1], 1, lambda: False)) == pytest.approx(by_depth)


def test_a_hopeless_line_is_not_played_out_and_keeps_its_value(monkeypatch):
    monkeypatch.setattr(rollouts, "verdicts", lambda *_: iter([0.0]))
    lines = [*LINES, Line(5.0 - ruleset("khora").evaluator.hopeless, ("third",))]
    race = race_in_khora(lines, 2)
    assert race == [[0, 0], [0, 0], []]
    assert rollouts.settle(lines, [race], prior=2)[-1] == lines[-1]
    assert race_in_khora(lines[::2], 2) == [[], []]


def test_a_sequel_plans_khoras_next_round_and_gets_more_from_it_than_rules_of_thumb():
    gains = []
    for share in (0.4, 0.5, 0.6, 0.7):
        game = play_randomly(part_played(Table("khora", 2), share), until=lambda game: game.decision.kind == "progress")
        root, line = SearchRoot(game, game.rules.evaluator), game.decision.options[-1:]
        planned, unplanned = root.evaluator.hard, replace(root.evaluator.hard, sequel=None)
        gains += [roll_out(root, line, planned, deal) - roll_out(root, line, unplanned, deal) for deal in range(3)]
    assert sum(gains) / len(gains) > 1


def test_a_plan_for_a_round_goes_on_where_the_card_that_it_kept_is_not_drawn():
    game = play_randomly(Table("khora", 2).deal(), until=lambda game: game.decision.kind == "assign")
    root = SearchRoot(game)
    plan = ("assign:legislation", "assign:philosophy", "keep:no-such-card", "level:culture", "pass")
    begin(root, fork := root.fork(1), plan)
    play_on(fork, root.evaluator)
    before, after = game.state.players[root.seat], fork.state.players[root.seat]
    assert len(after.hand) == len(before.hand) + 1
    assert (after.culture, after.economy, after.military) == (before.culture + 1, before.economy, before.military)


def test_lines_that_come_to_the_same_round_count_as_one_finalist_unless_asked_about(monkeypatch):
    lines = [Line(value, (name,)) for name, value in zip("abcdef", (5, 5, 4, 4, 3, 2), strict=True)]
    monkeypatch.setattr(levels, "search_turn", lambda *_, also: lines)
    root = SearchRoot(Table("khora", 2).deal())
    for also, found in ("", "acef"), ("d", "acdef"):
        kept = levels.finalists(root, root.evaluator.normal, 0, also)
        assert "".join(line.choices[0] for line in kept) == found


def test_with_slack_a_line_that_is_well_behind_meets_fewer_deals(monkeypatch):
    game = play_randomly(
        part_played(Table("hara", 2), 0.4),
        until=lambda game: game.decision.kind == "act" and game.state.turn.activations == 3,
    )
    root, forks, fork = SearchRoot(game), [], SearchRoot.fork
    monkeypatch.setattr(SearchRoot, "fork", lambda *arguments: (forks.append(1), fork(*arguments))[1])
    search_turn(root, effort := replace(root.evaluator.hard, lines=25), 1)
    sparing = len(forks)
    search_turn(root, replace(effort, slack=inf), 1)
    assert sparing < len(forks) - sparing


def test_the_turn_search_outweighs_a_few_rollouts():
    race = [[0, 0], [2, 2]]
    assert rollouts.settle(LINES, [race], prior=10)[0].choices == ("first",)
    assert rollouts.settle(LINES, [race] * 5, prior=10)[0].choices == ("second",)


def test_other_processes_rank_the_option_asked_about_and_can_be_cancelled():
    game, search_pool = with_a_choice(Table("khora", 2)), SearchPool()
    try:
        asked = game.decision.options[-1]
        lines = search_pool.think(game, 0.05, also=asked)
        assert asked in [line.choices[0] for line in lines]
        assert [line.value for line in lines] == sorted((line.value for line in lines), reverse=True)
        with pytest.raises(Cancelled):
            search_pool.think(game, 3600, cancelled=lambda: True)
    finally:
        search_pool.close()
