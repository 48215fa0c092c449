"""Tapestry's board at rest, as a player uses it."""

import re
import tomllib

import pytest
from textual.geometry import Region

from rules.core.events import total
from rules.tapestry.box.terms import MIDDLE
from rules.tapestry.ruleset import RULES
from rules.tapestry.state import Item, Tech
from screens.canvas.cells import Look, strips
from screens.menu import guided_game
from screens.table.cursor import Cursor
from screens.tapestry.style import ART
from screens.widgets.text import to_strip
from tests.rules.tapestry.games import game_at, play
from tests.rules.tapestry.world import World
from tests.screens.driver import LARGE, SMALL, Easel, at_table, piloted, press, screen_text, wait_for
from tests.support import play_randomly
from tests.table import Table

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)


def flat(text):
    return " ".join(text.split())


def picture(game, size=LARGE, viewer=0):
    """The board's text, and its places."""
    easel = Easel(game, size)
    scene = easel.scene(viewer)
    return easel.text(scene), easel.draw(scene).canvas.regions()


def sheet(game, name, size=LARGE):
    easel, (width, height) = Easel(game, size), (size[0] - 2, size[1] - (10 if size == LARGE else 7))
    panel = next(each for each in easel.board.sheets() if each.id == name)
    panel.area = Region(0, 0, width + 2, height + 2)
    return [to_strip(line).text for line in panel.draw(easel.scene(0), width, height)]


def text_on(text, region):
    return " ".join(line[region.x : region.right] for line in text.splitlines()[region.y : region.bottom])


def kinds(places, kind):
    return [place for place in places if place.startswith(f"{kind}:")]


def test_five_players_see_the_map_the_tracks_their_mats_and_the_tech_cards_together():
    text, places = picture(game_at(World(5, "all").stock("coin")))
    counts = {kind: len(kinds(places, kind)) for kind in ("hex", "track", "landmark", "income", "tech")}
    assert counts == {"hex": 61, "track": 65, "landmark": 15, "income": 25, "tech": 3}
    assert all(f"plot:0:{row},{column}" in places for row in range(1, 10) for column in range(1, 10))
    assert all(Region(0, 3, 120, 33).contains_region(places[place]) for place in kinds(places, "hex"))
    assert text.count("Exploration 1") == 1 and "›" not in "".join(text.splitlines()[:3])


def test_each_landmark_civilization_and_tech_card_has_a_picture_of_its_own():
    box = World(5, "all").box
    things = {*box.landmarks, *box.civilizations, *box.revised_civilizations, *box.tech_cards}
    assert all(name in ART for name in things)
    assert len({str([[id(pixel) for pixel in row] for row in ART(name).pixels]) for name in things}) == len(things)


@both_sizes
def test_a_tile_is_chosen_with_its_terrain_in_sight_and_its_score_on_every_hex(size):
    world = World().at("E1").stock("coin").have(tiles=["t18", "t09"], home="0,-2", territories=["0,-2"])
    game = play(game_at(world), "advance:exploration:2")
    text, places = picture(game, size)
    assert "♠" in text_on(text, places["tile:t18"]) and "hex:0,-1" in places
    text, places = picture(play(game, "tile:t18"), size)
    best = {}
    for option in game.decision.options:
        choice = RULES.wording.choice(game.sight(0), game.decision, option)
        best[choice.place] = max(best.get(choice.place, 0), choice.worth)
    assert len(best) > 1 and all(f"{vp}★" in text_on(text, places[place]) for place, vp in best.items())


@piloted
async def test_a_tile_turns_on_its_hex_with_a_tick_on_each_side_that_it_matches():
    game = game_at(World().at("E1").stock("coin").have(tiles=["t18"], home="0,-2", territories=["0,-2"]))
    async with at_table(game) as pilot:
        await press(pilot, "1")
        pilot.app.table.cursor.go_to_place("hex:0,-1")
        ticks = []
        for _ in range(6):
            await press(pilot, "r")
            ticks.append(sum(strip.text.count("✓") for strip in strips(pilot.app.table.view.canvas, Look())))
        assert ticks == [4, 3, 1, 2, 2, 4]
        await press(pilot, "enter")
        assert game.state.players[0].vp == 4


