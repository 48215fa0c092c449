"""The civilizations of Fantasies & Futures. An outcome reads `answers > changes`."""

import pytest

from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import income, tech, territory
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Footing, Held, Item, Laid, Tech
from tests.rules.tapestry.fantasy import Fantasy, outcomes
from tests.rules.tapestry.world import amounts

DICE = ("red", "black", "science")
# In the position `rich`: on starting with it, on gaining it in play, in income turn 3, and in the last.
CIVILIZATIONS = {
    "artificers": ("", "", "set-aside:farm > farm | shift:farm > | pass >", "take:vp_per_building > vp=10"),
    "celestials": ("", "", "hex:-1,2 > vp=4 coin | pass >", ""),
    "elder-ones": ("", "", "coin | take:2_tapestry > card=2", "discard:trap discard:trap > card=-2 coin=4"),
    "faefolk": ("", "", "do:no-card > vp=13 | do:draw > card vp=7", "do:draw > card vp=14"),
    "genies": ("", "", "cell:circles:2 take:culture > vp=4 culture", "cell:circles:1 cell:circles:4 > vp=10"),
    "illuminati": ("card", "card", "vp=18", "vp=18"),
    "merfolk": ("", "", "card=-3", "card"),
    "psionics": ("", "", "card", "advance:exploration:3 take:farm > E farm"),
    "weefolk": ("", "player:2 >", "buy take:farm > tile=-1 farm | pass >", ""),
    "werefolk": ("", "", "take:4_vp > space vp=4 | move:science:3-2 > S=-1 vp=13", "take:4_vp > space vp=4"),
}


def test_no_civilization_is_missing_from_the_table():
    assert sorted(CIVILIZATIONS) == sorted(Fantasy().box.fantasies_civilizations) and len(CIVILIZATIONS) == 10


@pytest.mark.parametrize("name", CIVILIZATIONS)
@pytest.mark.parametrize("mid_game", [False, True])
def test_its_arrival_and_its_income_turns(name, mid_game):
    [(first, arrival)] = outcomes(CIVILIZATIONS[name][mid_game])
    for era, expected in zip((3, 5), CIVILIZATIONS[name][2:], strict=True):
        for answers, changes in outcomes(expected):
            world = Fantasy().rich()
            assert world.found(name, first, mid_game=mid_game) == arrival
            assert world.have(era=era, hand=["trap"] * 5).moment("income", answers) == changes


@pytest.mark.parametrize("name", CIVILIZATIONS)
def test_it_does_nothing_in_the_first_income_turn_and_is_the_same_in_every_edition(name):
    assert Fantasy().power(name).have(era=0).income().keys() == amounts("coin worker food culture tile card").keys()
    mats = [
        Fantasy(civilizations=edition).box.civilizations[name] for edition in ("printed", "2021", "2023", "revised")
    ]
    assert not mats[0].adjustment
    assert len({(mat.script, mat.text, mat.adjustment, mat.barred) for mat in mats}) == 1


@pytest.mark.parametrize("name", CIVILIZATIONS)
def test_only_two_play_on_after_the_last_income(name):
    world = Fantasy().power(name)
    world.last_income()
    assert (world.ada.playing_on, world.ada.finished) == (name in ("elder-ones", "merfolk"), not world.ada.playing_on)


def test_artificers_shift_a_building_onto_the_first_space():
    world = Fantasy().power("artificers").have(tech=[Tech("bakery", 1)])
    world.moment("income", "shift:farm")
    assert income.income_goods(world.play, 0)[0]["food"] == 1 and world.ada.open_spaces("farm") == [1]
    assert [icon.verb for icon in income.income_goods(world.play, 0)[1]] == ["tapestry"]
    assert tech.meets_prerequisite(world.play, 0, world.ada.tech[0])
    world.moment("income")
    assert "shift:farm" not in world.offered("power")
    assert world.gain("farm") == {"farm": 1} and world.ada.open_spaces("farm") == [0, 1]


