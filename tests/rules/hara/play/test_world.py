"""The map, spawning, and the general rules of a turn."""

import pytest

from rules.hara.box import vocabulary as fx
from rules.hara.box.geography import RINGS, SPACES
from rules.hara.box.terms import WORLDS
from rules.hara.play import challenges, combat, decks, endings, gains, inventory, movement, rounds
from tests.rules.hara.field import (
    BOX,
    HERE,
    ONE,
    THREE,
    TWO,
    after_round,
    auto,
    charge,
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
    piece,
    stand,
    take,
)
from tests.support import offered, run

STEPS = ("432234", "443223", "344322", "234432", "223443", "322344")


def test_the_map_has_43_spaces_and_84_links():
    geography = field("leaf").state.geography
    assert len(SPACES) == 43
    assert sum(geography[a][b] == 1 for a in SPACES for b in SPACES) == 2 * 84
    assert tuple("".join(str(geography["dojo"][space]) for space in RINGS[world]) for world in WORLDS) == STEPS
    assert geography["arechi-1"]["arechi-4"] == 3
    assert [geography[HERE][space] for space in (ONE, TWO, THREE)] == [1, 2, 3]


@pytest.mark.parametrize("name", BOX.shifts)
def test_each_world_shift_moves_a_tile_with_what_is_on_it(name):
    play, card = field("leaf"), BOX.shifts[name]
    before = {space: at for at, space in play.state.geography.hexes.items()}
    play.state.shift_deck = [name]
    dice(play, "baiyu"), decks.shift_worlds(play)
    after = {space: at for at, space in play.state.geography.hexes.items()}
    if card.swap:
        assert (after["dojo"], after[f"{card.swap}-2"]) == (before[card.swap], before["dojo-2"])
    else:
        assert after["baiyu-1"] == before[f"baiyu-{1 + card.turn}"]
    assert sum(before[space] != after[space] for space in SPACES) == (13 if card.swap else 6)


def test_a_dusk_card_on_a_taken_space_goes_to_the_lowest_free_one_or_another_world():
    play = field("leaf")
    for space in (*RINGS["baiyu"], "drear-1", "drear-4"):
        monster(play, space)
    dice(play, "baiyu-3", "drear-4"), decks.spawn_dusk(play, 1)
    assert "drear-2" in play.state.cards and len(play.state.cards) == 9


def test_nothing_spawns_on_a_full_map():
    play = field("leaf", scenario=13)
    sizes = [len(deck) for deck in play.state.decks.values()]
    decks.spawn_dusk(play, 3), decks.spawn_worlds(play, 1)
    assert [len(deck) for deck in play.state.decks.values()] == sizes


def test_a_search_goes_on_to_the_discards_and_the_cards_out_of_play():
    play = field("leaf")
    state, boss, dropped = play.state, "the-elder-oak", play.state.out_of_play["oakenmoor"][0]
    assert decks.search(play, "oakenmoor", [boss]) == boss
    assert decks.search(play, "oakenmoor", [boss]) is None
    state.discards.append(boss)
    assert [decks.search(play, "oakenmoor", [card]) for card in (boss, dropped)] == [boss, dropped]


def test_a_monsters_wounds_close_when_the_turn_ends():
    play = field("leaf")
    (player,) = stand(play, HERE)
    hit(play, player, monster(play, HERE, 3), 2), endings.clean_up(play), hit(play, player, HERE, 2)
    assert HERE in play.state.cards
    hit(play, player, HERE, 1)
    assert HERE not in play.state.cards


def test_armored_cancels_the_first_hit_unless_it_pierces():
    play = field("leaf")
    stand(play, HERE), monster(play, HERE, keywords=("armored",))
    do(play, fx.Attack(5), fx.Attack(2))
    assert play.state.turn.wounds == {HERE: 2}
    endings.clean_up(play), do(play, fx.Attack(5, pierce=True))
    assert play.state.turn.wounds == {HERE: 5}


def test_aggressive_attacks_once_on_coming_into_range_and_ignores_companions():
    play = field("ayako")
    (player,) = stand(play, THREE)
    monster(play, HERE, attack=2, range=1, keywords=("aggressive",))
    forgeling = piece(play, "forgeling", THREE, player)
    for body, space in ((forgeling, HERE), (player, ONE), (player, THREE), (player, ONE)):
        run(movement.land(play, body, space))
    assert (player.health, forgeling.health) == (8, 2)


def test_dangerous_hits_back_once_and_only_within_its_range():
    play = field("leaf")
    (player,) = stand(play, ONE)
    monster(play, HERE, attack=2, keywords=("dangerous",))
    do(play, fx.Attack(1, 1))
    assert player.health == 10
    player.space = HERE
    do(play, fx.Attack(1), fx.Attack(1), answers=[f"hit:{HERE}"])
    assert player.health == 8


def test_the_dojo_rests_and_shelters_from_monsters_but_not_from_the_corrupted():
    play = field("leaf", "soff", scenario=10)
    player = play.state.players[0]
    player.health = player.spirit = 4
    monster(play, HERE, attack=3, range=2), end_turn(play)
    assert (player.health, player.spirit) == (7, 7)
    foe(play, "ame", "dojo-1"), end_turn(play)
    assert player.health == 7 - 4 + 3


