"""Scenarios 1 to 6: set-up, special rules, roll table, win and loss."""

import pytest

from rules.hara.box import vocabulary as fx
from rules.hara.play import figures, gains, inventory, movement, targeting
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
    after_round,
    at,
    charge,
    clear,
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
    roll,
    spaces_of,
    stand,
    take,
    winners,
)
from tests.support import run

CALL = "call-of-the-void"


def steel():
    return field("ayako", "leaf", "soff", scenario=1, start=[FAR, TWO, HERE])


def test_1_set_up():
    state = steel().state
    ayako, *others = state.players
    assert [(each.kind, each.space, each.resilience, each.side) for each in state.figures] == [
        ("gubrious", FAR, 1, -1),
        ("eres", TWO, 2, ayako.side),
    ]
    assert (ayako.space, sum(energy(ayako)), [each.space for each in others]) == (HERE, 2, ["dojo"] * 2)
    assert CALL not in state.decks["dusk"]


def test_1_gubrious_leaves_the_call_which_gives_flu_until_its_holder_falls():
    play = steel()
    state, player = play.state, play.state.players[1]
    fell(play, find(state, "gubrious"), player)
    assert (state.cards, player.items, sum(energy(player))) == ({FAR: CALL}, [], 3)
    player.space = FAR
    take(play, "trigger", seat=1)
    assert (state.cards, player.items[0].item, player.health) == ({}, "flu", 10)
    run(movement.land(play, player, "dojo")), run(movement.land(play, player, ONE)), fell(play, player)
    assert (state.cards, player.items, state.doom) == ({ONE: CALL}, [], 0)


def test_1_ayakos_ordinary_defeat_drops_flu_and_scores_nothing():
    play = steel()
    ayako = play.state.players[0]
    run(inventory.receive(play, ayako, "flu")), fell(play, ayako)
    assert (play.state.cards, play.state.doom, ayako.space) == ({HERE: CALL}, 0, "dojo")


@pytest.mark.parametrize("number", [1, 2])
def test_1_roll_activates_gubrious_then_eres_then_moves_ayako(number):
    play = steel()
    roll(play, number), clear(play, "gubrious", "globlin"), roll(play, number), clear(play, "eres")
    assert (acted(play, "Gubrious"), acted(play, "Eres")) == (1, 1)
    forgeling = piece(play, "forgeling", HERE, play.state.players[0])
    roll(play, number, wanted=["figure:forgeling-1", f"to:{ONE}"])
    assert forgeling.space == ONE


@pytest.mark.parametrize("number", [3, 4])
def test_1_roll_armors_a_forgeling_against_one_hit(number):
    play = steel()
    roll(play, number, wanted=["figure:forgeling-1"])
    forgeling = piece(play, "forgeling", HERE, play.state.players[0])
    hit(play, None, forgeling, 5), hit(play, None, forgeling, 1)
    assert forgeling.health == 1


@pytest.mark.parametrize("number", [5, 6])
def test_1_roll_rewards_the_defenders_as_a_group(number):
    play = steel()
    _, p, q = play.state.players
    p.health = q.health = 5
    roll(play, number, wanted=["seat:1:1", "seat:2:2", "seat:2:2"])
    assert (p.health, q.health, sum(energy(p)), sum(energy(q))) == (6, 7, 0, 2)


def test_1_wins_and_draw():
    play = steel()
    _, p, q = stand(play, HERE, "dojo", ONE)
    play.state.doom, _, _ = 2, charge(p), charge(q)
    assert (winners(play), after_round(play, 11), after_round(play, 12)) == (None, None, [])
    play.state.ending, q.space = None, "dojo"
    assert winners(play) == [1, 2]
    play.state.doom, q.space = 3, ONE
    assert winners(play) == [0]


def festive():
    play = field("leaf", "soff", scenario=2)
    for player in play.state.players:
        assert len(player.quests) == 2
        player.quests.clear()
    return play


def test_2_the_first_dawn_fills_spaces_1_and_2_and_the_next_is_normal():
    play = festive()
    open_round(play, 1)
    assert sorted(space[-1] for space in play.state.cards) == ["1"] * 6 + ["2"] * 6
    open_round(play, 3)
    assert len(play.state.cards) == 18


