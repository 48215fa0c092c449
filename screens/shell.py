"""What every screen can rely on the app for: preferences, the terminal's limits, and the bots' processes."""

from __future__ import annotations

import os
import signal
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.color import ColorSystem
from textual import constants, events, on
from textual._time import get_time
from textual.app import App, SuspendNotSupported
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter, Monochrome
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input, Static

from rules.core.components import Components
from rules.core.players import Colour, Player
from rules.registry import AnyGame
from saves.preferences import PACES, Preferences, terminal_has_full_colour
from saves.stored import NOTICES
from screens.canvas.cells import Depth, Look
from screens.filters import AsciiGlyphs, ColoursOf256, Legible, NoColour, SixteenColours
from screens.guard import KeyGuard
from screens.palette import THEMES

if TYPE_CHECKING:
    from rules.bots.pool import SearchPool

SMALLEST = (80, 24)
_DEPTHS: dict[str, Depth] = {"standard": "16", "windows": "16", "256": "256"}
_UNDER_DIGITS = frozenset("&\"'(-_§")
"""What AZERTY's digit row gives without Shift, beside accented letters."""


@dataclass
class OpenSave(Message):
    path: Path
    replay: bool = False


@dataclass
class StartGame(Message):
    game: AnyGame
    asked_on: Screen[Any] | None = None
    """So that a doubled Enter starts one game."""


@dataclass
class OpenSetup(Message):
    game: str
    players: Sequence[Player] = ()
    settings: dict[str, str] = field(default_factory=dict)
    components: Components = field(default_factory=dict)
    seed: int | None = None
    colours: Sequence[Colour] = ()
    head_starts: Sequence[int] = ()


class ToMenu(Message):
    pass


class HungUp(Message):
    """The terminal has gone, or the program has been told to end: nobody can be asked anything."""


@dataclass
class InputFailed(Message):
    """The thread that reads the terminal has met an error."""

    error: Exception


class TooSmall(Static):
    pass


def _layout_advice(letter: str) -> str:
    """Layouts disagree on which digit lies over an accented letter, so a guess could make the wrong move."""
    foreign = len(letter) == 1 and letter.isalpha() and not letter.isascii()
    if letter in _UNDER_DIGITS or (foreign and unicodedata.name(letter, "").startswith("LATIN")):
        return "That key does nothing here. For a digit, your layout may need Shift."
    return "Letter keys need a Latin layout. At the table, F10 lists every action." if foreign else ""


