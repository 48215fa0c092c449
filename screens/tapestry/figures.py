"""The mats of Fantasies & Futures that have a shape of their own: a ring, circles and squares, dice, a pool."""

from collections.abc import Callable, Mapping

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids
from rules.tapestry.box.terms import FLOATING
from rules.tapestry.box.types import Power
from rules.tapestry.play import territory
from rules.tapestry.play.civilizations.illuminati import DICE
from rules.tapestry.state import Held, Item, Player
from screens.canvas.canvas import Canvas
from screens.canvas.paint import (
    BAR,
    BLUE,
    FAINT,
    GOLD,
    GREEN,
    MUTED,
    PURPLE,
    SLOT,
    WHITE,
    Owner,
    Paint,
    as_ground,
    mix,
    owner,
)
from screens.canvas.words import Words, bold, fitting, plain, say, spaced
from screens.tapestry import faces, signs, terrain, tray
from screens.tapestry.style import ART, ICONS, NIGHT, TapestryScene
from screens.widgets import dice
from screens.widgets.hand import card_back

WIDTH = 26
_SPOTS = ((9, 0), (18, 1), (18, 3), (14, 5), (4, 5), (0, 3), (0, 1))
"""Of the ring, clockwise from the top."""
_MOSS = Paint("#2f5a45", 2, 22, ground=True)


class Mat:
    """One civilization on the table, or with no `seat` in the box."""

    def __init__(self, scene: TapestryScene, name: str, seat: int | None) -> None:
        self.scene, self.seat, place = scene, seat, ids.make("civilization", name)
        self.power: Power = scene.box.powers[place]
        self.player: Player | None = None if seat is None else scene.state.players[seat]
        own = (held for held in (self.player.powers if self.player else ()) if held.power == place)
        self.marks = next(own, Held(place)).marks
        self.whose: Owner = owner(seat or 0)


def _ring(mat: Mat) -> Canvas:
    canvas = Canvas(WIDTH, 6)
    canvas.shape(canvas.region, lambda x, y: _MOSS if 0.6 < ((x - 13) / 11) ** 2 + ((y - 3) / 3) ** 2 < 1 else None)
    canvas.write(0, 3, GREEN("↻", True), width=WIDTH, align="centre")
    for number, ((x, y), gives) in enumerate(zip(_SPOTS, mat.power.rows["ring"], strict=False), 1):
        here, said = ids.cell("ring", number) in mat.marks, signs.signs(gives, 5)
        canvas.fill(x, y, 8, 1, mat.whose.paint if here else _MOSS)
        canvas.write(x, y, bold(f"{mat.whose.mark}{number} {plain(said)}") if here else say(f" {number} ", said))
    return canvas


def _wishes(mat: Mat) -> Canvas:
    pairs = list(zip(mat.power.rows["circles"], mat.power.rows["squares"], strict=False))
    canvas = Canvas(WIDTH, 2 * len(pairs) - 1)
    for at, (circle, squares) in enumerate(pairs):
        after = canvas.chip(2, 2 * at, as_ground(mix(BAR, GOLD, 0.25)), GOLD("○ "), signs.signs(circle))
        canvas.chip(canvas.write(after, 2 * at, MUTED(" ── ")), 2 * at, BAR, GOLD("□ "), signs.signs(squares))
    return canvas


def _dice(mat: Mat) -> Canvas:
    canvas, pays = Canvas(WIDTH, 4), tray.die_face(mat.power.gives["die"])
    for at, name in enumerate(DICE):
        spot = dice.DIE.translate((1 + 8 * at, 0))
        if name in mat.marks or mat.player is None:
            canvas.put(dice.die(pays, tray.DICE[name]), spot.x, 0)
        else:
            canvas.fill(*spot, BAR)
            canvas.write(spot.x, 1, FAINT("gone"), width=spot.width, align="centre")
        canvas.write(spot.x, 3, MUTED(name), width=spot.width, align="centre")
    return canvas