def test_2_eres_arrives_once_on_the_first_item():
    play = festive()
    stand(play, HERE, FAR), do(play, fx.Gain("dreamstone"))
    assert (play.state.figures, play.state.rolling) == ([], False)
    do(play, fx.Gain("item")), do(play, fx.Gain("item"), seat=1)
    assert (spaces_of(play, "eres"), play.state.rolling) == ([HERE], True)


def test_2_deliveries_win_and_a_failure_ends_the_turn():
    play = festive()
    state, (player, _) = play.state, stand(play, "oppenheim-3")
    player.dreamstones, state.tally = 1, 3
    assert "deliver" not in menu(play)
    run(inventory.receive(play, player, "moonbow")), dice(play, 3), take(play, "deliver", "spirit:2")
    assert (len(player.items), player.spirit, state.turn.over, winners(play)) == (1, 2, True, None)
    dice(play, 4), take(play, "deliver", "spirit:2")
    assert (player.items, winners(play)) == ([], [0, 1])


def test_2_a_drop_that_defeats_is_two_doom_and_day_5_is_the_last():
    play = festive()
    assert (after_round(play, 9), after_round(play, 10)) == (None, [])
    play = festive()
    (player, _), _ = stand(play, HERE), figures.arrive(play, "eres", HERE)
    eres = find(play.state, "eres")
    eres.carrying, eres.dropping, player.health = player.id, True, 1
    activate(play, "eres", "teal")
    assert (play.state.doom, winners(play)) == (2, [])


@pytest.mark.parametrize(("die", "items"), [(6, 1), (1, 0)])
def test_2_roll_1_lets_a_carried_player_try_to_break_free(die, items):
    play = festive()
    player, _ = stand(play, HERE, FAR)
    run(inventory.receive(play, player, "moonbow"))
    eres, player.spirit = find(play.state, "eres"), 0
    eres.carrying = player.id
    roll(play, 1, die, wanted=["play:long-bough", "hit:eres"])
    assert (len(player.items), eres.carrying is None) == (items, bool(items))


def test_2_rolls_2_to_6():
    play = festive()
    state, _ = play.state, figures.arrive(play, "eres", FAR)
    roll(play, 2, "brown"), roll(play, 3, "brown"), clear(play, "eres")
    assert acted(play, "Eres") == 2
    roll(play, 4, wanted=["to:dojo-1", "to:dojo-2"]), roll(play, 5)
    assert [(each.space, sum(energy(each))) for each in state.players] == [("dojo-1", 2), ("dojo-2", 2)]
    arechi, oakenmoor, lunaridge = (state.decks[world][0] for world in ("arechi", "oakenmoor", "lunaridge"))
    monster(play, "arechi-1"), roll(play, 6, wanted=["spawn", "top", "bottom"])
    assert (state.cards["arechi-2"], state.decks["oakenmoor"][0], state.decks["lunaridge"][-1]) == (
        arechi,
        oakenmoor,
        lunaridge,
    )


def reforged():
    return field("ayako", scenario=3, start=[FAR])


def test_3_set_up_and_the_quest_must_be_done_by_the_end_of_day_4():
    play = reforged()
    (ayako,) = play.state.players
    assert (sum(energy(ayako)), spaces_of(play, "forgeling"), spaces_of(play, "eres")) == (3, ["dojo"] * 3, [FAR])
    assert after_round(play, 8) == []
    play.state.ending = None
    for deck in ("arechi", "arechi", "dusk", "baiyu", "drear", "lunaridge", "oppenheim", "oakenmoor"):
        assert not ayako.quests[0].done
        fell(play, monster(play, HERE, deck=deck), ayako)
    assert (after_round(play, 7), after_round(play, 8)) == (None, [0])


def test_3_eres_seizes_only_forgelings_and_ayako_can_free_them():
    play = reforged()
    (ayako,), eres = play.state.players, at(play, "eres", "dojo")
    activate(play, "eres", "teal")
    assert eres.carrying == "forgeling-1"
    hit(play, ayako, eres, 1), dice(play, 6), take(play, "expose:eres")
    assert eres.carrying is None


