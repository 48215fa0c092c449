"""Every civilization."""

import pytest

from rules.tapestry.box.terms import BASE_TRACKS, BOTTOM, MIDDLE, TOP
from rules.tapestry.play import achievements, conquer
from rules.tapestry.state import Held, Laid, Tech
from tests.rules.tapestry.world import World, amounts

ADJUSTMENTS = {
    "alchemists": "any=2 vp=10",
    "architects": "vp=20",
    "craftsmen": "any=-1",
    "entertainers": "any=1",
    "futurists": "any=-2",
    "historians": "vp=-10",
    "merrymakers": "any=1",
    "mystics": "any=1",
    "the-chosen": "vp=30",
    "traders": "any=2 vp=10",
    "infiltrators": "any=-1",
    "spies": "any=-1",
    "tinkerers": "any=-2",
    "treasure-hunters": "any=-2",
    "utilitarians": "any=-1",
}


@pytest.mark.parametrize("name", World().box.civilizations)
def test_each_has_its_adjustment_and_a_test(name):
    assert any(name.replace("-", "_") in test for test in globals() if test.startswith("test"))
    world = World(expansions="all").power(name).have(era=0)
    world.state.tapestry.pile = ["academia"] * 9
    changes, expected = world.income(), amounts(ADJUSTMENTS.get(name, ""))
    assert sum(world.ada.stock.values()) == 4 + expected.get("any", 0)
    assert changes.get("vp", 0) == expected.get("vp", 0)


def test_adjustments_that_depend_on_the_table():
    for world in (World(2).power("architects"), World().power("historians")):
        assert "vp" not in world.have(era=0).income()


def test_c1_futurists():
    (world := World().have(era=0)).found("futurists")
    world.income("pay:coin")
    assert world.ada.stock == amounts("coin worker=2 food=2 culture") and not world.ada.landmarks
    assert {world.ada.reach(track) for track in BASE_TRACKS} == {4}
    assert "landmark" not in world.enter("E5") and world.enter("E4", seat=1)["landmark"] == 1


@pytest.mark.parametrize(
    ("answers", "expected"), [("do:roll do:stop move:military:4", "vp=5 M landmark"), ("do:roll do:roll", "coin")]
)
def test_c2_alchemists(answers, expected):
    world = World().at("S12 M3").power("alchemists").roll("science", "military", "military")
    assert world.moment("income", answers) == amounts(expected)
    assert not world.ada.powers[0].marks


def test_alchemists_treat_arts_as_a_blank():
    assert World(expansions="all").power("alchemists").roll("arts", "arts").moment("income", "do:roll do:stop") == {}


def test_c3_traders_control_nothing():
    world = World().power("traders").hold("-1,-1", 1).hold("-1,0", tile="t05").hold("1,-2", 0).have(hand=["trap"])
    world.state.laid["0,-1"] = Laid("t18", 0)
    assert world.moment("income", "hex:0,-1") == {"vp": 2}
    assert world.roll("6 vp", "food").conquer("0,-1", "take:food", seat=1) == amounts("territory vp=6")
    assert world.changes[0] == {"food": 1} and world.offered("defend") is None
    assert not any(item.toppled_by is not None for item in world.state.items["0,-1"])
    assert world.hold("0,1", 2, "t09").moment("income", "hex:0,1") == {"worker": 1}


def test_c4_inventors_take_the_card():
    world = World().power("inventors").have(1, tech=[Tech("calendar")])
    assert world.moment("income", "upgrade:calendar take:culture") == {"culture": 1} and world.ben.stock["culture"] == 1
    assert world.gain("upgrade", seat=1) == amounts("vp=7 tech=-1 rows=-1")
    assert world.changes[0] == {"tech": 1} and world.ada.tech == [Tech("calendar", BOTTOM, marked=True)]


def test_c5_leaders_gained_in_step_1_act_at_once():
    def world():
        made = World().at("S10", 1).power("inventors").have(tech=[Tech("radio", MIDDLE)])
        made.state.civilizations.pile = ["leaders"]
        return made

    assert world().income("upgrade:radio advance:exploration:1")["E"] == 1
    (late := world()).income("pass upgrade:radio")
    assert len(late.ada.powers) == 2 and late.offered("move") is None


def test_leaders_use_each_base_track_once_without_the_bonus():
    world = World(expansions="all").power("leaders").at("S1").stock("coin")
    assert world.moment("income", "advance:science:2") == amounts("S card") and world.offered("bonus") is None
    world.moment("income")
    assert world.offered("move") == ["advance:exploration:1", "advance:technology:1", "advance:military:1", "pass"]


