"""What Fantasies & Futures changes in the rules: the deal, charms, the reserve, its cities and solo play."""

import pytest

from rules import GameError
from rules.core import history
from rules.tapestry.play import city, tapestries, tech
from rules.tapestry.play.automa import automa_civilizations, automa_moves, automa_turn
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Deck, Footing, Item, Tech
from tests.rules.tapestry.fantasy import Fantasy, dealt, outcomes, play_to, solo
from tests.rules.tapestry.world import World, amounts
from tests.support import play_randomly
from tests.table import Table

# By city: its impassable plots, and what each district gives.
CITIES = {
    "quagmire": (22, dict.fromkeys("ABCDEFGHI", "coin")),
    "city-in-a-bottle": (17, dict.fromkeys("ABCDEF", "coin")),
    "veil": (
        22,
        dict.fromkeys("ABCDE", "coin") | {"F": "tech", "G": "advance:exploration:1 > E tile=2", "H": "market"},
    ),
    "savanna": (22, dict.fromkeys("ABCDEF", "")),
    "polar": (22, dict.fromkeys("ABD", "coin=2") | dict.fromkeys("CEF", "coin")),
    "netherworld": (22, {}),
}
AUTOMA_CIVILIZATIONS = ("charmers", "erratics", "time-travelers")


def in_the_game(state):
    return {
        "civilizations": {*state.civilizations.pile, *(n for each in state.players for n in each.civilization_offers)},
        "tapestry_cards": state.tapestry.pile,
        "tech_cards": state.tech.pile + state.tech.shown,
        "capitals": {name for player in state.players for name in player.capital_offers},
    }


def test_all_three_expansions_together():
    found = in_the_game(dealt(5, fantasies="yes").state)
    assert [len(found[kind]) for kind in ("civilizations", "tapestry_cards", "tech_cards")] == [41, 121, 56]


def test_all_expansions_leave_it_out():
    game = dealt(5, expansions="all")
    for kind, names in in_the_game(game.state).items():
        assert set(names).isdisjoint(getattr(game.setup.box, f"fantasies_{kind}"))
    offered = dealt(automa_civilization="choose").decision.options
    assert len(offered) == 11 and not any(f"automa:{name}" in offered for name in AUTOMA_CIVILIZATIONS)


def test_it_needs_no_other_expansion_and_deals_each_player_a_city():
    game = dealt(5, expansions="none", fantasies="yes")
    box, found = game.setup.box, in_the_game(game.state)
    assert set(box.fantasies_tapestry_cards) <= set(found["tapestry_cards"])
    assert set(box.fantasies_tech_cards) <= set(found["tech_cards"])
    for player in game.state.players:
        basic, advanced = player.capital_offers
        assert advanced in CITIES and any(basic in s.capitals and s.at == player.home for s in box.maps["large"].starts)


def test_without_the_arts_track_its_options_are_hidden():
    world = Fantasy().have(mat=[["trap"], [], [], []])
    assert world.card("secret-societies") == amounts("card=2 house reserved") and "benefit" not in world.kinds()
    assert world.card("muses") == {"vp": 12}
    assert world.have(tech=[Tech("object-cloning")]).gain("upgrade") == amounts("rows T")


@pytest.mark.parametrize(("fantasies", "changes"), [("yes", "card=-1 vp=10"), ("no", "")])
def test_an_overplay_in_the_last_income_turn(fantasies, changes):
    world = Fantasy(fantasies=fantasies).have(era=5, hand=["trap"], mat=[[], [], [], ["guilds"]])
    assert world.gain("overplay") == amounts(changes) and world.ada.mat[3] == ["guilds", "trap"][: 1 + bool(changes)]


def test_an_era_card_played_in_the_last_income_turn_lasts_for_the_rest_of_it():
    world = Fantasy().at("M9").have(hand=["golden-age"], mat=[[], [], [], ["guilds"]], tech=[Tech("canned-food")])
    world.have(era=4).card("suspended-animation")
    changes = world.last_income("advance:military:10 upgrade:canned-food")
    assert changes == amounts("reserved=-1 M landmark card=-1 rows food vp=4") and not world.ada.powers