def test_3_doom_from_drops_dark_rifts_and_defeats():
    play = reforged()
    state, (ayako,), eres = play.state, play.state.players, at(play, "eres", "dojo")
    state.doom, eres.carrying = 3, "forgeling-1"
    end_turn(play), activate(play, "eres", "brown", FAR)
    assert state.doom == 4
    clear(play, "forgeling"), piece(play, "forgeling", HERE, ayako), piece(play, "dark-rift", HERE), monster(play, HERE)
    ayako.health = 10
    run(movement.land(play, ayako, HERE))
    assert (state.doom, ayako.health, state.turn.wounds[HERE], winners(play)) == (5, 8, 2, None)
    assert not [option for option in menu(play) if option.startswith("seal")]
    fell(play, ayako)
    assert winners(play) == []


@pytest.mark.parametrize("number", [1, 2])
def test_3_roll_lures_the_forgelings(number):
    play = reforged()
    roll(play, number, HERE)
    assert (spaces_of(play, "dark-rift"), spaces_of(play, "forgeling")) == ([HERE], ["dojo-1"] * 3)


def test_3_charges_add_to_her_attack_and_hunt_against_ayako_alone():
    play = reforged()
    (ayako,), eres = stand(play, FAR), find(play.state, "eres")
    for number in (3, 4, 3, 4, 3):
        roll(play, number)
    assert (eres.charges, targeting.danger(play, ayako, FAR)) == (4, [(eres, 2 + 4)])
    activate(play, "eres", "red")
    assert ayako.health == 10 - 2 - 4
    activate(play, "eres", "brown")
    assert ayako.health == 4 - 2


@pytest.mark.parametrize("number", [5, 6])
def test_3_roll_places_a_decoy_for_one_activation(number):
    play = reforged()
    (ayako,), eres = stand(play, HERE), at(play, "eres", TWO)
    assert len(roll(play, number, wanted=[f"at:{ONE}"])[0].options) == 6
    activate(play, "eres", "red")
    assert (eres.space, ayako.health, spaces_of(play, "decoy")) == (ONE, 10, [])


def allies():
    play = field("leaf", "ghuus", scenario=4)
    asked = open_round(play, 1, FAR, wanted=[f"at:{HERE}", f"at:{THREE}"])
    assert [len(each.options) for each in asked] == [6, 5] and len(play.state.cards) == 6
    play.state.cards.clear()
    return play, find(play.state, "gubrious"), find(play.state, "witch-king")


def test_4_set_up_and_the_witch_kings_part():
    play, gubrious, king = allies()
    assert (gubrious.space, king.space, king.side, king.resilience) == ("dojo", FAR, 0, 2)
    fell(play, king, gubrious), fell(play, play.state.players[0]), fell(play, gubrious, king)
    assert (play.state.doom, gubrious.resilience, gubrious.item, winners(play)) == (2, 1, "flu", None)
    fell(play, king, gubrious)
    assert winners(play) is None
    fell(play, gubrious, play.state.players[1])
    assert winners(play) == [0, 1]


@pytest.mark.parametrize("number", [3, 4])
def test_4_roll_splatters_and_globlins_hurt_flus_holder_more(number):
    play, gubrious, _ = allies()
    p, q = stand(play, HERE, ONE)
    gubrious.space, _, _ = TWO, piece(play, "globlin", HERE), run(inventory.receive(play, p, "flu"))
    roll(play, number)
    assert (p.health, q.health) == (8, 8)


def test_4_other_rolls_and_the_deadline():
    play, _, _ = allies()
    for number in (1, 2, 5, 6):
        roll(play, number, "red")
    assert (acted(play, "Gubrious"), acted(play, "The Witch King")) == (2, 2)
    assert (after_round(play, 8), after_round(play, 9)) == (None, [])


def cure():
    return field("leaf", "soff", "thel", "ayako", scenario=5, foes=("eres", "ophion"), start=[HERE, FAR])


def test_5_teams_alternate_and_each_has_a_corrupted():
    state = cure().state
    assert [(each.side, sum(energy(each))) for each in state.in_order()] == [(0, 2), (1, 2)] * 2
    assert [(each.kind, each.side, each.resilience) for each in state.figures] == [("eres", 0, 2), ("ophion", 1, 2)]


def test_5_bosses_score_and_spawns_stop_after_day_3():
    play = cure()
    (
        fell(play, monster(play, ONE), play.state.players[1]),
        fell(play, monster(play, ONE, boss=True), play.state.players[1]),
    )
    assert (play.state.tally, play.state.doom) == (0, 1)
    open_round(play, 6), open_round(play, 7), open_round(play, 8)
    assert len(play.state.cards) == 5


