"""The Automa and the Shadow Empire."""

import pytest

from rules import new_game
from rules.core.errors import SetupError
from rules.tapestry.box.terms import BASE_TRACKS
from rules.tapestry.play import scoring
from rules.tapestry.play.automa import automa_civilizations, automa_map, automa_moves, automa_turn, decision_cards
from rules.tapestry.state import Item
from tests.rules.tapestry.world import LETTERS, World, amounts
from tests.support import play_randomly
from tests.table import NAMES


def solo(*civilizations, favourite="technology", level=2, expansions="none", pair=("4", "1")):
    world = World(1, expansions, automa=str(level))
    world.automa, world.shadow, world.table = world.ben, world.cleo, world.state.automa
    world.table.favourites = {"automa": favourite, "shadow": "science"}
    world.table.civilizations = list(civilizations)
    world.table.deck = [card for card in world.table.deck if card not in pair]
    world.table.pair = list(pair)
    return world


def use(world, answers=""):
    return world.run(automa_civilizations.act(world.play), answers, 1)


def attack(world, answers=""):
    return world.run(automa_map.attack(world.play), answers, 1)


def test_c22_choosing_tracks():
    world = solo(pair=()).at("E2 S3 M5", 1).at("E3", 2)
    world.state.landmarks = [name for name in world.state.landmarks if name not in ("apothecary", "barracks")]
    world.table.deck = ["4", "6", "1", "2"]
    assert world.turn(seat=1) == amounts("M territory card landmark")
    assert world.changes[2] == {"E": 1} and world.automa.landmarks == ["lighthouse"]
    assert len(world.state.laid) == 1  # Its own conquest's, as the Shadow Empire does not explore.


def test_c23_two_conquests():
    world = solo()
    assert attack(world) == {"territory": 1}
    assert world.state.items["-1,1"] == [Item(1), Item(2, toppled_by=2)] and "-1,1" in world.state.laid
    assert attack(world) == amounts("territory vp=10") and world.state.items["0,0"] == [Item(1)]


def test_c24_income_turn_3():
    world = solo("engineers").at("M5 S2 T6 E3", 1).have(1, landmarks=["forge", "barn", "bakery"])
    world.hold("-2,1", 1).hold("-1,2", 1).hold("-3,3", 1)
    world.table.discards, world.table.deck = world.table.deck + world.table.progress[:2], []
    del world.table.progress[:2]
    assert world.turn(seat=1) == amounts("vp=36 card")
    assert len(world.table.deck) == 12 and world.automa.mat[2] == ["face-down"]


@pytest.mark.parametrize(("last", "era"), [(["1", "3"], 3), (["3", "1"], 2)])
def test_the_last_track_card_may_bring_income(last, era):
    world = solo(pair=())
    world.table.deck = last
    world.turn(seat=1)
    assert world.automa.era == era


def test_it_attacks_you_if_it_can_and_you_may_trap_it():
    world = solo().hold("-2,1").have(hand=["trap"])
    assert attack(world, "react:trap") == {} and world.changes[0] == amounts("card=-1 coin")
    assert attack(world.hold("-1,2")) == {"territory": 1} and world.changes[0] == {"territory": -1}


@pytest.mark.parametrize(
    ("reserve", "military", "left", "automa"),
    [
        (["guilds", "trap", "trap"], 0, 1, "card=-2"),
        (["surprise-party", "surrender"], 0, 0, "card=-2 territory=-1"),
        (["surprise-party", "surrender"], 1, 1, "card=-1 vp=15"),
        (["retreat"], 0, 0, "card=-1 territory=-1"),
    ],
)
def test_its_reserve_defends_it(reserve, military, left, automa):
    world = solo().hold("-2,1", 1).have(1, hand=reserve[:]).at(f"M{military}", 1)
    world.conquer("-2,1")
    assert world.changes[1] == amounts(automa) and len(world.automa.hand) == left


def test_it_explores_away_from_you_unless_it_favours_military():
    laid = []
    for favourite in ("science", "military"):
        automa_map.explore((world := solo(favourite=favourite)).play)
        laid += world.state.laid
    assert laid == ["-3,2", "-1,1"]


ACTIONS = {
    "explore": "E2 E3 E4 E7 E9",
    "conquer": "M1 M3 M5 M6 M7 M8 M12",
    "card": "M2 M6 S2 S4 T2 A1",
    "move": "S1 S3 S5 S6 S9 S10 S11 S12 A9 A11",
    "tech": "T1 T3 T4 T7",
    "art": "A3 A7",
}


@pytest.mark.parametrize("space", [f"{letter}{number}" for letter in "ESTMA" for number in range(1, 13)])
def test_what_each_space_gives_it(space):
    world = solo(expansions="all").at("E4 T6", 1).at(f"{space[0]}{int(space[1:]) - 1}", 1)
    changes = world.run(automa_moves.advance(world.play, 1, LETTERS[space[0]]), seat=1)
    done = {
        "explore": bool(world.state.laid) and "territory" not in changes,
        "conquer": "territory" in changes,
        "card": "card" in changes,
        "move": bool(set(changes) & set("ESTMA") - {space[0]}),
        "tech": bool(world.state.tech.discards),
        "art": bool(world.state.masterpieces.discards),
    }
    assert {action for action in done if done[action]} == {
        action for action in ACTIONS if space in ACTIONS[action].split()
    }


