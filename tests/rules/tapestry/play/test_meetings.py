"""Where two components meet, by kind of rule. Each kind begins with any saved game that shows it."""

from pathlib import Path

import pytest

from rules.core import history
from rules.tapestry.box.terms import BOTTOM, MIDDLE, TOP
from rules.tapestry.play import buildings, explore, founding, tapestries, tech, territory, tracks
from rules.tapestry.state import Held, Laid, Tech
from saves import load
from tests.rules.tapestry.games import game_at, play
from tests.rules.tapestry.world import World, amounts
from tests.rules.test_properties import words
from tests.support import play_randomly

SAVES = Path(__file__).parents[3] / "saves" / "faults"
FULL = "coin=8 worker=8 food=8 culture=8"


def after(name, moves):
    """The game, and the VP that Ada has gained. Each question on the way is put into words."""
    game = load(SAVES / f"tapestry-{name}.json")
    before = game.state.players[0].vp
    for move in moves.split():
        assert words(play(game, move), game.decision.seat)
    return game, game.state.players[0].vp - before


@pytest.mark.parametrize("path", sorted(SAVES.glob("tapestry-*.json")), ids=lambda path: path.stem)
def test_each_save_can_be_undone_and_played_to_the_end(path):
    game = play_randomly(load(path), choices=6)
    made = len(game.history)
    history.undo(game, history.plan_undo(game, None))
    assert len(game.history) < made and play_randomly(game).result is not None


# A copy obeys its original's limits.


def test_a_second_marriage_names_another_track():
    game, _ = after("second-marriage", "income")
    assert list(game.decision.options) == ["track:exploration", "track:science", "track:technology"]


def test_advisors_get_nothing_from_an_era_card_through_espionage():
    game, _ = after("advisors-espionage-academia", "income gain:coin gain:coin copy:espionage advance:technology:1")
    game.choose(game.decision.options[0])
    ada = game.state.players[0]
    assert (ada.vp, len(ada.tech), [held.power for held in ada.powers]) == (0, 1, ["civilization:advisors"])


def test_advisors_still_reach_a_when_played_card_through_espionage():
    world = World(expansions="plans", civilizations="revised").power("advisors", "player:1/2")
    world.cleo.mat[1], world.ben.hand = ["trap"], ["espionage"]
    assert world.run(tapestries.play_held(world.play, 1, 0, "era"), "copy:espionage") == amounts("vp=10")


@pytest.mark.parametrize(
    ("card", "by"),
    [("monuments", "card:espionage"), ("espionage", "card:espionage"), ("academia", "civilization:heralds")],
)
def test_a_copy_that_is_not_allowed_does_nothing(card, by):
    world = World(expansions="all")
    world.run(tapestries.copy(world.play, 0, card, Held(by)))
    assert not world.ada.powers and not world.play.entries


# A thing done by any road fires its triggers.


def test_golden_age_pays_for_recycling():
    assert after("golden-age-recycling", "advance:technology:5 take:farm plot:1,1 pay:coin recycle:calendar")[1] == 8


def test_inventors_upgrading_a_rivals_card_are_paid_by_their_own_forge():
    world = World(expansions="plans").power("utilitarians", "landmark:forge").power("inventors")
    world.have(landmarks=["forge"]).have(1, tech=[Tech("calendar", MIDDLE)]).power("golden-age", seat=1)
    assert world.moment("income", "upgrade:calendar") == amounts("coin tech")
    assert world.changes[1]["vp"] == 7


def test_an_ally_shares_the_inventors_upgrade_of_a_third_players_card():
    world = World().power("inventors").power("alliance", "player:0", seat=1).have(2, tech=[Tech("bakery")])
    world.moment("income", "upgrade:bakery")
    assert world.changes[1] == amounts("vp=4")


def test_collectors_may_collect_a_tile_that_is_handed_to_them():
    world = World(2, expansions="all").power("collectors").power("age-of-sail", seat=1)
    world.gain("explore", "tile:t21 tile:t21", seat=1)
    assert world.ada.collected == ["tile"]


