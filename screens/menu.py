"""The first screen: four boxes on a table."""

from textual import work
from textual.geometry import Region

from rules import Player, new_game
from rules.bots.coach import begin_guided
from rules.core.components import load_box
from rules.core.errors import SetupError
from rules.core.players import default_name, read_players
from rules.registry import GAMES, AnyGame, ruleset
from saves import library
from screens import scenery
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BAR, INK, MUTED
from screens.canvas.words import Words, say
from screens.canvas_screen import CanvasScreen
from screens.dialogs import Item, Pick
from screens.palette import use_colours
from screens.shell import OpenSave, OpenSetup, StartGame
from screens.table.dock import Key
from screens.widgets import dice, hand

_BUTTONS = {
    "learn": ("Learn", "A first game against the beginner bot, with a guide."),
    "campaign": ("Campaigns", " ".join(each.campaign for each in GAMES.values() if each.campaign)),
    "saves": ("Saved games", "Open, replay, rename or delete."),
    "records": ("Records", "Everyone's wins and scores, and what to try next."),
    "rules": ("Rules", "Each game's manual, and every card and tile."),
    "options": ("Options", "The look, motion, moments and open hands."),
    "quit": ("Quit", "Every game is saved as you play."),
}


def guided_game(name: str, recent_names: list[str]) -> AnyGame:
    tutor = Player("Beginner bot", "beginner")
    try:
        players = read_players([next(iter(recent_names), default_name(0)), tutor])
    except SetupError:
        players = [Player(default_name(0)), tutor]
    rules = ruleset(name)
    begin_guided(game := new_game(name, players, seed=rules.learning_seed, settings=rules.learning_settings))
    return game


class MenuScreen(CanvasScreen[None]):
    KEYS = (*CanvasScreen.KEYS[:2], Key("q", "q", "quit"))

    def __init__(self) -> None:
        self.last = library.last_unfinished()
        super().__init__("continue" if self.last else f"new:{next(iter(GAMES))}")
        use_colours(())

    def on_screen_resume(self) -> None:
        self.last = library.last_unfinished()
        if self.lit == "continue" and self.last is None:
            self.lit = f"new:{next(iter(GAMES))}"

    def legend(self) -> Words:
        return say(MUTED("An unofficial fan project"))

    def _about(self) -> str:
        verb, _, game = self.lit.partition(":")
        if verb == "continue" and self.last is not None:
            _, title, players, status, _, _ = self.last.columns()
            return f"{title}, {status}: {players}"
        return f"{GAMES[game].title}. {GAMES[game].blurb}" if verb == "new" else _BUTTONS[self.lit][1]

    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.width, canvas.height
        scale = 2 if width >= 160 and height >= 44 else 1
        boxes = {game: scenery.game_box(game, scale) for game in GAMES}
        title = scenery.ART("title", scale=2 if width >= 120 and height >= 36 else 1)
        high, spare = max(box.height for box in boxes.values()), height - 24 - 3 * (title.height > 3) - 7 * (scale - 1)
        top = 2 + spare // 4 + (title.height > 3)
        shelf = top + title.height + 4 + spare // 4
        canvas.put(scenery.evening(width, height, shelf + high - 2), 0, 0)
        spot = canvas.put(title, (width - title.width) // 2, top)
        accent = scenery.ART("accent", scale=title.height // 3)
        canvas.put(accent, spot.x + 15 * title.height // 3, top - accent.height - 0.5)
        canvas.write(0, spot.bottom + 1, INK("Board games for friends at one keyboard"), width=width, align="centre")
        gap = min(8, (width - sum(box.width for box in boxes.values())) // (len(boxes) + 1))
        x = (width + gap - sum(box.width + gap for box in boxes.values())) // 2
        for game, box in boxes.items():
            hand.lay(canvas, box, Region(x, shelf, *box.region.size), f"new:{game}", lit=self.lit == f"new:{game}")
            x += box.width + gap
        row = shelf + high + 1
        if spare >= 8:
            self._draw_pieces(canvas, row + 1)
            row += 5
        self.draw_buttons(canvas, row, [("continue", "Continue your last game")] if self.last else [])
        self.draw_buttons(canvas, row + 2, [(place, label) for place, (label, _) in _BUTTONS.items()])
        canvas.fill(0, height - 3, width, 2, BAR)
        canvas.paragraph(1, height - 3, width - 2, self._about(), align="centre")

    def _draw_pieces(self, canvas: Canvas, y: int) -> None:
        pieces = [scenery.pawn(0), scenery.pawn(1), dice.die(5), dice.die(3), scenery.pawn(2), scenery.pawn(3)]
        for at, piece in enumerate(pieces):
            canvas.put(piece, canvas.width // 2 + (at - 3) * 11 + 2, y)

    def press(self, key: str) -> None:
        if key == "q":
            self.app.leave()
        elif key != "escape":
            super().press(key)

    def take(self, place: str) -> None:
        self._open(*place.partition(":")[::2])

    @work(exclusive=True)
    async def _open(self, verb: str, game: str) -> None:
        match verb:
            case "continue" if self.last is not None:
                self.post_message(OpenSave(self.last.path))
            case "new":
                self.post_message(OpenSetup(game))
            case "learn":
                if picked := await self._pick_game("Learn which game?"):
                    self.post_message(StartGame(guided_game(picked, self.app.preferences.names), self))
            case "rules":
                from screens.reference import open_reference

                if picked := await self._pick_game("The rules of which game?"):
                    open_reference(self.app, ruleset(picked), load_box(ruleset(picked), {}))
            case "campaign":
                from screens.campaign import CampaignScreen

                items = [Item(name, each.title, each.campaign) for name, each in GAMES.items() if each.campaign]
                if picked := await self.app.push_screen_wait(Pick("Which campaign?", items)):
                    self.app.push_screen(CampaignScreen(picked))
            case "records":
                from screens.records import RecordsScreen

                self.app.push_screen(RecordsScreen())
            case "saves":
                from screens.saved_games import SavedGamesScreen

                self.app.push_screen(SavedGamesScreen())
            case "options":
                from screens.options import OptionsScreen

                self.app.push_screen(OptionsScreen())
            case "quit":
                self.app.leave()

    async def _pick_game(self, title: str) -> str | None:
        return await self.app.push_screen_wait(
            Pick(title, [Item(game, listing.title) for game, listing in GAMES.items()])
        )
