"""Every track space, income space, tech card, masterpiece, space tile and landmark card."""

from collections import Counter

import pytest

from rules.core.decision import subject
from rules.tapestry.box.terms import BUILDINGS, MIDDLE, RESOURCES, TOP
from rules.tapestry.play import masterpieces, tech, tracks, turns
from rules.tapestry.state import Tech
from tests.rules.tapestry.world import LETTERS, World, amounts, in_turn

# Answers, then the changes beyond the move itself, from the position `rich`.
SPACES = {
    "E1": ("", "tile=2"),
    "E2": ("", "tile=-1 vp=3 coin"),
    "E3": ("take:farm", "farm"),
    "E4": ("", "landmark vp=3 coin"),
    "E5": ("", "vp=2"),
    "E6": ("", "tile farm"),
    "E7": ("", "landmark tile vp=3 coin"),
    "E8": ("", "farm vp=4"),
    "E9": ("lay:1,0/0", "tile vp=4 coin"),
    "E10": ("", "landmark vp=5"),
    "E11": ("space:vp", "space=2 vp=13"),
    "E12": ("", "vp=10"),
    "S1": ("move:exploration:3", "E"),
    "S2": ("", "card"),
    "S3": ("take:house", "house"),
    "S4": ("", "landmark vp=3 card"),
    "S5": ("advance:exploration:3 take:farm", "E farm"),
    "S6": ("take:house", "house"),
    "S7": ("benefit:military:1", "landmark territory vp=4"),
    "S8": ("", "house vp=3"),
    "S9": ("advance:military:2", "M card"),
    "S10": ("advance:technology:5-4", "landmark T=-1 tech"),
    "S11": ("advance:military:2 advance:technology:6", "M card T market vp=4"),
    "S12": ("move:exploration:3", "vp=10 E"),
    "T1": ("", "tech"),
    "T2": ("", "card"),
    "T3": ("take:market", "market"),
    "T4": ("refresh tech:treasury", "landmark tech"),
    "T5": ("take:armory", "armory"),
    "T6": ("", "vp=4 market"),
    "T7": ("refresh", "landmark tech=2"),
    "T8": ("", "market vp=2"),
    "T9": ("take:upgrade circle:calendar", "rows culture=2"),
    "T10": ("", "landmark vp=4"),
    "T11": ("", "rows culture=2 vp=4"),
    "T12": ("track:science", "vp=10 coin worker food culture"),
    "M1": ("", "territory vp=4"),
    "M2": ("", "card"),
    "M3": ("take:armory", "armory"),
    "M4": ("", "landmark worker vp=4"),
    "M5": ("", "territory vp=4 armory"),
    "M6": ("", "territory vp=4 card"),
    "M7": ("", "landmark territory vp=4"),
    "M8": ("hex:3,0", "territory vp=4"),
    "M9": ("", "armory vp=6"),
    "M10": ("", "landmark vp=12 card=-1"),
    "M11": ("", "vp=1"),
    "M12": ("", "vp=14 territory coin civ"),
    "A1": ("", "card"),
    "A2": ("", "vp=5"),
    "A3": ("", "art"),
    "A4": ("", "landmark vp=7"),
    "A5": ("", "inspired"),
    "A6": ("take:house", "house"),
    "A7": ("refresh", "landmark art"),
    "A8": ("", "inspired"),
    "A9": ("advance:military:2", "M card"),
    "A10": ("", "landmark market vp=11"),
    "A11": ("advance:military:2", "M card"),
    "A12": ("", "vp=10"),
}
BONUSES = {
    "E2": ("pay:worker", "card"),
    "E5": ("pay:worker", "farm"),
    "E6": ("pay:worker", "tile=-1 vp=3 coin"),
    "E8": ("buy", "tile=-2 vp=5"),
    "E9": ("pay:worker", "card"),
    "E10": ("buy", "tile=-3 vp=10"),
    "E12": ("pay:worker", "space=-1 vp=13"),
    "S2": ("pay:worker", "house"),
    "S5": ("buy", "card=-2 vp=5"),
    "T2": ("pay:worker", "market"),
    "T5": ("pay:worker", "rows culture"),
    "T6": ("pay:worker", "tech"),
    "T8": ("pay:worker", "rows culture"),
    "T11": ("buy", "tech=-3 rows=-3 vp=10"),
    "M2": ("pay:worker", "armory"),
    "M6": ("pay:worker", "armory"),
    "M8": ("pay:worker", "card"),
    "M11": ("buy", "card=-3 vp=10"),
    "A2": ("pay:worker", "market"),
    "A5": ("pay:worker", "art"),
    "A8": ("pay:worker", "market"),
    "A11": ("pay:worker", "art"),
}


