"""Every tapestry card."""

import pytest

from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import conquer, turns
from rules.tapestry.state import Item, Laid, Tech
from tests.rules.tapestry.world import World, amounts

# Answers and changes on playing it in the position `rich`, where both opponents are on 2 of every track.
WHEN_PLAYED = {
    "age-of-wonders": ("", "coin vp=6"),
    "boast-of-superiority": ("", "vp=16"),
    "democracy": ("discard:trap discard:feudalism", "card vp=4"),
    "diplomacy": ("take:farm", "coin farm"),
    "dystopia": ("landmark:holocenter", "landmark"),
    "feudalism": ("", "coin"),
    "meritocracy": ("", "tech vp=8"),
    "plea-for-aid": ("", "vp=2 coin"),
    "trap": ("", "vp=10"),
    "astronomy": ("", "space=2 vp=3 food"),
    "coal-baron": ("", "vp=3 food"),
    "cartography": ("hex:-1,1", "vp=7 food territory"),
    "entertain-the-masses": ("", "landmark"),
    "worlds-fair": ("", "culture coin"),
    "double-cross": ("", "vp=9 tile"),
    "retreat": ("", "vp=9 card"),
    "stolen-plans": ("", "vp=8 tech"),
    "surprise-party": ("take:armory", "armory"),
    "surrender": ("", "vp=7 coin"),
    "status-quo": ("bonus:technology:5 bonus:exploration:2", "rows culture card"),
    "age-of-enlightenment": ("advance:exploration:2-4", "E=2 landmark vp=3 coin"),
    "government-grants": ("advance:technology:5-4", "A art T=-1 tech"),
    "information-age": ("take:circle_any-row circle:transistors", "tech coin"),
    "infrastructure-upgrade": ("goal:villa", "goal"),
    "moon-landing": ("buy", "tile=-2 tech=-1 vp=13"),
    "political-posturing": ("achievement:island", "vp=10"),
    "silk-road": ("landmark:clock-tower", "A=2 landmark"),
    "socialism": ("move:technology:5-2", "T=-3"),
    "spymaster": ("play:feudalism", "vp=5 coin"),
    "renaissance": ("take:invent take:armory", "E S T M A landmark armory tech"),
}
# What then happens, its answers, and the changes.
THIS_ERA = {
    "academia": ("invent, 2 tapestry", "", "tech card=2 vp=9"),
    "age-of-sail": ("explore", "tile:t06", "tile coin vp=6"),
    "empiricism": ("advance-bare science", "", "S landmark vp=2"),
    "exploitation": ("explore", "do:twice", "tile=-1 coin=2"),
    "golden-age": ("upgrade", "upgrade:canned-food", "rows vp=10"),
    "industrialism": ("invent", "", "tech vp=4"),
    "militarism": ("explore", "outpost:-1,1", "tile=-1 vp=3 coin territory"),
    "monarchy": ("farm, landmark forge", "", "farm landmark vp=3"),
    "revisionism": ("advance-bare science, regress-bare science, advance-bare science", "", "S landmark coin armory"),
    "terraforming": ("landmark forge", "build:2,1/0", "landmark vp=5"),
    "theocracy": ("advance science, 3 advance-bare exploration", "", "E=3 landmark vp=4"),
    "tyranny": ("2 tapestry", "play:feudalism", "vp=5 coin card"),
    "wartime-economy": ("advance military", "take:armory", "M card armory"),
    "engineering": ("invent", "", "tech rows vp=4"),
    "public-works": ("advance-bare military, advance-bare technology", "", "M T vp=3"),
    "artistic-inspiration": ("research-bare", "move:arts:3", "A vp=3"),
    "national-parks": ("farm", "onto:card:national-parks do:black", "farm coin"),
    "space-race": ("landmark forge, landmark barn", "onto:card:space-race", "landmark=2 vp=13"),
    "steam": (
        "advance-bare science, 2 advance-bare arts, 2 advance-bare exploration",
        "",
        "S A=2 E=2 landmark=3 worker=2",
    ),
    "trade-routes": (
        "landmark forge, landmark barn",
        "onto:card:trade-routes " * 2,
        "landmark=2 territory=2 coin=2 vp=23",
    ),
    "monuments": ("landmark barn", "onto:card:monuments cover:1+2+3+4+5+6 take:8_vp", "landmark vp=8"),
    "star-chamber": (
        "landmark barn",
        "onto:card:star-chamber advance:military:2 take:armory",
        "landmark M card armory",
    ),
}


