"""The map of Crete."""

from collections.abc import Collection, Hashable
from functools import lru_cache

from textual.color import Color
from textual.strip import Strip

from rules.kreta.box.ids import Place, split
from rules.kreta.box.types import DRAWN_LABELS, SEA, Drawing
from rules.kreta.play.sites import Sites
from rules.kreta.words.choices import origin
from screens.kreta import margins, styles
from screens.kreta.canvas import SHORE, Canvas, Chart, Ground, Pen, length
from screens.kreta.labels import Labels
from screens.kreta.styles import KretaPanel, KretaScene
from screens.palette import CURSOR, MUTED, PAPER


def fits(drawing: Drawing, width: int, height: int) -> bool:
    return len(drawing.rows[0]) <= width and len(drawing.rows) <= height


class Island(KretaPanel):
    LIGHTS = False
    _chart: tuple[Hashable, Chart] | None = None

    def depends_on(self, scene: KretaScene) -> Hashable:
        return scene.place, scene.lit

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Strip]:
        drawings = scene.box.drawings
        large = fits(drawings.large, width, height)
        drawing, key = drawings.large if large else drawings.small, (id(drawings), width, height)
        if self._chart is None or self._chart[0] != key:
            self._chart = key, Chart(drawing, width, height)
        chart = self._chart[1]
        canvas = Canvas(chart, _grounds(scene, drawing), outlined=not scene.look.painted)
        pointing = scene.lit is not None and scene.lit.choice.on_map and scene.lit.choice.place == scene.place
        preview = scene.preview() if pointing else None
        labels = Labels(scene, preview, scene.state) if preview else Labels(scene, scene.view, scene.before)
        _write_on_land(canvas, labels, large=large)
        counting = scene.state.counting
        notes = {
            drawing.cards: margins.card_row(labels, large=large),
            drawing.forecast: margins.count(labels, counting) if counting else margins.forecasts(labels, large=large),
            drawing.key: margins.key(labels, large=large),
            drawing.caption.at: margins.caption(drawing.caption.text),
        }
        for corner, lines in notes.items():
            top, left = chart.at(corner)
            for y, line in enumerate(lines, top):
                canvas.write(y, left, line)
        return canvas.strips()


def _write_on_land(canvas: Canvas, labels: Labels, *, large: bool) -> None:
    label_height, label_width = DRAWN_LABELS["large" if large else "small"]
    chart, box = canvas.chart, labels.scene.box
    for name, outline in chart.drawing.provinces.items():
        top, left = chart.at(outline.label)
        rooms = [chart.room(top + row, left, label_width, walls=canvas.outlined) for row in range(label_height)]
        lines = labels.province(name, [width for _, width in rooms])
        for y, (line, (start, width)) in enumerate(zip(lines, rooms, strict=True), top):
            centred = left + (label_width - length(line) + 1) // 2
            canvas.write(y, max(start, min(centred, start + width - length(line))), line)
        if outline.harbour and box.provinces[name].harbour:
            canvas.write(*chart.at(outline.harbour), labels.harbour(name))
    for space, corner in chart.drawing.forts.items():
        canvas.write(*chart.at(corner), labels.fort(space, large=large))


def _touched(scene: KretaScene) -> Collection[str]:
    """The provinces that the highlighted thing bears on: a card's or a fort's, a chain, or a route."""
    kind, name = split(scene.place)
    decision, box = scene.view.decision, scene.box
    if kind in ("card", "fort"):
        return box.forts[name]
    if decision is None or scene.place not in scene.legal or kind != "province":
        return ()
    if decision.kind == "farmer":
        return Sites(scene.view, decision.seat).chains()[name]
    return box.routes[start][name] if (start := origin(scene.view, decision)) else ()


@lru_cache(1024)
def _shaded(colour: str, towards: str, share: float) -> Pen:
    paper = Color.parse(colour).blend(Color.parse(towards), share)
    return Pen(f"bold {PAPER if paper.brightness > 0.5 else styles.STONE}", paper.hex)


def _grounds(scene: KretaScene, drawing: Drawing) -> dict[str, Ground]:
    painted, touched = scene.look.painted, _touched(scene)
    picking = any(place.startswith("province:") for place in scene.legal)
    grounds = {
        SEA: Ground(Pen(paper=styles.DEEP) if painted else Pen(MUTED)),
        SHORE: Ground(Pen(paper=styles.SHALLOW) if painted else Pen(MUTED)),
    }
    for name, outline in drawing.provinces.items():
        place = Place.PROVINCE.of(name)
        lit = scene.place in (place, Place.HARBOUR.of(name)) or name == scene.state.counting
        barred = picking and place not in scene.legal
        if painted:
            shade = ("#ffffff", 0.85) if lit else ("#ffffff", 0.45) if name in touched else (PAPER, 0.6 * barred)
            ground = Ground(_shaded(outline.colour, *shade), "·" if name in touched and not lit else " ")
        else:
            colour = MUTED if barred and not lit else styles.TERRAIN[scene.box.provinces[name].terrain]
            grain = "░" if name in touched and not lit else "·" if picking and not barred and not lit else " "
            ground = Ground(Pen(colour, CURSOR if lit else ""), grain)
        grounds[outline.letter] = ground._replace(pen=ground.pen._replace(place=place))
    return grounds
