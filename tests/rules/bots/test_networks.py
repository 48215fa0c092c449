"""The networks behind `hard` in Khôra and Tapestry, and their training."""

from itertools import combinations
from random import Random
from statistics import mean
from struct import pack

import pytest

from rules.bots import levels, rollouts
from rules.bots.root import SearchRoot
from rules.bots.turn import begin, play_on
from rules.core.components import shipped
from rules.core.decision import subject
from rules.core.game import Game
from rules.core.network import ONE, Network, Stage, Weights, read_weights
from rules.core.setup import Setup
from rules.khora.box.terms import ACTIONS
from rules.registry import ruleset
from rules.tapestry.box.grid import Grid
from rules.tapestry.state import Held
from scripts import train
from scripts.descent import Lesson, descend
from tests.support import part_played, play_randomly, stops
from tests.table import Table

TABLES = [
    Table("khora", 2),
    Table("khora", 4),
    Table("tapestry", 1),
    Table("tapestry", 2, {"expansions": "none"}),
    Table("tapestry", 5),
]


def row(*weights):
    return pack(f"<{len(weights)}h", *(round(weight * ONE) for weight in weights))


SMALL = Weights(
    {"gold": row(1, -1), "debt": row(-3, 2)},
    [
        Stage([row(1, -1), row(-2, 3)], row(0.5, 0), [10, 100], 7),
        Stage([row(0, 0), row(0, 0)], row(-1, 0.25), [10, 100], 0),
    ],
)


@pytest.mark.parametrize(
    ("stage", "inputs", "points"),
    [
        (0, [], 7 + 10 * 0.5),
        (0, [("gold", 4)], 7 + 10 * 4.5),
        (0, [("gold", 1), ("gold", 3), ("unheard of", 9), ("debt", 0)], 7 + 10 * 4.5),
        (0, [("gold", 1), ("debt", 1)], 7 + 100 * 3),
        (0, [("gold", -2)], 7 + 100 * 6),
        (1, [("gold", 4)], 100 * 0.25),
    ],
)
def test_a_small_network_gives_what_is_worked_out_by_hand(stage, inputs, points):
    assert Network(SMALL).points(stage, inputs) == points


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_network_has_weights_for_all_that_it_is_shown(table):
    expert, shown, marks = ruleset(table.game).expert, set(), set()
    for game in stops(table, 2, 25):
        if game.rules.round(game.state) < 9 and expert.knows(game.play, 0):
            shown |= {name for name, amount in expert.inputs(game.play, 0) if amount}
        if table.game == "tapestry":
            marks |= {f"{subject(held.power)} {mark}" for held in game.state.players[0].powers for mark in held.marks}
    # Not every mark on a mat was learnt: some only record where a token went.
    lacking = {name for name in shown - marks - read_weights(expert.network_path).inputs.keys() if " mark " not in name}
    assert lacking == set() and len(shown) > 80


@pytest.mark.parametrize(
    ("name", "fewer", "more"),
    [
        ("relentless", ["token"], ["token"] * 4),
        ("militants", [], ["cell:upper:1", "cell:lower:1", "cell:lower:2"]),
        ("historians", [], ["player:1", "cell:rewards:3"]),
        ("leaders", ["science", "technology", "military", "exploration"], []),
    ],
)
def test_what_is_on_a_civilizations_mat_counts(name, fewer, more):
    game = part_played(Table("tapestry", 1), 0.3)
    worths = []
    for marks in (fewer, more):
        game.state.players[0].powers[:] = [Held(f"civilization:{name}", marks=marks)]
        worths.append(game.rules.expert.worth(game.play, 0))
    assert worths[0] < worths[1]


def test_room_for_landmarks_does_not_run_over_a_citys_edge():
    grid = Grid(["....", "..#.", "...."], ["AAAA"] * 3)
    assert grid.squares(sum(grid.rows) & ~grid.impassable) == grid.mask([(2, 2), (3, 2)])


@pytest.mark.parametrize(("pool", "markers", "loss"), [(["card:trap"], [], 5), ([], [("science", 12)], 6)])
def test_tapestrys_hard_counts_what_the_automas_civilization_will_score(pool, markers, loss):
    game = part_played(Table("tapestry", 1), 0.3)
    before = game.rules.expert.value(game.play, 0)
    game.state.automa.pool += pool
    game.state.automa.markers += markers
    assert game.rules.expert.value(game.play, 0) == pytest.approx(before - loss)


def test_a_line_can_be_followed_only_as_far_as_its_first_roll():
    game = play_randomly(Table("tapestry", 2).deal(), until=lambda game: "advance:military:1" in game.decision.options)
    root = SearchRoot(game)
    trial, line = root.fork(0), ["advance:military:1"]
    trial.choose(line[0])
    while trial.decision is not None:
        line.append(trial.decision.options[0])
        trial.choose(line[-1])
    begin(root, whole := root.fork(0), line)
    begin(root, stopped := root.fork(0), line, past_chance=False)
    assert whole.decision is None and stopped.decision.kind == "die"


