"""The map, and what can be won or lost there."""

from collections.abc import Sequence

from textual.geometry import Region
from textual.strip import Strip

from rules.core.english import joined
from rules.tapestry.box import ids
from rules.tapestry.box.terms import TERRAINS
from rules.tapestry.play import seats, territory
from rules.tapestry.words import places
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GREEN, MUTED, RED
from screens.canvas.words import badge, bold, say
from screens.tapestry import terrain, world
from screens.tapestry.sheets import drawn
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets.layout import REST, columns


class World(Sheet):
    TITLE = "Map"
    KEY = "a"
    LIGHTS = False

    def legend(self, scene: TapestryScene) -> str:
        return "✗ a toppled outpost.  A hex with two pieces is safe."

    def draw(self, scene: TapestryScene, width: int, height: int) -> Sequence[Strip]:
        canvas = Canvas(width, max(height, 18 if scene.state.map == "large" else 14))
        left, side = columns(canvas.region, REST, max(30, width // 3))
        grid, (land, _) = world.draw(canvas, left, scene), world.shown_land(scene)
        canvas, choosing = canvas.with_pieces(), any(ids.kind(place) == "hex" for place in scene.legal)
        if land.name != "island" and scene.state.phase == "play" and not choosing:
            targets, exposed = places.frontier(scene.view, scene.seat)
            grounds = {**dict.fromkeys(targets, GREEN), **dict.fromkeys(exposed, RED)}
            for at, ground in grounds.items():
                taken = bool(territory.items(scene.state, at)) or at == territory.centre(scene.view)
                world.label(canvas, grid, at, ground, land.hex_name(at), (1 if grid.down > 2 else -1) * taken)
        _draw_notes(canvas, side.shrink((0, 0, 0, 1)), scene)
        return drawn.lines(canvas, scene)


def _draw_notes(canvas: Canvas, area: Region, scene: TapestryScene) -> None:
    view, y = scene.view, area.y
    if scene.state.phase == "play":
        for paint, line in zip((GREEN, RED), places.frontier_lines(view, scene.seat), strict=True):
            y = canvas.paragraph(area.x, y, area.width, paint(line)) + scene.roomy
    for seat, player in enumerate(scene.state.players):
        if held := joined(*sorted(territory.hex_name(view, at) for at in player.territories), by=" "):
            y = canvas.paragraph(area.x, y, area.width, badge(seat, seats.name(view, seat)), f" {held}")
    for letter, word in TERRAINS.items() if y + len(TERRAINS) < area.bottom else ():
        after = canvas.chip(area.x, y := y + 1, terrain.TERRAINS[letter], bold(terrain.TEXTURES[letter]))
        canvas.write(after + 1, y, say(MUTED(word)))
