"""The seven character cards."""

from functools import lru_cache

from textual.geometry import Region, Size

from rules.kreta.box.ids import KING, Place, split
from rules.kreta.box.types import CHARACTERS
from rules.kreta.state import PlayerView
from rules.kreta.words import harvests, phrases
from screens.canvas.canvas import Canvas
from screens.canvas.paint import (
    GREYED,
    LIT,
    MUTED,
    PAPER,
    SLATE,
    Paint,
    as_ground,
    mix,
    owner,
)
from screens.canvas.words import bold
from screens.kreta.style import ART, STONE, KretaScene
from screens.widgets import hand
from screens.widgets.hand import Card

TALL = 6
"""A tray of so many rows has room for portraits, and for the row of fort cards."""
_UNPLAYABLE = (Paint("#555b66", 0, 240, ground=True), Paint("#7d828b", 8, 244, ground=True))
"""The picture and the paper of a card that cannot be played now."""
_LONGEST = max(map(len, CHARACTERS))


def character(name: str, paint: Paint) -> Card:
    pictures = tuple(ART(f"{name}-{size}", paint) for size in ("card", "emblem", "sign"))
    return Card(Place.CHARACTER.of(name), name.title(), paint, pictures)


def _gist(view: PlayerView, seat: int, name: str) -> str:
    """What a card would do now, in a word or two."""
    figures, supply = view.box.figures, phrases.supply(view.box, view.state.players[seat])
    match name:
        case "admiral":
            return "ship" if supply["ship"] else "sail"
        case "commander":
            return "villager" if supply["villager"] else "march"
        case "abbot":
            return "place" if supply["abbot"] else f"move {figures.abbot_steps}"
        case "farmer":
            return next((f"+{harvest.points}★" for harvest in harvests.ready(view, seat)), "harvest")
        case "architect":
            return "build"
    return "repeat" if name == KING else "score"


def draw_characters(canvas: Canvas, area: Region, scene: KretaScene) -> None:
    """Each keeps its place and its digit. One that has been played is gone, but for the king to pick."""
    seat, decision, played = scene.seat, scene.view.decision, scene.state.players[scene.seat].played
    own = decision is not None and decision.seat == seat
    offered = {name for name in CHARACTERS if own and Place.CHARACTER.of(name) in scene.legal}
    in_play = played[-1:] if own and decision and decision.kind != "card" else []
    bright = offered or {*in_play, *set(CHARACTERS).difference(played)}
    spots = dict(zip(CHARACTERS, hand.slots(area, len(CHARACTERS), 1, 19, area.height), strict=True))
    lit = split(scene.lit_place)[1] if offered else ""
    for name in sorted(CHARACTERS, key=lambda name: name == lit):
        spot, digit = spots[name], str(CHARACTERS.index(name) + 1) if name in offered else ""
        if name in played and name not in bright:
            face = _played(name, owner(seat).paint, spot.size)
        else:
            gist = _gist(scene.view, seat, name) if spot.height >= TALL or scene.look.ascii else ""
            if gist and name not in bright:
                gist = "no harvest" if name == "farmer" else "not now"
            waiting = bool(in_play) and not offered and name not in in_play
            band = STONE if waiting else owner(seat).paint
            paint = band if name in bright else None
            face = _face(name, paint, digit, gist, spot.size, lit=name == lit, pictured=not scene.look.ascii)
        lay(canvas, face, spot, Place.CHARACTER.of(name), lit=name == lit)
    canvas.place("zone:cards", Region.from_union([*spots.values()]))


def lay(canvas: Canvas, face: Canvas, spot: Region, place: str, *, lit: bool) -> None:
    """The lit card is ringed but not raised, which would hide the south coast."""
    if lit and spot.height >= TALL:
        canvas.ring(spot)
    canvas.put(face, spot.x, spot.y, place)


@lru_cache(96)
def _face(name: str, paint: Paint | None, digit: str, gist: str, size: Size, *, lit: bool, pictured: bool) -> Canvas:
    """Without its player's paint, it is one that cannot be played now."""
    (width, height), card = size, character(name, paint or GREYED)
    face, room = Canvas(*size, mix(PAPER, LIT, 0.45) if lit and height < TALL else PAPER), height - 1 - (height >= TALL)
    if pictured and (picture := next((each for each in card.pictures if each.height <= room), None)):
        spare = 2 * room - sum(map(any, picture.pixels))
        face.put(picture, (width - picture.width + 1) // 2, 1 + (spare + 1) // 2 / 2)
    face.fill(0, 0, width, 1, as_ground(card.band))
    if paint is None:
        face.recolour(face.region, lambda under: _UNPLAYABLE[under is PAPER])
    if lit:
        face.fill(0, 0, width, 1, LIT)
    if height > 1:
        face.write(0, height - 1 if height >= TALL else height // 2, gist, width=width, align="centre")
    if width > _LONGEST + 1:
        face.write(0, 0, bold(f"{digit} {card.title}".strip()), width=width, align="centre")
    else:
        face.write(0, height - 1, bold(digit) if height > 1 else None)
        face.write(0, 0, bold("▸" * lit + card.title), width=width, align="centre")
    if height >= TALL:
        face.outline(face.region)
    return face


@lru_cache(32)
def _played(name: str, paint: Paint, size: Size) -> Canvas:
    """It lies face down."""
    face, rows = Canvas(*size, SLATE), (0, 1)
    if size.height >= TALL:
        face.put(hand.card_back(size.width, size.height - 2, as_ground(mix(SLATE, paint, 0.3))), 0, 1)
        rows = 0, size.height - 1
    for row, word in zip(rows, (name.title(), "played"), strict=True):
        face.write(0, row, MUTED(word), width=size.width, align="centre")
    return face
