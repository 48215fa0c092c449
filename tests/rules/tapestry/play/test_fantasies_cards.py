"""Every tapestry card and tech card of Fantasies & Futures. An outcome reads `answers > changes`."""

import pytest

from rules.tapestry.box import ids
from rules.tapestry.play import benefits, charms, notes, reserve, tapestries, tech, turns
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Item, Tech
from tests.rules.tapestry.fantasy import Fantasy, outcomes
from tests.rules.tapestry.world import amounts, in_turn

EXPLORE = "tile=-1 laid"
# The left charm and the right, in the position `rich`.
CHARMS = {
    "alien-disclosure": ("refresh > tech", ""),
    "astral-expeditions": ("gain:food > food", ""),
    "chimera-citizen-rights": ("", "card"),
    "citadel-of-power": ("", "vp=7"),
    "cloud-colonies": ("laid", ""),
    "deja-vu": ("", "move:exploration:3 > E"),
    "doppelgangers": ("", "worker"),
    "dream-monitors": ("", "vp=2"),
    "good-omens": ("advance:exploration:3 take:farm > E farm", ""),
    "haunted-houses": ("", "vp=2"),
    "high-council": ("vp=7", "vp=2"),
    "hive-mind": ("market", ""),
    "interdimensional-trade": ("", "market"),
    "living-cities": ("farm", ""),
    "muses": ("take:vp_per_arts > vp=2 | take:5_vp > vp=5", ""),
    "seer-sight": ("", "refresh gain:food > tech food | take:any gain:food > tech food"),
    "soothsaying": ("", "gain:food > food"),
    "superpower-regulators": ("S landmark", ""),
    "technomancy": ("", "vp=3"),
    "temporal-nomadism": ("", "gain:food > food"),
    "uploaded-consciousness": ("", "vp=3"),
    "wizards-guild": ("take:worker > worker | take:food > food", "take:culture > culture | take:coin > coin"),
    "great-library-of-potions": ("coin vp=5", "tech"),
    "microbial-magic": ("food vp=5", "vp=4"),
    "phantasmal-paladins": ("culture vp=5", "vp=2"),
    "secret-societies": ("card=2 | take:advance-bare_arts > A", "worker vp=5"),
    "ecstatic-visions": ("tile card | take:advance-bare_arts > A", ""),
    "generation-ships": ("", "vp=4 | take:regress-bare_arts > A=-1"),
    "ghost-towns": ("move:military:2 > M", "move:arts:3 > A"),
    "lost-artifacts": ("", "T"),
    "quest-culture": ("", f"tile | take:explore > {EXPLORE}"),
    "suspended-animation": ("card", "card"),
    "zombie-army": ("armory", ""),
    "ghost-ship": ("tile=2", EXPLORE),
    "gremlins": ("tech", "vp=5"),
    "the-kraken": ("culture", "vp=2"),
    "league-of-the-charmed": (EXPLORE, "vp=4"),
    "robotic-decoys": ("S landmark", "vp=3"),
}
REACTIONS = ("ghost-ship", "gremlins", "the-kraken", "league-of-the-charmed", "robotic-decoys")
# On playing it in the same position, where Ben is on exploration 2 and technology 6.
WHEN_PLAYED = {
    "alien-disclosure": "space",
    "chimera-citizen-rights": f"{EXPLORE} culture",
    "citadel-of-power": "landmark",
    "cloud-colonies": "",
    "deja-vu": "take:7_vp > vp=7 | benefit:technology:4 > tech | benefit:technology:5 take:house > house",
    "doppelgangers": "join:technology:6 > T",
    "dream-monitors": "",
    "haunted-houses": "card house",
    "high-council": "show:trap take:farm > coin farm | take:farm > farm",
    "hive-mind": "",
    "muses": "take:7_vp > vp=7 | take:culture_+_vp_per_territory > culture vp=2 | take:create > art "
    "| take:research advance:exploration:3 take:farm > E farm",
    "seer-sight": "",
    "soothsaying": "",
    "superpower-regulators": "vp=9",
    "technomancy": "tech:bakery tech:library > vp=7",
    "temporal-nomadism": "advance:technology:5-2 > T=-3 card",
    "uploaded-consciousness": "buy buy buy > tile=-3 card=3 coin=3 | buy > tile=-1 card coin | pass >",
    "wizards-guild": "vp=6",
    "ghost-ship": "vp=7",
    "gremlins": "vp=7",
    "the-kraken": "vp=7",
    "league-of-the-charmed": "culture vp=2",
}
# On playing it, and on using the reserve.
RESERVING = {
    "great-library-of-potions": ("market reserved", "reserved=-1"),
    "microbial-magic": ("farm reserved", "reserved=-1"),
    "phantasmal-paladins": ("armory reserved", "reserved=-1"),
    "secret-societies": ("house reserved", "reserved=-1"),
    "ecstatic-visions": ("do:masterpieces masterpiece:fresco > reserved", "reserved=-1 art vp=2 culture"),
    "generation-ships": ("space:coin-worker > reserved", "reserved=-1 coin worker vp=8"),
    "ghost-towns": ("reserved", "reserved=-1 vp=30"),
    "lost-artifacts": ("tech:barn > reserved", "reserved=-1 tech rows=2 vp=3 landmark"),
    "quest-culture": ("reserved=3", "lay:-3,1/0 lay:-1,3/0 lay:1,-3/0 > reserved=-3 laid=3 vp"),
    "suspended-animation": ("reserved", "advance:military:2 take:armory > reserved=-1 M card armory"),
    "zombie-army": ("hex:-2,1 > reserved territory=-1", "hex:-1,2 die:red > reserved=-1 territory vp=4"),
}
# What then happens, and its outcome.
LASTING = {
    "astral-expeditions": ("advance military", "pay:coin take:space-tile > M card coin=-1 space"),
    "good-omens": ("research-bare", "track:science >"),
    "interdimensional-trade": ("tapestry", "buy discard:trap > tech vp=2 | pass > card"),
    "living-cities": ("landmark monolith", "landmark vp=3"),
    "robotic-decoys": ("regress-bare science, advance-bare science", "buy > coin=-1 worker vp=5 | pass >"),
}
# The circle, the square, and whether the card is then turned over.
TECH_CARDS = {
    "golem-minions": ("vp=7", "M vp=2", False),
    "levitation": (f"{EXPLORE} | take:space-tile > space", "space=-1 vp=13", True),
    "mind-control": (
        "move:science:4 > S landmark | move:military:2 > M",
        "advance:science:4 > S landmark vp=4 card | advance:military:2 > M card",
        True,
    ),
    "object-cloning": (
        "move:arts:3 > A | move:technology:6 > T",
        "advance:arts:3 > A art | advance:technology:6 > T vp=4 market",
        True,
    ),
    "perfect-memory": (
        "move:science:4 > S landmark | move:arts:3 > A",
        "advance:science:4 > S landmark vp=4 card | advance:arts:3 > A art",
        True,
    ),
    "pyrokinesis": ("armory", "vp=6", False),
    "remote-viewing": ("lay:2,-3/0 > laid vp", "advance:exploration:3 take:farm > E farm", True),
    "super-speed": ("vp=4", "lay:-3,1/0 lay:-2,3/0 > tile=-2 laid=2", False),
    "superhuman-strength": (
        "move:exploration:3 > E | move:military:2 > M",
        "advance:exploration:3 take:farm > E farm | advance:military:2 > M card",
        True,
    ),
    "teleportation": (
        "move:exploration:3 > E | move:technology:6 > T",
        "advance:exploration:3 take:farm > E farm | advance:technology:6 > T vp=4 market",
        True,
    ),
    "transmogrification": ("tech", "take:house > house", False),
    "weather-control": (EXPLORE, "benefit:technology:5 take:house > house", True),
}


