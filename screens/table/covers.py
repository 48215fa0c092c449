"""The cover over secrets while the keyboard changes hands. The public board stays in sight behind it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from screens.dialogs import Item, Pick
from screens.palette import GOLD, MUTED, badge

if TYPE_CHECKING:
    from screens.table.live_game import LiveGame


def _named(live: LiveGame, seat: int | None) -> Text:
    return badge(seat or 0, live.game.setup.names[seat or 0])


def word(live: LiveGame) -> None:
    """Puts the cover, or the note on a look out of turn, in the place of the choices."""
    choices, hot_seat, seat = live.table.choices, live.hot_seat, live.cover
    if seat is not None and not live.table.overlays:
        name, passing = _named(live, seat), seat != hot_seat.keyboard
        call = Text.assemble("Pass the keyboard to ", name) if passing else Text.assemble(name, "'s cards show next")
        choices.message = Text.assemble(
            "\n",
            Text.assemble(" ", call, " ", style="bold"),
            "\n Everyone else, look away.\n ",
            *(("Enter", GOLD), " when ready."),
            ("\n The board can be studied meanwhile.", MUTED),
        )
        if hot_seat.looking is not None:
            choices.prompt = Text.assemble(name, " wants a look")
    elif hot_seat.looking not in (None, hot_seat.to_act):
        choices.prompt = Text.assemble(_named(live, hot_seat.looking), " is looking")
        choices.message = Text("Enter covers the cards again.", MUTED)


def lift(live: LiveGame) -> None:
    table = live.table
    live.hot_seat.lift()
    live.present()
    table.app.guard.arm()
    if live.hot_seat.looking is not None:
        table.looking.bring_forward(table.SECRETS)
        table.repaint()


def ask(live: LiveGame, seats: Sequence[int]) -> None:
    """Has someone pick their name, and puts up their cover."""
    hot_seat = live.hot_seat

    def picked(seat: str | None) -> None:
        if seat is not None:
            hot_seat.look(int(seat))
            live.show_position()

    items = [
        Item(str(seat), _named(live, seat).append("  (a new card)" if hot_seat.unseen_cards(seat) else ""))
        for seat in seats
    ]
    likeliest = next((seat for seat in seats if hot_seat.unseen_cards(seat)), hot_seat.to_act)
    live.table.app.push_screen(Pick("Whose cards?", items, str(likeliest)), picked)


def put_away(live: LiveGame) -> None:
    live.hot_seat.look(None)
    live.carry_on()
    live.table.app.guard.arm()
