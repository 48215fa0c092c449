"""The Atlantis scenarios and their campaign."""

import pytest

from rules.tapestry.box.terms import BASE_TRACKS, BUILDINGS
from rules.tapestry.play import blockers, campaign, scoring, tech, territory, turns
from rules.tapestry.play.automa import automa_civilizations, automa_map, automa_moves, automa_turn
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Laid, Tech
from saves import progress
from tests.rules.tapestry.fantasy import Fantasy, dealt, play_to, solo
from tests.rules.tapestry.scenario import by_card, first_turn, things, winners
from tests.rules.tapestry.world import amounts

REACTIONS = "card:trap card:double-cross card:retreat card:stolen-plans card:surprise-party card:surrender"
# What each leaves out of a solo game, and the player's and the Automa's civilizations if it names them.
ATLANTIS = {
    "atlantis-1": (
        "civilization:alchemists civilization:aliens civilization:the-chosen civilization:tinkerers automa:equalizers "
        "automa:iconoclasts automa:trailblazers card:broker-of-peace card:socialism",
        "",
    ),
    "atlantis-2": (
        "card:astronomy card:broker-of-peace card:cartography card:exploitation card:militarism "
        "card:pillage-and-plunder card:pirate-rule",
        "leaders equalizers",
    ),
    "atlantis-3": (
        "civilization:isolationists civilization:militants goal:urban-farm tech:radio tech:siegecraft "
        "card:broker-of-peace card:dystopia card:exploitation card:manifest-destiny card:militarism "
        f"card:pillage-and-plunder card:pirate-rule card:revolution {REACTIONS} automa:conquerors",
        "islanders explorers",
    ),
    "atlantis-4": (
        "civilization:aliens civilization:riverfolk civilization:tinkerers civilization:utilitarians "
        "space:lasting-science space:lasting-technology space:lasting-military card:dark-ages card:status-quo "
        "card:worlds-fair tech:lithium-ion-battery tech:radio",
        "historians iconoclasts",
    ),
    "atlantis-5": ("", "mystics hucksters"),
}
NO_BUILDINGS = dict.fromkeys(BUILDINGS, 0)


@pytest.mark.parametrize("name", ATLANTIS)
def test_what_atlantis_leaves_out_and_who_plays(name):
    removed, named = ATLANTIS[name]
    game = first_turn(name, expansions="arts", fantasies="yes", civilizations="revised")
    box, state = game.setup.box, game.state
    assert things(dealt(expansions="plans").setup.box) - things(box) == set(removed.split())
    assert (game.setup.settings["expansions"], game.setup.settings["fantasies"]) == ("plans", "no")
    assert "arts" not in state.tracks and "alliance" not in state.tapestry.pile
    assert all(box.civilizations[mat].script == mat for mat in ("historians", "islanders", "mystics"))
    assert box.civilizations["leaders"].script == "revised-leaders"
    if named:
        assert [
            state.players[0].powers[0].power.removeprefix("civilization:"),
            *state.automa.civilizations,
        ] == named.split()


def test_a_named_civilization_has_its_starting_adjustment():
    game = first_turn("atlantis-5")
    assert game.setup.box.civilizations["mystics"].adjustment
    assert any(event.source == "Mystics" and event.changes for event in game.events(0))


@pytest.mark.parametrize("take", ["landmark", "benefit"])
def test_focus_begins_on_a_track_that_is_nobodys(take):
    game = dealt(scenario="atlantis-1", seed=2)
    state, favourites = game.state, set(game.state.automa.favourites.values())
    assert sorted(game.decision.options) == sorted(f"track:{t}" for t in BASE_TRACKS if t not in favourites)
    own, spare = (option[6:] for option in game.decision.options)
    play_to(game, "civilization")
    assert state.players[0].reach(own) == 4 and set(blockers.spaces(game.play).values()) == {0}
    assert len([option for option in game.decision.options if option != "redraw"]) == 3
    landmark = game.setup.box.tracks[own].landmarks[0]
    while f"landmark:{landmark}" not in game.decision.options:
        game.choose(game.decision.options[0])
    assert game.decision.options[1:] == [f"benefit:{own}:{space}" for space in range(1, 5)]
    game.choose(f"landmark:{landmark}" if take == "landmark" else f"benefit:{own}:2")
    assert "bonus" not in game.decision.kind and landmark in game.state.players[take == "benefit"].landmarks
    play_to(game, "turn")
    assert all(rival.reach(spare) >= 1 for rival in game.state.players[1:])


