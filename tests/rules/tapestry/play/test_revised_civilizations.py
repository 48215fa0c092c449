"""The other editions of the civilizations, and the table options. R1 to R12 are the fact sheet's cases."""

import pytest

from rules import new_game
from rules.core.components import load_box
from rules.tapestry.box.terms import BOTTOM, MIDDLE
from rules.tapestry.play import achievements, buildings, city, founding, powers, tapestries, turns
from rules.tapestry.ruleset import RULES
from rules.tapestry.state import Deck, Item, Laid, Tech
from tests.rules.tapestry.world import World, amounts
from tests.support import play_randomly

INCOME = "coin worker food culture"


def revised(seats=3, expansions="all", **settings):
    return World(seats, expansions, **{"civilizations": "revised", "arts_track": "no", **settings})


def first_income(world, name, answers=""):
    """Ada starts with a civilization, and takes income turn 1."""
    world.have(era=0).found(name)
    world.income(answers)
    return world


def stock(world):
    return {name: count for name, count in world.ada.stock.items() if count}


@pytest.mark.parametrize(
    ("edition", "answers", "tracks", "left"),
    [
        ("printed", "", [4] * 4, "coin=2 worker=2 food=2 culture=2"),
        ("2021", "pay:coin", [4] * 4, "coin worker=2 food=2 culture"),
        ("revised", "track:science track:military gain:coin gain:coin", [0, 4, 0, 4], "coin=3 worker food culture"),
    ],
)
def test_r1_futurists_in_three_editions(edition, answers, tracks, left):
    world = first_income(World(civilizations=edition), "futurists", answers)
    assert [world.ada.reach(track) for track in world.state.tracks] == tracks
    assert (stock(world), world.ada.landmarks) == (amounts(left), [])


@pytest.mark.parametrize(("last", "gained"), [("die:black", "vp=7 food"), ("die:science", "vp=7 T tech")])
def test_r2_alchemists_take_red_and_one_other(last, gained):
    world = revised().power("alchemists").roll("exploration", "7 vp", "coin", "science", "food", "technology")
    assert world.moment("income", f"die:red die:black {last}") == amounts(gained)


def test_alchemists_tile_face_gives_a_pick_and_a_controlled_tile():
    world = revised().power("alchemists").hold("-2,1", tile="t21").roll("science", "4 vp", "tile-benefit")
    benefit = world.box.territory_tiles["t21"].benefit
    changed = world.moment("income", "die:black die:red die:black gain:culture")
    assert changed == amounts(f"vp=4 culture {benefit}") and benefit != "culture"


def test_r3_entertainers_move_in_income_turns_1_to_4():
    world = first_income(revised(), "entertainers", "cell:a:4")
    assert (stock(world), world.ada.vp) == (amounts("coin=2 worker food culture"), 0)
    world.moment("income", "cell:b:3")
    assert world.offered("power") == ["cell:b:3", "cell:b:4"]
    assert world.have(era=5).moment("income") == {}


def test_r4_mystics_discard_their_hand_for_rewards():
    world = revised().power("mystics").have(era=1, hand=["trap"] * 4, private=Deck(["trap"] * 4))
    world.have(1, era=3)
    world.income("play:trap cell:few:2 gain:coin cell:few:4 take:farm")
    ada = world.ada
    assert (len(ada.hand), len(ada.private.pile), len(ada.private.discards)) == (3, 1, 4)
    assert (ada.built["farm"], ada.city, ada.stock["food"]) == (1, "." * 81, 2)
    rewards = [decision.options for decision in world.asked if decision.about[1] == "take a reward"]
    assert "cell:few:2" in rewards[0] and "cell:few:2" not in rewards[1]


def test_mystics_start_with_a_deck_that_only_they_know():
    world = revised()
    world.state.tapestry.pile = ["trap", "feudalism"] * 6
    assert world.found("mystics") == amounts("card=2")
    assert (len(world.ada.private.pile), len(world.state.tapestry.pile)) == (6, 4)
    RULES.hide(world.state, 1)
    assert not {"trap", "feudalism"} & set(world.ada.private.pile)


