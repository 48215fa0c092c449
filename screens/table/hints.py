"""Shows a hint at the table."""

from screens.canvas.paint import GOLD
from screens.canvas.words import say
from screens.table.live import Live


async def show_hint(live: Live) -> None:
    # The search is slow to import.
    from rules.bots.advice import advise
    from rules.bots.turn import ENDLESS
    from screens.table.bots import best_lines

    table, game = live.table, live.hot_seat.asking
    table.app.tell("Thinking…")
    best, *others = await best_lines(table.app, game)
    table.app.clear_notifications()
    live.game.aid(live.hot_seat.to_act or 0, "hint")
    live.save()
    advice, sound = advise(game, best, next(iter(others), None)), (line for line in others if line.value > ENDLESS / 2)
    gaps = {line.choices[0]: f"({line.value - best.value:+.1f} points)" for line in sound}
    table.hints = {**gaps, best.choices[0]: "★ hint"}
    table.advice = say(GOLD("★ hint  ", True), table.board.ICONS.spelt(" ".join(str(advice).split())))
    table.cursor.point_at(best.choices[0])
    table.mark(advice.places)
