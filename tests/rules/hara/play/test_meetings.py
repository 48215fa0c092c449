"""Small positions in which two components meet, and a general rule must still hold."""

import pytest

from rules.hara.box import vocabulary as words
from rules.hara.play import endings, rounds
from rules.hara.play.pieces import find
from tests.rules.hara.field import (
    FAR,
    HERE,
    ONE,
    activate,
    at,
    auto,
    clear,
    do,
    field,
    foe,
    monster,
    piece,
    roll,
    spaces_of,
    stand,
)


@pytest.mark.parametrize(("spores", "might", "damage"), [(0, 0, 4), (1, 0, 3), (0, 2, 6)])
def test_taking_anima_back_is_a_hit_like_any_other(spores, might, damage):
    play = field("icarus", "leaf")
    icarus, leaf = stand(play, HERE, FAR)
    icarus.spores, icarus.might, leaf.anima = spores, might, "ready"
    do(play, words.Revoke(damage=4), answers=[f"host:{leaf.id}"])
    assert (leaf.health, icarus.might) == (10 - damage, 0)


def test_a_hit_that_the_truce_bans_spends_no_might():
    play = field("icarus", "leaf", "soff", "thel", "ayako", "ghuus", scenario=8)
    icarus, bandit = play.state.players[0], play.state.team(1)[0]
    icarus.might, bandit.anima = 2, "ready"
    do(play, words.Revoke(damage=4), answers=[f"host:{bandit.id}"])
    assert (bandit.health, bandit.anima, icarus.might) == (10, None, 2)


@pytest.mark.parametrize(("health", "left", "might"), [(10, 7, 1), (3, 10, 0)])
def test_a_dangerous_ally_hits_back_when_its_anima_is_taken_and_a_defeat_ends_the_card(health, left, might):
    play = field("icarus", scenario=9, foes=["eres"])
    icarus = stand(play, HERE)[0]
    play.state.allies.append(monster(play, HERE, attack=3, keywords=("dangerous",)))
    icarus.health = health
    do(play, words.Revoke(damage=2, then=(words.Gain("might", 1),)), answers=[f"host:{HERE}"])
    assert (icarus.health, icarus.might) == (left, might)


def test_a_card_pays_nothing_for_a_kill_whose_loot_led_to_defeat():
    play = field("ghuus")
    ghuus = stand(play, HERE)[0]
    monster(play, HERE, health=1, loot=(words.Move(1),))
    monster(play, ONE, attack=10, keywords=("aggressive",))
    do(play, words.Attack(damage=2, slain=(words.Gain("hydro", 1),)), answers=[f"to:{ONE}"])
    assert (ghuus.defeats, ghuus.resources["hydro"]) == (1, 0)


@pytest.mark.parametrize("victim", [0, 2])
def test_whoever_is_defeated_while_the_grimslingers_act_gets_no_activation(victim):
    play = field("icarus", "leaf", "soff")
    players = stand(play, HERE, HERE, HERE)
    play.state.order = [1, 0, 2]
    for player in players:
        player.anima, player.health = "ready", 1
    asked = do(
        play,
        words.Spur(who="grimslingers"),
        answers=["play:long-bough", f"hit:{players[victim].id}", "take:red:2", *["skip"] * bool(victim)],
    )
    assert [each.seat for each in asked if each.kind == "activation"] == ([1, 0] if victim else [1])


def test_a_pin_in_ones_own_turn_is_for_the_next_turn():
    play = field("icarus", "leaf")
    icarus, leaf = stand(play, HERE, ONE)
    icarus.hand, icarus.board, leaf.hand, leaf.anima = ["dash"], ["sire"], ["strangling-roots"], "ready"
    pinning = "play:sire", "play:strangling-roots", f"hit:{icarus.id}"
    auto(rounds.take_turn(play, icarus), *pinning, "play:dash", f"to:{ONE}")
    assert (icarus.space, icarus.pinned) == (ONE, True)
    endings.clean_up(play)
    asked = auto(rounds.take_turn(play, icarus), "play:dash", "end")
    assert "move" not in [each.kind for each in asked]
    assert not icarus.pinned


def test_ashura_takes_no_vengeance_on_a_teammate():
    play = field("soff", "leaf", scenario=5, foes=["ashura", "eres"])
    soff = stand(play, HERE, FAR)[0]
    ashura, _ = at(play, "ashura", HERE), at(play, "eres", FAR)
    health = ashura.health
    do(play, words.Gain("heat", 3))
    assert (ashura.side, ashura.health, soff.health) == (soff.side, health - 1, 9)  # Her own Heat deals the 1.


def test_a_monsters_wounds_close_before_soff_plays():
    play = field("ghuus", scenario=6)
    state, ghuus = play.state, stand(play, FAR)[0]
    state.cards.clear()
    at(play, "soff", HERE)
    monster(play, HERE, health=6)
    state.rival_deck, state.rival_queue, play.chance.rolls = [], [("sunflare", "board")], [3]
    turn = rounds.take_turn(play, ghuus)
    next(turn)
    state.turn.wounds[HERE] = 5
    assert turn.send("end").kind == "move"
    assert state.turn.wounds == {HERE: 3}


def test_defeating_eres_frees_her_victim_without_a_challenge():
    play = field("leaf", "soff", scenario=2)
    leaf = stand(play, HERE, FAR)[0]
    play.state.foes.clear()
    eres = foe(play, "eres", HERE, resilience=1)
    eres.health, eres.carrying = 1, leaf.id
    asked = roll(play, 1, 1, wanted=["play:long-bough"])
    assert find(play.state, "eres") is None
    assert "challenge" not in [each.kind for each in asked]


def test_a_dark_rift_thrown_from_a_swallowed_world_avoids_another():
    play = field("leaf", scenario=15, foes=["witch-king"])
    clear(play, "dark-rift")
    at(play, "witch-king", HERE), piece(play, "dark-rift", ONE), piece(play, "dark-rift", FAR)
    activate(play, "witch-king", "green", "baiyu-1", FAR, "baiyu-2")
    assert spaces_of(play, "dark-rift") == ["baiyu-2", FAR]