def test_mystics_gained_in_play_discard_at_once_and_six_cards_give_three_rewards():
    world = revised().have(hand=["trap"] * 5)
    changed = world.found("mystics", "cell:many:2 gain:food cell:many:3 cell:many:4 take:house", mid_game=True)
    assert changed.items() >= amounts("card=-3 food tech rows house").items()
    assert "h" in world.ada.city and world.ada.tech[0].row == MIDDLE and len(world.ada.private.discards) == 6


@pytest.mark.parametrize(("paid", "cells"), [("food", ["cell:path:1", "cell:path:2"]), ("coin", ["cell:path:1"])])
def test_r5_the_chosen_check_at_the_end_of_an_advance_turn(paid, cells):
    world = revised().power("the-chosen").stock("coin=4 food").have(tiles=["t05", "t06"])
    world.state.turn_kind = "income"
    assert world.moment("end_turn") == {}
    world.turn(f"advance:exploration:1 pay:{paid} take:5_vp")
    assert [each.options[0] for each in world.asked if each.kind == "power"] == cells


def test_the_chosen_move_for_a_public_achievement_and_two_moves_pay_on_arrival():
    world = revised().power("the-chosen")
    assert world.run(achievements.award(world.play, 0, "island"), "cell:path:1") == amounts("vp=10 worker")
    world = revised().stock("food=4").have(tiles=["t05", "t06", "t07", "t08"], hand=["trap"] * 4)
    assert world.found("the-chosen", "cell:path:3 cell:path:2", mid_game=True) == amounts("tech coin")


def test_r6_traders_lay_a_market():
    cards = [Tech(name) for name in ("calendar", "radio", "transistors")]
    world = revised().power("traders").hold("0,0", 1).have(tiles=["t05"], tech=cards).have(1, tech=[Tech("zeppelins")])
    world.ada.built["market"] = 1
    assert world.moment("income", "do:trade-building take:market") == amounts("vp=3 market tile=-1")
    assert world.changes[1] == amounts("vp tile") and "0,0" in world.ben.territories
    assert len(world.state.items["0,0"]) == 2 and achievements.toppled_by(world.state, 1) == 0


def test_traders_without_a_tile_trade_at_home_and_goods_pay_both_tiles():
    world = revised().power("traders").hold("0,0", 1).hold("-2,1")
    assert world.moment("income", "take:5_vp") == amounts("vp=5 coin") and world.changes[2] == amounts("tile")
    world = revised().power("traders").hold("-1,1", 1, tile="t21").have(tiles=["t21"])
    benefit = world.box.territory_tiles["t21"].benefit
    assert world.moment("income", "do:trade-goods") == amounts(f"{benefit}=2 tile=-1")


@pytest.mark.parametrize(
    ("answer", "mine", "on_mat", "hands"),
    [
        ("play:feudalism take:3_vp_per_landmark", "vp=6 card=-1", "feudalism", ([], ["academia"])),
        ("pass gain:food", "food tech card tile", "academia", (["feudalism", "feudalism"], [])),
    ],
)
def test_r7_advisors_offer_a_card(answer, mine, on_mat, hands):
    world = revised().power("advisors", "player:1/2").have(hand=["feudalism"], landmarks=["forge", "barn"])
    world.have(1, hand=["academia"])
    assert world.run(tapestries.play_from_hand(world.play, 1, "era"), f"give:feudalism {answer}") == amounts(mine)
    assert (world.ben.mat[1], (world.ada.hand, world.ben.hand), world.ada.powers[0].marks) == ([on_mat], hands, [])


def test_advisors_place_from_income_turn_1_and_may_agree():
    world = first_income(revised(), "advisors", "player:1 number:2")
    assert world.ada.powers[0].marks == ["player:1/2"] and len(world.ada.hand) == 4
    world.have(1, hand=["trap"])
    assert world.run(tapestries.play_from_hand(world.play, 1, "era"), "copy:trap") == amounts("vp=10")
    assert world.changes[1] == amounts("vp=10 card=-1")


def test_r8_militants_conquer_last_and_have_two_spares():
    world = revised()
    world.found("militants")
    assert world.ada.outposts == 10 and {item.kind for item in world.state.items[world.ada.home]} == {"token"}
    world.ada.powers[0].marks += ["cell:upper:1", *(f"cell:lower:{at}" for at in range(1, 5))]
    world.have(outposts=5).state.laid.clear()
    changed = world.moment("income", "die:black")
    assert (changed, world.ada.outposts) == (amounts("coin=2 worker vp=8 territory"), 4)
    assert "cell:upper:2" in world.ada.powers[0].marks


