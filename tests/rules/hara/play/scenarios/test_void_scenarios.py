"""Scenarios 13 to 16: set-up, special rules, roll table, win and loss."""

import pytest

from rules.hara.play import corrupted
from rules.hara.play.pieces import find
from tests.rules.hara.field import (
    BOX,
    FAR,
    HERE,
    TWO,
    acted,
    activate,
    after_round,
    auto,
    clear,
    dice,
    energy,
    fell,
    field,
    monster,
    open_round,
    piece,
    roll,
    spaces_of,
    stand,
    take,
    winners,
)


def whispers():
    play = field("leaf", "soff", scenario=13)
    state = play.state
    assert len(state.cards) == 36 and all(
        (card in BOX.events) == (at in state.face_down) for at, card in state.cards.items()
    )
    state.cards.clear(), state.face_down.clear(), open_round(play, 3), open_round(play, 4)
    assert (state.cards, state.figures, state.rolling) == ({}, [], False)
    open_round(play, 5, FAR)
    return play, find(state, "ame")


def test_13_ame_arrives_on_day_3_with_dusk_cards_every_round():
    play, ame = whispers()
    open_round(play, 6)
    assert (ame.space, ame.resilience) == (FAR, 2)
    assert [BOX.cards[card].deck for card in play.state.cards.values()] == ["dusk"] * 4
    assert [fell(play, ame) or winners(play) for _ in range(2)] == [None, [0, 1]]


def test_13_only_ames_kills_count_towards_twelve():
    play, ame = whispers()
    state, player = play.state, play.state.players[0]
    state.doom, _ = 10, fell(play, player, monster(play, HERE))
    roll(play, 3, HERE)
    assert (state.doom, ame.space, state.discards, len(state.removed), winners(play)) == (11, HERE, [], 1, None)
    fell(play, player, ame)
    assert winners(play) == []


def test_13_rolls_and_the_deadline():
    play, ame = whispers()
    roll(play, 1, "brown", 6, 6), roll(play, 2, "brown", 6, 6), roll(play, 4, TWO)
    assert (acted(play, "Ame"), ame.space) == (2, TWO)
    roll(play, 5, wanted=["take:spirit:1", "take:red:2", "take:blue:3"]), roll(play, 6)
    assert [(each.spirit, energy(each)) for each in play.state.players] == [(8, (2, 0, 0)), (7, (0, 3, 0))]
    assert after_round(play, 12) == []


FOES = ["eres", "ophion", "ashura"]


@pytest.mark.parametrize(("champions", "tokens"), [(["leaf"], 1), (["leaf", "soff", "thel"], 2)])
def test_14_three_corrupted_arrive_on_day_3_and_spawns_stop(champions, tokens):
    play = field(*champions, scenario=14, foes=FOES)
    state, _ = play.state, open_round(play, 3)
    assert (len(state.cards), state.figures) == (6, [])
    open_round(play, 5), open_round(play, 6)
    assert (len(state.cards), [(each.kind, each.resilience) for each in state.figures]) == (
        6,
        [(foe, tokens) for foe in FOES],
    )
    for figure in state.figures * tokens:
        assert winners(play) is None
        fell(play, figure)
    assert winners(play) == list(range(len(champions)))


def test_14_rolls_and_losses():
    play = field("leaf", scenario=14, foes=FOES)
    open_round(play, 5, FAR, FAR, FAR)
    (player,), names = stand(play, "arechi-1"), ("Eres", "Ophion", "A'Shura")
    for number in (1, 2, 3):
        roll(play, number, "teal")
        assert [acted(play, name) for name in names] == [1] * number + [0] * (3 - number)
    for number in (4, 5, 6):
        roll(play, number, wanted=["take:red:1", "take:spirit:2"])
    assert (player.spirit, energy(player)) == (10, (3, 0, 0))
    assert [fell(play, player) or winners(play) for _ in range(2)] == [None, []]


@pytest.mark.parametrize(
    ("scenario", "expected"), [(14, ["ame", "eres", "gubrious"]), (15, ["ame"]), (16, ["ame"]), (9, ["eres"])]
)
def test_a_heroic_game_brings_in_ame(scenario, expected):
    assert field("icarus", scenario=scenario, heroic="yes").state.foes == expected


def seeds(**settings):
    play = field("leaf", "soff", scenario=15, foes=[] if settings else ["ophion"], start=["baiyu-5"], **settings)
    stand(play, "oakenmoor-1", "oakenmoor-1")
    return play


