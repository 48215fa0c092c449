"""Events, forecasts and moments, for every game at every table. `tests/rules/GAME/ledger.py` says what must balance."""

from collections import Counter
from importlib import import_module
from random import Random

import msgspec
import pytest

from rules import IllegalMove
from rules.core import story
from rules.core.chance import Chance
from rules.core.events import by_source, total
from rules.core.position import Position
from saves import load
from tests.saves.test_fixtures import FIXTURES, RECORDED
from tests.support import PLAINEST, TABLES, play_randomly, stops

every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def timeless(events):
    return [msgspec.structs.replace(event, at=0) for event in events]


def points_add_up(game):
    if game.rules.keeps_vp:
        events, view = game.events(None), game.sight(None)
        scores = [*game.result.scores, *(score for _, score in game.rules.wording.automatic_rivals(view))]
        assert [total(events, seat) for seat in range(len(scores))] == scores
        assert not any(total(events, seat) for seat in range(len(scores), len(view.everyone)))
        assert all("" not in by_source(events, seat) for seat in range(len(scores)))
        assert game.projected(None) == list(game.result.scores)


@every_table
def test_the_ledger_balances_after_every_choice_and_events_only_grow(table):
    game, random = table.deal(9), Random(9)
    setup, balances = game.setup, import_module(f"tests.rules.{table.game}.ledger").balances
    opening = setup.rules.set_up(setup.box, table.seats, setup.settings, Chance(9, -1), ())
    sums, told = Counter(balances(Position(opening, setup.box, setup.names, setup.settings))), []
    while True:
        assert game.log[: len(told)] == told
        for event in game.log[len(told) :]:
            assert event.text and event.kind != "note" and (event.source or not event.changes), event
            for change in event.changes:
                sums[change.seat, change.what] += change.amount
        told, now = game.log[:], balances(game.play)
        assert {key: sums[key] for key in now} == now, told[-5:]
        if game.decision is None:
            break
        game.choose(random.choice(game.decision.options))
    points_add_up(game)


@every_table
def test_a_forecast_is_how_the_real_events_begin(table):
    game, random, foreseen = table.deal(10), Random(10), 0
    while (decision := game.decision) is not None:
        option, logged = random.choice(decision.options), len(game.log)
        forecast = game.forecast(option) if len(game.history) < 150 or random.random() < 0.3 else []
        game.choose(option)
        real = [event for event in game.log[logged:] if event.is_for(decision.seat)]
        assert real[: len(forecast)] == forecast
        assert not forecast or next(game.earlier()).revealed or real == forecast
        foreseen += len(forecast)
    assert foreseen


@every_table
def test_no_event_forecast_or_projection_depends_on_a_secret(table):
    """A fork differs from its game only in what the seat cannot know."""
    for number, game in enumerate(stops(table, 11, 6)):
        seat, option = game.decision.seat, Random(number).choice(game.decision.options)
        twin = game.fork(seat, seed=number)
        assert timeless(twin.forecast(option)) == timeless(game.forecast(option))
        assert (twin.projected(seat), twin.projected(None)) == (game.projected(seat), game.projected(None))
        if not game.decision.secret:
            assert timeless(twin.sight(None).forecast(option).events) == timeless(
                game.sight(None).forecast(option).events
            )
        # Recaps and moments are made of events alone, so it is enough that those are the same until something is shown.
        rival = (seat + 1) % table.seats
        one, other = game.copy(), game.fork(rival, seed=number)
        if rival != seat and option in other.decision.options:
            for each in (one, other):
                each.play.logging, each.play.chance.used = True, False
                each.choose(option)
            assert one.play.chance.used or one.events(rival) == other.events(rival)


@every_table
def test_every_move_and_moment_has_words_and_every_place_is_explained(table):
    game = play_randomly(table.deal(12), 12)
    view, wording, events = game.sight(0), game.rules.wording, game.events(0)
    assert all(wording.line(view, move) for move in story.moves(events))
    assert story.moments(events)
    for moment in story.moments(events):
        for part in wording.moment(view, moment):
            assert all(story.spoken(view.everyone, part)) if isinstance(part, story.Table) else part
    for place in {place for event in events for place in event.places}:
        assert isinstance(wording.explain(view, place), str)


@every_table
def test_options_read_apart_and_share_no_digit(table):
    for game in stops(table, 13, 15):
        view = game.sight(game.decision.seat)
        choices = [game.rules.wording.offer(view, option) for option in game.decision.options]
        assert max(Counter(map(str, choices)).values()) == 1, choices
        assert max(Counter(choice.key for choice in choices if choice.key).values(), default=1) == 1, choices


@pytest.mark.parametrize("table", PLAINEST, ids=str)
def test_a_forecast_changes_nothing_and_refuses_an_illegal_option(table):
    game = play_randomly(table.deal(), choices=30)
    before = (game.copy().state, game.log[:], game.decision)
    for option in game.decision.options:
        game.forecast(option)
    with pytest.raises(IllegalMove):
        game.forecast("nonsense")
    assert (game.state, game.log, game.decision) == before


@pytest.mark.parametrize("name", RECORDED)
def test_the_points_of_an_old_save_add_up(name):
    game = load(FIXTURES / name)
    points_add_up(play_randomly(game))


@pytest.mark.parametrize("table", PLAINEST, ids=str)
def test_an_old_save_that_cannot_be_replayed_keeps_its_lines_and_still_balances(table, tmp_path):
    document = msgspec.json.decode((FIXTURES / "format-1" / f"{table.game}-interrupt.json").read_bytes())
    document["history"][0] = "nonsense"
    (tmp_path / "game.json").write_bytes(msgspec.json.encode(document))
    game = load(tmp_path / "game.json")
    assert [move[0].text for move in story.moves(game.log)] == [entry["text"] for entry in document["log"]]
    points_add_up(play_randomly(game))
