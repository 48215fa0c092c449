"""Makes the pictures and the animation in docs/pictures, from games that `easy` bots have partly played.

    python -m scripts.screenshots [GAME...]

Needs the DejaVu Sans Mono font.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.style import Style
from textual.strip import Strip

from khora_tui.app import KhoraApp
from rules import Player
from rules.bots.levels import choose
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import GAMES, AnyGame, ruleset
from saves.savefile import SaveFile
from screens.guard import KeyGuard
from screens.palette import INK, PAPER
from screens.table.live_game import LiveGame

SIZE = (120, 40)
FILM_FRAMES, FILM_STEP = 130, 0.09
WIDE, HIGH = 9, 18
PLAYERS = (Player("Ada"), Player("Ben", "easy"), Player("Cleo", "easy"))
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""A font leaves seams round these, so they are filled. By bits: upper left, upper right, lower left, lower right."""


def mid_game(name: str) -> AnyGame:
    """Ada's widest listed choice in the middle of the game."""
    game, widths = Game.deal(Setup(ruleset(name), PLAYERS), 3), []
    while (decision := game.decision) is not None:
        listed = decision.seat == 0 and (decision.kind == "act" if name == "hara" else len(decision.options) < 8)
        widths.append(len(decision.options) * listed)
        game.choose(choose(game, "easy"))
    game.rewind(len(widths) - max(range(len(widths) // 3, len(widths) * 3 // 4), key=widths.__getitem__))
    return game


async def film(path: Path) -> list[tuple[list[Strip], float]]:
    """A round of Khôra being watched, as frames and how long each lasted."""
    game = Game.deal(Setup(ruleset("khora"), PLAYERS), 3)
    while game.decision is not None and (game.state.round < 4 or game.decision.kind != "assign" or game.decision.seat):
        game.choose(choose(game, "easy"))
    frames: list[tuple[list[Strip], float]] = []
    async with KhoraApp(live := LiveGame(game, SaveFile(path))).run_test(size=SIZE) as pilot:
        while len(frames) < FILM_FRAMES:
            if not live.pacing.busy or live.table.overlays:
                frames.append((pilot.app.screen._compositor.render_strips(), 1.0))
                await pilot.pause(KeyGuard.SETTLE)
                if live.table.cursor.offers and not live.table.scene.staged:
                    live.table.move_cursor(partial(live.table.cursor.point_at, choose(game, "easy")))
                    frames.append((pilot.app.screen._compositor.render_strips(), 0.8))
                live.table.press("enter")
            await asyncio.sleep(FILM_STEP)
            frames.append((pilot.app.screen._compositor.render_strips(), FILM_STEP))
    return frames


async def frame(game: AnyGame, path: Path) -> list[Strip]:
    async with KhoraApp(LiveGame(game, SaveFile(path))).run_test(size=SIZE) as pilot:
        await pilot.pause(1)
        return pilot.app.screen._compositor.render_strips()


def paint(strips: Sequence[Strip]) -> Image.Image:
    picture = Image.new("RGB", (strips[0].cell_length * WIDE, len(strips) * HIGH))
    pen = ImageDraw.Draw(picture)
    fonts = [ImageFont.truetype(name, 15) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    for row, strip in enumerate(strips):
        x, y = 0, row * HIGH
        for glyph, style in ((glyph, segment.style or Style()) for segment in strip for glyph in segment.text):
            colours = ((style.color, INK), (style.bgcolor, PAPER))[:: -1 if style.reverse else 1]
            ink, paper = (colour.get_truecolor().hex if colour else plain for colour, plain in colours)
            pen.rectangle((x, y, x + cell_len(glyph) * WIDE, y + HIGH), paper)
            if glyph in QUADRANTS:
                for down, across in (divmod(bit, 2) for bit in range(4) if QUADRANTS.index(glyph) >> bit & 1):
                    corner = (x + (across + 1) * WIDE // 2 - 1, y + (down + 1) * HIGH // 2 - 1)
                    pen.rectangle((x + across * WIDE // 2, y + down * HIGH // 2, *corner), ink)
            else:
                pen.text((x, y), glyph, ink, fonts[bool(style.bold)])
            x += cell_len(glyph) * WIDE
    return picture


def main() -> None:
    folder = Path(__file__).parents[1] / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KHORA_TUI_HOME=home, COLORTERM="truecolor", TERM="xterm-kitty")
        for name in sys.argv[1:] or GAMES:
            strips = asyncio.run(frame(mid_game(name), Path(home, f"{name}.json")))
            paint(strips).save(folder / f"{name}.png", optimize=True)
        if not sys.argv[1:]:
            frames = asyncio.run(film(Path(home, "film.json")))
            palette = paint([strip for strips, _ in frames[::10] for strip in strips]).quantize(255)
            first, *rest = (paint(each).quantize(palette=palette, dither=Image.Dither.NONE) for each, _ in frames)
            lengths = [round(1000 * seconds) for _, seconds in frames]
            first.save(folder / "play.gif", save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)


if __name__ == "__main__":
    main()
