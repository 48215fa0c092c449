"""A campaign as a map: each path under its portrait, what is won, and what is next."""

from functools import cache
from itertools import groupby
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
from screens.canvas.paint import BAR, FAINT, GOLD, GREEN, INK, LIT, MUTED, PAPER, SLATE, SLOT, TEAL, mix
from screens.canvas.sprites import Sprites
from screens.canvas.words import Words, bold, say, wrap
from screens.canvas_screen import CanvasScreen
from screens.dialogs import Confirm
from screens.shell import OpenSetup
from screens.table.dock import Key

_STANDINGS = {"won": "✓ won", "open": "▸ next", "locked": "locked"}
_GROUNDS = {"won": mix(SLATE, GREEN, 0.4), "open": PAPER, "locked": SLATE}
_ROADS = {"won": GREEN, "open": TEAL, "locked": SLOT}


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

    def on_mount(self) -> None:
        try:
            carried = progress.carried(self.rules.id)
        except SaveError as error:
            self.app.tell(str(error), trouble=True)
            carried = []
        chapters = list(self.rules.wording.chapters(load_box(self.rules, {}), carried))
        self.chapters = {f"chapter:{at}": chapter for at, chapter in enumerate(chapters)}
        begun = {chapter.path for chapter in chapters if chapter.standing == "won"}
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
        foot = 5 if canvas.height < 32 else 8
        area, longest = Region(0, 0, canvas.width, canvas.height - 1 - foot), max(map(len, paths))
        scale = 2 if area.height >= 12 + 5 * longest and area.width >= 22 * len(paths) else 1
        step = min(7, (area.height - 5 * scale - 1) // longest)
        top, wide = (area.height - 5 * scale - 1 - step * longest) // 2, area.width // len(paths)
        canvas.put(scenery.evening(canvas.width, canvas.height, area.bottom), 0, 0)
        for at, path in enumerate(paths):
            first, left = path[0][1], at * wide + area.width % len(paths) // 2
            portrait = _portraits(self.rules.id)(next(iter(first.portraits), ""), scale=scale)
            y = canvas.put(portrait, left + (wide - portrait.width) // 2, top).bottom
            canvas.chip(
                left + (wide - portrait.width) // 2, y, BAR, GOLD(first.path.center(portrait.width), True), pad=0
            )
            for number, (place, _) in enumerate(path):
                self._draw_chapter(canvas, place, Region(left, y + 1 + number * step, wide, step), number)
        self._draw_story(canvas, Region(0, area.bottom, canvas.width, foot))

    def _draw_chapter(self, canvas: Canvas, place: str, room: Region, number: int) -> None:
        """A stretch of road, which winds where there is room, and a signpost at its end."""
        chapter, lit, width = self.chapters[place], place == self.lit, min(max(17, room.width // 2), room.width - 1)
        middle, bend = room.x + room.width // 2, min(4, (room.width - width) // 2 - 1) * (room.width > width + 2)
        sign = Region(middle - (width + 1) // 2 + bend * (-1) ** number, room.bottom - 3, width, 3)
        canvas.fill(middle - 1, room.y, 2, room.height - 3, _ROADS[chapter.standing])
        canvas.fill(*sign, LIT if lit else _GROUNDS[chapter.standing])
        count, _, name = chapter.title.partition(" ")
        ink = FAINT if chapter.standing == "locked" and not lit else None
        canvas.fill(sign.x, sign.y, sign.width, 1, LIT if lit else _ROADS[chapter.standing])
        canvas.write(sign.x, sign.y, bold(f"{'▸' if lit else ' '}{count}"))
        canvas.write(sign.x, sign.y, _STANDINGS[chapter.standing], width=width - 1, align="right")
        canvas.paragraph(sign.x, sign.y + 1, width, bold(name)._replace(paint=ink), align="centre")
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
