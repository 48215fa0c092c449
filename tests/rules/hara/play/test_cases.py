"""Worked cases that follow from the published rules alone."""

from rules import new_game
from rules.hara.box import vocabulary as fx
from rules.hara.box.terms import WORLDS
from rules.hara.play import endings, inventory, movement, rounds
from rules.hara.play.pieces import companions, find
from tests.rules.hara.field import (
    BOX,
    FAR,
    HERE,
    ONE,
    TWO,
    activate,
    auto,
    charge,
    clear,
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
    piece,
    roll,
    spaces_of,
    stand,
    take,
    winners,
)
from tests.support import run


def test_each_world_deck_has_ten_monsters_and_five_events():
    state = new_game("hara", ["Ada", "Ben"], 3).state
    for world in WORLDS:
        deck = state.decks[world]
        assert (sum(card in BOX.monsters for card in deck), sum(card in BOX.events for card in deck)) == (10, 5)
        assert [card in BOX.events for card in state.out_of_play[world]] == [True] * 3


def test_dawn_spawns_on_the_days_number_or_the_lowest_free_space():
    play = field("leaf")
    state = play.state
    for space in ("baiyu-1", "baiyu-3", "drear-1", "drear-2", "drear-3"):
        monster(play, space)
    state.decks |= {"oakenmoor": ["moss-hare"], "baiyu": ["monsoon"], "drear": ["fen-hag"]}
    open_round(play, 5)
    assert [state.cards[space] for space in ("oakenmoor-3", "baiyu-2", "drear-4")] == [
        "moss-hare",
        "monsoon",
        "fen-hag",
    ]
    assert {"oakenmoor-3", "baiyu-2", "drear-4"} & set(state.face_down) == {"baiyu-2"}


def test_dusk_spawns_one_more_card_than_there_are_players_face_up():
    play, spaces = field("leaf", "soff", "thel"), ["oppenheim-2", "lunaridge-6", "oppenheim-5", "drear-1"]
    play.state.decks["dusk"] = cards = ["shadeling", "twin-sunset", "atropos", "duskwing", "void-mite"]
    expected = dict(zip(spaces, cards, strict=False))
    open_round(play, 2, *spaces)
    assert (play.state.cards, play.state.face_down) == (expected, [])


def test_the_last_player_leads_the_next_day():
    play, orders = field("leaf", "soff", "thel", "ayako"), []
    shifts = len(play.state.shift_deck)
    for number in range(1, 6):
        open_round(play, number)
        orders.append("".join("ABCD"[seat] for seat in play.state.order))
    assert orders == ["ABCD", "ABCD", "DABC", "DABC", "CDAB"]
    assert shifts - len(play.state.shift_deck) == 2


def test_cards_cycle_between_hand_and_board():
    play = field("icarus")
    (player,) = play.state.players
    auto(rounds.take_turn(play, player), "play:dash", "play:spurs", "play:arc-bolt")
    assert [each for each in menu(play) if each.startswith("play:")] == []
    assert player.used == ["dash", "spurs", "arc-bolt"]
    endings.clean_up(play)
    assert (player.hand, player.board) == (["sire"], ["dash", "spurs", "arc-bolt"])
    asked = auto(rounds.take_turn(play, player), "play:dash", "end")
    assert asked[1].about[1] == 1 and "play:dash" not in asked[2].options
    endings.clean_up(play)
    assert (player.hand, player.board) == (["sire", "dash"], ["spurs", "arc-bolt"])


def test_monsters_attack_only_the_active_player():
    play = field("ayako", "leaf")
    ayako, other = stand(play, HERE, HERE)
    ayako.health, forgeling = 8, piece(play, "forgeling", HERE, ayako)
    monster(play, ONE, attack=2, range=1), monster(play, "arechi-2", attack=3), monster(play, TWO, attack=1, range=2)
    end_turn(play)
    assert (ayako.health, other.health, forgeling.health) == (5, 10, 2)


def test_a_forgelings_damage_lasts_and_it_outlasts_ayakos_defeat():
    play = field("ayako", "leaf")
    ayako, enemy = stand(play, HERE, HERE)
    forgeling = piece(play, "forgeling", HERE, ayako)
    hit(play, enemy, forgeling, 1)
    fell(play, ayako)
    endings.clean_up(play)
    assert (forgeling.space, forgeling.health) == (HERE, 1)
    hit(play, enemy, forgeling, 1)
    assert companions(play.state, ayako) == []


