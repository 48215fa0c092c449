"""Who won, and where each score came from."""

from collections.abc import Mapping

from rich import box
from rich.table import Table
from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from rules.core.result import verdict
from rules.core.tally import results_table
from rules.registry import AnyGame
from screens.dialogs import Dialog, Item, Pick, button, titled
from screens.palette import FAINT, GOLD, badge
from screens.shell import OpenSetup, Shell, ToMenu


def score_table(game: AnyGame) -> Table:
    points, table = (
        results_table(game),
        Table(box=box.SIMPLE_HEAD, border_style=FAINT, show_edge=False, pad_edge=False, expand=True),
    )
    table.add_column("")
    for seat in range(len(points.head) - 1):
        table.add_column(badge(seat, game.setup.everyone[seat]), justify="right", overflow="fold")
    table.add_row(*map(str, points.foot), style=f"bold {GOLD}")
    for source, *figures in points.rows:
        table.add_row(Text(str(source)), *(str(each or "·") for each in figures))
    return table


class ResultsScreen(Dialog[None]):
    app = getters.app(Shell)
    AUTO_FOCUS = "Button"
    DEFAULT_CSS = """
    ResultsScreen .dialog { width: 80; }
    ResultsScreen .buttons Button.-textual-compact { margin: 0 1 0 0; }
    ResultsScreen #verdict { text-align: center; margin: 1 0; }
    ResultsScreen VerticalScroll { height: auto; max-height: 60vh; }
    """
    BINDINGS = [("q", "app.quit"), ("up,pageup", "scroll(-3)"), ("down,pagedown", "scroll(3)")]

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.game = game
        self.sequels = game.rules.sequels(game.play)

    def compose(self) -> ComposeResult:
        game, result = self.game, self.game.result
        headline = Text(verdict(result, game.setup.names) if result else "", f"bold {GOLD}")
        with titled(Vertical(classes="dialog"), f"{game.rules.title}: results"):
            yield Static(
                Text.assemble(headline, f"\n{result.reason}" if result and result.reason else ""), id="verdict"
            )
            yield VerticalScroll(Static(score_table(game)), can_focus=False)
            with Horizontal(classes="buttons"):
                yield button("Board", "board")
                yield button("Replay", "replay")
                yield button("Review", "review")
                yield button("Rematch", "rematch")
                if self.sequels:
                    yield button("Next chapter", "sequel")
                yield button("Menu", "menu")
                yield button("Quit", "quit")

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        game = self.game
        match event.button.id:
            case "board":
                self.answer(None)
            case "replay" | "review":
                from screens.replay.replay import open_replay

                open_replay(self.app, game, review=event.button.id == "review")
            case "rematch":
                self._set_up_again({})
            case "sequel":
                items = [Item(str(at), label) for at, (label, _) in enumerate(self.sequels)]
                self.app.push_screen(Pick("Next chapter", items), self._start_sequel)
            case "menu":
                self.post_message(ToMenu())
            case "quit":
                self.app.leave()

    def _start_sequel(self, picked: str | None) -> None:
        if picked is not None:
            self._set_up_again(self.sequels[int(picked)][1])

    def _set_up_again(self, changes: Mapping[str, str]) -> None:
        setup, colours = self.game.setup, self.game.colours
        settings = {**setup.settings, **changes}
        self.post_message(OpenSetup(setup.rules.id, setup.players, settings, setup.components, colours=colours))
