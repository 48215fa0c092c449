"""Fantasies & Futures on the board: its civilizations, cards, cities and questions."""

import re

import pytest

from rules.tapestry.box.terms import TOP
from rules.tapestry.ruleset import RULES
from rules.tapestry.state import Item, Tech
from screens.canvas.cells import Look
from screens.glyphs import to_ascii
from screens.table.screen import FRAMES_OWN
from screens.tapestry.style import ART
from tests.rules.tapestry.fantasy import Fantasy, play_to
from tests.rules.tapestry.games import game_at, play
from tests.screens.driver import LARGE, SMALL, Easel, settle, table_app
from tests.screens.tapestry.questions import QUESTIONS, RESERVE, against, charmed, floating, playing
from tests.screens.tapestry.test_board import both_sizes, flat, picture, sheet, text_on
from tests.screens.tapestry.test_motion import watched

BOX = Fantasy(3, "all").box


def drawn_whole(game, size):
    """Every option is on the screen, and everything there explains itself. Gives the options that are only buttons."""
    seat = game.decision.seat
    for easel in (Easel(game, size, Look("ascii", "none")), Easel(game, size)):
        scene = easel.scene(seat)
        canvas, _, bodies = easel.draw(scene)
        places, text = canvas.regions(), easel.text(scene)
        assert "…" not in text and to_ascii(text).isascii()
        assert all(canvas.region.contains_region(bodies[at]) for at, each in enumerate(scene.offers) if each.option)
    assert all(place.startswith(FRAMES_OWN) or easel.board.inspect(scene, place) for place in places)
    for each in easel.board.sheets():
        assert all(line.cell_length <= size[0] - 2 for line in easel.sheet(each, scene)), each.id
    on_board = easel.frame.ground(easel.size, scene)[0].regions()
    return {offer.option for offer in scene.offers if offer.option and offer.choice.place not in on_board}


def notes(game):
    view, decision = game.sight(game.decision.seat), game.decision
    return {option: RULES.wording.choice(view, decision, option) for option in decision.options}


def building(world):
    return play_to(play(game_at(world.at("T4")), "advance:technology:5"), "building", "take:farm")


def test_each_new_civilization_and_tech_card_has_a_picture_of_its_own():
    things = {*BOX.civilizations, *BOX.tech_cards, *BOX.landmarks, *BOX.automa.civilizations}
    assert all(name in ART for name in things)
    assert len({str([[id(pixel) for pixel in row] for row in ART(name).pixels]) for name in things}) == len(things)


@both_sizes
@pytest.mark.parametrize("name", BOX.fantasies_civilizations)
def test_each_mat_is_drawn_with_all_its_text(name, size):
    game = game_at(charmed(name))
    drawn_whole(game, size)
    said = set(re.findall(r"[A-Za-z]+", " ".join(sheet(game, "holdings", size))))
    assert said >= set(re.findall(r"[A-Za-z]+", re.sub(r"\{.*?\}", "", BOX.civilizations[name].text)))


@pytest.mark.parametrize(
    ("world", "shown"),
    [
        (lambda: charmed("faefolk", "cell:ring:3"), "○○▲○○○○"),
        (lambda: charmed("illuminati", "red", "science"), "■ □ ■"),
        (lambda: charmed("merfolk", submerged=["trap", "muses"]), "≈ 2▯ ≈"),
        (lambda: charmed("weefolk", "plot:1:1,1").put(1, T="1,1"), "with ●"),
        (lambda: charmed("psionics"), "✗○○○"),
        (floating, "over B5"),
    ],
)
def test_a_mat_shows_on_the_board_how_it_stands(world, shown):
    assert shown in picture(game_at(world()))[0]


def test_a_rivals_submerged_cards_stay_secret():
    world = charmed().power("merfolk", seat=1).have(1, submerged=["monarchy"])
    said = flat(" ".join(sheet(game_at(world), "rivals")))
    assert "Submerged: 1" in said and "Monarchy" not in said