def test_c6_mystics_cannot_be_gained_in_play():
    (world := World()).state.civilizations.pile = ["mystics", "merrymakers"]
    assert world.gain("civilization") == {"civ": 1} and not world.asked
    assert world.ada.powers == [Held("civilization:merrymakers")]


@pytest.mark.parametrize(
    ("gainer", "finished", "expected"), [(1, False, "vp=3 food"), (1, True, "vp=3"), (2, False, "")]
)
def test_c7_historians(gainer, finished, expected):
    world = World().power("historians").have(tiles=["t01", "t02"])
    for reward in (1, 3):
        assert world.moment("income", f"player:1 cell:rewards:{reward}") == {"tile": -1}
    world.have(finished=finished).gain("landmark bakery", seat=gainer)
    assert world.changes[0] == amounts(expected)


def test_historians_gained_in_play_send_all_four():
    (world := World()).found("historians", "player:2", mid_game=True)
    world.gain("landmark bakery", seat=2)
    assert world.changes[0] == amounts("vp=6 food worker")


def test_c8_advisors_gift_is_a_gained_card():
    world = World().power("academia", seat=1)
    assert world.found("advisors") == {"card": 3}
    world.ada.hand[0] = "guilds"
    assert world.enter("S2", "give:guilds", seat=1) == amounts("S card vp=3")
    assert world.ben.hand == ["guilds"] and len(world.ada.hand) == 3
    world.income(seat=1)
    assert all(each.seat == 1 for each in world.asked)
    assert world.have(hand=["trap"] * 6).moment("income") == amounts("vp=6 card=-2 coin")
    assert World().found("advisors", "give:feudalism player:2", mid_game=True) == amounts("card=2 vp=5")


def test_c9_relentless():
    world = World().power("relentless", *["token"] * 3).at("T4").have(tech=[Tech("bakery", MIDDLE)], tiles=["t05"])
    world.turn()
    assert len(world.ada.powers[0].marks) == 3
    assert {"landmark", "farm"} <= set(world.stock("coin=3").turn("advance:technology:5 take:farm pay:coin"))
    assert len(world.ada.powers[0].marks) == 4
    assert world.stock("coin=1").turn("advance:exploration:1")["vp"] == 10
    assert world.offered("benefit") == ["take:tapestry", "take:any", "take:explore"] and not world.ada.powers[0].marks


def test_c10_renegades_must_match_the_tier():
    world = World().power("renegades").stock("coin")
    world.enter("M4")
    assert world.offered("power") is None
    assert world.enter("T2", "cell:tiers:1") == amounts("T card market") and world.offered("bonus") is None
    world.ada.powers[0].marks += ["cell:tiers:2", "cell:tiers:3"]
    assert world.enter("T10", "cell:tiers:4") == amounts("T landmark vp=30")


@pytest.mark.parametrize(("die", "expected"), [("red", "vp=10"), ("black", "vp=5 coin")])
def test_c11_utilitarians(die, expected):
    (world := World().have(era=0)).found("utilitarians", "landmark:barracks")
    world.income()
    assert sum(world.ada.stock.values()) == 3 and "landmark" not in world.enter("M4", seat=1)
    assert world.roll("5 vp", "coin").conquer("-2,1", f"die:{die}") == amounts(f"territory {expected}")


def test_utilitarians_other_powers():
    world = World().at("E4").have(tech=[Tech("calendar", MIDDLE)])
    world.found("utilitarians", "landmark:apothecary")
    assert world.gain("landmark forge") == amounts("landmark coin")
    assert world.gain("upgrade") == amounts("rows vp=7 coin")
    assert world.enter("S7", "landmark:apothecary") == amounts("S landmark coin vp=3 food")
    assert world.gain("advance-bare science, landmark barn") == amounts("S vp=4 landmark")
    (world := World().have(tiles=["t01", "t02"])).found("utilitarians", "landmark:lighthouse")
    assert world.turn("use:civilization:utilitarians advance:exploration:1") == {"E": 1}
    assert "income" not in world.asked[-1].options
    assert world.stock("coin").turn("advance:technology:1 buy") == amounts("T tech tile=-2")


def test_c12_riverfolk():
    world = World().capital("mountain", ["LLL......", "..L......", "LLL......"])
    assert world.found("riverfolk") == {"vp": 28}
    assert world.gain("house", "plot:2,1") == {"house": 1}
    assert world.gain("farm", "plot:2,2") == amounts("farm coin")
    assert world.moment("end_game") == {"vp": -20}


def test_architects():
    world = World().power("architects").capital("mountain", ["hLLLLLLLL", "..h......", "LL......."])
    assert world.gain("house, score-city", "plot:3,3") == amounts("house coin=2 vp=2")
    world = World().capital("mountain", ["hf"])
    world.found("architects", "plot:1,1", mid_game=True)
    assert world.ada.city[:2] == "fh"


