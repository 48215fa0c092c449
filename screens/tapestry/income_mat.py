"""The income rows, and what the next income turn would pay."""

from rich.text import Text

from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, LAST_INCOME, RESOURCES
from rules.tapestry.play import income
from screens.palette import MUTED
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import fit, placed


class IncomeMat(TapestryPanel):
    def heading(self, scene: TapestryScene) -> Text:
        player = scene.state.players[scene.seat]
        if player.finished:
            return Text("Income: all taken")
        number = max(1, player.era + (scene.state.turn_kind != "income" or scene.state.active != scene.seat))
        vp = scene.tint(f": {income.income_vp(scene.view, scene.seat)} VP") if number > 1 else ""
        return Text.assemble(
            f"Income {number} of {LAST_INCOME}", vp, styles.aside("  → next" + " building" * (self.size.width > 42))
        )

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        player = scene.state.players[scene.seat]
        pays = income.income_goods(scene.view, scene.seat)[0]
        collecting = scene.state.turn_kind == "income" and scene.state.active == scene.seat
        lines = []
        for row, resource in zip(BUILDINGS, RESOURCES, strict=True):
            built, colour = player.built[row], styles.BUILDING_INKS[row]
            spaces = [
                placed(Text("■" if at > built else "·", colour if at > built else MUTED), f"income:{row}:{at}")
                for at in range(BUILDINGS_A_ROW + 1)
            ]
            name = fit(Text(row.title() + "★" * (row in player.inspired), colour), 7)
            paid = Text(f" +{pays[resource]} {resource}".ljust(11) if width > 42 else f" +{pays[resource]}", colour)
            if player.era + (not collecting) >= LAST_INCOME:  # The last income turn pays only VP.
                paid = Text()
            ahead = [styles.brief(scene, space.pays) for space in scene.box.income[row][built + 1 : built + 2]]
            lines.append(
                fit(Text.assemble(name, *spaces, paid, *(styles.label(" → ") + each for each in ahead)), width)
            )
        return lines