def test_a_failed_rift_still_gives_the_hydro_for_tidal_form():
    play = field("ghuus")
    (ghuus,) = stand(play, HERE)
    ghuus.resources["hydro"], play.state.cards[HERE] = 2, "minor-red-rift"
    assert "power:tidal-form" not in menu(play)
    dice(play, 2)
    take(play, "close", "spirit:0")
    assert (play.state.cards, ghuus.resources["hydro"], play.state.turn.activations) == ({}, 3, 3)
    take(play, "power:tidal-form")
    assert (ghuus.resources["hydro"], play.state.turn.activations) == (0, 4)


def test_summoning_takes_the_lowest_eligible_rift():
    play = field("ghuus")
    play.state.discards = ["major-red-rift"]
    play.state.decks["dusk"] = ["minor-red-rift", "minor-blue-rift", "major-green-rift", "shadeling"]
    do(play, fx.Summon(minor=True))
    assert play.state.cards == {"dojo": "minor-blue-rift"}
    assert play.state.decks["dusk"] == ["minor-red-rift", "major-green-rift", "shadeling"]


def test_bullets_need_spirit_and_range():
    play = field("icarus")
    (icarus,) = stand(play, HERE)
    icarus.spirit, _ = 2, monster(play, TWO, 4)
    assert "power:bullet" not in menu(play)
    monster(play, ONE, 4), take(play, "power:bullet"), take(play, "power:bullet")
    assert (list(play.state.cards), icarus.resources["bullet"], icarus.spirit) == ([TWO], 4, 0)
    monster(play, ONE, 4)
    assert "power:bullet" not in menu(play)


def test_pushing_life_and_death():
    play = field("thel")
    resources = play.state.players[0].resources
    resources["life"] = -2
    do(play, fx.Push("life"))
    assert resources["life"] == -1
    do(play, fx.Push("life", 2))
    assert resources["life"] == 1
    fell(play, play.state.players[0])
    assert resources["life"] == 0


def test_the_bloom_elemental_absorbs_for_teammates_within_range_1():
    play = field("thel", "leaf", scenario=10)
    thel, mate = stand(play, FAR, ONE)
    bloom, mate.health = piece(play, "bloom-elemental", HERE, thel), 5
    assert hit(play, None, mate, 4, "absorb:3")[0].seat == thel.seat
    assert (mate.health, bloom.health) == (4, 5)
    mate.space = TWO
    assert (hit(play, None, mate, 1), mate.health) == ([], 3)


def test_annihilation_strikes_from_ame_and_from_every_rift():
    play = field("leaf", "soff", scenario=10)
    p, q = stand(play, HERE, "oakenmoor-3")
    p.health = q.health = 7
    foe(play, "ame", FAR), piece(play, "dark-rift", "arechi-5")
    play.state.cards[ONE] = "minor-red-rift"
    assert min(play.state.geography[q.space][each] for each in (TWO, ONE, "arechi-5")) >= 3
    activate(play, "ame", "purple", TWO)
    assert (p.health, q.health) == (4, 7)


def test_devour_hope_lands_on_whoever_fails():
    play = field("leaf", "soff", scenario=13)
    play.state.cards.clear()
    p, q = stand(play, HERE, FAR)
    play.state.doom, ame = 2, foe(play, "ame", "baiyu-1")
    activate(play, "ame", "green", 5, 1, wanted=["spirit:0"])
    assert (ame.space, q.defeats, p.defeats, p.health, play.state.doom) == (FAR, 1, 0, 10, 3)


def test_ayako_strikes_the_well_and_keeps_her_energy():
    play = field("ayako", "leaf", "soff", scenario=1)
    state, (ayako, *_) = play.state, stand(play, HERE)
    clear(play, "gubrious"), charge(ayako, 4, 2, 1), run(inventory.receive(play, ayako, "flu"))
    state.doom, victim = 1, state.cards[monster(play, FAR)]
    dice(play, TWO, FAR)
    run(movement.land(play, ayako, "dojo"))
    assert (state.doom, ayako.space, energy(ayako), ayako.items) == (2, TWO, (4, 2, 1), [])
    assert (state.cards, state.face_down, state.removed, state.discards) == (
        {FAR: "call-of-the-void"},
        [],
        [victim],
        [],
    )


