"""The list of options, under the prompt."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from rules.core.english import joined
from screens.palette import CURSOR, GOLD, MUTED
from screens.widgets.aside import headed_recap
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer, Scene
from screens.widgets.text import fit, placed, wrap


def digits(offers: Sequence[Offer]) -> dict[str, int]:
    """Which offer each digit takes. A blocked choice keeps its own, so that it passes to no other."""
    listed = [(at, offer) for at, offer in enumerate(offers) if not offer.choice.on_map]
    keys = {offer.choice.key: at for at, offer in reversed(listed) if offer.choice.key}
    free = [digit for digit in "123456789" if digit not in keys]
    unkeyed = (at for at, offer in listed if not offer.choice.key and offer.option is not None)
    return keys | dict(zip(free, unkeyed, strict=False))


class ChoiceList(Panel[Any, Any]):
    LIGHTS = False

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.prompt = Text()
        self.message = Text()
        """Shown in place of options: what the table is waiting for."""
        self.hints: dict[str, str] = {}
        self.with_recap = False
        """The recap has no panel of its own, and comes here if the options leave it a line for each player."""
        self.holds_recap = False
        self._kept: tuple[object, list[tuple[int, list[Text]]]] = (None, [])

    def depends_on(self, scene: Scene[Any, Any]) -> object:
        said = self.prompt.plain, self.message.plain, tuple(self.hints.items())
        return scene.lit, len(scene.offers), said, self.with_recap and len(scene.events)

    def heading(self, scene: Scene[Any, Any]) -> Text | str:
        return self.prompt if self._prompt_fits() else ""

    def legend(self, scene: Scene[Any, Any]) -> str:
        on_map = [offer.choice for offer in scene.offers if offer.choice.on_map and offer.option is not None]
        places = len({choice.place for choice in on_map})
        following = "next best" if len({choice.worth for choice in on_map}) > 1 else "next"
        return joined(
            places > 1 and self.area.width > 50 and f"Arrows: {places} places",
            on_map and f"Space: {following}",
            places < len(on_map) and "r: turn",
            by="  ",
        )

    def _prompt_fits(self) -> bool:
        return self.prompt.cell_len <= self.area.width - 6

    def lit_place(self, scene: Scene[Any, Any]) -> str:
        return "" if scene.lit is None else f"offer:{scene.offers.index(scene.lit)}"

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
        lines = self._options(scene, width, height)
        # On a map the lit option's words vary, and the recap should not move with them.
        used = max(len(lines), 3 if any(offer.choice.on_map for offer in scene.offers) else 0)
        rivals = len(scene.view.everyone) - 1
        self.holds_recap = self.with_recap and height - used >= max(9 if scene.roomy else 3, rivals)
        if self.holds_recap:
            return [*lines, *[Text()] * (used - len(lines)), *headed_recap(scene, width, height - used)]
        return lines

    def _options(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
        lines = [] if self._prompt_fits() else wrap(Text.assemble(self.prompt, style="bold"), width)
        if not scene.offers:
            return lines + wrap(self.message, width)
        lit = -1 if scene.lit is None else scene.offers.index(scene.lit)
        on_map = [at for at, offer in enumerate(scene.offers) if offer.choice.on_map and offer.option is not None]
        if on_map and lit not in on_map:
            lines.append(placed(Text("   Back to the board (arrows)", MUTED), f"offer:{on_map[0]}"))
        for at in on_map:
            if at == lit or scene.offers[at].option in self.hints:
                rows = self._offer_rows(scene, at, " ", 0, width, whole=True)
                lines += _lighted(rows) if at == lit else rows
        keys = {at: digit for digit, at in digits(scene.offers).items()}
        for at, rows in self._list(scene, keys, width, height - len(lines)):
            if at == lit and len(rows) == 1 and rows[0].plain.endswith("…"):
                rows = self._offer_rows(scene, at, keys.get(at, " "), 0, width, whole=True)
            lines += _lighted(rows) if at == lit else rows
        return lines

    def _list(
        self, scene: Scene[Any, Any], keys: dict[int, str], width: int, height: int
    ) -> list[tuple[int, list[Text]]]:
        """Notes in a column if none wraps so, or else after their labels. A small screen cuts those it must."""
        if (key := (scene.view, scene.offers, width, height, scene.roomy, tuple(self.hints.items()))) != self._kept[0]:
            listed = [at for at, offer in enumerate(scene.offers) if not offer.choice.on_map]
            column = min(width // 2, max((len(scene.offers[at].choice.label) for at in listed), default=0))
            for label_width in (column, 0):
                found = [
                    (at, self._offer_rows(scene, at, keys.get(at, " "), label_width, width, whole=True))
                    for at in listed
                ]
                if sum(len(rows) for _, rows in found) <= max(0 if label_width else height, len(listed)):
                    break
            else:
                spare = height - len(listed) - 1  # One is kept for the lit option, which is always whole.
                for number, (at, rows) in enumerate([] if scene.roomy else found):
                    if len(rows) - 1 <= spare:
                        spare -= len(rows) - 1
                    else:
                        found[number] = at, self._offer_rows(scene, at, keys.get(at, " "), 0, width, whole=False)
            self._kept = key, found
        return self._kept[1]

    def _offer_rows(
        self, scene: Scene[Any, Any], at: int, key: str, label_width: int, width: int, *, whole: bool
    ) -> list[Text]:
        offer = scene.offers[at]
        choice = scene.noted(offer)
        label, note = scene.tint(choice.label.ljust(label_width), "bold"), scene.tint(choice.note)
        if offer.option is None:
            label, note = Text(label.plain, MUTED), Text(choice.note, MUTED)
        hint = (f"{self.hints[offer.option]} ", f"bold {GOLD}") if offer.option in self.hints else ""
        body = Text.assemble(label, " " if label_width else "  ", hint, note)
        body.rstrip()
        lead = (f" {key} ", MUTED if offer.option is None else GOLD)
        return [
            placed(fit(Text.assemble("   " if number else lead, part), width), f"offer:{at}")
            for number, part in enumerate(wrap(body, width - 3, indent=2) if whole else [body])
        ]


def _lighted(rows: Sequence[Text]) -> list[Text]:
    lit = [row.copy() for row in rows]
    lit[0].plain = f"▸{lit[0].plain[1:]}"
    for row in lit:
        row.stylize(f"on {CURSOR}")
    return lit
