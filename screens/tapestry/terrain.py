"""The pictures of hexes, and of what stands on them."""

from collections import Counter
from functools import cache, lru_cache

from rules.tapestry.box.geography import Sides
from rules.tapestry.box.terms import BUILDINGS, FLOATING
from screens.canvas.canvas import OUTLINE, Canvas
from screens.canvas.paint import BLACK, LIT, WHITE, Owner, Paint, Pixel, Split, as_ground, mix
from screens.canvas.words import bold
from screens.tapestry.style import ART, OCEAN, RUIN, shaded
from screens.widgets.hexgrid import HexGrid

TERRAINS = {
    "D": Paint("#cdb070", 3, 179, ground=True),
    "F": Paint("#27633a", 2, 22, ground=True),
    "G": Paint("#77ab4c", 10, 107, ground=True),
    "M": Paint("#8b8088", 7, 245, ground=True),
    "W": Paint("#23619e", 4, 25, ground=True),
}
TEXTURES = {"D": ".", "F": "♠", "G": '"', "M": "^", "W": "~"}
_OUTLINES = {letter: (texture, None, OUTLINE) for letter, texture in TEXTURES.items()}
FOGS = (
    Paint("#243349", 0, 235, light="#f6f1e2", ground=True),
    Paint("#293a52", 0, 236, light="#ece5d1", ground=True),
    Paint("#2e405a", 0, 237, light="#e1d9c2", ground=True),
)
"""Of unexplored hexes. No two neighbours have the same."""
_PARTS = [Paint("#000000", 0) for _ in range(13)]
"""Stand for the twelve half sides and the middle, until a tile's terrain is known."""
_MIDDLE = 0.42


@cache
def _template(across: int, down: float) -> Canvas:
    def part(turn: float, reach: float) -> Paint:
        return _PARTS[12 if reach < _MIDDLE else int(turn * 12 + 1) % 12]

    return HexGrid(across, down, True).picture(part)


@cache
def _lower_edge(across: int, down: float) -> list[tuple[int, int]]:
    """Pixels along the three lower sides. With the neighbours' own, they make one line round each hex."""
    rows = _template(across, down).pixels
    shown = {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if _shows(pixel)}
    return [(x, y) for x, y in shown if (x, y + 1) not in shown and down > 2]


def _painted(grid: HexGrid, paints: list[Paint], lowered: bool, edge: float) -> Canvas:
    template = _template(grid.across, grid.down)
    picture = Canvas(template.width, template.height + lowered)
    picture.pixels[lowered : lowered + len(template.pixels)] = [row[:] for row in template.pixels]
    picture.recolour(picture.region, dict(zip(_PARTS, paints, strict=True)).__getitem__)
    for x, y in _lower_edge(grid.across, grid.down):
        pixel = picture.pixels[y + lowered][x]
        whole = pixel.whole if isinstance(pixel, Split) else pixel
        picture.pixels[y + lowered][x] = whole and mix(whole, OCEAN, edge)
    return picture


@lru_cache(64)
def fog(grid: HexGrid, paint: Paint, lowered: bool = False) -> Canvas:
    """`lowered` begins it half a row down."""
    return _painted(grid, [paint] * 13, lowered, 0.9)


@lru_cache(128)
def tile(grid: HexGrid, sides: Sides, inland: str, shade: int = 0, lowered: bool = False) -> Canvas:
    """A `shade` sets it off from its neighbours. Without colour, its terrain is told by its texture."""
    halves = "".join(sides)
    letters = halves + (inland[-2:-1] or inland or Counter(halves).most_common(1)[0][0])
    paints = [shaded(TERRAINS[letter], 0.05 * shade) for letter in letters]
    picture, letter_of = _painted(grid, paints, lowered, 0.35), dict(zip(paints, letters, strict=True))
    for y in range(picture.height):
        for x, (upper, lower) in enumerate(zip(*picture.pixels[2 * y : 2 * y + 2], strict=True)):
            if isinstance(upper, Paint) and lower is not None and (letter := letter_of.get(upper)):
                if upper is lower and (x + 2 * y + shade) % (5 if letter == "W" else 3) == 0 and grid.down > 2:
                    picture.text[y][x] = (TEXTURES[letter], mix(upper, WHITE if letter in "FW" else BLACK, 0.3), 0)
                else:
                    picture.text[y][x] = _OUTLINES[letter]
    return picture


@lru_cache(32)
def rim(grid: HexGrid, paint: Paint = LIT) -> Canvas:
    """A band just outside a hex. It is a pixel larger each way."""
    template = _template(grid.across, grid.down)
    picture = Canvas(template.width + 2, template.height + 1)
    inside = {(x + 1, y + 1) for y, row in enumerate(template.pixels) for x, each in enumerate(row) if _shows(each)}
    for x, y in {(x + dx, y + dy) for x, y in inside for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))} - inside:
        picture.pixels[y][x] = paint
    return picture


def _shows(pixel: Pixel | None) -> bool:
    return bool(pixel.whole if isinstance(pixel, Split) else pixel)


@lru_cache(8)
def kaiju(room: int, *, lettered: bool) -> Canvas:
    """The largest that is no wider than this."""
    if not lettered:
        return ART(f"kaiju-{max(width for width in (3, 5, 7) if width <= max(3, room))}")
    picture = Canvas(min(3, room - 1), 1, RUIN)
    picture.write(0, 0, bold("K".center(picture.width, "!")))
    return picture


@lru_cache(128)
def item(whose: Owner, kind: str, width: int, *, toppled: bool, flat: bool = False) -> Canvas:
    """Two rows high. An outpost is a tower and two are a wall, a building has a roof, and the toppled are dark."""
    picture = Canvas(width, 2)
    if toppled:
        picture.fill(0, 1, width, 1, as_ground(BLACK))
        picture.write(0, 1, whose.paint(f"✗{whose.mark}"[:width], True), width=width, align="centre")
        return picture
    if kind == FLOATING:  # It rides a row higher, on a cloud.
        picture.chip(0, 0, whose.paint, bold(whose.mark.center(width)), pad=0)
        picture.fill(0, 1, width, 0.5, WHITE)
        return picture
    picture.fill(0, 1, width, 1, whose.paint)
    picture.write(0, 1, bold(f"{whose.mark} {whose.mark}" if width > 4 else whose.mark), width=width, align="centre")
    if flat:  # In ASCII a half row would be drawn as a whole one.
        return picture
    if kind == "outpost":
        for x in range(0, width, 2):
            picture.fill(x, 0.5, 1, 0.5, whose.paint)
    elif kind in BUILDINGS or kind not in ("token", "trader", "treasure"):
        picture.fill(0, 0.5, width, 0.5, WHITE)
    return picture