def test_collectors_may_give_up_cartographys_conquest():
    world = World(expansions="all").power("collectors")
    land, blank = territory.land(world.play), territory.explorable(world.play, 0)
    tile = next(t for t in world.state.tiles.pile if any(max(explore.fits(land, at, t).values()) >= 3 for at in blank))
    world.state.tiles.pile = [tile]
    world.card("cartography", "do:collect")
    assert (world.ada.collected, world.ada.territories) == (["outpost"], [world.ada.home])


def test_recyclers_may_take_a_discard_from_a_neighbours_steam_tycoon():
    world = World(expansions="plans").power("recyclers", seat=1)
    world.state.tech.discards = ["calendar", "paper"]
    world.card("steam-tycoon", "tech:bakery tech:calendar")
    assert (world.ben.tech, world.state.tech.discards) == ([Tech("calendar")], ["paper"])


def test_spymaster_answers_futurists_who_jump_to_the_end():
    world = World(expansions="all").at("S9").have(1, hand=["spymaster"])
    world.found("futurists", "react:spymaster", mid_game=True)
    assert world.ben.hand == []


def test_a_bonus_that_wartime_economy_pays_for_makes_a_space_worth_repeating():
    world = World().power("wartime-economy").at("E2")
    assert world.gain("repeat", "take:tapestry") == amounts("card")


# A "may" can be declined.


def test_recycling_may_be_declined():
    game, _ = after("forced-recycling", "advance:technology:9")
    assert "pass" in game.decision.options
    assert [card.row for card in play(game, "pass").state.players[0].tech] == [TOP]


def test_recyclers_with_a_card_that_can_rise_must_upgrade():
    world = World(expansions="plans").power("recyclers").have(tech=[Tech("calendar", TOP), Tech("bakery")])
    world.gain("upgrade")
    assert world.offered("upgrade") == ["upgrade:bakery", "recycle:calendar"]


def test_islanders_with_no_hex_on_the_map_need_not_explore_their_island():
    world = World(expansions="plans").power("islanders").have(tiles=["t05"]).stock("coin").at("E1")
    world.state.laid |= {at: Laid(f"t1{n}", 0) for n, at in enumerate(territory.explorable(world.play, 0))}
    game = play(game_at(world), "advance:exploration:2")
    assert list(game.decision.options) == ["tile:t05", "pass"] and words(game, 0)
    assert not play(game, "pass").state.players[0].island


# A player with two tokens on a track chooses.


@pytest.mark.parametrize(("move", "tokens"), [("move:science:1-5", [5, 5]), ("move:science:5-9", [1, 9])])
def test_futurists_jump_one_of_two_tokens(move, tokens):
    moves = f"advance:military:12 take:conquer_both-dice hex:-1,2 track:science {move}"
    assert after("futurists-two-tokens", moves)[0].state.players[0].tokens["science"] == tokens


def test_the_original_futurists_jump_one_of_two_tokens():
    world = World().have(singularity=True)
    world.ada.tokens |= {"science": [1, 5], "technology": []}
    world.found("futurists", "move:science:1-5", mid_game=True)
    assert world.ada.tokens == {"exploration": [4], "science": [5, 5], "technology": [], "military": [4]}


# A die's face gives all that it shows.


def test_the_alchemists_tile_face_says_what_it_gives():
    game, _ = after("alchemists-tile-face", "income")
    note = game.rules.wording.offer(game.sight(0), "die:black").note
    assert note == "any 1 resource, the benefit of a tile that you control"


def test_the_alchemists_tile_face_gives_the_tile_with_no_room_for_the_resource():
    world = World(civilizations="revised").power("alchemists").stock(FULL)
    world.hold("-2,1", tile=next(name for name, tile in world.box.territory_tiles.items() if tile.benefit == "farm"))
    world.roll("science", "4 vp", "tile-benefit")
    assert world.moment("income", "die:black die:red die:black") == amounts("vp=4 farm")


# A piece is counted wherever it is.


def test_a_building_on_the_craftsmens_mat_counts_for_the_tv_station():
    game, _ = after("craftsmen-tv-station", "advance:exploration:3 onto:civilization:craftsmen cell:left:1")
    assert "tv-station" in game.state.players[0].landmarks


