"""Events as styled lines: moves, turns and tables."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from rich.text import Text

from rules.core import story
from rules.core.events import Event
from rules.core.story import Move, Table
from screens.palette import FAINT, GOLD, GREEN, MUTED, PLAYER_COLOURS, RED, badge, mark
from screens.widgets.scene import Scene
from screens.widgets.text import fit, wrap


def move_text(scene: Scene[Any, Any], move: Move, *, fresh: bool = True) -> Text:
    first = move[0]
    if first.heading:
        return Text(first.text, f"bold {GOLD}")
    style = "bold" if first.level == "title" else ""
    text = Text(scene.wording.line(scene.view, move), style if fresh else MUTED)
    if fresh:
        colour_changes(scene, text, move)
    return _owned(scene, text, first)


def event_text(scene: Scene[Any, Any], event: Event) -> Text:
    return _owned(scene, Text(event.text, MUTED), event)


def _owned(scene: Scene[Any, Any], text: Text, event: Event) -> Text:
    if event.only is not None:
        text.append(" (secret)", MUTED)
    if event.seat is None:
        return text
    if text.plain.startswith(name := scene.view.everyone[event.seat]):
        text.stylize(PLAYER_COLOURS[event.seat], 0, len(name))
    return Text.assemble(mark(event.seat), " ", text)


def colour_changes(scene: Scene[Any, Any], text: Text, events: Sequence[Event]) -> None:
    """Colours the phrases that these events' changes have put in a text."""
    for seat in {change.seat for event in events for change in event.changes}:
        for what, count in story.sums(events, seat):
            colour = scene.colours.get(what, GREEN) if count > 0 else RED
            text.highlight_words([story.signed(scene.wording.amount, count, what)], colour)


def table_lines(scene: Scene[Any, Any], table: Table, width: int) -> list[Text]:
    """Columns as wide as their cells, of which the widest wrap if they must."""

    def cell(value: str | int, style: str) -> Text:
        return badge(value, scene.view.everyone[value]) if isinstance(value, int) else scene.tint(value, style)

    parts = [(table.head, MUTED), *((row, "") for row in table.rows), (table.foot, "bold")]
    grid = [[cell(value, style) for value in row] for row, style in parts if row]
    widths = [max(each.cell_len for each in column if each is not None) for column in zip_longest(*grid)]
    gap = 3 if sum(widths) + 3 * (len(widths) - 1) <= width else 1
    while sum(widths) + gap * (len(widths) - 1) > width and max(widths) > 6:
        widths[widths.index(max(widths))] -= 1
    figures = [
        all(str(value).lstrip("+-").isdigit() for value in column if value) for column in zip_longest(*table.rows)
    ]
    lines = []
    for number, row in enumerate(grid, 1):
        if table.foot and number == len(grid) and number > 1:
            lines.append(Text("─" * (sum(widths) + gap * (len(widths) - 1)), FAINT))
        for pieces in zip_longest(*map(wrap, row, widths), fillvalue=Text()):
            sides = zip_longest(pieces, widths[: len(pieces)], figures[: len(pieces)])
            fitted = (
                fit(piece, wide, "right" if right and at else "left") for at, (piece, wide, right) in enumerate(sides)
            )
            lines.append(Text(" " * gap).join(fitted))
    return lines


def told_lines(scene: Scene[Any, Any], parts: Iterable[str | Table], width: int) -> list[Text]:
    """The body of a moment. A line that begins with a player's name gets their mark."""
    lines = []
    for part in parts:
        if isinstance(part, Table):
            lines += table_lines(scene, part, width)
            continue
        text = scene.tint(part)
        named = [seat for seat, name in enumerate(scene.view.everyone) if part.startswith(f"{name} ")]
        if named:
            seat = max(named, key=lambda seat: len(scene.view.everyone[seat]))
            text = Text.assemble(badge(seat, name := scene.view.everyone[seat]), text[len(name) :])
        lines += wrap(text, width, indent=2 if named else 0)
    return lines
