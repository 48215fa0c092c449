"""The two kaiju scenarios."""

import pytest

from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import city, conquer, goals, powers, scoring, tech, territory, turns
from rules.tapestry.play.automa import automa_turn
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Deck, Kaiju, Tech
from rules.tapestry.words import texts
from tests.rules.tapestry.fantasy import Fantasy, dealt, play_to, solo
from tests.rules.tapestry.scenario import winners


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
    world = stalked(4).have(built={**dict.fromkeys(BUILDINGS, 0), "farm": 1})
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
