"""The solo scenarios, their campaign, and Twin Impact."""

from unittest.mock import patch

import pytest

from khora_tui.cli import main
from rules.core.errors import SetupError
from rules.tapestry.box.scenarios import SCENARIOS
from rules.tapestry.box.terms import BASE_TRACKS, BUILDINGS
from rules.tapestry.play import blockers, campaign, city, conquer, goals, powers, scoring, seats, tech, territory, turns
from rules.tapestry.play.automa import automa_civilizations, automa_map, automa_moves, automa_turn
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Deck, Kaiju, Laid, Tech
from rules.tapestry.words import texts
from saves import progress
from saves.format import from_json
from tests.rules.tapestry.fantasy import Fantasy, dealt, play_to, solo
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


def things(box):
    kinds = {"goal": box.landmark_cards, "tech": box.tech_cards, "automa": box.automa.civilizations}
    return {*box.powers, *(f"{kind}:{name}" for kind, names in kinds.items() for name in names)}


def by_card(world, seat=1):
    return world.run(automa_moves.advance_by_card(world.play, seat), seat=seat)


def winners(world, own, automas):
    world.ada.vp, world.automa.vp = own, automas
    return list(scoring.result(world.play).winners)


def command(line, path):
    with patch("sys.argv", ["khora-tui", *line.split(), str(path)]), pytest.raises(SystemExit) as stop:
        main()
    return stop.value.code or 0


def first_turn(scenario, *wanted, **settings):
    return play_to(dealt(scenario=scenario, **settings), "turn", *wanted)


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


def test_the_kaiju_masters_have_no_civilization_and_leave_only_the_city_to_build_in():
    for edition in ("2021", "revised"):
        game = dealt(scenario="kaiju-1", automa="6", civilizations=edition)
        box = game.setup.box
        assert all(box.capitals[name].box == "base" for name in game.state.players[0].capital_offers)
        assert not game.state.automa.civilizations and len(set(game.state.automa.favourites.values())) == 2
        scripts = {name: powers.script_type(box, name) for name in box.powers}
        assert [name for name, script in scripts.items() if script.host is not Hooks.host] == []
        assert not any("landmark" in card.needs for card in box.tech_cards.values())
    assert play_to(dealt(scenario="kaiju-1"), "goal").state.kaiju == Kaiju(district=3)


def stalked(district, came_from=0, card="1"):
    world = solo(scenario="kaiju-1", pair=("4", card)).capital("forest")
    world.state.kaiju = Kaiju(district, came_from)
    return world


@pytest.mark.parametrize(
    ("card", "district", "came_from", "after"),
    [
        ("1", 5, 0, 2),
        ("3", 5, 0, 6),
        ("5", 5, 0, 8),
        ("4", 5, 0, 4),
        ("1", 3, 0, 6),
        ("3", 3, 0, 2),
        ("1", 5, 2, 8),
        ("3", 3, 2, 6),
    ],
)
def test_the_kaiju_walks_by_the_tiebreak_card(card, district, came_from, after):
    world = stalked(district, came_from, card)
    world.run(automa_turn._both_advance(world.play))
    assert world.state.kaiju == Kaiju(after, district)


def test_the_kaiju_leaves_rubble_that_spoils_its_lines_and_district():
    world = stalked(4).have(built={**NO_BUILDINGS, "farm": 1})
    first, *_, last = [p[5:] for p in city.open_plots(world.box, world.ada) if p[5] in "123" and p[7] in "123"]
    world.fill(but=[last], letter="L").put(f=first).run(automa_turn._both_advance(world.play))
    assert world.ada.city.count("R") == 1 and measure(world.play, 0, "farm") == 0
    assert world.power("terraforming").gain("house", f"plot:{last}") == {"house": 1}
    assert f"plot:{first}" not in world.offered("building") and city.score(world.box, world.ada) == 16