def test_an_overplay_onto_an_empty_space_does_nothing():
    assert Fantasy().have(era=3, hand=["trap"], mat=[[], ["guilds"], [], []]).gain("overplay") == {}


@pytest.mark.parametrize(
    ("era", "mat", "changes"),
    [
        (2, [[], [], [], []], "vp=7"),
        (2, [["trap"], [], [], []], "vp=7 culture"),
        (3, [[], ["face-down"], [], []], "vp=7 culture"),
        (3, [[], ["trap"], ["guilds"], []], "vp=7 culture"),
        (3, [["trap"], [], [], []], "vp=7"),
        (3, [[], ["doppelgangers"], [], []], "vp=7 culture worker"),
        (3, [[], ["doppelgangers", "haunted-houses", "trap"], [], []], "vp=9 culture worker"),
        (3, [[], ["doppelgangers"], ["trap"], []], "vp=7 culture"),
        (5, [[], [], ["trap"], ["doppelgangers"]], "vp=7 culture"),
    ],
)
def test_when_charms_pay(era, mat, changes):
    assert Fantasy().have(era=era, mat=mat).card("the-kraken") == amounts(changes)


@pytest.mark.parametrize(("first", "vp"), [("charm:hive-mind/left", 2), ("card:hive-mind", 0)])
def test_the_player_orders_the_charms_and_the_effect(first, vp):
    world = Fantasy().have(mat=[["trap"], [], [], []])
    assert world.card("hive-mind", first).get("vp", 0) == vp and "pass" not in world.offered("charm")


def test_a_face_down_card_has_no_charms():
    world = Fantasy().have(mat=[["trap"], [], [], []], tech=[Tech("pyrokinesis", 1)])
    world.state.tapestry.pile = ["the-kraken"]
    assert world.run(tapestries.play_face_down(world.play, 0)) == {} and world.gain("upgrade") == {}
    assert world.have(era=3).card("trap") == {"vp": 10}


@pytest.mark.parametrize("copier", ["espionage", "heralds"])
def test_a_copy_has_no_charms(copier):
    world = Fantasy().have(mat=[["guilds"], [], [], []]).have(1, mat=[[], ["the-kraken"], [], []])
    if copier == "espionage":
        assert world.card(copier, "copy:the-kraken") == {"vp": 7}
    else:
        assert world.power(copier).moment("income", "copy:the-kraken") == {"vp": 7}
    assert world.have(era=3).card("trap") == {"vp": 10}


def test_the_reserve_is_used_after_step_one_and_before_the_upgrade_in_any_order():
    world = Fantasy().power("artificers").have(tech=[Tech("calendar")])
    world.card("ghost-towns")
    world.card("microbial-magic")
    assert "reserved" not in world.income()
    world.last_income("reserved:microbial-magic/building:farm")
    assert world.kinds() == ["power", "release", "building", "upgrade"] and not world.ada.reserve


def test_a_reserved_building_is_gained_when_it_is_placed_wherever_one_may_go():
    world = Fantasy().power("elder-ones").power("nomads")
    world.have(era=4).card("great-library-of-potions")
    assert world.card("capitalism") == {}
    changes = world.last_income("onto:civilization:nomads")
    assert changes["coin"] == 1 and "m" not in world.ada.city


def test_with_nothing_left_nothing_is_reserved():
    world = Fantasy()
    world.ada.built["farm"], world.state.space.pile, world.state.tiles.pile = 5, [], []
    for card in ("microbial-magic", "generation-ships", "ecstatic-visions", "quest-culture", "zombie-army"):
        assert world.card(card) == {}


@pytest.mark.parametrize(
    ("change", "met"),
    [
        (lambda world: world.have(mat=[[], ["muses", "trap"], [], []]), True),
        (lambda world: world.have(era=5), True),
        (lambda world: world.power("golden-age"), True),
        (lambda world: world.have(era=4, hand=["muses"]).have(1, era=5, mat=[[], ["muses"], [], []]), False),
    ],
)
def test_the_new_prerequisite(change, met):
    assert tech.meets_prerequisite(change(Fantasy()).play, 0, Tech("pyrokinesis", 1)) == met