def rich():
    return Fantasy(expansions="all").rich().at("E2 T6", 1)


def use_reserve(world, answers=""):
    world.ada.era = 5
    return world.run(in_turn(reserve.releases(world.play, 0)), answers)


def test_no_card_is_missing_from_the_tables():
    box = Fantasy().box
    assert sorted(CHARMS) == sorted([*WHEN_PLAYED, *RESERVING, *LASTING]) == sorted(box.fantasies_tapestry_cards)
    assert sorted(TECH_CARDS) == sorted(box.fantasies_tech_cards)
    assert (len(CHARMS), len(RESERVING), len(TECH_CARDS)) == (38, 11, 12)
    assert {name for name, card in box.tapestry_cards.items() if card.charms} == set(CHARMS)
    assert {name for name, card in box.fantasies_tapestry_cards.items() if card.reaction} == set(REACTIONS)
    lasting = {name: card.lasts for name, card in box.fantasies_tapestry_cards.items() if card.lasts}
    assert lasting == dict.fromkeys(LASTING, "era") | {"good-omens": "game"}


@pytest.mark.parametrize("name", CHARMS)
def test_its_charms(name):
    left, right = CHARMS[name]
    for answers, changes in outcomes(left):
        world = rich().have(mat=[["trap"], ["diplomacy"], [], []])
        assert world.run(charms.pay(world.play, 0, charms.due(world.box, world.ada, name)), answers) == changes
    for answers, changes in outcomes(right):
        world = rich().have(mat=[[name], [], [], []])
        assert world.run(tapestries.play_face_down(world.play, 0), answers) == changes


