"""Cards: their faces and backs, and a hand of them laid out in whatever room there is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from textual.geometry import Region

from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GREYED, LIT, PAPER, SLATE, Paint, as_ground, mix
from screens.canvas.words import Words, bold, fitting, say, width_of, wrap


class Edge(NamedTuple):
    """A tab on the left or the right of a card."""

    side: Literal["left", "right"]
    ground: Paint
    ways: tuple[Words, ...]
    """What it says, from the fullest way to the shortest."""


class Card(NamedTuple):
    place: str
    title: str
    band: Paint
    pictures: tuple[Canvas, ...] = ()
    """The largest first. A face shows the first that fits."""
    cost: Words = ()
    body: Words = ()
    foot: Words = ()
    """What it lacks, say."""
    digit: str = ""
    dimmed: bool = False
    paper: Paint = PAPER
    edges: tuple[Edge, ...] = ()


@lru_cache(96)
def card_face(card: Card, width: int, height: int) -> Canvas:
    """Whatever does not fit whole is left off: first the picture, then the foot or body. The detail line has it all."""
    face = Canvas(width, height, GREYED if card.dimmed else card.paper)
    fits = all(width_of(word) <= width for word in card.title.split())
    title = wrap(say(bold(card.title)), width) if fits else ()
    title = title if len(title) < height else ()
    top, bottom = len(title), height
    face.fill(0, 0, width, top or 0.5, mix(GREYED, card.band, 0.6) if card.dimmed else card.band)
    for row, line in enumerate(title):
        face.write(0, row, line, width=width, align="centre")
    if card.cost or card.digit:
        bottom -= 1
        face.fill(0, bottom, width, 1, mix(GREYED if card.dimmed else card.paper, BLACK, 0.12))
        face.write(0, bottom, fitting(width, card.cost), width=width, align="centre")
        if card.digit and width_of(card.cost) <= width - 4:
            face.chip(0, bottom, as_ground(BLACK), LIT(card.digit, True), pad=int(width_of(card.cost) <= width - 8))
    if card.edges and bottom > top:
        _draw_edges(face, card.edges, bottom := bottom - 1)
    body = wrap(card.body, width - 2 * (width > 14)) if _whole_words(card.body, width - 2 * (width > 14)) else ()
    if (foot := fitting(width, card.foot)) and bottom > top and len(body) != bottom - top:
        face.write(0, bottom := bottom - 1, foot, width=width, align="centre")
    body = body if len(body) <= bottom - top else ()
    room = bottom - top - len(body) - (0 if title else 0.5)
    if picture := next((each for each in card.pictures if each.height <= room and each.width <= width), None):
        face.put(picture, (width - picture.width) // 2, top + (0 if title else 0.5) + int(room - picture.height) / 2)
    first = bottom - len(body) if picture else top + (bottom - top - len(body) + (not title)) // 2
    for row, line in enumerate(body, first):
        face.write(0, row, line, width=width, align="centre")
    face.outline(face.region)
    return face


def _draw_edges(face: Canvas, edges: Sequence[Edge], row: int) -> None:
    room = face.width - 1
    for drawn, edge in enumerate(sorted(edges, key=lambda edge: width_of(edge.ways[0]))):
        said = fitting(room // (len(edges) - drawn), *edge.ways)
        room -= width_of(said)
        face.chip(0 if edge.side == "left" else face.width - width_of(said), row, edge.ground, said, pad=0)


def _whole_words(words: Words, width: int) -> bool:
    return all(width_of(word) <= width for word in "".join(span.text for span in words).split(" "))


@lru_cache(32)
def card_back(width: int, height: int, paint: Paint) -> Canvas:
    back = Canvas(width, height, paint)
    back.fill(1, 0.5, width - 2, height - 1, dark := as_ground(mix(SLATE, paint, 0.3)))
    for row in range(2, 2 * height - 2):
        for x in range(2, width - 2):
            reach = abs(2 * x + 1 - width) // 2 + abs(2 * row + 1 - 2 * height) // 2
            back.pixels[row][x] = paint if reach % 3 == 0 else dark
    return back


def slots(area: Region, count: int, narrowest: int, widest: int, lowest: int = 4) -> list[Region]:
    """Room for so many cards, centred: in one row if they are wide enough so, and else in as many as there can be."""
    rows = 1
    while (area.width + 1) // -(-count // rows) - 1 < narrowest and (area.height + 1) // (rows + 1) - 1 >= lowest:
        rows += 1
    across = -(-count // rows)
    gap = int(area.width >= 3 * across)
    wide, high = max(1, min(widest, (area.width + gap) // across - gap)), (area.height + 1) // rows - 1
    left = area.x + max(0, area.width + gap - across * (wide + gap)) // 2
    spots = (divmod(at, across) for at in range(count))
    return [Region(left + column * (wide + gap), area.y + row * (high + 1), wide, high) for row, column in spots]


def lay(canvas: Canvas, face: Canvas, slot: Region, place: str, *, lit: bool = False, rise: int = 1) -> None:
    """A lit one is raised and ringed. Lay it last."""
    if lit:
        canvas.ring(slot.translate((0, -rise)))
    canvas.put(face, slot.x, slot.y - rise * lit)
    canvas.place(place, slot)


def draw_hand(
    canvas: Canvas,
    area: Region,
    cards: Sequence[Card],
    lit: str = "",
    *,
    narrowest: int = 9,
    widest: int = 20,
    rise: int = 1,
) -> None:
    """Leave a row and a half clear above the area, for the raised card."""
    longest = max((width_of(word) for card in cards for word in card.title.split()), default=0)
    spots = slots(area, len(cards), max(narrowest, longest), widest) if cards else []
    for card, slot in sorted(zip(cards, spots, strict=True), key=lambda pair: pair[0].place == lit):
        lay(canvas, card_face(card, *slot.size), slot, card.place, lit=card.place == lit, rise=rise)
