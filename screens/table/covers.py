"""The cover over secrets while the keyboard changes hands. The public board stays in sight behind it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from screens.dialogs import Item, Pick
from screens.palette import GOLD, MUTED, badge

if TYPE_CHECKING:
    from screens.table.sitting import Sitting


def _named(sitting: Sitting, seat: int | None) -> Text:
    return badge(seat or 0, sitting.game.setup.names[seat or 0])


def warning(sitting: Sitting) -> Text:
    """For the foot of a card whose Enter also lifts the holder's cover."""
    return Text.assemble(
        ("Others look away: Enter shows ", f"bold {GOLD}"), _named(sitting, sitting.cover), ("'s cards", f"bold {GOLD}")
    )


def word(sitting: Sitting) -> None:
    """Puts the cover, or the note on a look out of turn, in the place of the choices."""
    choices, seating, seat = sitting.table.choices, sitting.seating, sitting.cover
    if seat is not None and not sitting.table.overlays:
        name, passing = _named(sitting, seat), seat != seating.keyboard
        call = Text.assemble("Pass the keyboard to ", name) if passing else Text.assemble(name, "'s cards show next")
        choices.message = Text.assemble(
            "\n",
            Text.assemble(" ", call, " ", style="bold"),
            "\n Everyone else, look away.\n ",
            *(("Enter", GOLD), " when ready."),
            ("\n The board can be studied meanwhile.", MUTED),
        )
        if sitting.cover_asked:
            choices.prompt = Text.assemble(name, " wants a look")
    elif seating.looking not in (None, seating.to_act):
        choices.prompt = Text.assemble(_named(sitting, seating.looking), " is looking")
        choices.message = Text("Enter covers the cards again.", MUTED)


def lift(sitting: Sitting) -> None:
    seat, asked, table = sitting.cover, sitting.cover_asked, sitting.table
    if seat is None:
        return
    sitting.cover, sitting.cover_asked = None, False
    if asked:
        sitting.seating.look(seat)
    else:
        sitting.seating.lift(seat)
    sitting.present()
    table.guard.arm()
    if asked:
        table.looking.bring_forward(table.SECRETS)
        table.repaint()


def ask(sitting: Sitting, seats: Sequence[int]) -> None:
    """Has someone pick their name, and puts up their cover."""

    def picked(seat: str | None) -> None:
        if seat is not None:
            sitting.cover, sitting.cover_asked = int(seat), True
            sitting.seating.uncovered = None
            sitting.show_position()
            sitting.table.guard.passes("enter")  # The dialog took that key.
            sitting.table.guard.arm()

    seating = sitting.seating
    items = [
        Item(str(seat), _named(sitting, seat).append("  (a new card)" if seating.unseen_cards(seat) else ""))
        for seat in seats
    ]
    likeliest = next((seat for seat in seats if seating.unseen_cards(seat)), seating.to_act)
    sitting.table.app.push_screen(Pick("Whose cards?", items, str(likeliest)), picked)


def put_away(sitting: Sitting) -> None:
    sitting.seating.look(None)
    sitting.carry_on()
    sitting.table.guard.arm()