@pytest.mark.parametrize("name", REACTIONS)
@pytest.mark.parametrize("side", [0, 1])
def test_a_reaction_topples_the_attacker_for_one_charm(name, side):
    world = rich().have(hand=[name]).power("pillage-and-plunder", seat=1).have(1, hand=["stolen-plans"])
    charm = ids.take(world.box.tapestry_cards[name].charms[side])
    assert world.conquer("-2,1", f"react:{name} {charm}", 1)["vp"] == 4
    assert world.changes[0] == amounts(f"card=-1 {CHARMS[name][side]}") and "counter" not in world.kinds()
    assert world.state.items["-2,1"] == [Item(0), Item(1, toppled_by=0)]


def test_a_reaction_counts_towards_toppling_two_but_is_no_charmed_card_played():
    world = Fantasy().hold("-2,1").hold("-1,2").have(hand=["trap", "the-kraken"], tech=[Tech("pyrokinesis", 1)])
    world.conquer("-2,1", "react:trap", 1)
    world.conquer("-1,2", "react:the-kraken take:culture", 1)
    assert world.changes[0] == amounts("card=-1 culture vp=10") and world.gain("upgrade") == {}


@pytest.mark.parametrize("name", WHEN_PLAYED)
def test_its_effect_when_played(name):
    for answers, changes in outcomes(WHEN_PLAYED[name]):
        assert rich().card(name, answers) == changes


@pytest.mark.parametrize("name", LASTING)
def test_its_effect_while_it_lasts(name):
    benefit, expected = LASTING[name]
    for answers, changes in outcomes(expected):
        world = rich().stock("coin")
        assert world.card(name) == {} and world.gain(benefit, answers) == changes


@pytest.mark.parametrize("name", RESERVING)
@pytest.mark.parametrize("how", ["covered", "copied", "at once"])
def test_what_it_reserves(name, how):
    [(answers, put)], [(later, used)] = map(outcomes, RESERVING[name])
    world = rich()
    if how == "at once":
        both = {what: amount for what in put | used if (amount := put.get(what, 0) + used.get(what, 0))}
        assert world.have(era=5).card(name, f"{answers} {later}") == both
        return
    if how == "copied":
        world.have(mat=[["trap"], ["diplomacy"], [], []]).have(1, mat=[[name], [], [], []])
        assert world.card("espionage", f"copy:{name} {answers}") == put
    else:
        assert world.card(name, answers) == put
        world.card("trap")
    city = world.ada.city
    assert use_reserve(world, later) == used
    for building in put.keys() & world.ada.built.keys():
        assert (city.count(building[0]), world.ada.city.count(building[0])) == (0, 1)


