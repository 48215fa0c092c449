"""What one player's civilizations and cards do, as running text that takes the least room."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.decision import subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import MIDDLE, TOP
from rules.tapestry.state import Tech
from rules.tapestry.words import mats, texts
from rules.tapestry.words.mats import Mat
from screens.canvas.words import plain
from screens.palette import GOLD, GREEN, MUTED, PURPLE, TEAL
from screens.tapestry import belongings, signs
from screens.tapestry.sheets import holdings, styles
from screens.tapestry.style import TapestryScene
from screens.widgets.text import wrap

BREVITIES = _IN_FULL, _NO_CELLS, _UNBROKEN, _IN_ICONS = range(4)
"""Each does more to save room: it leaves out a mat's cells, runs the paragraphs together, and puts icons on cards."""


def _gives(scene: TapestryScene, benefit: str, brevity: int) -> Text:
    return Text(plain(signs.signs(benefit))) if brevity >= _IN_ICONS else styles.brief(scene, benefit)


def _cells(mat: Mat) -> str:
    """Those that may yet pay."""
    rows = ((row.label, [cell.text for cell in row.cells if cell.state != "used"]) for row in mat.rows)
    return " ".join(f"{label}: {' | '.join(cells)}." for label, cells in rows if cells)


def _powers(scene: TapestryScene, seat: int, brevity: int) -> Iterator[Text]:
    box, player = scene.box, scene.state.players[seat]
    for held in player.powers:
        power = box.powers[held.power]
        if ids.kind(held.power) == "civilization":
            mat, title = mats.mat(scene.view, subject(held.power)), styles.chip(scene, held.power, f"bold {TEAL}")
            tokens = Text(plain(belongings.tokens(scene, subject(held.power), seat)), MUTED)
            cells = Text(_cells(mat) if brevity < _NO_CELLS else "", MUTED)
            yield Text(" ").join(filter(None, (title, tokens, scene.tint(mat.text), cells)))
        elif ids.kind(held.power) != "scenario":
            said = f" {texts.timing(power).lower()}: {texts.power_text(box, power)}"
            yield Text.assemble(styles.chip(scene, held.power, f"bold {GREEN}"), scene.tint(said))


def _tech(scene: TapestryScene, card: Tech, brevity: int) -> Text:
    """With only the benefits that it has yet to give, or in the top row its last."""
    printed = scene.box.tech_cards[card.card]
    said = Text.assemble(
        (belongings.tech_sign(card), GOLD),
        styles.chip(scene, ids.make("tech", card.card), f"bold {GOLD}"),
    )
    if card.row < MIDDLE:
        said += Text.assemble((" ○ ", MUTED), _gives(scene, printed.circle, brevity))
    return Text.assemble(said, (" gave " if card.row == TOP else " □ ", MUTED), _gives(scene, printed.square, brevity))


def _cards(scene: TapestryScene, seat: int, brevity: int) -> Iterator[Text]:
    player = scene.state.players[seat]
    yield from (_tech(scene, card, brevity) for card in sorted(player.tech, key=lambda card: card.row))
    for name in player.masterpieces:
        work = scene.box.masterpieces[name]
        when = " once: " if work.once else " each income: "
        title = styles.chip(scene, ids.make("masterpiece", name), f"bold {PURPLE}")
        spent = name in player.spent_masterpieces
        yield Text.assemble(title, (" used up: " if spent else when, MUTED), _gives(scene, work.benefit, brevity))
    for label, things in (
        ("Next charm", holdings.waiting_charms(scene, seat)),
        ("Reserve", holdings.reserved(scene, seat)),
    ):
        if things:
            yield Text.assemble((f"{label} ", "bold"), Text(", ").join(things))


def lines(scene: TapestryScene, seat: int, width: int, brevity: int, lead: Text | None = None) -> list[Text]:
    gap = Text(" · ", MUTED)
    paragraphs = [*_powers(scene, seat, brevity), gap.join(_cards(scene, seat, brevity))]
    paragraphs = [gap.join(filter(None, paragraphs))] if brevity >= _UNBROKEN else paragraphs
    if lead:
        paragraphs[0] = Text.assemble(lead, "  ", paragraphs[0])
    return [line for each in paragraphs if each for line in wrap(each, width)]
