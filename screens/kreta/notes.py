"""What is written on the open sea: the last scoring, the key, the caption, and any link that could not be drawn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.kreta.box.island.land import Area
from rules.kreta.words.maps import link_words
from screens.canvas.canvas import OUTLINE, Canvas
from screens.canvas.cells import Look
from screens.canvas.paint import GOLD, Owner, Paint
from screens.canvas.words import Words, bold, say, width_of
from screens.kreta import pieces, preview
from screens.kreta.plan import Plan
from screens.kreta.style import BORDER, CHALK, DUE, FLAGS, MOVED, SPRAY, KretaScene, payouts

Entry = tuple[Paint | None, Words, str]
"""A sign on its ground, and what it means."""
_KINDS = ("villager", "abbot", "village", "fort")


def last_scoring(scene: KretaScene) -> Iterator[Words]:
    """Province by province, for as long as it is fresh."""
    if scoring := preview.fresh_scoring(scene):
        yield say(GOLD(f"Fort {scoring.card} paid", True))
        for count in scoring.counts:
            yield say(CHALK(scene.box.provinces[count.province].name), " ", payouts(count.paid) or SPRAY("nobody"))


@lru_cache(12)
def laid_out(
    plan: Plan, look: Look, told: tuple[Words, ...], example: Owner, *, keyed: bool
) -> list[tuple[Canvas, int, int]]:
    """The most needed first, since a small sea holds no more."""
    sea = _Sea(plan)
    sea.written += [(_entry((BORDER, say(GOLD(tag, True)), "")), spot.x, spot.y) for tag, spot in plan.tags]
    for tag, link in plan.links:
        sea.flow([_entry((BORDER, say(GOLD(tag, True)), link_words(plan.box, link)))])
    if plan.scale and keyed:
        sea.flow([_pieces_key(look, example)], whole=True)
    widest = max(map(width_of, told), default=0) * plan.roomy
    padded = (say(" ", line, " " * max(1, widest + 1 - width_of(line))) for line in told)
    sea.flow([_entry((BORDER, line, "")) for line in padded], gap=0, whole=True)
    key = [_entry(each) for each in _key(plan, look, *example) if keyed or not plan.scale]
    captions = sorted((each.caption.text for each in plan.box.drawings.by_size.values() if each.caption.text), key=len)
    caption = [_entry((None, (), text)) for text in captions[:1]]
    if not plan.roomy:
        sea.flow(key[:2], whole=True)
    for entries in (key, caption) if plan.roomy else (key[2:6], caption, key[6:8]):
        sea.flow(entries)
    return sea.written


def _key(plan: Plan, look: Look, paint: Paint, mark: str) -> Iterator[Entry]:
    for ground, flag, meaning in zip(DUE, FLAGS, ("scores next", "then"), strict=True):
        yield ground, say(CHALK("  " if look.colour else flag)), meaning
    if not plan.scale:
        yield BORDER, say(paint(pieces.sign("villager", look), True)), "villager"
        yield paint, say(bold(pieces.sign("abbot", look))), "abbot"
        yield BORDER, say(paint(pieces.sign("village", look), True)), "village"
        yield BORDER, say(paint(f"{mark}2", True)), "influence"
    else:
        yield paint, say(bold(f"{mark}2")), "influence"
    if plan.roomy and look.colour:
        yield paint, say(bold("5★")), "who leads"
    if not plan.scale:
        yield paint, say(bold(pieces.sign("fort", look))), "fort"
    yield None, say(CHALK(MOVED)), "just moved"


def _pieces_key(look: Look, example: Owner) -> Canvas:
    """Each kind of piece over its name."""
    picture, x = Canvas(len(names := f" {'  '.join(_KINDS)} "), 4), 1
    picture.write(0, 3, SPRAY(names))
    picture.text[:3] = [[(" ", None, OUTLINE)] * picture.width for _ in range(3)]
    for kind in _KINDS:
        piece = pieces.specimen(kind, example, look)
        picture.put(piece, x + (len(kind) - piece.width) // 2, 3 - piece.height)
        x += len(kind) + 2
    return picture


def _entry(entry: Entry) -> Canvas:
    """It ends in a space, which keeps the waves off."""
    ground, sign, meaning = entry
    said = SPRAY(f"{' ' * bool(sign)}{meaning} " if meaning else "")
    picture = Canvas(width_of(sign) + width_of(said), 1)
    if ground:
        picture.fill(0, 0, width_of(sign), 1, ground)
    picture.write(0, 0, sign, said)
    return picture


class _Sea:
    def __init__(self, plan: Plan) -> None:
        self.plan, land = plan, plan.land
        island = land.whole & ~land.sea
        self.free: Area = plan.free
        self.open: Area = land.sea & ~(island << 1 | island >> 1 | island << 2 | island >> 2)
        self.open &= ~land.beside(island)
        if plan.roomy:  # The last row is for the ring round the lit card.
            self.open &= land.whole >> land.stride
        self.written: list[tuple[Canvas, int, int]] = []

    def _put(self, picture: Canvas, y: int, x: int) -> None:
        self.written.append((picture, x, y))
        for row in range(y, y + picture.height):
            self.free &= ~self.plan.land.near((row, x + picture.width // 2), 0, picture.width // 2 + 1)

    def flow(self, entries: Sequence[Canvas], gap: int = 1, *, whole: bool = False) -> None:
        """Each stretch of sea takes as many entries as it can. With `whole`, one takes all or none does."""
        while entries:
            counts = [len(entries)] if whole else range(len(entries), 0, -1)
            tries = ((count, width) for count in counts for width in ((1, 44, 80) if not gap else (44, 30, 22, 60)))
            taken = next((count for count, width in tries if self._float(_lines(entries[:count], width, gap), gap)), 0)
            entries = entries[taken or (len(entries) if whole else 1) :]

    def _float(self, lines: Sequence[Sequence[Canvas]], gap: int) -> bool:
        land, width = self.plan.land, max(sum(each.width + gap for each in line) - gap for line in lines)
        height = sum(line[0].height for line in lines)
        if not (spots := land.corners(self.free & self.open & land.whole << 1, height, width)):
            return False
        top, left, spare = max(land.runs(spots), key=lambda run: run[2])
        if self.plan.roomy:  # Out to the side, which leaves room for more.
            left += spare - 1 if 2 * left + spare + width > land.width else min(1, spare - 1)
        for y, line in enumerate(lines, top):
            x = left
            for each in line:
                self._put(each, y, x)
                x += each.width + gap
        self.free &= ~land.near((top + height // 2, left + width // 2), height // 2, width // 2 + 3)
        return True


def _lines(entries: Sequence[Canvas], width: int, gap: int) -> list[list[Canvas]]:
    lines: list[list[Canvas]] = []
    for entry in entries:
        if lines and sum(each.width + gap for each in lines[-1]) + entry.width <= width:
            lines[-1].append(entry)
        else:
            lines.append([entry])
    return lines
