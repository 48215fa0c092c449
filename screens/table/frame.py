"""Draws the whole table for one scene: the heading, the plates, the game's board, any cover, and the dock."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from textual.geometry import Region, Size

from rules.registry import AnyRules
from screens.canvas.canvas import UNSEEN, Canvas
from screens.canvas.paint import BAR, BLUE, GOLD, LIT, MUTED, ORANGE, SLATE, TEAL, Owner, Span, as_ground, mix, owner
from screens.canvas.words import Words, badge, bold, fitting, say, width_of
from screens.table import dock, guide, plates
from screens.table.board import Board
from screens.widgets.hand import card_back
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer, Scene


class Drawn(NamedTuple):
    canvas: Canvas
    area: Region
    """Between the plates and the dock."""
    bodies: dict[int, Region]
    """Where each option is, by its place among the scene's offers."""


class Frame:
    def __init__(self, rules: AnyRules, board: Board[Any, Any]) -> None:
        self.rules, self.board = rules, board
        self.warning = ""
        self.unlit: Collection[str] = ()
        """The zones that the guide has not come to."""
        self.plan = ""
        self.trying: Words = ()
        """On a scratch table: the running totals."""
        self.assumed: Sequence[str] = ()
        """The rolls and draws that were made up there."""

    def ground(self, size: Size, scene: Scene[Any, Any]) -> tuple[Canvas, Region]:
        """All but the dock, with the pieces still loose."""
        canvas = Canvas(*size, self.board.GROUND)
        plates.draw_heading(canvas, self.board, scene, self.warning, self.plan)
        top = 1
        if self.board.plate_rows(scene) >= 0:
            top = plates.draw_plates(canvas, self.board, self._standing(scene), scene)
        area = Region(0, top, size.width, size.height - top - dock.ROWS)
        self.board.draw(canvas, area, scene)
        return canvas, area

    def for_motion(self, size: Size, scene: Scene[Any, Any]) -> Canvas:
        canvas, _ = self.ground(size, scene)
        if self.unlit:
            guide.dim(canvas, self.unlit, (), self.board.GROUND)
        dock.draw(canvas, scene, (), [scene.prompt.remark], [dock.Key("enter", "Any key", "skips ahead")], ())
        return canvas

    def at_rest(self, size: Size, scene: Scene[Any, Any], detail: Sequence[Words], keys: Sequence[dock.Key]) -> Drawn:
        (canvas, area), board, prompt = self.ground(size, scene), self.board, scene.prompt
        canvas.set_pieces_down()
        regions = canvas.regions({scene.place, *(offer.choice.place for offer in scene.offers)})
        if prompt.cover and prompt.seat is not None:
            spot = board.cover_area(area, scene)
            cover = _cover(
                owner(prompt.seat), badge(prompt.seat, scene.view.names[prompt.seat]), prompt.cover, spot.size
            )
            canvas.put(cover, spot.x, spot.y, "press:enter")
        if scene.inspecting and scene.place in regions:
            _corners(canvas, regions[scene.place])
        bodies = {
            at: regions[offer.choice.place]
            for at, offer in enumerate(scene.offers)
            if offer.choice.place in regions and board.has_body(scene, offer)
        }
        if self.trying:
            _blueprint(canvas, area, self.trying, self.assumed)
        guided = (self.unlit or scene.lesson) and not scene.inspecting
        if guided and (lesson := self._guide(canvas, area, scene, bodies)):
            detail = [say(lesson, "  ", *detail[:1])]
        loose = _one_each(scene, (at for at in range(len(scene.offers)) if at not in bodies))
        buttons = [dock.button(scene, at, offer) for at, offer in loose if offer.option or not offer.choice.on_map]
        scores, legend = self._standing(scene) if board.ESTIMATES and not scene.roomy else None, self._legend(scene)
        footnoted = scores and scores.estimated and plates.all_fit(scores, scene.view.everyone, size.width)
        top = dock.draw(canvas, scene, buttons, detail, keys, () if footnoted else legend)
        if footnoted:
            dock.draw_footnote(canvas, legend[1:], detail)  # The keys leave no room to say that it is an estimate.
        if buttons:
            docked = canvas.regions({button.place for button in buttons})
            bodies |= {int(place.removeprefix("offer:")): region for place, region in docked.items()}
        return Drawn(canvas, Region(0, area.y, area.width, top - area.y), bodies)

    def _guide(self, canvas: Canvas, area: Region, scene: Scene[Any, Any], bodies: Mapping[int, Region]) -> Words:
        """Gives the lesson for the dock, if the board has no room for it."""
        lit = [body.grow((1, 1, 0, 1)) for at, body in bodies.items() if scene.offers[at] is scene.lit]
        lit += [region for place, region in canvas.areas() if place == scene.lit_place]
        dimmed = guide.dim(canvas, self.unlit, [*bodies.values(), *lit], self.board.GROUND)
        if scene.lesson is None:
            return ()
        words, regions = say(" ".join(scene.lesson.text.split())), canvas.regions()
        zone = regions.get(f"zone:{scene.lesson.panel}") or regions.get(f"spot:{scene.lesson.panel}")
        weights = {
            region: 0.3 for place, region in regions.items() if place.startswith(UNSEEN) and region not in dimmed
        }
        weights |= {body: 1.0 if scene.offers[at].choice.on_map else 20.0 for at, body in bodies.items()}
        weights |= dict.fromkeys([*lit, *filter(None, [zone])], 20.0)
        if guide.bubble(canvas, area, words, zone or regions.get(scene.lit_place), weights):
            return ()
        if zone is not None and zone.y > area.y:  # At the top, a ring would hide the plates.
            _corners(canvas, zone)
        return say(TEAL("Guide  ", True), words)

    def _standing(self, scene: Scene[Any, Any]) -> plates.Standing:
        return plates.standing(scene.view, self.rules, self.board.ESTIMATES)

    def _legend(self, scene: Scene[Any, Any]) -> Words:
        if self.board.plate_rows(scene) < 0:
            return ()
        scores = self._standing(scene)
        unit = scene.wording.unit(scene.view) or plates.unit(self.board) + " points"
        later = "≈ estimated final" if scores.estimated else "› if ended now"
        return say(MUTED(f"{unit} "), MUTED(later) if scores.now != scores.later else None)


