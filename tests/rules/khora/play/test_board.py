"""Set-up, the tracks, the exploration board and the plain actions."""

import pytest

from rules import new_game
from rules.khora.play import actions, dice, draft
from rules.khora.play.gains import rise
from tests.rules.khora.polis import act, phase, polis, stocks, table, tokens
from tests.support import offered, play_randomly, run
from tests.table import NAMES

# Troops needed, Troops lost, drachmas and VP, from space 1 to 11, and the number of the first major.
SPACES = {
    "R": ("2100 2210 3000 3110 4220 5120 5420 6320 7530 8640 9860", 7),
    "B": ("2200 3100 3311 4211 4411 5311 6521 6512 7622 8733 9944", 6),
    "G": ("2100 2201 3000 3101 4202 5102 5402 6302 7503 8604 9806", 7),
}
LEVELS = {
    "economy": [(2, {"citizens": 3}), (2, {"citizens": 3}), (3, {"vp": 5}), (3, {}), (4, {}), (4, {"vp": 10})],
    "culture": [(1, {}), (4, {"tax": 1}), (6, {"dice": 1}), (6, {"tax": 1}), (7, {"tax": 1}), (7, {"tax": 2})],
    "military": [(2, {"glory": 1}), (3, {}), (4, {"glory": 1}), (5, {}), (7, {"glory": 1}), (9, {"glory": 2})],
}


@pytest.mark.parametrize("number", range(1, 12))
@pytest.mark.parametrize("colour", SPACES)
def test_each_exploration_space(colour, number):
    figures, first_major = SPACES[colour]
    need, lose, drachmas, vp = map(int, figures.split()[number - 1])
    name = f"{colour}{number}"
    short = next(actions.military(table(polis(troops=need - 2)), 0), None)
    assert short is None or f"explore:{name}" not in short.options
    play = table(ada := polis(troops=need - 1))
    act(play, "military", f"explore:{name}")
    assert (ada.troops, ada.drachmas, ada.vp) == (need - lose, drachmas, vp)
    assert (ada.minors, ada.majors)[number >= first_major] == tokens(colour)
    assert name not in play.state.board


@pytest.mark.parametrize("level", range(2, 8))
@pytest.mark.parametrize("track", LEVELS)
def test_each_level(track, level):
    price, reward = LEVELS[track][level - 2]
    play = table(polis(drachmas=price, **{track: level - 1}))
    assert phase(play, "progress", f"level:{track}") == {track: 1, "drachmas": -price, **reward}


def test_a_free_level_at_the_top_is_lost():
    before = stocks(ada := polis(economy=7))
    rise(table(ada), 0, "economy")
    assert stocks(ada) == before


@pytest.mark.parametrize(("seats", "deck"), [(2, 30), (3, 25), (4, 20)])
def test_set_up_and_the_draft(seats, deck):
    game = new_game("khora", NAMES[:seats], 5)
    state, box = game.state, game.setup.box
    assert len({player.city for player in state.players}) == seats
    assert sum(len(box.spaces[name].minors + box.spaces[name].majors) for name in state.board) == 36
    assert (state.events[0], state.events[8], len(box.events)) == (
        "growing-populations",
        "conquest-of-the-persians",
        16,
    )
    play_randomly(game, until=lambda game: game.decision.kind != "draft")
    assert [len(player.hand) for player in state.players] == [5] * seats
    assert len(state.deck) == deck


def test_everyone_starts_alike():
    play = table()
    player = draft.set_up(play.box, 2, play.chance).players[0]
    assert stocks(player) == stocks(polis(drachmas=4, citizens=3))


def test_packets_pass_to_the_next_seat():
    players = [polis(offered=[card]) for card in ("bank", "power", "oracle")]
    draft.pass_left(table(*players))
    assert [player.offered for player in players] == [["oracle"], ["bank"], ["power"]]


def test_the_last_start_player_loses_a_tie():
    assert dice.start_player(table(polis(roll=[2, 2]), polis(roll=[6, 6]), polis(roll=[2, 1, 1])).state) == 2


def test_a_tile_is_used_once_a_round():
    assert "assign:trade" not in offered(dice.assign(table(polis(roll=[3, 3])), 0), "assign:trade")


def test_a_dropped_tile_costs_and_triggers_nothing():
    play = table(polis(citizens=1, roll=[1], tiles=["trade"], played=["lighthouse"]))
    assert phase(play, "pay") == phase(play, "actions") == {}


def test_philosophy_can_be_cashed_without_need():
    play = table(polis(citizens=10, philosophy=3, roll=[6], tiles=["trade"]))
    assert phase(play, "pay", "cash", "cash") == {"citizens": 5, "philosophy": -2}


def test_legislation_puts_the_other_card_under_the_deck():
    play = table(ada := polis(citizens=13))
    first, second = play.state.deck[:2]
    assert act(play, "legislation", f"keep:{second}") == {"citizens": 2}
    assert (ada.hand, play.state.deck[-1]) == ([second], first)


@pytest.mark.parametrize("deck", [["bank"], []])
def test_legislation_with_a_short_deck(deck):
    assert act(table(ada := polis(), deck=deck[:]), "legislation") == {"citizens": 3}
    assert ada.hand == deck


@pytest.mark.parametrize("action", ["philosophy", "culture", "trade", "military"])
def test_a_plain_gain_can_be_declined(action):
    assert act(table(polis(), settings={"ask-gains": "yes"}), action, "decline") == {}


def test_politics_is_asked_even_with_nothing_playable_so_that_it_tells_nothing():
    (asked,) = run(actions.politics(table(polis(hand=["bank"])), 0), "pass")
    assert asked.secret
