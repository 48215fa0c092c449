"""The ASCII stand-in for each glyph. A glyph that a board draws must be listed here."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_GROUPS = {
    "^": "▲△↑▴⌂∧↗↖",
    "v": "▼▽↓▾♥∨✓✔↘↙",
    "<": "◀◁◂←‹«≤",
    ">": "▶▷▸▹→›»≥➤↳",
    "O": "●",
    "o": "○◦°◌",
    "@": "◉◎↻↺",
    "#": "■▣▦▩▓▤▥♜",
    "%": "◆▒",
    "*": "★☆✦✧✶•",
    ".": "·…∙░□▫◇",
    "+": "♦✚†",
    "x": "×✗✕",
    "&": "∞♣",
    "$": "♠¤",
    "!": "↯⚑",
    "~": "≈≋",
    "=": "≡▪▬═",
    "-": "─━┄┈╌–—−╴╶╸╺▔",
    "_": "▁",
    "n": "∩",
    "|": "│┃║┆┊╎▏▕▎▊",
    "/": "╱",
    "\\": "╲",
    "'": "‘’",
    '"': "“”",
    " ": "█▀▄▌▐▂▃▅▆▇▉▋▍\u00a0",
}
ASCII = {glyph: plain for plain, glyphs in _GROUPS.items() for glyph in glyphs}


def _stand_in(glyph: str) -> str:
    if glyph in ASCII:
        return ASCII[glyph]
    if "\u2500" <= glyph <= "\u257f":
        return "+"
    letter = unicodedata.normalize("NFKD", glyph)[0]
    return (letter if letter.isascii() else "?") * cell_len(glyph)


@lru_cache(4096)
def to_ascii(text: str) -> str:
    """The same width, so that nothing aligned moves."""
    return text if text.isascii() else "".join(char if char.isascii() else _stand_in(char) for char in text)