def test_focus_moves_both_automatic_rivals_as_they_begin():
    world = solo(scenario="atlantis-1", pair=()).have(1, era=0)
    world.state.focus = "exploration"
    assert world.turn(seat=1) == amounts("M territory laid card") and world.shadow.reach("military") == 1


def test_focus_lets_the_militants_and_nomads_be_redrawn():
    world = solo(scenario="atlantis-1").have(civilization_offers=["leaders", "nomads", "mystics"])
    world.ada.capital_offers, world.state.phase = ["mountain"], "choose"
    world.turn("redraw civilization:merrymakers")
    assert "redraw" not in world.asked[1].options and world.state.civilizations.discards == ["nomads"]


def focused(positions, favourite="science"):
    world = solo(scenario="atlantis-1").at(positions).stock("coin=8 worker=8 food=8 culture=8").no_landmarks()
    world.state.focus = favourite
    return world


def test_focus_blocks_a_token_level_with_its_blocker_or_past_it():
    world = focused("S6 E1 T2 M3")
    assert turns.advances(world.play, 0) == ["advance:exploration:2", "advance:science:7"]
    assert world.gain("advance technology/military") == {}
    world.roll("military").gain("research")
    assert world.state.dice["science"] == "exploration"
    assert blockers.spaces(focused("S3").play) == {"exploration": 0, "technology": 0, "military": 0}


def test_focus_moves_to_the_furthest_unfinished_track_before_the_benefit():
    world = focused("S6 E6 T2", "military")
    world.enter("M12", "track:science")
    assert world.kinds()[0] == "power" and world.offered("power") == ["track:exploration", "track:science"]
    assert blockers.spaces(world.play) == {"exploration": 2, "technology": 2, "military": 2}


def test_a_world_war_begins_explored_and_armed():
    game = first_turn("atlantis-2", automa="1")
    state = game.state
    assert not territory.land(game.play).blank() and len({each.turn for each in state.laid.values()}) > 1
    assert state.automa.favourites["automa"] == "military"
    on_map = [sum(item.owner == seat for items in state.items.values() for item in items) for seat in range(3)]
    assert [player.outposts + count for player, count in zip(state.players, on_map, strict=True)] == [20, 20, 10]
    state = first_turn("atlantis-2").state
    assert state.players[0].hand == ["trap"]
    assert (state.tapestry.pile + state.players[1].hand).count("trap") == 5


def test_in_a_world_war_every_explore_is_a_conquest():
    world = solo(scenario="atlantis-2")
    assert world.enter("E2") == amounts("E territory vp=4")
    assert world.enter("E9", "hex:0,-3")["territory"] == 1
    assert world.at("E1", 1).run(automa_moves.advance(world.play, 1, "exploration"), seat=1)["territory"] == 1
    assert world.income()["card"] == 1


@pytest.mark.parametrize(("positions", "favourite"), [("M12 T3", "exploration"), ("M12 E12 T3", "technology")])
def test_in_a_world_war_the_automa_favours_military_or_exploration(positions, favourite):
    world = solo(scenario="atlantis-2", favourite="military").at(positions, 1)
    automa_turn.check_favourite(world.play, 1)
    assert world.table.favourites["automa"] == favourite


def test_the_shadow_empire_runs_out_of_outposts():
    world = solo(scenario="atlantis-2").have(2, outposts=0)
    assert world.run(automa_map.attack(world.play), seat=1)["territory"] == 1
    assert not any(item.owner == 2 for items in world.state.items.values() for item in items)


def test_a_world_war_needs_both_more_territories_and_more_vp():
    world = solo(scenario="atlantis-2")
    assert winners(world, 9, 1) == [] and "missed" in scoring.result(world.play).reason
    assert winners(world.hold("1,1"), 9, 1) == [0] and winners(world, 1, 9) == []
    assert "goal was met" in scoring.result(world.play).reason and "On VP you lost" in scoring.result(world.play).reason


def test_utopia_has_no_military_and_no_conquest():
    world = solo("explorers", scenario="atlantis-3").deserts().have(tiles=["t05"]).roll("military")
    assert not any("military" in player.tokens for player in world.players)
    assert world.gain("research-bare", "move:exploration:1") == {"E": 1}
    assert tech.meets_prerequisite(world.play, 0, Tech("ammonia", 1))
    assert world.have(tech=[Tech("dynamite")]).gain("upgrade")["laid"] == 1
    assert world.have(1, era=3).roll("technology").run(automa_civilizations.act(world.play), seat=1) == {"E": 1}


