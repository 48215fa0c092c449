"""The worked cases for turns, the map, the tracks and the city; and the capital mats."""

import pytest

from rules import new_game
from rules.tapestry.box.grid import footprint
from rules.tapestry.box.terms import BOTTOM, MIDDLE
from rules.tapestry.play import buildings, city, conquer, masterpieces, scoring, tech, territory, tracks, turns
from rules.tapestry.state import Laid, Tech
from tests.rules.tapestry.world import World, amounts
from tests.support import play_randomly
from tests.table import NAMES


def test_b1_the_first_turn_is_income():
    world = World().have(era=0)
    assert world.turn() == amounts("coin worker food culture tile card")
    assert not world.asked and not any(world.ada.mat)


def test_b2_pay_for_the_tier_entered():
    world = World().at("E3 M9").stock("coin=3 culture")
    assert turns.advances(world.play, 0) == ["advance:science:1", "advance:technology:1"]
    (world := World().at("E3").stock("food=2")).state.tiles.pile = []
    assert world.turn("advance:exploration:4") == amounts("E landmark food=-2")


@pytest.mark.parametrize(("stock", "legal"), [("coin=2", {10}), ("coin food", {4}), ("coin=3", {7, 10})])
def test_b3_arts_costs(stock, legal):
    for space in (4, 7, 10):
        world = World(expansions="all").at(f"A{space - 1}").stock(stock)
        assert (f"advance:arts:{space}" in turns.advances(world.play, 0)) == (space in legal)


def test_a_payment_is_asked_only_where_it_matters():
    world = World(expansions="all").at("A9").stock("coin=2 food=3 worker").no_landmarks()
    assert world.turn("advance:arts:10 pay:food")["food"] == -2
    assert world.offered("pay") == ["pay:coin", "pay:food"]
    world = World().at("M6").stock("coin worker culture")
    world.turn("advance:military:7")
    assert world.offered("pay") is None and not any(world.ada.stock.values())


def test_b4_era_bonus():
    world = World(4)
    for player in world.players:
        player.era = 1

    def bonus(seat):
        world.players[seat].hand = []
        return world.income(seat=seat).get("coin", 0) - (world.players[seat].era < 5)

    assert [bonus(seat) for seat in (0, 2, 1, 3)] == [1, 1, 0, 0]
    world.ben.stock["coin"] = 0
    assert [bonus(1), bonus(1), bonus(1)] == [2, 3, 0]


def test_b5_upgrade_then_score_then_collect_to_the_cap():
    world = World().stock("coin=7").have(1, era=3).have(tech=[Tech("concrete"), Tech("radio", 2), Tech("barn", 2)])
    world.ada.built["market"] = 1
    assert world.income("upgrade:concrete") == amounts("rows market vp=6 coin worker food culture tile card")


def test_an_empty_hand_lays_a_card_face_down_that_still_counts():
    (world := World()).income()
    assert world.ada.mat[2] == ["face-down"] and world.gain("vp per tapestry") == {"vp": 2}


def test_b6_half_edges():
    land = territory.land(World().play)
    assert [land.side_vp("0,-1", "t18", turn) for turn in range(6)] == [1, 2, 2, 4, 4, 3]
    assert {land.side_vp("0,-1", "t21", turn) for turn in range(6)} == {3}
    world = World().have(1, tiles=["t18"])
    assert world.gain("explore", "lay:0,-1/5", seat=1) == amounts("tile=-1 vp=3 food")


def test_b7_exploring_gives_no_control():
    world = World().have(tiles=["t05"])
    assert set(territory.explorable(world.play, 0)) == {"-1,1", "-2,3", "-3,2"}
    assert set(conquer.targets(world.play, 0)) == {"-2,1", "-1,2", "-3,3"}
    assert "territory" not in world.gain("explore", "lay:-1,1/0")
    assert set(conquer.targets(world.play, 0)) == {"-2,1", "-1,2", "-3,3", "-1,1"}
    assert set(territory.explorable(world.play, 0)) == {"-2,3", "-3,2"}


def test_b8_the_dice_on_a_printed_hex():
    world = World().roll("vp per territory", "tile-benefit")
    assert world.conquer("-2,1") == amounts("territory vp=2")
    assert not world.asked and world.ada.outposts == 7


def test_the_black_die_gives_a_tiles_benefit():
    world = World().roll("4 vp", "tile-benefit")
    world.state.laid["-1,1"] = Laid("t18", 0)
    assert world.conquer("-1,1", "die:black") == amounts("territory food")


@pytest.mark.parametrize("trapped", [True, False])
def test_b9_a_trap_on_the_middle_island(trapped):
    world = World().hold("0,0", 1).have(1, hand=["trap"]).roll("6 vp", "coin")
    world.state.achieved["island"] = [1]
    assert world.conquer("0,0", "react:trap" * trapped) == amounts("vp=6" if trapped else "vp=11 territory")
    assert world.changes[1] == amounts("coin card=-1" if trapped else "territory=-1")
    assert "0,0" not in conquer.targets(world.play, 2, "anywhere")


