"""Who plays, and with which settings."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from rules.core.components import load_box, read_folder
from rules.core.english import joined
from rules.core.errors import GameError, SetupError
from rules.core.players import LEVELS, Player, as_typed, has_controls
from rules.core.settings import EDITION, read_settings
from rules.core.setup import Setup, with_edition
from rules.core.trial import deal_checked
from rules.registry import ruleset
from saves import progress
from saves.disk import SaveError
from saves.preferences import LastTable
from screens.canvas.canvas import Canvas
from screens.canvas.view import Picture
from screens.dialogs import Item, button, titled
from screens.setup.picture import laid_table
from screens.setup.seats import SHUFFLED, SeatRow, all_colours, in_order, orders
from screens.shell import OpenSetup, Shell, StartGame
from screens.widgets.selector import Selector
from screens.widgets.text import wrap

_OTHER_ROWS = 9
"""In the form, besides the seats, the settings and the explanation."""
_FEWEST_SETTINGS = 4


class SetupScreen(Screen[None]):
    app = getters.app(Shell)
    AUTO_FOCUS = "#start"
    DEFAULT_CSS = """
    SetupScreen { align-horizontal: center; overflow: hidden hidden; }
    SetupScreen > Picture { width: 100%; height: 1fr; }
    SetupScreen > Center { background: $background; }
    SetupScreen .dialog { width: 80; height: auto; }
    SetupScreen .row { height: 1; }
    SetupScreen .spaced { margin-top: 1; }
    SetupScreen .row > Static { width: 23; }
    SetupScreen SeatRow.row > Static { width: 8; }
    SetupScreen .row > Input { width: 1fr; }
    SetupScreen #settings { overflow: hidden auto; scrollbar-size-vertical: 1; }
    SetupScreen #room { margin-top: 1; }
    """
    BINDINGS = [("escape", "app.pop_screen"), ("up", "app.focus_previous"), ("down", "app.focus_next")]

    def __init__(self, request: OpenSetup) -> None:
        super().__init__()
        self.request, self.rules = request, ruleset(request.game)
        self.carried: list[str] = []
        self.rows: list[SeatRow] = []
        self.picture = Picture(self._draw_table, lambda: self.app.look)

    def compose(self) -> ComposeResult:
        rules, request = self.rules, self.request
        try:
            self.carried = progress.carried(rules.id) if rules.campaign else []
        except SaveError as error:
            self.app.tell(str(error), trouble=True)
        last = self._last_table()
        settings = read_settings(rules.title, rules.all_settings, last.settings)
        self.rows = list(self._seat_rows(last, self._first_count(last, settings)))
        yield self.picture
        with Center(), titled(Vertical(classes="dialog"), f"New game of {rules.title}", "arrows move and change"):
            counts, count = [Item(str(seats), str(seats)) for seats in rules.seats], self._first_count(last, settings)
            yield _row("Players", Selector("Players", counts, str(count), "count"))
            yield from self.rows
            yield _row("Seat order", Selector("Seat order", orders(count), SHUFFLED if last.shuffled else "0", "order"))
            yield Vertical(*self._setting_rows(settings), id="settings")
            custom = (
                f"Kept as they were: {', '.join(request.components)}"
                if request.components
                else "As shipped, or type a folder of your own"
            )
            yield _row("Components", Input(placeholder=custom, id="components", compact=True))
            yield Vertical(Static(id="detail", classes="muted"), id="room")
            yield Static(classes="problem")
            yield Horizontal(button("Start", "start"), button("Back", "back"), classes="buttons")

    def _last_table(self) -> LastTable:
        """What was asked for, and for the rest, how this game was set up last time."""
        request, last = self.request, self.app.preferences.tables.get(self.rules.id, LastTable())
        if request.players:
            return LastTable(list(request.players), request.settings, list(request.colours))
        known = {setting.key: setting.values for setting in self.rules.all_settings if setting.key != EDITION}
        kept = {key: value for key, value in last.settings.items() if value in known.get(key, ())}
        players = [each for each in last.players if each.bot in (None, *LEVELS) and not has_controls(each.name)]
        # A seed names one game, so it takes nothing from an earlier table's settings.
        settings = request.settings if request.seed is not None else kept | request.settings
        return LastTable(players, settings, last.colours, last.shuffled)

    def _first_count(self, last: LastTable, settings: dict[str, str]) -> int:
        """As many as played last time, or two, or else the first number that the settings allow."""
        for seats in (len(last.players), 2, *self.rules.seats):
            try:
                self.rules.check_seats(seats, settings)
            except SetupError:
                continue
            return seats
        return self.rules.seats[0]

    def _seat_rows(self, last: LastTable, count: int) -> Iterator[SeatRow]:
        players, colours = list(last.players), all_colours(last.colours)
        if players:  # Bots take any seats that the settings need beyond those who are there.
            players += [Player("", "normal")] * (count - len(players))
        players += [Player(name) for name in self.app.preferences.names if all(name != each.name for each in players)]
        for seat in range(self.rules.seats[-1]):
            start = dict(enumerate(self.request.head_starts)).get(seat, 0) if self.rules.keeps_vp else None
            yield SeatRow(seat, players[seat] if seat < len(players) else Player(""), colours[seat], start)

    def _setting_rows(self, settings: dict[str, str]) -> Iterator[Widget]:
        wording, box = self.rules.wording, load_box(self.rules, self.request.components, int(settings.get(EDITION, 1)))
        for setting in self.rules.all_settings:
            items = [
                Item(
                    value,
                    wording.setting_label(setting, value, self.carried),
                    joined(setting.help, wording.setting_detail(box, setting, value, self.carried), by=" "),
                )
                for value in setting.values
            ]
            yield _row(setting.title, Selector(setting.title, items, settings[setting.key], f"set-{setting.key}"))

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
            if not self.rules.wording.why_idle(s, self.seats, chosen)
        }

    @on(Selector.Changed)
    def refresh_rows(self) -> None:
        for row in self.rows:
            row.display = row.seat < self.seats
            row.refresh_among(self.rows)
        order, settings = self._selector("order"), self._settings()
        order.items = orders(self.seats)
        order.value = order.value if any(item.id == order.value for item in order.items) else "0"
        order.refresh()
        self.query(".for-order").set(display=self.seats > 1)
        for setting in self.rules.all_settings:
            self.query(f".for-set-{setting.key}").set(display=setting.key in settings)
        self._fit_room(settings)
        self._explain()
        self.picture.redraw()
        try:
            self.rules.check_seats(self.seats, read_settings(self.rules.title, self.rules.all_settings, settings))
            self._complain("")
        except SetupError as error:
            self._complain(str(error))

    def _fit_room(self, settings: Collection[str]) -> None:
        """Room for the longest explanation keeps the form still. If the chosen ones lack room, the settings scroll."""
        details = (item.detail for key in settings for item in self._selector(f"set-{key}").items)
        needed = max(2, *(len(wrap(each, 76)) for each in details))
        room = self.app.size.height - self.seats - _OTHER_ROWS
        chosen = max(2, *(len(wrap(self._selector(f"set-{key}").item.detail, 76)) for key in settings))
        rows = min(len(settings), max(_FEWEST_SETTINGS, room - chosen))
        self.query_one("#settings").set_class(room > rows + needed, "spaced").styles.height = rows
        self.query_one("#room").styles.height = max(1, min(room - rows, needed))
        if self.focused is not None:
            self.call_after_refresh(self.focused.scroll_visible, animate=False)

    @on(Input.Changed)
    def _show_names(self) -> None:
        self.picture.redraw()

    def _draw_table(self, size: Size) -> Canvas:
        return laid_table(self.rules.id, [(row.colour, row.player) for row in self.rows[: self.seats]], size)

    @on(events.DescendantFocus)
    def _explain(self) -> None:
        """The row in focus, or else under its name a scenario that has been chosen, or the first setting."""
        shown = self._settings()
        settings = sorted(
            (each for each in self.rules.all_settings if each.key in shown),
            key=lambda each: not self._is_aside({each.key: shown[each.key]}),
        )
        named = (f"{each.title}: {self._selector(f'set-{each.key}').item.detail}" for each in settings)
        text = (isinstance(self.focused, Selector) and self.focused.item.detail) or next(named, "")
        if self.focused is self.query_one("#components"):
            text = f"A folder written by `khora-tui components {self.rules.id} DIR`, with your own box's figures."
        self.query_one("#detail", Static).update(Content(text))

    def _is_aside(self, settings: Mapping[str, str]) -> bool:
        """Whether these settings make it a game of the campaign, in a game that is usually played without one."""
        usual = read_settings(self.rules.title, self.rules.all_settings, {})
        return self.rules.draws_on_campaign({**usual, **settings}) and not self.rules.draws_on_campaign(usual)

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
        listed, order = self.rows[: self.seats], self._selector("order").value
        seated = in_order(listed, order, self.request.seed)
        players = [row.player for row in seated]
        folder = self.query_one("#components", Input).value.strip()
        try:
            settings, components = self._settings(), self.request.components
            starts = {seat: int(row.start.value) for seat, row in enumerate(seated)}
            if folder:
                own = read_folder(self.rules, Path(folder))
                settings, components = settings | with_edition(self.rules, {}, own), own.files
            game = deal_checked(
                Setup(self.rules, as_typed(players), settings, components, self.carried, starts), self.request.seed
            )
        except GameError as error:
            self._complain(str(error))
            return
        game.colours, preferences = [row.colour for row in seated], self.app.preferences
        table = LastTable([row.as_typed for row in listed], settings, [row.colour for row in listed], order == SHUFFLED)
        typed = [player.name for player in table.players if player.name and not player.bot]
        self.app.change_preferences(
            names=list(dict.fromkeys([*typed, *preferences.names]))[:8],
            tables=preferences.tables | ({} if self._is_aside(settings) else {self.rules.id: table}),
        )
        self.post_message(StartGame(game, self))


def _row(label: str, field: Widget) -> Widget:
    return Horizontal(Static(Content(label)), field, classes=f"row for-{field.id}")
