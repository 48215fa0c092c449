"""What Fantasies & Futures adds beside the income mat: the era cards with their charms, and the reserve."""

from functools import lru_cache

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids
from rules.tapestry.box.terms import FACE_DOWN, LAST_INCOME
from rules.tapestry.box.types import Box
from rules.tapestry.state import Player, Reserved
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, MUTED, PAPER, PURPLE, Span
from screens.canvas.words import Words, fitting, say, spaced
from screens.tapestry import faces, signs
from screens.tapestry.style import CHARM, POCKET, VELVET, TapestryScene
from screens.widgets.hand import card_back

ROWS = 2
_SIGNS = {"outpost": "conquer", "space": "space-tile", "masterpiece": "broadcast"}
"""By the kind of a reserved thing, where its icon has another name."""


def waiting(box: Box, player: Player) -> list[str]:
    """The cards whose right charms will be paid when the next era gets a card."""
    era = max((at for at, stack in enumerate(player.mat, 1) if stack), default=0)
    stack = player.mat[era - 1] if 0 < era < len(player.mat) else []
    return [name for name in stack if name != FACE_DOWN and box.tapestry_cards[name].right]


def waiting_signs(box: Box, player: Player, width: int = 99) -> Words:
    benefits = ", ".join(box.tapestry_cards[name].right for name in waiting(box, player))
    return say(signs.sign("charm"), signs.signs(benefits, width - 1)) if benefits else ()


def reserved_signs(box: Box, entry: Reserved) -> Words:
    kind = ids.kind(entry.thing)
    if kind == "reminder":
        return signs.signs(box.tapestry_cards[entry.card].gives["later"])
    return say(signs.sign(subject(entry.thing) if kind == "building" else _SIGNS.get(kind, kind)))


def pictures(scene: TapestryScene, entry: Reserved) -> tuple[Canvas, ...]:
    """Of a reserved thing."""
    if card := faces.card(scene.box, entry.thing):
        return card.pictures
    if ids.kind(entry.thing) == "building":
        return signs.pictures(subject(entry.thing))
    return signs.drawings("conquer" if entry.thing == "outpost" else "chest")


def reserve_line(box: Box, player: Player) -> Words:
    return spaced(reserved_signs(box, entry) for entry in player.reserve)


def draw_reserve(canvas: Canvas, line: Region, scene: TapestryScene, player: Player) -> None:
    canvas.fill(*line, POCKET)
    x = canvas.write(line.x + 1, line.y, MUTED("Reserve"))
    for entry in player.reserve:
        if said := fitting(line.right - x - 1, reserved_signs(scene.box, entry)):
            start, x = x + 1, canvas.write(x + 1, line.y, said)
            canvas.place(ids.make("card", entry.card), Region(start, line.y, x - start, 1))


@lru_cache(16)
def _lying(name: str, era: int, left: bool, right: Span | None, width: int) -> Canvas:
    picture = Canvas(width, ROWS, PAPER)
    picture.write(0, 0, fitting(width, f"era {era}"), width=width, align="centre")
    picture.pixels[2:4] = [[pixel or PAPER for pixel in row] for row in faces.weave(name, width, 3).pixels[2:4]]
    for x, gem in ((0, FAINT("❖") if left else None), (width - 1, right)):
        if gem:
            picture.chip(x, 1, VELVET if gem.paint is CHARM else PAPER, gem, pad=0)
    return picture


def draw(canvas: Canvas, area: Region, scene: TapestryScene, player: Player) -> None:
    """A space for each era. The first that is empty shows what its card will set off."""
    eras, box = range(1 if player.mat[0] else 2, LAST_INCOME), scene.box
    wide = min(12, (area.width + 1) // len(eras) - 1)
    due, foretold = waiting(box, player), dict(zip(reversed(eras), reversed(player.foretold), strict=False))
    for at, era in enumerate(eras):
        spot, stack = Region(area.x + at * (wide + 1), area.y, wide, ROWS), player.mat[era - 1]
        name = stack[-1] if stack else foretold.get(era, "")
        place = "" if name in ("", FACE_DOWN, HIDDEN) else ids.make("card", name)
        if stack and name != FACE_DOWN:
            printed, gem = box.tapestry_cards[name], (CHARM if name in due else FAINT)("❖", name in due)
            canvas.put(_lying(name, era, bool(printed.left), gem if printed.right else None, wide), spot.x, spot.y)
        elif name:
            canvas.put(card_back(wide, ROWS, PURPLE), spot.x, spot.y)
            canvas.chip(spot.x + (wide - 5) // 2, spot.y, PURPLE, fitting(wide, f"era {era}"), pad=0)
        else:
            canvas.fill(*spot, POCKET)
            canvas.write(spot.x, spot.y, fitting(wide, MUTED(f"era {era}")), width=wide, align="centre")
            if due and player.mat[era - 2]:
                canvas.fill(spot.x - 1, spot.y + 1, wide + 1, 1, VELVET)
                canvas.write(spot.x - 1, spot.y + 1, CHARM("›"), waiting_signs(box, player, wide + 1)[1:])
        if place and place not in scene.legal:
            canvas.place(place, spot)
