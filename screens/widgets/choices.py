"""The list of options, under the prompt."""

from collections.abc import Hashable, Sequence
from typing import Any

from rich.text import Text

from screens.palette import CURSOR, GOLD, MUTED
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer, Scene
from screens.widgets.text import fit, placed, wrap


def digits(offers: Sequence[Offer]) -> dict[str, int]:
    """Which offer each digit takes."""
    listed = [
        (at, offer.choice) for at, offer in enumerate(offers) if offer.option is not None and not offer.choice.on_map
    ]
    keys = {choice.key: at for at, choice in listed if choice.key}
    free = [digit for digit in "123456789" if digit not in keys]
    return keys | dict(zip(free, (at for at, choice in listed if not choice.key), strict=False))


class ChoiceList(Panel[Any, Any]):
    LIGHTS = False

    def __init__(self) -> None:
        super().__init__()
        self.prompt = Text()
        self.message = Text()
        """Shown in place of options: what the table is waiting for."""
        self.hints: dict[str, str] = {}

    def depends_on(self, scene: Scene[Any, Any]) -> Hashable:
        return scene.lit, len(scene.offers), self.prompt.plain, self.message.plain, tuple(self.hints.items())

    def heading(self, scene: Scene[Any, Any]) -> Text | str:
        return self.prompt if self._prompt_fits() else ""

    def _prompt_fits(self) -> bool:
        return self.prompt.cell_len <= self.size.width - 4

    def lit_place(self, scene: Scene[Any, Any]) -> str:
        return "" if scene.lit is None else f"offer:{scene.offers.index(scene.lit)}"

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
        lines = [] if self._prompt_fits() else wrap(Text.assemble(self.prompt, style=f"bold {GOLD}"), width)
        if not scene.offers:
            return lines + wrap(self.message, width)
        on_map = [at for at, offer in enumerate(scene.offers) if offer.choice.on_map and offer.option is not None]
        listed = [at for at, offer in enumerate(scene.offers) if not offer.choice.on_map]
        if on_map:
            at = next((at for at in on_map if scene.offers[at] == scene.lit), None)
            if at is None:
                lines.append(placed(Text("   Back to the board (arrows)", MUTED), f"offer:{on_map[0]}"))
            elif scene.offers[at].option not in self.hints:
                lines += self._rows(scene, at, " ", 0, width, wrapped=True)
            by_option = {scene.offers[at].option: at for at in on_map}
            for hinted in (by_option[option] for option in self.hints if option in by_option):
                lines += self._rows(scene, hinted, " ", 0, width, wrapped=hinted == at)
        lines += self._list(scene, listed, width, height - len(lines))
        if on_map and len(lines) < height:
            places = len({scene.offers[at].choice.place for at in on_map})
            turning = "; r turns" if places < len(on_map) else ""
            lines += (places > 1 or bool(turning)) * wrap(
                Text(f"Arrows move between {places} places{turning}.", MUTED), width
            )
        return lines

    def _list(self, scene: Scene[Any, Any], listed: Sequence[int], width: int, height: int) -> list[Text]:
        """Notes in a column if they fit so, or else straight after their labels, or else cut but for the lit one."""
        keys = {at: digit for digit, at in digits(scene.offers).items()}

        def rows(label_width: int, *, whole: bool) -> list[Text]:
            return [
                row
                for at in listed
                for row in self._rows(
                    scene, at, keys.get(at, " "), label_width, width, wrapped=whole or scene.offers[at] == scene.lit
                )
            ]

        column = min(width // 2, max((len(scene.offers[at].choice.label) for at in listed), default=0))
        aligned = rows(column, whole=True)
        if len(aligned) <= max(height, len(listed)):
            return aligned
        packed = rows(0, whole=True)
        return packed if len(packed) <= height else rows(0, whole=False)

    def _rows(
        self, scene: Scene[Any, Any], at: int, key: str, label_width: int, width: int, *, wrapped: bool
    ) -> list[Text]:
        offer = scene.offers[at]
        lit, choice = offer == scene.lit, offer.choice
        label, note = scene.tint(choice.label.ljust(label_width), "bold"), scene.tint(choice.note)
        if offer.option is None:
            label, note = Text(label.plain, MUTED), Text(choice.note, MUTED)
        hint = (f"{self.hints[offer.option]} ", f"bold {GOLD}") if offer.option in self.hints else ""
        body = Text.assemble(label, " " if label_width else "  ", hint, note)
        parts = wrap(body, width - 3, indent=0) if wrapped else [body]
        rows = []
        for number, part in enumerate(parts):
            lead = ("   ", "") if number else (f"{'▸' if lit else ' '}{key} ", GOLD)
            row = fit(Text.assemble(lead, part), width)
            if lit:
                row.stylize(f"on {CURSOR}")
            rows.append(placed(row, f"offer:{at}"))
        return rows
