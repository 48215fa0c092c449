"""What the mouse does at the table. On the board a click selects and previews, and a second click takes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from screens.table import actions
from screens.widgets.panel import Pointed

if TYPE_CHECKING:
    from screens.table.screen import TableScreen


def point(table: TableScreen[Any, Any], message: Pointed) -> None:
    kind, _, name = message.place.partition(":")
    if message.button and not table.app.guard.passes("click"):  # All clicks are one key: the table changes under them.
        return
    if message.button and kind == "press":
        table.press(name)
    elif table.overlays:
        if message.button and message.panel == table.overlay_panel.id:
            table.overlays[-1].clicked(message.place)
    elif kind in ("tab", "zoom", "seat", "press"):
        if message.button:
            _click_on_frame(table, kind, name)
    elif kind == "offer":
        _point_at_offer(table, int(name), message.button)
    elif message.button and message.panel == table.choices.id and not table.cursor.offers:
        table.act(actions.CHOOSE)
    else:
        _point_at_board(table, message)


def _click_on_frame(table: TableScreen[Any, Any], kind: str, name: str) -> None:
    if kind == "tab":
        table.looking.open_tab(name)
    elif kind == "zoom":
        table.looking.zoom(name)
    elif int(name) < len(table.scene.view.names):
        table.looking.show_seat(int(name))


def _point_at_offer(table: TableScreen[Any, Any], index: int, button: int) -> None:
    cursor, looking = table.cursor, table.looking
    if index >= len(cursor.offers) or (not button and index in cursor.on_map):
        return
    shown = index not in cursor.on_map or index == cursor.index
    looking.inspected, looking.inspecting, looking.by_mouse = "", False, True
    cursor.go(index)
    table.repaint()
    if button == 1 and shown:
        table.act(actions.CHOOSE)


def _point_at_board(table: TableScreen[Any, Any], message: Pointed) -> None:
    cursor, looking, place = table.cursor, table.looking, message.place
    looking.by_mouse = True
    if not message.button or not place or not cursor.at_place(place):
        if place or not looking.inspecting:
            looking.inspected = place
        if message.button and message.panel in table.panels:
            looking.focus, looking.tab = message.panel, table.tab
        table.repaint()
        return
    again = cursor.clicked == place
    looking.inspected, looking.inspecting = "", False
    cursor.go_to_place(place)
    if message.button != 1:
        cursor.turn()
    cursor.clicked = place
    table.repaint()
    if again and message.button == 1:
        table.act(actions.CHOOSE)
