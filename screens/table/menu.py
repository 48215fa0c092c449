"""The menu inside a game. Every action can be reached from it without a letter key."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rules.core import hosting
from rules.core.players import LEVELS
from screens.dialogs import Ask, Confirm, Item, Pick
from screens.shell import ToMenu
from screens.table import actions
from screens.table.live import Live
from screens.table.screen import TableScreen


def role(level: str | None) -> str:
    return f"{level} bot" if level else "human"


def keyed_items(table: TableScreen[Any, Any]) -> dict[str, Callable[[], object]]:
    """Each action that has a letter key, by its label."""
    handlers = table.handlers()
    offered = (action for action in actions.ALL if action.in_menu and action in handlers)
    found: dict[str, Callable[[], object]] = {
        f"{action.cap}  {action.help.partition(';')[0]}": partial(table.act, action) for action in offered
    }
    for sheet in table.sheets.values():
        found[f"{sheet.KEY}  Sheet: {sheet.TITLE}"] = partial(table.press, sheet.KEY)
    return found


async def table_menu(live: Live) -> None:
    table, app, keyed = live.table, live.table.app, keyed_items(live.table)
    items = [
        Item("back", "Back to the game"),
        Item("seats", "Hand a seat to a human or a bot"),
        Item("options", "Options: the look, motion, moments, open hands"),
        *([Item("plan", "Throw away your plan")] if live.hot_seat.to_act in live.game.plans else []),
        Item("rename", "Rename a player"),
        *([Item("end", "End the game early, and score it as it stands")] if live.game.decision else []),
        Item("save", "Save elsewhere"),
        Item("menu", "Main menu"),
        *(Item(label, label) for label in keyed),
    ]
    match await app.push_screen_wait(Pick("Menu", items)):
        case "seats":
            await _hand_over_a_seat(live)
        case "options":
            from screens.options import OptionsScreen

            await app.push_screen_wait(OptionsScreen())
            if live.hot_seat.open_table != (app.preferences.table == "open"):
                live.carry_on()
        case "plan":
            del live.game.plans[live.hot_seat.to_act or 0]
            live.save()
            live.carry_on()
        case "rename":
            await _rename_a_seat(live)
        case "end":
            text = "The game is scored as it stands, and the records mark it so. Undo takes this back."
            if await app.push_screen_wait(Confirm("End the game now?", text, "End it", careful=True)):
                live.end_early()
        case "save":
            autosave = live.autosave
            if await app.push_screen_wait(Ask("Save from now on to", str(autosave.file.path), autosave.move_to)):
                live.save()
        case "menu":
            app.post_message(ToMenu())
        case str(label) if label in keyed:
            table.call_later(keyed[label])
    table.repaint()


async def _pick_a_seat(live: Live) -> str | None:
    seats = [Item(str(seat), f"{player.name} ({role(player.bot)})") for seat, player in enumerate(live.game.players)]
    return await live.table.app.push_screen_wait(Pick("Whose seat?", seats))


async def _rename_a_seat(live: Live) -> None:
    if (seat := await _pick_a_seat(live)) is not None:
        rename = partial(hosting.rename, live.game, int(seat))
        if await live.table.app.push_screen_wait(Ask("New name", live.game.setup.names[int(seat)], rename)):
            live.save()
            live.carry_on()


async def _hand_over_a_seat(live: Live) -> None:
    app, players = live.table.app, live.game.players
    if (seat := await _pick_a_seat(live)) is None:
        return
    player, roles = players[int(seat)], [Item(level, role(level)) for level in ("", *LEVELS)]
    if (level := await app.push_screen_wait(Pick(f"Who plays {player.name}?", roles, player.bot or ""))) is not None:
        live.hot_seat.hand_seat(int(seat), level or None)
        live.save()
        live.carry_on()
