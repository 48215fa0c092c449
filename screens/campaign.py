"""A campaign as a map: each path under its portrait, what is won, and what is next."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, takewhile
from pathlib import Path

from textual.geometry import Region

from rules.core.components import load_box
from rules.core.errors import SetupError
from rules.core.players import Player, default_name
from rules.core.settings import read_settings
from rules.core.wording import Chapter
from rules.registry import ruleset
from saves import SaveError, progress
from saves.preferences import LastTable
from screens import scenery
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BAR, FAINT, GOLD, GREEN, INK, LIT, MUTED, PAPER, RED, SLATE, SLOT, TEAL, mix
from screens.canvas.sprites import Sprites
from screens.canvas.words import Words, bold, say, width_of, wrap
from screens.canvas_screen import CanvasScreen
from screens.dialogs import Confirm
from screens.shell import OpenSetup
from screens.table.dock import Key

_STANDINGS = {"won": "✓ won", "lost": "✗ lost", "open": "▸ next", "locked": "locked"}
_GROUNDS = {"won": mix(SLATE, GREEN, 0.4), "lost": mix(SLATE, RED, 0.3), "open": PAPER, "locked": SLATE}
_ROADS = {"won": GREEN, "lost": RED, "open": TEAL, "locked": SLOT}
_PORTRAIT = 10
_Path = Sequence[tuple[str, Chapter]]
"""Its chapters, each with its place."""


@cache
def _portraits(game: str) -> Sprites:
    return Sprites(Path(__file__).parent / game / "portraits.txt")


class CampaignScreen(CanvasScreen[None]):
    KEYS = (CanvasScreen.KEYS[0], Key("enter", "Enter", "play"), CanvasScreen.KEYS[2])

    def __init__(self, game: str) -> None:
        super().__init__()
        self.rules = ruleset(game)
        self.chapters: dict[str, Chapter] = {}
        """By place."""
        self.score = ""

    def on_mount(self) -> None:
        try:
            carried = progress.carried(self.rules.id)
        except SaveError as error:
            self.app.tell(str(error), trouble=True)
            carried = []
        chapters = list(self.rules.wording.chapters(load_box(self.rules, {}), carried))
        self.chapters = {f"chapter:{at}": chapter for at, chapter in enumerate(chapters)}
        self.score = self.rules.wording.campaign_score(carried)
        begun = {chapter.path for chapter in chapters if chapter.standing in ("won", "lost")}
        ranks = {place: (each.standing != "open", each.path not in begun) for place, each in self.chapters.items()}
        self.lit = min(ranks, key=ranks.__getitem__)
        self.repaint()

    def legend(self) -> Words:
        won = sum(chapter.standing == "won" for chapter in self.chapters.values())
        return say(MUTED(f"{self.rules.title}: "), GREEN(f"{won} of {len(self.chapters)} won", True))

    def draw(self, canvas: Canvas) -> None:
        if not self.chapters:
            return
        paths = [list(group) for _, group in groupby(self.chapters.items(), lambda each: each[1].path)]
        across = max(map(len, paths)) > len(paths)
        foot = 5 if canvas.height < 32 else 8 - 2 * across
        area = Region(0, 0, canvas.width, canvas.height - 1 - foot)
        canvas.put(scenery.evening(canvas.width, canvas.height, area.bottom), 0, 0)
        if across:
            self._draw_across(canvas, area, paths)
        else:
            self._draw_down(canvas, area, paths)
        if self.score:
            canvas.chip(area.right - width_of(self.score) - 3, area.bottom - 1, BAR, GOLD(self.score, True))
        self._draw_story(canvas, Region(0, area.bottom, canvas.width, foot))

    def _draw_portrait(self, canvas: Canvas, x: int, y: int, first: Chapter, scale: int) -> Region:
        """With its path's name beneath."""
        spot = canvas.put(_portraits(self.rules.id)(next(iter(first.portraits), ""), scale=scale), x, y)
        canvas.chip(x, spot.bottom, BAR, GOLD(first.path.center(spot.width), True), pad=0)
        return spot.grow((0, 0, 1, 0))

    def _draw_down(self, canvas: Canvas, area: Region, paths: Sequence[_Path]) -> None:
        """Many short paths, each of which winds where there is room."""
        longest = max(map(len, paths))
        scale = 2 if area.height >= 12 + 5 * longest and area.width >= 22 * len(paths) else 1
        step = min(7, (area.height - 5 * scale - 1) // longest)
        top, wide = (area.height - 5 * scale - 1 - step * longest) // 2, area.width // len(paths)
        width = min(max(17, wide // 2), wide - 1)
        bend = min(4, (wide - width) // 2 - 1) * (wide > width + 2)
        for at, path in enumerate(paths):
            left = at * wide + area.width % len(paths) // 2
            y = self._draw_portrait(canvas, left + (wide - _PORTRAIT * scale) // 2, top, path[0][1], scale).bottom
            for number, (place, chapter) in enumerate(path):
                middle, bottom = left + wide // 2, y + (number + 1) * step
                canvas.fill(middle - 1, bottom - step, 2, step - 3, _ROADS[chapter.standing])
                x = middle - (width + 1) // 2 + bend * (-1) ** number
                self._draw_sign(canvas, place, Region(x, bottom - 3, width, 3))

    def _draw_across(self, canvas: Canvas, area: Region, paths: Sequence[_Path]) -> None:
        """A few long paths."""
        high, longest = area.height // len(paths), max(map(len, paths))
        scale = 2 if high >= 11 and area.width >= 120 else 1
        step = min(26, (area.width - _PORTRAIT * scale - 2) // longest)
        left, width = (area.width - _PORTRAIT * scale - step * longest) // 2, max(12, step * 3 // 4)
        for at, path in enumerate(paths):
            spot = self._draw_portrait(canvas, left, at * high + (high - 5 * scale - 1) // 2, path[0][1], scale)
            middle = spot.y + spot.height // 2
            for number, (place, chapter) in enumerate(path):
                x, rise = spot.right + number * step, (high > 7) * (number % 2)
                canvas.fill(x, middle - 0.5, step - width, 1, _ROADS[chapter.standing])
                self._draw_sign(canvas, place, Region(x + step - width, middle - 2 + rise, width, 3))

    def _draw_sign(self, canvas: Canvas, place: str, sign: Region) -> None:
        chapter, lit = self.chapters[place], place == self.lit
        canvas.fill(*sign, LIT if lit else _GROUNDS[chapter.standing])
        count, _, name = chapter.title.partition(" ")
        ink = FAINT if chapter.standing == "locked" and not lit else None
        canvas.fill(sign.x, sign.y, sign.width, 1, LIT if lit else _ROADS[chapter.standing])
        canvas.write(sign.x, sign.y, bold(f"{'▸' if lit else ' '}{count}"))
        earlier = takewhile(lambda each: each is not chapter, self.chapters.values())
        waits = chapter.standing == "open" and any(e.standing == "open" and e.path == chapter.path for e in earlier)
        canvas.write(sign.x, sign.y, "" if waits else _STANDINGS[chapter.standing], width=sign.width - 1, align="right")
        canvas.paragraph(sign.x, sign.y + 1, sign.width, bold(name)._replace(paint=ink), align="centre")
        canvas.place(place, sign)

    def _draw_story(self, canvas: Canvas, area: Region) -> None:
        """Its foes stand beside the text where there is room, and the last paragraphs give way where there is none."""
        chapter = self.chapters[self.lit]
        canvas.fill(*area, BAR)
        right = area.right - 1
        for name in chapter.portraits[1:] if area.height > 5 else ():
            portrait = _portraits(self.rules.id)(name)
            right = canvas.put(portrait, right - portrait.width, area.y + 1).x - 1
        story, *rest = chapter.text.splitlines()
        head = say(GOLD(chapter.title, True), MUTED(f"  {chapter.table}"))
        parts = [head, say(MUTED(story)), *(say(INK(each)) for each in rest)]
        if chapter.reward:
            name, text = chapter.reward
            owned = "Won: " if chapter.standing == "won" else "Reward: "
            parts[3:3] = [say(GREEN(owned + name, True))]
            parts.append(say(MUTED(f"{name}. {' '.join(text.splitlines())}")))
        y = area.y
        for part in parts:
            if y + len(wrap(part, right - 1)) <= area.bottom:
                y = canvas.paragraph(1, y, right - 1, part)

    def _table_for(self, chapter: Chapter) -> list[Player]:
        """Whoever last played, or one human. Bots leave first if the chapter takes fewer; set-up adds any it needs."""
        preferences = self.app.preferences
        last = preferences.tables.get(self.rules.id, LastTable()).players
        players = list(last) or [Player(next(iter(preferences.names), default_name(0)))]
        settings = read_settings(self.rules.title, self.rules.all_settings, chapter.settings)
        allowed = [seats for seats in self.rules.seats if self._takes(seats, settings)]
        seats = next((each for each in allowed if each >= len(players)), allowed[-1])
        return players if seats >= len(players) else sorted(players, key=lambda each: each.bot is not None)[:seats]

    def _takes(self, seats: int, settings: dict[str, str]) -> bool:
        try:
            self.rules.check_seats(seats, settings)
        except SetupError:
            return False
        return True

    def take(self, place: str) -> None:
        chapter = self.chapters[place]

        def start(agreed: bool | None = True) -> None:
            if agreed:
                self.post_message(OpenSetup(self.rules.id, self._table_for(chapter), chapter.settings))

        if chapter.standing == "locked":
            text = "It opens when the chapter before it is won. That order is ours: the rules let you play any."
            self.app.push_screen(Confirm("This chapter is locked", text, "Play it anyway", careful=True), start)
        else:
            start()
