"""The figures that are counted at a glance, against the rules when they are run."""

from random import Random

import pytest

from rules import new_game
from rules.core.events import total
from rules.kreta.play.scoring import score_card
from rules.kreta.words import prospects, scorings


def due(view, seat):
    trials = (view.trial(lambda play, card=card: score_card(play, card)) for card in view.state.row[:2])
    return sum(total(trial.events, seat) for trial in trials)


@pytest.mark.parametrize("seats", [2, 4])
def test_what_a_site_is_said_to_win_is_what_the_rules_would_pay(seats):
    game, random, checked = new_game("kreta", [*"ABCD"[:seats]], 2), Random(2), set()
    while (decision := game.decision) is not None:
        view, option, seat = game.sight(decision.seat), random.choice(decision.options), decision.seat
        assert sum(scoring.paid[seat] for scoring in scorings.coming(view)) == due(view, seat)
        if (verb := option.partition(":")[0]) in ("place", "to", "fort", "village", "harvest"):
            forecast = view.forecast(option)
            won = total(forecast.own, seat) + due(forecast.after, seat) - due(view, seat)
            assert prospects.of_site(view, decision, option).points == won
            checked.add(verb)
        game.choose(option)
    assert checked >= {"place", "to", "fort"}
