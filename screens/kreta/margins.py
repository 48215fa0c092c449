"""What is written on the open sea: the row of fort cards, what they would pay, and the key."""

from rules.kreta.box import names
from rules.kreta.box.ids import Place
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import card_awards, influence, province_awards
from screens.kreta import styles
from screens.kreta.canvas import Pen, Run
from screens.kreta.labels import Labels
from screens.palette import GREEN, PLAYER_COLOURS, PLAYER_MARKS, RED

_QUIET = Pen(f"not bold {styles.SPRAY}")
_ROW = _QUIET._replace(place="row")


def card_row(labels: Labels, *, large: bool) -> list[list[Run]]:
    state = labels.scene.state
    face_up = [
        (card.rjust(2), labels.due(at)._replace(place=Place.CARD.of(card)))
        for at, card in enumerate(state.row[:FACE_UP])
    ]
    face_down = len(state.row[FACE_UP:])
    if not large:
        shown = [run for face in face_up for run in ((" ", _ROW), face)]
        return [[("✓" * len(state.scored), _ROW), *shown, (" " + "▒" * face_down, _ROW)]]
    faces = [(" ✓", _ROW)] * len(state.scored) + face_up + [("▒▒", _ROW)] * face_down
    edges = [_ROW._replace(place=pen.place) for _, pen in faces]
    middle = [run for face, edge in zip(faces, edges, strict=True) for run in (("│", edge), face, ("│", edge))]
    return [[("╭──╮", edge) for edge in edges], [*middle, (" Fort cards", _ROW)], [("╰──╯", edge) for edge in edges]]


def _player(seat: int, text: str) -> Run:
    return f" {PLAYER_MARKS[seat]}{text}", Pen(f"bold {PLAYER_COLOURS[seat]}")


def forecasts(labels: Labels, *, large: bool) -> list[list[Run]]:
    """What each face-up card would pay now, and after the highlighted option."""
    scene, lines = labels.scene, []
    for when, card in enumerate(scene.state.row[:FACE_UP]):
        title = ("Then" if when else "Next" if len(scene.state.row) > 1 else "Last") + " pays" * large
        line = [(styles.stars(scene.look)[when] + title, labels.due(when)._replace(place=Place.CARD.of(card)))]
        changes = zip(card_awards(scene.view, card), card_awards(labels.shown, card), strict=True)
        for seat, (now, after) in enumerate(changes):
            change = f"→{after}" * (after != now)
            padding = " " * (5 - len(f"{now}{change}"))
            line += [_player(seat, str(now)), (change, Pen(f"bold {GREEN if after > now else RED}")), (padding, Pen())]
        if large:
            line.append((" " + names.provinces(scene.box, scene.box.forts[card]), _QUIET))
        lines.append(line)
    return lines


def count(labels: Labels, province: str) -> list[list[Run]]:
    """The province being scored: everyone's influence, and below it their points."""
    view = labels.scene.view
    rows = {"Influence": ("", influence(view, province)), "Points   ": ("+", province_awards(view, province))}
    return [
        [(title, labels.due(0)), *(_player(seat, f"{sign}{each}".ljust(3)) for seat, each in enumerate(amounts))]
        for title, (sign, amounts) in rows.items()
    ]


def key(labels: Labels, *, large: bool) -> list[list[Run]]:
    sign = labels.signs
    rows = [("villager", "village"), ("abbot", "fort"), ("ship",)]
    meanings = [[(sign[what], "harbour" if what == "ship" else what) for what in row] for row in rows]
    if large:
        meanings[2].append(("12", "empty fort space"))
        meanings.append([(f"{PLAYER_MARKS[0]}3", "a player's influence")])
    else:
        meanings[2].append(("5 wine", "pts, tile"))
    bright = Pen(f"bold {styles.STONE}")
    return [[run for glyph, meaning in row for run in ((glyph, bright), (f" {meaning} ", _QUIET))] for row in meanings]


def caption(text: str) -> list[list[Run]]:
    return [[(text, _QUIET)]]
