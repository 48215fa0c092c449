"""The income rows, and the statement of the next income turn."""

from rich.text import Text

from rules.core.english import joined
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, LAST_INCOME
from rules.tapestry.words import statement
from screens.palette import FAINT, MUTED
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.ladder import Lane, Space, lanes_across
from screens.widgets.telling import table_lines
from screens.widgets.text import fit, placed, wrap


class IncomeMat(TapestryPanel):
    TITLE = "Income"
    KEY = "n"

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "income")

    def legend(self, scene: TapestryScene) -> str:
        return "" if self.zoomed(scene) else "■ to build → the next adds"

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        if self.zoomed(scene):
            lines = lanes_across([_lane(scene, row) for row in BUILDINGS], width)
        else:
            lines = [line for row in BUILDINGS for line in _row(scene, row, width)]
        coming = statement.next_income(scene.view, scene.seat) if scene.state.phase == "play" else None
        if coming is None or height < len(lines) + 3:
            return lines
        title = placed(
            Text(f"Income turn {coming.era} of {LAST_INCOME}, if taken now", "bold"), ids.make("income", scene.seat)
        )
        told = [title, *table_lines(scene, coming.table, width)]
        if self.zoomed(scene):
            return [*told, Text(), *lines]
        return lines + (told if len(lines) + len(told) <= height else [title, *wrap(scene.tint(coming.summary), width)])


def _pays(scene: TapestryScene, row: str, at: int) -> Text:
    space = scene.box.income[row][at]
    return styles.brief(scene, joined(space.pays, row in scene.state.players[scene.seat].inspired and space.inspired))


def _title(scene: TapestryScene, row: str) -> Text:
    inspired = row in scene.state.players[scene.seat].inspired
    return Text(f"{row.title()}{'★' if inspired else ''}", styles.BUILDING_INKS[row])


def _row(scene: TapestryScene, row: str, width: int) -> list[Text]:
    built, ink = scene.state.players[scene.seat].built[row], styles.BUILDING_INKS[row]
    spaces = [
        placed(Text("■", ink) if at > built else Text("·", FAINT), ids.income_space(row, at))
        for at in range(1, BUILDINGS_A_ROW + 1)
    ]
    ahead: list[Text | tuple[str, str]] = (
        [(" → ", MUTED), _pays(scene, row, built + 1)] if built < BUILDINGS_A_ROW else []
    )
    return wrap(Text.assemble(fit(_title(scene, row), 7), *spaces, *ahead), width, indent=2)


def _lane(scene: TapestryScene, row: str) -> Lane:
    built = scene.state.players[scene.seat].built[row]
    labels = (
        Text("■ covered", styles.BUILDING_INKS[row]) if at > built else Text("pays", MUTED)
        for at in range(BUILDINGS_A_ROW + 1)
    )
    return Lane(
        _title(scene, row),
        [Space(ids.income_space(row, at), label, [_pays(scene, row, at)]) for at, label in enumerate(labels)],
    )
