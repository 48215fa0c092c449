"""The sky, and the hexes of each World."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Literal, TypeAlias

from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, WHITE, Paint, Split, as_ground, mix
from screens.hara.style import ART, DAWN, DUSK, SHADOW
from screens.widgets.hexgrid import HexGrid

Light: TypeAlias = Literal["lit", "dim"]
_GROUNDS: Mapping[str, Paint] = {
    "arechi": Paint("#9a6a28", 3, 94, ground=True),
    "oakenmoor": Paint("#52661f", 2, 58, ground=True),
    "lunaridge": Paint("#345a9c", 4, 25, ground=True),
    "oppenheim": Paint("#7d4038", 1, 95, ground=True),
    "baiyu": Paint("#126b57", 6, 23, ground=True),
    "drear": Paint("#56397f", 5, 54, ground=True),
    "dojo": Paint("#62606e", 8, 241, ground=True),
}
_TWILIGHT = Paint("#2a1252", 0, 17, ground=True)


@lru_cache(64)
def ground_of(tile: str, dusk: bool, light: Light, shades: bool) -> Paint:
    """Without `shades` a World keeps its one colour, since mixtures would fall on its neighbours' entries."""
    ground = _GROUNDS[tile]
    if not shades:
        return ground
    ground = mix(ground, _TWILIGHT, 0.18) if dusk else ground
    return mix(ground, SHADOW, 0.45) if light == "dim" else ground


@lru_cache(8)
def _shape(across: int, down: float) -> tuple[frozenset[tuple[int, int]], Canvas]:
    """The pixels of a hex, and its picture with the finer edges of quadrants."""
    picture = HexGrid(across, down, False).picture(lambda *_: WHITE)
    if down < 3:  # So small a hex would be all tips.
        return frozenset((x, y) for x in range(across) for y in range(1, 5)), picture
    inside = (
        (x, y)
        for y, row in enumerate(picture.pixels)
        for x, pixel in enumerate(row)
        if (pixel.whole if isinstance(pixel, Split) else pixel)
    )
    return frozenset(inside), picture


@lru_cache(160)
def hexagon(across: int, down: float, ground: Paint, texture: str = "") -> Canvas:
    """A tile. It leaves out its lower and right edges, so that the sky parts it from its neighbours."""
    inside, shape = _shape(across, down)
    picture = Canvas(shape.width, shape.height)
    for x, y in inside:
        if (x + 1, y) in inside and (x, y + 1) in inside:
            picture.pixels[y][x] = ground
    if texture in ART and down > 2:
        sprite = ART(texture, ground)
        left, top = (shape.width - sprite.width) // 2, shape.height - sprite.height
        for y, row in enumerate(sprite.pixels, top):
            for x, pixel in enumerate(row, left):
                if isinstance(pixel, Paint) and picture.pixels[y][x] is not None:
                    picture.pixels[y][x] = mix(ground, pixel, 0.17)  # Faint, or it would be taken for a piece.
    return picture


@lru_cache(24)
def rim(across: int, down: float, paint: Paint) -> Canvas:
    """A band round a hex, to be put one pixel above and to the left of it, where its neighbours' seams are."""
    inside, shape = _shape(across, down)
    picture = Canvas(shape.width + 1, shape.height + 1)
    for x, y in inside:
        if (x + 1, y) not in inside or (x, y + 1) not in inside:
            picture.pixels[y + 1][x + 1] = paint
        for near in ((x - 1, y), (x, y - 1)):
            if near not in inside:
                picture.pixels[near[1] + 1][near[0] + 1] = paint
    return picture


@lru_cache(32)
def landmark(across: int, down: float, tile: str, dusk: bool) -> Canvas:
    """The middle of a World has no tile, since it is no space. Only a large map has room for its scenery."""
    shape = _shape(across, down)[1]
    picture = Canvas(shape.width, shape.height)
    if down > 3:
        sprite = ART(tile, ground_of(tile, dusk, "lit", True))
        picture.put(sprite, (across - sprite.width) // 2, (picture.height - sprite.height) / 2 - 0.5)
        # Scenery must not be taken for a piece.
        picture.recolour(picture.region, lambda paint: as_ground(mix(DUSK if dusk else DAWN, paint, 0.45)))
    return picture


@lru_cache(4)
def sky(width: int, height: int, dusk: bool) -> Canvas:
    picture, random = Canvas(width, height, DUSK if dusk else DAWN), Random(3)
    for _ in range(width * height // (90 if dusk else 200)):
        picture.write(
            random.randrange(width), random.randrange(height), (GOLD if random.random() < 0.2 else FAINT)("·")
        )
    return picture