@pytest.mark.parametrize(("seats", "vp"), [(4, 2), (3, 0)])
def test_r9_historians_begin_early_with_four_and_pay_for_track_landmarks(seats, vp):
    world = first_income(revised(seats), "historians", "player:1 cell:rewards:4" if seats == 4 else "")
    world.hold("0,0")
    assert world.run(buildings.gain_landmark(world.play, 1, "bakery", "era")) == {}
    assert world.run(buildings.gain_landmark(world.play, 1, "apothecary", "era")).get("vp", 0) == vp


@pytest.mark.parametrize(("era", "kept"), [(2, "leaders"), (3, "historians")])
def test_historians_are_redrawn_before_era_3(era, kept):
    world = revised().have(era=era)
    world.state.civilizations.pile = ["historians", "leaders"]
    world.gain("civilization")
    assert [mat.power for mat in founding.held(world.ada)] == [f"civilization:{kept}"]


def test_r10_merrymakers_move_both_tokens():
    world = revised().power("merrymakers", "cell:middle:1", "cell:middle:2").capital("mountain", ["L" * 27])
    lines = city.score(world.box, world.ada)
    world.moment("income", "cell:middle:1 cell:top:1")
    assert world.asked[1].options == ["cell:top:1", "cell:bottom:1"]
    world.ada.powers[0].marks[:] = ["cell:middle:1", "cell:middle:2"]
    assert (lines, world.moment("income", "cell:middle:2 cell:middle:3 cell:middle:2")) == (3, amounts("coin vp=3"))


def test_r11_infiltrators_start_with_tokens():
    world = first_income(revised(), "infiltrators")
    assert stock(world) == amounts(INCOME)
    assert world.moment("income", "player:1") == amounts("vp=8")
    world.have(1, outposts=6)
    world.run(powers.script_of(world.play, 0, world.ada.powers[0]).income(), "player:1 civilization:leaders")
    assert world.changes[0] == amounts("vp=6 civ") and len(world.offered("civilization")) == 3


@pytest.mark.parametrize(("arts", "cards", "tech", "tracks", "vp"), [("no", 75, 40, 4, 0), ("yes", 81, 44, 5, -10)])
def test_r12_table_options(arts, cards, tech, tracks, vp):
    settings = {"arts-track": arts, "marriage-of-state": "remove", "renaissance": "remove"}
    state = new_game("tapestry", ["Ada", "Ben", "Cleo"], 1, settings).state
    assert (len(state.tapestry.pile), len(state.tech.pile + state.tech.shown), len(state.tracks)) == (
        cards,
        tech,
        tracks,
    )
    assert bool(state.masterpieces.pile) == ("holocenter" in state.landmarks) == (arts == "yes")
    assert first_income(World(3, "all", arts_track=arts), "historians").ada.vp == vp


def test_any_civilization_may_be_chosen_once():
    game = new_game("tapestry", ["Ada", "Ben"], 1, {"civilization-choice": "any"})
    assert len(game.decision.options) == 31
    game.choose("civilization:nomads")
    play_randomly(game, until=lambda game: game.decision.kind == "civilization")
    assert len(game.decision.options) == 30 and "civilization:nomads" not in game.decision.options


def test_the_pack_has_every_mat_and_no_adjustment():
    box = load_box(RULES, {})
    assert set(box.revised_civilizations) | {"inventors"} == set(box.civilizations)
    for edition in ("revised", "printed"):
        assert not any(mat.adjustment for mat in revised(civilizations=edition).box.civilizations.values())


def test_architects_block_a_plot_for_each_opponent_in_different_districts():
    world = revised()
    world.found("architects", "plot:1,1")
    assert world.ada.city.count("#") == 2 and "plot:2,2" not in world.asked[1].options
    assert "plot:1,1" not in city.open_plots(world.box, world.ada)
    assert "plot:1,1" in city.open_plots(world.box, world.power("terraforming").ada)


@pytest.mark.parametrize(("edition", "vp"), [("revised", 3), ("2021", 2)])
def test_architects_add_a_point_in_the_cavern_too(edition, vp):
    world = revised(civilizations=edition).power("architects").capital("cavern", ["f" * 9])
    assert city.score(world.box, world.ada) == vp


