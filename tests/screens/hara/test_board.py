"""Hara's board, as a player meets it."""

import re

import pytest

from rules.hara.play.scenarios import SCENARIOS
from rules.hara.words import objective
from saves.preferences import Preferences
from screens.canvas.cells import Look, strips
from screens.canvas.motion import Shot
from screens.hara import style
from tests.rules.hara.field import BOXES, FAR, HERE, ONE, THREE, TWO, at, field, game_at, piece, stand
from tests.screens.driver import LARGE, SMALL, Easel, at_table, piloted, press, screen_text, settle, wait_for
from tests.support import play_randomly
from tests.table import Table

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])


def shown_at(easel, scene, place):
    canvas = easel.draw(scene).canvas
    region = canvas.regions()[place]
    return " ".join(row.text[region.x : region.right] for row in strips(canvas, easel.look)[region.y : region.bottom])


def beside(monster, champion="leaf"):
    play = field(champion, edition="1")
    stand(play, HERE), play.state.cards.update({ONE: monster})
    return play


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_scenario_names_its_objective_and_marks_it_on_the_map(scenario):
    seats, edition = SCENARIOS[scenario].seats, "1" if scenario in "1357" else "3"
    game, seen = Table("hara", seats[-1], {"scenario": scenario, "edition": edition}).deal(), set()
    while game.decision is not None and game.state.round < 6:
        seat = game.decision.seat
        task = objective.task(game.sight(seat), seat)
        if game.state.phase != "muster" and task.text not in seen:
            seen.add(task.text)
            for easel in (Easel(game, SMALL), Easel(game, LARGE)):
                scene = easel.scene(seat, seat=seat)
                line = easel.text(scene).splitlines()[1]
                peril = objective.peril(scene.view, seat)
                assert task.text in line and (peril in line or peril.replace(" Health", "♥") in line), line
                assert task.stage in line
                assert task.progress.split(" ")[0] in line
                picking = game.decision.kind == "level-up"
                assert picking or all(rim_at(easel, scene, space) for space in task.spaces)
        play_randomly(game, len(game.history), choices=9)
    assert seen


def rim_at(easel, scene, space):
    """The objective's rim, unless the cursor's or the champion's own lies over it."""
    canvas = easel.draw(scene).canvas
    x, y, width, height = canvas.regions()[f"space:{space}"]
    rim = {pixel for row in canvas.pixels[2 * y - 2 : 2 * (y + height) + 1] for pixel in row[x : x + width]}
    return style.GOAL in rim or space == scene.state.players[scene.seat].space or scene.place == f"space:{space}"


def test_every_shipped_champion_corrupted_piece_and_monster_has_its_figure():
    for box in BOXES.values():
        figures = [*box.champions, *box.kinds, *map(style.figure_of, box.monsters)]
        assert "plain" not in figures
        assert all(name in style.ART and f"{name}-small" in style.ART for name in figures)
        assert all(name in style.PORTRAITS for name in (*box.champions, *box.corrupted))


@both_sizes
@pytest.mark.parametrize("look", [Look(), Look("ascii", "none")], ids=["colour", "ascii"])
def test_the_map_says_which_champion_is_yours_and_gives_each_creatures_health_and_blow(size, look):
    easel = Easel(game_at(beside("sunbleached-giant")), size, look)
    scene, card = easel.scene(0), BOXES["1"].monsters["sunbleached-giant"]
    assert "you" in shown_at(easel, scene, f"space:{HERE}")
    assert re.search(f"[♥v]{card.health}.*[†t]{card.attack}", shown_at(easel, scene, f"space:{ONE}"))


@both_sizes
def test_only_a_threat_that_is_real_for_you_is_marked(size):
    def marks(shield, hand):
        play = beside("sand-wyrm")
        play.state.players[0].hand = hand
        easel = Easel(game_at(play), size)
        scene = easel.scene(0, lit=0)
        scene.state.players[0].shield = shield
        scene.view.memo.clear()
        return len(re.findall(r"-\d♥", easel.text(scene)))

    assert marks(0, ["dash"]) > marks(0, ["root-strike"]) and marks(9, ["dash"]) == 0


@piloted
async def test_pointing_at_a_monster_shows_the_way_and_enter_plays_it_as_ordinary_choices():
    play = field("ayako", "leaf")
    stand(play, HERE, FAR), play.state.cards.update({THREE: "bog-leech"})
    async with at_table(game := game_at(play), LARGE) as pilot:
        text, line = screen_text(pilot.app), pilot.app.table.cursor.lit.options
        assert "Defeat Bog Leech" in text and "1st" in text and " 1 " in text
        await press(pilot, "enter")
        assert THREE not in game.state.cards and len(game.history) == len(line) > 1


@piloted
async def test_a_way_to_a_rift_stops_at_the_roll():
    play = field("ayako", "leaf")
    stand(play, HERE, FAR), play.state.cards.update({TWO: next(iter(play.box.rifts))})
    async with at_table(game := game_at(play)) as pilot:
        assert "and close it" in screen_text(pilot.app)
        await press(pilot, "enter")
        assert game.state.players[0].space == TWO and game.state.number and len(game.history) == 3


@piloted
async def test_card_by_card_a_click_on_a_space_moves_there():
    async with at_table(game := game_at(beside("ember-jackal")), LARGE) as pilot:
        await press(pilot, "1")
        centre = tuple(map(int, pilot.app.table.regions()[f"space:{ONE}"].center))
        for stands_on in (HERE, ONE):
            await pilot.click(offset=centre)
            await settle(pilot)
            assert game.state.players[0].space == stands_on
        assert "take 2♥" in screen_text(pilot.app)


