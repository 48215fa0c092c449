"""The income mat: four rows from which buildings are taken, and what an income turn would pay."""

from functools import lru_cache

from textual.geometry import Region, Size

from rules.core.english import joined
from rules.core.events import total
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, RESOURCES
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import leaves, parse
from rules.tapestry.play import report
from rules.tapestry.words import statement
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GOLD, LIT, MUTED, PAPER, as_ground, mix
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.tapestry import capital, signs
from screens.tapestry.style import ART, ICONS, LEATHER, POCKET, ROWS, TapestryScene
from screens.widgets.same import Same

_SPACES = BUILDINGS_A_ROW + 1
_Covered = tuple[tuple[int, ...], ...]
"""For each row, the spaces on which buildings stand."""
REARRANGING = {"set-aside": "↑", "shift": "◂", "pack": "«"}
"""The Artificers' kinds of option, and the sign of each."""


@lru_cache(16)
def picture(box: Same[Box], covered: _Covered, inspired: tuple[str, ...], size: Size, lettered: bool) -> Canvas:
    mat, step = Canvas(*size, LEATHER), size.height // len(BUILDINGS)
    named = 8 * (size.width >= 8 + 5 * _SPACES)
    wide, high = min(8, (size.width - named) // _SPACES), min(2, step)
    left = named + (size.width - named - wide * _SPACES) // 2
    for at, row in enumerate(BUILDINGS):
        mat.write(1, at * step + high - 1, ROWS[row](row.title()) if named else None)
        for number, space in enumerate(box.value.income[row]):
            spot = Region(left + number * wide, at * step, wide, high)
            mat.place(ids.income_space(row, number), spot)
            if number in covered[at]:
                mat.fill(spot.x, spot.bottom - 0.5, wide, 0.5, mix(LEATHER, ROWS[row], 0.2))
                _cover(mat, spot, row, lettered=lettered)
                continue
            mat.fill(*spot, mix(POCKET, ROWS[row], 0.06 + 0.12 * (number % 2)))
            pays = [icon.text for icon in leaves(parse(joined(space.pays, row in inspired and space.inspired)))]
            lines = [", ".join(pays[:1]), ", ".join(pays[1:])] if high > 1 else [", ".join(pays)]
            for y, line in enumerate(lines, spot.y):
                mat.write(spot.x, y, signs.signs(line, wide), width=wide, align="centre")
    return mat


def _cover(mat: Canvas, spot: Region, row: str, *, lettered: bool) -> None:
    if lettered or spot.width < 4:
        mat.write(spot.x, spot.bottom - 1, ROWS[row](row[0].upper(), True), width=spot.width, align="centre")
        return
    sprite = capital.building(row, min(4, spot.width - 1) if spot.height > 1 else 3)
    if sprite.width == 3 and spot.height > 1:
        sprite = ART(f"{row}-tall", ROWS[row])
    mat.put(sprite, spot.x + (spot.width - sprite.width + 1) // 2, spot.y)


def draw(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    player = scene.state.players[seat]
    covered = tuple(tuple(player.covered_spaces(row)) for row in BUILDINGS)
    mat = picture(Same(scene.box), covered, tuple(player.inspired), area.size, capital.is_lettered(scene.look))
    canvas.put(mat, area.x, area.y, "zone:income")
    if ids.kind(scene.lit_place) == "income" and (spot := mat.regions().get(scene.lit_place)):
        canvas.recolour(spot.translate(area.offset), lambda paint: mix(paint, LIT, 0.6) if paint.ground else paint)
    for offer in scene.offers if seat == scene.deciding and scene.state.turn_kind == "income" else ():
        if sign := REARRANGING.get(ids.kind(offer.option or "")):
            x, y, wide, high = mat.regions()[offer.choice.place].translate(area.offset)
            ground = LIT if offer is scene.lit else as_ground(PAPER)
            canvas.chip(x + (wide - 2) // 2, y + high - 1, ground, bold(f"{scene.digit(offer)}{sign}"), pad=0)


def _counted(scene: TapestryScene, seat: int) -> Words:
    """What the income turn that is under way has paid so far."""
    begun = (
        at for at, event in reversed([*enumerate(scene.events)]) if (event.kind, event.seat) == (report.INCOME, seat)
    )
    events = scene.events[next(begun, len(scene.events)) :]
    sums = ((what, total(events, seat, what)) for what in ("vp", *RESOURCES))
    return spaced(ICONS.change(count, what) for what, count in sums if count > 0)


def draw_tally(canvas: Canvas, line: Region, scene: TapestryScene, seat: int) -> None:
    """One row: the income turn being counted, or else what the next would pay, which is also the option to take it."""
    place, state = ids.make("income", seat), scene.state
    counting = any(event.moment == report.INCOME and event.seat == seat for event in scene.take)
    canvas.place("zone:income", line)
    canvas.place(place, line)
    if counting or (not scene.take and (state.turn_kind, state.active) == ("income", seat)):
        canvas.fill(*line, POCKET)
        sums = _counted(scene, seat)
        canvas.write(line.x + 1, line.y, fitting(line.width - 1, say(bold("Income "), sums), sums))
        return
    if state.players[seat].playing_on:
        canvas.fill(*line, POCKET)
        canvas.write(line.x + 1, line.y, MUTED("No income is left"))
        return
    between_turns = state.phase == "play" and not scene.take and not state.turn_kind
    coming = statement.next_income(scene.view, seat) if between_turns else None
    lit, offered = scene.lit_place == place, place in scene.legal
    ground, title = LIT if lit else as_ground(PAPER), bold(f"{'▸' if lit else ' '}0 Income")
    canvas.fill(*line, ground if offered else POCKET)
    canvas.write(line.x, line.y, title if offered else MUTED(" Income"))
    if coming is not None:
        goods = sum(coming.gains.get(name, 0) for name in RESOURCES)
        pays = f"+{coming.vp}★" + f" +{goods}◊" * bool(goods)
        canvas.write(line.x, line.y, bold(pays) if offered else GOLD(pays), width=line.width - 1, align="right")
