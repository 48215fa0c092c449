"""Worked positions, each with its right outcome."""

import pytest

from rules.kreta.play.scoring import influence, province_awards
from tests.rules.kreta.crete import BLUE, GREEN, RED, options, outcomes, play, scores, sites, table


def counted(game, province):
    return influence(game.play, province), province_awards(game.play, province)


def test_an_ordinary_scoring_with_a_tied_second_place():
    game = table(
        {"villagers": ["kissamos"], "forts": ["2"]},
        {"villages": ["selino"], "ships": ["selino"]},
        {"villagers": ["selino", "selino"], "abbot": "lefka-ori"},
        {"villagers": ["selino", "lefka-ori", "lefka-ori"]},
        row=[2],
    )
    standing = {
        "kissamos": ([2, 0, 0, 0], [3, 0, 0, 0]),
        "selino": ([1, 3, 2, 1], [0, 5, 2, 0]),
        "lefka-ori": ([1, 0, 1, 2], [1, 0, 1, 2]),
    }
    assert {name: counted(game, name) for name in standing} == standing
    assert scores(play(game, "castellan")) == [4, 5, 3, 2]
    assert {name: counted(game, name) for name in standing} == standing


def test_a_tie_for_first_leaves_no_second_place_and_an_empty_province_pays_nobody():
    here = ["messara"]
    game = table({"villages": here}, {"villagers": here, "ships": here}, {"villagers": here}, row=[14])
    assert influence(game.play, "messara") == [2, 2, 1]
    assert scores(play(game, "castellan")) == [6, 6, 0]
    assert "Asterousia: nobody scores" in [entry.text for entry in game.log]


@pytest.mark.parametrize("expected", [[6, 5], [8, 8, 0]])
def test_second_place_pays_only_with_three_or_more_players(expected):
    red = {"villagers": ["ierapetra", "ierapetra", "sitia"]}
    blue = {"villagers": ["ierapetra", "sitia"], "ships": ["sitia"]}
    assert scores(play(table(red, blue, seats=len(expected), row=[26]), "castellan")) == expected


def test_every_fort_around_a_province_counts():
    green = {"forts": ["13"], "villages": ["rethymno"]}
    game = table({"forts": ["8", "12"]}, {"forts": ["15", "16", "17"]}, green, row=[11])
    assert counted(game, "rethymno") == ([2, 0, 2], [3, 0, 3])
    assert counted(game, "heraklion") == ([1, 3, 0], [2, 5, 0])
    assert scores(play(game, "castellan")) == [5, 5, 3]


def test_a_rival_abbot_closes_a_province():
    game = table({"villagers": ["lefka-ori"], "harvested": ["olive"]}, {"abbot": "ida"}, seats=3)
    others = set(game.setup.box.provinces) - {"ida"}
    assert sites(game, "place", "commander") == sites(game, "village", "architect") == others
    assert "ida" not in sites(game, "to", "commander", "move")
    assert "9" in sites(game, "fort", "architect")
    assert "ida" in sites(game, "place", "abbot")
    play(game, "commander", "move")
    assert "2 steps by Ida, 2 left" in game.rules.wording.offer(game.sight(RED), "to:messara").note
    assert play(game, "to:messara").state.players[RED].villagers == ["messara"]


def test_two_abbots_open_a_province_to_exactly_their_owners():
    def with_turn(turn):
        abbot = {"abbot": "heraklion"}
        return table(abbot, abbot, {"villagers": ["heraklion"]}, row=[17], turn=turn)

    assert ["heraklion" in sites(with_turn(seat), "place", "commander") for seat in range(3)] == [True, True, False]
    game = play(with_turn(GREEN), "admiral", "place:heraklion")
    assert influence(game.play, "heraklion") == [1, 1, 2]
    assert scores(play(game, "castellan")) == [2, 2, 5]


def test_seven_figures_fill_a_province():
    here = ["asterousia"]
    game = table(
        {"villagers": here * 2, "villages": here, "ships": here},
        {"villagers": [*here, *here, "messara"], "abbot": "messara", "harvested": ["wine"]},
        {"villagers": here, "villages": here},
        turn=BLUE,
    )
    assert influence(game.play, "asterousia") == [5, 2, 3]
    marches, walks = sites(game, "to", "commander", "move", "from:messara"), sites(game, "to", "abbot")
    assert "asterousia" not in sites(game, "place", "commander") | sites(game, "village", "architect") | marches | walks
    assert "viannos" in marches & walks
    assert play(game.copy(), "commander", "move", "from:messara", "to:viannos").decision.about == (2,)
    assert "asterousia" in sites(game, "place", "admiral")
    assert "14" in sites(game, "fort", "architect")


def test_the_abbot_walks_three_steps_and_never_across_a_corner():
    game = table({"abbot": "kissamos"})
    reach = ("selino", "lefka-ori", "chania", "sfakia", "rethymno", "ida", "messara", "heraklion", "asterousia")
    assert options(game, "abbot") == {f"to:{name}" for name in reach}
    steps = game.setup.box.steps
    assert [steps["kissamos"][name] for name in reach] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert steps["chania"]["ida"] == steps["sfakia"]["messara"] == 2