def test_the_artificers_buildings_stand_on_any_spaces():
    text, places = picture(game_at(charmed("artificers", covered={"farm": [0, 2, 3, 4, 5]})))
    assert "♣" in text_on(text, places["income:farm:1"]) and "♣" not in text_on(text, places["income:farm:0"])


def test_a_token_in_a_city_bears_the_mark_of_whoever_gave_it():
    world = charmed().put(T="1,1 1,3").power("weefolk", "plot:0:1,1", seat=1)
    text, places = picture(game_at(world))
    assert "●" in text_on(text, places["plot:0:1,1"]) and "▲" in text_on(text, places["plot:0:1,3"])


@both_sizes
def test_the_floating_capital_stands_beside_two_outposts(size):
    world = floating()
    world.state.items = {world.ada.home: [Item(0)], "0,-2": [Item(1), Item(1), Item(0, "floating")]}
    text, places = picture(play(game_at(world), "income"), size)
    around = text_on(text, places["hex:0,-2"].grow((1, 2, 0, 2)))
    assert (around.count("●"), around.count("▲")) == (2, 1)


@both_sizes
def test_a_waiting_charm_the_reserve_and_a_turned_card_are_in_sight(size):
    game = game_at(charmed("faefolk", reserve=RESERVE[:3], tech=[Tech("levitation", TOP, turned=True)]))
    text = picture(game, size)[0]
    assert "♪/◎" in text and "Reserve ⌂ ◈ 3★×⌂" in text and "✗ Levitation" in text
    said = flat(" ".join(sheet(game, "holdings", size)))
    assert "next era's card: 1 culture or 1 coin" in said and "last income: a farm" in said and "turned over" in said


@both_sizes
def test_a_card_has_its_charms_on_its_edges_and_one_that_would_not_pay_is_struck_out(size):
    text, places = picture(QUESTIONS["tapestry"](), size)
    card = places["card:ghost-ship"].grow((1, 0, 0, 0))
    assert any(re.fullmatch(r"❖ 2◈ +☼ ❖", row[card.x : card.right]) for row in text.splitlines()[card.y : card.bottom])
    early = charmed(era=1, mat=[[], [], [], []])
    assert "✗ unpaid" in picture(play(game_at(early), "income"), size)[0]


def test_clouds_are_drawn_only_with_the_expansion():
    def map_of(world):
        easel = Easel(game_at(world.stock("coin")))
        canvas = easel.draw(easel.scene(0)).canvas
        spot = canvas.regions()["hex:0,-3"]
        return {pixel for row in canvas.pixels[2 * spot.y : 2 * spot.bottom] for pixel in row[spot.x : spot.right]}

    assert len(map_of(Fantasy()) - map_of(Fantasy(fantasies="no"))) == 1


@both_sizes
def test_playing_on_is_told_in_the_heading_and_on_the_plate(size):
    text = picture(game_at(charmed("elder-ones", era=5, playing_on=True)), size)[0]
    assert "playing on" in text and "plays on" in text and "0 Income" not in text


@both_sizes
@pytest.mark.parametrize("name", QUESTIONS)
def test_each_question_is_drawn_with_its_options_on_the_board(name, size):
    game = QUESTIONS[name]()
    assert drawn_whole(game, size) <= {"pass"} or name == "automa-civilization"


@both_sizes
@pytest.mark.parametrize("city", ["mountain", "swamp", *BOX.fantasies_capitals])
def test_every_site_in_every_city_is_on_the_board(city, size):
    assert not drawn_whole(building(charmed(city=city)), size)
    game = play(game_at(charmed(city=city).at("T6").stock("coin=8 culture=8")), "advance:technology:7")
    game = play_to(game, "landmark") if not BOX.capitals[city].set_aside else game
    assert drawn_whole(game, size) <= {"pass", "beside"} or BOX.capitals[city].set_aside