def rich():
    world = World(expansions="all").rich()
    return world.at("E2 S2 T2 M2 A2", 1).at("E2 S2 T2 M2 A2", 2)


def test_every_card_has_a_test():
    tested = {*WHEN_PLAYED, *THIS_ERA} | {
        card
        for card in rich().box.tapestry_cards
        for name in globals()
        if name.startswith("test") and card.replace("-", "_") in name
    }
    assert tested == set(rich().box.tapestry_cards)


@pytest.mark.parametrize("name", WHEN_PLAYED)
def test_when_played(name):
    answers, expected = WHEN_PLAYED[name]
    assert rich().card(name, answers) == amounts(expected)


@pytest.mark.parametrize("name", THIS_ERA)
def test_lasting(name):
    benefit, answers, expected = THIS_ERA[name]
    world = rich()
    assert world.card(name) == {}
    assert world.gain(benefit, answers) == amounts(expected)
    world.income()
    assert (f"card:{name}" in [held.power for held in world.ada.powers]) == (name in ("monuments", "star-chamber"))


@pytest.mark.parametrize(("name", "others"), [("coal-baron", "tile"), ("diplomacy", "coin")])
def test_what_others_gain(name, others):
    (world := World(4).have(3, finished=True)).card(name)
    assert world.changes[1:] == [amounts(others), amounts(others * (name == "diplomacy")), {}]


@pytest.mark.parametrize(("own", "expected"), [(0, "coin=2"), (1, "coin vp=6"), (3, "vp=12")])
def test_age_of_wonders_compares_landmarks(own, expected):
    world = World().have(landmarks=["forge"] * own).have(1, landmarks=["barn"]).have(2, landmarks=["bakery"] * 2)
    assert world.card("age-of-wonders") == amounts(expected)
    assert world.card("feudalism", "take:3_vp_per_landmark" if own else "").get("vp", 0) == 3 * own


def test_c13_broker_of_peace_starts_and_ends_with_the_era():
    world = World().power("leaders").have(era=1, hand=["broker-of-peace"])
    world.income()
    world.enter("M1", seat=1)
    world.roll("military").gain("research-bare", "move:military:2", seat=1)
    assert world.ada.vp == 6
    assert world.roll("military").gain("research") == {} and not world.asked
    assert world.income("advance:military:1")["M"] == 1


def test_c14_age_of_discovery():
    world = (
        World(4).at("S1").at("S3", 1).at("S3", 2).at("S3", 3).power("theocracy", seat=1).stock("coin").roll("science")
    )
    world.card("age-of-discovery", "pay:coin")
    assert world.changes == [amounts("S card coin=-1 house"), {}, amounts("S landmark"), amounts("S")]


def test_c15_dark_ages():
    world = World().at("S5 M4 T2").have(landmarks=["barracks"])
    assert world.card("dark-ages", "track:technology") == amounts("S=-1 M=-1 T=3 landmark")
    assert rich().no_landmarks().card("dark-ages", "track:arts track:military") == amounts("A=3 E=-1 S=-1 T=-1")


def test_c16_a_card_that_can_do_nothing_is_still_played():
    world = World().have(hand=["dystopia"])
    world.state.landmarks = ["bakery"]
    assert "landmark" not in world.income() and world.ada.mat[2] == ["dystopia"]


@pytest.mark.parametrize(
    ("answers", "built", "ada", "cleo"),
    [("buy buy", 0, "market", 10), ("buy", 0, "coin", 0), ("buy buy", 5, "coin", 10)],
)
def test_c17_olympic_host(answers, built, ada, cleo):
    world = World().stock("worker").stock("worker", 2).have(built=dict.fromkeys(BUILDINGS, built))
    assert world.card("olympic-host", answers) == amounts(f"worker=-1 vp=10 {ada}")
    assert world.cleo.vp == cleo


def test_c18_technocracy():
    changes = World(4).have(2, era=3).have(hand=["technocracy"]).income()
    assert (changes["vp"], changes["coin"], "tech" in changes) == (9, 3, False)
    assert World().have(era=3).card("technocracy") == amounts("tech rows vp=4")


def test_c19_double_cross():
    world = World().hold("0,0", 1).have(1, hand=["trap", "trap"]).have(hand=["double-cross"])
    world.state.achieved["island"] = [1]
    assert world.conquer("0,0", "react:trap react:double-cross") == amounts("card=-1 territory vp=14")
    assert world.changes[1] == amounts("card=-1 territory=-1")
    assert [each.seat for each in world.asked].count(1) == 1