def test_villagers_share_four_steps():
    ends = {frozenset(each.villagers) for each in outcomes(table({"villagers": ["kissamos", "sitia"]}), "commander")}
    legal = [("pediada", "sitia"), ("kissamos", "dikti"), ("ida", "dikti"), ("messara", "ierapetra")]
    assert ends >= set(map(frozenset, legal))
    assert {"messara", "dikti"} not in ends
    assert all(end >= {"kissamos", "sitia"} for end in ends if len(end) == 3)


@pytest.mark.parametrize(("green", "also"), [((), []), (({"ships": ["sitia"]},), ["heraklion"])])
def test_harbours_hold_one_ship_with_two_players_and_otherwise_two(green, also):
    game = table({"ships": ["chania"]}, {"ships": ["heraklion", "sitia"]}, *green)
    free = ["selino", "messara", "asterousia", "ierapetra", *also]
    expected = [[name] for name in free] + [["chania", name] for name in free]
    assert sorted(each.ships for each in outcomes(game, "admiral")) == sorted(expected)


def test_only_villagers_link_a_harvest_chain():
    red = {"ships": ["chania", "ierapetra"], "villages": ["rethymno"], "abbot": "heraklion"}
    linked = table(red | {"villagers": ["chania", "lefka-ori", "ida", "pediada"]}, gone=["chania"])
    assert options(linked, "farmer") == {"harvest:lefka-ori", "harvest:ida"}
    assert "farmer" not in options(table(red | {"villagers": ["chania", "ida", "pediada"]}, gone=["chania"]))


def test_each_crop_scores_one_more_each_time():
    held, earned = [], []
    for crop in ("olive", "wine", "olive", "cheese", "olive", "wine", "olive"):
        red = {"ships": ["chania"], "villagers": ["chania"], "harvested": held}
        game = play(table(red, tiles={"chania": crop}, row=[26], scored=10), "farmer")
        held = game.state.players[RED].harvested
        earned.append(scores(game)[RED])
    assert earned == [1, 1, 2, 1, 3, 2, 4]
    assert "chania" not in game.state.tiles
    assert play(game, "castellan").result.scores == [4, 0]


def test_each_village_needs_a_tile():
    assert {option.partition(":")[0] for option in options(table(), "architect")} == {"fort"}
    red = {"harvested": ["olive", "wheat"], "villages": ["ida"]}
    game = play(table(red), "architect", "village:sitia", "abbot", "place:ida")
    assert game.state.players[RED].harvested == ["olive", "wheat"]
    assert {option.partition(":")[0] for option in options(game, "king")} == {"fort"}
    assert "architect" not in options(table(red | {"villages": ["ida", "sitia"], "forts": ["1", "2", "3"]}))


def test_the_king_repeats_only_ones_own_cards():
    game = table()
    assert options(game) == {"admiral", "commander", "abbot", "architect", "castellan"}
    play(game, "commander", "place:messara", "admiral", "place:sitia", "king")
    assert game.decision.kind == "commander"
    assert options(game) >= {"place:ida", "move"}
    assert "kissamos" in sites(game, "to", "move")


@pytest.mark.parametrize(("choice", "second", "rejected"), [("keep", "20", []), ("swap", "9", ["20"])])
def test_the_castellan_returns_all_cards_and_may_swap_the_new_fort_card(choice, second, rejected):
    played = [{"played": cards} for cards in (["commander", "king"], ["abbot"], ["admiral"])]
    game = play(table(*played, row=[5, 12, 20, 3], pile=[9], turn=BLUE), "castellan")
    assert (game.decision.seat, options(game), game.state.scored) == (BLUE, {"keep", "swap"}, ["5"])
    state = play(game, choice).state
    assert (state.row[:3], state.rejected) == (["12", second, "3"], rejected)
    assert [player.played for player in state.players] == [[], [], []]
    assert (game.decision.seat, game.decision.kind) == (GREEN, "card")


def test_the_eleventh_scoring_ends_the_game_and_a_tie_is_shared():
    game = table(
        {"score": 50, "villages": ["sitia"], "villagers": ["ierapetra"]},
        {"score": 52, "villagers": ["ierapetra"] * 2, "ships": ["ierapetra"]},
        {"score": 53, "villagers": ["mirabello", "sitia"]},
        row=[1, 25],
        scored=9,
        turn=BLUE,
    )
    play(game, "castellan")
    assert (game.decision.seat, game.decision.kind, game.state.row) == (GREEN, "card", ["25"])
    paid = [province_awards(game.play, name) for name in ("mirabello", "ierapetra", "sitia")]
    assert paid == [[0, 0, 2], [3, 6, 0], [5, 0, 2]]
    result = play(game, "castellan").result
    assert (result.scores, result.winners) == ([58, 58, 57], [RED, BLUE])
