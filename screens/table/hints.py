"""Shows a hint at the table."""

from rules.bots.advice import advise
from rules.bots.turn import ENDLESS
from screens.table.bots import best_lines
from screens.table.sitting import Sitting


async def show_hint(sitting: Sitting) -> None:
    table, game = sitting.table, sitting.seating.asking
    table.app.tell("Thinking…")
    best, *others = await best_lines(table.app, game)
    table.app.clear_notifications()
    sitting.game.aid(sitting.seating.to_act or 0, "hint")
    sitting.save()
    advice, sound = advise(game, best, next(iter(others), None)), (line for line in others if line.value > ENDLESS / 2)
    gaps = {line.choices[0]: f"({line.value - best.value:+.1f} points)" for line in sound}
    table.choices.hints = {**gaps, best.choices[0]: "★ hint"}
    table.detail.advice = str(advice)
    table.cursor.point_at(best.choices[0])
    table.mark(advice.places)