@pytest.mark.parametrize("name", TECH_CARDS)
def test_a_tech_card(name):
    circle, square, once = TECH_CARDS[name]
    for row, expected in enumerate((circle, square)):
        for answers, changes in outcomes(expected):
            world = rich().have(era=5, space_tiles=["vp"])
            world.ada.tech.append(card := Tech(name, row))
            assert world.gain("upgrade", f"upgrade:{name} {answers}") == changes | {"rows": 1}
            assert card.turned == (once and row == 1)
    assert not tech.meets_prerequisite(rich().at("E12 S12 T12 M12 A12").play, 0, Tech(name, 1))


@pytest.mark.parametrize(
    ("vp", "answers", "changes"), [(5, "space:vp", "vp=8"), (5, "pass", "space"), (4, "", "space")]
)
def test_alien_disclosure_sells_the_exploring(vp, answers, changes):
    world = Fantasy().have(vp=vp)
    assert world.card("alien-disclosure", answers) == amounts(changes) and bool(world.asked) == (vp == 5)


def test_astral_expeditions_swap_only_a_bonus_that_is_paid_for():
    world = Fantasy().power("astral-expeditions").stock("coin=2").have(space_tiles=["vp"])
    assert world.enter("M2", "pay:coin take:explore-space") == amounts("M card coin=-1 space=-1 vp=13")
    assert world.enter("M2", "pay:coin take:armory") == amounts("M card coin=-1 armory")
    world.at("M1").gain("advance-free-bonus military")
    assert world.offered("benefit") == ["take:armory", "pass"]


@pytest.mark.parametrize(
    ("face", "changes"),
    [
        ("military", f"{EXPLORE} culture"),
        ("science", "rows culture"),
        ("technology", "rows culture"),
        ("arts", "inspired"),
    ],
)
def test_chimera_citizen_rights_read_the_die(face, changes):
    assert rich().roll(face).card("chimera-citizen-rights") == amounts(changes)


@pytest.mark.parametrize(
    ("pile", "discards", "free", "gained"),
    [
        (["radio", "treasury", "com-tower"], [], True, ["treasury"]),
        (["radio"], ["treasury"], True, ["treasury"]),
        (["radio", "treasury"], [], False, []),
        (["radio"], [], True, []),
    ],
)
def test_citadel_of_power_searches_for_a_landmark(pile, discards, free, gained):
    world = Fantasy() if free else Fantasy().no_landmarks()
    deck, cards = world.state.tech, {*pile, *discards}
    deck.pile, deck.discards = pile[:], discards[:]
    world.card("citadel-of-power")
    assert world.ada.landmarks == gained and not world.ada.tech
    assert set(deck.pile) == cards - {"treasury"} and set(deck.discards) == cards & {"treasury"}


def test_cloud_colonies_count_tiles_and_printed_hexes():
    world = Fantasy().hold("-1,2").hold("-3,3").hold("-2,1").hold("-1,1", tile="t01").hold("-2,3", tile="t37")
    assert world.card("cloud-colonies") == {"vp": 9}
    assert {name: len(each) for name, each in world.box.fantasies.clouds.items()} == amounts(
        "tiles=26 small=7 large=13"
    )


def test_deja_vu_offers_tier_two_as_far_as_it_is_reached():
    world = Fantasy().at("T9 M4 S3").stock("coin")
    assert world.card("deja-vu", "benefit:technology:6") == amounts("market")
    spaces = ["benefit:technology:4", "benefit:technology:5", "benefit:technology:6", "benefit:military:4"]
    assert world.offered("power") == [*spaces, "take:7_vp"] and "bonus" not in world.kinds()


def test_a_doppelganger_makes_no_advance_and_then_moves_like_the_others():
    world = Fantasy().at("S12 M4", 1).at("M1")
    assert world.card("doppelgangers", "join:science:12") == {"S": 12}
    assert world.offered("power") == ["join:science:12", "join:military:4"]
    assert world.card("doppelgangers", "join:military:4") == {"M": 3}
    assert world.gain("vp per military, advance-bare military", "move:military:2") == {"vp": 4}
    assert world.ada.tokens["military"] == [2, 4]


