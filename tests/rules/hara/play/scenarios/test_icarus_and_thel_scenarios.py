"""Scenarios 7 to 12: set-up, special rules, roll table, win and loss."""

from rules.hara.box import vocabulary as fx
from rules.hara.box.terms import WORLDS
from rules.hara.play import gains, movement, targeting
from rules.hara.play.pieces import find
from tests.rules.hara.field import (
    FAR,
    HERE,
    ONE,
    THREE,
    TWO,
    acted,
    activate,
    after_round,
    auto,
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

THIRDS = sorted(f"{world}-3" for world in WORLDS)


def wicked(*stations):
    play = field("icarus", "leaf", scenario=7, start=[HERE])
    assert len(set(spaces_of(play, "station"))) == len(set(spaces_of(play, "dark-rift"))) == 6
    clear(play, "station", "dark-rift"), stand(play, FAR, FAR)
    for space in stations:
        piece(play, "station", space).side = 0
    return play, *play.state.players, find(play.state, "witch-king")


def test_7_only_icarus_hurts_dark_rifts_which_shield_the_witch_king():
    play, icarus, other, king = wicked()
    rift = piece(play, "dark-rift", ONE)
    hit(play, other, rift, 2), hit(play, icarus, rift, 1), fell(play, king, icarus)
    assert (rift.health, king.resilience) == (1, 2)
    hit(play, icarus, rift, 1), fell(play, king, other), fell(play, king, other)
    assert (sum(energy(icarus)), winners(play)) == (0, [0, 1])


def test_7_a_station_shelters_icarus_and_falls_only_to_the_witch_king():
    play, icarus, other, king = wicked(THREE)
    icarus.space = HERE
    hit(play, other, find(play.state, "station-1"), 1), end_turn(play), activate(play, "witch-king", "teal")
    assert (icarus.health, king.space, spaces_of(play, "station")) == (10, THREE, [])


def test_7_without_stations_chomp_goes_for_icarus_whose_defeat_loses():
    play, icarus, other, _ = wicked()
    play.state.order.reverse()
    stand(play, HERE, HERE), activate(play, "witch-king", "teal")
    assert (icarus.health < 10, other.health) == (True, 10)
    fell(play, other)
    assert winners(play) is None
    fell(play, icarus)
    assert winners(play) == []


def test_7_a_lost_world_takes_its_stations_and_sends_icarus_to_the_nearest_left():
    play, icarus, other, _ = wicked(ONE, THREE, FAR)
    stand(play, "arechi-5", "arechi-5"), piece(play, "dark-rift", ONE), activate(play, "witch-king", "brown")
    assert (icarus.space, icarus.health, other.space) == (THREE, 10, "dojo")
    assert (spaces_of(play, "station"), spaces_of(play, "dark-rift")) == ([THREE, FAR], [])


def test_7_rolls():
    for number in (1, 2):
        play, _, _, king = wicked(THREE)
        roll(play, number)
        assert spaces_of(play, "station") == [] and king.space != HERE
    for number in (3, 4) * 4:
        roll(play, number)
    assert len(spaces_of(play, "dark-rift")) == 6
    assert [len(roll(play, number)[0].options) for number in (5, 6)] == [3, 2]
    assert after_round(play, 12) == []


def valley():
    return field("icarus", "leaf", "soff", "thel", "ayako", "ghuus", scenario=8)


def test_8_starting_energy_and_the_slingers_win():
    play = valley()
    icarus, leaf, *_ = play.state.players
    assert (sum(energy(icarus)), energy(leaf), play.state.rolling) == (5, (2, 0, 3), True)
    assert [fell(play, leaf) or winners(play) for _ in range(4)] == [None, None, None, [0, 2, 4]]


def test_8_the_truce_covers_companions_and_ends_with_day_1():
    play = valley()
    leaf, forgeling = play.state.players[1], piece(play, "forgeling", "dojo", play.state.players[4])
    for number in (2, 3):
        play.state.round = number
        hit(play, forgeling, leaf, 2)
    assert leaf.health == 8


def test_8_a_team_that_starts_without_spirit_pays_only_health():
    play = valley()
    assert [player.spirit for player in play.state.players] == [0] * 6
    roll(play, 1)
    teams = [play.state.team(side) for side in (0, 1)]
    assert [(sum(p.health for p in team), sum(p.spirit for p in team)) for team in teams] == [(27, 0)] * 2


def test_8_rolls():
    play = valley()
    teams = [play.state.team(side) for side in (0, 1)]
    for player in play.state.players:
        player.spirit = 4
    roll(play, 1)
    assert [(sum(p.health for p in team), sum(p.spirit for p in team)) for team in teams] == [(27, 9)] * 2
    roll(play, 5), roll(play, 6)
    assert [sum(sum(energy(player)) for player in team) for team in teams] == [21, 21]
    roll(play, 2, HERE), roll(play, 3, ONE), roll(play, 4, FAR)
    player = teams[0][1]
    player.health = 10
    run(movement.land(play, player, HERE), f"to:{ONE}", f"to:{TWO}")
    assert (player.health, player.space, spaces_of(play, "trap")) == (6, TWO, [FAR])


def sterner():
    play = field("icarus", scenario=9, foes=["ophion"], start=[FAR])
    return play, play.state.players[0]


def test_9_dark_rifts_are_a_challenge_of_7_once_a_turn():
    play, icarus = sterner()
    assert spaces_of(play, "dark-rift") == THIRDS
    stand(play, HERE), dice(play, 2), take(play, "seal:dark-rift-1")
    assert (icarus.health, "seal:dark-rift-1" in menu(play)) == (8, False)
    play.state.turn.spent.clear(), dice(play, 3), take(play, "seal:dark-rift-1", "spirit:4", "take:red:2")
    assert (energy(icarus), len(spaces_of(play, "dark-rift"))) == ((2, 0, 0), 5)


def test_9_an_ally_attacks_for_icarus_and_leaves_him_alone():
    play, icarus = sterner()
    stand(play, HERE), monster(play, ONE, attack=3, range=1), monster(play, TWO, 3, reward={"red": 2})
    do(play, fx.Sire(1), answers=[f"host:{ONE}"]), take(play, f"direct:{ONE}"), monster(play, TWO)
    assert (energy(icarus), targeting.attackers(play, icarus, HERE), f"direct:{ONE}" in menu(play)) == (
        (2, 0, 0),
        [],
        False,
    )
    fell(play, ONE, icarus)
    assert play.state.allies == []


def test_9_rolls():
    play, icarus = sterner()

    def distances():
        return sorted(play.state.geography["dojo"][space] for space in spaces_of(play, "dark-rift"))

    roll(play, 1, "teal")
    assert (acted(play, "Ophion"), distances()) == (1, [2, 2, 3, 3, 4, 4])
    assert (len(roll(play, 2)[0].options), distances()) == (2, [2, 2, 2, 3, 3, 4])
    roll(play, 3)
    assert distances() == [1, 1, 1, 2, 2, 3]
    icarus.health = 5
    roll(play, 5, wanted=["take:spirit:3", "skip"]), roll(play, 6, wanted=["take:spirit:3", "swap:drear"])
    assert (icarus.spirit, play.state.layout.tiles[0], play.state.layout.turns) == (10, "drear", (0,) * 7)


def test_9_all_three_goals_must_hold_together():
    play, icarus = sterner()
    charge(icarus)
    assert winners(play) is None
    stand(play, HERE), fell(play, find(play.state, "ophion"))
    assert winners(play) is None
    stand(play, "dojo")
    assert winners(play) == [0]
    assert [fell(play, icarus) or winners(play) for _ in range(3)] == [None, None, []]


def morbid():
    play = field("leaf", "soff", scenario=10)
    open_round(play, 3)
    assert not play.state.rolling
    open_round(play, 4, FAR), play.state.cards.clear()
    return play, *play.state.players, find(play.state, "gubrious")


def test_10_flu_opens_the_dark_rifts_and_only_its_holder_closes_them():
    play, p, q, gubrious = morbid()
    assert (gubrious.space, spaces_of(play, "dark-rift")) == (FAR, [])
    fell(play, gubrious, p), stand(play, HERE, HERE)
    assert spaces_of(play, "dark-rift") == THIRDS and "seal:dark-rift-1" not in menu(play, 1)
    dice(play, 4), take(play, "seal:dark-rift-1", "spirit:4", "skip", f"to:{HERE}"), take(play, "give", "yes")
    assert (play.state.tally, len(spaces_of(play, "dark-rift"))) == (1, 5)
    fell(play, q)
    assert (spaces_of(play, "dark-rift"), play.state.doom) == ([], 1)
    fell(play, gubrious, p)
    assert len(spaces_of(play, "dark-rift")) == 5


def test_10_gubrious_returns_until_all_six_are_closed():
    play, p, _, gubrious = morbid()
    fell(play, gubrious, p), dice(play, TWO), fell(play, gubrious, p)
    again = find(play.state, "gubrious")
    assert (again.space, again.resilience, again.item, winners(play)) == (TWO, 1, None, None)
    play.state.tally = 6
    fell(play, again, p)
    assert winners(play) == [0, 1]


def test_10_rolls_and_losses():
    play, p, q, _ = morbid()
    roll(play, 1, "teal"), roll(play, 2, "teal")
    assert acted(play, "Gubrious") == 2
    stand(play, HERE, "baiyu-5"), piece(play, "globlin", TWO)
    p.health = 10
    assert [roll(play, number) or p.health for number in (3, 4)] == [10, 9]
    roll(play, 5), roll(play, 6)
    assert (p.health, p.spirit, sum(energy(q))) == (10, 6, 2)
    assert (after_round(play, 10), after_round(play, 11)) == (None, [])
    play.state.ending = None
    assert [fell(play, p) or winners(play) for _ in range(3)] == [None, None, []]


def student():
    play = field("leaf", "soff", "thel", scenario=11, start=[FAR])
    return play, *play.state.players


def test_11_set_up():
    play, hunter, _, thel = student()
    enoki = find(play.state, "enoki")
    assert (thel.space, enoki.space, enoki.resilience, sum(energy(thel)), hunter.space) == (FAR, FAR, 2, 2, "dojo")
    assert (spaces_of(play, "spore"), len(play.state.token_pool)) == (THIRDS, 12)


def test_11_spores_cost_spirit_weaken_hits_and_scatter_on_defeat():
    play, p, q, thel = student()
    assert run(movement.land(play, thel, HERE)) == []
    q.space, q.spores, thel.space = HERE, 1, FAR
    run(movement.land(play, p, HERE), "spore", "seat:1")
    monster(play, HERE), do(play, fx.Attack(3))
    assert (p.spores, p.spirit, q.spores, play.state.turn.wounds[HERE]) == (2, 2, 0, 1)
    clear(play, "spore"), dice(play, ONE, TWO), fell(play, p), fell(play, thel)
    assert (spaces_of(play, "spore"), p.spores, play.state.doom) == ([ONE, TWO], 0, 1)


def test_11_spores_become_tokens_on_the_dojo_and_enokis_defeat_wins():
    play, p, _, _ = student()
    p.spores, play.state.token_pool = 3, [4, 5]
    end_turn(play), take(play, "exchange", "spores:2")
    assert (p.spores, sorted(p.tokens), "exchange" in menu(play)) == (1, [4, 5], False)
    assert [fell(play, find(play.state, "enoki"), p) and winners(play) for _ in range(2)] == [None, [0, 1]]


def test_11_rolls_and_the_draw():
    play, p, q, thel = student()
    roll(play, 1, "red"), roll(play, 2, "red")
    assert acted(play, "Enoki") == 2
    p.tokens = [6, 6]
    roll(play, 3, 3, wanted=["spirit:4"])
    assert (p.tokens, thel.spirit) == ([6, 6], 0)
    thel.spirit = 4
    roll(play, 4, 4, wanted=["spirit:4"])
    assert (p.tokens, len(play.state.token_pool)) == ([6], 13)
    q.health = 5
    roll(play, 5), roll(play, 6)
    assert (q.health, thel.spirit, sum(energy(q)), after_round(play, 12)) == (7, 2, 2, [])


def art():
    play = field("thel", scenario=12, start=[FAR])
    return play, play.state.players[0], find(play.state, "ophion")


def test_12_ophion_can_be_hurt_once_green_is_full():
    play, thel, ophion = art()
    assert (spaces_of(play, "decay-elemental"), ophion.space) == (["dojo"], FAR)
    auto(gains.gain(play, thel, "green", 9, "Test")), fell(play, ophion, thel)
    assert winners(play) is None
    auto(gains.gain(play, thel, "green", 1, "Test")), fell(play, ophion, thel)
    assert winners(play) == [0] and "full-circle" in thel.hand


def test_12_one_defeat_or_day_4_loses():
    play, thel, _ = art()
    assert (after_round(play, 7), after_round(play, 8)) == (None, [])
    play, thel, _ = art()
    fell(play, thel)
    assert winners(play) == []


def test_12_rolls():
    play, thel, _ = art()
    roll(play, 1, "teal"), roll(play, 2)
    assert (acted(play, "Ophion"), play.state.cards) == (1, {"dojo": "the-ancient-hydra"})
    assert "dojo" in targeting.attackers(play, thel, "dojo")
    stand(play, HERE), roll(play, 3), roll(play, 3)
    assert play.state.cards == {"dojo": "the-ancient-hydra", "arechi-1": "pharaoh-of-ash"}
    roll(play, 4, wanted=["take:blue:1"]), roll(play, 5, wanted=["take:red:1"])
    thel.health = 5
    roll(play, 6, wanted=["take:spirit:3"])
    assert (energy(thel), thel.spirit) == ((1, 1, 0), 7)