@pytest.mark.parametrize("military", [5, 6])
def test_c20_pillage_and_plunder_bars_only_traps(military):
    world = (
        World()
        .at("M5")
        .at(f"M{military}", 1)
        .power("pillage-and-plunder")
        .hold("-2,1", 1)
        .have(1, hand=["trap", "surprise-party"])
    )
    ahead = military == 6
    assert world.conquer("-2,1", "react:surprise-party" * ahead) == amounts("vp=4 coin" + " territory" * (not ahead))
    assert (world.ben.vp, world.offered("defend")) == ((15, ["react:surprise-party", "pass"]) if ahead else (0, None))


def test_c21_commercial_center():
    (world := World(expansions="all")).card("commercial-center")
    answers = "onto:card:commercial-center cover:1+2+3+4 take:coin take:3_vp take:invent take:3_vp"
    assert world.gain("landmark forge", answers) == amounts("landmark coin tech vp=6")
    assert world.card("trap") == amounts("vp=10 landmark=-1")


def test_a_covered_site_loses_its_income_buildings_for_scoring():
    (world := World(expansions="all")).card("monuments")
    assert world.gain("farm, vp per farm", "onto:card:monuments") == amounts("farm vp=1")
    world.card("guilds")
    assert world.gain("vp per farm") == {}


def test_retreat_stolen_plans_and_surrender_as_reactions():
    world = World().hold("-1,-1", 1).have(1, hand=["retreat"])
    assert world.conquer("-1,-1", "react:retreat") == amounts("territory vp=4")
    assert world.changes[1] == amounts("card=-1 territory=-1 worker")
    assert world.state.items["-1,-1"] == [Item(0)] and len(world.state.items["0,-2"]) == 3
    world = World().hold("-2,1", 1).have(1, hand=["trap", "guilds"]).have(hand=["stolen-plans"])
    world.conquer("-2,1", "react:trap react:stolen-plans")
    assert (world.ada.hand, world.ben.hand, world.ben.territories) == (["guilds"], [], ["0,-2"])
    world = World().hold("-2,1", 1).have(1, hand=["surrender"]).roll("4 vp", "coin", "7 vp", "food")
    world.conquer("-2,1", "react:surrender")
    assert world.changes[1] == amounts("card=-1 territory=-1 vp=7 food")


def test_spymaster_follows_a_neighbour_after_the_turn():
    world = World().at("E11").stock("food=2").have(1, hand=["spymaster"])
    world.turn("advance:exploration:12 react:spymaster")
    assert world.changes[1] == amounts("card=-1 E tile=2")


def test_alliance():
    world = World().hold("-2,1", 1).hold("-1,2").have(1, tech=[Tech("calendar")])
    world.card("alliance", "player:1")
    assert "-2,1" not in conquer.targets(world.play, 0) and "-1,2" not in conquer.targets(world.play, 1, "anywhere")
    assert "-1,2" in conquer.targets(world.play, 2, "anywhere")
    world.gain("upgrade", seat=1)
    assert world.changes[0] == {"culture": 1}


def test_capitalism():
    world = (
        World()
        .have(1, era=3)
        .have(hand=["capitalism"], built={"market": 1, "house": 0, "farm": 0, "armory": 0})
        .stock("coin=7")
    )
    assert world.income()["vp"] == 4
    assert world.stock("coin=0").gain("market, coin") == amounts("market coin=2")


def test_colonialism():
    assert World().hold("-2,1").card("colonialism") == {}
    assert World().hold("-1,1", tile="t18").card("colonialism") == amounts("food worker")


def test_dictatorship():
    world = World().stock("coin=2").stock("coin=3", 1).have(hand=["dictatorship"])
    world.turn("income advance:exploration:1")
    assert (
        "advance:exploration:1" not in turns.advances(world.play, 1) and world.gain("advance exploration", seat=1) == {}
    )
    world.turn("advance:technology:1", seat=1)
    assert world.state.decrees
    world.turn("advance:technology:1")
    assert "advance:exploration:1" in turns.advances(world.play, 1)


def test_espionage():
    world = World(expansions="all").power("monarchy", seat=1).power("monuments", seat=2)
    world.ben.mat[0], world.cleo.mat[0] = ["guilds", "trap"], ["face-down"]
    world.card("espionage", "copy:monarchy")
    assert world.offered("power") == ["copy:trap", "copy:monarchy"]
    assert world.gain("farm") == amounts("farm vp=3")
    world.card("trap")
    assert world.gain("farm") == {"farm": 1}