def _one_each(scene: Scene[Any, Any], among: Iterable[int]) -> list[tuple[int, Offer]]:
    """The ways of turning one thing share a button."""
    found: dict[object, tuple[int, Offer]] = {}
    for at in among:
        offer = scene.offers[at]
        key = (offer.choice.place, offer.choice.label) if offer.choice.on_map else at
        if key not in found or offer is scene.lit:
            found[key] = at, offer
    return list(found.values())


def draw_tabs(canvas: Canvas, row: int, sheets: Sequence[Panel[Any, Any]], opened: str) -> int:
    """Each sheet with its key. Where room is short they close up, and then take another row. Gives the row after."""
    labels = [f"{sheet.KEY} {sheet.TITLE}" for sheet in sheets]
    widths = [*map(width_of, labels)]
    snug = sum(widths) + len(widths) - 1 <= canvas.width < sum(widths) + 2 * len(widths)
    x, pad = 0, int(not snug)
    canvas.fill(0, row, canvas.width, 1, BAR)
    for sheet, label, width in zip(sheets, labels, widths, strict=True):
        if x + width + 2 * pad > canvas.width:
            x, row = 0, row + 1
            canvas.fill(0, row, canvas.width, 1, BAR)
        if sheet.id == opened:
            after = canvas.chip(x, row, LIT, bold(label), pad=pad)
        else:
            after = canvas.chip(x, row, BAR, GOLD(sheet.KEY, True), f" {sheet.TITLE}", pad=pad)
        canvas.place(f"sheet:{sheet.id}", Region(x, row, after - x, 1))
        x = after + snug
    return row + 1


def _corners(canvas: Canvas, region: Region) -> None:
    """Marks a place without hiding its neighbours. A large one can bear a ring too."""
    if region.height > 3:
        canvas.ring(region, TEAL)
    for row in {region.y, region.bottom - 1}:
        for x, glyph in ((max(0, region.x - 1), "▸"), (min(canvas.width - 1, region.right), "◂")):
            canvas.chip(x, row, TEAL, bold(glyph), pad=0)


def _blueprint(canvas: Canvas, area: Region, totals: Words, assumed: Sequence[str]) -> None:
    """Washes the board in blue, and says what the plan has come to."""
    canvas.recolour(Region(0, 1, canvas.width, area.bottom - 1), lambda paint: mix(paint, BLUE, 0.3))
    canvas.fill(0, 0, canvas.width, 1, BAR)
    x = canvas.chip(0, 0, BLUE, bold("TRYING IT")) + 1
    notes = [f"Made up: {', '.join(dict.fromkeys(assumed))}", "Partly made up"] if assumed else [""]
    note = fitting(canvas.width - x - width_of(totals) - 3, *notes) or say(notes[-1])
    canvas.write(x, 0, totals)
    if assumed:
        canvas.chip(canvas.width - width_of(note) - 2, 0, ORANGE, note)


@lru_cache(8)
def _cover(whose: Owner, name: Span, call: str, size: Size) -> Canvas:
    width, height = size
    cover = Canvas(width, height, as_ground(mix(SLATE, whose.paint, 0.18)))
    for edge in (0, height - 0.5):
        cover.fill(0, edge, width, 0.5, whose.paint)
    back = card_back(7 if height < 8 else 9, min(6, height - 2), whose.paint)
    for at in range(max(0, (width - 48) // 2 // (back.width + 1))):
        for x in (2 + at * (back.width + 1), width - 1 - (at + 1) * (back.width + 1)):
            cover.put(back, x, (height - back.height) / 2)
    middle = (height - 1) // 2
    cover.write(0, middle, fitting(width, say(bold(call), " ", name), name), width=width, align="centre")
    cover.write(0, middle + 1, "Everyone else, look away.", width=width, align="centre")
    return cover
