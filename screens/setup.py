"""Who plays, and with which settings."""

from collections.abc import Iterator
from pathlib import Path

from textual import getters, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from rules.core.components import load_box, read_folder
from rules.core.errors import GameError, SetupError
from rules.core.players import LEVELS, Player
from rules.core.settings import EDITION, read_settings
from rules.core.setup import Setup, with_edition
from rules.core.trial import deal_checked
from rules.registry import ruleset
from saves import progress
from saves.disk import SaveError
from screens.dialogs import Item, button, titled
from screens.palette import badge
from screens.shell import OpenSetup, Shell, StartGame
from screens.widgets.selector import Selector

_ROLES = [Item("", "Human"), *(Item(level, f"{level.title()} bot") for level in LEVELS)]


class SetupScreen(Screen[None]):
    app = getters.app(Shell)
    AUTO_FOCUS = "#start"
    DEFAULT_CSS = """
    SetupScreen { align: center middle; }
    SetupScreen .dialog { width: 80; height: auto; }
    SetupScreen .row { height: 1; }
    SetupScreen .spaced { margin-top: 1; }
    SetupScreen .row > Static { width: 16; }
    SetupScreen .row > Input { width: 1fr; }
    SetupScreen .seat > Input { margin-right: 1; }
    SetupScreen .dialog > #detail { max-height: 5; margin-top: 1; }
    """
    BINDINGS = [("escape", "app.pop_screen"), ("up", "app.focus_previous"), ("down", "app.focus_next")]

    def __init__(self, request: OpenSetup) -> None:
        super().__init__()
        self.request, self.rules = request, ruleset(request.game)
        self.carried: list[str] = []

    def compose(self) -> ComposeResult:
        rules, request = self.rules, self.request
        try:
            self.carried = progress.carried(rules.id) if rules.campaign else []
        except SaveError as error:
            self.app.tell(str(error), trouble=True)
        settings = read_settings(rules.title, rules.all_settings, request.settings)
        with titled(Vertical(classes="dialog"), f"New game of {rules.title}", "arrows move and change"):
            counts = [Item(str(seats), str(seats)) for seats in rules.seats]
            yield _row("Players", Selector("Players", counts, str(self._first_count(settings)), "count"))
            yield from self._seat_rows()
            yield from self._setting_rows(settings)
            custom = (
                f"Kept as they were: {', '.join(request.components)}"
                if request.components
                else "As shipped, or type a folder of your own"
            )
            yield _row("Components", Input(placeholder=custom, id="components", compact=True))
            yield Static(id="detail", classes="muted")
            yield Static(classes="problem")
            yield Horizontal(button("Start", "start"), button("Back", "back"), classes="buttons")

    def _first_count(self, settings: dict[str, str]) -> int:
        """As many as played last time, or two, or else the first number that the settings allow."""
        for seats in (len(self.request.players), 2, *self.rules.seats):
            try:
                self.rules.check_seats(seats, settings)
            except SetupError:
                continue
            return seats
        return self.rules.seats[0]

    def _seat_rows(self) -> Iterator[Widget]:
        players = list(self.request.players)
        players += [Player(name) for name in self.app.preferences.names if all(name != each.name for each in players)]
        for seat in range(self.rules.seats[-1]):
            player = players[seat] if seat < len(players) else Player("")
            name = Input(player.name, id=f"name-{seat}", compact=True, max_length=80)
            role = Selector("Who plays this seat?", _ROLES, player.bot or "", f"role-{seat}")
            yield Horizontal(Static(badge(seat, f"Seat {seat + 1}")), name, role, id=f"seat-{seat}", classes="row seat")

    def _setting_rows(self, settings: dict[str, str]) -> Iterator[Widget]:
        wording, box = self.rules.wording, load_box(self.rules, self.request.components, int(settings.get(EDITION, 1)))
        for at, setting in enumerate(self.rules.all_settings):
            items = [
                Item(
                    value,
                    wording.setting_label(setting, value, self.carried),
                    wording.setting_detail(box, setting, value, self.carried) or setting.help,
                )
                for value in setting.values
            ]
            row = _row(setting.title, Selector(setting.title, items, settings[setting.key], f"set-{setting.key}"))
            yield row.set_class(at == 0, "spaced")

    def on_mount(self) -> None:
        self.refresh_rows()

    def _selector(self, id: str) -> Selector:
        return self.query_one(f"#{id}", Selector)

    @property
    def seats(self) -> int:
        return int(self._selector("count").value)

    def _settings(self) -> dict[str, str]:
        chosen = {setting.key: self._selector(f"set-{setting.key}").value for setting in self.rules.all_settings}
        return {
            s.key: chosen[s.key]
            for s in self.rules.all_settings
            if self.rules.wording.setting_applies(s, self.seats, chosen)
        }

    @on(Selector.Changed)
    def refresh_rows(self) -> None:
        for seat in range(self.rules.seats[-1]):
            self.query_one(f"#seat-{seat}").display = seat < self.seats
            role = self._selector(f"role-{seat}").value
            self.query_one(f"#name-{seat}", Input).placeholder = f"{role.title() or 'Player'} {seat + 1}"
        settings, details = self._settings(), []
        for setting in self.rules.all_settings:
            selector = self._selector(f"set-{setting.key}")
            self.query(".row").filter(f".for-{selector.id}").set(display=setting.key in settings)
            if setting.key in settings and selector.item.detail:
                details.append(selector.item.detail)
        self.query_one("#detail", Static).update(Content(next(iter(details), "")))
        try:
            self.rules.check_seats(self.seats, read_settings(self.rules.title, self.rules.all_settings, settings))
            self._complain("")
        except SetupError as error:
            self._complain(str(error))

    def _complain(self, problem: str) -> None:
        self.query_one(".problem", Static).update(Content(problem))
        self.query_one(".problem").display = bool(problem)

    def on_input_submitted(self) -> None:
        self.focus_next()

    @on(Button.Pressed, "#back")
    def back(self) -> None:
        self.app.pop_screen()

    @on(Button.Pressed, "#start")
    def start(self) -> None:
        fields = [self.query_one(f"#name-{seat}", Input) for seat in range(self.seats)]
        players = [
            Player(field.value.strip() or field.placeholder, self._selector(f"role-{seat}").value or None)
            for seat, field in enumerate(fields)
        ]
        folder = self.query_one("#components", Input).value.strip()
        try:
            settings, components = self._settings(), self.request.components
            if folder:
                own = read_folder(self.rules, Path(folder))
                settings, components = settings | with_edition(self.rules, {}, None, own), own.files
            game = deal_checked(Setup(self.rules, players, settings, components, self.carried), self.request.seed)
        except GameError as error:
            self._complain(str(error))
            return
        typed = [
            player.name
            for player, field in zip(game.players, fields, strict=True)
            if field.value.strip() and not player.bot
        ]
        self.app.change_preferences(names=list(dict.fromkeys([*typed, *self.app.preferences.names]))[:8])
        self.post_message(StartGame(game))


def _row(label: str, field: Widget) -> Widget:
    return Horizontal(Static(Content(label)), field, classes=f"row for-{field.id}")