def test_only_ghuus_takes_a_bars_last_point():
    play = field("icarus", "ghuus", scenario=4)
    open_round(play, 1)
    (icarus, ghuus), gubrious = play.state.players, find(play.state, "gubrious")
    gubrious.health = 3
    hit(play, icarus, gubrious, 5)
    assert (gubrious.health, gubrious.resilience) == (1, 2)
    hit(play, ghuus, gubrious, 1)
    assert (gubrious.resilience, sum(energy(ghuus))) == (1, 2)
    play.state.doom = 4
    assert winners(play) is None
    play.state.doom = 5
    assert winners(play) == []


def test_the_cures_points():
    play = field("leaf", "soff", scenario=5, foes=("eres", "ophion"))
    state, (x, y) = play.state, stand(play, HERE)
    state.tally, x.spirit, scores = 7, 0, []
    charge(x)
    for die in (1, 6):
        state.cards[HERE] = "minor-red-rift"
        dice(play, die), take(play, "close"), scores.append(state.tally)
    fell(play, find(state, "ophion"), x), scores.append(state.tally)
    assert (scores, winners(play)) == ([7, 8, 11], None)
    fell(play, y, monster(play, FAR))
    assert (state.tally, winners(play)) == (12, [0])


def test_only_icarus_counts_for_the_bandits():
    play = field("icarus", "leaf", "soff", "thel", "ayako", "ghuus", scenario=8)
    state, (icarus, bandit, mate, *_) = play.state, play.state.players
    hit(play, bandit, icarus, 3)
    assert icarus.health == 10
    state.round, state.tally, state.doom = 3, 3, 3
    fell(play, mate, bandit)
    assert (state.tally, state.doom, winners(play)) == (3, 3, None)
    fell(play, icarus, monster(play, FAR))
    assert winners(play) == [1, 3, 5]


def test_tokens_worth_nine_let_a_hunter_hurt_enoki():
    play = field("leaf", "soff", "ayako", "thel", scenario=11)
    (p, q, r, _), enoki = play.state.players, find(play.state, "enoki")
    p.tokens, q.tokens, full = [3, 5], [1], enoki.health
    hit(play, p, enoki, 1), hit(play, q, enoki, 1)
    assert enoki.health == full
    play.state.turn.seat = 1
    take(play, "give", "seat:0", seat=1)
    hit(play, p, enoki, 1), hit(play, q, enoki, 1)
    assert enoki.health == full - 1
    for _ in range(5):
        fell(play, r)
    assert winners(play) is None
    fell(play, r)
    assert winners(play) == [3]


def test_a_token_of_darkness_strengthens_dash_and_lowers_health():
    for die, answers, expected in (
        (6, ["spirit:4", "take:red:1"], (3, 7, 1, 4, 5)),
        (1, ["spirit:0"], (2, 6, 0, 3, 6)),
    ):
        play = field("leaf", scenario=16, foes=["eres"])
        (player,) = stand(play, play.state.figures[0].space)
        player.tokens, player.health, player.board = [1, 1], 8, [player.hand.pop(0)]
        dice(play, die), take(play, "seal:dark-rift-1", *answers)
        monster(play, player.space), take(play, "play:dash", f"to:{player.space}")
        damage, rifts = play.state.turn.wounds[player.space], len(spaces_of(play, "dark-rift"))
        assert (len(player.tokens), player.health, sum(energy(player)), damage, rifts) == expected


def test_two_dark_rifts_arriving_together_lose_sterner_stuff():
    play = field("icarus", scenario=9, foes=["eres"])
    clear(play, "dark-rift")
    for space in ("dojo-1", "dojo-2", "arechi-2"):
        piece(play, "dark-rift", space)
    play.state.doom = 1
    roll(play, 4)
    assert (play.state.doom, len(spaces_of(play, "dark-rift")), winners(play)) == (3, 1, [])


def test_the_arena_needs_full_tracks_and_the_dojo():
    play = field("leaf", "soff")
    p, q = stand(play, HERE, "dojo")
    charge(p), charge(q, green=9)
    assert winners(play) is None
    p.space = "dojo"
    assert winners(play) == [0]