@both_sizes
def test_each_plot_shows_what_a_building_would_complete_and_the_cursor_starts_on_the_best(size):
    world = (
        World()
        .at("T1")
        .stock("coin=2")
        .capital("mountain", ["hh......." + "..h......" + "hhh......" + "." * 45, "hh.hhhhh."])
    )
    game = play(game_at(world), "advance:technology:2", "pay:coin")
    text, places = picture(game, size)
    assert "1★" in text_on(text, places["plot:0:9,9"]) and "★" not in text_on(text, places["plot:0:5,1"])
    assert "Plot C1 completes a district" in flat(text) and "I9" in flat(text)


@piloted
async def test_an_advance_is_one_key_and_r_pays_otherwise_without_buying_the_bonus():
    world = World().no_landmarks().at("T4 S1").stock("coin=2 worker food")
    async with at_table(game := game_at(world)) as pilot:
        assert "pay 1 ◎ coin + 1 ♟ worker" in flat(screen_text(pilot.app)) or "♣ food →" in flat(screen_text(pilot.app))
        await press(pilot, "up")
        while "pay 1 ◎ coin →" not in flat(screen_text(pilot.app)):
            await press(pilot, "r")
        await press(pilot, "enter")
        assert game.history == ["advance:science:2", "pay:coin"] and game.decision.kind == "bonus"
    async with at_table(game := game_at(world.stock("coin=0 worker=0 food=3"))) as pilot:
        await press(pilot, "2")
        assert game.history == ["advance:science:2"] and game.state.players[0].stock["food"] == 2


@piloted
async def test_several_resources_are_gained_in_one_step_or_one_by_one():
    for keys, gained in ((["enter"], {"coin": 2}), (["3", "4"], {"food": 1, "culture": 1})):
        game = play(game_at(World().at("T6").stock("worker")), "income")
        async with at_table(game) as pilot:
            assert "Gain 2 coins" in screen_text(pilot.app)
            await press(pilot, *keys)
            assert game.history[1:3] == [f"gain:{name}" for name, count in gained.items() for _ in range(count)]


@both_sizes
def test_set_up_shows_the_mats_and_the_starting_hex_beside_each_choice(size):
    game = Table("tapestry", 3).deal(humans=3)
    seat = game.decision.seat
    player = game.state.players[seat]
    mats, home = (
        [f"capital:{name}" for name in player.capital_offers],
        game.setup.box.layouts["small"].names[player.home],
    )
    for _ in ("civilization", "capital"):
        easel = Easel(game, size)
        scene = easel.scene(seat)
        places = easel.draw(scene).canvas.regions()
        assert all(mat in places for mat in mats) and kinds(places, "civilization") and home in easel.text(scene)
        game.choose(game.decision.options[0])


@both_sizes
def test_the_tracks_sheet_has_the_next_three_spaces_and_the_race_on_one_page(size):
    lines = sheet(game_at(World(5, "all").at("E3 M9").at("E2", 1).stock("coin=3 culture")), "tracks", size)
    said = flat(" ".join(lines))
    assert (
        "4 food + any 1 → tile, explore; ♜Lighthouse" in said
        and "6 food + any 1 → tile + farm; pay any 1: explore" in said
    )
    assert "Nearest the Lighthouse: Ada, 1 space away" in said or "▲ 1 from Lighthouse" in said


def test_all_sixty_spaces_and_their_landmarks_fit_one_sheet():
    game = game_at(World(5, "all").stock("coin"))
    lines, box = sheet(game, "spaces"), game.setup.box
    assert len(lines) <= 30
    assert all(box.landmarks[name].name.split()[0] in " ".join(lines) for name in box.track_landmarks.values())


