"""What can be seen to happen between two pictures. Each effect draws itself at a time from 0 to 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

from textual.geometry import Region

from screens.canvas.canvas import Canvas, Piece
from screens.canvas.paint import WHITE, Paint, mix

Effect: TypeAlias = Callable[[Canvas, float], None]
Point: TypeAlias = tuple[float, float]
MOVE_SECONDS = 0.55


def eased(time: float) -> float:
    time = min(1.0, max(0.0, time))
    return time * time * (3 - 2 * time)


def along(path: Sequence[Point], time: float) -> Point:
    legs = list(pairwise(path)) or [(path[0], path[0])]
    leg = min(int(time * len(legs)), len(legs) - 1)
    ((x, y), (to_x, to_y)), share = legs[leg], time * len(legs) - leg
    return x + (to_x - x) * share, y + (to_y - y) * share


def put_centred(canvas: Canvas, picture: Canvas, x: float, y: float) -> None:
    """Kept on the canvas, and on whole rows if it has text."""
    left = max(0, min(round(x - picture.width / 2), canvas.width - picture.width))
    top = max(0, min(y - picture.height / 2, canvas.height - picture.height))
    canvas.put(picture, left, round(top) if any(map(any, picture.text)) else top)


def during(start: float, end: float, effect: Effect) -> Effect:
    def part(canvas: Canvas, time: float) -> None:
        if start <= time <= end:
            effect(canvas, (time - start) / (end - start))

    return part


def fly(picture: Canvas, *stops: Region) -> Effect:
    """From the middle of one region to the next. Naming one twice makes it wait there."""
    return lambda canvas, time: put_centred(canvas, picture, *along([stop.center for stop in stops], eased(time)))


def rise(picture: Canvas, at: Region) -> Effect:
    """Floats up from a place, as a number does from a blow."""
    return lambda canvas, time: put_centred(canvas, picture, at.center[0], at.center[1] - 2 * time)


def flash(region: Region, paint: Paint = WHITE, times: int = 1) -> Effect:
    def lit(canvas: Canvas, time: float) -> None:
        if time * times % 1 < 0.6:
            canvas.recolour(region, lambda under: mix(under, paint, 0.55))

    return lit


def turned(back: Canvas, face: Canvas, time: float) -> Canvas:
    """A card part of the way through being turned over."""
    if not 0 < time < 1:
        return back if time <= 0 else face
    side = back if time < 0.5 else face
    width = max(1, round(side.width * abs(1 - 2 * time)))
    edge_on, left = Canvas(side.width, side.height), (side.width - width) // 2
    for row, pixels in zip(edge_on.pixels, side.pixels, strict=True):
        row[left : left + width] = [pixels[x * side.width // width] for x in range(width)]
    return edge_on


def reveal(back: Canvas, face: Canvas, start: Region, shown: Region, end: Region | None = None) -> Effect:
    """A card travels face down, turns over, lies there to be read, and may then go on to its place."""

    def card(canvas: Canvas, time: float) -> None:
        if end is not None and time > 0.88:
            fly(face, shown, end)(canvas, (time - 0.88) / 0.12)
        else:
            fly(turned(back, face, (time - 0.14) / 0.14), start, shown)(canvas, time / 0.14)

    return card


@dataclass
class Shot:
    """One picture becoming another. Pieces that both have slide from one place to the other."""

    before: Canvas
    after: Canvas
    effects: list[Effect] = field(default_factory=list)
    routes: dict[str, Sequence[Point]] = field(default_factory=dict)
    """For a piece that does not go straight: the points that its middle passes."""
    arrivals: dict[str, Region] = field(default_factory=dict)
    """Where a new piece comes from. Without one, it drops into place."""
    seconds: float = MOVE_SECONDS
    cut: float = 0.6
    """When the ground changes."""

    @property
    def shows_anything(self) -> bool:
        old = self.before.pieces
        moved = any(name not in old or old[name][1:] != piece[1:] for name, piece in self.after.pieces.items())
        return bool(self.effects) or moved

    def frame(self, time: float) -> Canvas:
        early, old = time < self.cut, self.before.pieces
        canvas = (self.before if early else self.after).copy()
        canvas.pieces = {}
        for name, piece in old.items() if early else ():
            if name not in self.after.pieces:
                canvas.put(*piece)
        moving = []
        for name, piece in self.after.pieces.items():
            if name in old and old[name][1:] == piece[1:]:
                canvas.put(*(old[name] if early else piece))
            else:
                moving.append((name, piece))
        for name, piece in moving:
            path = [self._start(name, piece), *self.routes.get(name, ()), _middle(piece)]
            put_centred(canvas, piece.picture, *along(path, eased(time / 0.8)))
        for effect in self.effects:
            effect(canvas, time)
        return canvas

    def _start(self, name: str, piece: Piece) -> Point:
        if name in self.before.pieces:
            return _middle(self.before.pieces[name])
        x, y = _middle(piece)
        return self.arrivals[name].center if name in self.arrivals else (x, y - 2)


def _middle(piece: Piece) -> Point:
    return piece.x + piece.picture.width / 2, piece.y + piece.picture.height / 2