def test_craftsmen_gained_in_play_start_each_column_higher():
    world = revised()
    assert world.found("craftsmen", "cell:left:2 cell:middle:2 pass cell:middle:2", mid_game=True) == amounts("tech")
    world.gain("farm", "onto:civilization:craftsmen cell:left:3")
    assert world.offered("power") == ["cell:left:3", "cell:middle:3", "cell:right:1"]


@pytest.mark.parametrize(("edition", "vp"), [("revised", 0), ("2023", 10)])
def test_heralds_search_for_a_card_that_only_2023_resolves(edition, vp):
    world = revised(civilizations=edition)
    world.state.tapestry.pile = ["renaissance", "academia", "trap"]
    first_income(world, "heralds", "play:trap")
    assert (world.ada.mat[0], world.ada.vp, world.state.tapestry.discards) == (["trap"], vp, ["academia"])
    assert world.offered("power") == ["play:trap", "pass"]


@pytest.mark.parametrize(("seats", "tokens"), [(3, 4), (4, 5)])
def test_isolationists_have_two_tiles_and_a_fifth_token_with_four(seats, tokens):
    world = revised(seats)
    assert (world.found("isolationists"), world.box.civilizations["isolationists"].uses) == (amounts("tile=2"), tokens)


def test_inventors_play_as_before():
    assert revised().box.civilizations["inventors"] == World(3, "all").box.civilizations["inventors"]


@pytest.mark.parametrize("arts", ["yes", "no"])
def test_leaders_have_an_arts_box(arts):
    world = revised(arts_track=arts).power("leaders")
    world.moment("income")
    assert ("advance:arts:1" in world.offered("move")) == (arts == "yes")


def test_nomads_gained_in_play_gain_their_scarcest_building():
    world = revised().have(built={"market": 1, "house": 0, "farm": 2, "armory": 0})
    assert world.found("nomads", "take:armory", mid_game=True) == amounts("armory")
    assert world.offered("benefit") == ["take:house", "take:armory"]


def test_aliens_explore_free():
    world = revised().power("aliens", "space:coin-worker").have(space_tiles=["vp"], explored_space=["coin-worker"])
    assert world.moment("income", "space:vp") == amounts("vp=13 space=-1")


def test_islanders_explore_in_income_turn_1():
    world = revised().have(era=0)
    world.found("islanders")
    world.income(f"tile:{world.ada.tiles[0]}")
    assert len(world.ada.island) == 1


def test_recyclers_take_only_the_top_discard_and_discards_are_ordered():
    world = revised().power("recyclers")
    world.state.tech.discards = ["calendar", "zeppelins"]
    assert world.moment("income", "tech:zeppelins") == amounts("tech") and world.offered("upgrade")
    world.state.tech.discards = ["calendar", "transistors"]
    world.gain("invent refresh", "refresh tech:library tech:bakery")
    assert [each for each in world.offered("invent") if each in ("tech:calendar", "tech:transistors")] == [
        "tech:transistors"
    ]
    assert world.state.tech.discards == ["calendar", "transistors", "library", "bakery", "barn"]


