"""The next two scorings and the last, each as a table."""

from collections.abc import Sequence

from rich.text import Text

from rules.core.english import joined, listed
from rules.kreta.box.ids import ROW, Place
from rules.kreta.box.types import FACE_UP
from rules.kreta.words import phrases, previews, scorings
from rules.kreta.words.scorings import Count, Scoring
from screens.kreta import preview, styles
from screens.kreta.labels import plate
from screens.kreta.styles import KretaPanel, KretaScene
from screens.palette import FAINT, GREEN, MUTED, PLAYER_COLOURS, PLAYER_MARKS, RED
from screens.widgets.text import fit, placed, side_by_side, wrap

ROWS = 6
"""Of a table for four provinces."""
_NAME, _POINTS, _REMARK, _GAP = 11, 7, 16, 2
_NARROWEST, _WIDEST = 6, 12
"""A player's column."""


def narrowest(seats: int) -> int:
    return _NAME + _POINTS + seats * _NARROWEST + _GAP


class Scorings(KretaPanel):
    TITLE = "Scorings"
    KEY = "s"

    def heading(self, scene: KretaScene) -> Text:
        key = joined("3→+5: 3 influence takes 5 points", scene.roomy and "second takes half", by="; ")
        return Text.assemble("Scorings", (f"   {key}", f"not bold {MUTED}"))

    def legend(self, scene: KretaScene) -> Text | str:
        if (last := scorings.latest(scene.events)) is None:
            return ""
        paid = (Text(f"{PLAYER_MARKS[seat]}+{points}", PLAYER_COLOURS[seat]) for seat, points in enumerate(last.paid))
        return Text.assemble(f"The last scoring, fort {last.card}, paid ", Text(" ").join(paid))

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        now = scorings.coming(preview.shown(scene))
        began = scorings.coming(previews.as_turn_began(scene.view, scene.events))
        tables: list[tuple[Text, Scoring, Scoring | None]] = [
            (_title(scene, when), *pair) for when, pair in enumerate(zip(now, began, strict=True))
        ]
        if last := scorings.latest(scene.events):
            tables.append((Text(f"Last: fort {last.card}", "bold"), last, None))
        most = max(1, (width + _GAP) // narrowest(len(scene.view.names)))
        across = min(most, -(-len(tables) // max(1, (height + 1) // (ROWS + 1))))
        each, lines = (width + _GAP) // across - _GAP, list[Text]()
        for at in range(0, len(tables), across):
            blocks = [[fit(line, each) for line in _table(scene, *table, each)] for table in tables[at : at + across]]
            band = side_by_side(blocks, _GAP)
            if at < len(now) or len(lines) + len(band) <= height:
                lines += [*band, Text()] if height > 2 * ROWS else band
        for note in (_row(scene), Text(phrases.scoring_rule(len(scene.view.names)), MUTED)):
            if len(lines) + len(wrapped := wrap(note, width)) <= height:
                lines += wrapped
        return lines


def _row(scene: KretaScene) -> Text:
    state, down = scene.state, len(scene.state.row[FACE_UP:])
    told = joined(down and f"{down} face down", state.scored and f"scored {listed(state.scored)}", by="; ")
    return placed(Text(f"Fort cards: {told}.", MUTED), ROW)


def _title(scene: KretaScene, when: int) -> Text:
    card, pen = scene.state.row[when], plate(scene.look, when)
    word = "Then" if when else "Next" if len(scene.state.row) > 1 else "Final"
    style = joined(pen.style, pen.paper and f"on {pen.paper}", by=" ")
    return placed(Text(f"{styles.stars(scene.look)[when]} {word}: fort {card} ", style), Place.CARD.of(card))


def _table(scene: KretaScene, title: Text, scoring: Scoring, began: Scoring | None, width: int) -> list[Text]:
    """`began` is the same scoring as the turn began, or None for one that has been paid."""
    names, room = scene.view.names, width - _NAME - _POINTS
    remarks = room - _REMARK >= len(names) * _NARROWEST
    column = min(_WIDEST, (room - _REMARK if remarks else room) // len(names))

    def row(first: Text, cells: Sequence[Text], last: str = "") -> Text:
        padded = (fit(cell, column) for cell in cells)
        return Text.assemble(fit(first, _NAME + _POINTS), *padded, (last if remarks else "", MUTED))

    lines = [row(title, styles.heads(scene, column))]
    for count, was in zip(scoring.counts, (began or scoring).counts, strict=True):
        name = Text.assemble(fit(scene.box.provinces[count.province].name, _NAME), (f"{count.points} pts", MUTED))
        cells = [_cell(count, was, seat) for seat in range(len(names))]
        lines.append(row(placed(name, Place.PROVINCE.of(count.province)), cells, count.remark))
    changed = began is not None and began.paid != scoring.paid
    paid = [Text(f"+{points}", f"bold {PLAYER_COLOURS[seat]}") for seat, points in enumerate(scoring.paid)]
    if began is not None and changed:
        swings = map(_swing, scoring.paid, began.paid)
        return [*lines, row(Text("After this move", "bold"), list(map(Text.assemble, paid, swings)))]
    spare = column - max(len(f"+{points}{score}") for points, score in zip(scoring.paid, scoring.after, strict=True))
    label = Text("Would pay" if began else "Paid")
    label.stylize("bold")
    if spare > 2:
        label.append(" (total)", MUTED)
        for text, score in zip(paid, scoring.after, strict=True):
            text.append(f" ({score})" if spare > 3 else f"({score})", f"not bold {MUTED}")
    return [*lines, row(label, paid)]


def _cell(count: Count, was: Count, seat: int) -> Text:
    own, paid = count.influence[seat], count.paid[seat]
    influence = Text(str(own) if own else "·", "reverse" if own != was.influence[seat] else "" if own else FAINT)
    return Text.assemble(influence, *([("→", MUTED), (f"+{paid}", PLAYER_COLOURS[seat])] if paid else []))


def _swing(paid: int, was: int) -> Text:
    return Text(f"{'↑' if paid > was else '↓'}{abs(paid - was)}" if paid != was else "", GREEN if paid > was else RED)