@pytest.mark.parametrize(("house", "changes"), [("2,2", "coin=2"), ("3,3", "")])
def test_dream_monitors_look_for_a_house(house, changes):
    world = Fantasy().capital("veil").put(h=house, f="1,2")
    assert world.card("dream-monitors", "plot:1,1") == amounts(changes)


def test_a_dream_monitor_completes_a_district_but_is_no_building():
    world = Fantasy().capital("veil").power("monarchy").have(era=3)
    world.fill(but=["1,1"], letter="f", area=world.box.grids["veil"].districts[0])
    assert world.card("dream-monitors", "plot:1,1") == {"coin": 1} and measure(world.play, 0, "building-type") == 1


@pytest.mark.parametrize(
    ("faces", "guesses", "changes"),
    [
        ("military military", "military", "vp=6 worker"),
        ("science military", "military military", "vp=6 worker"),
        ("science science", "military military", ""),
    ],
)
def test_good_omens_pay_once_as_the_turn_ends(faces, guesses, changes):
    world = rich().at("S0").power("good-omens").roll(*faces.split())

    def turn():
        yield from benefits.resolve(world.play, 0, "2 research-bare", "era")
        assert not world.ada.vp
        yield from in_turn(turns.ending_steps(world.play, 0))

    assert world.run(turn(), " ".join(f"track:{each}" for each in guesses.split())) == amounts(changes)
    assert world.kinds().count("power") == len(guesses.split())


def test_good_omens_count_any_die_and_pay_in_a_rivals_turn():
    world = Fantasy().power("psionics").power("good-omens").at("S4").have(hand=["spymaster"])
    world.at("S11", 1).stock("worker=2", 1).roll(*["science"] * 5, "military")
    world.turn("advance:science:12 react:spymaster track:military", 1)
    assert world.changes[0]["worker"] == 1


def test_good_omens_pay_for_a_roll_that_was_put_off_to_the_end_of_the_turn():
    world = Fantasy().power("good-omens").stock("coin").roll("military")
    world.state.notes.append(notes.put_off(0, "research-bare", "era"))
    assert world.turn("advance:exploration:1 track:military") == amounts("E coin=-1 tile=2 worker vp=2")


def test_haunted_houses_sell_a_civilization_for_seven_cards():
    assert Fantasy().have(hand=["trap"] * 7).card("haunted-houses", "buy") == amounts("card=-7 civ vp=7")
    world = Fantasy().have(hand=["trap"] * 6)
    assert world.card("haunted-houses") == amounts("card house") and "bonus" not in world.kinds()


def test_the_high_council_asks_everyone_with_a_card():
    world = Fantasy().have(1, hand=["guilds"]).have(2, hand=["gremlins", "guilds"])
    assert world.card("high-council", "show:gremlins") == {"vp": 10} and world.changes[2] == {"coin": 1}
    assert [(each.seat, each.options) for each in world.asked[:2]] == [(1, ["pass"]), (2, ["show:gremlins", "pass"])]


def test_the_hive_mind_counts_rows_and_not_markets():
    assert Fantasy().capital("veil").put(m="1,1 1,2 3,1", h="2,1").card("hive-mind") == {"vp": 4}


@pytest.mark.parametrize(
    ("ahead", "answers", "changes"),
    [("E1", "take:tile_+_farm", "tile farm"), ("T1", "take:2_invent_refresh refresh", "tech=2")],
)
def test_the_muses_reward_a_clear_lead(ahead, answers, changes):
    world = Fantasy().at(f"{ahead} M3").at("M3", 2)
    assert world.card("muses", answers) == amounts(changes) and len(world.offered("benefit")) == 2


def test_seer_sight_turns_up_a_card_a_district():
    world = Fantasy()
    world.fill(area=sum(world.box.grids["mountain"].districts[:4]))
    world.state.tapestry.pile = ["robotic-decoys", "good-omens", "trap", "academia", "monarchy"]
    assert world.card("seer-sight") == {"vp": 6} and len(world.state.tapestry.discards) == 4


