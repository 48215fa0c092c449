"""A capital city, with the ghost of the piece being placed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from rich.text import Text

from rules.core.english import counted
from rules.tapestry.box import ids
from rules.tapestry.box.grid import Grid, column_name
from rules.tapestry.box.ids import Cell
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import city
from rules.tapestry.words import placements
from screens.palette import BLUE, CURSOR, FAINT, GREEN, INK, MUTED, PAPER, PURPLE
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import placed

_GROUNDS = ("#2b3a2e", "#3d4a35", "#33414a", "#463f33")
_DOTS = (" · ", " : ", " ' ", " , ")
"""Tell districts apart where their shades cannot."""
_PRINTED = {"#": ("▓▓▓", "#6b6f7a"), "C": (" † ", GREEN), "L": (" ○ ", GREEN)}
_SHORT = {"market": "Mkt", "house": "Hse", "farm": "Frm", "armory": "Arm"}
_LANDMARK_INKS = (styles.LANDMARK_INK, BLUE, PURPLE)
_GHOST = f"bold #ffffff on {CURSOR}"
_STEP = 4
"""Columns from one plot to the next."""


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
    grid, plot = scene.box.grids[capital], scene.box.capitals[capital].plots[cell[0] - 1][cell[1] - 1]
    if (district := grid.district_of[cell]) == "-":
        return Text("≈≈≈", styles.TERRAIN_INKS["W"])
    shade = _shades(grid)[district]
    face, colour = _PRINTED.get("#" if rough else plot, (_DOTS[0 if scene.look.painted else shade], MUTED))
    return Text(face, f"{colour} on {_GROUNDS[shade]}" if scene.look.painted else colour)


def _piece(scene: TapestryScene, face: str, colour: str) -> Text:
    return Text(face, f"bold {PAPER} on {colour}" if scene.look.painted else f"bold {colour}")


def _spelt(name: str, cells: list[Cell], blank: str) -> dict[Cell, str]:
    """A landmark's name over its plots and the gaps after them, running on from row to row."""
    rows = [list(row) for _, row in groupby(sorted(cells), lambda cell: cell[0])]
    left, faces = name.encode("ascii", "replace").decode(), dict[Cell, str]()
    for row in rows:
        room = _STEP * len(row) - 1
        cut = left.rfind(" ", 0, room + 1) if len(left) > room and " " in left[: room + 1] else room
        letters, left = left[:cut].ljust(room + 1, blank), left[cut:].lstrip()
        faces |= {cell: letters[_STEP * at : _STEP * (at + 1)] for at, cell in enumerate(row)}
    return faces


def mat_picture(scene: TapestryScene, capital: str, *, narrow: bool = False) -> list[Text]:
    rows = groupby(scene.box.grids[capital].cells, lambda cell: cell[0])
    return [
        Text.assemble(*(_printed(scene, capital, cell)[1 : 2 if narrow else 3] for cell in cells)) for _, cells in rows
    ]


def landmark_picture(scene: TapestryScene, name: str) -> list[Text]:
    block = _piece(scene, "[]", styles.LANDMARK_INK)
    return [Text.assemble(*(block if plot == "X" else "  " for plot in row)) for row in scene.box.landmarks[name].shape]


class City(TapestryPanel):
    TITLE = "Capital"
    KEY = "c"
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, f"capital: {scene.box.capitals[scene.state.players[scene.seat].capital].name}")

    def legend(self, scene: TapestryScene) -> Text:
        return Text("Mkt market Hse house Frm farm Arm armory")

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        box, player = scene.box, scene.state.players[scene.seat]
        done = (
            counted(len(city.districts(box, player)), "district"),
            counted(len(city.rows(box, player)), "row"),
            counted(len(city.columns(box, player)), "column"),
        )
        facts = placed(
            scene.tint(f"{', '.join(done)}: {city.score(box, player)} VP", MUTED), f"capital:{player.capital}"
        )
        lines = [*_Plan(scene).lines(), facts]
        return lines + ([Text("▓ impassable, and counts as filled", MUTED)] if len(lines) < height else [])


