"""The statement of the next income turn, and the income rows in words."""

from rich.text import Text

from rules.core.english import joined
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME
from rules.tapestry.words import statement
from screens.palette import MUTED
from screens.tapestry.sheets import styles
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets.ladder import Lane, Space, lanes_across
from screens.widgets.telling import table_lines
from screens.widgets.text import placed, wrap


class Income(Sheet):
    TITLE = "Income"
    KEY = "n"

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "income")

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        lines = lanes_across([_lane(scene, row) for row in BUILDINGS], width)
        if scene.state.phase != "play" or (coming := statement.next_income(scene.view, scene.seat)) is None:
            return lines
        title = Text(f"Income turn {coming.era} of {LAST_INCOME}, if taken now", "bold")
        title.append(": for certain " if coming.open else ": ").append_text(scene.tint(coming.summary))
        told = table_lines(scene, coming.table._replace(foot=()), width)
        return [*(placed(line, ids.make("income", scene.seat)) for line in wrap(title, width)), *told, Text(), *lines]


def _lane(scene: TapestryScene, row: str) -> Lane:
    player, ink = scene.state.players[scene.seat], styles.ROW_INKS[row]
    spaces = [
        Space(
            ids.income_space(row, at),
            Text("⌂ covered", ink) if at in player.covered_spaces(row) else Text("pays", MUTED),
            [styles.brief(scene, joined(space.pays, row in player.inspired and space.inspired))],
        )
        for at, space in enumerate(scene.box.income[row])
    ]
    return Lane(Text(row.title() + "✶" * (row in player.inspired), ink), spaces)