def test_in_utopia_a_military_card_that_is_drawn_may_be_replaced():
    world = solo(scenario="atlantis-3")
    world.state.tech.pile, world.state.space.pile = ["dynamite", "calendar"], ["conquer", "vp"]
    world.gain("invent, space-tile", "deck redraw space:conquer")
    assert (world.ada.tech, world.ada.space_tiles) == ([Tech("calendar")], ["conquer"])


def test_in_utopia_any_linked_hex_may_be_explored_and_the_automa_goes_by_the_hex_order():
    world = solo(scenario="atlantis-3")
    near = {"1,0", "2,1", "3,-1", "1,-1", "2,-2", "3,-2", "0,1", "0,2", "1,2"}
    assert set(territory.explorable(world.play, 0)) == near
    world.state.laid["1,0"] = Laid("t01", 0)
    assert set(territory.explorable(world.play, 0)) == near - {"1,0"} | {"-1,0", "-1,1", "0,-1"}
    world = solo(scenario="atlantis-3", pair=("4", "9"))  # Card 9 takes the highest q, and then the highest r.
    automa_map.explore(world.play)
    assert list(world.state.laid) == ["0,2"]


def test_in_utopia_an_automa_with_nowhere_to_go_scores():
    world = solo("explorers", scenario="atlantis-3").at("E12 S12 T12", 1)
    assert by_card(world) == {"vp": 5} and world.run(automa_civilizations.act(world.play), seat=1) == {"vp": 5}


def test_utopia_ends_with_points_for_track_landmarks():
    world = solo(scenario="atlantis-3").have(landmarks=["forge", "bakery"], finished=True).at("S3", 2)
    world.have(1, landmarks=["lighthouse", "tv-station"]).run(automa_moves.advance(world.play, 2, "science"))
    turns.score_the_table(world.play)
    assert (world.ada.vp, world.automa.vp) == (10, 20) and not scoring.result(world.play).winners


def test_the_fall_begins_at_the_far_end_with_its_own_first_income():
    world = solo(scenario="atlantis-4").have(era=0).power("historians")
    assert all(each.tokens == {t: [1 + (t == "military")] for t in BASE_TRACKS} for each in world.players)
    assert not any(measure(world.play, 0, track) for track in BASE_TRACKS)
    world = solo(scenario="atlantis-4", civilizations="printed").have(era=0)
    assert world.income() == amounts("coin worker food culture civ card=2 tech=2 rows")
    assert len(world.offered("civilization")) == 2 and world.kinds().count("invent") == 3
    assert len(world.state.tapestry.discards) == len(world.state.tech.discards) == 1


def test_the_falls_second_civilization_is_taken_as_at_set_up():
    world = solo(scenario="atlantis-4").have(era=0)
    world.state.civilizations.pile = ["architects", "leaders"]
    assert world.income()["vp"] == 20 and world.state.civilizations.pile == ["leaders"]


def test_the_fall_plays_each_track_backwards():
    box, printed = solo(scenario="atlantis-4").box, Fantasy().box
    for track, own in zip(BASE_TRACKS, ("food", "worker", "coin", "culture"), strict=True):
        assert all(box.space(track, 13 - space) == printed.space(track, space) for space in range(1, 13))
        assert all(
            box.track_landmarks[track, 13 - space] == printed.track_landmarks[track, space] for space in (4, 7, 10)
        )
        costs = [
            (dict(box.costs[track][12 - space].named), box.costs[track][12 - space].free) for space in range(1, 13)
        ]
        assert costs == [({own: 1}, 1)] * 3 + [({own: 2}, 0)] * 3 + [({own: 1}, 2)] * 3 + [({own: 1}, 1)] * 3


def test_in_the_fall_nothing_goes_back_and_no_card_needs_anything():
    world = solo(scenario="atlantis-4")
    assert world.enter("S3") == amounts("S landmark") and world.ada.landmarks == ["laboratory"]
    assert world.gain("vp per science, regress-bare") == {"vp": 2}
    assert world.at("S4 M12 E1").gain("repeat", "benefit:technology:1") == amounts("coin worker food culture")
    assert world.ada.tokens["technology"] == [1] and world.enter("E12") == amounts("E tile=2 vp=10")
    assert tech.meets_prerequisite(world.play, 0, Tech("barn", 1))
    assert world.at("S2", 1).run(automa_moves.advance(world.play, 1, "science"), seat=1) == {"S": 1}
    assert by_card(world) == amounts("M landmark")


