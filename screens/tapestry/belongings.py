"""What lies beside a player's mats: civilizations with their tokens, cards in play, the hand and the tiles."""

from collections.abc import Iterator, Sequence

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids, names, variants
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import asking, city, founding
from rules.tapestry.state import Player, Tech
from rules.tapestry.words import mats
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, GREEN, GREYED, MUTED, PAPER, PURPLE, TEAL, Paint, as_ground, mix, owner
from screens.canvas.words import Words, badge, bold, fitting, say, spaced, width_of
from screens.tapestry import eras, faces, figures
from screens.tapestry.style import ICONS, LEATHER, POCKET, VELVET, TapestryScene
from screens.widgets.hand import card_back

_ROW_SIGNS = ("", "○ ", "□ ")
_SHELF = 3
_WITH_ERAS = 8
"""The fewest rows in which the era cards and the reserve are drawn."""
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


def tokens(scene: TapestryScene, name: str, seat: int) -> Words:
    """A mat's cells in small, row by row, with its owner's mark wherever a token stands."""
    if (key := ("tokens", name)) not in scene.view.memo:
        whose, own = owner(seat), figures.line(scene, name, seat)
        signs = {"here": whose.paint(whose.mark), "paying": GREEN("✓"), "covered": whose.paint("■"), "used": FAINT("✗")}
        rows = mats.mat(scene.view, name).rows
        cells = spaced(say(*(signs.get(cell.state, MUTED("○")) for cell in row.cells)) for row in rows)
        scene.view.memo[key] = cells if own is None else own
    found: Words = scene.view.memo[key]
    return found


def tech_sign(card: Tech) -> str:
    """What stands before its name: its row, or that it is turned over."""
    return "✗ " if card.turned else _ROW_SIGNS[card.row]


def supply(player: Player) -> Words:
    space = PURPLE(f"{len(player.space_tiles)}☾", True) if player.space_tiles else None
    return spaced((ICONS.amount(len(player.hand), "tapestry"), ICONS.amount(len(player.tiles), "tile"), space))


def _put_by(scene: TapestryScene, player: Player) -> Iterator[_Chip]:
    """The waiting charms and the reserve, where there is no room to draw them."""
    for name in eras.waiting(scene.box, player)[:1]:
        yield ids.make("card", name), VELVET, say(MUTED("next era "), eras.waiting_signs(scene.box, player))
    for entry in player.reserve[:1]:
        yield ids.make("card", entry.card), POCKET, say(MUTED("Reserve "), eras.reserve_line(scene.box, player))


def _chips(scene: TapestryScene, player: Player, *, named: bool) -> Iterator[_Chip]:
    """Without names, each tech card and masterpiece is only its sign."""
    box = scene.box
    for held in player.powers:
        if held not in founding.held(player)[:1] and ids.kind(held.power) != "scenario":
            paint = TEAL if ids.kind(held.power) == "civilization" else GREEN
            yield held.power, paint, say(names.title(box, held.power))
    for era, name in enumerate(player.foretold, LAST_INCOME - len(player.foretold)):
        if name != HIDDEN:
            yield (
                ids.make("card", name),
                PURPLE,
                say(f"era {era}", (named and f": {box.tapestry_cards[name].name}") or ""),
            )
    for card in sorted(player.tech, key=lambda card: -card.row):
        sign = tech_sign(card)
        title = sign + box.tech_cards[card.card].name if named else sign.strip() or "✦"
        yield ids.make("tech", card.card), GREYED if card.turned else faces.BLUEPRINT, say(title)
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


def draw_chips(canvas: Canvas, area: Region, scene: TapestryScene, seat: int, *, put_by: bool = True) -> None:
    player = scene.state.players[seat]
    first = list(_put_by(scene, player)) if put_by else []
    chips = [*first, *_chips(scene, player, named=True)]
    if len(laid := _flowed(chips, area)) < len(chips):
        laid = _flowed([*first, *_chips(scene, player, named=False)], area)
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
    charmed = (variants.has_fantasies(scene.view.settings) or bool(player.foretold)) and area.height >= _WITH_ERAS
    if charmed:
        eras.draw(canvas, area._replace(height=eras.ROWS), scene, player)
        top += eras.ROWS
    if charmed and player.reserve:
        eras.draw_reserve(canvas, Region(area.x, top, area.width, 1), scene, player)
        top += 1
    for held in founding.held(player)[:1] if area.height >= 3 else ():
        name, mat = subject(held.power), Region(area.x, top, area.width, 3)
        canvas.fill(*mat, faces.EMBLEM)
        x = canvas.put(faces.emblem(name), area.x, top).right
        room = area.right - x
        canvas.write(x, top, fitting(room, TEAL(scene.box.civilizations[name].name, True), bold("Civilization")))
        cells = tokens(scene, name, seat)
        canvas.write(x, top + 1, fitting(room, cells, say(*(span for span in cells if span.text != " "))))
        canvas.write(x, top + 2, supply(player))
        canvas.place(held.power, mat)
        top += 3 + (area.bottom - top > 8)
    if area.bottom - top >= _SHELF + 3:
        area, shelf = area.split_horizontal(-_SHELF)
        _draw_supply(canvas, shelf, scene, player)
    draw_chips(canvas, Region(area.x, top, area.width, area.bottom - top), scene, seat, put_by=not charmed)


def draw_figure(canvas: Canvas, area: Region, scene: TapestryScene) -> bool:
    """The mat of the civilization that asks, if it has a shape of its own and that fits. True if drawn."""
    source = asking.source_of(scene.view.decision) if scene.view.decision and scene.offers else ""
    if ids.kind(source) != "civilization":
        return False
    name = subject(source)
    figure = figures.picture(scene, name, mats.mat(scene.view, name).owner)
    if figure is None or figure.height >= area.height or figure.width > area.width:
        return False
    canvas.fill(*area, faces.EMBLEM)
    canvas.place(source, area._replace(height=1))
    canvas.write(area.x, area.y, TEAL(scene.box.civilizations[name].name, True), width=area.width, align="centre")
    canvas.put(figure, area.x + (area.width - figure.width) // 2, area.y + (area.height - figure.height + 1) // 2)
    return True
