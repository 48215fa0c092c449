"""The canvas, in every look."""

import re
from random import Random

import pytest
from textual.geometry import Region

from screens.canvas import cells
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look, painter, strips
from screens.canvas.motion import Shot
from screens.canvas.paint import BLUE, GOLD, GREEN, PAPER, RED, SLATE, TABLE
from screens.canvas.sprites import Sprites
from screens.canvas.words import GLUE, plain, say, wrap
from screens.widgets.hexgrid import HexGrid


def text(canvas, *look):
    return [strip.text for strip in strips(canvas, Look(*look))]


def wedge():
    canvas = Canvas(3, 1, TABLE)
    canvas.shape(canvas.region, lambda x, y: RED if x < 1.4 or (x > 2 and y < 0.5) else None)
    return canvas


@pytest.mark.parametrize(
    ("look", "drawn"),
    [(("unicode",), "  ▀"), (("quadrants",), " ▌▀"), (("ascii",), "   "), (("ascii", "none"), '  "')],
)
def test_pixels_become_the_glyphs_of_each_level_and_a_solid_cell_is_a_space(look, drawn):
    assert text(wedge(), *look) == [drawn]


@pytest.mark.parametrize(("depth", "numbers"), [("256", {167, 233}), ("16", {9, 0})])
def test_each_paint_names_its_own_entry(depth, numbers):
    assert {cell.pen.style.bgcolor.number for cell in painter(Look(depth=depth)).row(wedge(), 0)} == numbers


def test_outlines_show_only_where_there_is_no_colour():
    card = Canvas(4, 3, PAPER)
    card.write(1, 0, "A")
    card.outline(card.region)
    assert text(card) == [" A  ", "    ", "    "] and text(card, "unicode", "none") == ["┌A─┐", "│  │", "└──┘"]


def test_half_a_wide_character_is_never_left():
    canvas = Canvas(6, 1, TABLE)
    canvas.write(0, 0, "小林様")
    canvas.write(1, 0, "ab")
    assert text(canvas) == [" ab 様"]


def test_a_picture_brings_its_places_and_is_clipped_at_the_edge():
    canvas, card = Canvas(6, 2, TABLE), Canvas(4, 1, PAPER)
    card.write(0, 0, "abcd")
    card.place("inner", Region(1, 0, 1, 1))
    canvas.put(card, 3, 1, "card")
    assert text(canvas) == ["      ", "   abc"]
    assert [canvas.place_at(x, 1) for x in (2, 3, 4)] == ["", "card", "inner"]


def test_text_wraps_between_words_and_keeps_its_paints():
    lines = wrap(say("pay ", GOLD(f"4{GLUE}coins"), " to go on"), 8)
    assert [plain(line) for line in lines] == ["pay", f"4{GLUE}coins", "to go on"] and lines[1][0].paint is GOLD


def test_a_sprite_that_a_file_lacks_gets_the_plain_one(tmp_path):
    (path := tmp_path / "art.txt").write_text("; art\nx = #ff0000 9\n[plain]\n@.\n.x\n")
    assert Sprites(path)("an-owners-city", BLUE).pixels[0] == [BLUE, None]


def test_a_piece_slides_from_one_picture_to_the_next():
    pawn, ends = Canvas(1, 1, RED), [Canvas(9, 1, TABLE), Canvas(9, 1, TABLE)]
    for canvas, x in zip(ends, (0, 8), strict=True):
        canvas.piece("pawn", pawn, x, 0)
    assert [Shot(*ends).frame(time).pixels[0].index(RED) for time in (0, 0.4, 1)] == [0, 4, 8]


@pytest.mark.parametrize(
    "grid", [HexGrid(7, 3, True), HexGrid(9, 4, True), HexGrid(10, 3, False), HexGrid(8, 2.5, False)]
)
def test_hexes_leave_no_gaps(grid):
    canvas, picture = Canvas(20, 8), grid.picture(lambda turn, reach: GREEN)
    for at in ((q, r) for q in range(-4, 5) for r in range(-4, 5)):
        canvas.put(picture, *grid.corner(at))
    assert {painter(Look()).row(canvas, y)[x].pen.paper for x in range(20) for y in range(8)} == {"48;2;92;193;104"}


def test_the_codes_that_are_sent_turn_the_old_row_into_the_new():
    random, rows = Random(1), []
    for _ in range(2):
        canvas = Canvas(40, 1, SLATE)
        for _ in range(9):
            canvas.fill(random.randrange(40), random.choice((0, 0.5)), 3, 0.5, random.choice((RED, BLUE)))
            canvas.write(random.randrange(40), 0, random.choice((RED, GOLD))("ab", random.random() < 0.5))
        rows.append(painter(Look()).row(canvas, 0))
    shown, x, pen = [(cell.char, cell.pen.paper, cell.pen.ink, cell.pen.manner) for cell in rows[0]], 0, {}
    for column, codes, char in re.findall(r"\x1b\[1;(\d+)H|\x1b\[([\d;]+)m|(.)", "".join(cells.changes(0, *rows))):
        x = int(column) - 1 if column else x
        pen |= {
            code[:2] if code.count(";") > 1 else "": code for code in re.findall(r"[34]8;2(?:;\d+){3}|\d+;\d+", codes)
        }
        if char:
            shown[x], x = (char, pen["48"], pen.get("38", "") if rows[1][x].pen.ink else "", pen[""]), x + 1
    assert shown == [(cell.char, cell.pen.paper, cell.pen.ink, cell.pen.manner) for cell in rows[1]]