def _pool(mat: Mat) -> Canvas:
    canvas, cards = Canvas(WIDTH, 5), mat.player.submerged if mat.player else []
    water = terrain.TERRAINS["W"]
    canvas.fill(0, 1, WIDTH, 4, water)
    for x in range(0, WIDTH, 5):
        canvas.fill(x, 0.5, 3, 0.5, water)
        canvas.fill(x + 1, 0.5, 1, 0.5, WHITE)
    for at, name in enumerate(cards):
        picture = card_back(7, 3, PURPLE) if name == HIDDEN else faces.weave(name, 7, 3)
        x = 1 + int(at * min(8, (WIDTH - 9) / max(1, len(cards) - 1)))
        canvas.put(picture, x, 1.5, "" if name == HIDDEN else ids.make("card", name))
    canvas.recolour(Region(0, 1, WIDTH, 4), lambda paint: paint if paint is water else mix(paint, water, 0.35))
    return canvas


def _night(mat: Mat) -> Canvas:
    """The space tile that lies on the mat, under the moon."""
    canvas = Canvas(WIDTH, 5, NIGHT)
    canvas.put(ART("moon"), 3, 1)
    canvas.fill(15, 0.5, 9, 4, SLOT)
    for tile in mat.marks:
        canvas.put(ART("space-tile"), 16, 1, tile)
    return canvas


def _incomes(mat: Mat) -> Canvas:
    canvas, era = Canvas(WIDTH, 3), mat.player.era if mat.player else 0
    for at, gives in enumerate(mat.power.rows["incomes"][:4]):
        x, number = 1 + 6 * at, at + 2
        canvas.fill(x, 0, 5, 3, BAR if number <= era else as_ground(mix(BAR, PURPLE, 0.35)))
        canvas.write(x, 0, MUTED(number), width=5, align="centre")
        canvas.write(x, 1, FAINT("✗") if number <= era else signs.signs(gives, 5), width=5, align="centre")
    return canvas


def _floating_over(mat: Mat) -> Words:
    hexes = (at for at, items in mat.scene.state.items.items() if Item(mat.seat or 0, FLOATING) in items)
    return spaced(say(MUTED("over "), territory.hex_name(mat.scene.view, at)) for at in hexes)


def _dice_here(mat: Mat) -> Words:
    return spaced(mix(tray.DICE[name], WHITE, 0.3)("■") if name in mat.marks else FAINT("□") for name in DICE)


def _submerged(mat: Mat) -> Words:
    return say(BLUE("≈ "), ICONS.amount(len(mat.player.submerged if mat.player else ()), "tapestry"), BLUE(" ≈"))


def _hosts(mat: Mat) -> Words:
    hosts = [owner(ids.read_city_plot(mark)[0]) for mark in mat.marks]
    return say(MUTED("with "), *(each.paint(each.mark) for each in hosts)) if hosts else ()


def _tile_here(mat: Mat) -> Words:
    tiles = (mat.scene.box.space_tiles[subject(mark)] for mark in mat.marks)
    return spaced(say(signs.sign("space-tile"), " ", signs.signs(tile.now, 10)) for tile in tiles)


def _circles(mat: Mat) -> Words:
    return fitting(15, spaced(signs.signs(circle) for circle in mat.power.rows["circles"]))


_PICTURES: Mapping[str, Callable[[Mat], Canvas]] = {
    "faefolk": _ring,
    "genies": _wishes,
    "illuminati": _dice,
    "merfolk": _pool,
    "psionics": _incomes,
    "werefolk": _night,
}
_LINES: Mapping[str, Callable[[Mat], Words]] = {
    "celestials": _floating_over,
    "genies": _circles,
    "illuminati": _dice_here,
    "merfolk": _submerged,
    "weefolk": _hosts,
    "werefolk": _tile_here,
}
"""Both are by the name of a civilization's script."""


def picture(scene: TapestryScene, name: str, seat: int | None) -> Canvas | None:
    if (draw := _PICTURES.get(scene.box.civilizations[name].script)) is None:
        return None
    if (key := ("figure", name, seat)) not in scene.view.memo:
        scene.view.memo[key] = draw(Mat(scene, name, seat))
    kept: Canvas = scene.view.memo[key]
    return kept


def line(scene: TapestryScene, name: str, seat: int) -> Words | None:
    """The same in one row. None for a mat whose cells say it."""
    tell = _LINES.get(scene.box.civilizations[name].script)
    return None if tell is None else tell(Mat(scene, name, seat))