def test_5_rolls():
    play = cure()
    for number in (1, 2, 3, 4):
        roll(play, number, "brown")
        assert (acted(play, "Eres"), acted(play, "Ophion")) == (min(number, 2), max(0, number - 2))
    monster(play, "baiyu-1"), roll(play, 5, "baiyu"), roll(play, 6, HERE, ONE, TWO)
    cards = [play.state.cards[space] for space in ("baiyu-2", HERE, ONE, TWO)]
    assert cards == ["the-emerald-naga", "minor-red-rift", "minor-blue-rift", "minor-green-rift"]


@pytest.mark.parametrize(("points", "expected"), [((3, 4), [1, 3]), ((4, 4), []), ((5, 4), [0, 2])])
def test_5_the_team_ahead_wins_after_day_6(points, expected):
    play = cure()
    play.state.tally, play.state.doom = points
    assert after_round(play, 12) == expected


def guardian():
    play = field("ghuus", scenario=6)
    state = play.state
    assert (len(state.cards), state.face_down, state.decks["dusk"], "dojo" in state.cards) == (42, [], [], False)
    assert sorted(state.rival_deck) == ["cinder-lash", "dawnspear", "flame-waltz", "sunflare"]
    state.cards.clear()
    return play, state.players[0], find(state, "soff")


def test_6_nothing_spawns_or_shifts_and_only_rifts_pay():
    play, ghuus, _ = guardian()
    layout = play.state.layout
    open_round(play, 2), open_round(play, 3)
    assert (play.state.cards, play.state.layout) == ({}, layout)
    fell(play, monster(play, HERE, reward={"gold": 3, "red": 1, "item": 1}), ghuus)
    assert (energy(ghuus), len(ghuus.items)) == ((0, 0, 0), 1)
    play.state.cards["dojo"] = "minor-red-rift"
    dice(play, 6), take(play, "close")
    assert energy(ghuus) == (BOX.rifts["minor-red-rift"].passed, 0, 0)


def test_6_soff_can_be_hurt_for_good_once_every_track_has_been_full():
    play, ghuus, soff = guardian()
    charge(ghuus, red=9), fell(play, soff, ghuus)
    assert winners(play) is None and soff.health == 10
    run(gains.gain(play, ghuus, "red", 1, "Test", from_rift=True)), fell(play, ghuus), fell(play, soff, ghuus)
    assert winners(play) == [0]


def test_6_three_defeats_or_day_5_lose():
    play, ghuus, _ = guardian()
    assert [fell(play, ghuus) or winners(play) for _ in range(3)] == [None, None, []]
    play.state.doom = 0
    assert (after_round(play, 9), after_round(play, 10)) == (None, [])


def test_6_soffs_cards_turn_over_and_each_brings_a_roll():
    play, ghuus, soff = guardian()
    state, ghuus.space, ghuus.spirit = play.state, HERE, 0
    state.rival_deck = ["flame-waltz", "dawnspear"]
    dice(play, 2, 3), end_turn(play, f"to:{TWO}")
    assert state.rival_queue == [("flame-waltz", "board"), ("dawnspear", "hand")]
    assert (soff.space, soff.charges, ghuus.health, ghuus.space) == (HERE, 1, 10 - 3 - 5, TWO)
    ghuus.health = 7
    roll(play, 1, 5, wanted=["take:spirit:3"])
    assert (state.rival_queue[-1], ghuus.health, ghuus.spirit) == (("flame-waltz", "hand"), 7 - 3 - 1, 3)
    assert (soff.space, soff.charges) == (ONE, 0)  # Both boosts brought her to 3 Heat.
    roll(play, 6, wanted=["take:health:3"]), roll(play, 4, wanted=[f"to:{HERE}"])
    assert (ghuus.health, ghuus.space) == (6, HERE)


def test_6_out_of_reach_soff_hits_the_nearest_monster_and_heat_boils_over():
    play, ghuus, soff = guardian()
    ghuus.space, soff.space, soff.charges, play.state.rival_deck = FAR, "arechi-1", 2, ["sunflare"]
    for space in ("arechi-1", "arechi-2", "arechi-6"):
        monster(play, space)
    roll(play, 1, 3)
    assert (play.state.turn.wounds[soff.space], soff.charges, ghuus.health) == (2 + 1 + 1, 0, 10)