class _Plan:
    """The plots, with a gap after each that shows a district's edge or carries on what lies across it."""

    def __init__(self, scene: TapestryScene) -> None:
        self.scene, self.player = scene, scene.state.players[scene.seat]
        box, player = scene.box, self.player
        self.grid = grid = box.grids[player.capital]
        self.faces: dict[Cell, Text] = {}
        self.gaps: dict[Cell, Text] = {}
        rough = city.impassable(box, player)
        for cell, letter in zip(grid.cells, player.city, strict=True):
            name = next((each for each in BUILDINGS if each[0] == letter), "")
            printed = _printed(scene, player.capital, cell, rough=bool(rough & grid.bits[cell]))
            self.faces[cell] = _piece(scene, _SHORT[name], styles.BUILDING_INKS[name]) if name else printed
        for number, footing in enumerate(player.footings):
            self._put_landmark(
                box.landmarks[footing.landmark].name, city.cells_under(box, footing), _LANDMARK_INKS[number % 3]
            )
        self._put_ghost()

    def _put_landmark(self, name: str, cells: list[Cell], colour: str) -> None:
        blank = " " if self.scene.look.painted else "="
        named = _spelt(name, [cell for cell in cells if cell in self.grid.bits], blank)
        for row, column in cells:
            heading = column_name(column) if not row and 0 < column <= self.grid.width else ""
            heading = str(row) if not column and 0 < row <= self.grid.height else heading
            letters = named.get((row, column), heading.center(_STEP - 1, blank) + blank)
            self.faces[row, column] = _piece(self.scene, letters[:-1], colour)
            if (row, column + 1) in cells:
                self.gaps[row, column] = _piece(self.scene, letters[-1], colour)

    def _put_ghost(self) -> None:
        """The piece in hand, and a glow on all that it would complete."""
        scene, decision = self.scene, self.scene.view.decision
        option = styles.lit_option(scene, "build") or styles.lit_option(scene, "plot")
        if (
            not option
            or not decision
            or decision.seat != scene.seat
            or not scene.lit
            or scene.place != scene.lit.choice.place
        ):
            return
        if decision.kind not in ("building", "landmark"):
            return
        piece = styles.asked_about(scene)
        plots = placements.newly_filled(scene.view, scene.seat, piece, option)
        complete = [gap.area for gap in placements.gaps(scene.view, scene.seat) if not gap.empty & ~plots]
        for cell, bit in self.grid.bits.items():
            if any(area & bit for area in complete):
                self.faces[cell] = Text(
                    self.faces[cell].plain, f"bold {PAPER} on {GREEN}" if scene.look.painted else f"bold {GREEN}"
                )
        cells = (
            [ids.read_plot(option)]
            if piece in BUILDINGS
            else city.cells_under(scene.box, city.read_footing(piece, option))
        )
        for row, column in cells:
            self.faces[row, column] = Text(f"[{piece[0].upper()}]", _GHOST)
            self.gaps |= {(row, column): Text(" ", _GHOST)} if (row, column + 1) in cells else {}

    def _face(self, row: int, column: int) -> Text:
        scene, place = self.scene, ids.city_plot(self.scene.seat, (row, column))
        if (face := self.faces.get((row, column))) is None:
            label = column_name(column) if not row and 0 < column <= self.grid.width else ""
            label = str(row) if not column and 0 < row <= self.grid.height else label
            face = Text(label.center(3), MUTED)
            return placed(face, place) if place in scene.legal else face
        face = face.copy()
        if place == scene.place and not face.plain.startswith("["):
            face = Text(face.plain if face.plain.strip().isalpha() else "[ ]", _GHOST)
        face.stylize("underline" if place in scene.marked else "")
        return placed(face, place)

    def _gap(self, row: int, column: int) -> Text:
        here, beyond = (self.grid.district_of.get((row, each)) for each in (column, column + 1))
        if (row, column) in self.gaps:
            return self.gaps[row, column]
        if here != beyond:
            return Text("│", FAINT if None in (here, beyond) else INK)
        shade = _shades(self.grid)[here] if here and here != "-" and self.scene.look.painted else None
        return Text(" ", "" if shade is None else f"on {_GROUNDS[shade]}")

    def _rule(self, row: int) -> list[Text]:
        """Only where a whole band of districts ends, as each takes a row."""
        columns, of = range(1, self.grid.width + 1), self.grid.district_of
        if not 0 < row < self.grid.height or any(of[row, each] == of[row + 1, each] for each in columns):
            return []
        parts = ("───" + ("┼" if of[row, each] != of.get((row, each + 1), of[row, each]) else "─") for each in columns)
        return [Text("   ├" + "".join(parts)[:-1] + "┤", INK)]

    def lines(self) -> Iterator[Text]:
        for row in range(self.grid.height + 2):
            parts = (
                part
                for column in range(self.grid.width + 2)
                for part in (self._face(row, column), self._gap(row, column))
            )
            yield Text.assemble(*parts)[:-1]
            yield from self._rule(row)
