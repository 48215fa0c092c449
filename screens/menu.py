"""The first screen."""

from rich.text import Text
from textual import getters, work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from rules import Player, new_game
from rules.core.components import load_box
from rules.core.errors import SetupError
from rules.core.players import default_name, read_players
from rules.registry import GAMES, AnyGame, ruleset
from saves import library
from screens.dialogs import Item, Pick, titled
from screens.options import change_options
from screens.palette import GOLD, MUTED, PLAYER_MARKS, mark
from screens.shell import OpenSave, OpenSetup, Shell, StartGame


def guided_game(name: str, recent_names: list[str]) -> AnyGame:
    tutor = Player("Beginner bot", "beginner")
    try:
        players = read_players([next(iter(recent_names), default_name(0)), tutor])
    except SetupError:
        players = [Player(default_name(0)), tutor]
    game = new_game(name, players, settings=ruleset(name).learning_settings)
    game.lessons = []
    return game


class MenuScreen(Screen[None]):
    app = getters.app(Shell)
    DEFAULT_CSS = """
    MenuScreen { align: center middle; }
    MenuScreen > Vertical { width: 80; height: auto; }
    MenuScreen #banner { text-align: center; margin: 0 0 1 0; }
    MenuScreen OptionList { height: auto; text-wrap: nowrap; text-overflow: ellipsis; }
    MenuScreen #credit { text-align: center; margin-top: 1; }
    """
    BINDINGS = [("q", "app.quit")]

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), "", "arrows and Enter, or click"):
            marks = Text(" ").join(map(mark, range(len(PLAYER_MARKS))))
            title = Text.assemble(
                ("K H Ô R A - T U I\n", f"bold {GOLD}"), marks, ("\nBoard games for friends at one keyboard", MUTED)
            )
            yield Static(title, id="banner")
            yield OptionList()
            yield Static("An unofficial fan project. If you like a game, buy its box.", id="credit", classes="muted")

    def on_screen_resume(self) -> None:
        self.last = library.last_unfinished()
        entries: list[tuple[str, str, str] | None] = []
        if self.last is not None:
            _, game, players, status, _, _ = self.last.columns()
            entries += [("continue", "Continue", f"{game}, {status}: {players}"), None]
        entries += [(f"new:{game}", listing.title, listing.blurb) for game, listing in GAMES.items()]
        entries += [
            None,
            ("learn", "Learn", "A first game against the beginner bot, with a coach."),
            *((f"campaign:{game}", "Campaign", each.campaign) for game, each in GAMES.items() if each.campaign),
            ("records", "Records", "Everyone's wins and scores, and what to try next."),
            ("rules", "Rules", "Each game's manual, and every card and tile."),
            ("saves", "Saved games", "Open, replay, rename or delete."),
            ("options", "Options", "Theme, glyphs, the bots' pace, moments and an open table."),
            ("quit", "Quit", ""),
        ]
        options = self.query_one(OptionList)
        kept = options.highlighted if options.option_count == sum(entry is not None for entry in entries) else 0
        options.set_options(
            entry and Option(Text.assemble((f" {entry[1]:<19}", "bold"), entry[2]), entry[0]) for entry in entries
        )
        options.highlighted = kept

    @work(exclusive=True)
    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        verb, _, game = (event.option_id or "").partition(":")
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

                self.app.push_screen(CampaignScreen(game))
            case "records":
                from screens.records import RecordsScreen

                self.app.push_screen(RecordsScreen())
            case "saves":
                from screens.saved_games import SavedGamesScreen

                self.app.push_screen(SavedGamesScreen())
            case "options":
                await change_options(self.app)
            case "quit":
                self.app.leave()

    async def _pick_game(self, title: str) -> str | None:
        return await self.app.push_screen_wait(
            Pick(title, [Item(game, listing.title) for game, listing in GAMES.items()])
        )