@both_sizes
def test_a_card_keeps_its_digit_and_its_place_when_it_turns_over(size):
    def laid_out(board):
        play = field("leaf")
        leaf = play.state.players[0]
        leaf.hand, leaf.board, leaf.dreamstones = [name for name in leaf.hand if name not in board], board, 1
        easel = Easel(game_at(play), size)
        scene = easel.scene(0)
        digits = {digit: scene.offers[at].option for digit, at in scene.digits.items()}
        cards = {place: region for place, region in easel.draw(scene).canvas.regions().items() if "ability" in place}
        return digits, cards, shown_at(easel, scene, "ability:dash")

    (digits, cards, held), (later_digits, later_cards, played) = laid_out([]), laid_out(["dash"])
    assert (digits, cards) == (later_digits, later_cards)
    assert all(option.startswith(("play:", "end")) for option in filter(None, digits.values()))
    assert [f"ability:{digits[digit][5:]}" for digit in "1234"] == sorted(cards, key=lambda each: cards[each][1::-1])
    if size == SMALL:
        assert re.search("Dash +3 +· .*↻ next time +1 +1", held) and re.search("Dash +1 +1 .*↻ next time +3 +·", played)
    else:
        assert re.search("move 3.*↻", held) and re.search("hit 1.*↻ move 3", played)


@both_sizes
def test_an_attack_on_you_is_announced(size):
    play = field("leaf", "thel")
    stand(play, ONE, FAR), play.state.cards.update({ONE: "honey-bear"})
    game = game_at(play)
    game.choose("end"), game.choose("end")
    easel = Easel(game, size)
    words = " ".join(
        re.findall(r"[\w']+", " ".join(row[size[0] // 2 : -24] for row in easel.text(easel.scene(0)).splitlines()[2:8]))
    )
    assert re.search("Honey Bear.*hit.*you.*for 1", words)


def test_a_blow_is_seen_to_land_with_its_number():
    game = game_at(beside("honey-bear"))
    easel, before = Easel(game), len(game.log)
    start = easel.frame.for_motion(easel.size, easel.scene(0))
    game.choose("play:long-bough")
    shot = Shot(start, easel.frame.for_motion(easel.size, scene := easel.scene(0)))
    easel.board.animate(shot, scene, game.log[before:])
    assert any("-2♥" in row.text for row in strips(shot.frame(0.6), easel.look))


def test_a_world_shift_is_seen_to_move_the_spaces():
    game = game_at(field("leaf"))
    game.choose("end")
    easel, before = Easel(game), len(game.log)
    start = easel.frame.for_motion(easel.size, easel.scene(0))
    play_randomly(game, until=lambda game: game.state.round == 3)
    shot = Shot(start, easel.frame.for_motion(easel.size, scene := easel.scene(0)))
    easel.board.animate(shot, scene, [event for event in game.log[before:] if event.kind == "shift"])
    spaces = [name for name in shot.after.pieces if name.startswith("space:")]
    assert sum(shot.before.pieces[name][1:] != shot.after.pieces[name][1:] for name in spaces) >= 6


@both_sizes
def test_what_a_corrupted_will_do_next_is_on_the_map(size):
    play = field("thel", "leaf", scenario=15, foes=("witch-king",))
    stand(play, HERE, FAR), at(play, "witch-king", TWO)
    easel = Easel(game_at(play), size)
    scene = easel.scene(0)
    when, what = easel.text(scene).splitlines()[2:4]
    assert re.search("(Round's end|Next):.*Witch King.*hit you.*♥", when + what)
    assert "warning:0" in easel.frame.ground(easel.size, scene)[0].pieces


def test_the_list_of_what_is_near_has_rivals_and_minions():
    play = field("leaf", "thel")
    stand(play, HERE, TWO), piece(play, "globlin", ONE)
    easel = Easel(game_at(play))
    text = "\n".join(line.text for line in easel.sheet(next(iter(easel.board.sheets())), easel.scene(0)))
    assert re.search(r"Globlin +1 +2 +1(.|\n)*Ben \(rival\) +2 +10", text)


@pytest.mark.parametrize("scenario", ["arena", "1", "7", "14"])
def test_no_sheet_cuts_a_line_short(scenario):
    game = Table("hara", 6, {"scenario": scenario}).deal()
    play_randomly(game, until=lambda game: game.state.round == 5)
    for easel in (Easel(game, SMALL), Easel(game, LARGE)):
        lines = [line for sheet in easel.board.sheets() for line in easel.sheet(sheet, easel.scene(0))]
        assert len(lines) > 40
        assert [line.text for line in lines if "…" in line.text or len(line.text.rstrip()) > easel.size.width - 2] == []


def test_a_card_that_would_do_nothing_says_so_and_the_cursor_starts_elsewhere():
    play = field("ghuus")
    play.state.players[0].hand = ["water-whip", "dash"]
    easel = Easel(game_at(play))
    scene = easel.scene(0)
    assert "no target" in shown_at(easel, scene, "ability:water-whip") and scene.lit.option == "play:dash"


@piloted
async def test_a_corrupteds_turn_is_watched_with_no_card_to_dismiss():
    Preferences.changed(pace="normal")
    async with at_table(game := game_at(field("ayako", scenario=3)), LARGE) as pilot:
        pilot.app.simulate_key("0")
        await wait_for(pilot, "Eres rolls")
        assert not pilot.app.table.overlays and pilot.app.table.scene.moving
        await press(pilot, "enter")
        assert not pilot.app.table.scene.moving and len(pilot.app.table.scene.events) == len(game.log)
