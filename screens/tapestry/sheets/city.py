"""A capital with the names of its plots, and what each district, row and column still lacks."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core.english import counted, listed
from rules.tapestry.play import city
from rules.tapestry.words import placements, texts
from screens.canvas.canvas import Canvas
from screens.canvas.paint import MUTED, TEAL
from screens.canvas.words import bold, wrap
from screens.tapestry import capital
from screens.tapestry.sheets import drawn, styles
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import ICONS, ROWS, TapestryScene
from screens.widgets.layout import REST, columns

_NEARLY = 2
"""Plots that a district or a line may lack, and be mentioned."""


class City(Sheet):
    TITLE = "Capital"
    KEY = "c"
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, f"capital: {scene.box.capitals[scene.state.players[scene.seat].capital].name}")

    def legend(self, scene: TapestryScene) -> str:
        return "Rocks are impassable, and count as filled."

    def draw(self, scene: TapestryScene, width: int, height: int) -> Sequence[Strip]:
        box, player = scene.box, scene.state.players[scene.seat]
        grid, (town, _, side) = (
            box.grids[player.capital],
            columns(Region(0, 0, width, height), REST, 1, max(33, width // 3)),
        )
        done = (
            counted(len(city.districts(box, player)), "district"),
            counted(len(city.rows(box, player)), "row"),
            counted(len(city.columns(box, player)), "column"),
        )
        near = [
            f"{gap.name} ({' '.join(grid.span(bit) for bit in grid.bits.values() if bit & gap.empty)})"
            for gap in placements.gaps(scene.view, scene.seat)
            if gap.empty.bit_count() <= _NEARLY
        ]
        landmarks = listed(box.landmarks[name].name for name in player.landmarks)
        paragraphs = (
            ICONS.spelt(f"Complete: {listed(done)}. It scores {city.score(box, player)} VP."),
            (bold("Nearly: "), MUTED(", ".join(near[: 4 + 6 * scene.roomy]))) if near else (),
            (TEAL("Landmarks: ", True), TEAL(landmarks)) if landmarks else (),
            ICONS.spelt(texts.capital_rewards(box, box.capitals[player.capital])),
            (MUTED(texts.capital_text(box.capitals[player.capital])),) if scene.roomy or grid.imps else (),
        )
        needed = sum(len(wrap(words, side.width)) + scene.roomy for words in paragraphs if words)
        canvas, y = Canvas(width, max(height, needed)), 0
        capital.draw(canvas, town, scene, scene.seat)
        for words in filter(None, paragraphs):
            y = canvas.paragraph(side.x, y, side.width, words) + scene.roomy
        for at, row in enumerate(ROWS if y + 4 <= height else ()):
            x, top = side.x + at % 2 * 15, height - 4 + at // 2 * 2
            canvas.put(capital.building(row, 4), x, top + 0.5)
            canvas.write(x + 5, top + 1, ROWS[row](row))
        return drawn.lines(canvas.with_pieces(), scene)