def test_artificers_need_the_very_space_that_a_tech_card_names():
    world = Fantasy().power("artificers").have(built={**dict.fromkeys(BUILDINGS, 0), "farm": 1})
    world.moment("income", "shift:farm")
    met = [tech.meets_prerequisite(world.play, 0, Tech(card, 1)) for card in ("bakery", "barn")]
    assert met == [False, True]


def test_a_building_set_aside_pays_in_that_turn_and_triggers_nothing():
    world = Fantasy().power("capitalism").power("artificers")
    assert world.moment("income", "set-aside:market") == {"market": 1}
    assert world.ada.city == "." * 81 and measure(world.play, 0, "building") == 1
    assert Fantasy().power("artificers").income("set-aside:house")["worker"] == 2


def test_the_floating_capital_is_an_item_and_no_more():
    world = Fantasy().power("pirate-rule").power("traders", seat=2).hold("-2,1", 1).hold("-2,1", 1)
    world.found("celestials")
    assert world.state.items["-2,2"] == [Item(0), Item(0, "floating")] and world.ada.outposts == 9
    world.ada.powers.reverse()
    assert world.moment("income", "hex:-2,1") == amounts("vp=4 coin") and len(world.state.items["-2,1"]) == 3
    assert sorted(world.offered("power")) == ["hex:-1,2", "hex:-2,1", "hex:-3,3", "pass"]
    assert "-1,0" not in territory.explorable(world.play, 0)
    world.moment("income", "hex:-2,2")
    world.moment("income", "hex:-1,2")
    assert world.conquer("-1,2", seat=1)["territory"] == 1 and Item(0, "floating") in world.state.items["-1,2"]


def test_celestials_score_their_landmarks_by_overhang():
    footings = [Footing("bakery", 1, 1, 0), Footing("treasury", 4, 4, 0), Footing("stock-market", 9, 1, 0)]
    world = Fantasy().power("celestials").have(era=5, footings=footings, landmarks=["forge", "barn"])
    assert world.moment("income") == {"vp": 8} and not world.asked


@pytest.mark.parametrize(
    ("items", "answers", "left"),
    [([Item(0, toppled_by=1), Item(1)], "player:1", [Item(0, toppled_by=1)]), ([], "", [])],
)
def test_celestials_gained_in_play_replace_any_outpost_at_home(items, answers, left):
    world = Fantasy()
    world.state.items["-2,2"], world.state.civilizations.pile = items[:], ["celestials", "leaders"]
    world.gain("civilization", f"civilization:celestials {answers}")
    assert "redraw" in world.offered("civilization") and world.state.items["-2,2"] == [*left, Item(0, "floating")]
    assert world.ben.outposts == 8 + bool(items)


def test_elder_ones_sell_at_most_six_cards_within_the_cap():
    world = Fantasy().power("elder-ones").have(era=5, hand=["trap"] * 8)
    assert world.moment("income", "discard:trap " * 6) == amounts("card=-6 coin=8 worker=4")


def test_elder_ones_end_when_no_advance_is_possible():
    world = Fantasy().power("elder-ones").at("E12 T12 M12").stock("coin=2").power("mystics", "predict:territory:1")
    world.ada.mat[3], world.ada.powers[2:] = ["theocracy"], [Held("card:theocracy", 4)]
    assert world.last_income() == {"vp": 10} and world.ada.playing_on
    assert world.turn() == {} and world.ada.finished


def test_elder_ones_with_no_advance_are_not_made_to_use_a_free_action():
    world = Fantasy().power("elder-ones").power("utilitarians", "landmark:lighthouse")
    world.have(landmarks=["lighthouse"], tiles=["t05", "t06"]).last_income()
    assert world.turn() == {} and world.ada.finished


