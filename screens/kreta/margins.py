"""What is written on the open sea: the row of fort cards, what they would pay, and the key."""

from rules.core.secrets import HIDDEN
from rules.kreta import phrases
from rules.kreta.box import FACE_UP
from rules.kreta.scoring import forecast, influence, province_awards
from screens.kreta import ink
from screens.kreta.canvas import Pen, Run
from screens.kreta.labels import Labels
from screens.palette import GREEN, PLAYER_COLOURS, PLAYER_MARKS, RED

_QUIET = Pen(f"not bold {ink.SPRAY}")
_ROW = _QUIET._replace(place="row")


def card_row(labels: Labels, *, large: bool) -> list[list[Run]]:
    state = labels.scene.state
    face_up = [(card, labels.due(when)._replace(place=f"card:{card}")) for when, card in enumerate(state.row[:FACE_UP])]
    if not large:
        shown = [run for card, pen in face_up for run in ((" ", _ROW), (card.rjust(2), pen))]
        return [[("✓" * len(state.scored), _ROW), *shown, (" " + "▒" * len(state.row[FACE_UP:]), _ROW)]]
    cards = [(HIDDEN, _ROW)] * len(state.row[FACE_UP:])
    cards = [*(("✓", _ROW) for _ in state.scored), *face_up, *cards]
    edges = [
        Pen(ink.PLATES[at - len(state.scored)], place=pen.place) if pen != _ROW else pen
        for at, (_, pen) in enumerate(cards)
    ]
    faces = [
        run
        for (card, pen), edge in zip(cards, edges, strict=True)
        for run in (("│", edge), ("▒▒" if card == HIDDEN else card.rjust(2), pen), ("│", edge))
    ]
    return [[("╭──╮", edge) for edge in edges], [*faces, (" Fort cards", _ROW)], [("╰──╯", edge) for edge in edges]]


def _player(seat: int, text: str) -> Run:
    return f" {PLAYER_MARKS[seat]}{text}", Pen(f"bold {PLAYER_COLOURS[seat]}")


def forecasts(labels: Labels, *, large: bool) -> list[list[Run]]:
    """What each face-up card would pay now, and after the highlighted option."""
    scene, lines = labels.scene, []
    for when, card in enumerate(scene.state.row[:FACE_UP]):
        title = ("Then" if when else "Next" if len(scene.state.row) > 1 else "Last") + " pays" * large
        line = [(ink.stars(scene.look)[when] + title, labels.due(when)._replace(place=f"card:{card}"))]
        changes = zip(forecast(scene.sight, card), forecast(labels.shown, card), strict=True)
        for seat, (now, after) in enumerate(changes):
            change = f"→{after}" * (after != now)
            padding = " " * (5 - len(f"{now}{change}"))
            line += [_player(seat, str(now)), (change, Pen(f"bold {GREEN if after > now else RED}")), (padding, Pen())]
        if large:
            line.append((" " + phrases.way(scene.box, scene.box.forts[card]), _QUIET))
        lines.append(line)
    return lines


def count(labels: Labels, province: str) -> list[list[Run]]:
    """The province being scored: everyone's influence, and below it their points."""
    sight = labels.scene.sight
    rows = {"Influence": ("", influence(sight, province)), "Points   ": ("+", province_awards(sight, province))}
    return [
        [(title, labels.due(0)), *(_player(seat, f"{sign}{each}".ljust(3)) for seat, each in enumerate(amounts))]
        for title, (sign, amounts) in rows.items()
    ]


def key(labels: Labels, *, large: bool) -> list[list[Run]]:
    sign = labels.signs
    meanings = [
        [(sign["villager"], "villager"), (sign["village"], "village")],
        [(sign["abbot"], "abbot"), (sign["fort"], "fort")],
        [(sign["ship"], "harbour"), ("5 wine", "points, tile" if large else "pts, tile")],
    ]
    if large:
        meanings = [
            meanings[0] + meanings[1][:1],
            [meanings[1][1], ("12", "fort space"), meanings[2][0]],
            meanings[2][1:],
        ]
        meanings.append([(f"{PLAYER_MARKS[0]}3", "influence")])
    bright = Pen(f"bold {ink.STONE}")
    return [[run for glyph, meaning in row for run in ((glyph, bright), (f" {meaning} ", _QUIET))] for row in meanings]


def caption(text: str) -> list[list[Run]]:
    return [[(text, _QUIET)]]