@pytest.mark.parametrize("space", [f"{letter}{number}" for letter in "ESTMA" for number in range(1, 13)])
def test_space(space):
    answers, expected = SPACES[space]
    assert World(expansions="all").rich().enter(space, answers) == amounts(f"{space[0]} {expected}")
    world, (answers, expected) = World(expansions="all").rich().stock("worker"), BONUSES.get(space, ("", ""))
    world.ada.space_tiles = ["vp"]
    bonus = tracks.offer_bonus(world.play, 0, LETTERS[space[0]], int(space[1:]), free=False)
    assert world.run(bonus, answers) == amounts(expected + " worker=-1" * ("pay" in answers))
    assert bool(world.asked) == (space in BONUSES)


@pytest.mark.parametrize(
    ("space", "answer"),
    [
        ("E3", "explore"),
        ("S3", "research-bare"),
        ("S6", "research"),
        ("T3", "invent"),
        ("M3", "conquer"),
        ("A6", "broadcast"),
    ],
)
def test_a_space_with_a_choice_offers_its_other_half(space, answer):
    world = World(expansions="all").rich().have(masterpieces=["painting"])
    world.enter(space)
    assert f"take:{answer}" in world.offered("benefit")


def test_glass_builds_no_market_and_physics_moves_neither_science_nor_arts():
    (world := World(expansions="all").rich()).enter("T5")
    assert world.offered("benefit") == ["take:farm", "take:house", "take:armory"]
    world.enter("S9")
    assert world.offered("move") == ["advance:exploration:3", "advance:technology:6", "advance:military:2"]


@pytest.mark.parametrize(("track", "own"), [("E", "food"), ("S", "worker"), ("T", "coin"), ("M", "culture")])
@pytest.mark.parametrize(("start", "total", "named"), [(0, 1, 0), (3, 2, 1), (6, 3, 1), (9, 2, 2)])
def test_costs(track, own, start, total, named):
    other, option = "coin" if own != "coin" else "food", f"advance:{LETTERS[track]}:{start + 1}"

    def affordable(of_own, of_other):
        return option in turns.advances(
            World().at(f"{track}{start}").stock(f"{own}={of_own} {other}={of_other}").play, 0
        )

    assert affordable(named, total - named) and affordable(total, 0)
    assert not affordable(total - 1, 0)
    assert not named or not affordable(named - 1, 8)


def test_streaming_takes_three_different_from_neighbours_but_none_that_is_once_only():
    world = World(4, "all").have(masterpieces=["painting"]).have(1, masterpieces=["fresco", "art-deco"])
    world.have(2, masterpieces=["ballet"]).have(3, masterpieces=["calligraphy", "tapestry"])
    answers = "masterpiece:painting masterpiece:fresco masterpiece:calligraphy"
    assert world.enter("A12", answers) == amounts("A vp=20 coin=2 culture tile")
    assert set(map(subject, world.offered("broadcast"))) == {"painting", "fresco", "calligraphy", "tapestry", ""}


# What each space of a row adds in the position `rich`, printed and then inspired.
ROWS = {
    "market": [("coin vp=3", 0), ("coin", 2), ("vp=3", 0), ("coin", 2), ("coin vp=3", 0), ("vp=10", 5)],
    "house": [("worker vp=1", 0), ("worker", 2), ("vp=1", 0), ("worker", 4), ("worker vp=1", 0), ("vp=10", 5)],
    "farm": [("food tile", 0), ("food", 2), ("vp=4", 0), ("food", 3), ("food vp=7", 0), ("vp=10", 5)],
    "armory": [("culture card", 0), ("culture", 2), ("vp=2", 0), ("culture", 2), ("culture vp=2", 0), ("vp=10", 5)],
}


@pytest.mark.parametrize("row", ROWS)
@pytest.mark.parametrize("built", range(6))
@pytest.mark.parametrize("inspired", [False, True])
def test_income_row(row, built, inspired):
    world = World().rich().have(built={"market": 0, "house": 2, "farm": 0, "armory": 0} | {row: built}, hand=[])
    world.have(inspired=[row] * inspired).have(1, era=4)
    expected = Counter()
    for name, count in world.ada.built.items():
        for printed, extra in ROWS[name][: count + 1]:
            expected.update(amounts(printed))
            expected["vp"] += extra * (inspired and name == row)
    assert world.income() == expected