def test_the_fall_needs_two_full_income_rows():
    world = solo(scenario="atlantis-4").have(built={**NO_BUILDINGS, "farm": 5, "house": 4, "market": 4})
    assert winners(world, 9, 1) == []
    world.gain("house")
    assert winners(world, 9, 1) == [0] and winners(world, 1, 9) == []


def test_foreshadow_lays_three_of_nine_cards_and_then_predicts():
    game = play_to(dealt(scenario="atlantis-5"), "keep")
    player = game.state.players[0]
    assert player.era == 1 and len(player.glimpsed["card"]) == 9 and not player.powers[0].marks and not player.hand
    chosen = []
    for era in (2, 3, 4):
        assert f"era {era}" in game.rules.wording.prompt(game.sight(0), game.decision)
        chosen.append(game.decision.options[-1].removeprefix("card:"))
        game.choose(game.decision.options[-1])
    assert game.view(0).players[0].foretold == chosen and not game.state.tapestry.discards
    assert len(play_to(game, "turn").state.players[0].powers[0].marks) == 4


def test_foreshadow_turns_up_its_cards_and_gives_none():
    world = solo(scenario="atlantis-5").have(foretold=["trap", "guilds"], hand=["muses"])
    changes = world.income()
    assert (changes["vp"], "card" in changes, world.ada.mat[2], world.ada.foretold) == (10, False, ["trap"], ["guilds"])


@pytest.mark.parametrize(("tech_cards", "won"), [(1, [0]), (2, [])])
def test_foreshadow_needs_three_exact_predictions(tech_cards, won):
    marks = ("predict:tech:1", "predict:district:9", "predict:territory:1", "predict:finished-track:1")
    world = solo(scenario="atlantis-5").power("mystics", *marks).at("E12")
    world.have(tech=[Tech("radio"), Tech("calendar")][:tech_cards]).last_income()
    world.state.items["2,0"], world.ada.territories = [], []
    assert winners(world, 99, 1) == won


def test_the_cards_of_the_fall_may_foretell_the_last_scenario():
    world = solo(scenario="atlantis-4").have(mat=[[], ["guilds", "trap"], ["academia"], ["monarchy"]])
    assert campaign.noted_cards(scoring.result(world.play).earned) == ["guilds", "academia", "monarchy"]
    carried = scoring.result(world.play).earned
    for seed in range(25):  # In some the Automa would have drawn one of them.
        game = play_to(dealt(seed=seed, carried=carried, scenario="atlantis-5"), "power")
        game.choose("do:noted-cards" if seed else "do:draw")
        state = play_to(game, "turn").state
        assert (state.players[0].foretold == ["guilds", "academia", "monarchy"]) == bool(seed)
        cards = state.tapestry.pile + state.players[0].foretold + state.players[1].hand + state.automa.pool
        assert sum(card.endswith("guilds") for card in cards) == 1


def fought(carried, number, level, *, won):
    world = solo(scenario=f"atlantis-{number}", automa=str(level)).hold("1,1").have(built=dict.fromkeys(BUILDINGS, 5))
    world.ada.powers[0].marks, world.state.campaign = ["number:3"], carried
    winners(world, 9 * won, 1)
    result = scoring.result(world.play)
    return [*carried, *result.earned], result.reason


def test_the_campaign_counts_number_times_level_and_the_automa_wins_a_tie():
    carried = []
    for number, level, won in ((1, 1, True), (2, 4, True), (3, 2, False), (4, 2, False), (5, 1, True)):
        assert not campaign.is_complete(carried)
        carried, reason = fought(carried, number, level, won=won)
    assert campaign.points(carried) == (14, 14) and reason.endswith("The Automa wins it.")
    carried, reason = fought(carried, 3, 1, won=True)
    assert campaign.points(carried) == (17, 8) and reason.endswith("You win it.")


def test_a_loss_is_recorded():
    game = play_to(dealt(scenario="atlantis-2", automa="3"), None, "income")
    progress.record(game)
    assert not game.result.winners and campaign.points(progress.carried("tapestry")) == (0, 6)
