"""The list of saved games."""

from rich.text import Text
from textual import getters, work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from saves import library
from saves.disk import SaveError, shown
from screens.dialogs import Ask, Confirm, titled
from screens.palette import GOLD, MUTED, RED
from screens.shell import OpenSave, Shell
from screens.widgets.bar import Bar, key_line
from screens.widgets.text import spread

_KEYS = [
    ("enter", "Enter", "open"),
    ("p", "p/F3", "replay"),
    ("r", "r/F2", "rename"),
    ("d", "d/Del", "delete"),
    ("escape", "Esc", "back"),
]


def _entry(saved: library.SavedGame, width: int) -> Text:
    name, game, players, status, turn, date = saved.columns()
    state = Text(f"{status} · {turn} to play" if turn else status, "" if saved.head else RED)
    top = spread(Text.assemble((name, "bold"), "  ", (game if saved.head else "", GOLD)), Text(date, MUTED), width)
    return Text.assemble(top, "\n", spread(Text(f"  {players}", MUTED), state[: width - 20], width))


class SavedGamesScreen(Screen[None]):
    app = getters.app(Shell)
    DEFAULT_CSS = "SavedGamesScreen OptionList { height: 1fr; max-height: 100%; text-wrap: nowrap; }"
    BINDINGS = [("escape,q", "app.pop_screen"), ("p,f3", "replay"), ("r,f2", "rename"), ("d,delete", "delete")]

    def __init__(self) -> None:
        super().__init__()
        self.games = library.saved_games()

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="page"), "Saved games", shown(library.folder())):
            yield Static("There are none yet. Every game saves itself as you play.", classes="muted")
            yield OptionList()
        yield Bar(key_line(_KEYS))

    def on_resize(self) -> None:
        options, width = self.query_one(OptionList), min(110, self.size.width - 5)
        kept = options.highlighted or 0
        self.query_one(".muted").display = not self.games
        options.set_options(Option(_entry(saved, width)) for saved in self.games)
        options.highlighted = min(kept, len(self.games) - 1) if self.games else None

    def _reload(self) -> None:
        self.games = library.saved_games()
        self.on_resize()

    @property
    def current(self) -> library.SavedGame | None:
        at = self.query_one(OptionList).highlighted
        return None if at is None else self.games[at]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(OpenSave(self.games[event.option_index].path))

    def action_replay(self) -> None:
        if saved := self.current:
            self.post_message(OpenSave(saved.path, replay=True))

    @work(exclusive=True)
    async def action_rename(self) -> None:
        if saved := self.current:
            await self.app.push_screen_wait(
                Ask("New name", saved.columns()[0], lambda name: library.rename(saved.path, name))
            )
            self._reload()

    @work(exclusive=True)
    async def action_delete(self) -> None:
        if saved := self.current:
            question = Confirm("Delete this game for good?", shown(saved.path), "Delete", careful=True)
            if await self.app.push_screen_wait(question):
                try:
                    library.delete(saved.path)
                except SaveError as error:
                    self.app.tell(str(error), trouble=True)
                self._reload()
