"""Each kind of effect, and what is particular to each champion."""

import pytest

from rules.hara.box import vocabulary as fx
from rules.hara.play import conditions, effects, endings, inventory, rounds
from rules.hara.play.pieces import find
from tests.rules.hara.field import (
    FAR,
    HERE,
    ONE,
    THREE,
    TWO,
    auto,
    charge,
    dice,
    do,
    end_turn,
    energy,
    fell,
    field,
    hit,
    menu,
    monster,
    open_round,
    piece,
    spaces_of,
    stand,
    take,
)
from tests.support import offered, run


def options(play, effect):
    return offered(effects.resolve(play, play.state.players[0], [effect], "Test"))


def test_a_move_is_up_to_its_steps():
    play = field("leaf")
    assert len(options(play, fx.Move(1))) == 7
    assert {"to:dojo", f"to:{HERE}"} <= set(options(play, fx.Move(2))) and "to:arechi-2" not in options(
        play, fx.Move(2)
    )


def test_transports_go_to_their_kind_of_place_even_when_pinned():
    play = field("ayako", "leaf")
    player, _ = stand(play, HERE, FAR)
    monster(play, ONE), piece(play, "forgeling", TWO, player)
    play.state.cards[THREE], player.pinned = "minor-red-rift", True
    for to, space in {"monster": ONE, "companion": TWO, "rift": THREE, "player": FAR, "dojo": "dojo"}.items():
        assert options(play, fx.Transport(to)) == [f"to:{HERE}", f"to:{space}"]
    assert do(play, fx.Move(3), fx.Transport("rift", 2)) == []
    dice(play, "baiyu-2"), do(play, fx.Transport("random"))
    assert player.space == "baiyu-2"


def test_an_attack_on_all_enemies_and_a_pinning_one():
    play = field("leaf", "soff")
    _, enemy = stand(play, HERE, ONE)
    monster(play, HERE), monster(play, TWO)
    do(play, fx.Attack(2, 1, "enemies", pin=True))
    assert (play.state.turn.wounds, enemy.health, enemy.pinned) == ({HERE: 2}, 8, True)
    end_turn(play, seat=1)
    assert not enemy.pinned


def test_might_is_spent_on_one_hit_and_a_shield_lasts_until_the_next_turn():
    play = field("leaf")
    (player,) = stand(play, HERE)
    monster(play, HERE, attack=2)
    do(play, fx.Gain("might", 2), fx.Attack(1), fx.Attack(1), fx.Gain("shield", 3), fx.Hurt(2))
    assert (play.state.turn.wounds[HERE], player.health, player.shield) == (4, 10, 1)
    end_turn(play)
    assert player.health == 8


def test_slain_follows_only_a_kill():
    play = field("leaf")
    (player,) = stand(play, HERE)
    blow = fx.Attack(2, slain=(fx.Gain("red"),))
    monster(play, HERE, 4), do(play, blow, blow)
    assert energy(player) == (1, 0, 0)


def test_pay_choose_lose_and_if():
    play = field("leaf")
    (player,) = play.state.players
    offer = fx.Pay("spirit", 3, (fx.Gain("red", 2),))
    do(play, offer, offer, offer, answers=["no", "yes"])
    do(play, fx.Choose(((fx.Gain("blue"),), (fx.Gain("green"),))), fx.Lose("gold"), answers=["option:1", "give-up:red"])
    do(play, fx.If("dusk", (fx.Hurt(1),), (fx.Hurt(2),)))
    assert (player.spirit, energy(player), player.health) == (1, (1, 0, 1), 8)


@pytest.mark.parametrize("test", ["tidal", "life", "death", "still", "grimslinger", "companion", "wounded", "dusk"])
def test_each_condition(test):
    play = field("thel")
    state, (player,) = play.state, play.state.players
    state.turn.moved = True
    assert not conditions.holds(play, player, test)
    state.turn.tidal, state.turn.moved, state.round, player.anima, player.health = True, False, 2, "spent", 5
    player.resources["life"] = -1 if test == "death" else 1
    piece(play, "decay-elemental", "dojo-1", player)
    assert conditions.holds(play, player, test)


