"""What the menus are drawn on: an evening sky over the sea, large lettering, and each game's box."""

from functools import cache, lru_cache
from pathlib import Path
from random import Random

from rules.registry import GAMES
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, FAINT, PAPER, Paint, as_ground, mix, owner
from screens.canvas.sprites import Sprites
from screens.canvas.words import bold, say, wrap

ART = Sprites(Path(__file__).with_name("art.txt"))
_NIGHT = Paint("#0e1326", 0, 233, light="#bcdcf5", ground=True)
_DUSK = Paint("#4a2f52", 0, 53, light="#fde6c4", ground=True)
_WOOD = Paint("#3b2518", 0, 234, light="#d9b98c", ground=True)
_GRAIN = Paint("#33200f", 0, 235, light="#cfad7e", ground=True)
_EDGE = Paint("#6b4426", 3, 94, light="#a97f4b", ground=True)
_HILLS = Paint("#1d1a33", 0, 234, light="#a9b8c9", ground=True)


@lru_cache(4)
def evening(width: int, height: int, horizon: int) -> Canvas:
    """A sky down to the horizon, and a wooden table from there on."""
    picture, random = Canvas(width, height, _WOOD), Random(7)
    for row in range(horizon):
        picture.fill(0, row, width, 1, mix(_NIGHT, _DUSK, round((row / horizon) ** 2, 2)))
    for _ in range(width * horizon // 45):
        picture.write(random.randrange(width), random.randrange(max(1, horizon - 3)), FAINT(random.choice("··.*")))
    rise = 2
    for x in range(0, width, 3):
        rise = max(1, min(5, rise + random.choice((-1, 0, 1))))
        picture.fill(x, horizon - rise / 2, 3, rise / 2, _HILLS)
    for _ in range(width * (height - horizon) // 40):
        picture.fill(
            random.randrange(-8, width),
            random.randrange(horizon, max(height, horizon + 1)),
            random.randint(5, 16),
            1,
            _GRAIN,
        )
    picture.fill(0, horizon, width, 0.5, _EDGE)
    return picture


@cache
def lid(game: str) -> Sprites:
    return Sprites(Path(__file__).parent / game / "lid.txt")


@lru_cache(16)
def game_box(game: str, scale: int) -> Canvas:
    art = lid(game)("lid", scale=scale)
    lines = wrap(say(bold(GAMES[game].title)), art.width)
    box = Canvas(art.width, art.height + 1 + (scale > 1), PAPER)
    box.put(art, 0, 0)
    box.write(0, art.height + (scale > 1), lines[0], width=art.width, align="centre")
    if scale > 1:
        box.fill(0, art.height, art.width, 0.5, as_ground(mix(PAPER, BLACK, 0.25)))
    return box


def pawn(seat: int, scale: int = 1) -> Canvas:
    return ART("pawn", owner(seat).paint, scale=scale)