@piloted
async def test_one_more_key_brings_any_track_or_rival_to_the_top_of_a_small_sheet():
    world = World(5, "all").stock("coin").power("monarchy", seat=4)
    async with at_table(game := game_at(world)) as pilot:
        await press(pilot, "k")
        tabs = screen_text(pilot.app).splitlines()[0]
        assert all(title in tabs for title in ("y Hand", "k Spaces", "e Display")) and "Automa" not in tabs
        assert "F5 Military" in screen_text(pilot.app) and "conquer anywhere" not in screen_text(pilot.app)
        await press(pilot, "f5")
        assert all(part in screen_text(pilot.app) for part in (" 1 any 1 → conquer", "another civilization"))
        await press(pilot, "s")
        assert "Monarchy this era" not in screen_text(pilot.app)
        await press(pilot, "f5")
        assert "Monarchy this era" in screen_text(pilot.app) and not game.history


@both_sizes
def test_hexes_and_plots_bear_the_names_that_the_prompts_use(size):
    game = game_at(World(5, "all").at("E1").stock("coin").have(tiles=["t18"]))
    text, places = picture(play(game, "advance:exploration:2"), size)
    names = game.setup.box.layouts["large"].names
    lit = Easel(game, size).scene(0).lit_place.removeprefix("hex:")
    close_up = [lit, *game.setup.box.layouts["large"].around[lit]]
    bare = [at for at in names if not game.state.items.get(at) and at not in ("0,0", *close_up)]
    assert len(bare) > 45 and all(names[at] in text_on(text, places[f"hex:{at}"]) for at in bare)
    assert all(names[at] in "".join(line[47:] for line in text.splitlines()[:-4]) for at in close_up)
    world = World().at("T1").stock("coin=2")
    text, _ = picture(play(game_at(world), "advance:technology:2", "pay:coin"), size)
    assert re.search(" +".join("ABCDEFGHI"), text)


@both_sizes
def test_the_last_move_tells_what_an_income_turn_paid(size):
    game = Table("tapestry", 2).deal(humans=2)

    def after_income(game):
        last = [event for event in game.log if event.step == game.log[-1].step]
        return game.decision.kind == "turn" and any(event.kind == "income" and event.facts == (3,) for event in last)

    play_randomly(game, until=after_income)
    seat = game.decision.seat
    paid = total([event for event in game.log if event.step == game.log[-1].step], 1 - seat)
    assert paid and f"takes income {paid:+}★" in picture(game, size, seat)[0].splitlines()[0]


def test_every_card_of_a_large_hand_is_in_sight():
    world = World(5, "all").have(era=1).stock("coin")
    cards = [name for name, card in world.box.tapestry_cards.items() if not card.reaction][:12]
    game = play(game_at(world.have(hand=cards)), "income")
    assert game.decision.kind == "tapestry" and {f"card:{name}" for name in cards} <= {*picture(game)[1]}


def test_the_map_sheet_says_what_can_be_won_and_lost_and_a_conquest_who_loses_what():
    world = World().stock("coin").hold("-2,1", 1).hold("-1,1", tile="t05").have(1, hand=["trap"])
    game = game_at(world)
    said = flat(" ".join(line[-39:] for line in sheet(game, "map")))
    assert "(Ben's)" in said and f"Ada could lose: {world.box.layouts['small'].names['-1,1']}." in said
    game.choose("advance:military:1")
    note = RULES.wording.choice(game.sight(0), game.decision, "hex:-2,1").note
    assert note == "Ben loses it, and is left with 1 territory; Ben has 1 card, so beware a Trap"


@both_sizes
def test_the_rivals_sheet_sets_everyone_side_by_side_and_says_what_their_cards_do(size):
    world = World(5, "all").stock("coin").power("merrymakers", "cell:left:1", seat=1).power("monarchy", seat=1)
    world.have(1, tech=[Tech("calendar", MIDDLE)], masterpieces=["painting"], hand=["trap"])
    lines = sheet(game_at(world), "rivals", size)
    assert any(all(name in line for name in world.play.names) for line in lines)
    said = flat(" ".join(lines))
    parts = (
        "climb one rung",
        "✗ 1 coin",
        "Monarchy this era:",
        "Calendar middle row, blocked",
        "Painting each income: 4 VP",
    )
    assert all(part in said for part in parts) and "Trap" not in said


