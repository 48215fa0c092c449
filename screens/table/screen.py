"""The table at which every game is played. A `Board` draws the game, and a `Driver` says what is on it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, Protocol, cast

from textual import events, getters
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout
from textual.screen import Screen

from rules.bots.coach import Suggestion
from rules.core.decision import Decision
from rules.core.events import Event
from rules.core.manual import Lesson
from rules.core.position import B, PlayerView, S
from rules.registry import AnyGame
from screens.canvas.canvas import UNSEEN
from screens.canvas.motion import Shot
from screens.canvas.paint import GOLD
from screens.canvas.view import CanvasView, Pointed
from screens.canvas.words import Words, say
from screens.palette import use_colours
from screens.shell import SMALLEST, Shell
from screens.table import actions, dock, frame, mouse
from screens.table.actions import Action, Handler, Handlers
from screens.table.board import Board, Take
from screens.table.cursor import Cursor
from screens.table.inspector import DIRECTIONS, Inspector
from screens.table.log import LogReader
from screens.table.overlay import Overlay, OverlayPanel
from screens.table.reel import Reel
from screens.widgets.layout import Placed
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer, Prompt, Scene

ROOMY = (120, 40)
FRAMES_OWN = ("press:", "offer:", "sheet:", "seat:", "dock", *UNSEEN)
"""Places that are not things to be inspected."""


class Driver(Protocol):
    """Plays a game at the table, or replays one."""

    game: AnyGame

    def begin(self, table: TableScreen[Any, Any]) -> None: ...

    def handlers(self) -> Handlers: ...

    def interrupt(self) -> bool:
        """A key or a click has come during motion. True if that is all that it should do."""

    def end(self) -> None: ...


class TableScreen(Screen[None], Generic[S, B]):
    app = getters.app(Shell)
    AUTO_FOCUS = ""

    def __init__(self, driver: Driver, board: Board[S, B]) -> None:
        super().__init__()
        self.driver, self.board, self.rules = driver, board, driver.game.rules
        use_colours(driver.game.colours)
        self.scene: Scene[S, B] = Scene(driver.game.sight(None), self.rules.wording)
        self.view, self.frame = CanvasView("board"), frame.Frame(self.rules, board)
        self.sheets: dict[str, Panel[Any, Any]] = {
            sheet.id or "": sheet for sheet in board.sheets() if sheet.applies(self.scene)
        }
        self.overlay_panel = OverlayPanel("overlay")
        self.overlays: list[Overlay] = []
        self.cursor, self.inspector, self.reel = Cursor(), Inspector(self), Reel(self)
        self.bodies: Mapping[int, Region] = {}
        """Where each option is drawn."""
        self.advice: Words = ()
        """From a hint. It has the detail line until the cursor moves."""
        self.hints: Mapping[str, str] = {}
        self._placed, self._seat = Placed(), 0

    @property
    def layout(self) -> Layout:
        return self._placed

    def compose(self) -> ComposeResult:
        yield from (self.view, *self.sheets.values(), self.overlay_panel)

    def on_mount(self) -> None:
        self.driver.begin(self)

    def on_unmount(self) -> None:
        self.driver.end()
        StylesCache.get_inner_outer.cache_clear()  # It keeps the lines of every widget that has closed.

    def on_resize(self) -> None:
        if self.reel.playing and self.view.canvas.region.size != self._whole:
            self.reel.skip()
        self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def regions(self) -> dict[str, Region]:
        """Where each thing is, on the open sheet or else on the board."""
        sheet = self.sheets.get(self.inspector.sheet)
        regions = sheet.regions() if sheet else self.view.canvas.regions()
        return {place: region for place, region in regions.items() if not place.startswith(FRAMES_OWN)}

    def usual_sheet(self) -> str:
        return self.board.sheet_for(self.scene) or next(iter(self.sheets))

    def offers(self, view: PlayerView[S, B]) -> list[Offer]:
        """The options of the view's decision, the blocked ones, and the board's shortcuts."""
        decision, wording = cast(Decision, view.decision), self.rules.wording
        offers = [Offer(option, wording.choice(view, decision, option)) for option in decision.options]
        offers += [Offer(None, choice) for choice in wording.blocked(view, decision)]
        return list(self.board.offers(view, offers))

    def show(
        self,
        view: PlayerView[S, B],
        events: Sequence[Event],
        *,
        prompt: Prompt,
        news_after: int = -1,
        reader: int | None = None,
        offers: Sequence[Offer] = (),
        seat: int | None = None,
        staged: Offer | None = None,
        lesson: Lesson | None = None,
        suggested: Suggestion | None = None,
        take: Sequence[Event] = (),
    ) -> None:
        """Puts a position on the table. `events` are those that its viewer may know."""
        self.cursor, self.hints, self.advice = Cursor(offers), {}, ()
        if suggested:
            self.cursor.point_at(*suggested.options)
            why = f"✓ Suggested, {suggested.reason}." if suggested.reason else "✓ Suggested"
            self.hints = {offers[self.cursor.index].option or "": why}
        self.inspector.reset()
        # A lone human's own area stays in front of them while the others play.
        owners = (seat, view.viewer, view.decision.seat if view.decision else None, self._seat)
        self._seat = next(each for each in owners if each is not None)
        news = events[bisect_right(events, news_after, key=lambda event: event.at) :]
        self.scene = Scene(
            view,
            self.rules.wording,
            prompt=prompt,
            offers=offers,
            staged=staged,
            legal=frozenset(offer.choice.place for offer in offers if offer.option is not None) - {""},
            events=events,
            news=news,
            reader=reader,
            marked=frozenset(place for event in news if event.seat != reader for place in event.places),
            lesson=lesson,
            take=take,
            words=self.board.WORDS,
            colours=self.board.COLOURS,
        )
        if take:
            self._fit_scene()
        else:
            self.repaint()
            for sheet in self.sheets.values():
                sheet.scroll_back()

    def shot(self, before: PlayerView[S, B], take: Take[S, B], events: Sequence[Event]) -> Shot:
        """Puts a take's position on the table, and gives its motion. `events` end with the take's."""
        seat, text, remark = self.board.caption(replace(self.scene, view=take.view), take.events)
        pictures, own = [], seat if seat is not None and seat < len(before.names) and before.viewer is None else None
        for view, known in ((before, events[: len(events) - len(take.events)]), (take.view, events)):
            prompt = Prompt(seat, text, remark)
            self.show(
                view, known, prompt=prompt, news_after=events[-1].at, reader=view.viewer, seat=own, take=take.events
            )
            pictures.append(self.frame.for_motion(self._whole, self.scene))
        self.board.animate(shot := Shot(pictures[0], pictures[1]), self.scene, take.events)
        self._arrange({})
        return shot

    def mark(self, places: Iterable[str]) -> None:
        """Marks the places of a hint on the board, in place of the rivals' moves."""
        self.scene = replace(self.scene, marked=frozenset(places))
        self.repaint()

    def move_cursor(self, move: Callable[[], object]) -> None:
        self.inspector.place, self.advice = "", ()
        move()
        self.repaint()

    @property
    def _whole(self) -> Size:
        return Size(max(SMALLEST[0], self.app.size.width), max(SMALLEST[1], self.app.size.height))

    def _fit_scene(self) -> Scene[S, B]:
        inspector, lit, size = self.inspector, self.cursor.lit, self.app.size
        self.scene = replace(
            self.scene,
            seat=self._seat if inspector.seat is None else inspector.seat,
            look=self.app.look,
            roomy=size.width >= ROOMY[0] and size.height >= ROOMY[1],
            zoomed=inspector.sheet,
            lit=lit,
            place=inspector.place or (lit.choice.place if lit else ""),
            inspecting=bool(inspector.place),
            by_mouse=inspector.by_mouse,
        )
        return self.scene

    def repaint(self) -> None:
        if self.reel.playing and not self.overlays:
            return
        scene, page = self._fit_scene(), {}
        canvas, area, self.bodies = self.frame.at_rest(self._whole, scene, self._detail(), self._keys())
        if sheet := self.sheets.get(self.inspector.sheet):
            top = area.y if scene.roomy else 0
            top = frame.draw_tabs(canvas, top, list(self.sheets.values()), self.inspector.sheet)
            page[sheet] = Region(0, top, area.width, area.bottom - top)
        if self.overlays:
            self.overlay_panel.overlay = self.overlays[-1]
            page[self.overlay_panel] = self.overlays[-1].region(area)
        self._arrange(page)
        self.view.show(canvas, scene.look)
        for panel, region in page.items():
            panel.show(scene, region)

    def _arrange(self, over: Mapping[Panel[Any, Any], Region]) -> None:
        page = {"board": self._whole.region} | {panel.id or "": region for panel, region in over.items()}
        if page != self._placed.page:
            self._placed.page = page
            self.view.refresh(layout=True)  # Only a child's request clears the screen's cached arrangement.

    def _detail(self) -> Sequence[Words]:
        scene = self.scene
        if scene.inspecting and (said := self.board.inspect(scene, scene.place)):
            return [said]
        if self.advice:
            return [self.advice]
        if scene.lit is None or scene.staged is not None:
            return [scene.prompt.remark]
        first, *rest = self.board.describe(scene, scene.lit)
        hint = self.hints.get(scene.lit.option or "")
        return [say(hint and GOLD(f"{hint}  ", True), first), *rest]

    def _keys(self) -> list[dock.Key]:
        handlers = self.handlers()
        briefs = ((action, handlers[action].brief) for action in actions.ALL if action in handlers)
        keys = (
            dock.Key(
                each.keys[0],
                "←→" if each == actions.UP and not self.app.look.ascii else each.cap,
                each.brief if brief is None else brief,
                spare=brief is None and each in (actions.INSPECT, actions.TRY),
            )
            for each, brief in briefs
        )
        return [key for key in keys if key.does]

    def handlers(self) -> Handlers:
        """What each action does now."""
        own, inspector = self.driver.handlers(), self.inspector.handlers()
        always = {action: own[action] for action in (actions.MENU, actions.QUIT) if action in own}
        always[actions.RULES] = Handler(self._open_rules)
        if self.overlays:
            undo = {actions.UNDO: own[actions.UNDO]} if actions.UNDO in own else {}
            return always | undo | self.overlays[-1].handlers()
        always[actions.LOG] = Handler(self._open_log)
        if len(self.cursor.offers) > 1:
            for action, way in DIRECTIONS.items():
                always[action] = Handler(partial(self.move_cursor, partial(self.cursor.move, *way, self.bodies)))
        return always | own | inspector

    def act(self, action: Action) -> None:
        if handler := self.handlers().get(action):
            if action == actions.CHOOSE and self.inspector.roaming:
                self.app.guard.arm()
            handler.run()

    def on_key(self, event: events.Key) -> None:
        if not event.key.startswith("ctrl+"):  # Those are the app's own.
            event.stop().prevent_default()
            self.press(event.key)

    def interrupted(self) -> bool:
        return self.reel.playing and not self.overlays and self.driver.interrupt()

    def press(self, key: str) -> None:
        self.inspector.by_mouse = False
        if self.interrupted():
            return
        if key in actions.BY_KEY:
            self.act(actions.BY_KEY[key])
        elif self.overlays:
            return
        elif (index := self.scene.digits.get(key)) is not None and not self.inspector.roaming:
            self.cursor.go(index)
            self.act(actions.CHOOSE)
        elif sheet := next((name for name, sheet in self.sheets.items() if key == sheet.KEY), ""):
            self.inspector.open(sheet)
        elif self.inspector.sheet:
            self.sheets[self.inspector.sheet].scroll_to_section(key)

    def on_pointed(self, message: Pointed) -> None:
        mouse.point(self, message)

    def _open_log(self) -> None:
        self.overlays.append(LogReader(self))
        self.repaint()

    def _open_rules(self) -> None:
        from screens.reference import open_reference  # Markdown is slow to import.

        decision = self.scene.view.decision
        open_reference(self.app, self.rules, self.scene.box, self.rules.wording.topic(decision) if decision else "")
