"""The character cards and the fort cards."""

from functools import lru_cache

from textual.geometry import Region, Size

from rules.core.secrets import HIDDEN
from rules.kreta.box.ids import KING, PILE, ROW, Place, split
from rules.kreta.box.types import CHARACTERS, FACE_UP
from rules.kreta.state import PlayerView
from rules.kreta.words import harvests, phrases, scorings
from screens.canvas.canvas import Canvas
from screens.canvas.paint import (
    BLACK,
    FAINT,
    GREYED,
    LIT,
    MUTED,
    PAPER,
    SLATE,
    SLOT,
    Owner,
    Paint,
    as_ground,
    mix,
    owner,
)
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.kreta import preview
from screens.kreta.plan import Plan
from screens.kreta.style import ART, BEACH, BORDER, CARD_BACK, CHALK, DEEP, DUE, SIGNS, KretaScene, payouts
from screens.widgets import hand
from screens.widgets.hand import Card, card_back

TALL = 6
"""A tray of so many rows has room for portraits, and for the row of fort cards."""
_LONGEST = max(map(len, CHARACTERS))


def character(name: str, whose: Owner) -> Card:
    pictures = (ART(name + "-card", whose.paint), ART(name + "-sign", whose.paint))
    return Card(Place.CHARACTER.of(name), name.title(), whose.paint, pictures)


def _gist(view: PlayerView, seat: int, name: str) -> str:
    """What a card would do now, in a word or two."""
    figures, supply = view.box.figures, phrases.supply(view.box, view.state.players[seat])
    match name:
        case "admiral":
            return "ship" if supply["ship"] else "sail"
        case "commander":
            return f"{SIGNS['villager']} ×{supply['villager']}" if supply["villager"] else "march"
        case "abbot":
            return "place" if supply["abbot"] else f"move {figures.abbot_steps}"
        case "farmer":
            return next((f"+{harvest.points}★" for harvest in harvests.ready(view, seat)), "harvest")
        case "architect":
            return "build"
    return "repeat" if name == KING else "score"


def draw_characters(canvas: Canvas, area: Region, scene: KretaScene) -> None:
    """Each keeps its place and its digit. One that has been played lies face down, but for the king to pick."""
    seat, decision = scene.seat, scene.view.decision
    played, own = scene.state.players[seat].played, decision is not None and decision.seat == seat
    choosing = own and any(split(place)[0] == Place.CHARACTER for place in scene.legal)
    in_play = played[-1] if played and own and decision and decision.kind != "card" and not choosing else ""
    spots = hand.slots(area, len(CHARACTERS), 1, 19, area.height)
    lit = scene.lit_place if own else ""
    for number, (name, spot) in sorted(
        enumerate(zip(CHARACTERS, spots, strict=True), 1), key=lambda each: Place.CHARACTER.of(each[1][0]) == lit
    ):
        card = character(name, owner(seat))
        card = card._replace(pictures=()) if scene.look.ascii else card
        open_to_play = card.place in scene.legal if choosing else name == in_play or not (in_play or name in played)
        down = name in played and not open_to_play
        card = card._replace(digit=str(number) if choosing and not down else "", dimmed=not open_to_play)
        if down:
            face = _played(card, spot.size)
        else:
            face = _face(card._replace(cost=say(_gist(scene.view, seat, name))), spot.size, card.place == lit)
        _lay(canvas, face, spot, card.place, lit=card.place == lit)
    canvas.place("zone:cards", Region(spots[0].x, area.y, spots[-1].right - spots[0].x, 1))


def _lay(canvas: Canvas, face: Canvas, spot: Region, place: str, *, lit: bool) -> None:
    """The lit card is ringed but not raised, which would hide the south coast."""
    if lit and spot.height >= TALL:
        canvas.ring(spot)
    canvas.put(face, spot.x, spot.y, place)