def test_elder_ones_keep_their_last_card_and_score_later_landmarks_only():
    world = (
        Fantasy()
        .power("elder-ones")
        .have(era=4, tech=[Tech("bakery", 1)], built={**dict.fromkeys(BUILDINGS, 0), "farm": 1})
    )
    world.card("academia")
    assert world.last_income("upgrade:bakery") == amounts("rows landmark vp")
    assert world.gain("tapestry") == amounts("card vp=3")
    world.at("S3").roll("science").card("age-of-discovery", seat=1)
    assert world.changes[0] == amounts("S landmark vp=10")
    assert world.have(hand=["trap"]).gain("overplay, tapestry") == {"vp": 10}


def test_elder_ones_still_claim_a_landmark_card():
    world = Fantasy(expansions="all").power("elder-ones").stock("coin")
    world.have(landmark_cards=["urban-farm"], tiles=["t01", "t02", "t03", "t04"]).last_income()
    assert world.turn("advance:exploration:1") == amounts("E coin=-1 tile=2 goal=-1 landmark vp=10")


@pytest.mark.parametrize(
    ("cards", "changes"),
    [
        (0, "vp"),
        (1, "card tile tech vp=10"),
        (2, "food vp=4"),
        (3, "coin vp=3"),
        (4, "culture vp=2"),
        (5, "worker vp=7"),
        (6, "vp=13"),
        (7, "vp=8"),
    ],
)
def test_the_faefolks_ring(cards, changes):
    mat = [[], ["trap", "face-down"][: 2 * bool(cards)], [], []]
    world = Fantasy().rich().have(mat=mat, hand=["trap"] * (cards - 1), collected=["tapestry"] * (not cards))
    world.found("faefolk")
    assert world.moment("income", "do:no-card") == amounts(changes)


@pytest.mark.parametrize(
    ("circle", "own", "theirs", "squares"),
    [
        (1, 7, 1, ["research-bare", "invent"]),
        (2, 4, 2, ["invent", "culture"]),
        (3, 2, 1, ["culture", "explore"]),
        (4, 3, 0, ["explore", "research-bare"]),
    ],
)
def test_the_genies_share_a_circle_with_an_opponent(circle, own, theirs, squares):
    world = Fantasy().rich().power("genies").roll(2).have(2, landmarks=["forge"], tiles=["t01", "t02"])
    assert world.moment("income", f"cell:circles:{circle}")["vp"] == own and world.cleo.vp == theirs
    assert world.asked[0].seat == 2 and world.offered("benefit") == [f"take:{each}" for each in squares]


def test_the_genies_choose_for_a_finished_opponent():
    world = Fantasy().power("genies").have(1, finished=True)
    assert world.moment("income", "cell:circles:3") == amounts("vp culture")
    assert world.asked[0].seat == 0 and not world.ben.vp


def test_the_illuminati_keep_one_card_of_three():
    world = Fantasy()
    world.state.tapestry.pile = ["trap", "guilds", "muses", "academia"]
    world.found("illuminati", "card:guilds")
    assert (world.ada.hand, world.state.tapestry.discards) == (["guilds"], ["trap", "muses"])


def test_the_illuminati_take_both_dice_of_a_conquest_once():
    world = Fantasy().power("illuminati", *DICE).hold("-2,1").roll("vp per territory", "tile-benefit")
    food = next(name for name, tile in world.box.territory_tiles.items() if tile.benefit == "food")
    world.state.laid["0,-1"] = Laid(food, 0)
    world.conquer("0,-1", seat=1)
    assert world.changes[0] == amounts("vp=2 food")
    world.conquer("1,-2", seat=1)
    assert world.changes[0] == {}
    world.gain("research-bare")
    assert world.moment("income") == {"vp": 6}


def test_the_illuminati_take_the_psionics_first_roll_and_only_vp_once_finished():
    world = Fantasy().power("illuminati", *DICE).have(finished=True).power("psionics", seat=1)
    assert world.roll("5 vp", "food", "7 vp", "coin").conquer("1,-2", "take:7_vp die:red", 1)["vp"] == 7
    assert world.changes[0] == {"vp": 5}


