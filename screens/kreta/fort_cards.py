"""The row of fort cards, and those between which the castellan chooses."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region, Size

from rules.core.secrets import HIDDEN
from rules.kreta.box.ids import PILE, ROW, Place, split
from rules.kreta.box.types import FACE_UP
from rules.kreta.state import PlayerView
from rules.kreta.words import phrases, scorings
from screens.canvas.canvas import Canvas
from screens.canvas.paint import (
    FAINT,
    GREYED,
    LIT,
    MUTED,
    SLOT,
    Paint,
    mix,
)
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.kreta import preview
from screens.kreta.cards import lay
from screens.kreta.plan import Plan
from screens.kreta.style import BEACH, BORDER, CARD_BACK, CHALK, DEEP, DUE, KretaScene, payouts
from screens.widgets import hand
from screens.widgets.hand import card_back

_MOST_EDGES = 9
"""In a longer row, each edge stands for more than one card."""


@lru_cache(32)
def _sketch(plan: Plan, provinces: tuple[str, ...], paint: Paint, size: Size) -> Canvas:
    """The island in little, with a card's provinces picked out."""
    land, picture = plan.chart.land, Canvas(*size, DEEP)
    for y, row in enumerate(picture.pixels):
        for x in range(size.width):
            name = land.at((2 * y + 1) * land.height // (4 * size.height), (2 * x + 1) * land.width // (2 * size.width))
            shade = paint if name in provinces else BEACH
            row[x] = shade if name else DEEP
    for y, x in (plan.chart.labels[name] for name in provinces):
        picture.pixels[(y + 1) * 2 * size.height // land.height][(x + 4) * size.width // land.width] = paint
    return picture


@lru_cache(32)
def _face(plan: Plan, card: str, title: str, band: Paint, paid: Words, size: Size) -> Canvas:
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
    return _face(plan, card, title, band, payouts(scorings.if_scored(view, card).paid), size)


def draw_row(canvas: Canvas, area: Region, plan: Plan, scene: KretaScene) -> None:
    """The scored cards' edges, the two that are face up, and the backs of the rest."""
    state, shown = scene.state, preview.shown(scene)
    rest = max(1, scene.box.figures.scorings - FACE_UP)
    edge = max(1, (area.width - 40) // rest)
    edges = min(rest, _MOST_EDGES)
    wide = min(20, (area.width - 3 - edges * edge) // FACE_UP)
    scored = min(edges, -(-len(state.scored) * edges // rest))
    canvas.place(ROW, area)
    x = _draw_edges(canvas, area._replace(width=edge), scored, (SLOT, mix(SLOT, GREYED, 0.3)))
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
    _draw_edges(canvas, area._replace(x=x + 1, width=edge), edges - scored, CARD_BACK)
    canvas.place("zone:scorings", area)


def _draw_edges(canvas: Canvas, first: Region, count: int, paints: Sequence[Paint]) -> int:
    """Cards that lie fanned. Gives the column after them."""
    for number in range(count):
        canvas.fill(first.x + number * first.width, first.y + 0.5, first.width, first.height - 1, paints[number % 2])
    return first.x + count * first.width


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


def draw_choice(canvas: Canvas, area: Region, plan: Plan, scene: KretaScene) -> None:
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
        lay(canvas, face, spot, offer.choice.place, lit=lit)