@pytest.mark.parametrize(
    ("held", "answers", "expected"), [(0, "", "territory"), (1, "", "territory food"), (1, "react:trap", "food")]
)
def test_b10_tanks(held, answers, expected):
    world = World().no_landmarks().have(1, hand=["trap"]).roll("5 vp", "food")
    if held:
        world.hold("-2,1", 1)
    assert world.enter("M7", f"hex:-2,1 {answers}") == amounts(f"M vp=5 {expected}")


def test_a_defender_is_asked_whenever_the_hand_could_hold_a_trap_but_not_once_finished():
    world = World().hold("-2,1", 1).hold("-1,2", 1).have(1, hand=["guilds"]).have(2, hand=["trap"])
    world.conquer("-2,1")
    assert world.offered("defend") == ["pass"] and world.asked[0].secret
    world.have(1, hand=["trap"], finished=True)
    assert world.conquer("-1,2") == amounts("territory vp=14")  # With the achievement for toppling two.
    assert world.offered("defend") is None


def test_achievements_run_out():
    for seats, values in ((3, [10, 5, 0]), (5, [15, 10, 5, 0, 0])):
        world = World(seats)
        assert [world.enter("E12", seat=seat).get("vp", 0) for seat in range(seats)] == values


def test_b11_the_landmark_comes_first():
    world = World().at("S6 E5").hold("-2,1").hold("-1,2").stock("worker coin=2")
    world.capital("mountain", [".........", "..L......", "LLL......"])
    answers = "advance:science:7 build:0,0/0 gain:food pay:food"
    assert world.turn(answers) == amounts("S worker=-1 coin=-2 landmark vp=3 farm")


def test_b12_bare_research():
    assert World().at("M3").roll("military").enter("S1") == {"S": 1}
    assert World().at("M3").have(tiles=["t01"]).roll("military").enter("S1", "move:military:4") == amounts(
        "S M landmark"
    )


def test_b13_ai_singularity():
    world = World().at("T11 S5").stock("coin=2")
    assert world.turn("advance:technology:12 track:science") == amounts("T vp=10 coin=-1 worker food culture")
    assert {"advance:science:1", "advance:science:6"} <= set(turns.advances(world.play, 0))
    assert world.gain("vp per science, vp per technology") == {"vp": 17}
    assert tracks.benefits_under(world.play, 0, 0, "") == ["benefit:science:5"]
    assert world.roll("technology").gain("research-beyond 5") == {"vp": 5}


def test_b14_alien_biology():
    world = World().at("M11 E2").roll("science", "military", "military", "exploration")
    world.state.achieved["track"] = [0]
    assert world.enter("S12", "move:military:12 move:exploration:3") == amounts("S M E vp=10")


def test_b15_one_activation_a_turn():
    world = World().at("S4 T4").at("E10", 1).stock("coin=3").have(tech=[Tech("lithium-ion-battery", MIDDLE)])
    assert world.turn("advance:technology:5 take:farm pay:coin") == amounts("T coin=-3 farm rows vp=1 card")


def test_b16_prerequisites_look_at_neighbours_only():
    world = World(4).at("M2").at("M6", 1).at("M9", 2)
    assert not tech.can_rise(world.play, 0, Tech("ammonia", MIDDLE))
    assert tech.can_rise(world.play, 0, Tech("ammonia", BOTTOM))
    assert tech.can_rise(world.at("M7", 1).play, 0, Tech("ammonia", MIDDLE))


def test_b17_landmark_placement():
    world = World()
    assert world.gain("landmark tank-factory", "build:7,4/0") == amounts("landmark coin")
    sites = world.offered("landmark")
    assert len(sites) == 41 and set(sites[:4]) == {"build:3,1/0", "build:6,5/0", "build:7,4/0", "build:7,5/0"}


def test_overhangs_cannot_overlap_and_shapes_are_not_mirrored():
    (world := World()).gain("landmark tank-factory", "build:-1,-1/0")
    world.gain("landmark fusion-reactor")
    assert "build:-1,2/0" in world.offered("landmark") and "build:-1,1/0" not in world.offered("landmark")
    villa = {footprint(world.box.landmarks["villa"].shape, turn) for turn in range(4)}
    assert len(villa) == 4 and footprint(("..X", "XXX", "XXX"), 0) not in villa


def test_b18_no_building_left():
    world = (
        World()
        .have(tiles=["t01"], built={"market": 0, "house": 0, "farm": 4, "armory": 0})
        .capital("mountain", ["L" * 81])
    )
    assert world.gain("farm") == {"farm": 1} and "f" not in world.ada.city
    assert world.enter("E8") == amounts("E vp=5") and not world.asked


