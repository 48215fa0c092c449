"""The page of records."""

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from saves import SaveError, records
from screens.dialogs import titled
from screens.shell import Shell
from screens.standings import evening_lines, standing_lines
from screens.widgets.bar import Bar, key_line


class RecordsScreen(Screen[None]):
    app = getters.app(Shell)
    BINDINGS = [("escape,q,enter", "app.pop_screen")]

    def compose(self) -> ComposeResult:
        try:
            evening = evening_lines(records.tonight(), records.head_to_head())
            text = Text("\n").join([*evening, *standing_lines(records.standings(), ascii=self.app.look.ascii)])
        except SaveError as error:
            text = Text(str(error))
        yield titled(VerticalScroll(Static(text), classes="page"), "Records")
        yield Bar(key_line([("down", "Arrows", "scroll"), ("escape", "Esc", "back")]))
