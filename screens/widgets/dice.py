"""Dice."""

from rich.text import Text

from screens.widgets.text import fit

_FACE = "#14161b on #e8e4d8"
_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def die(face: int | str, *, colour: bool = True, style: str = _FACE) -> list[Text]:
    """Three rows of seven cells: pips for 1 to 6, else the face's own few characters."""
    rows = (
        _PIPS[face]
        if isinstance(face, int) and face in _PIPS
        else ("     ", fit(str(face), 5, "center").plain, "     ")
    )
    return [Text(f" {row} ", style) if colour else Text(f"│{row}│") for row in rows]


def small_die(face: int | str, *, colour: bool = True, style: str = _FACE) -> Text:
    return Text(f" {face} " if colour else f"[{face}]", f"bold {style}" if colour else "bold")