def test_craftsmen():
    world = World().power("craftsmen")
    onto = "onto:civilization:craftsmen cell:left:"
    assert world.gain("3 farm, vp per farm", f"{onto}1 {onto}2 {onto}3") == amounts("farm=3 worker tile vp=8")
    assert set(world.ada.city) == {"."}
    world.gain("landmark forge")
    assert "onto:civilization:craftsmen" not in world.offered("landmark")


def test_entertainers():
    world = World().power("entertainers")
    assert world.moment("income", "cell:a:2") == {"culture": 1}
    assert world.moment("income", "cell:b:3") == {"house": 1} and world.offered("power") == ["cell:b:2", "cell:b:3"]
    assert world.moment("income", "cell:c:3") == {"tech": 1}
    assert world.moment("income", "cell:d:2") == amounts("E tile=2")
    assert world.moment("income") == {}
    assert World().found("entertainers", "cell:b:4", mid_game=True) == {"armory": 1}


def test_heralds():
    world = World().power("heralds").have(era=0)
    world.state.tapestry.pile = ["trap"]
    assert world.income("play:trap")["vp"] == 10
    assert world.power("monarchy", seat=1).moment("income", "copy:trap") == {"vp": 10}
    assert world.moment("income") == {} and not world.asked


def test_isolationists():
    world = World().power("isolationists")
    assert world.conquer("-2,1", "token:-2,1") == amounts("territory vp=4 coin")
    assert "-2,1" not in conquer.targets(world.play, 1, "anywhere")
    assert world.hold("-3,3").hold("0,0").moment("end_game") == {"vp": 16}  # Grassland joins all but the island.


def test_merrymakers():
    world = World().power("merrymakers")
    rungs = [
        world.moment("income", f"cell:{rung}")
        for rung in ("left:1", "left:2", "left:3", "right:1", "middle:1", "middle:2")
    ]
    assert rungs == [*map(amounts, ("coin", "worker food", "culture armory", "vp=5", "tile", "tech card"))]


def test_militants():
    (world := World()).found("militants")
    for at, cell in (("-2,1", "upper:1"), ("-1,2", "upper:2"), ("-3,3", "lower:1")):
        assert world.conquer(at, f"cell:{cell}") == amounts("territory vp=4")
    assert world.moment("income") == amounts("coin vp=3")
    (world := World().hold("-2,1")).found("militants", "cell:lower:1", mid_game=True)
    assert world.moment("income") == {"vp": 1}


def test_mystics():
    world = World()
    assert world.found("mystics", "number:2 number:1 number:1 number:1") == {"coin": 1}
    assert world.gain("2 invent") == amounts("tech=2 coin")
    assert world.moment("end_game") == {"vp": 20}
    assert world.gain("invent") == {"tech": 1} and world.moment("end_game") == {"vp": 10}


def test_nomads():
    world, onto = World().power("nomads"), "onto:civilization:nomads"
    assert world.gain("farm", f"{onto} hex:-2,1") == amounts("farm territory")
    assert world.gain("landmark forge", f"{onto} hex:-2,1") == amounts("landmark coin")
    world.gain("house", f"{onto} hex:-1,2")
    world.conquer("-1,2", seat=1)
    assert world.changes[0] == {"territory": -1} and achievements.toppled_by(world.state, 1) == 1


def test_the_chosen():
    world = World().power("the-chosen").at("E1", 1)
    world.state.achieved["island"] = [0]
    assert world.moment("income") == amounts("vp=6 coin")
    assert world.have(era=5).moment("income") == {"vp": 11}


def test_aliens():
    world = World(expansions="all")
    assert world.found("aliens") == {"space": 4}
    assert world.have(space_tiles=["lasting-science", "vp"]).moment("income", "space:lasting-science") == {"space": -1}
    assert world.gain("advance-bare science") == amounts("S vp=5")
    world.ada.powers.reverse()
    assert world.stock("food").moment("income", "space:vp") == amounts("space=-1 food=-1 vp=13")
    assert world.gain("advance-bare science") == {"S": 1} and world.moment("income") == {"coin": 1}


def test_infiltrators():
    world = World().hold("0,1", 1, "t09")
    assert world.found("infiltrators") == {"culture": 1}
    assert world.moment("income", "hex:0,1") == amounts("territory worker") and "0,1" in world.ben.territories
    assert [world.moment("income", "player:1") for _ in range(2)] == [{"vp": 7}] * 2
    assert world.moment("income", "player:1 civilization:nomads") == amounts("vp=7 civ")
    assert len(world.offered("civilization")) == 3


