"""A capital city, with the ghost of the piece being placed."""

from collections.abc import Collection, Hashable
from functools import lru_cache
from itertools import groupby

from rich.text import Text

from rules.tapestry.box.grid import Grid, built_on
from rules.tapestry.box.ids import Cell
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import city
from rules.tapestry.play.measures import measure
from screens.palette import BLUE, CURSOR, GREEN, MUTED, PAPER, PURPLE
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import fit, placed, side_by_side, spread

_GROUNDS = ("#2b3a2e", "#3d4a35", "#33414a", "#463f33")
_DOTS = ("· ", ": ", "' ", ", ")
"""Tell districts apart where their shades cannot."""
_PRINTED = {"#": ("▓▓", "#6b6f7a"), "C": ("† ", GREEN), "L": ("○ ", GREEN)}


@lru_cache(32)
def _shades(grid: Grid) -> dict[str, int]:
    """Neighbouring districts differ."""
    shades: dict[str, int] = {}
    for name in dict.fromkeys(grid.district_of.values()):
        cells = [cell for cell in grid.cells if grid.district_of[cell] == name]
        near = {
            grid.district_of.get((r + down, c + across), "")
            for r, c in cells
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
        }
        used = {shades[other] for other in near if other in shades and other != "-"}
        shades[name] = next((shade for shade in range(len(_GROUNDS)) if shade not in used), 0)
    return shades


def _printed(scene: TapestryScene, capital: str, cell: Cell, *, rough: bool = False) -> Text:
    grid = scene.box.grids[capital]
    district, plot = (
        grid.district_of[cell],
        "#" if rough else scene.box.capitals[capital].plots[cell[0] - 1][cell[1] - 1],
    )
    if district == "-":
        return Text("≈≈", styles.TERRAIN_INKS["W"])
    shade = _shades(grid)[district]
    face, colour = _PRINTED.get(plot, (_DOTS[0 if scene.look.painted else shade], MUTED))
    return Text(face, f"{colour} on {_GROUNDS[shade]}" if scene.look.painted else colour)


def _piece(scene: TapestryScene, face: str, colour: str) -> Text:
    return Text(face, f"bold {PAPER} on {colour}" if scene.look.painted else f"bold {colour}")


def _spelt(name: str, cells: list[Cell], blank: str) -> dict[Cell, str]:
    """A landmark's name over its plots, a word to a row, cut short where the row ends."""
    words, faces = name.encode("ascii", "replace").decode().split(), dict[Cell, str]()
    rows = [list(row) for _, row in groupby(sorted(cells), lambda cell: cell[0])]
    if len(words) == 1:
        rows = sorted(rows, key=len, reverse=True)
    for word, row in zip(words, rows, strict=False):
        letters = word.ljust(2 * len(row), blank)
        faces |= {cell: letters[2 * at : 2 * at + 2] for at, cell in enumerate(row)}
    return faces


def mat_picture(scene: TapestryScene, capital: str, *, narrow: bool = False) -> list[Text]:
    grid = scene.box.grids[capital]
    rows = groupby(grid.cells, lambda cell: cell[0])
    return [Text.assemble(*(_printed(scene, capital, cell)[: 2 - narrow] for cell in cells)) for _, cells in rows]


def landmark_picture(scene: TapestryScene, name: str) -> list[Text]:
    block = _piece(scene, "[]", styles.LANDMARK_INK)
    return [Text.assemble(*(block if plot == "X" else "  " for plot in row)) for row in scene.box.landmarks[name].shape]


class City(TapestryPanel):
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> Text | str:
        player = scene.state.players[scene.seat]
        if player.capital_offers:
            return "Capital mats on offer"
        return Text.assemble("Capital", styles.aside(f"  {scene.box.capitals[player.capital].name}"))

    def depends_on(self, scene: TapestryScene) -> Hashable:
        return (scene.place, scene.lit) if scene.place.startswith(("plot:", "capital:", "goal:")) else None

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        if offers := scene.state.players[scene.seat].capital_offers:
            narrow = width < 20 * len(offers)
            return side_by_side([self._offer(scene, name, narrow) for name in offers])
        plots = self._plots(scene)
        room = width - plots[0].cell_len - 1
        return side_by_side([plots, [fit(line, room) for line in self._facts(scene, room)]])

    def _offer(self, scene: TapestryScene, name: str, narrow: bool) -> list[Text]:
        title = styles.chip(scene, f"capital:{name}", f"bold on {CURSOR}" if scene.place == f"capital:{name}" else "")
        return [title, *(placed(line, f"capital:{name}") for line in mat_picture(scene, name, narrow=narrow))]

    def _ghost(self, scene: TapestryScene) -> Collection[Cell]:
        decision = scene.view.decision
        if (option := styles.lit_option(scene, "build")) and decision and decision.seat == scene.seat:
            return city.cells_under(scene.box, city.read_footing(styles.asked_about(scene), option))
        return ()

    def _plots(self, scene: TapestryScene) -> list[Text]:
        box, player = scene.box, scene.state.players[scene.seat]
        grid, ghost, faces = box.grids[player.capital], self._ghost(scene), {}
        rough = grid.impassable_now(built_on(player.city))
        for cell, letter in zip(grid.cells, player.city, strict=True):
            name = next((each for each in BUILDINGS if each[0] == letter), "")
            printed = _printed(scene, player.capital, cell, rough=bool(rough & grid.bits[cell]))
            faces[cell] = _piece(scene, name[:2].title(), styles.BUILDING_INKS[name]) if name else printed
        for number, footing in enumerate(player.footings):
            cells, colour = city.cells_under(box, footing), (styles.LANDMARK_INK, BLUE, PURPLE)[number % 3]
            inside = [cell for cell in cells if cell in grid.bits]
            blank = " " if scene.look.painted else "="
            named = _spelt(box.landmarks[footing.landmark].name, inside, blank)
            faces |= {cell: _piece(scene, named.get(cell, 2 * blank), colour) for cell in cells}
        lines = []
        for row in range(grid.height + 2):
            line = Text()
            for column in range(grid.width + 2):
                place, face = f"plot:{scene.seat}:{row},{column}", faces.get((row, column)) or Text("  ")
                if (row, column) in ghost or (place == scene.place and not ghost):
                    kept = face.plain if player.city and face.plain[0].isalpha() else "[]"
                    face = Text(kept, f"bold #ffffff on {CURSOR}")
                line.append_text(placed(face, place) if (row, column) in faces or place in scene.legal else face)
            lines.append(line)
        return lines

    def _facts(self, scene: TapestryScene, width: int) -> list[Text]:
        box, player = scene.box, scene.state.players[scene.seat]
        figures = {
            "Districts": len(city.districts(box, player)),
            "Rows": len(city.rows(box, player)),
            "Columns": len(city.columns(box, player)),
            "Landmarks": len(player.landmarks),
        }
        lines = [Text(), *(spread(styles.label(word), str(number), min(width, 12)) for word, number in figures.items())]
        lines.append(
            placed(
                spread(styles.label("Scores"), scene.tint(f"{city.score(box, player)} VP"), min(width, 12)),
                f"capital:{player.capital}",
            )
        )
        for name in player.landmark_cards:
            card = box.landmark_cards[name]
            progress = f"Goal {measure(scene.view, scene.seat, card.goal)}/{card.amount}"
            lines += [
                Text(),
                placed(styles.label(progress), f"goal:{name}"),
                styles.chip(scene, f"goal:{name}", styles.LANDMARK_INK),
            ]
        return lines
