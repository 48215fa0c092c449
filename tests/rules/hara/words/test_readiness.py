"""Why a card cannot be played, and whether it would do anything."""

import pytest

from rules.hara.play import report
from rules.hara.words import readiness
from tests.rules.hara.field import FAR, HERE, TWO, field, game_at, stand
from tests.support import play_randomly
from tests.table import Table


def verdict(game, name, seat=0):
    return readiness.verdict(game.sight(seat), seat, name)


def test_each_bar_is_named():
    play = field("soff", "leaf")
    soff = stand(play, HERE, FAR)[0]
    soff.hand, soff.board, soff.dreamstones = ["dash", "spark", "pirouette", "ember-step", "flame-waltz"], [], 1
    game = game_at(play)
    assert verdict(game, "dash", 1) == ("barred", "it is not your turn")
    game.choose("play:dash")
    assert verdict(game, "spark") == ("barred", "another choice comes first")
    for option in (f"to:{HERE}", "play:flame-waltz", f"to:{HERE}", "play:spark"):
        game.choose(option)
    assert verdict(game, "dash") == ("barred", "already played this turn")
    assert verdict(game, "pirouette") == ("barred", "no Activation is left")


def test_a_price_that_cannot_be_paid_is_named():
    play = field("soff")
    play.state.players[0].hand = ["flame-waltz", "sunflare", "dash"]
    play.state.players[0].resources["mana"] = 0
    game = game_at(play)
    game.choose("play:sunflare"), game.choose(game.decision.options[0])
    assert verdict(game, "flame-waltz") == ("barred", "it costs 1 Mana, and you have 0 Mana")


@pytest.mark.parametrize(("space", "kind"), [(TWO, "useful"), (FAR, "misses")])
def test_a_hit_counts_the_steps_that_come_before_it(space, kind):
    play = field("thel")
    stand(play, HERE), play.state.cards.update({space: "bog-leech"})
    found = verdict(game_at(play), "graft")
    assert (found.kind, "Bog Leech" in found.reason) == (kind, kind == "useful")


@pytest.mark.parametrize("scenario", ["arena", "2", "14"])
def test_a_flawed_card_neither_moves_its_champion_nor_hits_a_target(scenario):
    game, flawed = Table("hara", 4, {"scenario": scenario}).deal(), 0
    while game.decision is not None and len(game.history) < 400:
        view, seat = game.sight(game.decision.seat), game.decision.seat
        for option in (each for each in game.decision.options if each.startswith("play:")):
            if readiness.flaw(view, seat, name := option.removeprefix("play:")):
                flawed, forecast = flawed + 1, view.forecast(option)
                own = [event for event in forecast.own if event.seat == seat]
                hits = [
                    each for each in own if each.kind == report.HIT and each.source == view.box.abilities[name].name
                ]
                assert all(each.facts[0] == view.state.players[seat].id for each in hits)
                assert not forecast.after.state.turn.playing or forecast.decision.kind not in ("move", "aim")
        play_randomly(game, len(game.history), choices=1)
    assert flawed
