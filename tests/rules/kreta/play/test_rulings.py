"""Our rulings, the corners of the rules, and the variant."""

import pytest

from rules import new_game
from rules.core.secrets import HIDDEN
from tests.rules.kreta.crete import BLUE, RED, options, outcomes, play, sites, table

THREE = {"played": ["admiral", "commander", "abbot"]}


@pytest.mark.parametrize("villagers", [["ida"], ["ida", "messara"], ["ida", "messara", "asterousia"]])
def test_a_march_must_change_the_position(villagers):
    ends = [sorted(each.villagers) for each in outcomes(table({"villagers": villagers}), "commander")]
    assert ends
    assert sorted(villagers) not in ends


def test_a_ship_may_take_the_berth_that_the_other_left_but_they_cannot_trade_places():
    game = table({"ships": ["chania", "sitia"]})
    assert "chania" in sites(game, "to", "admiral", "from:chania", "to:selino")
    ends = {frozenset(each.ships) for each in outcomes(game, "admiral")}
    assert len(ends) == 7 * 6 // 2 - 1
    assert {"chania", "sitia"} not in ends


def test_a_villager_leaving_a_full_province_makes_room():
    game = table({"villagers": ["ida", "ida", "sfakia"]}, {"villagers": ["ida"] * 5})
    assert "ida" not in sites(game, "to", "commander", "move", "from:sfakia")
    assert "ida" in sites(game, "to", "commander", "move", "from:ida", "to:messara", "from:sfakia")


def test_an_abbot_cannot_be_placed_in_a_full_province():
    game = table({"villagers": ["ida"] * 3}, {"villagers": ["ida"] * 3, "abbot": "ida"})
    assert sites(game, "place", "abbot") == set(game.setup.box.provinces) - {"ida"}


def test_a_closed_province_can_be_harvested_linked_and_left():
    game = table({"ships": ["chania"], "villagers": ["chania", "kissamos"]}, {"abbot": "chania"})
    assert sites(game, "harvest", "farmer") == {"chania", "kissamos"}
    assert "chania" in sites(game, "from", "commander", "move")


def test_a_space_holds_one_fort():
    assert sites(table({"forts": ["1"]}, {"forts": ["2"]}), "fort", "architect") == set(map(str, range(3, 27)))


def test_the_king_needs_a_played_card_that_can_act():
    assert "king" not in options(table({"played": ["farmer"]}))
    assert options(table({"played": ["farmer", "abbot", "admiral"]}), "king") == {"abbot", "admiral"}


def test_a_player_with_no_other_card_plays_the_castellan():
    game = table({"played": ["admiral", "commander", "abbot", "architect", "king"]}, row=[7])
    assert (game.state.scored, game.decision.kind) == (["7"], "new-card")


def test_the_deal():
    state = new_game("kreta", ["Ada", "Ben"], 3).state
    assert (len(state.row), len(state.pile)) == (11, 15)
    assert sorted(state.tiles.values()) == sorted(["olive", "wine"] * 4 + ["thyme", "cheese"] * 3 + ["wheat"] * 2)
    assert state.tiles["messara"] == state.tiles["ierapetra"] == "wheat"


def test_only_face_down_fort_cards_are_hidden_in_the_base_game():
    game = table(row=[5, 12])
    assert game.view(RED) == game.view(BLUE) == game.view(None)
    assert (game.view(RED).row, game.view(RED).pile) == (["5", "12", *[HIDDEN] * 9], [HIDDEN] * 15)
    assert not play(game, "castellan").decision.secret


def test_with_private_cards_the_castellan_waits_for_three_of_ones_own():
    assert "castellan" not in options(table({"played": ["admiral", "abbot"]}, THREE, private=[1, 2]))
    assert "castellan" in options(table(THREE, private=[1, 2]))


@pytest.mark.parametrize(
    ("choices", "second", "held", "top"),
    [
        (["keep", "hold:9"], "20", "9", "4"),
        (["keep", "hold:1"], "20", "1", "4"),
        (["swap"], "9", "1", "4"),
        (["private"], "1", "9", "4"),
    ],
)
def test_the_three_ways_with_a_private_card(choices, second, held, top):
    game = play(table(THREE, row=[5, 12, 20], pile=[9, 4], private=[1, 2]), "castellan")
    assert game.decision.secret
    state = play(game, *choices).state
    assert (state.row[:2], state.players[RED].private, state.pile[0]) == (["12", second], [held], top)
    assert [player.private for player in game.view(BLUE).players] == [[HIDDEN], ["2"]]
    told = " ".join(entry.text for entry in game.log if entry.is_for(BLUE)).replace(":", "").split()
    assert ("9" in told) == (second == "9")


def test_a_random_first_player_changes_who_starts_and_nothing_else_of_the_deal():
    names, starters = ["Ada", "Ben", "Cleo"], set()
    for seed in range(40):
        usual, drawn = (new_game("kreta", names, seed, settings) for settings in ({}, {"first-player": "random"}))
        assert (usual.decision.seat, usual.state.row, usual.state.tiles) == (0, drawn.state.row, drawn.state.tiles)
        starters.add(first := drawn.decision.seat)
        assert play(drawn, "abbot", "place:ida").decision.seat == (first + 1) % 3
    assert starters == {0, 1, 2}