def test_soothsaying_gives_charmed_cards_away():
    world = Fantasy()
    world.state.tapestry.pile = ["trap", "muses", "guilds", "gremlins", "trap", "hive-mind"]
    assert world.card("soothsaying", "player:2 player:1") == amounts("coin=2 vp=4")
    assert (world.ben.hand, world.cleo.hand) == (["gremlins"], ["muses"])
    assert world.state.tapestry.discards == ["trap", "guilds", "trap"]


def test_superpower_regulators_take_both_charms_of_two_cards():
    world = Fantasy().have(1, hand=["the-kraken", "trap", "hive-mind"]).have(2, hand=["suspended-animation"])
    assert world.card("superpower-regulators", "card:the-kraken card:suspended-animation") == amounts(
        "culture vp card=2"
    )
    assert len(world.asked) == 2 and world.changes[1:] == [{}, {}]
    assert world.card("superpower-regulators", "take:9_vp") == {"vp": 9} and len(world.asked) == 1


def test_technomancy_leaves_the_cards_where_they_are():
    world = Fantasy()
    assert world.card("technomancy") == {"vp": 7} and world.state.tech.shown == ["bakery", "barn", "library"]


def test_temporal_nomadism_goes_back_but_not_to_the_start():
    world = Fantasy().at("E12 S1 M3").stock("coin")
    assert world.card("temporal-nomadism", "advance:military:3-2") == amounts("M=-1 card")
    assert world.offered("move") == ["advance:military:3-2", "advance:military:3-1"] and "bonus" not in world.kinds()
    assert Fantasy().at("E12 S1").card("temporal-nomadism") == {}


def test_the_wizards_guild_counts_the_charms_that_show():
    world = Fantasy().have(era=4, mat=[["muses"], ["gremlins", "trap"], ["face-down"], ["the-kraken"]])
    assert world.card("wizards-guild") == amounts("worker vp=9")


def test_a_reserved_space_tile_is_one_of_three_and_may_be_given_up_to_inspire():
    world = rich()
    world.card("generation-ships", "space:food-culture")
    assert world.offered("keep") == ["space:vp", "space:coin-worker", "space:food-culture"]
    assert sorted(world.state.space.pile) == ["city", "coin-worker", "vp"] and world.gain("explore-space") == {}
    assert use_reserve(world, "take:inspire") == amounts("reserved=-1 inspired")
    world = Fantasy()
    world.card("ecstatic-visions", "space:vp")
    assert use_reserve(world) == amounts("reserved=-1 vp=13")


def test_what_is_reserved_counts_only_as_its_card_says():
    world = Fantasy(expansions="all")
    for card in ("ecstatic-visions", "lost-artifacts", "quest-culture", "microbial-magic"):
        world.card(card)
    counts = {what: measure(world.play, 0, what) for what in ("tech", "tile", "farm", "building", "unbuilt")}
    assert counts == amounts("tech=0 tile=3 farm=1 building=0 unbuilt=19")
    assert world.gain("broadcast, explore, upgrade, pay tile: 5 vp") == {}


def test_a_zombie_army_takes_three_lone_outposts_and_loses_those_with_no_target():
    world = Fantasy().hold("-2,1").hold("-1,2").hold("-3,3").hold("0,0")
    assert world.card("zombie-army", "hex:-2,1 hex:-1,2 hex:-3,3") == amounts("reserved=3 territory=-3")
    assert "hex:-2,2" not in world.offered("power") and len(world.asked) == 3
    world.hold("-2,1", 1).have(1, hand=["trap"]).hold("-1,2", 2).hold("-1,2", 2).hold("-3,3", 2).hold("-3,3", 2)
    supply = world.ada.outposts
    assert use_reserve(world, "react:trap") == amounts("reserved=-3 vp=4")
    assert (world.ada.outposts, world.ada.lost_outposts) == (supply, 2)


def test_robotic_decoys_follow_neighbours_only():
    world = Fantasy(4).power("robotic-decoys").stock("coin=2")
    world.gain("advance-bare science", "buy", 1)
    assert world.changes[0] == amounts("coin=-1 worker vp=5")
    world.gain("advance-bare science", seat=2)
    assert not world.asked
