"""The map of Crete, with each province in its leader's colour."""

from collections.abc import Hashable

from textual.strip import Strip

from rules.kreta.box.ids import Place, split
from rules.kreta.box.island.atlas import Atlas
from rules.kreta.box.island.land import WATER
from screens.kreta import styles
from screens.kreta.canvas import SHORE, Canvas, Ground, Pen, Sheet, length
from screens.kreta.labels import Labels
from screens.kreta.margins import Margins
from screens.kreta.styles import KretaPanel, KretaScene
from screens.palette import CURSOR, GOLD, MUTED, PAPER, PLAYER_COLOURS

_DEPTHS = (0.42, 0.54, 0.66)
"""How far a province is darkened: in the next scoring, in the one after, and in neither."""
_BARRED = 0.86


class Island(KretaPanel):
    TITLE = "Crete"
    KEY = "k"
    LIGHTS = False
    _atlas: Atlas | None = None
    _laid: tuple[Hashable, Sheet, Margins] | None = None

    def _sheet(self, scene: KretaScene, width: int, height: int) -> tuple[Sheet, Margins]:
        if self._atlas is None or self._atlas.box is not scene.box:
            self._atlas = Atlas(scene.box)
        key = self._atlas, width, height, scene.look
        if self._laid is None or self._laid[0] != key:
            sheet = Sheet(self._atlas.chart(height, width), width, height, painted=scene.look.painted)
            self._laid = key, sheet, Margins(sheet, scene.look, scrolls=sheet.height > height + 3)
        return self._laid[1:]

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Strip]:
        sheet, margins = self._sheet(scene, width, height)
        labels = Labels(scene, roomy=sheet.roomy)
        canvas = Canvas(sheet, _grounds(labels))
        _write_on_land(canvas, labels)
        margins.write(canvas)
        return [*canvas.strips(), *margins.footnotes]


def _write_on_land(canvas: Canvas, labels: Labels) -> None:
    sheet, chart = canvas.sheet, canvas.sheet.chart
    for name, room in sheet.rooms.items():
        left, columns = sheet.at(chart.labels[name])[1], chart.label_size[1]
        lines = labels.province(name, [width for *_, width in room])
        for line, (y, start, width) in zip(lines, room, strict=True):
            centred = left + (columns - length(line) + 1) // 2
            canvas.write(y, max(start, min(centred, start + width - length(line))), line)
    for name, corner in chart.harbours.items():
        canvas.write(*sheet.at(corner), labels.harbour(name))
    for space, corner in chart.forts.items():
        canvas.write(*sheet.at(corner), labels.fort(space))


def _grounds(labels: Labels) -> dict[str, Ground]:
    scene, painted = labels.scene, labels.scene.look.painted
    picking = any(split(place)[0] == Place.PROVINCE for place in scene.legal)
    grounds = {
        WATER: Ground(Pen(paper=styles.DEEP) if painted else Pen(MUTED)),
        SHORE: Ground(Pen(paper=styles.SHALLOW) if painted else Pen(MUTED)),
    }
    for name, province in scene.box.provinces.items():
        place, colours = Place.PROVINCE.of(name), [PLAYER_COLOURS[seat] for seat in labels.leaders(name)]
        lit, touched = name == labels.lit, name in labels.touched
        barred = picking and place not in scene.legal and not lit and not touched
        if painted:
            colour = colours[0] if len(colours) == 1 else styles.TIED if colours else styles.UNCLAIMED
            depth = _BARRED if barred else _DEPTHS[min(labels.due(name), default=-1)]
            fill = styles.blend(colour, *((styles.STONE, 0.65) if lit else (PAPER, depth)))
            lines = GOLD if touched and not lit else styles.blend(fill, PAPER if lit else styles.STONE, 0.35)
            grounds[name] = Ground(Pen(lines, fill, place), "∙" if touched else labels.signs[province.terrain])
        else:
            colour = colours[0] if len(colours) == 1 and not barred else MUTED
            grain = "·" if (picking and not barred) or touched else " "
            grounds[name] = Ground(Pen(colour, CURSOR if lit else "", place), grain)
    return grounds