# The circle, the square and the prerequisite.
TECH = {
    "air-conditioning": ("worker", "house", "T4"),
    "ammonia": ("farm", "vp=3", "M7"),
    "anesthesia": ("armory", "vp=4", "S4"),
    "assembly-line": ("culture vp=4", "food", "E7"),
    "bakery": ("vp=4", "landmark", "farm=1"),
    "barn": ("vp=3", "landmark", "farm=2"),
    "calendar": ("culture", "vp=7", "E4"),
    "canned-food": ("food", "vp=7", "M4"),
    "clocks": ("T", "vp=5", "T4"),
    "com-tower": ("vp=5", "landmark", "house=3"),
    "compass": ("tile=2", "tile=-1 vp=3 coin", "T4"),
    "concrete": ("market", "vp=1", "E4"),
    "dynamite": ("territory vp=4", "vp=2", "M4"),
    "eyeglasses": ("tech", "vp=3", "T4"),
    "irrigation": ("food", "farm", "S4"),
    "library": ("vp=3", "landmark", "house=2"),
    "light-bulb": ("coin", "market", "M4"),
    "lithium-ion-battery": ("vp=4", "tile=-1 vp=3 coin", "E10"),
    "paper": ("house", "vp=2", "S4"),
    "penicillin": ("E", "vp=5", "S4"),
    "printing-press": ("card", "card=-1 vp=10", "T4"),
    "radio": ("vp=3", "civ", "S10"),
    "sewage-plumbing": ("culture", "armory", "T4"),
    "siegecraft": ("M", "vp=1", "M4"),
    "stock-market": ("vp=5", "landmark", "market=2"),
    "telescope": ("culture tile", "vp=4", "T4"),
    "the-nail": ("card", "market", "T4"),
    "time-travel": ("coin", "E=-1", "T10"),
    "transistors": ("coin", "culture vp=4", "M10"),
    "treasury": ("vp=4", "landmark", "market=1"),
    "vaccines": ("S landmark", "vp=3", "S4"),
    "warships": ("worker", "territory vp=4", "E7"),
    "zeppelins": ("E", "vp=2", "E4"),
    "astrolabe": ("food", "E tile=-1 vp=3 coin", "landmark"),
    "automation": ("coin", "T market vp=4", "landmark"),
    "calculus": ("worker", "S landmark vp=3 card", "landmark"),
    "duct-tape": ("culture", "rows=2 culture vp=7", "S7"),
    "jet-fuel": ("space", "space=-1 vp=13", "S7"),
    "microphone": ("coin", "A art", "landmark"),
    "oil-paint": ("coin", "art", "A4"),
    "opera": ("A", "vp=2", "A4"),
    "public-art": ("card", "inspired", "A7"),
    "suburbs": ("vp=4", "market", ""),
    "war-college": ("culture", "M card", "landmark"),
}


@pytest.mark.parametrize("name", World().box.tech_cards)
def test_tech_card(name):
    *expected, needs = TECH[name]
    for row, changes in enumerate(expected, 1):
        world = World(expansions="all").rich().have(space_tiles=["vp"])
        answers = "move:exploration:3" * (name == "penicillin" and row == 1)
        assert world.run(tech.take_benefit(world.play, 0, name, row), answers) == amounts(changes)

    def can_rise(short):
        world, card = World(expansions="all"), Tech(name, MIDDLE, None if short or needs != "landmark" else "forge")
        if "=" in needs:
            world.ben.built |= {row: count - short for row, count in amounts(needs).items()}
        elif needs not in ("", "landmark"):
            world.at(f"{needs[0]}{int(needs[1:]) - short}", 1)
        return tech.can_rise(world.play, 0, card)

    assert can_rise(0) and can_rise(1) == (not needs)


MASTERPIECES = {
    "animation": "vp=3 coin",
    "art-deco": "market coin",
    "ballet": "vp=1 coin",
    "baroque": "vp=7 food",
    "calligraphy": "tile coin",
    "ceramics": "rows culture",
    "costuming": "worker=-1 A art vp=3 coin",  # The new Animation acts in the same step.
    "fresco": "vp=2 culture",
    "graffiti": "vp=3 worker",
    "haute-cuisine": "vp=6 coin",
    "krav-maga": "vp=1",
    "mapmaking": "vp=2",
    "mime": "worker=-1 tile=-1 vp=3 coin",
    "modern-dance": "coin",
    "motion-picture": "vp=3",
    "painting": "vp=4 coin",
    "stained-glass": "vp=5",
    "tapestry": "card coin",
    "theater": "vp=2",
    "topiary": "territory vp=4",
}


