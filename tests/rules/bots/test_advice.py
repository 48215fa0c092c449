"""Hints, reviews, the coach's offer, and the beginner. Clocks are replaced by counts, so nothing here is timed."""

import re
from collections import Counter
from itertools import combinations

import pytest

from rules import IllegalMove, SetupError, bot_move
from rules.bots import advice, levels, review, sequels
from rules.bots.coach import Coach
from rules.bots.rollouts import settle, verdicts
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, search_turn
from rules.core import manual
from rules.core.events import total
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
    for evaluator in {game.rules.evaluator, SearchRoot(game).evaluator}:
        assert [name for name, theme in zip(evaluator.guesses, evaluator.theme_of, strict=True) if not theme] == []
        assert sum(evaluator.parts(game.play, 0).values()) == pytest.approx(evaluator.worth(game.play, 0))


@every_game
def test_a_hint_names_the_move_and_its_figures_sum_to_the_lead_that_it_claims(table):
    for game in stops(table, 1, 14):
        best, *others = think(game)
        view, before = game.sight(game.decision.seat), game.copy().state
        other = others[0]._replace(value=best.value - 7.2, noise=1.0) if others else None
        told = advice.advise(game, best, other)
        assert told.best.move.startswith(game.rules.wording.choice(view, game.decision, best.choices[0]).label)
        assert game.state == before
        if other and game.rules.keeps_vp:
            assert "about 7 points better" in told.verdict
            figures = list(map(int, re.findall(r"[+-]\d+", told.verdict)))
            assert sum(figures) == 7 if figures else "all of it" in told.verdict
        elif other:
            assert "clearly better" in told.verdict and not re.search(r"\d", told.verdict)


def test_the_certain_part_of_a_lead_is_what_the_two_notes_show():
    game = next(game for game in stops(Table("khora", 2), 1, 99) if "assign:culture" in game.decision.options[2:3])
    view = game.sight(game.decision.seat)
    scored = total(game.rules.wording.certain(view, "assign:culture"), game.decision.seat)
    plans = [(tile, "assign:legislation") for tile in ("assign:philosophy", "assign:culture")]
    told = advice.advise(game, Line(5.0, plans[0]), Line(0.0, plans[1], noise=0.0))
    assert scored > 0 and f"+{scored} VP" in told.other.move
    assert f"-{scored} for certain and +{5 + scored} expected later" in told.verdict


@pytest.mark.parametrize(("lead", "noise", "equal"), [(3, 2.0, True), (5, 2.0, False), (0.5, 0.0, True)])
def test_a_lead_within_the_noise_is_called_about_equal(lead, noise, equal):
    game = Table("kreta", 2).deal()
    told = advice.advise(game, Line(lead, ("architect",)), Line(0.0, ("abbot",), noise=noise))
    assert (told.verdict == "They are about equal.") == equal


def test_the_noise_is_the_standard_error_of_the_gap_over_shared_deals():
    best, other = settle([Line(0, ("a",)), Line(0, ("b",))], [[[10, 20, 30, 40], [9, 17, 29, 37]]], 0.0, 77)
    assert (best.choices, best.value - other.value, other.deal) == (("a",), 2, 77)
    assert other.noise == pytest.approx((4 / 3) ** 0.5 / 2)


def test_what_a_move_opens_is_what_the_search_went_on_to_play():
    game = part_played(Table("kreta", 2), 0.3)
    root = SearchRoot(game)
    best, *_ = levels.think_hard(root, 5, deals=3)
    deeds = sequels.sequel(game, best, 0).deeds
    watched, name = sequels._Watched(game), game.setup.names[root.seat]
    played = list(verdicts(watched, best.choices, root.evaluator.hard, best.deal, lambda: False))
    assert played == list(verdicts(root, best.choices, root.evaluator.hard, best.deal, lambda: False))
    assert deeds and f"{name} {deeds[0]}" in [event.text for event in watched.own()]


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
    assert told.best.move.startswith("Architect; then Fort on 3 (") and "fort:3" in told.places


@every_game
def test_a_review_gives_different_turning_points(table):
    record = Record(play_randomly(table.deal(), choices=160))
    steps = list(review.review(record, 0, think, 1.0))
    found, evaluator = steps[-1].turning_points, record.game.rules.evaluator
    assert [step.share for step in steps] == sorted(step.share for step in steps) and steps[-1].share == 1
    assert 1 <= len(found) <= 3 and all(record.at(point.made).decision.seat == 0 for point in found)
    for one, other in combinations(found, 2):
        assert evaluator.turn(record.at(one.made).state) != evaluator.turn(record.at(other.made).state)
        assert one.text != other.text


@pytest.mark.parametrize("doubting", [1, 2])
def test_a_review_names_nothing_that_either_of_its_two_long_searches_doubts(doubting):
    record, looks, seeds = Record(play_randomly(Table("kreta", 2).deal(), choices=30)), Counter(), []

    def fickle(game, seconds, also):
        looks[moment := repr(game.view(None))] += seconds == 1
        seeds.append(levels.bot_seed(game))
        other = next(option for option in game.decision.options if option != also)
        return [Line(9.0, (other,)), Line(0.0, (also,), noise=20.0 if looks[moment] == doubting else 0.0)]

    assert list(review.review(record, 0, fickle, 1.0))[-1].turning_points == []
    assert max(looks.values()) == doubting and len(set(seeds)) == len(seeds)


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


def test_bot_move_never_spends_saved_time(monkeypatch):
    limits, search = [], levels.think_hard

    def watched(root, seed, limit, **how):
        limits.append(limit)
        return search(root, seed, 0.001, **how)

    monkeypatch.setattr(levels, "think_hard", watched)
    game = Table("kreta", 2).deal()
    for _ in range(12):
        game.choose(bot_move(game, "hard", seconds=5))
    assert max(limits) == 5


def test_a_hint_does_not_tell_its_own_move_as_what_follows():
    game = play_randomly(Table("khora", 2).deal(), until=lambda game: game.decision.kind == "assign")
    tiles = ("assign:trade", "assign:philosophy"), ("assign:military", "assign:philosophy")
    told = advice.advise(game, Line(9.0, (*tiles[0], "pass", "level:economy")), Line(0.0, (*tiles[1], "level:culture")))
    assert "buys Economy" in told.best.opens and "puts" not in told.best.opens + told.other.opens