def test_defeat_costs_energy_ends_the_turn_and_pays_an_enemy():
    play = field("leaf", "soff")
    loser, victor = stand(play, HERE, HERE)
    charge(loser, 6, 0, 2), run(inventory.receive(play, loser, "moonbow"))
    loser.spirit, loser.anima = 0, "ready"
    fell(play, loser, victor)
    assert (loser.space, loser.health, loser.spirit, energy(loser), loser.anima) == ("dojo", 10, 4, (5, 0, 1), None)
    assert (len(loser.items), sum(energy(victor)), play.state.turn.over) == (1, 2, True)


def test_a_turn_ended_by_defeat_has_no_more_attacks_and_no_rest():
    play = field("leaf")
    (player,) = stand(play, HERE)
    monster(play, HERE, attack=10), monster(play, ONE, attack=3, range=1), end_turn(play)
    assert (player.health, player.spirit, player.defeats) == (10, 4, 1)


def test_teammates_are_hit_only_by_what_hits_everything():
    play = field("leaf", "soff", scenario=10)
    mate = play.state.players[1]
    do(play, fx.Attack(1), fx.Attack(2, targets="enemies"), fx.Attack(4, targets="everything"))
    assert mate.health == 6


@pytest.mark.parametrize(
    ("order", "die", "answers", "passed", "spirit"),
    [
        ("roll-first", 6, [], True, 4),
        ("roll-first", 3, ["spirit:3"], True, 1),
        ("roll-first", 3, ["spirit:0"], False, 4),
        ("roll-first", 1, [], False, 4),
        ("pay-first", 6, ["spirit:4"], True, 0),
        ("pay-first", 3, ["spirit:2"], False, 2),
    ],
)
def test_challenges_in_both_orders(order, die, answers, passed, spirit):
    play = field("leaf")
    dice(play, die), do(play, fx.Challenge(6, order, passed=(fx.Gain("red"),)), answers=answers)
    assert (play.state.players[0].energy["red"], play.state.players[0].spirit) == (passed, spirit)


def test_a_dreamstone_gives_health_or_spirit_even_in_a_challenge():
    play = field("leaf")
    (player,) = play.state.players
    player.dreamstones, player.health = 2, 5
    take(play, "dreamstone:health"), dice(play, 3)
    run(challenges.challenge(play, player, 10, "Test"), "dreamstone:spirit", "spirit:7")
    assert (player.health, player.spirit, player.dreamstones) == (8, 0, 0)


def test_levels_pay_once_and_the_primary_colour_earns_an_ultimate():
    play = field("ayako")
    (player,) = play.state.players
    assert offered(gains.gain(play, player, "blue", 5, "Test")) == ["learn:quench", "learn:molten-road"]
    player.energy["blue"] = 4
    run(gains.gain(play, player, "blue", 9, "Test"))
    assert energy(player) == (0, 10, 0)
    run(gains.gain(play, player, "red", 10, "Test"), "learn:magma-fist", "learn:eruption")
    assert {"play:magma-fist", "play:eruption"} <= set(menu(play))
    auto(rounds.take_turn(play, player), "play:eruption", "end"), endings.clean_up(play)
    assert "eruption" in player.pile and "eruption" not in player.hand + player.board


def test_icarus_learns_any_card_and_any_full_track_earns_his_ultimate():
    play = field("icarus")
    levels, ultimates = auto(gains.gain(play, play.state.players[0], "green", 10, "Test"))
    assert (len(levels.options), list(ultimates.options)) == (6, ["learn:high-noon", "learn:ghost-riders"])


def test_gold_can_be_split():
    play = field("leaf")
    do(play, fx.Gain("gold", 3), answers=["take:red:1", "take:green:2"])
    assert energy(play.state.players[0]) == (1, 0, 2)


def test_a_victor_may_share_energy_with_a_helper():
    play = field("leaf", "soff")
    victor, helper = play.state.players
    hit(play, helper, monster(play, HERE, 3, reward={"red": 3}), 1)
    run(combat.hit(play, victor, HERE, 2), "seat:1", "seat:0")
    assert (energy(victor), energy(helper)) == ((2, 0, 0), (1, 0, 0))


def test_items_are_given_to_a_willing_neighbour_and_flu_is_never_discarded():
    play = field("leaf", "soff")
    giver, taker = stand(play, HERE, TWO)
    run(inventory.receive(play, giver, "flu"))
    assert not {"give", "discard"} & set(menu(play))
    taker.space = ONE
    take(play, "give", "yes")
    assert (giver.items, taker.items[0].item) == ([], "flu")
    run(inventory.receive(play, giver, "moonbow")), take(play, "give", "no")
    assert "give" not in menu(play)
    take(play, "discard")
    assert play.state.item_discards == ["moonbow"]


def test_the_item_deck_reshuffles_its_discards():
    play = field("leaf")
    play.state.item_deck, play.state.item_discards = [], ["moonbow"]
    do(play, fx.Gain("item", 2))
    assert [each.item for each in play.state.players[0].items] == ["moonbow"]


@pytest.mark.parametrize(
    ("first", "second", "health", "expected"),
    [
        ((9, 9, 9), (10, 10, 6), 10, [0]),
        ((9, 9, 8), (10, 10, 6), 10, [1]),
        ((3, 2, 1), (1, 2, 3), 9, [0]),
        ((3, 2, 1), (1, 2, 3), 10, [0, 1]),
    ],
)
def test_after_day_6_energy_then_full_tracks_then_health_decide(first, second, health, expected):
    play = field("leaf", "soff")
    p, q = play.state.players
    charge(p, *first), charge(q, *second)
    q.health = health
    assert (after_round(play, 11), after_round(play, 12)) == (None, expected)


def test_a_lone_player_loses_the_arena_by_running_out_of_days():
    assert after_round(field("leaf"), 12) == []
