"""The ASCII stand-in for each glyph. A glyph that a board draws must be listed here."""

from functools import lru_cache

_GROUPS = {
    "^": "▲△↑▴⌂∧↗↖",
    "v": "▼▽↓▾♥∨✓✔↘↙",
    "<": "◀◁◂←‹«≤",
    ">": "▶▷▸▹→›»≥➤↳",
    "O": "●",
    "Q": "◐",
    "o": "○◦°◌",
    "@": "◉◎↻↺",
    "#": "▮▰■▣▦▩▓▤▥♜",
    "%": "◆▒",
    "*": "★☆✧✶•",
    ".": "▱·…∙░□▫◇",
    "+": "♦✚",
    "t": "†",
    "S": "§",
    "M": "❖",
    "i": "♟",
    "W": "♛",
    "y": "✦",
    "D": "⚄",
    "]": "▯",
    "x": "×✗✕",
    "&": "∞♣",
    "$": "♠",
    "T": "¤",
    "!": "↯⚑",
    "~": "≈≋",
    "=": "≡▪▬═",
    "-": "─━┄┈╌–—−╴╶╸╺▔",
    "_": "▁",
    "n": "∩",
    "A": "✎",
    "C": "☾",
    "?": "⚐◊",
    "E": "☼",
    "H": "◈",
    "d": "♪",
    "|": "│┃║┆┊╎▏▕▎▊",
    "/": "≠╱",
    "\\": "╲",
    "'": "‘’",
    '"': "“”",
    " ": "▘▝▖▞▛▗▚▜▙▟█▀▄▌▐▂▃▅▆▇▉▋▍\u00a0",
}
ASCII = {glyph: plain for plain, glyphs in _GROUPS.items() for glyph in glyphs}


def has_stand_in(glyph: str) -> bool:
    return glyph in ASCII or "\u2500" <= glyph <= "\u257f"


def ascii_glyph(glyph: str) -> str:
    return ASCII.get(glyph, "+") if has_stand_in(glyph) else glyph


@lru_cache(4096)
def to_ascii(text: str) -> str:
    """The same width, so that nothing aligned moves. Letters that users typed stay: their terminal has them."""
    if text.isascii():
        return text
    return "".join(map(ascii_glyph, text.replace("Khôra", "Khora").replace("Déjà", "Deja")))
