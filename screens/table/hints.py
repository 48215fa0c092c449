"""Shows a hint at the table."""

from rules.bots.advice import advise
from rules.bots.turn import ENDLESS
from screens.table.bots import best_lines
from screens.table.live_game import LiveGame


async def show_hint(live: LiveGame) -> None:
    table, game = live.table, live.hot_seat.asking
    table.app.tell("Thinking…")
    best, *others = await best_lines(table.app, game)
    table.app.clear_notifications()
    live.game.aid(live.hot_seat.to_act or 0, "hint")
    live.save()
    advice, sound = advise(game, best, next(iter(others), None)), (line for line in others if line.value > ENDLESS / 2)
    gaps = {line.choices[0]: f"({line.value - best.value:+.1f} points)" for line in sound}
    table.choices.hints = {**gaps, best.choices[0]: "★ hint"}
    table.detail.advice = str(advice)
    table.cursor.point_at(best.choices[0])
    table.mark(advice.places)
