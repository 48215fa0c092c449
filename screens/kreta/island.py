"""The map with all that stands on it."""

from collections.abc import Iterator
from itertools import pairwise

from textual.geometry import Region

from rules.kreta.box.ids import Place, split
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import margin
from rules.kreta.play.sites import berths, figures_on_board
from rules.kreta.state import Player
from rules.kreta.words import scorings
from screens.canvas.canvas import Canvas
from screens.canvas.motion import along
from screens.canvas.paint import LIT, RED, TEAL, Paint, Span, as_ground, mix, owner
from screens.canvas.words import bold, fitting, width_of
from screens.kreta import notes, pieces, preview, terrain
from screens.kreta.pieces import Figure, Party
from screens.kreta.plan import Plan
from screens.kreta.style import BORDER, CHALK, DUE, FLAGS, GAIN, MOVED, SPRAY, STONE, TIMBER, KretaScene, crop_sign


class Island:
    """One drawing of it, for the position that the lit option would leave."""

    def __init__(self, plan: Plan, scene: KretaScene) -> None:
        self.plan, self.scene, self.shown = plan, scene, preview.shown(scene)
        self.gains, self.movers, self.route = preview.gains(scene), preview.movers(scene), preview.route(scene)
        self.canvas = terrain.sea(plan, terrain.in_lines(scene.look)).copy()
        self._due = {
            name: when for when, card in [*enumerate(scene.state.row[:FACE_UP])][::-1] for name in scene.box.forts[card]
        }

    def draw(self) -> Canvas:
        plan, canvas, look = self.plan, self.canvas, self.scene.look
        lights, settled = dict(self._lights()), set(figures_on_board(self.shown.state))
        for name, light in lights.items():
            ground, at = terrain.province(plan, name, light, look, name in settled)
            canvas.put(ground, at.x, at.y)
        for wanted in () if terrain.in_lines(look) else terrain.EDGES:
            for line, at in (terrain.edge(plan, name, light) for name, light in lights.items() if light == wanted):
                canvas.put(line, at.x, at.y)
        notes.write(canvas, plan, self.scene)
        self._draw_route()
        for name in plan.harbours:
            self._draw_harbour(name)
        built = {space: seat for seat, player in enumerate(self.shown.state.players) for space in player.forts}
        for space in plan.forts:
            self._draw_fort(space, built.get(space))
        for name, light in lights.items():
            self._draw_name(name, light)
            self._draw_worth(name, self._draw_crowd(name))
        return canvas

    def _lights(self) -> Iterator[tuple[str, terrain.Light]]:
        scene, (kind, pointed) = self.scene, split(self.scene.place)
        around = scene.box.forts.get(pointed, ()) if kind in (Place.CARD, Place.FORT) else ()
        around = (pointed,) if kind == Place.HARBOUR else around
        picking = any(split(place)[0] == Place.PROVINCE for place in scene.legal)
        counted = [event.places for event in scene.take if event.kind == "province"]
        for name in scene.box.provinces:
            place = Place.PROVINCE.of(name)
            if place == scene.place or (place,) in counted:
                yield name, "lit"
            elif name in around:
                yield name, "touched"
            elif (picking and place not in scene.legal) or (counted and self._due.get(name) != 0):
                yield name, "dim"
            else:
                yield name, "next" if self._due.get(name) == 0 else "plain"

    def _draw_name(self, name: str, light: terrain.Light) -> None:
        canvas, lines, when = self.canvas, self.plan.names[name], self._due.get(name)
        for spot, text in lines:
            if light == "lit":
                canvas.fill(*spot, LIT)
                said = bold(text)
            elif when is not None:
                canvas.fill(*spot, DUE[when])
                said = CHALK(text, True)
            else:
                said = (STONE if light == "dim" else CHALK)(text)
            canvas.write(spot.x, spot.y, said, width=spot.width, align="centre")
        if lines:
            self._mark_mover(Place.PROVINCE.of(name), lines[0][0])

    def _draw_worth(self, name: str, figures: Region) -> None:
        """What going there would win; or its points, in the colour of whoever leads alone, and then its tile."""
        spot, scene, when = self.plan.worths[name], self.scene, self._due.get(name)
        if figures.overlaps(spot):
            spot = self.plan.spare_worths[name] or Region(figures.right, spot.y, spot.right - figures.right, 1)
        count, tile = scorings.standing(self.shown, name), scene.state.tiles.get(name)
        figure, ground, crop = str(count.points), None, crop_sign(tile) if tile else None
        if points := self.gains.get(Place.PROVINCE.of(name)):
            figure, ground, crop = f"{points:+}", GAIN if points > 0 else RED, None
        elif count.ranking and margin(count.influence, count.ranking[0]):
            ground = as_ground(owner(count.ranking[0]).paint)
        star = "★" if when is None or scene.look.colour else FLAGS[when]
        said = fitting(spot.width, *((bold if ground else CHALK)(text) for text in (figure + star, figure)))
        if ground:
            self.canvas.fill(spot.x, spot.y, width_of(said), 1, ground)
        x = self.canvas.write(spot.x, spot.y, said)
        self.canvas.write(x, spot.y, fitting(spot.right - x, crop))

    def _mark_mover(self, place: str, spot: Region) -> None:
        if place in self.movers:
            seat = self.movers[place]
            sign = Canvas(1, 1, BORDER)
            sign.write(0, 0, (TEAL if seat is None else owner(seat).paint)(MOVED, True))
            self.canvas.put(sign, spot.x - 1 if spot.x else spot.right, spot.y)

    def _draw_crowd(self, name: str) -> Region:
        """Gives the room that the figures take."""
        count, plan, yard = scorings.standing(self.shown, name), self.plan, self.plan.yards[name]
        now, was = self.shown.state.players, self.scene.state.players
        parties = tuple(
            Party(owner(seat), count.influence[seat], tuple(_figures(seat, now[seat], was[seat], name)))
            for seat in count.ranking
        )
        if not parties:
            return Region()
        spared = yard.right - plan.worths[name].x if yard.overlaps(plan.worths[name]) else 0
        crowd = pieces.crowd(parties, yard.size, plan.scale, self.scene.look, spared)
        self.canvas.put(crowd, yard.x, yard.y)
        return yard._replace(width=max((x + sprite.width for sprite, x, _ in crowd.pieces.values()), default=0))

    def _draw_route(self) -> None:
        for start, end in pairwise(map(self.plan.middle, self.route)):
            dots = max(2, round(abs(complex(end[0] - start[0], 2 * (end[1] - start[1]))) / 2))
            for dot in range(dots):
                x, y = along((start, end), dot / dots)
                if terrain.in_lines(self.scene.look):
                    self.canvas.write(int(x), int(y), LIT("•", True))
                else:
                    self.canvas.fill(int(x), int(2 * y) / 2, 1, 0.5, LIT)

    def _marker(self, place: str, spot: Region, ground: Paint, said: Span) -> None:
        """A jetty or an empty fort space: lit, or with what it would win, or as it lies."""
        if place == self.scene.place or place in self.scene.legal:
            ground = GAIN if self.gains.get(place, 0) > 0 else STONE
            ground = LIT if place == self.scene.place else ground
            said = bold(f"{self.gains[place]:+}" if place in self.gains else said.text)
        self.canvas.fill(*spot, ground)
        self.canvas.write(spot.x, spot.y, said, width=spot.width, align="centre")
        self.canvas.place(place, spot)

    def _draw_harbour(self, name: str) -> None:
        place, plan, canvas = Place.HARBOUR.of(name), self.plan, self.canvas
        self._marker(place, plan.harbours[name], TIMBER, CHALK("╥╥╥"))
        players = zip(self.shown.state.players, self.scene.state.players, strict=True)
        ships = [
            (name not in was.ships, seat, now.ships.index(name))
            for seat, (now, was) in enumerate(players)
            if name in now.ships
        ]
        for berth, (ghost, seat, number) in zip(
            plan.berths[name], sorted(ships, key=lambda ship: ship[1]), strict=False
        ):
            canvas.piece(
                f"ship:{seat}:{number}",
                pieces.ship(owner(seat), berth.size, self.scene.look, ghost=ghost),
                berth.x,
                berth.y,
            )
            canvas.place(place, berth)
        for berth in plan.berths[name][len(ships) : berths(self.shown)]:
            if berth.height > 1 and place in self.scene.legal:
                canvas.write(berth.x, berth.bottom - 1, SPRAY("○"), width=berth.width, align="centre")
        canvas.place(place, plan.harbours[name])
        self._mark_mover(place, plan.harbours[name])

    def _draw_fort(self, space: str, seat: int | None) -> None:
        place, scene, marker, tower = Place.FORT.of(space), self.scene, self.plan.forts[space], self.plan.towers[space]
        row = scene.state.row[:FACE_UP]
        if seat is not None:
            ghost = space not in scene.state.players[seat].forts
            picture = pieces.fort(owner(seat), tower.size, scene.look, lit=ghost)
            self.canvas.piece(place, picture, tower.x, tower.y)
            self.canvas.place(place, marker if ghost else tower)
            self._mark_mover(place, tower)
        elif space in row:
            self._marker(place, marker, DUE[row.index(space)], CHALK(space, True))
        elif self.plan.roomy or place in scene.legal or place == scene.place:
            self._marker(place, marker, BORDER, mix(STONE, BORDER, 0.3)(space))
        else:
            self.canvas.place(place, marker)


def _figures(seat: int, now: Player, was: Player, province: str) -> Iterator[Figure]:
    """Those that are not yet there in truth are ghosts."""
    for kind, places, true in (
        ("village", now.villages, was.villages),
        ("abbot", [now.abbot], [was.abbot]),
        ("villager", now.villagers, was.villagers),
    ):
        for number, place in enumerate(places):
            if place == province:
                yield Figure(kind, f"{kind}:{seat}:{number}", true[number : number + 1] != [province])
