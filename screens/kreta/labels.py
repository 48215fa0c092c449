"""What is written on the land: each province's label, the harbours and the fort spaces."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from rules.kreta.box.ids import Place, split
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import influence
from rules.kreta.play.sites import berths
from rules.kreta.words import phrases
from screens.canvas.cells import Look
from screens.kreta import preview, styles
from screens.kreta.canvas import Pen, Run, length
from screens.kreta.preview import Arrival
from screens.kreta.styles import KretaScene
from screens.palette import CURSOR, GOLD, INK, MUTED, PAPER, PLAYER_COLOURS, PLAYER_MARKS

STEP, MOVED = Pen(f"bold {PAPER}", GOLD), Pen(f"bold {GOLD}")


def _fitting(width: int, spellings: Iterable[list[Run]]) -> list[Run]:
    """The first spelling that fits, or as much of the last as does."""
    runs: list[Run] = []
    for runs in spellings:
        if length(runs) <= width:
            break
    while length(runs) > width:
        runs = runs[:-1]
    return runs


def _clip(name: str, width: int) -> str:
    return name if cell_len(name) <= width else set_cell_size(name, width - 1).rstrip() + "."


class Labels:
    """For the position that the highlighted option would leave. Pieces that have just arrived are in reverse."""

    def __init__(self, scene: KretaScene, *, roomy: bool) -> None:
        self.scene, self.roomy, self.signs = scene, roomy, styles.signs(scene.look)
        self.shown, box = preview.shown(scene), scene.box
        self.influence = {name: influence(self.shown, name) for name in box.provinces}
        self.arrivals = Counter(preview.arrivals(scene))
        self.gainers = {
            (seat, name) for seat, piece, at in self.arrivals for name in (box.forts[at] if piece == "fort" else (at,))
        }
        scored = {place for event in scene.news if event.seat is None for place in event.places}
        self.marked = (scene.marked - scored).union(*(event.places for event in preview.rivals_moves(scene)))
        kind, name = split(scene.place)
        self.lit = name if kind in (Place.PROVINCE, Place.HARBOUR) else ""
        self.route = preview.route(scene)
        self.touched = box.forts[name] if kind in (Place.CARD, Place.FORT) else self.route
        """The provinces that the highlighted thing bears on."""

    def leaders(self, name: str) -> list[int]:
        most = max(self.influence[name])
        return [seat for seat, own in enumerate(self.influence[name]) if own == most > 0]

    def due(self, name: str) -> list[int]:
        """Which of the face-up fort cards score a province."""
        return [when for when, card in enumerate(self.scene.state.row[:FACE_UP]) if name in self.scene.box.forts[card]]

    def province(self, name: str, widths: Sequence[int]) -> list[list[Run]]:
        """A row for each width. Three rows have no room for the figures, but for abbots."""
        ink = Pen((PAPER if name == self.lit else styles.STONE) if self.scene.look.painted else INK)
        title, terrain = self._title(name, widths[0], ink), self.scene.box.provinces[name].terrain
        if len(widths) == 3:
            worth = self._worth(name, widths[1], self.signs[terrain], ink, self._abbots(name))
            return [title, worth, self._standing(name, widths[2], ink)]
        figures = (self._figures(name, gap=" "), self._figures(name), self._figures(name, marks=False))
        land: list[list[Run]] = [[(terrain, ink)]] if len(widths) > 4 else []
        abbots = self._abbots(name) if length(figures[1]) > widths[-1] else []  # Or only colour would say whose.
        worth = self._worth(name, widths[-3], "" if land else self.signs[terrain], ink, abbots)
        return [title, *land, worth, self._standing(name, widths[-2], ink), _fitting(widths[-1], figures)]

    def _title(self, name: str, width: int, ink: Pen) -> list[Run]:
        look = self.scene.look
        stars = [(styles.stars(look)[when], plate(look, when)) for when in self.due(name)]
        pen = stars[0][1] if stars else ink._replace(style=f"bold {ink.style}")
        title, after = self.scene.box.provinces[name].name, list[Run]()
        room = width - length(stars) - cell_len(title)
        if name in self.route:
            step = str(self.route.index(name))
            after = [(" " if room > 1 else "", ink), (step, STEP)]
        elif Place.PROVINCE.of(name) in self.marked and (room > 0 or all(name != at for _, at in self.gainers)):
            after = [(self.signs["moved"], ink._replace(style=f"bold {ink.style}") if name == self.lit else MOVED)]
        return [*stars, (_clip(title, width - length(stars + after)), pen), *after]

    def _standing(self, name: str, width: int, ink: Pen) -> list[Run]:
        """Everyone's influence, most first. Those who tie for the lead share one figure."""
        amounts, leaders = self.influence[name], self.leaders(name)
        seats = sorted((seat for seat, own in enumerate(amounts) if own), key=lambda seat: -amounts[seat])
        pens = {seat: self._pen(seat, name, new=(seat, name) in self.gainers) for seat in seats}
        tied = leaders if len(leaders) > 1 else []

        def spelt(gap: str) -> list[Run]:
            runs = [*((PLAYER_MARKS[seat], pens[seat]) for seat in tied), (f"={max(amounts)}", ink)] if tied else []
            for seat in seats[len(tied) :]:
                runs += [(gap if runs else "", ink), (f"{PLAYER_MARKS[seat]}{amounts[seat]}", pens[seat])]
            return runs

        return _fitting(width, map(spelt, (" ", "")))

    def _worth(self, name: str, width: int, land: str, ink: Pen, abbots: list[Run]) -> list[Run]:
        box, tile = self.scene.box, self.scene.state.tiles.get(name)
        points, crop = box.points[name], box.crops[tile].name if tile else ""
        texts = [f"{land} {points} pts {crop}", f"{land}{points} pts {crop}"] if self.roomy else []
        texts += [f"{land}{points} {crop or 'pts'}", f"{land}{points} {crop[:3]}", f"{land}{points}", ""]
        gap = " " if abbots else ""
        return _fitting(width, ([(text.strip() + gap, ink), *abbots] for text in texts))

    def _abbots(self, name: str) -> list[Run]:
        players = enumerate(self.shown.state.players)
        marks = [(PLAYER_MARKS[seat], self._pen(seat, name)) for seat, player in players if player.abbot == name]
        return [*marks, (self.signs["abbot"], marks[-1][1])] if marks else []

    def _figures(self, name: str, *, gap: str = "", marks: bool = True) -> list[Run]:
        runs: list[Run] = []
        for seat, player in enumerate(self.shown.state.players):
            group = [
                (self.signs[what], self._pen(seat, name, new=count - nth <= self.arrivals[Arrival(seat, what, name)]))
                for what, count in phrases.figures_in(player, name).items()
                for nth in range(count)
            ]
            if group and marks:
                runs.append(((gap if runs else "") + PLAYER_MARKS[seat], self._pen(seat, name)))
            runs += group
        return runs

    def _pen(self, seat: int, province: str, *, new: bool = False) -> Pen:
        return piece(seat, self.scene.look, new=new, on_light=province == self.lit)

    def harbour(self, name: str) -> list[Run]:
        place = Place.HARBOUR.of(name)
        lit, legal = place == self.scene.place, place in self.scene.legal
        water = STEP._replace(place=place) if legal and not lit else Pen(styles.SPRAY, CURSOR if lit else PAPER, place)
        ships = [
            (PLAYER_MARKS[seat], self._marker(Arrival(seat, "ship", name), place))
            for seat, player in enumerate(self.shown.state.players)
            if name in player.ships
        ]
        free = ("○" if legal else "·") * (berths(self.shown) - len(ships))
        return [(self.signs["ship"], water), *ships, (free, water)]

    def fort(self, space: str) -> list[Run]:
        place, scene = Place.FORT.of(space), self.scene
        for seat, player in enumerate(self.shown.state.players):
            if space in player.forts:
                return [(PLAYER_MARKS[seat] + self.signs["fort"], self._marker(Arrival(seat, "fort", space), place))]
        if place == scene.place:
            return [(space.rjust(2), Pen(f"bold {styles.STONE}", CURSOR, place))]
        if place in scene.legal:
            return [(space.rjust(2), STEP._replace(place=place))]
        # On a small map a number would be read as part of the label beside it.
        paper = styles.EMPTY_FORT if scene.look.painted else ""
        return [(space.rjust(2), Pen(f"not bold {MUTED}", paper, place))] if self.roomy else []

    def _marker(self, arrival: Arrival, place: str) -> Pen:
        reverse = "reverse " if arrival in self.arrivals else ""
        return Pen(
            f"bold {reverse}{PLAYER_COLOURS[arrival.seat]}", CURSOR if place == self.scene.place else PAPER, place
        )


@lru_cache(256)
def piece(seat: int, look: Look, *, new: bool = False, on_light: bool = False) -> Pen:
    """A player's colour, made paler or deeper to stand out from the land."""
    colour = PLAYER_COLOURS[seat]
    if new:
        return Pen(f"bold reverse {colour}", PAPER)
    if look.painted:
        colour = styles.blend(colour, PAPER, 0.5) if on_light else styles.blend(colour, "#ffffff", 0.3)
    return Pen(f"bold {colour}")


def plate(look: Look, when: int) -> Pen:
    """For what belongs to the next scoring, or to the one after."""
    if look.painted:
        return Pen(f"bold {styles.STONE}", styles.PLATES[when])
    return Pen(f"bold {styles.DUE[when]}" if when else f"bold reverse {styles.DUE[when]}")