def test_a_turned_card_gives_nothing_but_still_counts():
    world = Fantasy().power("recyclers").have(tech=[Tech("mind-control", 2, turned=True)])
    assert world.gain("square, circle any-row, upgrade, vp per tech") == {"vp": 1} and not world.asked


def test_a_card_put_in_the_top_row_gives_its_square_only_once():
    world = Fantasy().have(tech=[Tech("levitation", 2)], space_tiles=["vp", "city"])
    assert world.gain("square, square") == amounts("space=-1 vp=13") and world.ada.tech[0].turned


def test_no_rival_raises_or_shares_a_once_only_square():
    world = Fantasy().power("inventors").power("alliance", "player:1", seat=2)
    world.have(1, tech=[Tech("mind-control", 1), Tech("pyrokinesis", 1), Tech("teleportation")]).moment("income")
    assert world.offered("power") == ["upgrade:pyrokinesis", "upgrade:teleportation", "pass"]
    world.ben.tech[0].marked = True
    assert world.gain("upgrade", "upgrade:mind-control advance:science:1", 1)["S"] == 1 and world.changes[2] == {}
    assert world.ada.tech == [Tech("mind-control", 0, marked=True, turned=True)] and world.gain("upgrade") == {}


def test_no_city_or_automa_civilization_is_missing_from_the_tables():
    box = Fantasy().box
    assert sorted(CITIES) == sorted(box.fantasies_capitals)
    assert sorted(AUTOMA_CIVILIZATIONS) == sorted(box.fantasies.automa_civilizations)


@pytest.mark.parametrize("name", CITIES)
def test_a_citys_districts_and_lines(name):
    impassable, rewards = CITIES[name]
    world = Fantasy().capital(name)
    grid = world.box.grids[name]
    assert grid.impassable.bit_count() == impassable and len(grid.districts) == len(rewards)
    for district, letter in grid.district_letters.items():
        [(answers, changes)] = outcomes(rewards[letter if letter.isalpha() else "A"])
        last = next(plot for plot, bit in grid.plots.items() if bit & district & ~grid.impassable)
        world.capital(name).fill(but=[last[5:]], area=district).ada.built["house"] = 0
        assert world.stock("coin=0").gain("house", f"{last} {answers}") == {"house": 1} | changes
    assert city.score(world.box, world.fill().ada) == (12 if name == "city-in-a-bottle" else 18)


@pytest.mark.parametrize("civilization", ["leaders", "elder-ones"])
def test_the_quagmire_scores_its_landmarks_once(civilization):
    world = Fantasy().capital("quagmire").power(civilization).have(landmarks=["forge"])
    world.have(footings=[Footing("bakery", 1, 8, 0), Footing("treasury", 1, 1, 0), Footing("stock-market", 3, 1, 0)])
    world.last_income()
    if world.ada.playing_on:
        world.stock("coin").turn("advance:exploration:1")
    assert [e.changes[0].amount for e in world.play.entries if e.source == "Quagmire"] == [-5, 3, 3]


def test_no_landmark_enters_the_bottle():
    world = Fantasy(expansions="all").capital("city-in-a-bottle").power("celestials")
    assert world.gain("landmark forge, vp per landmark") == amounts("landmark vp=7") and not world.ada.footings
    assert world.have(era=5).moment("income") == {}
    assert world.power("monuments").gain("landmark bakery", "onto:card:monuments") == {"landmark": 1}


def test_the_savanna_pays_for_districts_in_three_income_turns():
    gained = []
    for era in range(5):
        world = Fantasy().capital("savanna").have(era=era).have(1, era=4)
        gained.append(world.fill(area=sum(world.box.grids["savanna"].districts[:2])).income().get("coin", 0))
    assert gained == [1, 3, 3, 3, 0]


@pytest.mark.parametrize(("link", "coins"), [("h", 2), ("L", 2), ("T", 0)])
def test_only_buildings_and_landmarks_join_an_imp(link, coins):
    world = Fantasy().capital("netherworld").power("architects").put(h="2,8 2,7 2,6 3,6 5,5").put(**{link: "4,6"})
    assert world.gain("house", "plot:4,5").get("coin", 0) == coins
    assert measure(world.play, 0, "district") == bool(coins)


