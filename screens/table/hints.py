"""Shows a hint at the table."""

from screens.table.bots import best_lines
from screens.table.sitting import Sitting


async def show_hint(sitting: Sitting) -> None:
    table = sitting.table
    table.app.tell("Thinking…")
    best, *others = await best_lines(table.app, sitting.seating.asking)
    table.app.clear_notifications()
    sitting.game.aid(sitting.seating.to_act or 0, "hint")
    sitting.save()
    gaps = {line.choices[0]: f"({line.value - best.value:+.1f} points)" for line in others[:3]}
    table.choices.hints = {best.choices[0]: "★ hint", **gaps}
    table.cursor.point_at(best.choices[0])
    table.repaint()
