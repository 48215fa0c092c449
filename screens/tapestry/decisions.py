"""The faces of the Automa's decision cards."""

from collections.abc import Sequence

from rules.tapestry.box.terms import TRACKS
from rules.tapestry.box.types import Box
from rules.tapestry.state import State
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GOLD, MUTED, PAPER, RED, TEAL, owner
from screens.canvas.words import bold, say, spaced
from screens.tapestry import signs

_RULES = {"any": "any track", "near": "next landmark", "end": "nearest end"}
_LETTERS = {track[0].upper(): track for track in TRACKS}
_WIDTH, _HEIGHT = 17, 5


def pair(box: Box, names: Sequence[str], state: State) -> Canvas:
    """The card that names a kind of track for each automatic rival, beside the one that breaks ties."""
    picture = Canvas(2 * _WIDTH + 1, _HEIGHT)
    track, tiebreak = (box.decision_cards[name] for name in names)
    left, right = _blank("Track card"), _blank("Tiebreak card")
    favourites = state.automa.favourites if state.automa else {}
    automatic = [(seat, player.role) for seat, player in enumerate(state.players) if player.role in favourites]
    for row, (seat, role) in enumerate(automatic, 1):
        left.chip(0, row, owner(seat).paint, bold(owner(seat).mark))
        left.write(4, row, _RULES[track.automa if role == "automa" else track.shadow])
    left.write(1, 4, GOLD("income if last") if track.income else None)
    order = [_LETTERS.get(letter, "") for letter in tiebreak.order]
    icons = (signs.sign(each) if each else RED("♥") for each in order if each in ("", *state.tracks))
    right.fill(0, 1.5, _WIDTH, 2, BLACK)
    right.write(0, 2, spaced(icons, MUTED("›")), width=_WIDTH, align="centre")
    right.write(1, 4, say(MUTED("topples")) if tiebreak.topple else None)
    for at, card in enumerate((left, right)):
        card.outline(card.region)
        picture.put(card, at * (_WIDTH + 1), 0, f"decision:{names[at]}")
    return picture


def _blank(title: str) -> Canvas:
    card = Canvas(_WIDTH, _HEIGHT, PAPER)
    card.fill(0, 0, _WIDTH, 1, TEAL)
    card.write(0, 0, bold(title), width=_WIDTH, align="centre")
    return card
