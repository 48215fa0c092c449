"""The worked cases of Fantasies & Futures."""

import pytest

from rules.tapestry.play import conquer, income, turns
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Footing, Item, Tech
from tests.rules.tapestry.fantasy import Fantasy
from tests.rules.tapestry.world import amounts

NO_BUILDINGS = dict.fromkeys(("market", "house", "farm", "armory"), 0)


def test_f1_charms_and_a_reserved_farm():
    world = Fantasy().have(era=1, hand=["microbial-magic"])
    assert world.income() == amounts("coin worker food=2 culture tile farm reserved")
    assert world.ada.city == "." * 81
    assert world.have(hand=[], tiles=["t05", "t06", "t07"]).income()["vp"] == 3
    assert world.ada.mat[2] == ["face-down"]


def test_f2_a_covered_card_still_pays_its_reserve():
    world = Fantasy().have(era=3, built={**NO_BUILDINGS, "house": 5, "armory": 4}, tech=[Tech("ammonia")])
    world.card("ghost-towns")
    world.card("trap")
    world.last_income("upgrade:ammonia")
    assert world.ada.built["farm"] == 1
    assert [e.changes[0].amount for e in world.play.entries if e.source == "Ghost Towns" and e.changes] == [33]


def test_f3_the_new_prerequisite():
    world = Fantasy().deserts().at("E1").have(era=4, tech=[Tech("teleportation", 1)], tiles=["t05"]).stock("food")
    world.card("ghost-ship", seat=1)
    assert world.gain("upgrade") == {}
    changes = world.last_income("upgrade:teleportation advance:exploration:2 pay:food")
    assert changes == amounts("rows E tile=-1 laid food=-1 card vp") and world.ada.tech[0].turned


@pytest.mark.parametrize(("charm", "gained"), [("take:culture", "culture"), ("take:vp_per_territory", "vp=4")])
def test_f4_the_kraken(charm, gained):
    world = Fantasy().hold("-2,1").hold("-1,2").hold("0,0").have(hand=["the-kraken"]).have(1, hand=["double-cross"])
    assert world.conquer("0,0", f"react:the-kraken {charm} die:red", 1) == {"vp": 4}
    assert world.changes[0] == amounts(f"card=-1 {gained}") and "counter" not in world.kinds()
    assert world.state.items["0,0"] == [Item(0), Item(1, toppled_by=0)] and not world.state.achieved["island"]


@pytest.mark.parametrize(("answer", "vp"), [("pack:house", 14), ("pass", 8)])
def test_f5_artificers_pack_a_row(answer, vp):
    world = Fantasy().power("artificers").have(era=5, built={**NO_BUILDINGS, "house": 2})
    world.fill(area=sum(world.box.grids["mountain"].rows[:4]))
    assert measure(world.play, 0, "line") == 4
    assert world.moment("income", answer) == {} and income.income_vp(world.play, 0) == vp


def test_f6_celestials_drift():
    world = Fantasy()
    food = next(name for name, tile in world.box.territory_tiles.items() if tile.benefit == "food")
    world.hold("-1,1", 1, food).have(1, hand=["trap"]).found("celestials")
    assert world.roll("6 vp", "tile-benefit").moment("income", "hex:-1,1") == amounts("vp=6 food")
    assert world.kinds() == ["power"] and "-1,1" in world.ben.territories
    targets = conquer.targets(world.play, 2, "anywhere")
    assert "-2,2" in targets and "-1,1" not in targets


def test_f7_elder_ones_play_on():
    world = Fantasy().power("elder-ones").at("T6").have(hand=["trap", *["guilds"] * 6]).hold("-2,1")
    picks = iter(["gain:coin", "gain:worker", "gain:food", "gain:culture"] * 3)
    answers = " ".join(f"discard:guilds {next(picks)} {next(picks)}" for _ in range(6))
    assert world.last_income(answers) == amounts("card=-6 coin=3 worker=3 food=3 culture=3")
    changes = world.turn("advance:technology:7 pay:food pay:food")
    assert changes == amounts("T coin=-1 food=-2 landmark vp=10 tech=2") and world.ada.landmarks == ["rubber-works"]
    assert all(option.startswith("advance:") for option in world.offered("turn"))
    assert world.conquer("-2,1", seat=1)["territory"] == 1 and "defend" not in world.kinds()
    assert turns.advances(world.play, 0) and not world.ada.finished


@pytest.mark.parametrize(("answer", "spot", "gained"), [("do:draw", 5, "card culture vp=3"), ("do:no-card", 4, "coin")])
def test_f8_faefolk_count(answer, spot, gained):
    world = Fantasy().hold("-2,1").hold("-1,2").have(era=3, hand=["trap"] * 2, mat=[[], ["guilds", "trap"], [], []])
    world.found("faefolk")
    assert world.moment("income", answer) == amounts(gained) and world.ada.powers[0].marks == [f"cell:ring:{spot}"]


def test_f9_illuminati_go_first():
    world = Fantasy().power("illuminati", "red", "black", "science").at("M3").at("M3", 1).roll("military")
    assert world.enter("S1", "move:military:4 move:military:4", 1) == amounts("S M")
    assert world.changes[0] == amounts("M landmark") and world.ada.landmarks == ["barracks"]
    world.gain("research-bare", seat=2)
    assert {decision.seat for decision in world.asked} == {2}
    assert world.moment("income") == {"vp": 12} and len(world.ada.powers[0].marks) == 3


def test_f10_psionics_add_one():
    world = Fantasy().power("psionics").power("empiricism").roll("exploration", "science", "technology", "military")
    world.gain("research")
    assert world.offered("move") == ["advance:exploration:1", "advance:science:1", "advance:technology:1", "pass"]
    before = len(world.state.tiles.pile)
    assert world.enter("E1") == amounts("E tile=2") and len(world.state.tiles.pile) == before - 2
    assert [len(decision.options) for decision in world.asked] == [2, 2]


def test_f11_weefolk_score():
    world = Fantasy().power("weefolk", "plot:1:1,1", "plot:1:1,2", "plot:1:8,9").have(era=5)
    world.put(1, T="1,1 1,2 8,9", h="1,3 1,4", f="5,1", L="1,5 1,6 2,5 2,6")
    world.have(1, footings=[Footing("bakery", 1, 5, 0)])
    assert world.moment("income", "player:2") == {"vp": 7}


def test_f12_netherworld_path():
    world = Fantasy().capital("netherworld").put(h="2,8 2,7 2,6 3,6 4,5 5,5")
    assert measure(world.play, 0, "district") == 0
    assert world.gain("farm", "plot:4,6") == amounts("farm coin=2")
    assert world.put(h="5,6").gain("farm", "plot:3,7") == amounts("farm")