@pytest.mark.parametrize(
    ("level", "you", "automa", "deck", "vp"),
    [(1, 4, 0, 10, 53), (2, 0, 0, 10, 53), (3, 0, 0, 8, 53), (4, 0, 0, 10, 53), (5, 0, 1, 10, 73), (6, 0, 4, 10, 73)],
)
def test_levels(level, you, automa, deck, vp):
    world = solo(level=level, pair=()).have(1, era=0).roll("technology", "technology", "technology")
    world.turn(seat=1)
    moved = [sum(bool(player.reach(track)) for track in BASE_TRACKS) for player in world.players]
    assert moved == [you, automa, automa] and bool(world.automa.hand) == (level > 1)
    world.run(automa_turn.take_income(world.play))
    assert len(world.table.deck) == deck and any(name in world.changes[2] for name in "ESTM") == (level > 2)
    assert sum(automa_turn.income_vp(solo(level=level).at("E5 S5 T5 M5", 1).have(era=5).play, 5).values()) == vp


def test_a_beaten_favourite_is_replaced():
    world = solo().at("T5").at("M3", 1)
    world.run(automa_turn.take_income(world.play))
    assert world.table.favourites == {"automa": "military", "shadow": "science"}


@pytest.mark.parametrize(
    ("name", "era", "expected"),
    [
        ("explorers", 2, "E"),
        ("explorers", 3, "M territory"),
        ("scientists", 2, ""),
        ("scientists", 3, "E"),
        ("engineers", 2, "vp=2"),
        ("conquerors", 2, "territory vp=2"),
        ("equalizers", 2, "S=2 card"),
        ("iconoclasts", 2, "landmark=-2 vp=6 E=2"),
        ("muses", 3, "A=2 card vp=2"),
        ("connoisseurs", 2, "A card vp=3"),
    ],
)
def test_its_civilizations(name, era, expected):
    world = solo(name, expansions="all").at("S2 T3").have(1, era=era, landmarks=["forge", "barn"])
    assert use(world) == amounts(expected)
    assert world.changes[0] == amounts("A" * (name == "muses"))


def test_conquerors_guard_and_equalizers_score_and_connoisseurs_buy():
    world = solo("conquerors").hold("-2,1", 1).hold("-1,2", 1).hold("-3,3", 1)
    assert use(world) == {"vp": 4} and len(world.state.items["-2,1"]) == 2
    assert use(solo("equalizers")) == {"vp": 5}
    world = solo("connoisseurs", expansions="all").have(hand=["trap"])
    assert use(world, "discard:trap")["vp"] == 6 and world.changes[0] == amounts("card=-1 coin")
    assert "military" not in decision_cards.open_tracks(world.play, 1)


def test_hucksters():
    world = solo("hucksters", expansions="all")
    world.run(automa_civilizations.Abilities(world.play, "hucksters").prepare())
    use(world)
    assert world.table.pool == ["space:vp", "card:feudalism", "tech:treasury", "tech:com-tower"]
    assert automa_turn.income_vp(world.play, 2)["landmarks and territories"] == 5
    assert world.gain("invent, tapestry", "tech:treasury card:feudalism") == amounts("tech card")
    assert world.table.pool == ["space:vp", "tech:com-tower"]


def test_trailblazers():
    world = solo("trailblazers", expansions="all").at("T7")
    for _ in range(3):
        use(world)
    assert world.table.markers == [("technology", 9), ("technology", 11), ("arts", 2)]
    automa_civilizations.score_markers(world.at("T10").play)
    assert world.automa.vp == 20


@pytest.mark.parametrize(("position", "automa", "shadow"), [("M1", 1, 0), ("M1 S1", 2, 1)])
def test_influencers(position, automa, shadow):
    world = solo("influencers", expansions="all").at(position)
    world.table.trendy = "military"
    assert use(world, "track:arts")["E"] == automa and world.shadow.reach("exploration") == shadow
    assert "track:military" not in world.offered("trend") and world.table.trendy == "arts"


def test_solo_set_up():
    game = new_game("tapestry", ["Ada"], 2, {"automa": "3"})
    state = play_randomly(game, until=lambda game: game.state.phase == "play").state
    cards = (
        state.tapestry.pile
        + state.tapestry.discards
        + [card for each in state.players for card in each.hand + each.mat[0]]
    )
    assert cards.count("trap") == 5 and "alliance" not in cards and "futurists" not in state.civilizations.pile
    assert [player.home for player in state.players] == ["2,0", "-2,2", ""] and len(state.players[1].landmarks) == 3
    assert {"1", "2", "3", "4", "5", "6", "7"} < {*state.automa.deck, *state.automa.pair}


@pytest.mark.parametrize(("vp", "stock", "winners"), [(99, "coin", []), (100, "coin", [0]), (101, "", [0])])
def test_you_or_the_automa_wins(vp, stock, winners):
    assert scoring.result(solo().have(vp=vp).stock(stock).have(1, vp=100).play).winners == winners


def test_the_shadow_empire_joins_two_players():
    world = World(2, shadow_empire="yes").at("E11 S3", 2)
    table = world.state.automa
    assert sorted(map(int, table.deck)) == list(range(1, 13))
    table.favourites, table.deck = {"shadow": "science"}, ["3", "1", "2", "6"]
    assert world.turn(seat=2) == {"E": 1} and world.state.achieved["track"] == [2]
    assert world.turn(seat=2) == amounts("S landmark") and "apothecary" not in world.state.landmarks
    assert world.turn(seat=2) and len(table.deck) == 2 and world.state.active == 0
    with pytest.raises(SetupError, match="game for two"):
        new_game("tapestry", NAMES[:3], 1, {"shadow-empire": "yes"})
