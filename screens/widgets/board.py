"""What a game's screen folder provides: its panels, and how they are arranged at each size."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from rules.core.position import B, S
from screens.palette import GOLD, MUTED
from screens.widgets.bar import Bar
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import placed


class Arrangement(NamedTuple):
    name: str
    """Set as a CSS class on the board."""
    dock: Literal["beside", "below"]
    """Where the choices, detail and log go."""
    dock_size: int
    """Their columns if beside, their rows if below."""
    tabs: Mapping[str, Sequence[str]] = {}
    """Each tab's title and the ids of the widgets that it shows. A widget named by no tab always shows."""
    choice_rows: int = 12
    """How much of a dock beside the board the choices take."""


class TabBar(Bar):
    pass


def stylesheet(module_file: str) -> str:
    return Path(module_file).with_suffix(".tcss").read_text("utf-8")


class Board(Widget, Generic[S, B]):
    WORDS: ClassVar[Mapping[str, str]] = {}
    """Patterns, and the colour that they take in options, details and the log."""
    AREA: ClassVar[str] = ""
    """The id of the panel that comes forward when a rival is inspected."""
    SECRETS: ClassVar[str] = ""
    """The id of the panel that holds a hidden hand, if the game has one."""

    def __init__(self) -> None:
        super().__init__(TabBar())
        self.scene: Scene[S, B] | None = None
        self._arranged = Arrangement("", "beside", 0)
        self._tab = ""
        self._fronted: tuple[object, str] = (None, "")
        self._visible: list[Panel[S, B]] = []

    def arrangement(self, width: int, height: int, scene: Scene[S, B]) -> Arrangement:
        """For a terminal of this size. The header and the keys take a row each."""
        raise NotImplementedError

    def front(self, scene: Scene[S, B]) -> str:
        """The id of the panel that the decision, or the lit option, is about."""
        return ""

    def picture(self, scene: Scene[S, B]) -> Sequence[Text | Strip]:
        """The highlighted place drawn large, for the detail pane to show where it has room."""
        return ()

    @property
    def has_tabs(self) -> bool:
        return len(self._arranged.tabs) > 1

    @property
    def panels(self) -> Sequence[Panel[S, B]]:
        """Those on show."""
        return self._visible

    def use(self, arrangement: Arrangement) -> None:
        if arrangement != self._arranged:
            for name in {*self._tabbed()} - {name for ids in arrangement.tabs.values() for name in ids}:
                self.query_one(f"#{name}").display = True
            self._arranged, self._fronted = arrangement, (None, "")
            self.set_classes(arrangement.name)
            self.open_tab(self._tab if self._tab in arrangement.tabs else next(iter(arrangement.tabs), ""))

    def show(self, scene: Scene[S, B], *, follow: bool = True) -> None:
        self.scene = scene
        if follow and (fronted := (scene.view, self.front(scene))) != self._fronted:
            self._fronted = fronted
            self.bring_forward(fronted[1])
        for panel in self._visible:
            panel.show(scene)

    def bring_forward(self, panel: str) -> None:
        if not panel or any(each.id == panel for each in self._visible):
            return
        holders = {node.id for widget in self.query(f"#{panel}") for node in widget.ancestors_with_self}
        needed = holders & set(self._tabbed())
        if tab := next((title for title, ids in self._arranged.tabs.items() if needed and needed <= set(ids)), ""):
            self.open_tab(tab)

    def next_tab(self, step: int) -> None:
        if titles := list(self._arranged.tabs):
            self.open_tab(titles[(titles.index(self._tab) + step) % len(titles)])

    def open_tab(self, title: str) -> None:
        self._tab, tabs = title, self._arranged.tabs
        for name in self._tabbed():
            self.query_one(f"#{name}").display = name in tabs[title]
        panels: list[Panel[Any, Any]] = list(self.query(Panel))
        self._visible = [panel for panel in panels if all(node.display for node in panel.ancestors_with_self)]
        bar = self.query_one(TabBar)
        bar.display = self.has_tabs
        names = [
            placed(Text(f" {each} ", f"bold reverse {GOLD}" if each == title else MUTED), f"tab:{each}")
            for each in tabs
        ]
        bar.show(lambda _: Text.assemble(" ", *names))
        if self.scene is not None:
            for panel in self._visible:
                panel.show(self.scene)

    def regions(self) -> dict[str, Region]:
        return {place: region for panel in reversed(self._visible) for place, region in panel.regions().items()}

    def _tabbed(self) -> list[str]:
        return list(dict.fromkeys(name for ids in self._arranged.tabs.values() for name in ids))
