"""A player's civilizations, tapestry cards and tiles."""

from collections.abc import Sequence

from rich.text import Text
from textual.strip import Strip

from rules.core.english import counted
from rules.core.secrets import HIDDEN
from rules.tapestry.box import names
from rules.tapestry.box.terms import FACE_DOWN
from rules.tapestry.play import founding
from rules.tapestry.state import Held
from rules.tapestry.words import mats, texts
from screens.palette import BLUE, GOLD, GREEN, MUTED, PURPLE, TEAL
from screens.tapestry import styles, world
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.hand import card_backs
from screens.widgets.text import fit, flow, placed, wrap

_TIMINGS = {"": GOLD, "era": GREEN, "game": BLUE}
_NAMES, _CARD_TEXTS, _RULES = range(3)
"""How much is spelt out, as room allows."""


class Holdings(TapestryPanel):
    TITLE = "Civilization and cards"

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        player = scene.state.players[scene.seat]
        if player.civilization_offers:
            return [line for name in player.civilization_offers for line in self._offer(scene, name, width, height)]
        for detail in (_RULES, _CARD_TEXTS):
            if len(lines := self._lines(scene, width, detail)) <= height:
                return lines
        return self._lines(scene, width, _NAMES)

    def _offer(self, scene: TapestryScene, name: str, width: int, height: int) -> list[Text]:
        place = f"civilization:{name}"
        text = wrap(scene.tint(texts.power_text(scene.box, scene.box.civilizations[name])), width)
        text += [line for row in mats.row_lines(scene.box, place) for line in wrap(Text(row, MUTED), width, 1)]
        room = height // 2 - 1
        return [
            styles.chip(scene, place, f"bold {TEAL}"),
            *(text if len(text) <= room else [*text[: room - 1], Text("…")]),
        ]

    def _lines(self, scene: TapestryScene, width: int, detail: int) -> list[Text | Strip]:
        box, player, full = scene.box, scene.state.players[scene.seat], detail > _NAMES
        lines: list[Text | Strip] = []
        for held in founding.held(player):
            notes = mats.notes(scene.view, player, held)
            lines += wrap(
                Text("  ").join([styles.chip(scene, held.power, f"bold {TEAL}"), *map(styles.label, notes)]), width
            )
            lines += wrap(scene.tint(texts.power_text(box, box.powers[held.power]), MUTED), width) * (detail == _RULES)
            lines += self._mat(scene, held, width) if full else []
        eras = [self._card(scene, stack[-1], f"{era} ") for era, stack in enumerate(player.mat, 1) if stack]
        others = [held for held in player.powers + player.lapsed if not held.power.startswith("civilization:")]
        tiles = [
            placed(
                styles.label(f"{names.tile_number(tile)} ") + styles.brief(scene, box.territory_tiles[tile].benefit),
                f"tile:{tile}",
            )
            for tile in player.tiles
        ]
        lines += self._hand(scene, width, full=full)
        lines += _titled("Eras", eras, width)
        lines += _titled("Active", [styles.chip(scene, held.power, GREEN) for held in others], width)
        for held in others if full else ():
            lines += map(Text, mats.site_lines(box, held.power, held.marks) + mats.notes(scene.view, player, held))
        lines += _titled("Tiles", tiles, width)
        return lines + _titled(
            "Space", [styles.chip(scene, f"space:{tile}", PURPLE) for tile in player.space_tiles], width
        )

    def _mat(self, scene: TapestryScene, held: Held, width: int) -> list[Text | Strip]:
        lines: list[Text | Strip] = []
        for row, cells in mats.rows(scene.box, held.power, held.marks).items():
            faces = [
                Text(f"✓{cell.text}", f"bold {GREEN}") if cell.marked else Text(cell.text, MUTED) for cell in cells
            ]
            lines += flow([Text(f" {row.title()}:"), *faces], width, " │ ")
        return lines + [*world.small_island(scene)] * (scene.box.powers[held.power].script == "islanders")

    def _card(self, scene: TapestryScene, name: str, lead: str = "") -> Text:
        if name == FACE_DOWN:
            return styles.label(f"{lead}face down")
        return styles.label(lead) + styles.chip(scene, f"card:{name}", _TIMINGS[scene.box.tapestry_cards[name].lasts])

    def _hand(self, scene: TapestryScene, width: int, *, full: bool) -> list[Text]:
        held = scene.state.players[scene.seat].hand
        if HIDDEN in held or not held:
            return _titled(
                "Hand", [styles.label(counted(len(held), "card") + " ") + card_backs(min(8, len(held)))], width
            )
        if not full:
            return _titled("Hand", [self._card(scene, name) for name in held], width)
        cards = (scene.box.tapestry_cards[name] for name in held)
        rules = (scene.tint(f". {texts.card_text(scene.box, card)}") for card in cards)
        lines = (
            line
            for name, text in zip(held, rules, strict=True)
            for line in wrap(self._card(scene, name) + text, width, 1)
        )
        return [styles.label("Hand"), *lines]


def _titled(word: str, items: Sequence[Text], width: int) -> list[Text]:
    return [fit(styles.label("" if at else word), 7) + line for at, line in enumerate(flow(items, width - 7))]
