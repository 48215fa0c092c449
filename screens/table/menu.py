"""The menu inside a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.core.players import LEVELS
from screens.dialogs import Ask, Item, Pick
from screens.options import change_options
from screens.shell import ToMenu

if TYPE_CHECKING:
    from screens.table.screen import TableScreen


_ACTIONS = {
    "undo": "Take back the last move (u)",
    "hint": "Ask for a hint (h)",
    "inspect": "Inspect the board (i)",
    "next_player": "Look at the next player (p)",
    "log": "Read the log (l)",
}


def role(level: str | None) -> str:
    return f"{level} bot" if level else "human"


async def table_menu(table: TableScreen) -> None:
    app, players = table.app, table.game.setup.players
    items = [
        Item("back", "Back to the game"),
        *(Item(action, label) for action, label in _ACTIONS.items()),
        Item("seats", "Hand a seat to a human or a bot"),
        Item("options", "Options: theme, glyphs, bots' pace"),
        Item("save", "Save elsewhere"),
        Item("menu", "Main menu"),
        Item("quit", "Quit (q)"),
    ]
    match await app.push_screen_wait(Pick("Menu", items)):
        case "seats":
            seats = [Item(str(seat), f"{player.name} ({role(player.bot)})") for seat, player in enumerate(players)]
            if (seat := await app.push_screen_wait(Pick("Whose seat?", seats))) is not None:
                player = players[int(seat)]
                roles = [Item(level, role(level)) for level in ("", *LEVELS)]
                if (
                    level := await app.push_screen_wait(Pick(f"Who plays {player.name}?", roles, player.bot or ""))
                ) is not None:
                    table.game.hand_seat(int(seat), level or None)
                    table.save()
                    table.carry_on()
        case "options":
            await change_options(app)
        case "save":
            if await app.push_screen_wait(
                Ask("Save from now on to", str(table.autosave.file.path), table.autosave.move_to)
            ):
                table.save()
        case "menu":
            table.if_saved(lambda: app.post_message(ToMenu()))
        case "quit":
            table.action_leave()
        case str(action) if action in _ACTIONS:
            table.call_later(table.run_action, action)
    table.repaint(bars=True)