def test_the_illuminati_gained_in_step_one_score_at_once():
    world = Fantasy().power("heralds").have(1, mat=[[], ["haunted-houses"], [], []]).have(hand=["trap"] * 7)
    world.state.civilizations.pile = ["illuminati"]
    assert world.last_income("copy:haunted-houses buy")["vp"] == 7 + 18


def test_merfolk_submerge_all_but_two_and_take_them_back_without_gaining_them():
    world = Fantasy().power("merfolk").have(hand=["trap", "guilds", "muses"]).hold("-2,1")
    world.moment("income", "card:muses card:guilds")
    assert (world.ada.hand, sorted(world.ada.submerged)) == (["muses", "guilds"], ["feudalism", "trap"])
    assert measure(world.play, 0, "tapestry") == 2
    world.conquer("-2,1", seat=1)
    assert world.offered("defend") == ["pass"]
    world.have(era=4, hand=["trap"] * 4).card("academia")
    assert world.last_income() == amounts("card vp=3") and len(world.ada.hand) == 5


def test_merfolk_with_two_cards_submerge_none():
    world = Fantasy().power("merfolk").have(hand=["trap"])
    assert world.moment("income") == {"card": 1} and not world.asked


def test_merfolk_play_or_discard_until_their_hand_is_empty():
    world = Fantasy().power("merfolk").stock("coin=4").hold("-2,1").have(mat=[[], [], ["trap"], ["trap"]])
    world.have(hand=["academia", "microbial-magic", "trap", "trap"]).last_income()
    assert world.turn("play:microbial-magic") == amounts("card=-1 food vp=5 farm") and "f" in world.ada.city
    assert "turn" not in world.kinds() and {"play:trap", "discard:academia"} <= set(world.offered("late-turn"))
    assert not {"play:academia", "pass"} & set(world.offered("late-turn"))
    world.conquer("-2,1", "react:trap", 1)
    assert world.turn("discard:academia discard:trap discard:feudalism") == amounts("card=-3 vp=15")
    assert not world.ada.finished and world.turn() == {} and world.ada.finished


def test_merfolk_who_play_on_react_only_when_attacked():
    world = Fantasy(expansions="all").power("merfolk").have(hand=["spymaster"])
    world.last_income()
    world.enter("E12", seat=1)
    assert "follow" not in world.kinds()


def test_merfolk_who_are_elder_ones_choose_either_turn_and_may_react():
    world = Fantasy().power("elder-ones").power("merfolk").stock("coin").hold("-2,1").have(hand=["trap"])
    world.last_income()
    world.conquer("-2,1", "react:trap", 1)
    assert world.turn("use:civilization:merfolk discard:feudalism") == amounts("card=-1 vp=5")
    assert "advance:science:1" in world.offered("turn")
    for track in ("science", "technology"):
        assert world.turn(f"advance:{track}:1")["coin"] == -1
    assert not world.ada.finished and world.turn() == {} and world.ada.finished


@pytest.mark.parametrize(("era", "changes"), [(2, "tile"), (3, "card"), (4, "tech")])
def test_the_psionics_incomes(era, changes):
    assert Fantasy().power("psionics").have(era=era).moment("income") == amounts(changes)


@pytest.mark.parametrize(
    ("benefit", "deck", "kind"),
    [
        ("tile", "tiles", "tile"),
        ("tapestry", "tapestry", "card"),
        ("space-tile", "space", "space"),
        ("invent", "tech", "tech"),
        ("create", "masterpieces", "masterpiece"),
        ("civilization", "civilizations", "civilization"),
    ],
)
def test_the_psionics_draw_two_and_shuffle_one_back(benefit, deck, kind):
    world = Fantasy(expansions="all").power("psionics")
    world.state.tapestry.pile, deck = ["trap", "guilds", "muses"], getattr(world.state, deck)
    first, second, *rest = deck.pile
    world.gain(benefit, f"{'deck' * bool(deck.shown)} {kind}:{second}")
    assert [f"{kind}:{first}", f"{kind}:{second}"] in [decision.options for decision in world.asked]
    assert sorted(deck.pile) == sorted([first, *rest]) and not deck.discards


