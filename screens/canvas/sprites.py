"""Small pictures, kept in text files that a person can edit.

A line such as `o = #eee4cc 15 230 ground` gives a character its paint: the colour, its entry among 16 colours, perhaps
its entry among 256, and `ground` if it is left blank where there is no colour. `[name]` begins a sprite, with one
character for each pixel and `.` for none. `[name round]` has its corners rounded in quadrants. `;` begins a comment.
"""

from functools import cached_property, lru_cache
from pathlib import Path

from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, WHITE, Paint, Split, mix

PLAIN = "plain"
"""The sprite that stands in for any that a file lacks, as for an owner's own component."""


class Sprites:
    """`@`, `%` and `+` are painted by whoever asks: a paint, its shade and its highlight."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._made = lru_cache(512)(self._make)

    @cached_property
    def _file(self) -> tuple[dict[str, Paint], dict[str, list[str]], set[str]]:
        paints: dict[str, Paint] = {}
        drawings: dict[str, list[str]] = {}
        rounded, name = set(), ""
        for line in self._path.read_text("utf-8").splitlines():
            match line.split():
                case [char, "=", colour, of_16, *rest]:
                    of_256 = next((int(word) for word in rest if word.isdigit()), None)
                    paints[char] = Paint(colour, int(of_16), of_256, ground="ground" in rest)
                case [first, *rest] if first.startswith("["):
                    drawings[name := first.strip("[]")] = []
                    rounded |= {name} if rest else set()
                case [row] if not row.startswith(";"):
                    drawings[name].append(row)
        return paints, drawings, rounded

    def __contains__(self, name: str) -> bool:
        return name in self._file[1]

    def __call__(self, name: str, paint: Paint = BLACK, *, scale: int = 1, plain: str = PLAIN) -> Canvas:
        return self._made(name if name in self else plain, paint, scale)

    def _make(self, name: str, paint: Paint, scale: int) -> Canvas:
        paints, drawings, rounded = self._file
        paints = paints | {"@": paint, "%": mix(paint, BLACK, 0.4), "+": mix(paint, WHITE, 0.45)}
        rows = ["".join(char * scale for char in row) for row in drawings[name] for _ in range(scale)]
        sprite = Canvas(max(map(len, rows)), len(rows) / 2)

        def empty(x: int, y: int) -> bool:
            return not (0 <= y < len(rows) and 0 <= x < len(rows[y])) or rows[y][x] == "."

        for y, row in enumerate(rows):
            for x, char in enumerate(row):
                if char != ".":
                    sprite.pixels[y][x] = own = paints[char]
                    left, right = empty(x - 1, y), empty(x + 1, y)
                    if name in rounded and left != right and empty(x, y - 1) != empty(x, y + 1):
                        sprite.pixels[y][x] = Split(None if left else own, own, None if right else own)
        return sprite