def test_the_kaiju_spares_a_full_district():
    world = stalked(4).fill(letter="h")
    world.run(automa_turn._both_advance(world.play))
    assert world.state.kaiju.district == 1 and "R" not in world.ada.city


@pytest.mark.parametrize(("scenario", "tied"), [("kaiju-1", []), ("atlantis-1", [0])])
def test_only_the_kaiju_masters_need_more_vp_outright(scenario, tied):
    world = solo(scenario=scenario).stock("coin")
    assert winners(world, 10, 9) == [0] and winners(world, 9, 9) == tied


@pytest.mark.parametrize(("level", "target"), enumerate((40, 70, 100, 130, 160, 190), 1))
def test_inevitable_has_a_target_and_no_rivals(level, target):
    game = play_to(dealt(scenario="kaiju-2", automa=str(level)), "goal")
    state = game.state
    assert goals.progress(game.play).need == target and len(state.players) == 1 and len(game.decision.options) == 2
    assert (state.map, state.players[0].home, len(state.kaiju.deck.pile)) == ("small", "2,0", 22)
    third_tier = {track.landmarks[1] for track in game.setup.box.tracks.values()}
    assert third_tier.isdisjoint(state.landmarks) and "militarism" not in state.tapestry.pile


@pytest.mark.parametrize("edition", ["2021", "revised"])
def test_inevitable_deals_nothing_that_speaks_of_other_players(edition):
    game = dealt(scenario="kaiju-2", civilizations=edition)
    box, state = game.setup.box, game.state
    names = [f"card:{name}" for name in state.tapestry.pile] + [f"civilization:{n}" for n in state.civilizations.pile]
    words = " ".join(texts.power_text(box, box.powers[name]) for name in names).lower()
    assert not any(word in words for word in ("opponent", "neighbour", "everyone", "anyone"))


def doomed(*cards):
    world = Fantasy(1, scenario="kaiju-2")
    world.state.kaiju = Kaiju(deck=Deck(list(cards)))
    return world


def test_inevitable_gives_every_race_to_the_player():
    world = doomed().have(tech=[Tech("radio", 1)])
    assert world.income()["coin"] == 3 and world.enter("E12")["vp"] == 10
    assert tech.meets_prerequisite(world.play, 0, world.ada.tech[0])


def test_two_kaiju_come_after_each_turn():
    world = doomed("1", "4").stock("coin=8")
    world.turn("advance:exploration:1")
    kaiju = world.state.kaiju
    assert (kaiju.hexes, kaiju.tolls) == (["0,-3", "3,-2"], ["science", "exploration"])
    assert "0,-3" not in conquer.targets(world.play, 0, "anywhere")
    assert "3,-2" not in territory.explorable(world.play, 0, anywhere=True)
    kaiju.deck = Deck(discards=["3", "3"])
    assert world.turn("advance:science:1")["coin"] == -2
    assert (kaiju.hexes[2:], kaiju.tolls) == (["1,-3", "2,-3"], ["exploration"] * 2)
    assert world.gain("advance-bare exploration") == {"E": 1}
    assert "advance:exploration:3" not in turns.advances(world.stock("coin=1").play, 0)
    assert "advance:exploration:3" in turns.advances(world.stock("coin=2").play, 0)


@pytest.mark.parametrize(("vp", "outposts", "won"), [(69, 0, []), (70, 2, [0])])
def test_the_target_is_tested_before_the_kaiju_take_the_last_outposts(vp, outposts, won):
    world = doomed("4", "4").have(vp=vp).stock("coin")
    world.state.kaiju.hexes = ["3,-2", "3,-1", "3,0", "2,-3", "2,-2", "2,-1"]
    world.turn("advance:exploration:1")
    assert (world.state.phase, goals.outposts_on_map(world.state)) == ("scoring", outposts)
    assert list(scoring.result(world.play).winners) == won and world.ada.outposts == 8