def test_the_psionics_add_one_to_a_choice_and_none_to_what_is_face_up_or_only_revealed():
    world = Fantasy().power("psionics")
    world.card("generation-ships")
    assert len(world.offered("keep")) == 4
    world.gain("invent", "tech:barn")
    assert world.kinds() == ["invent"]
    world.card("soothsaying")
    assert len(world.state.tapestry.discards) == 5
    world.have(era=3).income()
    assert world.ada.mat[3] == ["face-down"] and world.kinds().count("keep") == 2  # Its income's tile and card.


def test_the_psionics_roll_each_die_twice_and_leave_traders_the_second():
    world = Fantasy().power("psionics").power("traders", seat=1).roll("4 vp", "food", "7 vp", "culture")
    world.state.items["-2,1"] = [Item(1, "trader")]
    assert world.conquer("-2,1", "take:7_vp take:food die:red take:culture") == amounts("territory vp=7")
    assert world.changes[1] == {"culture": 1}


@pytest.mark.parametrize(("held", "drawn"), [("psionics", "alchemists"), ("alchemists", "psionics")])
def test_nobody_holds_both_psionics_and_alchemists(held, drawn):
    world = Fantasy().power(held)
    world.state.civilizations.pile = [drawn, "leaders"]
    world.gain("civilization")
    assert [mat.power for mat in world.ada.powers] == [f"civilization:{held}", "civilization:leaders"]


@pytest.mark.parametrize("finished", [False, True])
def test_a_weefolk_token_completes_a_district_for_a_host_who_still_plays(finished):
    world = Fantasy().power("weefolk").have(1, capital="veil", finished=finished).power("architects", seat=1)
    world.fill(1, but=["1,1"], letter="h", area=world.box.grids["veil"].districts[0])
    world.moment("income", "player:1 plot:1,1")
    assert world.asked[1].seat == 1 and "plot:1,7" not in world.asked[1].options
    assert world.changes[1] == ({} if finished else {"coin": 2}) and measure(world.play, 1, "district") == 1


def test_a_weefolk_token_in_a_full_city_replaces_a_building():
    world = Fantasy().power("weefolk").have(1, capital="veil", built={**dict.fromkeys(BUILDINGS, 0), "house": 2})
    world.fill(1, letter="L").put(1, h="1,1 1,2").moment("income", "player:1 plot:1,2")
    assert world.offered("token") == ["plot:1,1", "plot:1,2"] and world.changes[1] == {}
    assert world.ben.city.startswith("hT") and measure(world.play, 1, "house") == 2
    assert any("a house beside the city" in event.text for event in world.play.entries)


def test_werefolk_face_down_must_advance_with_a_free_bonus():
    world = Fantasy().power("werefolk").at("M1").roll("down")
    assert world.moment("income", "advance:military:2 take:armory") == amounts("M card armory space")
    assert "pass" not in world.offered("move")


def test_werefolk_cannot_go_back_from_the_start():
    world = Fantasy().power("werefolk")
    assert world.moment("income") == amounts("space vp=4") and not world.asked


def test_werefolk_discard_last_times_tile_unless_none_is_left_to_draw():
    world = Fantasy(expansions="plans").power("werefolk").at("E3")
    world.state.space.pile = ["lasting-science"]
    world.moment("income", "move:exploration:3-2")
    world.ada.powers.reverse()
    assert world.moment("income") == {} and world.gain("advance-bare science") == amounts("S vp=5")
    world.state.space.pile = ["vp"]
    world.moment("income", "take:4_vp")
    assert world.gain("advance-bare science") == {"S": 1} and world.state.space.discards == ["lasting-science"]
