"""The decision cards, and the tracks and hexes that they pick."""

from collections.abc import Sequence

from rules.core.chance import Chance
from rules.core.errors import DataError
from rules.core.hexes import hex_at
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_SPACE, TRACKS
from rules.tapestry.box.types import AutomaCivilization, Box, DecisionCard, TrackRule
from rules.tapestry.play import powers
from rules.tapestry.state import Automa, Play, Position, State

_LETTERS = {track[0].upper(): track for track in TRACKS}


def deal(box: Box, level: int, chance: Chance) -> Automa:
    """Deals the decision deck. Level 0 is the Shadow Empire alone."""
    known = list(box.automa.first_deck if level else box.automa.shadow_deck)
    progress = chance.shuffle([name for name in box.decision_cards if level and name not in known])
    return Automa(level, chance.shuffle(known + progress[:1]), progress[1:], known=known)


def automa_of(state: State) -> Automa:
    if state.automa is None:
        raise DataError("there is no Automa in this game.")
    return state.automa


def draw_pair(play: Play) -> None:
    automa = automa_of(play.state)
    automa.discards += automa.pair
    automa.pair = play.draw(automa.deck, 2, "draw two decision cards")
    automa.known += [card for card in automa.pair if card not in automa.known]


def reshuffle(play: Play, added: int = 0) -> None:
    automa = automa_of(play.state)
    play.coming = "shuffle the decision cards"
    automa.deck = play.chance.shuffle(automa.deck + automa.discards + automa.pair + play.draw(automa.progress, added))
    automa.discards, automa.pair = [], []


def _card(play: Play, which: int) -> DecisionCard:
    """One card of the pair. With no pair showing, a random progress card serves."""
    automa = automa_of(play.state)
    play.coming = "draw a decision card"
    return play.box.decision_cards[
        automa.pair[which] if automa.pair else play.chance.pick(automa.progress or automa.deck)
    ]


def track_card(play: Play) -> DecisionCard:
    return _card(play, 0)


def tiebreak_card(play: Play) -> DecisionCard:
    return _card(play, 1)


def rule_for(play: Play, seat: int) -> TrackRule:
    card = track_card(play)
    return card.automa if play.state.players[seat].role == "automa" else card.shadow


def mats(position: Position, seat: int) -> dict[str, AutomaCivilization]:
    """An automatic rival's civilizations, by their places. Only the Automa has any."""
    held = automa_of(position.state).civilizations if position.state.players[seat].role == "automa" else ()
    return {ids.make("automa", name): position.box.automa.civilizations[name] for name in held}


def shunned(position: Position, seat: int) -> list[str]:
    return [mat.shuns for mat in mats(position, seat).values() if mat.shuns]


def open_tracks(play: Play, seat: int) -> list[str]:
    closed = powers.banned(play, seat) + shunned(play, seat)
    tokens = play.state.players[seat].tokens
    return [track for track in play.state.tracks if track not in closed and tokens[track] not in ([], [LAST_SPACE])]


def _steps_to_go(play: Play, seat: int, track: str, rule: TrackRule) -> int:
    at, landmarks = play.state.players[seat].reach(track), play.box.track_landmarks
    spaces = play.box.tracks[track].landmark_spaces
    ahead = [space for space in spaces if space > at and landmarks[track, space] in play.state.landmarks]
    if rule == "any":
        return 0
    return (ahead[0] if ahead and rule == "near" else LAST_SPACE) - at


def fitting(play: Play, seat: int, rule: TrackRule, among: Sequence[str] = ()) -> list[str]:
    """The tracks that a rule points to, between which the tiebreak card decides."""
    steps = {track: _steps_to_go(play, seat, track, rule) for track in among or open_tracks(play, seat)}
    fewest = min(steps.values(), default=0)
    return [track for track in steps if steps[track] == fewest]


def track_order(position: Position, card: DecisionCard, favourite: str = "") -> list[str]:
    """The tracks in play, as a card lists them. With no `favourite`, its letter is skipped."""
    return [track for letter in card.order if (track := _LETTERS.get(letter, favourite)) in position.state.tracks]


def first_track(play: Play, seat: int, among: Sequence[str]) -> str:
    if not among:
        return ""
    role = play.state.players[seat].role
    order = track_order(play, tiebreak_card(play), automa_of(play.state).favourites[role])
    return next((track for track in (*(order if role == "automa" else order[::-1]), *among) if track in among), "")


def first_hex(play: Play, among: Sequence[str]) -> str:
    return first_hex_by(tiebreak_card(play), among)


def first_hex_by(card: DecisionCard, among: Sequence[str]) -> str:
    def order(at: str) -> list[int]:
        q, r = hex_at(at)
        return [
            {"q": q, "r": r, "s": -q - r}[axis] * (1 if sign == "+" else -1) for sign, axis in map(tuple, card.hexes)
        ]

    return min(among, key=order)