@pytest.mark.parametrize(("host", "met"), [("craftsmen", True), ("collectors", False), ("monuments", False)])
def test_only_the_craftsmens_mat_is_in_the_city_for_the_villa(host, met):
    world = World(expansions="all").power(host).capital("mountain", ["mf"])
    world.ada.powers[0].pieces.append("house")
    assert buildings.is_goal_met(world.play, 0, "villa") == met


def test_infiltrators_count_a_collected_outpost_as_off_the_map():
    world = World(expansions="all").power("infiltrators").have(1, outposts=7, collected=["outpost"])
    assert world.moment("income", "player:1") == amounts("vp=8")


def test_the_chosen_count_a_collected_tech_card():
    world = World(expansions="all", civilizations="revised").power("the-chosen")
    world.have(tech=[Tech("bakery"), Tech("barn"), Tech("paper")], collected=["tech"])
    assert world.moment("end_turn") == amounts("worker")


# A ban holds by every road, and reaches no further than it says.


def test_a_rival_of_the_tinkerers_cannot_upgrade_in_the_first_income_turn():
    game, _ = after("tinkerers-heralds", "play:information-age tech:bakery")
    assert "take:upgrade" not in game.decision.options
    play_randomly(game, until=lambda game: game.state.active != 0)
    assert {card.row for card in game.state.players[0].tech} == {BOTTOM}


@pytest.mark.parametrize(("mid_game", "row"), [(False, BOTTOM), (True, MIDDLE)])
def test_only_starting_tinkerers_ban_the_2023_recyclers_upgrade(mid_game, row):
    world = World(expansions="plans", civilizations="2023").power("recyclers", seat=1)
    world.have(1, era=0, tech=[Tech("bakery")]).found("tinkerers", mid_game=mid_game)
    world.income(seat=1)
    assert {card.row for card in world.ben.tech} == {row}


def test_without_tinkerers_a_card_held_before_the_first_income_turn_can_be_upgraded():
    world = World(expansions="all").power("heralds").have(era=0, hand=["information-age"], tech=[Tech("calendar")])
    world.income("play:information-age take:upgrade upgrade:calendar")
    assert world.ada.tech[0].row == MIDDLE


def test_a_move_or_an_upgrade_that_was_never_offered_is_refused():
    world = World().power("theocracy").have(tech=[Tech("ammonia", MIDDLE), Tech("calendar", TOP)])
    assert world.run(tracks.advance(world.play, 0, tracks.Move("science", 0, 2))) == {}
    assert world.run(tech.upgrade_card(world.play, 0, world.ada.tech[0])) == {}
    assert world.run(tech.upgrade_card(world.play, 0, world.ada.tech[1], recycle=True)) == {}


# A mark lies on one card, whatever others share its name.


def test_heralds_may_copy_a_trap_that_covers_the_trap_with_their_token():
    world = World().power("heralds")
    world.ben.mat[1] = ["trap"]
    assert world.moment("income", "copy:trap") == amounts("vp=10")
    assert (world.moment("income"), world.asked) == ({}, [])
    world.ben.mat[1].append("trap")
    assert world.moment("income", "copy:trap") == amounts("vp=10")
    assert (world.moment("income"), world.asked) == ({}, [])


# A civilization gained in play is the printed one, and works as if it had always been there.


def test_collectors_gained_under_engineering_may_collect_a_tech_card():
    world = World(expansions="all").power("engineering")
    world.found("collectors", mid_game=True)
    assert world.gain("invent", "tech:bakery do:collect") == amounts("coin")


@pytest.mark.parametrize(("mid_game", "gained"), [(False, ""), (True, "culture")])
def test_the_2023_list_takes_the_infiltrators_culture_only_at_set_up(mid_game, gained):
    world = World(expansions="plans", civilizations="2023")
    assert world.found("infiltrators", mid_game=mid_game) == amounts(gained)


@pytest.mark.parametrize(("edition", "kept"), [("2023", "riverfolk"), ("revised", "leaders")])
def test_only_the_revised_riverfolk_are_barred_from_cloud_city_in_play(edition, kept):
    world = World(expansions="all", civilizations=edition).capital("cloud-city")
    world.state.civilizations.pile = ["riverfolk", "leaders"]
    world.gain("civilization")
    assert [mat.power for mat in founding.held(world.ada)] == [f"civilization:{kept}"]
