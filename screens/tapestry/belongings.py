"""What lies beside a player's mats: civilizations with their tokens, cards in play, the hand and the tiles."""

from collections.abc import Iterator, Sequence

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids, names
from rules.tapestry.play import city, founding
from rules.tapestry.state import Player
from rules.tapestry.words import mats
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, GREEN, MUTED, PAPER, PURPLE, TEAL, Owner, Paint, as_ground, mix, owner
from screens.canvas.words import Words, badge, bold, fitting, say, spaced, width_of
from screens.tapestry import faces
from screens.tapestry.style import ICONS, LEATHER, TapestryScene
from screens.widgets.hand import card_back

_ROW_SIGNS = ("", "○ ", "□ ")
_SHELF = 3
_Chip = tuple[str, Paint, Words]


def draw_title(canvas: Canvas, line: Region, scene: TapestryScene, seat: int) -> None:
    """Whose capital it is, and what it scores."""
    player, whose = scene.state.players[seat], owner(seat)
    canvas.fill(*line, mix(LEATHER, whose.paint, 0.3))
    worth = say(TEAL("▦ "), GOLD(f"{city.score(scene.box, player)}★", True))
    name = badge(seat, f"{scene.view.names[seat]}'s capital")
    canvas.write(line.x + 1, line.y, fitting(line.width - width_of(worth) - 3, name, badge(seat, "Capital")))
    canvas.write(line.x, line.y, worth, width=line.width - 1, align="right")
    canvas.place(ids.make("capital", player.capital), line)


def tokens(scene: TapestryScene, name: str, whose: Owner) -> Words:
    """A mat's cells in small, row by row, with its owner's mark wherever a token stands."""
    if (key := ("tokens", name)) not in scene.view.memo:
        signs = {"here": whose.paint(whose.mark), "paying": GREEN("✓"), "covered": whose.paint("■"), "used": FAINT("✗")}
        rows = mats.mat(scene.view, name).rows
        scene.view.memo[key] = spaced(say(*(signs.get(cell.state, MUTED("○")) for cell in row.cells)) for row in rows)
    found: Words = scene.view.memo[key]
    return found


def supply(player: Player) -> Words:
    space = PURPLE(f"{len(player.space_tiles)}☾", True) if player.space_tiles else None
    return spaced((ICONS.amount(len(player.hand), "tapestry"), ICONS.amount(len(player.tiles), "tile"), space))


def _chips(scene: TapestryScene, player: Player, *, named: bool) -> Iterator[_Chip]:
    """Without names, each tech card and masterpiece is only its sign."""
    box = scene.box
    for held in player.powers:
        if held not in founding.held(player)[:1]:
            paint = TEAL if ids.kind(held.power) == "civilization" else GREEN
            yield held.power, paint, say(names.title(box, held.power))
    for card in sorted(player.tech, key=lambda card: -card.row):
        title = _ROW_SIGNS[card.row] + box.tech_cards[card.card].name if named else "✦○□"[card.row]
        yield ids.make("tech", card.card), faces.BLUEPRINT, say(title)
    for name in player.masterpieces:
        yield ids.make("masterpiece", name), PURPLE, say(box.masterpieces[name].name if named else "▣")
    for name in player.landmark_cards:
        yield ids.make("goal", name), PAPER, say("♜", (named and f" {box.landmarks[name].name}") or "")


def _flowed(chips: Sequence[_Chip], area: Region) -> list[tuple[_Chip, Region]]:
    """As many as there is room for."""
    x, y, laid = area.x, area.y, []
    for chip in chips:
        wide = width_of(chip[2]) + 2
        if x + wide > area.right:
            x, y = area.x, y + 1
        if y < area.bottom and wide <= area.width:
            laid.append((chip, Region(x, y, wide, 1)))
            x += wide + 1
    return laid


def draw_chips(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    player = scene.state.players[seat]
    chips = list(_chips(scene, player, named=True))
    if len(laid := _flowed(chips, area)) < len(chips):
        laid = _flowed(list(_chips(scene, player, named=False)), area)
    for (place, paint, words), spot in laid:
        canvas.chip(spot.x, spot.y, as_ground(paint), words)
        canvas.outline(spot)
        canvas.place(place, spot)


def draw_line(canvas: Canvas, line: Region, scene: TapestryScene, seat: int) -> None:
    """The civilization and the supply, where there is only one row for them."""
    player = scene.state.players[seat]
    for held in founding.held(player)[:1]:
        name = TEAL(names.title(scene.box, held.power), True)
        canvas.write(line.x + 1, line.y, fitting(line.width - width_of(supply(player)) - 3, name))
        canvas.place(held.power, line)
    canvas.write(line.x, line.y, supply(player), width=line.width - 1, align="right")


def _draw_supply(canvas: Canvas, area: Region, scene: TapestryScene, player: Player) -> None:
    """The tiles and the cards in hand, which overlap where room is short."""
    things = [(ids.make("tile", name), faces.tile_pictures(scene.box, name)[-1]) for name in player.tiles]
    for name in player.hand:
        things += [
            ("", card_back(7, 3, PURPLE)) if name == HIDDEN else (ids.make("card", name), faces.weave(name, 7, 3))
        ]
    step = min(8, (area.width - 7) / max(1, len(things) - 1))
    for at, (place, picture) in enumerate(things):
        canvas.put(picture, area.x + int(at * step), area.y, "" if place in scene.legal else place)


def draw(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    player, top = scene.state.players[seat], area.y
    canvas.fill(*area, LEATHER)
    canvas.place("zone:holdings", area)
    for held in founding.held(player)[:1] if area.height >= 3 else ():
        name, mat = subject(held.power), Region(area.x, top, area.width, 3)
        canvas.fill(*mat, faces.EMBLEM)
        x = canvas.put(faces.emblem(name), area.x, top).right
        room = area.right - x
        canvas.write(x, top, fitting(room, TEAL(scene.box.civilizations[name].name, True), bold("Civilization")))
        cells = tokens(scene, name, owner(seat))
        canvas.write(x, top + 1, fitting(room, cells, say(*(span for span in cells if span.text != " "))))
        canvas.write(x, top + 2, supply(player))
        canvas.place(held.power, mat)
        top += 3 + (area.height > 8)
    if area.bottom - top >= _SHELF + 3:
        area, shelf = area.split_horizontal(-_SHELF)
        _draw_supply(canvas, shelf, scene, player)
    draw_chips(canvas, Region(area.x, top, area.width, area.bottom - top), scene, seat)
