"""The Corrupted turn, and each Corrupted's card."""

import pytest

from rules.hara.box import vocabulary as fx
from rules.hara.box.geography import TILE_OF
from rules.hara.play import corrupted, endings, inventory, movement, targeting
from rules.hara.play.pieces import find
from tests.rules.hara.field import (
    BOX,
    FAR,
    HERE,
    ONE,
    THREE,
    TWO,
    acted,
    activate,
    auto,
    dice,
    do,
    end_turn,
    energy,
    fell,
    field,
    foe,
    hit,
    menu,
    monster,
    open_round,
    spaces_of,
    stand,
    take,
    winners,
)
from tests.support import run


def facing(kind, space=HERE, *others):
    """Two players against one Corrupted on HERE, with no scenario rule in the way."""
    play = field(
        "leaf", "soff", scenario=14, foes=[each for each in ("eres", "ophion", "enoki", "ashura") if each != kind][:3]
    )
    play.box = BOX  # The cards' figures, not the scenario's.
    play.state.foes.clear()
    player, _ = stand(play, space, *(others or [FAR]))
    return play, player, foe(play, kind, HERE)


def test_a_bar_pays_two_gold_and_spare_damage_is_lost():
    play, player, ame = facing("ame", ONE)
    assert (ame.health, ame.resilience) == (20, 2)
    hit(play, player, ame, 19), endings.clean_up(play), hit(play, player, ame, 9)
    assert (ame.health, ame.resilience, sum(energy(player)), winners(play)) == (20, 1, 2, None)
    hit(play, player, ame, 20)
    assert (find(play.state, "ame"), winners(play)) == (None, [0, 1])


def test_each_corrupted_acts_once_and_the_table_is_rolled_once():
    play, _, _ = facing("ophion")
    foe(play, "eres", FAR), dice(play, "teal", "teal", 5), auto(corrupted.take_turn(play))
    assert (acted(play, "Ophion"), acted(play, "Eres")) == (1, 1)
    assert sum(entry.text.startswith("Scenario roll ") for entry in play.entries) == 1


def test_ame_defeats_what_she_lands_on_and_what_lands_on_her():
    play, player, ame = facing("ame", ONE)
    run(movement.land(play, player, HERE))
    assert (player.defeats, player.space) == (1, "dojo")
    other, _ = foe(play, "eres", TWO), monster(play, TWO)
    dice(play, "baiyu-1"), run(movement.land(play, ame, TWO))
    assert (play.state.cards, other.resilience, other.space) == ({}, 1, "baiyu-1")


def test_ames_attack_and_weakness():
    play, player, ame = facing("ame", TWO)
    assert "expose:ame" not in menu(play)
    player.dreamstones = 1
    assert do(play, fx.Attack(2, 1)) == []
    take(play, "expose:ame"), do(play, fx.Attack(2, 1), answers=["hit:ame"])
    assert (ame.health, player.dreamstones) == (18, 0)
    player.space = ONE
    end_turn(play)
    assert player.health == 6


@pytest.mark.parametrize("symbol", ["teal", "orange"])
def test_black_soul_pulls_pins_and_hurts_enemy_corrupted(symbol):
    play, player, _ = facing("ame", THREE)
    play.state.turn.seat = None  # The Corrupted act in nobody's turn.
    ally = foe(play, "ophion", THREE, side=0, resilience=1)
    full, far = ally.health, play.state.players[1]
    activate(play, "ame", symbol, HERE)
    assert (play.state.geography[HERE][player.space], player.pinned, far.pinned) == (2, True, False)
    assert (ally.health, far.space != FAR, player.health) == (full - 2, True, 10)


def test_black_soul_defeats_a_player_pulled_onto_her():
    play, player, _ = facing("ame", ONE)
    activate(play, "ame", "teal", HERE)
    assert player.defeats == 1


def test_eres_seizes_carries_and_drops_after_the_victims_turn():
    play, player, eres = facing("eres", THREE)
    activate(play, "eres", "teal")
    assert (eres.space, eres.carrying) == (THREE, player.id)
    assert do(play, fx.Move(3), fx.Transport("dojo")) == []
    run(movement.land(play, eres, TWO)), activate(play, "eres", "teal")
    assert (player.space, player.health, eres.carrying) == (TWO, 10, player.id)
    end_turn(play), activate(play, "eres", "teal")
    assert (player.health, eres.carrying) == (10 - 2 - 3, None)


