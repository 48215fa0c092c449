"""The map with all that stands on it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from textual.geometry import Region

from rules.kreta.box.ids import Place, split
from screens.canvas.canvas import Canvas
from screens.canvas.motion import along
from screens.canvas.paint import LIT, RED, TEAL, Paint, Span, as_ground, mix
from screens.canvas.words import bold, fitting, width_of
from screens.kreta import notes, pieces, terrain
from screens.kreta.pieces import Figure, Party
from screens.kreta.plan import Plan
from screens.kreta.style import BORDER, CHALK, DUE, FLAGS, GAIN, MOVED, STONE, TIMBER, crop_sign
from screens.kreta.survey import Standing, Survey


@lru_cache(4)
def island(plan: Plan, survey: Survey) -> Canvas:
    return _Island(plan, survey).draw()


class _Island:
    def __init__(self, plan: Plan, survey: Survey) -> None:
        self.plan, self.survey, self.look, box = plan, survey, survey.look, plan.box
        self.gains, self.movers, self.tiles = dict(survey.gains), dict(survey.movers), dict(survey.tiles)
        self.due = {name: when for when, card in [*enumerate(survey.cards)][::-1] for name in box.forts[card]}
        self.canvas = terrain.sea(plan, terrain.in_lines(self.look)).copy()
        self.standing: dict[str, list[Standing]] = {}
        """By place."""
        for piece in survey.pieces:
            kind = {"ship": Place.HARBOUR, "fort": Place.FORT}.get(piece.kind, Place.PROVINCE)
            self.standing.setdefault(kind.of(piece.at), []).append(piece)

    def draw(self) -> Canvas:
        plan, canvas, survey, lights = self.plan, self.canvas, self.survey, self._lights()
        for name, light in lights.items():
            ground, at = terrain.province(plan, name, light, self.look, Place.PROVINCE.of(name) in self.standing)
            canvas.put(ground, at.x, at.y)
        for wanted in () if terrain.in_lines(self.look) else terrain.EDGES:
            edged = (name for name, light in lights.items() if light == wanted)
            for line, at in (terrain.edge(plan, name, wanted) for name in edged):
                canvas.put(line, at.x, at.y)
        for note in notes.laid_out(plan, self.look, survey.told, survey.owners[0], keyed=survey.keyed):
            canvas.put(*note)
        self._draw_route()
        for name in plan.harbours:
            self._draw_harbour(name)
        for space in plan.forts:
            self._draw_fort(space)
        for (name, light), influence in zip(lights.items(), survey.influence, strict=True):
            shade = terrain.shade(plan, name, light)
            plate = mix(shade, BORDER, 0.5) if plan.roomy else shade
            self._draw_name(name, light, plate, self._leader(influence))
            self._draw_worth(name, influence, plate, self._draw_crowd(name, influence, shade, light))
        return canvas

    def _lights(self) -> dict[str, terrain.Light]:
        survey, (kind, pointed) = self.survey, split(self.survey.place)
        around = self.plan.box.forts[pointed] if kind in (Place.CARD, Place.FORT) else (pointed,)
        picking = any(split(place)[0] == Place.PROVINCE for place in survey.legal)

        def light(name: str) -> terrain.Light:
            place, next_due = Place.PROVINCE.of(name), self.due.get(name) == 0
            if place == survey.place or name == survey.counted:
                return "lit"
            if name in around:
                return "touched"
            if (picking and place not in survey.legal) or (survey.counted and not next_due):
                return "dim"
            if name in self.due and self.plan.roomy and self.look.depth == "full":
                return "next" if next_due else "then"
            return "plain"

        return {name: light(name) for name in self.plan.box.provinces}

    def _leader(self, influence: Sequence[int]) -> Paint | None:
        """The colour of whoever has most, alone."""
        most = max(influence)
        return as_ground(self.survey.owners[influence.index(most)].paint) if influence.count(most) == 1 else None

    def _draw_name(self, name: str, light: terrain.Light, shade: Paint, leader: Paint | None) -> None:
        lines, when = self.plan.names[name], self.due.get(name)
        for spot, text in lines:
            if light == "lit":
                ground, said = LIT, bold(text)
            elif when is not None and light not in ("next", "then"):
                ground, said = DUE[when], CHALK(text, True)
            elif leader and light != "dim" and self.plan.roomy:
                ground, said = leader, bold(text)
            else:
                ground, said = shade, (STONE if light == "dim" else CHALK)(text)
            joins = self.plan.roomy and self.plan.worths[name].offset == (spot.right + 1, spot.y)
            self.canvas.put(_label(spot.width + joins, ground, said), spot.x, spot.y)
        if lines:
            self._mark_mover(Place.PROVINCE.of(name), lines[0][0])

    def _draw_worth(self, name: str, influence: Sequence[int], shade: Paint, figures: Region) -> None:
        """What going there would win; or its points, in the colour of whoever leads alone, and then its tile."""
        spot, when = self.plan.worths[name], self.due.get(name)
        if figures.overlaps(spot):
            spot = self.plan.spare_worths[name] or Region(figures.right, spot.y, spot.right - figures.right, 1)
        figure, ground, tile = str(self.plan.box.points[name]), self._leader(influence), self.tiles.get(name, "")
        star = "★" if when is None or self.look.colour else FLAGS[when]
        if points := self.gains.get(Place.PROVINCE.of(name)):
            figure, star, ground, tile = f"{points:+}", "", GAIN if points > 0 else RED, ""
        self.canvas.put(_worth(figure, star, tile, ground, shade, spot.width), spot.x, spot.y)

    def _mark_mover(self, place: str, spot: Region) -> None:
        if place in self.movers:
            seat = self.movers[place]
            paint = TEAL if seat is None else self.survey.owners[seat].paint
            self.canvas.put(_label(1, BORDER, paint(MOVED, True)), spot.x - 1 if spot.x else spot.right, spot.y)

    def _draw_crowd(self, name: str, influence: Sequence[int], shade: Paint, light: terrain.Light) -> Region:
        """Gives the room that the figures take. Influence is counted out only where it is about to matter."""
        counted = (name in self.due and (self.survey.weighing or not self.plan.scale)) or light in ("lit", "touched")
        plan, survey, yard = self.plan, self.survey, self.plan.yards[name]
        here = self.standing.get(Place.PROVINCE.of(name), ())
        parties = tuple(
            Party(
                survey.owners[seat],
                influence[seat] if counted else None,
                tuple(Figure(each.kind, each.name, each in survey.ghosts) for each in here if each.seat == seat),
            )
            for seat in sorted(range(len(influence)), key=lambda seat: -influence[seat])
            if influence[seat] and (counted or any(each.seat == seat for each in here))
        )
        if not parties:
            return Region()
        spared = yard.right - plan.worths[name].x if yard.overlaps(plan.worths[name]) else 0
        # With few colours, a player's cannot be told from every terrain.
        ground = BORDER if plan.scale or self.look.depth != "full" else shade
        crowd = pieces.crowd(parties, yard.size, plan.scale, self.look, spared, ground)
        self.canvas.put(crowd, yard.x, yard.y)
        return yard._replace(width=max((x + sprite.width for sprite, x, _ in crowd.pieces.values()), default=0))

    def _draw_route(self) -> None:
        for start, end in pairwise(map(self.plan.middle, self.survey.route)):
            dots = max(2, round(abs(complex(end[0] - start[0], 2 * (end[1] - start[1]))) / 2))
            for x, y in (along((start, end), dot / dots) for dot in range(dots)):
                if terrain.in_lines(self.look):
                    self.canvas.write(int(x), int(y), LIT("•", True))
                else:
                    self.canvas.fill(int(x), int(2 * y) / 2, 1, 0.5, CHALK)

    def _draw_marker(self, place: str, spot: Region, ground: Paint, said: Span) -> None:
        """A jetty or an empty fort space: lit, or with what it would win, or as it lies."""
        if place == self.survey.place or place in self.survey.legal:
            ground = GAIN if self.gains.get(place, 0) > 0 else STONE
            ground = LIT if place == self.survey.place else ground
            gain = f"{self.gains[place]:+}" if place in self.gains else ""
            said = bold(gain or said.text)
        label = _label(max(spot.width, len(said.text)), ground, said)
        self.canvas.put(label, min(spot.x, self.canvas.width - label.width), spot.y, place)

    def _draw_harbour(self, name: str) -> None:
        place, jetty, survey = Place.HARBOUR.of(name), self.plan.harbours[name], self.survey
        ships = list(zip(self.standing.get(place, ()), self.plan.berths[name], strict=False))
        for ship, berth in ships:
            picture = pieces.ship(survey.owners[ship.seat], berth.size, self.look, ghost=ship in survey.ghosts)
            self.canvas.piece(ship.name, picture, berth.x, berth.y)
            self.canvas.place(place, berth)
        self._draw_marker(place, jetty, TIMBER, CHALK("╥╥╥"))
        self._mark_mover(place, jetty)

    def _draw_fort(self, space: str) -> None:
        place, survey = Place.FORT.of(space), self.survey
        marker, tower = self.plan.forts[space], self.plan.towers[space]
        if place in self.standing:
            fort = self.standing[place][0]
            picture = pieces.fort(survey.owners[fort.seat], tower.size, self.look, lit=fort in survey.ghosts)
            self.canvas.piece(fort.name, picture, tower.x, tower.y)
            self.canvas.place(place, marker if fort in survey.ghosts else tower)
            self._mark_mover(place, tower)
        elif space in survey.cards:
            self._draw_marker(place, marker, DUE[survey.cards.index(space)], CHALK(space, True))
        elif place in survey.legal or place == survey.place:
            self._draw_marker(place, marker, BORDER, mix(STONE, BORDER, 0.3)(space))
        else:  # Its number matters only to the Architect, and would crowd the labels.
            self.canvas.place(place, marker)


@lru_cache(256)
def _label(width: int, ground: Paint, said: Span) -> Canvas:
    label = Canvas(width, 1, ground)
    label.write(0, 0, said, width=width, align="centre")
    return label


@lru_cache(256)
def _worth(figure: str, star: str, tile: str, ground: Paint | None, shade: Paint, room: int) -> Canvas:
    said = fitting(room, *((bold if ground else CHALK)(text) for text in (figure + star, figure)))
    crop = fitting(room - width_of(said), crop_sign(tile) if tile else None)
    picture = Canvas(width_of(said) + width_of(crop), 1, shade)
    picture.write(picture.chip(0, 0, ground or shade, said, pad=0), 0, crop)
    return picture
