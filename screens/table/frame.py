"""The frame round a board: header, choices, detail, log and keys. Playing and replaying both build on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import Screen

from rules.core.events import Event
from rules.core.position import PlayerView, Position
from rules.registry import AnyGame
from screens.dialogs import Reader
from screens.palette import GOLD, MUTED, RED, badge
from screens.registry import board_for
from screens.shell import Shell
from screens.table.cursor import Cursor, nearest
from screens.widgets.bar import Bar, key_line
from screens.widgets.board import Arrangement
from screens.widgets.choices import ChoiceList
from screens.widgets.log import Aside, entry_text
from screens.widgets.panel import Pointed
from screens.widgets.scene import Offer, Scene
from screens.widgets.text import fit, placed, spread

Keys = list[tuple[str, str, str]]
WIDE_DOCK = 110


class Frame(Screen[None]):
    app = getters.app(Shell)
    AUTO_FOCUS = ""
    BINDINGS = [
        ("up", "move(0, -1)"),
        ("down", "move(0, 1)"),
        ("left", "move(-1, 0)"),
        ("right", "move(1, 0)"),
        Binding("tab", "tab(1)"),
        Binding("shift+tab", "tab(-1)"),
        ("pagedown", "page(4)"),
        ("pageup", "page(-4)"),
        ("i", "inspect"),
        ("p", "next_player"),
        ("l", "log"),
        ("question_mark,f1", "rules"),
    ]

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.game = game
        self.board = board_for(game.rules.id)
        self.choices, self.aside, self.recent = ChoiceList(), Aside("aside"), Aside("recent")
        self.header, self.key_bar = Bar(), Bar()
        self.cursor = Cursor()
        self.inspected = ""
        """A place being looked at instead of the lit option's."""
        self.inspecting = False
        self.warning = ""
        self._laid_out: tuple[Arrangement, int] | None = None
        view = game.sight(None)
        self.scene: Scene[Any, Any] = Scene(view, view.state, 0)

    def compose(self) -> ComposeResult:
        yield self.header
        with Container(id="middle"):
            yield self.board
            yield Container(self.choices, self.aside, self.recent, id="dock")
        yield self.key_bar

    def keys(self) -> Keys:
        raise NotImplementedError

    def preview(self, option: str) -> Position[Any, Any] | None:
        return None

    def show(
        self,
        view: PlayerView[Any, Any],
        log: Sequence[Event],
        *,
        before: Any = None,
        news_after: int = -1,
        offers: Sequence[Offer] = (),
        seat: int | None = None,
    ) -> None:
        self.cursor, self.inspected, self.inspecting = Cursor(offers), "", False
        if seat is None:
            seat = view.decision.seat if view.decision else view.viewer or 0
        self.scene = Scene(
            view,
            view.state if before is None else before,
            seat,
            offers=offers,
            legal=frozenset(offer.choice.place for offer in offers if offer.option is not None) - {""},
            log=[entry for entry in log if entry.is_for(view.viewer)],
            news_after=news_after,
            words=self.board.WORDS,
        )
        self.lay_out()

    def on_resize(self) -> None:
        self.lay_out()

    def lay_out(self) -> None:
        width, height = self.app.size
        arrangement = self.board.arrangement(width, height, self.scene)
        if (arrangement, width) != self._laid_out:  # Setting a style lays the screen out, even if it is unchanged.
            self._laid_out = arrangement, width
            self._arrange(arrangement, width)
        self.repaint(bars=True)

    def _arrange(self, arrangement: Arrangement, width: int) -> None:
        beside = arrangement.dock == "beside"
        self.query_one("#middle").set_classes(arrangement.dock)
        dock = self.query_one("#dock")
        dock.styles.width, dock.styles.height = (
            (arrangement.dock_size, None) if beside else (None, arrangement.dock_size)
        )
        self.choices.styles.height = arrangement.choice_rows if beside else None
        self.recent.display = not beside and width >= WIDE_DOCK
        self.aside.with_log = not self.recent.display
        self.board.use(arrangement)

    def repaint(self, *, bars: bool = False) -> None:
        lit = self.cursor.lit
        option = None if lit is None else lit.option
        self.scene = scene = replace(
            self.scene,
            look=self.app.look,
            lit=lit,
            place=self.inspected or (lit.choice.place if lit else ""),
            preview=cache(lambda: None if option is None else self.preview(option)),
        )
        self.aside.detail, self.aside.picture = self._detail(), lambda: self.board.picture(scene)
        self.board.show(scene, follow=not self.inspected)
        for panel in (self.choices, self.aside, self.recent):
            panel.show(scene)
        if bars:
            self.header.show(self._header)
            self.key_bar.show(key_line(self.keys()))

    def _detail(self) -> str:
        scene, explain = self.scene, self.game.rules.wording.explain
        if self.inspected:
            blocked = (
                offer.choice for offer in scene.offers if offer.option is None and offer.choice.place == self.inspected
            )
            return explain(scene.view, self.inspected) + "".join(f"\nNot now: {choice.note}." for choice in blocked)
        if scene.lit is None:
            return ""
        return scene.lit.choice.detail or (explain(scene.view, scene.place) if scene.place else "")

    def _header(self, width: int) -> Text:
        view, rules = self.scene.view, self.game.rules
        status = Text.assemble(
            (f" {self.warning}" if self.warning else "", f"bold {RED}"), " ", rules.wording.status(view)
        )
        scores, rivals = rules.scores(view), rules.wording.automatic_rivals(view)
        for longest in (20, 10, 6, 3, 0):
            chips = []
            for seat, (name, score) in enumerate([*zip(view.names, scores, strict=True), *rivals]):
                short = fit(name, longest).plain.rstrip() if longest != 3 else name[:3]
                chip = Text.assemble(badge(seat, short), (f"{' ' * bool(short)}{score}", "bold"))
                if seat < len(view.names):
                    placed(chip, f"seat:{seat}").stylize("underline" if seat == self.scene.seat else "")
                chips.append(chip)
            players = Text("  ").join(chips).append(" ")
            if status.cell_len + players.cell_len < width:
                break
        titled = Text.assemble(" ", (rules.title, f"bold {GOLD}"), (" ·", MUTED), status)
        return spread(titled if titled.cell_len + players.cell_len < width else status, players, width)

    def action_move(self, dx: int, dy: int) -> None:
        if self.inspecting:
            regions = self.board.regions()
            found = (
                nearest(regions, self.inspected, regions, dx, dy)
                if self.inspected in regions
                else next(iter(regions), "")
            )
            self.inspected = found or self.inspected
        else:
            self.inspected = ""
            self.cursor.move(dx, dy, self.board.regions() if self.cursor.on_map else {})
        self.repaint()

    def action_inspect(self) -> None:
        regions = self.board.regions()
        self.inspecting = not self.inspecting
        start = (
            self.scene.place
            if self.scene.place in regions
            else min(regions, key=lambda p: regions[p][1::-1], default="")
        )
        self.inspected = start if self.inspecting else ""
        self.repaint(bars=True)

    def action_tab(self, step: int) -> None:
        if self.board.has_tabs:
            self.board.next_tab(step)
        else:
            self.action_inspect()

    def action_page(self, rows: int) -> None:
        for panel in (*self.board.panels, self.aside):
            panel.scroll_by(rows)

    def action_next_player(self) -> None:
        self.show_seat((self.scene.seat + 1) % len(self.game.players))

    def show_seat(self, seat: int) -> None:
        self.scene = replace(self.scene, seat=seat)
        self.repaint(bars=True)
        self.board.bring_forward(self.board.AREA)

    def action_log(self) -> None:
        self.app.push_screen(Reader("Log", Text("\n").join(entry_text(self.scene, entry) for entry in self.scene.log)))

    def action_rules(self) -> None:
        from screens.reference import ReferenceScreen  # Markdown is slow to import.

        decision, rules = self.scene.view.decision, self.game.rules
        self.app.push_screen(
            ReferenceScreen(rules, self.game.setup.box, rules.wording.topic(decision) if decision else "")
        )

    def on_pointed(self, message: Pointed) -> None:
        kind, _, name = message.place.partition(":")
        if kind == "tab":
            self.board.open_tab(name)
        elif kind == "seat" and message.button:
            self.show_seat(int(name))
        elif kind == "offer":
            if int(name) < len(self.cursor.offers):
                self.inspected = ""
                self.cursor.go(int(name))
                self.picked(message.button)
        elif message.place and self.cursor.go_to_place(message.place):
            self.inspected = ""
            shared = not self.cursor.on_map and len(self.cursor.at_place(message.place)) > 1
            self.picked(0 if shared else message.button)
        elif kind != "seat" and (message.place or not self.inspecting):
            self.inspected = message.place
            self.repaint()

    def picked(self, button: int) -> None:
        """The mouse has moved the cursor to an option, and perhaps clicked."""
        self.repaint()
