"""What a civilization's mat, or a lasting card, shows."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from rules.core.english import joined, listed
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.grid import plot_name
from rules.tapestry.box.types import Box, TapestryCard
from rules.tapestry.play import founding, powers, seats, territory
from rules.tapestry.play.civilizations.collectors import Collectors
from rules.tapestry.play.civilizations.islanders import Islanders
from rules.tapestry.play.civilizations.merfolk import Merfolk
from rules.tapestry.play.civilizations.mystics import CATEGORIES, RevisedMystics
from rules.tapestry.state import Held, Player, Position
from rules.tapestry.words import mat_rows, texts
from rules.tapestry.words.mat_rows import STATES, Row


class Mat(NamedTuple):
    """A civilization as the table plays it, with its owner's tokens if it has one."""

    name: str
    text: str
    start: str
    """What starting with it adds or takes, as a sentence. Empty once that is past."""
    rows: list[Row]
    notes: list[str]
    """What lies on it apart from its cells."""
    owner: int | None
    island: bool
    """It has a map of its own."""


def mat(position: Position, name: str) -> Mat:
    box, place = position.box, ids.make("civilization", name)
    printed, players = box.civilizations[name], position.state.players
    holders = ((seat, held) for seat, player in enumerate(players) for held in player.powers if held.power == place)
    owner, held = next(holders, (None, Held(place)))
    to_come = position.state.phase == "choose" if owner is None else not players[owner].era
    adjustment = phrases.benefit(box, founding.adjustment(position, name))
    return Mat(
        printed.name,
        texts.power_text(box, printed),
        f"After your first income: {adjustment}." if adjustment and to_come else "",
        mat_rows.of(mat_rows.Sheet(box, held, position, owner)),
        [] if owner is None else notes(position, players[owner], held),
        owner,
        issubclass(powers.script_type(box, place), Islanders),
    )


def _row_line(row: Row) -> str:
    cells = (
        joined(joined(cell.label, cell.text, by=": "), cell.state != "open" and f"[{STATES[cell.state]}]", by=" ")
        for cell in row.cells
    )
    return joined(row.label, " | ".join(cells), by=" - ")


def mat_lines(shown: Mat) -> list[str]:
    """A mat in prose, without its name."""
    return [line for line in (shown.text, *map(_row_line, shown.rows), *shown.notes, shown.start) if line]


def printed_lines(box: Box, name: str) -> list[str]:
    """The same, for a mat outside any game."""
    blank = mat_rows.of(mat_rows.Sheet(box, Held(ids.make("civilization", name))))
    return [texts.power_text(box, box.civilizations[name]), *map(_row_line, blank)]


def card_lines(box: Box, held: Held) -> list[str]:
    """The plots of a card that can be built on, and what covering each gives."""
    return [*site_lines(box, held.power, held.marks), *map(_row_line, mat_rows.of(mat_rows.Sheet(box, held)))]


def _mark(position: Position, mark: str) -> str:
    kind, name = ids.read(thing := ids.marked_thing(mark))
    if kind == "player":
        era = mark.removeprefix(thing).lstrip("/")
        return joined(seats.name(position, int(name)), era and f"in era {era}", by=" ")
    if kind == "plot":
        seat, cell = ids.read_city_plot(mark)
        return f"{seats.name(position, seat)}'s {plot_name(cell)}"
    if kind == "hex":
        return territory.layout(position).names.get(name, name)
    if kind in ("predict", "reached"):
        what, number = ids.read_prediction(mark)
        return joined(f"{number} {CATEGORIES[what][0]}", kind == "reached" and "(reached)", by=" ")
    return names.title(position.box, thing) if name else mark


def notes(position: Position, player: Player, held: Held) -> list[str]:
    """What lies on a mat or card, apart from the cells of its rows."""
    box, power = position.box, position.box.powers[held.power]
    script, lines = powers.script_type(box, held.power), []
    if player.private and issubclass(script, RevisedMystics):
        lines.append(f"Private deck: {len(player.private.pile)}, and {len(player.private.discards)} discarded")
    if script.MARKS and (marks := [mark for mark in held.marks if ids.kind(mark) != "cell"]):
        counted_only = ids.kind(marks[0]) in ("token", "district")
        shown = len(marks) if counted_only else ", ".join(_mark(position, mark) for mark in marks)
        left = ids.kind(marks[0]) == "hex" and f"({power.uses - len(marks)} left)"
        lines.append(joined(f"{script.MARKS}: {shown}", left, by=" "))
    if (cards := player.submerged) and issubclass(script, Merfolk):
        lines.append(
            f"Submerged: {len(cards) if HIDDEN in cards else listed(box.tapestry_cards[card].name for card in cards)}"
        )
    if held.pieces:
        counts = Counter(held.pieces).items()
        lines.append(f"Holds {listed(names.pieces(box, piece, count) for piece, count in counts)}")
    if player.collected and issubclass(script, Collectors):
        lines.append(f"Collected: {', '.join(player.collected)}")
    return lines


def site_lines(box: Box, power: str, marks: Container[str] = ()) -> list[str]:
    """A card's plots by number, with ■ for those covered."""
    card, numbers = box.powers[power], iter(range(1, 99))
    site = card.site if isinstance(card, TapestryCard) and card.site else ()

    def plot(number: int) -> str:
        return "[■]" if ids.cell("cells", number) in marks else f"[{number}]"

    rows = ["".join(plot(next(numbers)) if mark == "X" else " · " for mark in row) for row in site]
    return rows and ["Plots to build on (■ is covered):", *rows]