@pytest.mark.parametrize(("name", "stock"), [("khora", "drachmas"), ("tapestry", "coin")])
def test_more_to_spend_is_worth_more(name, stock):
    game = part_played(Table(name, 2), 0.3)
    expert, player, worths = game.rules.expert, game.state.players[0], []
    for amount in (0, 2, 4, 6):
        if name == "khora":
            setattr(player, stock, amount)
        else:
            player.stock[stock] = amount
        worths.append(expert.worth(game.play, 0))
    assert worths == sorted(set(worths))


@pytest.mark.parametrize(("name", "file"), [("khora", "cards.toml"), ("tapestry", "tracks.toml")])
def test_with_an_owners_components_hard_uses_the_fitted_valuation(name, file):
    rules = ruleset(name)
    own = {file: shipped(rules, len(rules.editions))[file]}
    assert SearchRoot(Game.deal(Setup(rules, "AB"), 1)).evaluator is rules.expert
    assert SearchRoot(Game.deal(Setup(rules, "AB", components=own), 1)).evaluator is rules.evaluator


def test_khoras_hard_tries_each_set_of_tiles_once_with_the_highest_on_the_highest_die():
    root = SearchRoot(play_randomly(Table("khora", 2).deal(), until=lambda game: game.decision.kind == "assign"))
    tried = []
    for first in root.evaluator.rank(root.fork(0).play, root.decision):
        begin(root, fork := root.fork(0), [first])
        tried += [(second, first) for second in root.evaluator.rank(fork.play, fork.decision)]
    assert sorted(tried) == sorted(combinations([f"assign:{action}" for action in ACTIONS], 2))


@pytest.mark.parametrize("seats", [1, 2])
def test_a_rivals_income_does_not_sway_tapestrys_hard(seats):
    game = part_played(Table("tapestry", seats), 0.5)
    expert = game.rules.expert
    before = expert.value(game.play, 0)
    game.state.players[1].vp += 100
    assert expert.value(game.play, 0) == before


def test_tapestrys_hard_looks_as_far_as_its_own_next_turn(monkeypatch):
    game = part_played(Table("tapestry", 3), 0.3)
    game = play_randomly(game, until=lambda game: game.decision.kind == "turn" and len(game.decision.options) > 2)
    root, judged, value = SearchRoot(game), [], SearchRoot.value
    monkeypatch.setattr(SearchRoot, "value", lambda root, fork: judged.append(fork.state.turns) or value(root, fork))
    list(rollouts.verdicts(root, game.decision.options[:1], root.evaluator.hard, 1, lambda: False))
    assert set(judged) - {root.turn + 1} == {root.turn + 4}


def test_a_civilization_is_judged_with_its_starting_gifts():
    game = Table("tapestry", 2, {"civilization-choice": "any"}).deal()
    root = SearchRoot(game)
    begin(root, fork := root.fork(0), ["civilization:futurists"])
    play_on(fork, root.evaluator)
    assert fork.state.players[root.seat].reach("science") == 4


def test_the_automa_is_given_a_mild_second_civilization():
    game = Table("tapestry", 1, {"automa": "6", "automa-civilization": "choose"}).deal()
    game.choose("automa:muses")
    assert levels.choose(game, "hard", 0.01) == "automa:connoisseurs"


def test_tapestrys_hard_can_play_fantasies_and_futures():
    game = part_played(Table("tapestry", 2, {"fantasies": "yes", "civilization-box": "fantasies"}), 0.5)
    assert levels.think_hard(SearchRoot(game), 1, deals=1)[0].choices[0] in game.decision.options


def test_descent_learns_an_input_that_the_network_lacked():
    random = Random(1)

    def lesson(gold, fame):
        return Lesson(0, [("gold", gold), ("fame", fame)], 12 + 10 * gold + 5 * fame)

    def error(weights):
        points = Network(weights).points
        return mean(abs(points(0, each.inputs) - each.points) for pair in pairs for each in pair)

    pairs = [(lesson(gold, random.randrange(4)), lesson(gold, random.randrange(4))) for gold in [1, 2, 3, 4] * 32]
    assert error(descend(SMALL, pairs, 0.01, 300)) < 0.1 * error(SMALL)


@pytest.mark.parametrize(("name", "seats"), [("khora", {0, 1}), ("tapestry", {0})])
def test_a_lesson_is_near_what_the_network_already_gives(name, seats):
    game = play_randomly(part_played(Table(name, 2), 0.3), until=lambda game: game.decision.seat == 0)
    expert = train.expert_of(name)
    found = train.lessons(game, expert, game.decision.options[0], 1)
    assert found.keys() == seats
    for stage, inputs, points in found.values():
        assert expert.network.points(stage, inputs) == pytest.approx(points, rel=0.3)