def test_stealing_shoving_and_scouting():
    play = field("leaf", "soff")
    thief, victim = stand(play, HERE, ONE)
    charge(victim, 0, 3, 0), run(inventory.receive(play, victim, "moonbow"))
    do(play, fx.Steal("item"), fx.Steal("item", 1), fx.Steal("energy", 1), fx.Steal("spirit", 1))
    assert (len(thief.items), energy(thief), thief.spirit, energy(victim), victim.spirit) == (
        1,
        (0, 1, 0),
        5,
        (0, 2, 0),
        3,
    )
    assert do(play, fx.Shove(1, 1), answers=[f"to:{TWO}"])[0].seat == 0 and victim.space == TWO
    play.state.cards |= {ONE: "glass-dunes", FAR: "scrap-heap"}
    play.state.face_down += [ONE, FAR]
    do(play, fx.Scout(1))
    assert play.state.face_down == [FAR]


def test_a_fourth_forgeling_must_be_cast_from_one_on_the_map_and_a_reset_recalls_any():
    play = field("ayako")
    (ayako,) = stand(play, HERE)
    cast = fx.Deploy(("forgeling",))
    do(play, cast, cast, cast)
    ayako.space = FAR
    do(play, cast, answers=["figure:forgeling-2"])
    assert spaces_of(play, "forgeling") == [HERE, HERE, FAR]
    do(play, fx.Reset(), answers=["figure:forgeling-1", "figure:forgeling-3", "skip"])
    assert spaces_of(play, "forgeling") == [FAR]


def test_a_companions_kill_is_its_owners_and_it_cannot_use_cards_on_its_space():
    play = field("ayako")
    (ayako,) = play.state.players
    piece(play, "forgeling", HERE, ayako), piece(play, "forgeling", FAR, ayako)
    monster(play, HERE, 1, reward={"red": 2})
    play.state.cards[FAR] = "minor-red-rift"
    do(play, fx.Attack(1, by="companions"))
    assert energy(ayako) == (2, 0, 0) and "close" not in menu(play)


def test_hydro_stops_at_five_falls_on_defeat_and_tidal_form_is_once_a_turn():
    play = field("ghuus")
    (ghuus,) = play.state.players
    do(play, fx.Gain("hydro", 9)), fell(play, ghuus)
    assert ghuus.resources == {"hydro": 4}
    take(play, "power:tidal-form"), do(play, fx.Gain("hydro", 5))
    assert "power:tidal-form" not in menu(play)


def test_summoning_prefers_the_discards_and_needs_a_free_space():
    play = field("ghuus")
    play.state.discards = ["minor-red-rift", "major-blue-rift"]
    do(play, fx.Summon(), fx.Summon(), answers=["card:major-blue-rift"])
    assert (play.state.cards, play.state.discards) == ({"dojo": "major-blue-rift"}, ["minor-red-rift"])


def test_anima_can_be_refused_and_there_are_three():
    play = field("icarus", "leaf", "soff", "thel")
    sire = fx.Sire()
    do(play, sire, answers=["host:player-1", "no"])
    do(play, sire, sire, sire, sire, answers=["host:player-0", "host:player-2", "yes", "host:player-3", "yes"])
    assert [player.anima for player in play.state.players] == ["ready", None, "ready", "ready"]


def test_anima_adds_to_one_hit_a_day():
    play = field("icarus")
    (icarus,) = stand(play, HERE)
    icarus.anima, _ = "ready", monster(play, HERE)
    do(play, fx.Attack(1), fx.Attack(1))
    assert play.state.turn.wounds[HERE] == 3
    assert [open_round(play, number) or icarus.anima for number in (2, 3)] == ["spent", "ready"]


def test_an_activation_out_of_turn_plays_a_card_but_fires_no_bullet():
    play = field("leaf", "icarus")
    _, icarus = stand(play, FAR, HERE)
    icarus.anima, _ = "ready", monster(play, ONE)
    (asked,) = do(play, fx.Spur(), answers=["play:arc-bolt"])
    assert asked.seat == 1 and all(option.startswith(("play:", "skip")) for option in asked.options)
    endings.clean_up(play)
    assert icarus.board == ["arc-bolt"]


