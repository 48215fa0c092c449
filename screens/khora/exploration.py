"""The Knowledge tokens that are still to be explored."""

from rich.text import Text

from rules.khora.box.terms import COLOURS
from rules.khora.box.types import Space
from screens.khora.styles import KNOWLEDGE, MAJOR, MINOR, KhoraPanel, KhoraScene
from screens.palette import FAINT, GOLD, MUTED, PURPLE
from screens.widgets.text import fit, placed

_GROUND = {"red": "#352024", "blue": "#1e283c", "green": "#1c3024"}


class Exploration(KhoraPanel):
    def heading(self, scene: KhoraScene) -> Text:
        return Text.assemble(
            "Exploration  ", (f"{MINOR} minor  {MAJOR} major  Troops needed/lost, then the bonus", f"not bold {MUTED}")
        )

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        spaces = scene.box.spaces
        rows = {
            colour: [name for name, space in spaces.items() if space.minors + space.majors == (colour,)]
            for colour in COLOURS
        }
        cell = max(6, (width - 6) // max(1, *map(len, rows.values())))
        lines: list[Text] = []
        for colour, names in rows.items():
            cells = [self._cell(scene, name, cell - 1) for name in names]
            lines.append(
                Text.assemble((f"{colour.title():<6}", KNOWLEDGE[colour]), Text(" ").join(top for top, _ in cells))
            )
            lines.append(Text.assemble(" " * 6, Text(" ").join(bottom for _, bottom in cells)))
            lines += [Text()] * (height > 9)
        for name, space in spaces.items():
            if len(space.minors + space.majors) > 1:
                line = Text.assemble(
                    f"{space.name or name} ", _tokens(space), f" {space.need}/{space.lose} ", _bonus(space)
                )
                lines.append(
                    placed(
                        line if name in scene.state.board else Text(f"{space.name or name}: explored", FAINT),
                        f"space:{name}",
                    )
                )
        return lines

    def _cell(self, scene: KhoraScene, name: str, width: int) -> tuple[Text, Text]:
        space, place = scene.box.spaces[name], f"space:{name}"
        if name not in scene.state.board:
            return fit(Text("  ·", FAINT), width), fit("", width)
        top, bottom = Text.assemble(_tokens(space), f" {space.need}/{space.lose}"), _bonus(space)
        ground = f"on {_GROUND[(space.minors + space.majors)[0]]}"
        if place in scene.legal:
            top.stylize("bold", 2)
        elif scene.offers and scene.view.decision and scene.view.decision.kind == "explore":
            top.stylize(FAINT, 1)
            bottom.stylize(FAINT)
        top, bottom = fit(top, width, "center"), fit(bottom, width, "center")
        return placed(Text.assemble(top, style=ground), place), placed(Text.assemble(bottom, style=ground), place)


def _tokens(space: Space) -> Text:
    return Text.assemble(
        *((sign, KNOWLEDGE[c]) for sign, held in ((MINOR, space.minors), (MAJOR, space.majors)) for c in held)
    )


def _bonus(space: Space) -> Text:
    return Text.assemble(
        (f"{space.drachmas}D" if space.drachmas else "", GOLD), (f"{space.vp}VP" if space.vp else "", PURPLE)
    )
