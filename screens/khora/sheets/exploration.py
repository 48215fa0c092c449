"""The Knowledge tokens that are still to be explored."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from rules.core.english import joined
from rules.khora.box.names import amount
from rules.khora.box.terms import COLOURS, Colour
from rules.khora.box.types import Space
from rules.khora.play.city import troops_lost
from rules.khora.words import outlook, phrases
from screens.khora.sheets.styles import KNOWLEDGE, KhoraPanel, KhoraScene
from screens.khora.style import MAJOR, SUITS
from screens.palette import FAINT, GOLD, GREEN, MUTED, PURPLE, tint
from screens.widgets.text import fit, placed, wrap

_ROOMY_ROWS = 15


class Exploration(KhoraPanel):
    TITLE = "Explore"
    KEY = "e"
    LIGHTS = False

    def heading(self, scene: KhoraScene) -> Text:
        troops = amount(outlook.reach(scene.view, scene.seat).troops, "troops")
        now = outlook.is_exploring(scene.view, scene.seat)
        reach = f"with {troops}" if now else f"✓ once Military makes {troops}"
        player = scene.state.players[scene.seat]
        saved = max((each.lose - troops_lost(scene.box, player, each) for each in scene.box.spaces.values()), default=0)
        reach += f"; you lose {saved} fewer than printed" if saved else ""
        return Text.assemble("Exploration for Knowledge  " if scene.roomy else "Explore  ", (reach, "not bold"))

    def legend(self, scene: KhoraScene) -> str:
        brief = self.area.height - 2 < _ROOMY_ROWS
        key = "6/3: needs 6 Troops, loses 3  ◎ drachmas  ★ points" if brief else "· gone  needs, loses: Troops"
        return f"{MAJOR} major ✓ in reach  {key}"

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        spaces, brief = scene.box.spaces, height < _ROOMY_ROWS
        rows = {c: [name for name, each in spaces.items() if each.minors + each.majors == (c,)] for c in COLOURS}
        margin = 7 if brief else 12
        wide = max(6, min(12, (width - margin) // max(1, *map(len, rows.values()))))
        lines = [line for colour in COLOURS for line in _band(scene, colour, rows[colour], margin, wide, brief=brief)]
        for name, space in spaces.items():
            if len(space.minors + space.majors) > 1:
                said = scene.tint(_brief(space)) if name in scene.state.board else Text("Explored.", FAINT)
                line = Text.assemble(_tick(scene, name), (f"{space.name or name} ", "bold"), said)
                if scene.place == f"space:{name}":
                    line = Text.assemble((line.plain, f"bold reverse {GOLD}"))
                lines += [placed(each, f"space:{name}") for each in wrap(line, width)]
        wanted = wrap(scene.tint(outlook.wanted_text(scene.view, scene.seat)), width)
        return lines + wanted if len(lines) + len(wanted) <= height else lines


def _brief(space: Space) -> str:
    tokens = joined(*(f"{c} {size}" for size, held in (("minor", space.minors), ("major", space.majors)) for c in held))
    return joined(f"{space.need} Troops, lose {space.lose}: {tokens}", phrases.space_bonus(space))


def _tick(scene: KhoraScene, name: str) -> Text:
    return Text("✓" if name in outlook.reach(scene.view, scene.seat).spaces else "", f"bold {GREEN}")


def _band(
    scene: KhoraScene, colour: Colour, names: Sequence[str], margin: int, wide: int, *, brief: bool
) -> Iterator[Text]:
    spaces, wanted = scene.box.spaces, outlook.tokens_wanted(scene.view, scene.seat).get(colour)
    title, lack = Text(colour.title(), f"bold {KNOWLEDGE[colour]}"), Text(f"lack {wanted}" if wanted else "", GOLD)
    figures = {"needs": "need", "loses": "lose", "drachmas": "drachmas", "VP": "vp"}
    figures = {label: what for label, what in figures.items() if any(getattr(spaces[name], what) for name in names)}
    labels = [title, lack] if brief else [Text(" ").join([title, lack]), *(Text(f"  {f}", MUTED) for f in figures)]
    columns = []
    for name in names:
        place, within = f"space:{name}", name in outlook.reach(scene.view, scene.seat).spaces
        if name not in scene.state.board:
            cells = [Text("✗", GOLD) if place in scene.marked else Text("·", FAINT), *[Text()] * (len(labels) - 1)]
            columns.append([fit(cell, wide, "center") for cell in cells])
            continue
        cells = _cells(spaces[name], colour, _tick(scene, name), None if brief else list(figures.values()))
        strength = 0.3 if within else 0.1
        ground = f"on {tint(KNOWLEDGE[colour], strength)}" if scene.look.painted else ""
        if place == scene.place:  # The usual blue would be lost among the blue tokens.
            cells, ground = [Text(cell.plain) for cell in cells], f"bold reverse {GOLD}"
        columns.append(
            [Text.assemble(placed(Text.assemble(fit(c, wide - 1, "center"), style=ground), place), " ") for c in cells]
        )
    for row, label in enumerate(labels):
        yield Text.assemble(fit(label, margin), *(column[row] for column in columns))


def _cells(space: Space, colour: Colour, tick: Text, figures: Sequence[str] | None) -> list[Text]:
    token = Text(MAJOR if space.majors else SUITS[colour], f"bold {KNOWLEDGE[colour]}")
    if figures is None:
        drachmas, vp = (f"{space.drachmas}◎" if space.drachmas else ""), (f"{space.vp}★" if space.vp else "")
        return [Text.assemble(token, f"{space.need}/{space.lose}", tick), Text.assemble((drachmas, GOLD), (vp, GOLD))]
    shown = {
        "need": Text(str(space.need), "bold"),
        "lose": Text(str(space.lose)),
        "drachmas": Text(f"+{space.drachmas}" if space.drachmas else "", GOLD),
        "vp": Text(f"+{space.vp}" if space.vp else "", PURPLE),
    }
    return [Text.assemble(token, " " if tick else "", tick), *(shown[what] for what in figures)]