def test_revoking_hurts_an_enemy_holder_and_defeat_refills_no_bullets():
    play = field("icarus", "leaf")
    icarus, holder = stand(play, HERE, FAR)
    holder.anima, icarus.resources["bullet"] = "ready", 2
    do(play, fx.Revoke(4, (fx.Gain("red"),)), fx.Reset(), answers=["host:player-1"])
    assert (holder.health, holder.anima, energy(icarus)) == (6, None, (1, 0, 0))
    fell(play, icarus)
    assert icarus.resources == {"bullet": 2}


def test_icarus_is_not_said_to_take_the_anima_back_from_himself():
    play = field("icarus", "leaf")
    icarus, _ = stand(play, HERE, FAR)
    icarus.anima = "ready"
    do(play, fx.Revoke(4, ()), answers=["host:player-0"])
    assert icarus.anima is None and play.entries[-1].text == f"{play.names[0]} stops being a Grimslinger"


def test_the_decay_elemental_follows_lashes_out_and_returns_its_card():
    play = field("thel", "leaf")
    thel, enemy = stand(play, HERE, TWO)
    thel.hand.append(thel.pile.pop(thel.pile.index("emotos-theory")))
    take(play, "play:emotos-theory", "piece:decay-elemental"), endings.clean_up(play)
    assert "emotos-theory" not in thel.hand + thel.board + thel.pile
    run(rounds.take_turn(play, thel), f"to:{ONE}", "end", "hit:player-1")
    assert (enemy.health, thel.health) == (7, 10)
    end_turn(play, seat=1)
    assert enemy.health == 4
    hit(play, enemy, find(play.state, "decay-elemental"), 4)
    assert "emotos-theory" in thel.pile


def test_heat_boils_over_at_three():
    play = field("soff", "leaf")
    soff, other = stand(play, HERE, ONE)
    soff.resources["heat"], _ = 2, monster(play, HERE)
    do(play, fx.Attack(1, boost="heat"), answers=["boost:1"])
    assert (play.state.turn.wounds[HERE], other.health, soff.health, soff.resources["heat"]) == (3, 9, 9, 0)


def test_mana_and_growth_come_each_turn_and_pay_for_things():
    play = field("soff", "leaf")
    soff, leaf = play.state.players
    soff.hand.append("flame-waltz")
    soff.resources["mana"] = 0
    assert "play:flame-waltz" not in menu(play)
    auto(rounds.take_turn(play, soff), "play:flame-waltz", "skip", "end"), end_turn(play, seat=1)
    auto(rounds.take_turn(play, leaf), "power:bark", "end")
    assert (soff.resources["mana"], leaf.resources["growth"], leaf.shield) == (0, 0, 3)


def test_a_boost_is_offered_only_as_far_as_it_is_of_use():
    play = field("leaf")
    (leaf,) = stand(play, HERE)
    leaf.resources["growth"], _ = 5, monster(play, HERE, 3)
    assert options(play, fx.Attack(1, boost="growth", boosts=5)) == ["boost:2", "boost:1", "boost:0"]


@pytest.mark.parametrize(("health", "spirit", "dreamstones"), [(2, 4, 0), (3, 6, 1)])
def test_effects_stop_once_the_player_is_defeated_however_deep_they_are_nested(health, spirit, dreamstones):
    play = field("leaf")
    (leaf,) = stand(play, HERE)
    leaf.health = health
    do(play, fx.If("still", (fx.Hurt(2), fx.Gain("spirit", 2))), fx.Gain("dreamstone"))
    assert (leaf.defeats, leaf.spirit, leaf.dreamstones) == (1 - dreamstones, spirit, dreamstones)


def test_an_attack_on_all_enemies_stops_when_one_hits_back_and_defeats_the_attacker():
    play = field("leaf")
    (leaf,) = stand(play, HERE)
    leaf.health = 1
    monster(play, HERE, attack=1, keywords=("dangerous",))
    monster(play, ONE)
    do(play, fx.Attack(2, range=1, targets="enemies"))
    assert (leaf.defeats, play.state.turn.wounds) == (1, {HERE: 2})