class Shell(App[str]):
    CSS_PATH = Path(__file__).with_name("shell.tcss")
    ENABLE_COMMAND_PALETTE = False  # Its screenshot and maximise commands could get round a handover.
    ALLOW_SELECT = False
    TITLE = "khora-tui"
    BINDINGS = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+l", "repaint", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, driver_class: type[Driver] | None = None) -> None:
        self._own_filters: list[LineFilter] = []
        if not os.environ.get("NO_COLOR"):  # By the convention an empty one asks for nothing, but Textual obeys it.
            os.environ.pop("NO_COLOR", None)
        super().__init__(driver_class)
        self.guard = KeyGuard()
        self._notices: list[str] = []
        self._earlier_teller, NOTICES.tell = NOTICES.tell, self._notices.append
        self.preferences = Preferences.read()
        self.own_depth = self._detect_depth()
        """What the terminal says that it has."""
        # Colours are chosen for the depth before they get this far, and Options shows a sample of every depth.
        self.console._color_system = ColorSystem.TRUECOLOR
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        self.apply_preferences()

    def _detect_depth(self) -> Depth:
        if self.no_color:
            return "none"
        if constants.COLOR_SYSTEM == "auto" and terminal_has_full_colour():
            return "full"
        return _DEPTHS.get(self.console.color_system or "", "full")

    @cached_property
    def search_pool(self) -> SearchPool:
        from rules.bots.pool import SearchPool

        return SearchPool()

    def apply_preferences(self) -> None:
        preferences = self.preferences
        depth = self.own_depth if preferences.colours == "auto" else preferences.colours
        self.look = look = Look(preferences.glyphs, depth, preferences.theme == "light")
        wanted: list[tuple[bool, type[LineFilter]]] = [
            (look.ascii, AsciiGlyphs),
            (look.colour and look.light, Legible),
            (depth == "256", ColoursOf256),
            (depth == "16", SixteenColours),
            (depth == "none", NoColour),
        ]
        self._own_filters = [kind() for needed, kind in wanted if needed]
        self.theme = THEMES[preferences.theme].name

    @property
    def pace(self) -> float:
        """How many times its usual length motion lasts. 0 turns it off."""
        return 0.0 if constants.TEXTUAL_ANIMATIONS == "none" else PACES[self.preferences.pace]

    def change_preferences(self, **changes: Any) -> None:
        self.preferences = Preferences.changed(**changes)
        if changes.keys() & {"theme", "glyphs", "colours"}:
            self.apply_preferences()
            self.refresh_css()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*(each for each in super().get_line_filters() if not isinstance(each, Monochrome)), *self._own_filters]

    def leave(self) -> None:
        """The one way out of the program that a player takes."""
        self.exit()

    async def action_quit(self) -> None:
        self.leave()

    def action_repaint(self) -> None:
        self.screen.refresh(layout=True)

    def action_suspend_process(self) -> None:
        """Stops the whole job, as the terminal would: Textual stops this process alone, and `make` goes on waiting."""
        if hasattr(signal, "SIGTSTP"):
            with suppress(SuspendNotSupported), self.suspend():
                textuals = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(0, signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, textuals)

    def tell(self, text: str, *, trouble: bool = False) -> None:
        self.notify(text, markup=False, severity="error" if trouble else "information", timeout=10 if trouble else 3)

    @property
    def cramped(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    async def on_event(self, event: events.Event) -> None:
        fresh = isinstance(event, events.Key | events.MouseEvent) and not event.is_forwarded
        if fresh and isinstance(event, events.Key) and not isinstance(self.focused, Input):
            event = self._as_command(event)
            if not self.guard.passes(event.key, get_time() - event.time) and (
                event.key == "enter" or event.key.isdigit()
            ):
                return
        if not (fresh and self.cramped):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in ("q", "ctrl+q", "ctrl+c"):
            self.leave()

    def _as_command(self, key: events.Key) -> events.Key:
        letter = key.character or ""
        if letter.isdecimal() and not letter.isascii():  # The digits of an Arabic layout, or of an input method.
            return events.Key(str(int(letter)), str(int(letter)))
        if advice := _layout_advice(letter):
            self.clear_notifications()
            self.tell(advice)
        return events.Key(letter.lower(), letter.lower()) if letter.isascii() and letter.isupper() else key

    @property
    def unsaved(self) -> bool:
        return False

    @on(events.Mount)
    def _watch_screens(self) -> None:
        NOTICES.tell = partial(self.tell, trouble=True)
        for notice in self._notices:
            NOTICES.tell(notice)
        self.screen_change_signal.subscribe(self, lambda _: self._ask_for_room())

    def on_resize(self) -> None:
        self.call_later(self._ask_for_room)

    def on_unmount(self) -> None:
        NOTICES.tell = self._earlier_teller
        if "search_pool" in self.__dict__:
            self.search_pool.close()

    def _ask_for_room(self) -> None:
        if not self.screen_stack or not self.screen.is_running:
            return
        self.screen.query_children(TooSmall).remove()
        if self.cramped:
            size = f"{self.size.width}x{self.size.height}"
            safety = "Your game is NOT SAVED: make room to save it." if self.unsaved else "Your game is safe. q quits."
            self.screen.mount(TooSmall(f"Please make the window at least 80x24. It is {size}.\n{safety}"))