def test_inevitable_ends_with_the_last_income_even_for_the_elder_ones():
    world = doomed("1", "4").power("elder-ones").have(era=4).stock("coin=8")
    world.turn("income")
    assert world.state.phase == "scoring" and not scoring.result(world.play).winners


@pytest.mark.parametrize(
    ("arts", "ring"),
    [("no", "military science exploration technology"), ("yes", "military science exploration technology arts")],
)
def test_the_twin_advances_on_the_next_track_clockwise(arts, ring):
    ring = ring.split()
    for track, following in zip(ring, ring[1:] + ring[:1], strict=True):
        world = solo(scenario="twin-impact", arts_track=arts)
        world.run(automa_moves.advance(world.play, 2, track))
        assert world.changes[3] == {following[0].upper(): 1}


@pytest.mark.parametrize("players", [1, 2])
def test_the_twin_takes_landmarks_and_nothing_else(players):
    world = Fantasy(players, scenario="twin-impact").power("historians", "player:2", "cell:rewards:1")
    world.at("S3", 3).run(automa_moves.advance(world.play, 2, "military"))
    assert "apothecary" not in world.state.landmarks and ("apothecary" in world.ben.landmarks) == (players == 1)
    assert world.changes[0] == {}
    world.have(hand=["spymaster"]).at("S11", 3)
    for _ in range(2):
        world.run(automa_moves.advance(world.play, 2, "military"))
        assert world.dev.reach("science") == 12 and not world.state.achieved["track"] and not world.asked
    assert not any(3 in seats.neighbours(world.state, seat) for seat in range(3))
    assert not tech.meets_prerequisite(world.play, 0, Tech("radio", 1))
    world.have(tiles=["t01"]).moment("income")
    assert world.offered("power") == ["player:1", "player:2", "pass"]
    assert world.power("the-chosen").at("E1").at("T1 A1", 1).moment("income") == {"vp": 3}


@pytest.mark.parametrize(
    ("scenario", "asked", "settled"),
    [
        ("atlantis-3", {}, {"expansions": "plans", "fantasies": "no"}),
        ("kaiju-1", {"expansions": "none"}, {"expansions": "none", "fantasies": "yes"}),
        ("kaiju-2", {}, {"expansions": "all", "fantasies": "yes"}),
        ("twin-impact", {"expansions": "none"}, {"expansions": "arts", "shadow-empire": "yes"}),
        ("twin-impact", {"expansions": "plans"}, {"expansions": "all"}),
    ],
)
def test_a_scenario_brings_in_its_expansions(scenario, asked, settled):
    assert dealt(scenario=scenario, **asked).setup.settings.items() >= settled.items()


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_refuses_too_many_players(name):
    table, count = ("one or two players", 3) if name == "twin-impact" else ("one player", 2)
    with pytest.raises(SetupError, match=f"is for {table}, not for {count}"):
        dealt(count, scenario=name)


@pytest.mark.parametrize(("scenario", "offered"), [("none", 11), ("atlantis-1", 5)])
def test_the_player_may_choose_the_automas_civilization(scenario, offered):
    game = dealt(scenario=scenario, automa_civilization="choose")
    assert game.decision.kind == "automa-civilization" and len(game.decision.options) == offered
    game.choose("automa:engineers")
    assert (game.state.automa.civilizations, game.state.automa.favourites["automa"]) == (["engineers"], "technology")


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_from_the_command_line(tmp_path, name):
    assert command(f"new tapestry --player Ada --set scenario={name} --save", tmp_path / "game.json") == 0
    saved = from_json((tmp_path / "game.json").read_text("utf-8"))
    assert saved.setup.settings == dealt(scenario=name).setup.settings


def test_the_command_line_explains_a_wrong_number_of_players(tmp_path, capsys):
    assert command("new tapestry --player Ada --player Ben --set scenario=kaiju-1 --save", tmp_path / "game.json")
    assert "is for one player, not for 2" in capsys.readouterr().err