def test_solo_play_leaves_out_what_needs_another_player():
    game = dealt(fantasies="yes", expansions="none", automa_civilization="choose")
    box, found = game.setup.box, in_the_game(game.state)
    assert set(box.fantasies_civilizations) - found["civilizations"] == {"genies", "illuminati", "weefolk"}
    left_out = set(box.fantasies_tapestry_cards) - set(found["tapestry_cards"])
    assert left_out == {"high-council", "robotic-decoys", "soothsaying", "superpower-regulators"}
    assert {f"automa:{name}" for name in AUTOMA_CIVILIZATIONS} <= set(game.decision.options)


@pytest.mark.parametrize("card", ["ghost-ship", "gremlins", "the-kraken", "league-of-the-charmed"])
def test_a_charmed_reaction_defends_the_automa_like_a_trap(card):
    world = solo().hold("-2,1", 1).have(1, hand=[card, "trap"])
    world.conquer("-2,1")
    assert world.changes[1] == {"card": -1} and world.state.items["-2,1"] == [Item(1), Item(0, toppled_by=1)]


def against(name, seed=1, **settings):
    game = dealt(seed=seed, fantasies="yes", automa_civilization="choose", **settings)
    game.choose(f"automa:{name}")
    return game


@pytest.mark.parametrize("name", AUTOMA_CIVILIZATIONS)
def test_each_rolls_for_its_favourite(name):
    assert len({against(name, seed).state.automa.favourites["automa"] for seed in range(6)}) > 1


def test_the_charmers_keep_the_charmed_cards_and_score_those_face_up():
    game = against("charmers")
    state, cards = game.state, game.setup.box.tapestry_cards
    assert (len(state.automa.charmed.shown), len(state.automa.charmed.pile), state.players[1].vp) == (2, 32, 2)
    assert not any(cards[card].charms for card in state.tapestry.pile)
    world = solo("charmers")
    world.table.charmed = Deck(["muses", "gremlins", "hive-mind"], ["the-kraken"])
    assert world.run(automa_civilizations.act(world.play), seat=1) == {"vp": 3}
    assert world.gain("tapestry", "card:muses") == {"card": 1}
    assert (world.ada.hand, world.state.tapestry.discards) == (["muses"], ["feudalism"])
    assert world.table.charmed.shown == ["the-kraken", "gremlins"]
    world.state.active = 1
    assert world.gain("tapestry") == {"card": 1} and not world.asked


def by_card(world):
    return world.run(automa_moves.advance_by_card(world.play, 1), seat=1)


def test_the_erratics_still_the_shadow_empire_and_its_twin():
    game = play_to(against("erratics", scenario="twin-impact", automa="5"), None, "income")
    state = game.state
    assert "shadow" not in state.automa.favourites
    assert not any(tokens for rival in state.players[2:] for tokens in rival.tokens.values())
    assert state.players[2].outposts < 10


@pytest.mark.parametrize(
    ("favourite", "own", "changes"),
    [("science", "M9", "M=2"), ("science", "M8", "M vp=3"), ("science", "M7", "vp=6"), ("military", "M0", "M=2")],
)
def test_the_erratics_advance_twice_but_not_far_ahead(favourite, own, changes):
    world = solo("erratics", favourite=favourite).no_landmarks().at(own).at("M9", 1)
    assert by_card(world) == amounts(changes)


@pytest.mark.parametrize(("expansions", "science", "after"), [("all", 2, 1), ("all", 0, 0), ("none", 2, 2)])
def test_the_erratics_step_back_only_with_the_arts_track(expansions, science, after):
    world = solo("erratics", expansions=expansions).no_landmarks().at(f"T8 S{science}", 1)
    by_card(world)
    assert (world.automa.reach("technology"), world.automa.reach("science"), world.automa.hand) == (10, after, [])


@pytest.mark.parametrize("name", ["erratics", "time-travelers"])
def test_a_die_moves_the_automa_only_once(name):
    world = solo(name)
    assert world.run(automa_moves.research(world.play), seat=1) == {"E": 1}