def test_islanders():
    world = World()
    assert world.found("islanders") == {"tile": 4}
    assert world.have(tiles=["t03", "t05"]).moment("income", "tile:t03 lay:1,-1/4") == amounts("tile=-1 vp=1 coin")
    assert world.gain("explore", "onto:civilization:islanders lay:0,1/0") == amounts("tile=-1 coin")
    assert world.moment("end_game") == {"vp": 8}
    assert World().found("islanders", "tile:t21", mid_game=True) == {"tile": 3}


def test_recyclers():
    world = World()
    assert world.found("recyclers", "tech:com-tower") == {"tech": 1}
    assert world.moment("income", "upgrade:com-tower") == amounts("rows vp=5")
    world.ada.tech[0].row = TOP
    assert world.gain("upgrade", "recycle:com-tower") == amounts("rows=-2 vp=5")
    world.gain("invent", "tech:treasury")
    assert world.state.tech.discards == ["stock-market"]


def test_spies():
    world = (
        World(2)
        .power("spies")
        .at("E1", 1)
        .have(1, tiles=["t09"], tech=[Tech("calendar", TOP), Tech("barn", TOP)], hand=["guilds"])
    )
    world.ben.mat[1] = ["trap"]
    loot = {"copy:trap": "vp=10", "tile:t09": "worker", "benefit:exploration:1": "tile=2", "tech:calendar": "vp=7"}
    for number, (option, expected) in enumerate(loot.items()):
        assert world.moment("income", f"{option} do:look") == amounts(expected)
        assert world.offered("power") == [*[*loot][number:], "pass"] and world.changes[1] == {}
    assert [entry.only for entry in world.play.entries if "Guilds" in entry.text] == [(0,)] * 4


def test_tinkerers():
    world = World().at("E7 S4 T2 M3").at("S8", 1)
    world.found("tinkerers")
    assert world.changes == [{}, {"tech": 1}, {"tech": 1}]
    assert world.moment("income", "do:refund refund:exploration:7") == amounts("food coin=2")
    assert world.moment("income", "do:catch-up benefit:science:8") == amounts("S=4 landmark house vp=1")
    assert world.moment("income", "do:next-bonus move:military:3-6") == amounts("M=3 armory")
    assert world.moment("income", "do:go-back advance:military:6-3 benefit:military:3 take:armory") == amounts(
        "M=-3 armory"
    )
    assert world.moment("income") == {} and not world.asked


@pytest.mark.parametrize(
    ("terrain", "rolls", "answers", "expected"),
    [
        ("desert", ("food", "worker"), "take:worker", "coin worker"),
        ("grassland", ("science", "exploration"), "advance:exploration:1", "culture E tile=2"),
        ("mountain", ("5 vp", "food"), "", "worker vp=5 food"),
        ("forest", ("5 vp", "7 vp"), "", "food vp=12"),
    ],
)
def test_treasure_hunters(terrain, rolls, answers, expected):
    world = World().hold("-1,1", tile="t05").roll(*rolls)
    assert world.found("treasure-hunters") == {"tile": 2}
    assert world.moment("income", f"treasure:{terrain} {answers}") == amounts(f"territory {expected}")
    world.moment("income")
    assert f"treasure:{terrain}" not in world.offered("power")


def test_collectors():
    world, onto = World().power("collectors"), "onto:civilization:collectors"
    assert world.gain("tapestry, tile, vp per tapestry", "card:feudalism") == amounts("coin tile vp=1")
    assert world.gain("conquer", "do:collect") == {"coin": 1} and world.ada.outposts == 7
    assert world.gain("house, landmark forge", onto) == amounts("house landmark coin")
    assert world.gain("invent, vp per tech", "do:collect") == amounts("coin vp=1")
    assert world.moment("end_game") == {"vp": 10}
    world.income()
    assert world.offered("power") is None


def test_gamblers():
    world = World().power("gamblers").have(hand=["academia"]).have(1, era=3)
    world.state.tapestry.pile = ["monarchy", "trap", "monuments", "guilds", "tyranny", "capitalism", "alliance"]
    assert world.income()["vp"] == 13 and world.ada.mat[2] == ["trap", "academia"]
    world.ada.powers.reverse()
    assert world.moment("income", "card:capitalism")["card"] == 1
    assert world.have(era=5).moment("income") == {}


def test_urban_planners():
    world, onto = World(expansions="all"), "onto:civilization:urban-planners"
    assert world.found("urban-planners", "goal:villa", mid_game=True) == {"goal": 1}
    world.gain("landmark forge, landmark bakery, landmark treasury", f"{onto} {onto} build:0,8/0")
    world.stock("coin").turn("use:civilization:urban-planners landmark:forge build:7,4/0 advance:exploration:1")
    assert world.moment("end_game", "landmark:bakery build:7,6/0")["vp"] == 4
