"""Tracks: a row of spaces with markers on them."""

from collections.abc import Mapping, Sequence

from rich.text import Span, Text

from screens.palette import FAINT, GREEN, PLAYER_COLOURS, PLAYER_MARKS, RED
from screens.widgets.text import fit


def shared_track(spaces: Sequence[Text | str], markers: Mapping[int, Sequence[int]], width: int) -> Text:
    """Each space `width` cells wide, showing the marks of the seats on it, or else its own text."""
    line = Text()
    for number, space in enumerate(spaces):
        seats = markers.get(number, ())
        marks = Text.assemble(*((PLAYER_MARKS[seat], PLAYER_COLOURS[seat]) for seat in seats))
        line.append_text(fit(marks if seats else space, width, "center"))
    return line


def gauge(value: int, top: int, colour: str, *, marker: str = "■", filled: str = "━", ghost: int | None = None) -> Text:
    """One marker on a track from 0 to `top`. A `ghost` shows where it would move."""
    at = max(0, min(value, top))
    spaces = [*filled * at, marker, *"·" * (top - at)]
    spans = [Span(0, at + 1, colour), Span(at + 1, top + 1, FAINT)]
    if ghost is not None and (to := max(0, min(ghost, top))) != at:
        spaces[to] = "□"
        spans.append(Span(to, to + 1, GREEN if to > at else RED))
    return Text("".join(spaces), spans=spans)


def figure(value: int, before: int, after: int | None = None) -> Text:
    """A number, with what it would become, or else coloured by how it has just changed."""
    if after is not None and after != value:
        return Text.assemble((str(value), "bold"), (f"→{after}", GREEN if after > value else RED))
    return Text(str(value), "bold" if value == before else f"bold underline {GREEN if value > before else RED}")
