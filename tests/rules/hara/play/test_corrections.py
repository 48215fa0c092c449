"""Rules that the first release had wrong. Its saves go on by the right rule."""

from pathlib import Path

import pytest

from rules.hara.box.vocabulary import Deploy
from rules.hara.play import inventory, summoning
from rules.hara.play.challenges import challenge
from rules.hara.play.pieces import find
from saves import load
from tests.rules.hara.field import (
    FAR,
    HERE,
    ONE,
    THREE,
    activate,
    auto,
    clear,
    dice,
    field,
    foe,
    piece,
    spaces_of,
    stand,
    take,
)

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


@pytest.mark.parametrize("order", ["roll-first", "pay-first"])
@pytest.mark.parametrize("spirit", [0, 7])
@pytest.mark.parametrize("what", ["health", "spirit"])
def test_in_a_challenge_a_dreamstone_gives_3_health_or_3_spirit(what, spirit, order):
    play = field("leaf", "thel")
    player = play.state.players[1]  # It is not this player's turn.
    player.health, player.spirit, player.dreamstones = 2, spirit, 1
    dice(play, 1)
    then = ["spirit:0"] if spirit or (what, order) == ("spirit", "pay-first") else []
    asked = auto(challenge(play, player, 8, "Test", order), f"dreamstone:{what}", *then)
    assert {"dreamstone:health", "dreamstone:spirit"} <= set(asked[0].options)
    assert (player.health, player.spirit) == ((5, spirit) if what == "health" else (2, spirit + 3))
    assert player.dreamstones == 0


def test_a_dreamstone_saves_a_champion_from_a_dark_rifts_2_damage():
    play = field("leaf", "thel", scenario=15, foes=("enoki",))
    player = stand(play, HERE, FAR)[0]
    player.health, player.spirit, player.dreamstones = 2, 0, 1
    dice(play, 1), take(play, f"seal:{piece(play, 'dark-rift', HERE).id}", "dreamstone:health")
    assert (player.health, player.defeats) == (3, 0)


def test_a_challenge_offers_no_dreamstone_for_a_full_track():
    play = field("leaf")
    player = play.state.players[0]
    player.health, player.spirit, player.dreamstones = 10, 10, 1
    dice(play, 1)
    assert list(auto(challenge(play, player, 8, "Test"))[0].options) == ["spirit:7", "spirit:0"]


def carried_forgeling():
    play = field("ayako", "leaf")
    ayako = stand(play, HERE, FAR)[0]
    held, *_ = [piece(play, "forgeling", space, ayako) for space in (THREE, HERE, HERE)]
    eres = foe(play, "eres", THREE)
    eres.carrying, eres.dropping, held.health = held.id, True, 1
    return play, ayako, held, eres


def test_a_reset_may_recall_a_forgeling_that_is_carried():
    play, ayako, held, eres = carried_forgeling()
    auto(summoning.reset(play, ayako, "Test"), f"figure:{held.id}", "skip")
    assert (spaces_of(play, "forgeling"), eres.carrying, eres.dropping) == ([HERE, HERE], None, False)


def test_a_carried_forgeling_may_be_cast_again_and_comes_back_healed_and_free():
    play, ayako, held, eres = carried_forgeling()
    auto(summoning.deploy(play, ayako, Deploy(pieces=("forgeling",))), f"figure:{held.id}")
    assert (spaces_of(play, "forgeling"), find(play.state, held.id).health, eres.carrying) == ([HERE] * 3, 2, None)