@pytest.mark.parametrize(("die", "free"), [(5, True), (4, False)])
def test_a_carried_player_who_hits_eres_may_break_free(die, free):
    play, player, eres = facing("eres")
    eres.carrying, player.spirit = player.id, 0
    assert "expose:eres" not in menu(play)
    hit(play, player, eres, 1), dice(play, die), take(play, "expose:eres")
    assert (eres.carrying is None, "expose:eres" in menu(play)) == (free, False)


def test_flu_passes_to_whoever_breaks_a_bar_and_back_on_their_defeat():
    play, player, gubrious = facing("gubrious")
    armed = targeting.attack_strength(play, gubrious)
    fell(play, gubrious, player)
    assert inventory.held(player, "flu") and targeting.attack_strength(play, gubrious) == armed - 1
    fell(play, player)
    assert (player.items, gubrious.item) == ([], "flu")


@pytest.mark.parametrize(("space", "health"), [("dojo-4", 6), (FAR, 1)])
def test_gubrious_heals_only_on_the_dojo_tile(space, health):
    play, _, gubrious = facing("gubrious", space, space)
    gubrious.space, gubrious.health = space, 1
    activate(play, "gubrious", "red")
    assert gubrious.health == health


def test_gubrious_chases_his_sword_and_his_globlins_leave_with_him():
    play, player, gubrious = facing("gubrious", ONE, HERE)
    fell(play, gubrious, player), activate(play, "gubrious", "teal")
    assert (gubrious.space, gubrious.item) == (ONE, "flu")
    for _ in range(4):
        activate(play, "gubrious", "red")
    assert spaces_of(play, "globlin") == [ONE] * 6
    fell(play, gubrious, player)
    assert play.state.figures == []


def test_the_witch_king_shrugs_off_part_of_the_first_hit_and_can_be_calmed():
    play, player, king = facing("witch-king")
    full = king.health
    hit(play, player, king, 3), hit(play, player, king, 3)
    assert full - king.health == 5
    take(play, "expose:witch-king")
    assert (targeting.attackers(play, player, HERE), player.spirit) == ([], 2)


def test_a_swallowed_world_is_gone_until_the_next_day():
    play, player, king = facing("witch-king", ONE)
    state, _ = play.state, monster(play, "arechi-1")
    activate(play, "witch-king", "brown", "arechi", TWO)
    assert (state.layout.missing, player.space, player.health, king.space) == ("arechi", "dojo", 7, TWO)
    assert all(TILE_OF[space] != "arechi" for space in state.geography.within("dojo", 12))
    activate(play, "witch-king", "brown")
    assert state.layout.missing == "arechi"
    open_round(play, 3)
    assert state.layout.missing is None and "arechi-1" in state.cards


def test_a_spore_weakens_a_player_until_the_dojo_and_strengthens_a_monster():
    play, player, enoki = facing("enoki", ONE)
    monster(play, TWO, attack=1), activate(play, "enoki", "teal")
    assert (player.spores, targeting.attack_strength(play, TWO), spaces_of(play, "spore")) == (1, 2, [ONE, TWO])
    full = enoki.health
    do(play, fx.Attack(3), answers=["hit:enoki"])
    assert full - enoki.health == 2
    player.space = "dojo"
    end_turn(play)
    assert player.spores == 0
    run(movement.land(play, player, ONE))
    assert (player.spores, spaces_of(play, "spore")) == (1, [TWO])


def test_ophion_heals_and_slips_away():
    play, player, ophion = facing("ophion", TWO)
    ophion.health = 5
    activate(play, "ophion", "teal")
    assert ophion.health == 5 + BOX.corrupted["ophion"].power
    dice(play, "baiyu-4"), fell(play, ophion, player)
    assert ophion.space == "baiyu-4"


def test_ashura_avenges_one_wound_a_turn_and_a_weakness_adds_damage():
    play, player, ashura = facing("ashura", TWO)
    player.dreamstones, card = 1, BOX.corrupted["ashura"]
    take(play, "expose:ashura"), do(play, fx.Attack(1, 2), fx.Attack(1, 2), answers=["hit:ashura"] * 2)
    assert (player.health, ashura.health) == (10 - card.power, card.health - 4)


@pytest.mark.parametrize("kind", [kind for kind in BOX.corrupted if kind != "ame"])
def test_an_ally_harms_only_the_other_side(kind):
    play, player, ally = facing(kind)
    ally.side, enemy = 0, foe(play, "ophion" if kind != "ophion" else "enoki", HERE)
    full = enemy.health
    for symbol in ("red", "teal", "brown"):
        enemy.space = ally.space = player.space = HERE
        activate(play, kind, symbol)
    end_turn(play)
    assert enemy.health < full
    assert not any(entry.text.startswith(f"{BOX.corrupted[kind]} hits Ada") for entry in play.entries)
