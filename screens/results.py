"""Who won. Each score is counted up from where its points came from, and the winner is crowned."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from textual.geometry import Region
from textual.timer import Timer

from rules.core.hot_seat import HotSeat
from rules.core.result import verdict
from rules.core.tally import results_table
from rules.registry import AnyGame
from saves import SaveError, records
from screens import scenery
from screens.canvas import paint
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GOLD, INK, MUTED, SLATE, Paint, mix, owner
from screens.canvas.words import Words, badge, bold, fitting, say, wrap
from screens.canvas_screen import CanvasScreen
from screens.dialogs import Item, Pick
from screens.setup.seats import all_colours
from screens.shell import OpenSetup, ToMenu
from screens.standings import tonight_line
from screens.table.board import Board
from screens.table.reel import FRAME_SECONDS

_COUNT_SECONDS = 3.0
_SOURCES = (paint.GOLD, paint.TEAL, paint.PURPLE, paint.ORANGE, paint.GREEN, paint.BLUE, paint.RED, paint.MUTED)
_Row = tuple[str, Sequence[int]]


class ResultsScreen(CanvasScreen[None]):
    def __init__(self, game: AnyGame, board: Board[Any, Any]) -> None:
        self.game, self.board = game, board
        self.sequels = game.rules.sequels(game.play)
        super().__init__("sequel" if self.sequels and game.result and game.result.earned else "board")
        table = results_table(game)
        self.rows: list[_Row] = [(str(source), [int(each or 0) for each in cells]) for source, *cells in table.rows]
        self.totals = [int(each) for each in table.foot[1:]]
        self.first_row = 0
        self._tonight: Sequence[records.Tally] = ()
        with suppress(SaveError):  # The table has already told of that.
            self._tonight = records.tonight()
        self._began = time.monotonic()
        self._counting: Timer | None = None

    def on_mount(self) -> None:
        if self.app.pace:
            self._counting = self.set_interval(2 * FRAME_SECONDS, self._count_on)

    @property
    def counted(self) -> float:
        """How much of the count is done, from 0 to 1."""
        if self._counting is None or not self.app.pace:
            return 1.0
        return min(1.0, (time.monotonic() - self._began) / (_COUNT_SECONDS * self.app.pace))

    def _count_on(self) -> None:
        if self.counted == 1:
            self._stop_counting()
        self.repaint()

    def _stop_counting(self) -> None:
        if self._counting is not None:
            self._counting.stop()
            self._counting = None
            self.app.guard.arm()

    def legend(self) -> Words:
        return say(MUTED(f"Tonight's wins: {tonight_line(self._tonight)}")) if self._tonight else ()

    def draw(self, canvas: Canvas) -> None:
        area = Region(0, 0, canvas.width, canvas.height - 3)
        if not self.board.draw_ending(canvas, area, self.game.sight(HotSeat(self.game).alone), self.counted):
            self._draw_count(canvas, area)
        labels = {"sequel": "Next chapter" * bool(self.sequels), "board": "Board", "replay": "Replay"}
        labels |= {"review": "Review", "rematch": "Rematch", "menu": "Menu", "quit": "Quit"}
        self.draw_buttons(canvas, canvas.height - 3, [each for each in labels.items() if each[1]])

    def _draw_count(self, canvas: Canvas, area: Region) -> None:
        result, names, done = self.game.result, self.game.setup.everyone, self.counted == 1
        horizon = area.height - min(len(self.rows) + 2, max(8, area.height - 15))
        canvas.put(scenery.evening(canvas.width, canvas.height, horizon), 0, 0)
        left, wide = self._columns(canvas.width)
        reached = self.counted * len(self.rows)
        shown = [
            (source, [round(n * min(1, max(0, reached - at))) for n in row])
            for at, (source, row) in enumerate(self.rows)
        ]
        if result is not None and done:
            lines = [
                *wrap(say(GOLD(verdict(result, self.game.setup.names), True)), left - 4),
                *wrap(say(INK(result.reason)), left - 4),
            ]
        else:
            lines = list(wrap(say(INK(self.rows[int(reached)][0] if self.rows else "", True)), left - 4))
        top = max(1, (horizon - len(lines)) // 2)
        canvas.fill(1, top - 0.5, left - 2, len(lines) + 1, SLATE)
        for row, line in enumerate(lines, top):
            canvas.write(1, row, line, width=left - 2, align="centre")
        per_point = max(1, horizon - 7) / max(
            1, *(sum(max(0, row[seat]) for _, row in self.rows) for seat in range(len(self.totals)))
        )
        for seat in range(len(self.totals)):
            column = Region(left + seat * wide, horizon, wide - 1, 1)
            crowned = done and result is not None and seat in result.winners
            _draw_podium(canvas, column, seat, [row[seat] for _, row in shown], per_point, crowned=crowned)
            canvas.fill(*column, owner(seat).paint)
            ways = (badge(seat, name)._replace(paint=None) for name in (names[seat], names[seat].split(" ")[0], ""))
            canvas.write(column.x, horizon, fitting(column.width, *ways), width=column.width, align="centre")
        self._draw_sources(canvas, Region(0, horizon + 1, canvas.width, area.height - horizon - 2), shown, reached)

    def _columns(self, width: int) -> tuple[int, int]:
        wide = min(22, (width - 28) // len(self.totals))
        return max(28, (width + 28 - wide * len(self.totals)) // 2), wide

    def _draw_sources(self, canvas: Canvas, area: Region, rows: Sequence[_Row], reached: float) -> None:
        (left, wide), room = self._columns(canvas.width), area.height - (len(rows) > area.height)
        self.first_row = max(0, min(self.first_row, len(rows) - room))
        edge = max(0, left - 40)
        canvas.fill(edge, area.y, left + wide * len(self.totals) - edge - 1, area.height, SLATE)
        for y, at in enumerate(range(self.first_row, min(len(rows), self.first_row + room)), area.y):
            if at < reached:
                source, points = rows[at]
                canvas.write(edge + 1, y, _paint(at)("■ "), fitting(left - edge - 3, source, source.split(" ")[0]))
                for seat, count in enumerate(points):
                    canvas.write(
                        left + seat * wide, y, str(count) if count else MUTED("·"), width=wide - 1, align="centre"
                    )
        if len(rows) > room:
            canvas.write(edge + 3, area.bottom - 1, MUTED("Up and Down scroll"))

    def press(self, key: str) -> None:
        if self._counting is not None and key:
            self._stop_counting()
            key = ""
        elif key == "q":
            self.app.leave()
        elif key in ("up", "down", "pageup", "pagedown"):
            self.first_row, key = self.first_row + (3 if "down" in key else -3), ""
        super().press(key)

    def take(self, place: str) -> None:
        match place:
            case "board":
                self.back()
            case "replay" | "review":
                from screens.replay.replay import open_replay

                open_replay(self.app, self.game, review=place == "review")
            case "rematch":
                self._set_up_again({}, turn=1)
            case "sequel" if len(self.sequels) == 1:
                self._start_sequel("0")
            case "sequel":
                items = [Item(str(at), label) for at, (label, _) in enumerate(self.sequels)]
                self.app.push_screen(Pick("Next chapter", items), self._start_sequel)
            case "menu":
                self.post_message(ToMenu())
            case "quit":
                self.app.leave()

    def _start_sequel(self, picked: str | None) -> None:
        if picked is not None:
            self._set_up_again(self.sequels[int(picked)][1])

    def _set_up_again(self, changes: Mapping[str, str], turn: int = 0) -> None:
        """`turn` moves everyone on by so many seats, with their colours and head starts."""
        setup, colours = self.game.setup, self.game.colours
        settings = {**setup.settings, **changes}
        seats = [*range(turn, len(setup.names)), *range(turn)]
        players, colours = [setup.players[seat] for seat in seats], all_colours(colours)
        self.post_message(
            OpenSetup(
                setup.rules.id,
                players,
                settings,
                setup.components,
                colours=[colours[seat] for seat in seats],
                head_starts=[setup.head_starts.get(seat, 0) for seat in seats],
            )
        )


def _paint(source: int) -> Paint:
    return _SOURCES[min(source, len(_SOURCES) - 1)]


def _draw_podium(
    canvas: Canvas, base: Region, seat: int, points: Sequence[int], per_point: float, *, crowned: bool
) -> None:
    """A layer for each source, with the player's pawn and score on top."""
    width, stacked, top = min(base.width, 11), 0, float(base.y)
    x = base.x + (base.width - width) // 2
    for source, count in enumerate(points):
        stacked += max(0, count)
        if (higher := base.y - round(2 * stacked * per_point) / 2) < top:
            canvas.fill(x, higher, width, top - higher, mix(SLATE, _paint(source), 0.85))
            top = higher
    pawn = scenery.pawn(seat)
    middle = base.x + (base.width - pawn.width) // 2
    spot = canvas.put(pawn, middle, top - pawn.height)
    if crowned:
        spot = canvas.put(scenery.ART("crown"), middle, top - pawn.height - 2)
    canvas.write(
        base.x, spot.y - 1, bold(sum(points))._replace(paint=owner(seat).paint), width=base.width, align="centre"
    )
