"""Hints, reviews, the coach's offer, and the beginner. Clocks are replaced by counts, so nothing here is timed."""

import re
from itertools import combinations

import pytest

from rules import IllegalMove, SetupError, bot_move
from rules.bots import advice, levels, review
from rules.bots.coach import Coach
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, search_turn
from rules.core import manual
from rules.core.history import Record
from rules.core.players import LEVELS
from tests.support import PLAINEST, part_played, play_randomly, stops
from tests.table import Table

every_game = pytest.mark.parametrize("table", PLAINEST, ids=str)


def think(game, seconds=0, also=""):
    return search_turn(SearchRoot(game), game.rules.evaluator.easy, 1, also=also)


@every_game
def test_every_feature_has_a_theme_and_the_parts_add_up(table):
    game = play_randomly(part_played(table, 0.5), until=lambda game: not game.since)
    for evaluator in {game.rules.evaluator, game.rules.evaluator.keenest(game.state)}:
        assert [name for name, theme in zip(evaluator.guesses, evaluator.theme_of, strict=True) if not theme] == []
        assert sum(evaluator.parts(game.play, 0).values()) == pytest.approx(evaluator.worth(game.play, 0))


@every_game
def test_a_hint_names_the_move_and_its_figures_are_the_valuations(table):
    reasoned = 0
    for game in stops(table, 1, 25):
        best, *others = think(game)
        view, before = game.sight(game.decision.seat), game.copy().state
        told = advice.advise(game, best, next(iter(others), None))
        assert told.move.startswith(game.rules.wording.choice(view, game.decision, best.choices[0]).label)
        assert game.state == before and "×" not in told.why
        if "better for" in told.why:
            reasoned += 1
            gaps = advice.separating(advice.gaps_between(game, best, others[0]))
            assert [int(each) for each in re.findall(r"\(([+-]\d+)\)", told.why)] == [round(gap) for _, gap in gaps]
            assert all(theme in told.why for theme, _ in gaps)
    assert reasoned >= 2


def test_a_hint_says_so_when_the_turn_itself_explains_under_half_of_the_lead():
    game = next(game for game in stops(Table("khora", 2), 1, 25) if "better for" in hint_with_lead(game, 1))
    assert hint_with_lead(game, 100).endswith(". Most of its lead comes later.")
    explained = sum(advice.gaps_between(game, *think(game)[:2]).values())
    assert explained > 1 and "later." not in hint_with_lead(game, explained)


def hint_with_lead(game, lead):
    best, *others = think(game)
    return advice.advise(game, best, others[0]._replace(value=best.value - lead)).why if others else ""


@every_game
def test_a_hint_tells_no_secret(table):
    for game in stops(table, 2, 6):
        twin = game.fork(game.decision.seat, 5)
        twin.history, (best, *others) = game.history, think(game)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(advice, "bot_seed", lambda _: 1)
            assert len({advice.advise(each, best, next(iter(others), None)) for each in (game, twin)}) == 1


def test_a_hint_is_a_whole_move_with_its_places():
    game = Table("kreta", 2).deal()
    told = advice.advise(game, Line(0.0, ("architect", "fort:3")), None)
    assert told.move.startswith("Architect; then Fort on 3 (") and "fort:3" in told.places


@every_game
def test_a_review_gives_three_different_turning_points(table):
    record = Record(play_randomly(table.deal(), choices=160))
    steps = list(review.review(record, 0, think, 1.0))
    found, evaluator = steps[-1].turning_points, record.game.rules.evaluator
    assert [step.share for step in steps] == sorted(step.share for step in steps) and steps[-1].share == 1
    assert len(found) == 3 and all(record.at(point.made).decision.seat == 0 for point in found)
    for one, other in combinations(found, 2):
        assert evaluator.turn(record.at(one.made).state) != evaluator.turn(record.at(other.made).state)
        assert one.text != other.text


def test_the_coach_offers_once_to_take_a_costly_move_back():
    game, offers = Table("khora", 2).deal(), []
    game.lessons, coach = list(manual.lessons(game.rules)), Coach(game)
    while game.decision is not None:
        offers += filter(None, [coach.lesson()])
        coach.before_choosing(game, option := game.decision.options[-1])
        game.choose(option)
    assert len(offers) == 1 and "looks costly" in offers[0].text


@every_game
def test_the_beginner_beats_random_play(table):
    game = table.deal(7)
    while game.decision is not None:
        game.choose(levels.choose(game, ("beginner", "random")[game.decision.seat]))
    assert list(game.result.winners) == [0]


@pytest.mark.parametrize("level", LEVELS)
def test_bot_move_gives_an_option_and_changes_nothing(level):
    game = part_played(Table("kreta", 2), 0.4)
    before = game.copy().state, game.history[:], game.log[:]
    assert bot_move(game, f" {level.upper()}", seconds=0.01) in game.decision.options
    assert (game.state, game.history, game.log) == before


def test_bot_move_refuses_what_makes_no_sense():
    game = Table("kreta", 2).deal()
    for level, seconds in (("expert", 1), ("hard", 0), ("hard", float("nan"))):
        with pytest.raises(SetupError):
            bot_move(game, level, seconds)
    with pytest.raises(IllegalMove):
        bot_move(play_randomly(game), "easy")
