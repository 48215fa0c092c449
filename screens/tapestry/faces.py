"""The faces of cards and tiles. Pictures that no sprite supplies are woven or painted from the card's name."""

from functools import lru_cache
from random import Random
from typing import Literal

from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.geography import turned
from rules.tapestry.box.grid import footprint
from rules.tapestry.box.types import Box, TapestryCard
from rules.tapestry.words import texts
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLUE, GOLD, GREEN, MUTED, ORANGE, PAPER, PURPLE, RED, TEAL, Paint, mix
from screens.canvas.words import Words, say, wrap
from screens.tapestry import signs, terrain
from screens.tapestry.style import ART, CHARM, ICONS, NIGHT, STEEL, VELVET
from screens.widgets.hand import Card, Edge, card_face
from screens.widgets.hexgrid import HexGrid
from screens.widgets.same import Same

BLUEPRINT = Paint("#b9d3e8", 15, 153, ground=True)
EMBLEM = Paint("#2b3550", 0, 236, ground=True)
_WOOD, _WOOL = Paint("#84562f", 3, 94), Paint("#4a2450", 5, 53, ground=True)
_DYES = (RED, GOLD, BLUE, GREEN, TEAL, ORANGE, PURPLE)
_TIMING = {"": ORANGE, "era": GREEN, "game": BLUE}


@lru_cache(8)
def _motif(name: str) -> list[list[Paint]]:
    random = Random(name)
    dyes = [_WOOL, *random.sample(_DYES, 2), _WOOL]
    return [[random.choice(dyes) for _ in range(4)] for _ in range(4)]


