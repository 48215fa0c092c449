"""What is written on the land: each province's label, the harbours and the fort spaces."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from rules.kreta.box.ids import Place
from rules.kreta.play.scoring import influence
from rules.kreta.play.sites import berths
from rules.kreta.state import Position, State
from rules.kreta.words import phrases
from screens.kreta import styles
from screens.kreta.canvas import Pen, Run, length
from screens.kreta.styles import KretaScene
from screens.palette import CURSOR, GOLD, MUTED, PAPER, PLAYER_COLOURS, PLAYER_MARKS


def _clip(text: str, width: int) -> str:
    return set_cell_size(text, max(0, width)).rstrip()


class Labels:
    def __init__(self, scene: KretaScene, shown: Position, before: State) -> None:
        """Draws the pieces of `shown`, and marks those that stood elsewhere `before`."""
        self.scene, self.shown, self.before = scene, shown, before
        self.signs = styles.signs(scene.look)

    def _piece(self, seat: int, *, new: bool) -> Pen:
        return Pen(f"bold {PLAYER_COLOURS[seat]}{' reverse' * new}", PAPER)

    def province(self, name: str, widths: Sequence[int]) -> list[list[Run]]:
        """A row for each width: the name, the points and tile, the figures, and if there is a fourth, the influence."""
        box, tile = self.scene.box, self.scene.state.tiles.get(name)
        below: list[Run] = []
        beside: list[Run] = []
        for group in sorted(self._figures(name), key=length, reverse=True):
            (below if not below or length(below) + length(group) <= widths[2] else beside).extend(group)
        large = len(widths) > 3
        worth = f"{box.points[name]}{' pts' * large}{f' {box.crops[tile]}' if tile else ''}"
        if cell_len(worth) + length(beside) > widths[1] and beside:
            worth = worth.replace(" ", "", 1)
        rows = [self._plate(name, widths[0]), [(_clip(worth, widths[1] - length(beside)), Pen()), *beside], below]
        return [*rows, self._influence(name, widths[3])] if large else rows

    def _plate(self, name: str, width: int) -> list[Run]:
        scene = self.scene
        due = [when for when, card in enumerate(scene.state.row[:2]) if name in scene.box.forts[card]]
        stars = [(styles.stars(scene.look)[when], self.due(when)) for when in due]
        title = _clip(scene.box.provinces[name].name, width - len(stars))
        return [*stars, (title, stars[0][1] if stars else Pen())]

    def due(self, when: int) -> Pen:
        """For what belongs to the next scoring, or to the one after."""
        if self.scene.look.painted:
            return Pen(f"bold {styles.STONE}", styles.PLATES[when])
        return Pen(f"bold {styles.DUE[when]}")

    def _figures(self, name: str) -> list[list[Run]]:
        groups = []
        for seat, (player, earlier) in enumerate(zip(self.shown.state.players, self.before.players, strict=True)):
            old, group = phrases.figures_in(earlier, name), []
            for what, count in phrases.figures_in(player, name).items():
                group += [(self.signs[what], self._piece(seat, new=nth >= old[what])) for nth in range(count)]
            if group:
                groups.append([(PLAYER_MARKS[seat], self._piece(seat, new=False)), *group])
        return groups

    def _influence(self, name: str, width: int) -> list[Run]:
        parts = [f"{PLAYER_MARKS[seat]}{own}" for seat, own in enumerate(influence(self.shown, name)) if own]
        spaced = " ".join(parts)
        return [(spaced if len(spaced) <= width else "".join(parts), Pen())]

    def harbour(self, name: str) -> list[Run]:
        place = Place.HARBOUR.of(name)
        lit, legal = place == self.scene.place, place in self.scene.legal
        water = (
            Pen(f"bold {PAPER}", GOLD, place)
            if legal and not lit
            else Pen(styles.SPRAY, CURSOR if lit else PAPER, place)
        )
        ships = [
            (PLAYER_MARKS[seat], self._marker(seat, place, new=name not in self.before.players[seat].ships))
            for seat, player in enumerate(self.shown.state.players)
            if name in player.ships
        ]
        return [
            (self.signs["ship"], water),
            *ships,
            (("○" if legal else "·") * (berths(self.shown) - len(ships)), water),
        ]

    def fort(self, space: str, *, large: bool) -> list[Run]:
        place, scene = Place.FORT.of(space), self.scene
        # Without fills, a small map's markers run into its labels unless they are reversed or kept short.
        crowded = not (large or scene.look.painted or any(each.startswith("fort:") for each in scene.legal))
        for seat, player in enumerate(self.shown.state.players):
            if space in player.forts:
                pen = self._marker(seat, place, new=crowded or space not in self.before.players[seat].forts)
                return [(PLAYER_MARKS[seat] + self.signs["fort"], pen)]
        if place == scene.place:
            return [(space.rjust(2), Pen(f"bold {styles.STONE}", CURSOR, place))]
        if scene.look.painted:
            return [
                (space.rjust(2), Pen(f"not bold {PAPER}", GOLD if place in scene.legal else styles.EMPTY_FORT, place))
            ]
        style = f"bold {GOLD}" if place in scene.legal else f"not bold {MUTED}"
        return [("()" if crowded else space.rjust(2), Pen(style, place=place))]

    def _marker(self, seat: int, place: str, *, new: bool) -> Pen:
        lit = place == self.scene.place
        return Pen(self._piece(seat, new=new and not lit).style, CURSOR if lit else PAPER, place)