def test_empiricism_rolls_two_dice():
    (world := World().power("empiricism").roll("military", "technology")).gain("research")
    assert world.offered("move") == ["advance:military:1", "advance:technology:1", "pass"]


def test_found_art():
    world = World(expansions="all").power("found-art").at("A3").stock("coin").have(tiles=["t01", "t02"]).no_landmarks()
    assert world.turn("advance:arts:4") == amounts("A coin=-1 tile=-2")


def test_granges():
    world = World(expansions="all").at("A2").stock("food coin", 1).stock("coin")
    assert world.card("granges", "buy benefit:arts:2") == {"vp": 5}
    assert world.changes[1] == amounts("food=-1 farm")
    assert World(expansions="all").at("A2").stock("food").card("granges", "buy") == amounts("food=-1 farm")


def test_guilds():
    world = World().have(vp=12).stock("food")
    assert world.card("guilds", "buy:2") == amounts("vp=-10 coin=2")
    assert world.offered("power") == ["buy:1", "buy:2", "sell:1"]
    assert world.card("guilds", "sell:3") == amounts("vp=15 coin=-2 food=-1")


def test_infrastructure_upgrade_and_moon_landing_fall_back():
    assert World().card("infrastructure-upgrade") == {"vp": 10}
    assert World().card("moon-landing") == {"tech": 1}


def test_manifest_destiny():
    world = World().hold("-1,1", tile="t18")
    assert world.card("manifest-destiny", "hex:-2,1 hex:-1,1") == amounts("territory vp=4 food")
    assert "hex:0,0" not in world.offered("conquer")


def test_marriage_of_state():
    (world := World().stock("coin")).card("marriage-of-state", "player:1 track:science")
    world.enter("S2", seat=1)
    assert world.changes[0] == {"card": 1}
    for benefit, seat in (("advance-bare science", 1), ("advance exploration", 1), ("2 advance science", 2)):
        world.gain(benefit, seat=seat)
        assert world.changes[0] == {}


def test_mercantilism():
    world = (
        World()
        .have(1, era=3)
        .have(hand=["mercantilism"], built={"market": 0, "house": 0, "farm": 1, "armory": 0})
        .stock("food=3")
    )
    assert world.income("gain:worker gain:worker") == amounts("vp=4 coin worker=3 culture tile")


def test_migration():
    world = World(expansions="all").have(tiles=["t05"])
    assert world.card("migration", "lay:0,1/0")["territory"] == 1
    assert world.state.items["0,1"] == [Item(0), Item(0)] and "lay:-1,1/0" not in world.offered("explore")


def test_oil_magnate():
    world = World(4).at("M3", 1)
    world.card("oil-magnate", "track:military advance:military:1 move:military:4")
    assert world.changes == [amounts("M territory vp=4"), amounts("M landmark"), {}, {}]
    assert {each.seat for each in world.asked} == {0, 1, 3}


def test_pirate_rule():
    world = World().power("pirate-rule").roll("4 vp", "tile-benefit")
    world.state.laid["-1,1"] = Laid("t18", 0)
    assert world.conquer("-1,1", "die:black") == amounts("territory food=2")


def test_plague():
    assert World().power("nomads").card("plague", "take:10_vp") == {"vp": 10}
    assert (world := World().power("nomads")).card("plague", "abandon:civilization:nomads") == {"coin": 1}
    assert [held.power for held in world.ada.powers] == ["civilization:merrymakers"]


def test_revolution():
    world = World().hold("-2,1").hold("-1,2")
    for at in ("-2,1", "-1,2"):
        world.conquer(at, seat=1)
    assert world.card("revolution", "hex:-2,1 hex:-1,2") == amounts("territory=2 vp=5")
    assert world.changes[1] == {"territory": -2}
    assert World().card("revolution") == {"coin": 1}


def test_silk_road_for_the_benefit_leaves_the_landmark():
    assert (world := rich()).card("silk-road", "benefit:arts:4") == amounts("A=2 vp=7")
    assert "clock-tower" in world.state.landmarks and rich().at("A10").card("silk-road") == {}


def test_steam_tycoon():
    assert (world := World(4)).card("steam-tycoon", "tech:barn deck") == amounts("tech rows vp=3")
    assert "deck" not in world.offered("invent") and [each.seat for each in world.asked] == [0, 3, 1]
    assert world.changes[1:] == [{}, {}, {"tech": 1}]


def test_trade_economy():
    world = World().at("S2", 1).at("E1", 2).stock("coin")
    assert world.card("trade-economy", "benefit:science:2 take:house") == {"card": 1}
    assert world.changes[1] == {"house": 1}
