"""The top of the table: how far the game has come, what was last done, and a plate for each player."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules.core import story
from rules.core.english import joined
from rules.core.events import total
from rules.core.position import PlayerView, per_view
from rules.core.scratch import THEN
from rules.core.story import Move
from rules.registry import AnyRules
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BAR, MUTED, PAPER, RED, SLATE, Owner, as_ground, mix, owner
from screens.canvas.words import Words, badge, bold, fitting, say, width_of
from screens.table.board import Board
from screens.widgets.scene import Scene

_RECENT = 120
"""Events that are searched for each player's last move."""


class Standing(NamedTuple):
    now: Sequence[int]
    later: Sequence[int]
    """If the game ended now, or else as estimated for its real end."""
    estimated: bool = False

    def leads(self, seat: int) -> bool:
        scores = self.now if self.estimated else self.later
        return scores[seat] == max(scores) > min(scores)


@per_view
def standing(view: PlayerView[Any, Any], rules: AnyRules, estimates: bool) -> Standing:
    now = [*rules.scores(view), *(score for _, score in rules.wording.automatic_rivals(view))]
    if estimates and (outlook := view.outlook):
        return Standing(now, [*outlook, *now[len(outlook) :]], estimated=True)
    return Standing(now, [score + total(view.ending.events, seat) for seat, score in enumerate(now)])


def unit(board: Board[Any, Any]) -> str:
    return board.ICONS["vp"].text if "vp" in board.ICONS.by_name else ""


def last_moves(board: Board[Any, Any], scene: Scene[Any, Any]) -> dict[int, Move]:
    """By seat, with the latest of all last."""
    if (key := ("last moves", len(scene.events))) not in scene.view.memo:
        found: dict[int, Move] = {}
        for move in filter(board.is_news, story.moves(scene.events[-_RECENT:])):
            found.pop(seat := move[0].seat or 0, None)
            found[seat] = move
        scene.view.memo[key] = found
    moves: dict[int, Move] = scene.view.memo[key]
    return moves


def draw_heading(canvas: Canvas, board: Board[Any, Any], scene: Scene[Any, Any], warning: str, plan: str) -> None:
    canvas.fill(0, 0, canvas.width, 1, BAR)
    left = board.heading(canvas, scene) + 2
    if warning:
        canvas.chip(canvas.width - len(warning) - 2, 0, RED, bold(warning))
        return
    if plan:
        steps, room = plan.split(THEN), canvas.width - left - 2
        cuts = (THEN.join([*steps[:count], *["…"] * (count < len(steps))]) for count in range(len(steps), 0, -1))
        note = fitting(room, *(say(bold("Plan "), cut) for cut in cuts))
        canvas.chip(canvas.width - width_of(note) - 2, 0, PAPER, note)
        return
    moves = [(seat, move) for seat, move in last_moves(board, scene).items() if seat != scene.reader]
    if moves and not scene.moving:
        seat, move = moves[-1]
        names = (badge(seat, scene.view.everyone[seat]), badge(seat, "")._replace(text=owner(seat).mark))
        told = board.tell(scene, move)
        ways = (say(MUTED("Last: "), name, " ", way) for name in names for way in told if way)
        canvas.write(left, 0, fitting(canvas.width - left - 1, *ways), width=canvas.width - left - 1, align="right")


def draw_plates(canvas: Canvas, board: Board[Any, Any], scores: Standing, scene: Scene[Any, Any]) -> int:
    """Gives the row after them."""
    rows, names, sign = board.plate_rows(scene), scene.view.everyone, unit(board)
    edges = [(canvas.width + 1) * seat // len(names) for seat in range(len(names) + 1)]
    with_later = all_fit(scores, names, canvas.width)
    for seat, name in enumerate(names):
        width, score = edges[seat + 1] - edges[seat] - 1, _score(scores, seat, sign, with_later)
        subtitle, lines = board.plate(scene, seat, width - 2)
        said = tuple((say(left), say(right)) for left, right in lines)
        plate = _plate(owner(seat), name, subtitle, score, said, width, rows, seat == scene.prompt.seat)
        canvas.put(plate, edges[seat], 1, f"seat:{seat}")
    return 2 + rows


def all_fit(scores: Standing, names: Sequence[str], width: int) -> bool:
    """Some players' estimates without the rest would mislead."""
    longest = max(width_of(name.split(" ")[0]) for name in names)
    figures = max(len(f"{now}{later}") for now, later in zip(scores.now, scores.later, strict=True))
    return not scores.estimated or longest + figures + 7 <= (width + 1) // len(names)


def _score(scores: Standing, seat: int, sign: str, with_later: bool) -> tuple[str, ...]:
    """From the fullest way to the shortest."""
    if seat >= len(scores.now):
        return ("",)
    crown, now, later = "♛" * scores.leads(seat), f"{scores.now[seat]}{sign}", ""
    if with_later and scores.later[seat] != scores.now[seat]:
        later = f"{'≈' if scores.estimated else '›'}{scores.later[seat]}"
    return joined(crown, now, later, by=" "), crown + now + later, crown + now


@lru_cache(64)
def _plate(
    whose: Owner,
    name: str,
    subtitle: str,
    scores: tuple[str, ...],
    rows: tuple[tuple[Words, Words], ...],
    width: int,
    height: int,
    acting: bool,
) -> Canvas:
    plate = Canvas(width, height + 1, mix(SLATE, whose.paint, 0.3 if acting else 0.1))
    plate.fill(0, 0, width, 1, whose.paint if acting else as_ground(mix(SLATE, whose.paint, 0.3)))
    ink, first = None if acting else whose.paint, name.split(" ")[0]
    titles = [f"{whose.mark} {name}", f"{whose.mark} {first}", whose.mark]
    pairs = ((title, score) for title in titles for score in scores)
    title, score = next((pair for pair in pairs if width_of(" ".join(pair)) <= width - 1), (whose.mark, scores[-1]))
    margin = int(width_of(title) + width_of(score) + 3 <= width)
    after = plate.write(1, 0, bold(title)._replace(paint=ink))
    plate.write(after, 0, fitting(width - after - width_of(score) - 2, subtitle and f" {subtitle}"))
    plate.write(0, 0, bold(score), width=width - margin, align="right")
    for row, (left, right) in enumerate(rows[:height], 1):
        after = plate.write(int(width_of(left) < width), row, fitting(width, left))
        plate.write(after, row, fitting(width - after - 2, right), width=width - after - 1, align="right")
    return plate
