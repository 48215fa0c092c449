"""The ASCII stand-in for each glyph. A glyph that a board draws must be listed here."""

from functools import lru_cache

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


_OWN_WORDS = (("Khôra", "Khora"), ("H Ô R", "H O R"))


def has_stand_in(glyph: str) -> bool:
    return glyph in ASCII or "\u2500" <= glyph <= "\u257f"


@lru_cache(4096)
def to_ascii(text: str) -> str:
    """The same width, so that nothing aligned moves. Letters that users typed stay: their terminal has them."""
    if text.isascii():
        return text
    for word, plain in _OWN_WORDS:
        text = text.replace(word, plain)
    return "".join(ASCII.get(char, "+") if has_stand_in(char) else char for char in text)