def test_15_each_corrupted_turn_leaves_a_dark_rift_and_all_step_closer():
    play = seeds()
    assert [(each.dreamstones, sum(energy(each))) for each in play.state.players] == [(2, 3)] * 2
    piece(play, "dark-rift", "dojo-1"), dice(play, "teal", 4), auto(corrupted.take_turn(play))
    (rift,), row = spaces_of(play, "dark-rift"), play.state.geography["dojo"]
    assert (row[rift], play.state.doom) == (row[find(play.state, "ophion").space] - 1, 1)


def test_15_heroic_ame_leaves_a_dark_rift_wherever_she_transports_from():
    play = seeds(heroic="yes")
    activate(play, "ame", "red", FAR)
    assert spaces_of(play, "dark-rift") == ["baiyu-5"]
    dice(play, "brown", 6, 6, 4), auto(corrupted.take_turn(play))
    assert len(spaces_of(play, "dark-rift")) == 1 and spaces_of(play, "dark-rift") != ["baiyu-5"]


def test_15_rolls():
    play = seeds()
    p, q = play.state.players
    roll(play, 1, "teal", HERE)
    assert (acted(play, "Ophion"), spaces_of(play, "dark-rift")) == (1, [HERE])
    roll(play, 2), roll(play, 6, wanted=["yes", "no"])
    assert (spaces_of(play, "dark-rift"), p.dreamstones) == (["dojo-1"], 2)
    roll(play, 6), roll(play, 4, wanted=["seat:0:1", "seat:1:1"]), roll(play, 5, wanted=["seat:1:2"])
    assert (spaces_of(play, "dark-rift"), p.dreamstones, q.dreamstones) == ([], 2, 4)
    play.state.doom, _ = 5, piece(play, "dark-rift", "dojo-1")
    roll(play, 3)
    assert winners(play) == []


def test_15_closing_pays_nothing_defeats_cost_nothing_and_day_5_is_the_last():
    play = seeds()
    player, _ = play.state.players[0], piece(play, "dark-rift", "oakenmoor-1")
    dice(play, 6), take(play, "seal:dark-rift-1", "spirit:4")
    assert (spaces_of(play, "dark-rift"), sum(energy(player))) == ([], 3)
    fell(play, player)
    assert (play.state.doom, after_round(play, 9), after_round(play, 10)) == (0, None, [])
    play = seeds()
    assert [fell(play, find(play.state, "ophion")) or winners(play) for _ in range(2)] == [None, [0, 1]]


def darkness():
    play = field("leaf", "soff", scenario=16, foes=["ophion"])
    assert (len(set(spaces_of(play, "dark-rift"))), play.state.rolling) == (6, True)
    clear(play, "dark-rift")
    return play, *play.state.players


def test_16_first_table():
    play, p, q = darkness()
    roll(play, 1, HERE), roll(play, 5), roll(play, 6)
    for number, space in ((2, HERE), (3, TWO), (4, "dojo")):
        assert [each.seat for each in roll(play, number, wanted=[f"to:{space}"])] == [0, 1] and p.space == space
    assert (spaces_of(play, "dark-rift"), p.spirit, q.spirit) == ([HERE], 8, 8)


def test_16_the_last_dark_rift_brings_the_corrupted_and_the_second_table():
    play, p, q = darkness()
    (
        piece(play, "dark-rift", "dojo"),
        dice(play, 6, "oakenmoor-1"),
        take(play, "seal:dark-rift-1", "spirit:4", "take:red:1"),
    )
    assert (spaces_of(play, "ophion"), p.health, winners(play)) == (["oakenmoor-1"], 9, None)
    stand(play, "baiyu-5", "baiyu-5"), roll(play, 1, "teal"), roll(play, 2, "teal"), roll(play, 3), roll(play, 4)
    assert (acted(play, "Ophion"), p.health, q.health) == (2, 7, 10)
    roll(play, 5), roll(play, 6, wanted=["seat:1"])
    assert (len(p.tokens), len(q.tokens), q.health) == (1, 2, 8)
    p.tokens = q.tokens = [1] * 9
    roll(play, 5)
    assert len(p.tokens) == 9
    assert [fell(play, find(play.state, "ophion")) or winners(play) for _ in range(2)] == [None, [0, 1]]


def test_16_losses():
    play, p, _ = darkness()
    assert [fell(play, p) or winners(play) for _ in range(4)] == [None, None, None, []]
    play.state.doom = 0
    assert (after_round(play, 11), after_round(play, 12)) == (None, [])