@pytest.mark.parametrize("name", World().box.masterpieces)
def test_masterpiece(name):
    world = World(expansions="all").rich().stock("worker").have(masterpieces=[name])
    answers = "pay:worker" * (name in ("costuming", "mime"))
    assert world.run(in_turn(masterpieces.performances(world.play, 0)), answers) == amounts(MASTERPIECES[name])
    assert bool(masterpieces.ready(world.ada)) == (name not in ("art-deco", "mime"))


def test_a_declined_mime_stays_ready_and_ceramics_blocks_a_second_upgrade():
    world = (
        World(expansions="all").at("E4").stock("coin").have(masterpieces=["mime", "ceramics"], tech=[Tech("calendar")])
    )
    world.income()
    assert world.ada.tech == [Tech("calendar", MIDDLE)] and world.offered("upgrade") is None
    assert masterpieces.ready(world.ada) == ["mime", "ceramics"]


SPACE_TILES = {
    "vp": "vp=13",
    "coin-worker": "coin worker vp=8",
    "food-culture": "food culture vp=8",
    "city": "culture vp=1",
    "research": "E tile=-1 vp=9 coin",
    "market": "market vp=2",
    "house": "house vp=3",
    "farm": "farm vp=4",
    "armory": "armory vp=5",
    "science": "S landmark card vp=7",
    "technology": "T market vp=10",
    "military": "M card vp=2",
    "invent": "tech rows culture vp=4",
    "tapestry": "vp=17",
    "conquer": "territory vp=7",
    "monolith": "landmark",
}


@pytest.mark.parametrize("name", World().box.space_tiles)
def test_space_tile(name):
    world = World(expansions="all").rich().have(space_tiles=[name])
    changes = world.gain("explore-space", "advance:exploration:3" * (name == "research"))
    if name.startswith("lasting-"):
        track = name.removeprefix("lasting-")
        assert world.gain(f"advance-bare {track}")["vp"] == 5
        assert "vp" not in world.gain("advance-bare exploration")
    else:
        assert changes == amounts(f"space=-1 {SPACE_TILES[name]}")


def test_territory_tiles_have_the_printed_mix_of_benefits():
    assert Counter(tile.benefit for tile in World().box.territory_tiles.values()) == {
        **dict.fromkeys(RESOURCES, 8), "tapestry": 4, "invent": 3, "2 tile": 2, "research-bare": 2,
        **dict.fromkeys((*BUILDINGS, "upgrade"), 1),
    }  # fmt: skip


# Each is given how far short of its goal to stop.
GOALS = {
    "digital-studio": lambda w, short: w.capital("mountain", ["LLLLLL...", "..LLL....", "LL" + "L."[short] + "......"]),
    "game-store": lambda w, short: w.have(tech=[Tech("radio", TOP - short)]),
    "skyscraper": lambda w, short: w.capital("mountain", ["L" * (9 - short)]),
    "tv-station": lambda w, short: w.capital("mountain", ["hh" + "hf"[short]]),
    "urban-farm": lambda w, short: w.have(tiles=["t01"] * (6 - short)),
    "birdwatching-perch": lambda w, short: w.have(tech=[Tech("radio")] * (3 - short)),
    "bridge": lambda w, short: w.hold("-2,1").hold("-1,2").hold(("-3,3", "0,0")[short]),
    "castle": lambda w, short: w.at(f"T{3 - short}").state.landmarks.remove("forge"),
    "villa": lambda w, short: w.capital("mountain", ["hf" + "af"[short]]),
    "windmill": lambda w, short: w.at(f"E4 S{4 - short}"),
}


@pytest.mark.parametrize("name", World().box.landmark_cards)
@pytest.mark.parametrize("short", [0, 1])
def test_landmark_card(name, short):
    world = World(expansions="all").at("T1").stock("coin=2").have(landmark_cards=[name])
    GOALS[name](world, short)
    world.turn(f"advance:technology:{world.ada.reach('technology') + 1}")
    assert (world.ada.landmarks, world.ada.landmark_cards) == (([], [name]) if short else ([name], []))