@lru_cache(64)
def _face(card: Card, size: Size, lit: bool) -> Canvas:
    width, height = size
    face = Canvas(*size, mix(PAPER, LIT, 0.45) if lit and height < TALL else PAPER)
    room = height - 1 - (height > TALL)
    if picture := next((each for each in card.pictures if each.height <= room and each.width <= width), None):
        face.put(picture, (width - picture.width + 1) // 2, 1 + (room - picture.height) / 2)
    if not card.pictures and 1 < height <= TALL:
        face.write(0, height // 2, card.cost, width=width, align="centre")
    if height > TALL:
        face.fill(0, height - 1, width, 1, mix(PAPER, BLACK, 0.15))
        face.write(0, height - 1, card.cost, width=width, align="centre")
    face.fill(0, 0, width, 1, LIT if lit else as_ground(card.band))
    if card.dimmed:
        face.recolour(face.region._replace(y=int(lit)), lambda paint: as_ground(mix(paint, SLOT, 0.62)))
    title = f"{card.digit} {card.title}".strip() if width > _LONGEST + 1 else "▸" * lit + card.title
    face.write(0, 0, bold(title), width=width, align="centre")
    if width <= _LONGEST + 1 and height > 1:
        face.write(0, height - 1, bold(card.digit))
    if height >= TALL:
        face.outline(face.region)
    return face


@lru_cache(32)
def _played(card: Card, size: Size) -> Canvas:
    face = Canvas(*size, SLATE)
    top = (size.height - 2) // 2 if size.height > 3 else 0
    face.write(0, top, fitting(size.width, FAINT(card.title)), width=size.width, align="centre")
    face.write(0, top + 1, FAINT("played"), width=size.width, align="centre")
    return face


@lru_cache(32)
def _sketch(plan: Plan, provinces: tuple[str, ...], paint: Paint, size: Size) -> Canvas:
    """The island in little, with a card's provinces picked out."""
    land, picture = plan.chart.land, Canvas(*size, DEEP)
    for y, row in enumerate(picture.pixels):
        for x in range(size.width):
            name = land.at((2 * y + 1) * land.height // (4 * size.height), (2 * x + 1) * land.width // (2 * size.width))
            row[x] = (paint if name in provinces else BEACH) if name else DEEP
    for y, x in (plan.chart.labels[name] for name in provinces):
        picture.pixels[(y + 1) * 2 * size.height // land.height][(x + 4) * size.width // land.width] = paint
    return picture


@lru_cache(32)
def fort_face(plan: Plan, card: str, title: str, band: Paint, paid: Words, size: Size) -> Canvas:
    """Where it scores, and what it would pay."""
    width, height = size
    face = Canvas(*size, BORDER)
    face.fill(0, 0, width, 1, band)
    face.write(0, 0, fitting(width, CHALK(title, True), CHALK(card, True)), width=width, align="centre")
    amounts = [span for span in paid if span.text.strip()]
    across = min(4, max(1, (width + 1) // 5))
    rows = min(height - 1, -(-4 // across))
    if height - 1 - rows >= 2:
        face.put(_sketch(plan, plan.box.forts[card], band, Size(width, height - 1 - rows)), 0, 1)
    elif height - 1 > rows:
        face.write(0, 1, MUTED("would pay"), width=width, align="centre")
    for row in range(rows):
        line = spaced(amounts[row * across : (row + 1) * across]) or say(FAINT("no points") if not row else "")
        face.write(0, height - rows + row, fitting(width, line), width=width, align="centre")
    face.outline(face.region)
    return face


def _face_up(plan: Plan, view: PlayerView, card: str, title: str, band: Paint, size: Size) -> Canvas:
    return fort_face(plan, card, title, band, payouts(scorings.if_scored(view, card).paid), size)


def draw_row(canvas: Canvas, area: Region, plan: Plan, scene: KretaScene) -> None:
    """The scored cards' edges, the two that are face up, and the backs of the rest."""
    state, shown = scene.state, preview.shown(scene)
    rest = max(1, scene.box.figures.scorings - FACE_UP)
    edge = max(1, (area.width - 40) // rest)
    wide = min(20, (area.width - 3 - min(9, rest) * edge) // FACE_UP)
    room = area.width - 3 - FACE_UP * wide
    canvas.place(ROW, area)
    x = area.x
    for number in range(len(state.scored) * min(rest * edge, room) // rest // edge)[: room // edge]:
        canvas.fill(x, area.y + 0.5, edge, area.height - 1, (SLOT, mix(SLOT, GREYED, 0.3))[number % 2])
        x += edge
    for when, card in enumerate(state.row[:FACE_UP]):
        title = f"{phrases.turn_of_card(state.row, when)}: {card}"
        face = (
            card_back(wide, area.height, CARD_BACK[1])
            if card == HIDDEN
            else _face_up(plan, shown, card, title, DUE[when], Size(wide, area.height))
        )
        canvas.piece(f"row:{len(state.scored) + when}", face, x + 1, area.y)
        if card != HIDDEN:
            canvas.place(Place.CARD.of(card), Region(x + 1, area.y, wide, area.height))
        x += wide + 1
    for number in range(min(len(state.row[FACE_UP:]), (area.right - x - 1) // edge)):
        canvas.fill(x + 1 + number * edge, area.y + 0.5, edge, area.height - 1, CARD_BACK[number % 2])
    canvas.place("zone:scorings", area._replace(height=1))


def draw_row_in_a_line(canvas: Canvas, x: int, scene: KretaScene) -> int:
    state, start = scene.state, x
    x = canvas.write(x, 0, FAINT("▯" * len(state.scored)))
    spots = []
    for card, paint in zip(state.row, DUE, strict=False):
        after = canvas.chip(x, 0, paint, CHALK("?" if card == HIDDEN else card, True))
        spots += [] if card == HIDDEN else [(Place.CARD.of(card), Region(x, 0, after - x, 1))]
        x = after
    x = canvas.write(x, 0, CARD_BACK[1]("▮" * len(state.row[FACE_UP:])))
    for place, spot in [
        (ROW, Region(start, 0, x - start, 1)),
        ("zone:scorings", Region(start, 0, x - start, 1)),
        *spots,
    ]:
        canvas.place(place, spot)
    return x


def draw_fort_choice(canvas: Canvas, area: Region, plan: Plan, scene: KretaScene) -> None:
    """The cards between which the castellan chooses."""
    spots = hand.slots(area, len(scene.offers), 1, 22, area.height)
    for offer, spot in sorted(zip(scene.offers, spots, strict=True), key=lambda pair: pair[0] is scene.lit):
        lit, title = offer is scene.lit, f"{scene.digit(offer)}  {offer.choice.label}"
        if offer.choice.place == PILE:
            face = card_back(*spot.size, CARD_BACK[1]).copy()
        else:
            face = _face_up(plan, scene.view, split(offer.choice.place)[1], "", DUE[1], spot.size).copy()
        face.fill(0, 0, spot.width, 1, LIT if lit else SLOT)
        face.write(0, 0, bold("▸" * lit + title), width=spot.width, align="centre")
        _lay(canvas, face, spot, offer.choice.place, lit=lit)
