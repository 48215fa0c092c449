"""The table that each game's screen is built on. It lays out and paints; a `Driver` says what is on it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol

from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.geometry import Region
from textual.layout import Layout
from textual.screen import Screen
from textual.strip import Strip

from rules.core.events import Event
from rules.core.position import B, PlayerView, S
from rules.core.story import Moment
from rules.registry import AnyGame
from screens.palette import FAINT, GOLD, MUTED, TEAL, use_colours
from screens.shell import Shell
from screens.table import actions, mouse
from screens.table.actions import Action, Handler, Handlers
from screens.table.coach import CoachStrip
from screens.table.cursor import Cursor
from screens.table.header import header
from screens.table.log import LogReader
from screens.table.looking import Looking
from screens.table.overlay import Overlay, OverlayPanel
from screens.widgets.aside import Detail, Recap
from screens.widgets.bar import key_line
from screens.widgets.choices import ChoiceList, digits
from screens.widgets.layout import REST, Page, Pages, Placed, dock, rows
from screens.widgets.panel import Line, Panel, Pointed
from screens.widgets.scene import Offer, Scene
from screens.widgets.telling import told_lines
from screens.widgets.text import placed, wrap

ROOMY = (120, 40)


class Driver(Protocol):
    """Plays a game at the table, or replays one."""

    game: AnyGame

    def begin(self, table: TableScreen[Any, Any]) -> None: ...

    def handlers(self) -> Handlers: ...

    def end(self) -> None: ...


class TableScreen(Screen[None], Generic[S, B]):
    app = getters.app(Shell)
    AUTO_FOCUS = ""
    WORDS: ClassVar[Mapping[str, str]] = {}
    """Patterns, and the colour that they take in the text of cards and options."""
    COLOURS: ClassVar[Mapping[str, str]] = {}
    """The colour of a gain in each thing that events count."""
    AREA: ClassVar[str] = ""
    """The id of the panel that comes forward when a rival is inspected."""
    SECRETS: ClassVar[str] = ""
    """The id of the panel that holds a hidden hand, if the game has one."""
    UNDER_ZOOM: ClassVar[int] = 10
    """Rows for the choices beneath a zoomed panel, on a roomy screen."""

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.driver, self.rules = driver, driver.game.rules
        use_colours(driver.game.colours)
        self.scene: Scene[S, B] = Scene(driver.game.sight(None), self.rules.wording)
        self.panels = {panel.id or "": panel for panel in self.compose_board()}
        self.choices, self.detail, self.coach = (
            ChoiceList("choices"),
            Detail("detail", self.picture),
            CoachStrip("coach"),
        )
        self.overlay_panel = OverlayPanel("overlay")
        self._lines: dict[str, Line[S, B]] = {name: Line(name) for name in ("header", "tabs", "keys")}
        shared = (self.choices, self.detail, Recap("log"), self.coach, self.overlay_panel, *self._lines.values())
        self._all = {panel.id or "": panel for panel in shared} | self.panels
        self.cursor, self.looking = Cursor(), Looking(self)
        self.overlays: list[Overlay] = []
        self.warning = self.tab = self.in_focus = ""
        self.pages: Pages = {}
        self._placed = Placed()
        self._seat = 0
        self._made: dict[str, object] = {}

    def compose_board(self) -> Iterable[Panel[S, B]]:
        """The game's own panels."""
        raise NotImplementedError

    def arrange_board(self, area: Region, scene: Scene[S, B]) -> Pages:
        """Where every panel goes, the shared ones too. With more than one page, give each a row for `tabs`."""
        raise NotImplementedError

    def arrange_zoomed(self, area: Region, scene: Scene[S, B]) -> Page:
        panel, strip = rows(area, REST, self.UNDER_ZOOM if scene.roomy else 5)
        return {scene.zoomed: panel, **dock(strip)}

    def front(self, scene: Scene[S, B]) -> str:
        """The id of the panel that the decision, or the lit option, is about."""
        return ""

    def picture(self, scene: Scene[S, B]) -> Sequence[Text | Strip]:
        """The highlighted place drawn large, for the detail pane to show where it has room."""
        return ()

    def moment_lines(self, scene: Scene[S, B], moment: Moment, width: int) -> Sequence[Text | Strip]:
        """A moment's card beneath its title. Override it to add dice, tiles or cards."""
        return told_lines(scene, scene.wording.moment(scene.view, moment), width)

    def drawn_lines(self, scene: Scene[S, B], place: str, width: int) -> Sequence[Text | Strip]:
        """A card that has just been drawn."""
        title, _, text = scene.wording.explain(scene.view, place).partition("\n")
        picture = self.picture(replace(scene, place=place, lit=None))
        return [Text(title, f"bold {GOLD}"), *wrap(scene.tint(text), min(width, 66)), *picture]

    @property
    def layout(self) -> Layout:
        return self._placed

    @property
    def placed(self) -> list[Panel[Any, Any]]:
        return [self._all[name] for name in self._placed.page]

    @property
    def board(self) -> list[Panel[S, B]]:
        """The game's own panels that are on show."""
        return [self.panels[name] for name in self._placed.page if name in self.panels]

    def regions(self) -> dict[str, Region]:
        """Where each place on the board is. The panel in focus has the first claim on one that is drawn twice."""
        panels = sorted(self.board, key=lambda panel: panel.id != self.in_focus)[::-1]
        return {place: region for panel in panels for place, region in panel.regions().items()}

    def compose(self) -> ComposeResult:
        yield from self._all.values()

    def on_mount(self) -> None:
        self.driver.begin(self)

    def on_unmount(self) -> None:
        self.driver.end()

    def on_resize(self) -> None:
        self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def show(
        self,
        view: PlayerView[S, B],
        events: Sequence[Event],
        *,
        news_after: int = -1,
        reader: int | None = None,
        offers: Sequence[Offer] = (),
        seat: int | None = None,
    ) -> None:
        """Puts a new position on the table. `events` are those that its viewer may know."""
        self.cursor, self.detail.advice, self.choices.hints = Cursor(offers), "", {}
        self.looking.reset()
        self._seat = seat if seat is not None else view.decision.seat if view.decision else view.viewer or 0
        news = events[bisect_right(events, news_after, key=lambda event: event.at) :]
        self.scene = Scene(
            view,
            self.rules.wording,
            offers=offers,
            legal=frozenset(offer.choice.place for offer in offers if offer.option is not None) - {""},
            events=events,
            news=news,
            reader=reader,
            marked=frozenset(place for event in news if event.seat != reader for place in event.places),
            words=self.WORDS,
            colours=self.COLOURS,
        )
        self.repaint()
        for panel in self.placed:
            panel.scroll_back()

    def mark(self, places: Iterable[str]) -> None:
        """Marks the places of a hint on the board, in place of the rivals' moves."""
        self.scene = replace(self.scene, marked=frozenset(places))
        self.repaint()

    def repaint(self) -> None:
        looking, lit, size = self.looking, self.cursor.lit, self.app.size
        self.scene = scene = replace(
            self.scene,
            seat=self._seat if looking.seat is None else looking.seat,
            look=self.app.look,
            roomy=size.width >= ROOMY[0] and size.height >= ROOMY[1],
            zoomed=looking.zoomed,
            lit=lit,
            place=looking.inspected or (lit.choice.place if lit else ""),
            by_mouse=looking.by_mouse,
        )
        page = self._page(Region(0, 0, max(80, size.width), max(24, size.height)))
        if page != self._placed.page:
            self._placed.page = page
            self.choices.refresh(layout=True)  # Only a child's request clears the screen's cached arrangement.
        self._word_the_bars()
        self.choices.with_recap = "log" not in page
        edges = {self.in_focus: MUTED, self.coach.points_at: TEAL, "choices": GOLD, "overlay": GOLD}
        for name in sorted(page, key="detail".__eq__):  # The detail takes the recap if the choices cannot.
            self.detail.with_recap = self.choices.with_recap and not self.choices.holds_recap
            self._all[name].show(scene, page[name], edges.get(name, FAINT))

    def _page(self, whole: Region) -> Page:
        scene, looking = self.scene, self.looking
        top, area, coach, bottom = rows(whole, 1, REST, self.coach.rows(whole.width), 1)
        if self._is_new("pages", scene.view, area, scene.seat, scene.roomy, scene.look, len(scene.offers)):
            self.pages = self.arrange_board(area, scene)
        wanted = looking.focus or self.front(scene)
        holders = [title for title, page in self.pages.items() if wanted in page]
        self.tab = looking.tab if looking.tab in self.pages else next(iter(holders or self.pages))
        page = self.arrange_zoomed(area, scene) if scene.zoomed else self.pages[self.tab]
        own = [name for name in page if name in self.panels]
        self.in_focus = wanted if wanted in own else max(own, key=lambda name: page[name].area)
        page = {"header": top, **page, "coach": coach, "keys": bottom}
        if self.overlays:
            self.overlay_panel.overlay = self.overlays[-1]
            page["overlay"] = self.overlays[-1].region(area)
        return {name: region for name, region in page.items() if region.area}

    def _is_new(self, what: str, *parts: object) -> bool:
        known, self._made[what] = self._made.get(what), parts
        return known != parts

    def _word_the_bars(self) -> None:
        scene, lines, warning = self.scene, self._lines, self.warning
        lines["header"].ground = lines["keys"].ground = f"on {self.app.current_theme.surface}"
        if self._is_new("header", scene.view, scene.seat, warning):
            lines["header"].line = lambda width: header(self.rules, scene, warning, width)
        if self._is_new("tabs", self.tab, *self.pages):
            styles = {title: f"bold reverse {GOLD}" if title == self.tab else MUTED for title in self.pages}
            tabs = [placed(Text(f" {title} ", style), f"tab:{title}") for title, style in styles.items()]
            lines["tabs"].line = lambda _: Text.assemble(" ", *tabs)
        handlers = self.handlers()
        briefs = ((action, handlers[action].brief) for action in actions.ALL if action in handlers)
        keys = [(action.keys[0], action.cap, action.brief if brief is None else brief) for action, brief in briefs]
        if self._is_new("keys", *keys):
            lines["keys"].line = key_line([key for key in keys if key[2]], actions.SPARE)

    def handlers(self) -> Handlers:
        """What each action does now."""
        own, looking = self.driver.handlers(), self.looking.handlers()
        always = {action: own[action] for action in (actions.MENU, actions.QUIT) if action in own}
        always[actions.RULES] = Handler(self._open_rules)
        if self.overlays:
            undo = {actions.UNDO: own[actions.UNDO]} if actions.UNDO in own else {}
            return always | undo | self.overlays[-1].handlers()
        always[actions.LOG] = Handler(self._open_log)
        first = (
            looking
            if self.looking.inspecting
            else {actions.BACK: looking[actions.BACK]}
            if actions.BACK in looking
            else {}
        )
        return always | looking | own | first

    def act(self, action: Action) -> None:
        if handler := self.handlers().get(action):
            handler.run()

    def on_key(self, event: events.Key) -> None:
        if event.key.startswith("ctrl+"):  # The app's own.
            return
        event.stop().prevent_default()
        self.press(event.key)

    def press(self, key: str) -> None:
        self.looking.by_mouse = False
        if key in actions.BY_KEY:
            self.act(actions.BY_KEY[key])
        elif self.overlays:
            return
        elif (index := digits(self.cursor.offers).get(key)) is not None and not self.looking.inspecting:
            self.cursor.go(index)
            self.act(actions.CHOOSE)
        elif zoomed := next((name for name, panel in self.panels.items() if key == panel.KEY), ""):
            self.looking.zoom(zoomed)

    def on_pointed(self, message: Pointed) -> None:
        mouse.point(self, message)

    def _open_log(self) -> None:
        self.overlays.append(LogReader(self))
        self.repaint()

    def _open_rules(self) -> None:
        from screens.reference import open_reference  # Markdown is slow to import.

        decision = self.scene.view.decision
        open_reference(self.app, self.rules, self.scene.box, self.rules.wording.topic(decision) if decision else "")
