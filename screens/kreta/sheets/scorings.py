"""The next two scorings and the last, in one table."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.english import counted, joined, listed
from rules.kreta.box.ids import ROW, Place
from rules.kreta.box.types import FACE_UP
from rules.kreta.words import phrases, previews, scorings
from rules.kreta.words.scorings import Count, Scoring
from screens.kreta import preview
from screens.kreta.sheets.heads import KretaPanel, aligned, heads
from screens.kreta.style import KretaScene
from screens.palette import FAINT, GOLD, GREEN, MUTED, PLAYER_COLOURS, PURPLE, RED
from screens.widgets.text import placed, wrap


class Scorings(KretaPanel):
    TITLE = "Scorings"
    KEY = "s"

    def legend(self, scene: KretaScene) -> str:
        return joined("3→+5: 3 influence takes 5 points", len(scene.view.names) > 2 and "second takes half", by="; ")

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        now = scorings.coming(preview.shown(scene))
        began = scorings.coming(previews.as_turn_began(scene.view, scene.events))
        named = heads(scene, (width - 42) // len(scene.view.names))
        tables = [
            [[_title(scene, when), Text(), *named, Text()], *_rows(scene, *pair)]
            for when, pair in enumerate(zip(now, began, strict=False))
        ]
        if last := scorings.latest(scene.events):
            title = Text(f"Previous: fort {last.card}", f"bold {GOLD}")
            tables.append([[title, Text(), *named, Text()], *_rows(scene, last, None)])
        gap = [[Text()] * len(tables[0][0])] if sum(map(len, tables)) + len(tables) <= height else []
        rows = [row for table in tables for row in (*table, *gap)]
        if (lines := aligned(rows))[0].cell_len > width:
            lines = aligned([row[:-1] for row in rows], 1)
        for note in (_row(scene), Text(phrases.scoring_rule(len(scene.view.names)), MUTED)):
            if len(lines) + len(wrapped := wrap(note, width)) <= height:
                lines += wrapped
        return lines


def _row(scene: KretaScene) -> Text:
    state, down = scene.state, len(scene.state.row[FACE_UP:])
    told = joined(down and f"{down} face down", state.scored and f"scored {listed(state.scored)}", by="; ")
    return placed(Text(f"Fort cards: {told}.", MUTED), ROW)


def _title(scene: KretaScene, when: int) -> Text:
    card = scene.state.row[when]
    title = Text(f"{phrases.turn_of_card(scene.state.row, when)}: fort {card}", f"bold {(RED, PURPLE)[when]}")
    return placed(title, Place.CARD.of(card))


def _rows(scene: KretaScene, scoring: Scoring, began: Scoring | None) -> Iterator[list[Text]]:
    """`began` is the same scoring as the turn began, or None for one that has been paid."""
    for count, was in zip(scoring.counts, (began or scoring).counts, strict=True):
        name = placed(scene.box.provinces[count.province].name, Place.PROVINCE.of(count.province))
        cells = (_cell(count, was, seat) for seat in range(len(scene.view.names)))
        yield [name, Text(counted(count.points, "point"), MUTED), *cells, Text(count.remark, MUTED)]
    paid = [Text(f"+{points}", f"bold {PLAYER_COLOURS[seat]}") for seat, points in enumerate(scoring.paid)]
    if began is not None and began.paid != scoring.paid:
        swings = map(_swing, scoring.paid, began.paid)
        yield [Text("After this move", "bold"), Text(), *map(Text.assemble, paid, swings), Text()]
    else:
        totals = ((f" ({score})", MUTED) for score in scoring.after)
        label = Text("Would pay" if began else "Paid", "bold")
        yield [label, Text("(total)", MUTED), *map(Text.assemble, paid, totals), Text()]


def _cell(count: Count, was: Count, seat: int) -> Text:
    own, paid = count.influence[seat], count.paid[seat]
    influence = Text(str(own)) if own else Text("·", FAINT)
    if own != was.influence[seat]:
        influence.stylize("reverse")
    return Text.assemble(influence, *([("→", MUTED), (f"+{paid}", PLAYER_COLOURS[seat])] if paid else []))


def _swing(paid: int, was: int) -> Text:
    if paid == was:
        return Text()
    return Text(f" ↑{paid - was}", GREEN) if paid > was else Text(f" ↓{was - paid}", RED)