def test_riverfolk_start_with_five_a_district_lose_nothing_and_shun_cloud_city():
    old, new = World(3, "all").found("riverfolk")["vp"], (world := revised()).found("riverfolk")["vp"]
    assert (new, world.moment("end_game")) == (old // 4 * 5, {})
    world = revised().capital("cloud-city")
    world.state.civilizations.pile = ["riverfolk", "leaders"]
    world.gain("civilization")
    assert world.state.civilizations.discards == ["riverfolk"]


def test_spies_copy_a_bottom_rows_circle_and_no_space_tile():
    world = revised().power("spies").have(1, tech=[Tech("calendar", BOTTOM)], space_tiles=["vp"])
    world.moment("income")
    assert world.offered("power") == ["tech:calendar", "pass"]


def test_tinkerers_give_no_card_and_their_moves_are_weaker():
    world = revised().at("S1").at("S5", 1)
    world.found("tinkerers")
    assert world.changes[1] == {} and world.moment("income", "do:catch-up") == amounts("S=4 landmark")
    world.stock("coin").moment("income", "do:go-back benefit:science:2")
    assert world.changes[0] == amounts("S=-3 card") and world.offered("bonus") is None


def test_treasure_hunters_reroll_for_good_and_their_token_counts_when_toppled():
    world = revised()
    assert world.found("treasure-hunters") == {}
    world.state.laid["-1,1"] = Laid(
        next(tile for tile, each in world.box.territory_tiles.items() if "D" in each.sides), 0
    )
    world.roll("worker", "food").moment("income", "treasure:desert do:reroll")
    assert stock(world) == amounts("coin food")
    world.state.items["0,0"] = [Item(0, "treasure", toppled_by=1), Item(1)]
    assert achievements.toppled_by(world.state, 1) == 1


def test_utilitarians_landmark_waits_until_income_turn_2():
    world = revised().have(era=0)
    world.found("utilitarians", "landmark:forge")
    assert (world.ada.footings, world.ada.powers[0].marks, world.ada.landmarks) == ([], ["landmark:forge"], ["forge"])
    assert world.moment("income").get("landmark") is None and world.ada.footings[0].landmark == "forge"


def test_collectors_pick_two_for_a_tech_card_and_bring_what_they_hold():
    world = revised().have(hand=["trap"], tiles=["t05"])
    assert world.found("collectors", "card:trap tile:t05", mid_game=True) == amounts("card=-1 tile=-1")
    assert world.gain("invent", "do:collect") == amounts("coin=2")
    assert world.moment("end_game") == amounts("vp=6")


def test_gamblers_turn_up_two_and_may_gamble_on_arrival():
    world = revised()
    world.state.tapestry.pile = ["academia", "trap", "feudalism"]
    assert world.found("gamblers", "do:gamble", mid_game=True) == amounts("vp=10")
    assert world.state.tapestry.pile == ["feudalism"]


def test_relentless_arrive_on_a_streak_of_four():
    assert revised().found("relentless", "cell:streak:4 take:tapestry", mid_game=True) == amounts("vp=10 card")


def test_renegades_arrive_in_a_tier_of_theirs_and_earn_no_achievement():
    world = revised().at("E2 M11")
    assert world.found("renegades", "cell:tiers:4", mid_game=True) == amounts("vp=20")
    assert world.offered("power") == ["cell:tiers:1", "cell:tiers:4"]
    world = revised().power("renegades", "cell:tiers:1", "cell:tiers:2", "cell:tiers:3").no_landmarks()
    assert world.enter("M11", "cell:tiers:4") == amounts("M vp=20")


def test_urban_planners_are_paid_for_placing_two_together():
    world = revised().power("urban-planners").have(landmarks=["forge", "barn"])
    world.ada.powers[0].pieces += ["forge", "barn"]
    assert world.moment("free_action", "landmark:forge landmark:barn gain:food") == amounts("food card")
    assert turns.advances(world.play, 0)


ADJUSTED_2023 = {
    "alchemists": "coin vp=10", "entertainers": "coin vp=10", "isolationists": "tile=2", "merrymakers": "coin",
    "mystics": "coin", "the-chosen": "vp=30", "traders": "coin=2 vp=10", "spies": "coin=-1", "utilitarians": "coin=-1",
    "collectors": "coin", "urban-planners": "coin", "futurists": "culture=-1 coin=-1", "craftsmen": "",
    "historians": "",    "architects": "", "tinkerers": "", "treasure-hunters": "", "infiltrators": "",
}  # fmt: skip


@pytest.mark.parametrize(("name", "expected"), ADJUSTED_2023.items())
def test_the_2023_list(name, expected):
    world = World(3, "all", civilizations="2023").stock("coin=2 culture=2")
    assert world.gain(founding.adjustment(world.play, name)) == amounts(expected)


def test_the_2023_lists_special_entries():
    def world(seats=3):
        return World(seats, "all", civilizations="2023")

    assert world(4).box.civilizations["urban-planners"].adjustment == "2 any"
    assert world().found("infiltrators") == {}
    (tinkering := world()).found("tinkerers")
    assert tinkering.changes[1] == amounts("tech card")
    assert first_income(world(), "recyclers").ada.tech[0].row == MIDDLE
    (building := world()).found("architects")
    assert building.ada.city.count("#") == 2
