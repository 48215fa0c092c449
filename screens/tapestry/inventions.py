"""Tech cards and masterpieces: those on offer, and a player's own."""

from rich.text import Text

from rules.tapestry.box.terms import BOTTOM, MIDDLE, TOP
from rules.tapestry.play import tech
from rules.tapestry.state import Tech
from screens.palette import GOLD, GREEN, MUTED, PURPLE
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import fit, flow, placed

_ROWS = {TOP: "Top", MIDDLE: "Middle", BOTTOM: "Bottom"}
_LABEL = 7


class Inventions(TapestryPanel):
    def heading(self, scene: TapestryScene) -> Text:
        return Text.assemble("Tech" + " and art" * ("arts" in scene.state.tracks), styles.aside("  ↑ can upgrade"))

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        """A line for each card where there is room, and otherwise only their names."""
        groups = self._groups(scene)
        if sum(max(1, len(cards)) for cards in groups.values()) <= height and width > 40:
            longest = max((name.cell_len for cards in groups.values() for name, _ in cards), default=0)
            blocks = {
                word: [fit(name, min(longest, 17)) + " " + gives for name, gives in cards]
                for word, cards in groups.items()
            }
        else:
            blocks = {
                word: flow([name for name, _ in cards], width - _LABEL) for word, cards in groups.items() if cards
            }
        return [
            fit(fit(styles.label("" if at else word), _LABEL) + line, width)
            for word, lines in blocks.items()
            for at, line in enumerate(lines or [Text()])
        ]

    def _groups(self, scene: TapestryScene) -> dict[str, list[tuple[Text, Text]]]:
        state, box, player = scene.state, scene.box, scene.state.players[scene.seat]

        def gives(name: str, *rows: int) -> Text:
            signs = {MIDDLE: "○ ", TOP: "□ "}
            return Text(" ").join(
                styles.label(signs[row]) + styles.brief(scene, tech.benefit(box, name, row)) for row in rows
            )

        def owned(card: Tech) -> tuple[Text, Text]:
            rises = Text("↑" * tech.can_rise(scene.view, scene.seat, card), GREEN)
            extras = Text(styles.FLAG * bool(card.landmark) + "*" * card.marked, styles.LANDMARK_INK)
            name = placed(Text.assemble(rises, (box.tech_cards[card.card].name, GOLD), extras), f"tech:{card.card}")
            return name, gives(card.card, *((MIDDLE, TOP) if card.row == BOTTOM else (TOP,)))

        def art(name: str, style: str) -> tuple[Text, Text]:
            return styles.chip(scene, f"masterpiece:{name}", style), styles.brief(scene, box.masterpieces[name].benefit)

        groups = {
            "Offer": [(styles.chip(scene, f"tech:{name}"), gives(name, MIDDLE, TOP)) for name in state.tech.shown]
        }
        groups |= {word: [owned(card) for card in player.tech if card.row == row] for row, word in _ROWS.items()}
        if "arts" in state.tracks:
            groups["Art"] = [art(name, "") for name in state.masterpieces.shown]
            groups["Yours"] = [
                art(name, MUTED if name in player.spent_masterpieces else PURPLE) for name in player.masterpieces
            ]
        return groups
