"""The players' pieces at each scale, and how those in one province stand together."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look
from screens.canvas.paint import LIT, WHITE, Owner, Paint, mix
from screens.canvas.words import bold
from screens.kreta.style import ART, BORDER, SIGNS

GLYPHS, PACKED, SLIM, PLAIN, LARGE = range(5)
_SPRITES = {PACKED: "slim-", SLIM: "slim-", PLAIN: "", LARGE: "large-"}
"""How the names of each style's sprites begin."""
_SETS = ((GLYPHS,), (PLAIN, SLIM, PACKED, GLYPHS), (LARGE, PLAIN, SLIM, PACKED, GLYPHS))
"""For each scale, in the order in which a crowd tries them."""
_SHIPS = {(3, 2): "slim-ship", (5, 2): "low-ship", (5, 3): "ship", (7, 3): "large-ship"}
_FORTS = {3: "fort", 5: "large-fort"}


class Figure(NamedTuple):
    kind: str
    name: str
    """Its own from one position to the next, so that it is seen to move."""
    ghost: bool = False


class Party(NamedTuple):
    """One player's presence in a province."""

    whose: Owner
    influence: int | None
    """None where it is left out."""
    figures: tuple[Figure, ...]

    @property
    def tally(self) -> str:
        return f"{self.whose.mark}{self.influence or ''}"


class _Rank(NamedTuple):
    """A party's figures side by side, each with its picture and its column."""

    figures: Sequence[tuple[Figure, Canvas, int]]
    width: int


def _pale(paint: Paint) -> Paint:
    return mix(paint, WHITE, 0.65)


def sign(kind: str, look: Look) -> str:
    """The usual stand-ins for a village and a fort would be players' marks."""
    return {"village": "H", "fort": "F"}.get(kind, SIGNS[kind]) if look.ascii else SIGNS[kind]


@lru_cache(128)
def _figure(kind: str, paint: Paint, style: int, ghost: bool, look: Look, mark: str = "") -> Canvas:
    """Its base bears its owner's `mark`. With none it has no base, and stands on its party's tally."""
    if style != GLYPHS:
        sprite = ART(_SPRITES[style] + kind, _pale(paint) if ghost else paint)
        picture = Canvas(sprite.width, sprite.height - (not mark))
        picture.put(sprite, 0, 0)
        if kind == "abbot":
            picture.write(picture.width // 2, sprite.height - 2, bold(sign(kind, look)))
        if mark:
            picture.write(picture.width // 2, picture.height - 1, bold(mark))
        return picture
    picture = Canvas(1, 1)
    if ghost or kind == "abbot":
        picture.chip(0, 0, LIT if ghost else paint, bold(sign(kind, look)), pad=0)
    else:
        picture.write(0, 0, paint(sign(kind, look), True))
    return picture


def specimen(kind: str, whose: Owner, look: Look) -> Canvas:
    """For the key."""
    if kind == "fort":
        return fort(whose, Size(3, 2), look)
    return _figure(kind, whose.paint, PLAIN, False, look, whose.mark)


@lru_cache(64)
def ship(whose: Owner, size: Size, look: Look, *, ghost: bool = False) -> Canvas:
    paint, hull = _pale(whose.paint) if ghost else whose.paint, size.height - 1
    if size.height == 1:
        picture = Canvas(*size, paint)
    elif look.ascii:
        picture = Canvas(*size)
        picture.write(size.width // 2, hull - 1, WHITE("|>", True))
        picture.chip(size.width // 2 - 1, hull, paint, "\\ /", pad=0)
    else:
        picture = ART(_SHIPS[size], paint).copy()
    picture.write(size.width // 2, hull, bold(whose.mark))
    return picture


@lru_cache(64)
def fort(whose: Owner, size: Size, look: Look, *, lit: bool = False) -> Canvas:
    paint = LIT if lit else whose.paint
    if size.height == 1:
        picture = Canvas(2, 1, paint)
        picture.write(0, 0, bold(sign("fort", look) + whose.mark))
        return picture
    picture = ART(_FORTS[size.width], paint).copy()
    picture.write(size.width // 2, 1, bold(whose.mark))
    return picture


@lru_cache(256)
def crowd(parties: tuple[Party, ...], yard: Size, scale: int, look: Look, spared: int, ground: Paint) -> Canvas:
    """Each party's figures stand over its influence. In a crowd they close ranks, and then grow slimmer.

    The figures keep out of the last `spared` columns if they can.
    """
    picture, counts = Canvas(*yard), [len(party.tally) for party in parties]
    room = yard.width - spared
    for style in _SETS[scale]:
        ranks = [_rank(party, style, look) for party in parties]
        widths = [rank.width for rank in ranks]
        both = [*map(max, widths, counts)]
        if spots := _spread(both, yard.width, 1, room):
            over = [x + (wide - own) // 2 for x, wide, own in zip(spots, both, widths, strict=True)]
            under = [x + (wide - own + 1) // 2 for x, wide, own in zip(spots, both, counts, strict=True)]
            break
        under = _spread(counts, yard.width, 1, yard.width) or _spread(counts, yard.width, 0, sum(counts) + yard.width)
        packed = _spread(widths, max(yard.width, sum(widths)), 0, max(room, sum(widths)))
        if over := _spread(widths, yard.width, 1, room) or (packed if style == GLYPHS or sum(widths) <= room else []):
            break
    floor = yard.height - 1
    for party, rank, left, x in zip(parties, ranks, over, under, strict=True):
        has_bases = style != GLYPHS and party.influence is None
        for each, sprite, column in rank.figures:
            picture.piece(each.name, sprite, left + column, floor - sprite.height + has_bases)
            if style == GLYPHS:
                picture.fill(left + column, floor - 1, 1, 1, ground)
        if has_bases:
            continue
        if spots and style != GLYPHS:
            picture.fill(left, floor, rank.width, 1, party.whose.paint)
            picture.chip(x, floor, party.whose.paint, bold(party.tally), pad=0)
        elif party.influence is None and look.depth == "full":
            picture.write(x, floor, party.whose.paint(party.tally, True))
        elif x + len(party.tally) <= yard.width:
            picture.chip(x, floor, ground, party.whose.paint(party.tally, True), pad=0)
    return picture


def _spread(widths: Sequence[int], whole: int, gap: int, room: int) -> list[int]:
    """Where each begins when they are centred, but kept to the first `room` columns. Nothing if they cannot be."""
    if (width := sum(wide + gap for wide in widths if wide) - gap) > room:
        return []
    left = max(0, min((whole - width) // 2, room - width))
    return [left + sum(wide + gap for wide in widths[:at] if wide) for at in range(len(widths))]


def _rank(party: Party, style: int, look: Look) -> _Rank:
    def placed() -> Iterator[tuple[Figure, Canvas, int]]:
        right, last = 0, ""
        for number, each in enumerate(party.figures):
            shaded = style in (PACKED, PLAIN) and number % 2 and each.kind == "villager"
            paint = mix(party.whose.paint, BORDER, 0.2) if shaded else party.whose.paint
            sprite = _figure(each.kind, paint, style, each.ghost, look, party.whose.mark * (party.influence is None))
            gap = int(bool(last) and style > PACKED)
            if last == each.kind == "villager" and style in (PLAIN, LARGE):
                gap = 0  # Shoulder to shoulder.
            yield each, sprite, right + gap
            right, last = right + gap + sprite.width, each.kind

    figures = list(placed())
    return _Rank(figures, max((x + sprite.width for _, sprite, x in figures), default=0))