@pytest.mark.parametrize(
    ("start", "roll", "changes"),
    [
        ("T1", "", "T=2 card"),
        ("T2", "", "T=-2 landmark"),
        ("E3", "", "E=-3 landmark laid"),
        ("S5", "science", "S=-5 landmark"),
    ],
)
def test_the_time_travelers_advance_again_unless_a_landmark_sends_them_back(start, roll, changes):
    assert by_card(solo("time-travelers").at(start, 1).roll(roll)) == amounts(changes)


def test_the_time_travelers_go_back_when_a_card_wins_them_a_landmark():
    world = solo("time-travelers").at("E3", 1)
    world.card("age-of-discovery")
    assert world.changes[1] == amounts("E=-3 landmark")


@pytest.mark.parametrize(("expansions", "more"), [("none", []), ("plans", ["landmark:monolith"])])
def test_the_time_travelers_give_a_landmark_whose_card_leaves_the_game(expansions, more):
    game = play_to(against("time-travelers", expansions=expansions), "gift")
    assert game.decision.options == ["landmark:bakery", "landmark:stock-market", "landmark:treasury", *more]
    state = play_to(game, "turn", "landmark:treasury").state
    assert "treasury" in state.players[0].landmarks and "treasury" not in state.tech.pile + state.tech.shown


def test_the_time_travelers_replace_the_first_tech_card_by_the_alphabet():
    world = solo("time-travelers").have(tech=[Tech("radio"), Tech("calendar", 1), Tech("clocks", 2)])
    world.run(automa_turn.take_income(world.play), seat=1)
    assert world.changes[0] == {} and world.state.tech.discards == ["calendar"]
    assert world.ada.tech == [Tech("radio"), Tech("clocks", 2), Tech("treasury", 1)]


def test_the_shadow_empire_takes_no_gifts_but_counts_on_the_tracks():
    world = Fantasy(2, shadow_empire="yes").at("E5", 2).at("E5 S1").power("genies").roll(2)
    world.moment("income")
    assert world.asked[0].seat == 1
    world.power("weefolk").moment("income")
    assert world.kinds() == ["token"]
    world.state.tapestry.pile = ["muses"]
    world.card("soothsaying")
    assert world.ben.hand == ["muses"] and "power" not in world.kinds()
    world.card("muses")
    assert world.offered("benefit") == ["take:7_vp", "take:research"]
    world.card("doppelgangers")
    assert world.ada.tokens["exploration"] == [5, 5]


@pytest.mark.parametrize(("box", "seats", "offered"), [("fantasies", 5, 2), ("plans", 2, 2), ("arts", 4, 1)])
def test_everyones_civilizations_may_come_from_one_expansion(box, seats, offered):
    game = Table("tapestry", seats, {"fantasies": "yes", "civilization-box": box}).deal()
    state = game.setup.decode(history.Record(game).at(0).checkpoint.state)
    assert {game.setup.box.civilizations[name].box for name in in_the_game(state)["civilizations"]} == {box}
    assert len(state.players[-1].civilization_offers or [0]) == offered and play_randomly(game).result


def test_that_expansion_must_be_in_play():
    with pytest.raises(GameError, match="cannot come from plans"):
        Table("tapestry", 2, {"fantasies": "yes", "expansions": "none", "civilization-box": "plans"}).deal()


@pytest.mark.parametrize(
    ("value", "psionic", "cards", "civilizations"),
    [("no", False, 0, 0), ("card", False, 2, 0), ("civilizations", False, 0, 2), ("both", True, 3, 3)],
)
def test_the_first_card_and_a_drawn_civilization_may_be_a_choice_of_two(value, psionic, cards, civilizations):
    world = World(fantasies="yes", choice_of_two=value).have(era=0)
    world.state.tapestry.pile = ["trap", "guilds", "monarchy", "academia"]
    if psionic:
        world.power("psionics")
    assert world.income()["card"] == 1
    assert [len(each.options) for each in world.asked if each.options[0] == "card:trap"] == ([cards] if cards else [])
    assert world.gain("civilization")["civ"] == 1 and len(world.offered("civilization") or ()) == civilizations
