"""Rules that the first release had wrong. Its saves go on by the right rule."""

from pathlib import Path

import pytest

from rules.hara.play import inventory
from rules.hara.play.pieces import find
from saves import load
from tests.rules.hara.field import FAR, HERE, ONE, THREE, activate, auto, clear, dice, field, foe, piece, stand, take

SAVES = Path(__file__).parents[1] / "saves"


def resumed(name, *options):
    game = load(SAVES / name)
    for option in options:
        game.choose(option)
    return game


def test_the_sixth_dark_rift_counts_before_flus_blow():
    game = resumed("hara-sixth-rift.json", "seal:dark-rift-1", "spirit:5", "hit:gubrious", "take:red:2")
    while game.decision is not None and game.decision.kind != "act":
        game.choose(game.decision.options[0])
    assert list(game.result.winners) == [0, 1]


@pytest.mark.parametrize(("closed", "returns"), [(5, False), (4, True)])
def test_gubrious_returns_from_flus_blow_only_while_a_dark_rift_is_owed(closed, returns):
    play = field("leaf", "soff", scenario=10)
    player = stand(play, HERE, FAR)[0]
    play.state.foes.clear()
    auto(inventory.receive(play, player, "flu")), clear(play, "dark-rift")
    foe(play, "gubrious", FAR, resilience=1).health, play.state.tally, player.spirit = 1, closed, 4
    rift = piece(play, "dark-rift", HERE)
    dice(play, 6), take(play, f"seal:{rift.id}", "spirit:2", "hit:gubrious", "take:red:2", f"to:{HERE}")
    assert (find(play.state, "gubrious") is not None, play.state.tally) == (returns, closed + 1)


def test_chomp_passes_a_nearer_player_for_icarus():
    before = load(SAVES / "hara-chomp.json")
    game = resumed("hara-chomp.json", "end")
    lost = {
        now.champion: was.health - now.health for was, now in zip(before.state.players, game.state.players, strict=True)
    }
    icarus = next(player for player in game.state.players if player.champion == "icarus")
    assert find(game.state, "witch-king").space == icarus.space
    assert lost["icarus"] == 4
    assert not any(
        "hits" in event.text and "for 4" in event.text and icarus.id not in event.facts for event in game.log
    )


@pytest.mark.parametrize(
    ("symbol", "start", "hunted"), [("teal", THREE, True), ("red", THREE, True), ("teal", FAR, False)]
)
def test_rampage_and_chomp_go_for_icarus_whenever_they_reach_him(symbol, start, hunted):
    play = field("icarus", "leaf", scenario=7, start=[HERE])
    clear(play, "station", "dark-rift")
    icarus, _ = stand(play, start, ONE)
    activate(play, "witch-king", symbol)
    assert (icarus.health < 10, find(play.state, "witch-king").space != ONE) == (hunted, hunted)
