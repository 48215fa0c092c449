"""The mouse at the table. The pointer lights an option and a click takes it; on a map, a second click does."""

from collections.abc import Callable, Mapping
from typing import Protocol

from textual.geometry import Region

from screens.canvas.view import Pointed
from screens.table import actions
from screens.table.cursor import Cursor
from screens.table.inspector import Inspector
from screens.table.overlay import Host
from screens.table.reel import Reel


class Pointer(Host, Protocol):
    """What the mouse needs of the table."""

    cursor: Cursor
    inspector: Inspector
    reel: Reel

    def regions(self) -> Mapping[str, Region]: ...

    def interrupted(self) -> bool: ...

    def press(self, key: str) -> None: ...

    def act(self, action: actions.Action) -> None: ...

    def move_cursor(self, move: Callable[[], object]) -> None: ...


def point(table: Pointer, message: Pointed) -> None:
    kind, _, name = message.place.partition(":")
    if not message.button:
        if not table.overlays and not table.reel.playing:
            _point_at(table, message)
    elif not table.app.guard.passes("click") or table.interrupted():  # All clicks are one key.
        return
    elif kind == "press":
        table.press(name)
    elif table.overlays:
        if message.panel == table.overlay_panel.id:
            table.overlays[-1].clicked(message.place)
    elif kind == "sheet":
        table.inspector.open(name)
    elif kind == "seat" and not table.cursor.at_place(message.place):
        if int(name) < len(table.scene.view.names):
            table.inspector.show_seat(int(name))
    else:
        _point_at(table, message)


def _option_at(table: Pointer, place: str) -> int | None:
    offers, (kind, _, name) = table.cursor.offers, place.partition(":")
    if kind == "offer":
        return int(name) if int(name) < len(offers) else None
    bodied = (at for at, offer in enumerate(offers) if table.board.has_body(table.scene, offer))
    reachable = (at for at in bodied if offers[at].option is not None or not offers[at].choice.on_map)
    return next((at for at in reachable if offers[at].choice.place == place), None)


def _point_at(table: Pointer, message: Pointed) -> None:
    cursor, inspector, place = table.cursor, table.inspector, message.place
    inspector.by_mouse, index = True, _option_at(table, place) if place else None
    if index is None:
        if (thing := place if place in table.regions() else "") or not inspector.roaming:
            inspector.place = thing
        table.repaint()
        return
    inspector.roaming, on_map = False, index in cursor.on_map and not place.startswith("offer:")
    takes = message.button == 1 and (not on_map or cursor.clicked == place)
    if not on_map:
        cursor.go(index)
    elif message.button > 1 and cursor.go_to_place(place):
        cursor.turn()
    else:
        cursor.go_to_place(place)
    cursor.clicked = place if message.button else cursor.clicked
    table.move_cursor(lambda: None)
    if takes:
        table.act(actions.CHOOSE)