@lru_cache(24)
def weave(name: str, width: int, height: int) -> Canvas:
    """A hanging with a pattern of its own."""
    cloth, motif = Canvas(width, height), _motif(name)
    reaches = [abs(2 * x + 1 - width) // 2 for x in range(1, width - 1)]
    rows = [[dyes[reach % 4] for reach in reaches] for dyes in motif]
    cloth.fill(0, 0, width, 0.5, _WOOD)
    for y in range(1, 2 * height - 1):
        cloth.pixels[y][1:-1] = rows[abs(y - height) % 4]
    cloth.pixels[-1][1:-1] = [None if reach % 2 else _WOOL for reach in reaches]
    return cloth


@lru_cache(16)
def painting(name: str, width: int, height: int) -> Canvas:
    """An abstract picture in a gilt frame."""
    random, picture = Random(name), Canvas(width, height, mix(GOLD, _WOOD, 0.35))
    inner = Canvas(width - 2, height - 1, PAPER)
    for dye in random.sample(_DYES, 4):
        x, y = random.randrange(width - 3), random.randrange(2 * height - 3) / 2
        inner.fill(x - 1, y - 0.5, random.randint(3, width // 2 + 2), random.randint(2, height) / 2, dye)
    picture.put(inner, 1, 0.5)
    return picture


@lru_cache(48)
def emblem(name: str, scale: int = 1) -> Canvas:
    sprite = ART(name, scale=scale, plain="leaders")
    picture = Canvas(sprite.width + 2 * scale, sprite.height + scale - 1, EMBLEM)
    picture.put(sprite, scale, (scale - 1) / 2)
    return picture


@lru_cache(32)
def _site(name: str, shape: tuple[str, ...], scale: int) -> Canvas:
    """A landmark beside the plots that it covers."""
    left = 5 * scale + 2
    picture = Canvas(left + len(shape[0]) + 1, 3 * scale, EMBLEM)
    picture.put(ART(name, scale=scale), 1, scale / 2)
    for row, column in footprint(shape, 0):
        picture.fill(left + column, picture.height - (len(shape) + 1 - row) / 2, 1, 0.5, STEEL)
    return picture


def tile_pictures(box: Box, name: str) -> tuple[Canvas, ...]:
    tile = box.territory_tiles[name]
    grids = (HexGrid(across, down, True) for across, down in ((9, 5), (7, 4), (5, 3)))
    return tuple(terrain.tile(grid, turned(tile.sides), tile.inland) for grid in grids)


def charm(side: Literal["left", "right"], benefit: str) -> Edge:
    gem = CHARM("❖", True)
    sayings = [*(say(" ", signs.signs(benefit), " "), *(signs.signs(benefit, room) for room in (7, 5, 3, 2))), ()]
    return Edge(side, VELVET, tuple(say(gem, each) if side == "left" else say(each, gem) for each in sayings))


def _charms(printed: TapestryCard) -> tuple[Edge, ...]:
    left, right = charm("left", printed.left), charm("right", printed.right)
    return (left,) * bool(printed.left) + (right,) * bool(printed.right)


def card(box: Box, place: str, *, whole: bool = False) -> Card | None:
    """Of a thing that is a card or a tile. `whole` prints all its text, however long."""
    return _card(Same(box), place, whole)


@lru_cache(64)
def _card(same: Same[Box], place: str, whole: bool) -> Card | None:
    box, (kind, name) = same.value, ids.read(place)
    if kind not in ("card", "tech", "masterpiece", "civilization", "automa", "space", "tile", "goal", "landmark"):
        return None
    face = Card(place, names.title(box, place), TEAL)
    match kind:
        case "card":
            printed = box.tapestry_cards[name]
            text = texts.power_text(box, printed)
            body = ICONS.spelt(f"{text} {texts.reaction(box, printed)}".strip()) if whole else signs.signs(printed.now)
            cloths = tuple(weave(name, *size) for size in ((17, 6), (13, 5), (11, 4), (9, 3), (9, 2)))
            band = RED if printed.reaction else _TIMING[printed.lasts]
            when = say(MUTED(texts.timing(printed).lower()))
            return face._replace(band=band, pictures=cloths, body=body, foot=when, edges=_charms(printed))
        case "tech":
            tech = box.tech_cards[name]
            circle, square = (_gives(box, each, whole) for each in (tech.circle, tech.square))
            body = say("○ ", circle, "\n□ ", square, MUTED(" once") if tech.once else None)
            if "charm" in tech.needs and not whole:
                body = say(body, MUTED("\nneeds "), signs.sign("charm"))
            pictures = signs.drawings(name) if name in ART else signs.pictures(tech.square)
            return face._replace(band=GOLD, pictures=pictures, body=body, paper=BLUEPRINT)
        case "masterpiece":
            work = box.masterpieces[name]
            frames = tuple(painting(name, *size) for size in ((15, 6), (11, 4), (9, 3)))
            when = say(MUTED("once" if work.once else "each income"))
            return face._replace(band=PURPLE, pictures=frames, body=_gives(box, work.benefit, whole), foot=when)
        case "civilization":
            body = ICONS.spelt(texts.power_text(box, box.civilizations[name])) if whole else ()
            return face._replace(pictures=(emblem(name, 2), emblem(name)), body=body)
        case "automa":
            body = ICONS.spelt(texts.automa_text(box.automa.civilizations[name])) if whole else ()
            return face._replace(pictures=(emblem(name, 2), emblem(name)), body=body)
        case "space":
            body = ICONS.spelt(texts.power_text(box, box.space_tiles[name]))
            return face._replace(band=PURPLE, pictures=signs.pictures("space-tile"), body=body, paper=NIGHT)
        case "tile":
            gives = signs.signs(box.territory_tiles[name].benefit)
            return face._replace(title="", band=BLUE, pictures=tile_pictures(box, name), body=gives, paper=EMBLEM)
    goal = say(texts.goal(box.landmark_cards[name]).removeprefix("end a turn with ")) if kind == "goal" else ()
    shape = box.landmarks[name].shape
    return face._replace(pictures=(_site(name, shape, 2), _site(name, shape, 1)), body=goal)


def _gives(box: Box, benefit: str, whole: bool) -> Words:
    return ICONS.spelt(phrases.brief(box, benefit)) if whole else signs.signs(benefit)


@lru_cache(32)
def lying(face: Card, width: int, height: int) -> Canvas:
    """A card in a low row, with its picture beside its icons."""
    picture = card_face(face._replace(pictures=(), body=(), foot=()), width, height).copy()
    top = len(wrap(say(face.title), width))
    sprite = next((each for each in face.pictures if each.height <= height - top and each.width <= width - 8), None)
    left = 1 if sprite is None else sprite.width + 2
    if sprite is not None:
        picture.put(sprite, 1, top + (height - top - sprite.height) / 2)
    lines = wrap(face.body, width - left)[: height - top]
    for row, line in enumerate(lines, top + (height - top - len(lines)) // 2):
        picture.write(left, row, line)
    return picture


def in_full(face: Card, width: int, picture_rows: int) -> Canvas:
    """As tall as its text needs."""
    text_rows = len(wrap(face.body, width - 2)) + len(wrap(say(face.title), width))
    return card_face(face, width, text_rows + bool(face.foot) + bool(face.edges) + picture_rows + 1)