def test_a_district_is_told_with_its_own_reward():
    game = building(charmed(city="veil").put(m="2,7 2,8 2,9 3,8 3,9"))
    assert notes(game)["plot:1,9"].note == "completes district F; gives invent"
    savanna = notes(building(charmed(city="savanna").put(m="2,7 2,8")))["plot:2,9"]
    assert savanna.note == "completes a district" and "nothing at once" in savanna.detail


def test_an_imp_is_joined_by_a_building_and_never_by_a_token():
    def world():
        return charmed(city="netherworld", hand=["dream-monitors"]).put(h="5,5 4,5 4,4 4,3 4,2 2,2")

    said = notes(building(world()))
    assert said["plot:3,2"].note == "joins the imp on B2; gives any 2 resources"
    assert max(said, key=lambda option: said[option].worth) == "plot:3,2"
    token = play_to(play(game_at(world()), "income"), "token", "card:dream-monitors")
    assert "imp" not in notes(token)["plot:3,2"].note


def test_a_landmark_is_kept_off_the_reeds_and_told_what_they_cost():
    said = notes(play_to(play(game_at(charmed(city="quagmire").stock("worker")), "advance:science:4"), "landmark"))
    assert "clear of reeds: +3 VP" in max(said.values(), key=lambda choice: choice.worth).note
    assert "on reeds: -5 VP" in said["build:1,8/0"].note


def test_the_dream_monitors_token_starts_beside_a_house():
    world = charmed(hand=["dream-monitors"]).put(h="1,1")
    said = notes(play_to(play(game_at(world), "income"), "token", "card:dream-monitors"))
    assert "beside a house: any 2 resources" in max(said.values(), key=lambda choice: choice.worth).note


def test_the_charmers_cards_lie_face_up_and_the_erratics_still_the_shadow_empire():
    game = against("charmers", "swap")
    said = flat(" ".join(sheet(game, "automa")))
    shown = game.state.automa.charmed.shown
    assert shown and all(said.count(BOX.tapestry_cards[name].name) == 2 for name in shown) and "❖" in said
    game = against("erratics", "turn")
    assert "never moves" in picture(game)[0] and "Shadow Empire" not in sheet(game, "automa")[0]


@both_sizes
def test_every_rivals_cards_are_on_one_page(size):
    world = Fantasy(5, "all").stock("coin")
    techs = iter(BOX.fantasies_tech_cards)
    for seat, name in enumerate(("entertainers", "faefolk", "genies", "celestials"), 1):
        world.power(name, seat=seat).power("monarchy", seat=seat)
        world.have(seat, tech=[Tech(next(techs)) for _ in range(3)], masterpieces=[list(BOX.masterpieces)[seat]])
    lines = sheet(game_at(world), "rivals", size)
    starts = [at for at, line in enumerate(lines) if line.strip() in ("● Ben", "■ Cleo", "◆ Dev", "◐ Eli")]
    if size == SMALL:
        assert len(starts) == 4 and all(b - a <= 18 for a, b in zip(starts, [*starts[1:], len(lines)], strict=True))
        return
    page = flat(re.sub("[▀▄█]", " ", " ".join(lines[:30])))
    assert page.count("Monarchy") == 4 and all(card.name in page for card in BOX.fantasies_tech_cards.values())
    assert all(BOX.masterpieces[player.masterpieces[0]].name in page for player in world.players[1:])


def test_a_reserved_thing_is_seen_to_go_into_the_reserve():
    game = playing("secret-societies", "charm")
    takes = watched(game, SMALL, 0, "card:secret-societies")
    assert "reserves a house" in takes[0][0] and "Reserve ⌂" not in takes[0][0] and "Reserve ⌂" in takes[0][1]


def test_snapshot_of_charms_a_reserve_and_a_new_city(snap_compare):
    world = charmed("illuminati", "red", "science", city="netherworld", reserve=RESERVE[:3]).put(h="5,5 4,5", m="4,4")
    assert snap_compare(table_app(game_at(world)), terminal_size=LARGE, run_before=settle)