def test_b19_cavern():
    world = World(expansions="all").capital("cavern", ["..L......", "LLL......", "..L......"])
    assert "plot:4,1" not in city.open_plots(world.box, world.ada)
    assert world.gain("landmark forge", "build:3,1/0") == amounts("landmark coin")
    world.capital("cavern", ["L" * 63, "L........", "L........"])
    assert world.gain("score-city") == {"vp": 15}
    assert world.run(masterpieces.perform(world.play, 0, "ballet")) == amounts("vp=7 coin")


def test_b20_a_landmark_on_a_tech_card():
    world = World(expansions="all").at("M1").stock("coin").have(tech=[Tech("war-college", MIDDLE)])
    changes = world.enter("E4", "onto:tech:war-college pay:coin")
    assert {name: changes[name] for name in ("rows", "M", "card", "armory", "landmark")} == amounts(
        "rows M card armory landmark"
    )
    assert [each.kind for each in world.asked][:4] == ["landmark", "bonus", "building", "explore"]
    assert "L" not in world.ada.city


def test_b21_the_last_income_turn_and_a_tie():
    world = (
        World(2, "all")
        .have(1, vp=200, finished=True, era=5)
        .stock("food", 1)
        .have(vp=192, era=4, masterpieces=["painting"])
    )
    world.ada.built["farm"] = 2
    assert world.turn() == amounts("vp=8 coin")
    assert world.state.phase == "scoring" and scoring.result(world.play).winners == [0, 1]
    assert scoring.result(world.stock("food=2", 1).play).winners == [1]


def test_a_finished_player_is_skipped():
    world = World().stock("coin").have(1, finished=True, era=5)
    world.turn("advance:exploration:1")
    assert world.state.active == 2


@pytest.mark.parametrize("name", ["mountain", "wetland", "tropical", "desert", "grassland", "forest"])
def test_a_basic_mat(name):
    world = World().capital(name)
    assert len(city.open_plots(world.box, world.ada)) == 81 - 22
    assert world.capital(name, ["L" * 81]).gain("score-city, vp per district") == {"vp": 27}


def test_archipelago():
    world = World(expansions="all").capital("archipelago")
    assert not any("build:1,2/" in site for site in city.open_sites(world.box, world.ada, "forge"))
    assert world.gain("landmark launch-pad", "build:1,1/0") == amounts("landmark coin")
    assert world.capital("archipelago", ["L" * 99]).gain("score-city, vp per district") == {"vp": 29}


def test_canyon():
    world = World(expansions="all").capital("canyon", ["LL.......", "L........", "LL......."])
    assert "plot:2,2" in city.open_plots(world.box, world.ada)
    assert world.gain("farm", "plot:3,3") == amounts("farm coin")
    assert "plot:2,2" not in city.open_plots(world.box, world.ada)


def test_cloud_city():
    world = World(expansions="all").capital("cloud-city", ["LLL.....f", "LLL......", "........."])
    assert world.run(buildings.drift(world.play, 0), "plot:1,9 plot:3,1") == {"coin": 1}
    assert "plot:1,8" not in world.offered("building") and len(world.asked) == 3
    assert world.ada.city[8] + world.ada.city[18] == ".f"


def test_mesa():
    world = World(expansions="all").capital("mesa")
    sites = city.open_sites(world.box, world.ada, "forge")
    assert "build:2,1/0" in sites and "build:2,0/0" not in sites
    world.capital("mesa", ["." + "L" * 80]).gain("landmark forge")
    assert world.ada.landmarks == ["forge"] and not world.ada.footings


def test_swamp():
    world = World(expansions="all").capital("swamp", [".........", "LLL......", "LL......."]).have(era=4)
    assert world.gain("farm", "plot:3,3") == amounts("farm coin")
    assert world.gain("house", "plot:1,3") == {"house": 1}
    assert world.income() == {"vp": -10}


@pytest.mark.parametrize(
    ("expansions", "sizes"),
    [
        ("none", (50, 33, 15, 0, 16, 0)),
        ("plans", (63, 33, 19, 0, 26, 5)),
        ("arts", (70, 44, 15, 20, 21, 5)),
        ("all", (83, 44, 19, 20, 31, 10)),
    ],
)
def test_each_box_has_its_printed_counts(expansions, sizes):
    state = new_game("tapestry", NAMES[:3], 1, {"expansions": expansions}).state
    decks = [len(deck.pile + deck.shown) for deck in (state.tapestry, state.tech, state.space, state.masterpieces)]
    assert (*decks, len(state.civilizations.pile) + 6, len(state.landmark_cards)) == sizes


@pytest.mark.parametrize(
    ("seats", "expansions", "packet", "mats"), [(3, "all", 4, 3), (5, "plans", 5, 1), (4, "arts", 4, 2)]
)
def test_set_up_offers(seats, expansions, packet, mats):
    game = new_game("tapestry", NAMES[:seats], 3, {"expansions": expansions})
    assert {(len(each.civilization_offers), len(each.capital_offers)) for each in game.state.players} == {(2, mats)}
    play_randomly(game, until=lambda game: game.decision.kind == "goal")
    assert (game.decision.seat, len(game.decision.options)) == ((game.state.first - 1) % seats, packet)