def test_a_civilization_shows_its_tokens_on_the_board():
    text, places = picture(game_at(World().stock("coin").power("merrymakers", "cell:left:1")))
    assert re.search("Merrymakers.*✗○+ ○+ ○+", text_on(text, places["civilization:merrymakers"]))


def test_the_automas_sheet_draws_its_cards_and_chances_and_the_board_its_markers():
    game = Table("tapestry", 1).deal()
    play_randomly(game, until=lambda game: game.state.automa.pair and game.decision.kind == "turn")
    said = " ".join(sheet(game, "automa"))
    assert all(part in said for part in ("Track card", "Tiebreak card", "Last: Automa", "% ♥"))
    easel = Easel(game)
    scene = easel.scene(0)
    scene.state.automa.markers = [("science", 8)]
    spot = easel.draw(scene).canvas.regions()["track:science:8"]
    assert "⚑" in text_on(easel.text(scene), spot.grow((1, 0, 0, 0))) and "⚑" not in text_on(
        picture(Table("tapestry", 1).deal())[0], spot
    )


@both_sizes
def test_every_lesson_points_at_a_zone_that_is_drawn_when_it_is_given(size):
    lessons = tomllib.loads((RULES.folder / "words" / "coach.toml").read_text("utf-8"))
    waiting = {name: lesson for name, lesson in lessons.items() if "panel" in lesson}
    game = guided_game("tapestry", ["Ada"])
    easel = Easel(game, size)

    def check(game):
        cues = {*RULES.wording.cues(game.sight(game.decision.seat), game.decision), None}
        for name in [name for name, lesson in waiting.items() if cues & {*lesson.get("cues", [None])}]:
            places = easel.draw(easel.scene(game.decision.seat, seat=game.decision.seat)).canvas.regions()
            assert f"zone:{waiting.pop(name)['panel']}" in places, name
        return not waiting

    play_randomly(game, until=check)
    assert not waiting


@piloted
async def test_the_last_income_asks_first_and_pays_what_it_promised():
    game = game_at(World().rich().have(era=4, tech=[]).stock("coin"))
    async with at_table(game, LARGE) as pilot:
        promised = int(re.search(r"0 Income +\+(\d+)★", screen_text(pilot.app))[1])
        await press(pilot, "0")
        assert "it ends your game" in flat(screen_text(pilot.app)) and not game.history
        await press(pilot, "enter")
        assert game.state.players[0].vp == promised > 0


@piloted
async def test_a_defender_sees_the_trap_only_after_a_handover():
    world = World(2).stock("coin").hold("-2,1", 1).have(1, hand=["trap", "guilds"]).stock("coin", 1)
    async with at_table(game := game_at(world, humans=2), LARGE) as pilot:
        await press(pilot, "4")
        pilot.app.table.cursor.go_to_place("hex:-2,1")
        await press(pilot, "enter")
        await wait_for(pilot, "Pass the keyboard")
        assert "Discard it" not in screen_text(pilot.app) and game.decision.seat == 1
        await press(pilot, "enter")
        await wait_for(pilot, "Discard it")
        await press(pilot, "1", "2")  # The Trap, and then its resource.
        assert game.decision.seat == 0
        assert "Guilds" not in screen_text(pilot.app) and game.state.items["-2,1"][1] == Item(0, toppled_by=1)


def test_a_hint_puts_the_cursor_on_the_way_of_paying_that_it_names():
    offers = Easel(guided_game("tapestry", ["Ada"])).scene(0).offers
    ways = [offer for offer in offers if len(offer.options) > 1]
    assert len(ways) > len({offer.options[0] for offer in ways})
    for way in ways:
        (cursor := Cursor(offers)).point_at(*way.options, "a later choice")
        assert cursor.lit is way
