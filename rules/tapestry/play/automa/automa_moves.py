"""What an advance gives the Automa and the Shadow Empire."""

from collections.abc import Sequence

from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BASE_TRACKS
from rules.tapestry.box.types import AutomaAction, TrackRule
from rules.tapestry.play import decks, gains, report, science, tracks
from rules.tapestry.play.automa import automa_map, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.state import Play

_RULES: dict[TrackRule, str] = {
    "any": "any unfinished track",
    "near": "the track nearest a landmark or its end",
    "end": "the track nearest its end",
}
_ROLLED_AMONG: dict[AutomaAction, Sequence[str]] = {
    "physics": ("exploration", "technology", "military"),
    "regress": ("technology", "military"),
    "advance-base": BASE_TRACKS,
}


def advance_by_card(play: Play, seat: int) -> Flow[None]:
    rule = decision_cards.rule_for(play, seat)
    among = decision_cards.fitting(play, seat, rule)
    if track := decision_cards.first_track(play, seat, among):
        if play.logging:
            _explain(play, seat, rule, among, track)
        yield from advance(play, seat, track)
        play.beat()


def _explain(play: Play, seat: int, rule: TrackRule, among: Sequence[str], track: str) -> None:
    player = play.state.players[seat]
    favourite = decision_cards.automa_of(play.state).favourites[player.role]
    picked = f"{track}, its favourite" if track == favourite else f"{track} (its favourite is {favourite})"
    if len(among) > 1:
        tied = "" if rule == "any" else f"{listed(among)} tie, and "
        picked = f"{tied}the tiebreak card picks {picked}"
    places = (ids.track_space(track, player.reach(track)),)
    play.detail(seat, report.REASON, "is sent to {}: {}", _RULES[rule], picked, places=places, facts=(rule, track))


def advance(play: Play, seat: int, track: str, by: int = 1, *, bare: bool = False) -> Flow[None]:
    for move in tracks.steps(play, seat, [track], by):
        yield from tracks.move_token(play, seat, move, remark="no benefit" if bare else "")
        if move.end and not bare and play.state.players[seat].role == "automa":
            for action in play.box.automa.actions[track][move.end - 1]:
                play.count_effect()
                yield from act(play, action)


def roll_among(play: Play, seat: int, among: Sequence[str]) -> str:
    """Rolls the science die until it shows one of these tracks."""
    shunned = decision_cards.shunned(play, seat)
    if not (faces := [track for track in among if track not in shunned]):
        return ""
    return science.roll(play, seat, faces)


def research(play: Play, seat: int = AUTOMA, *, bare: bool = False) -> Flow[None]:
    return advance(play, seat, roll_among(play, seat, play.state.tracks), bare=bare)


def add_to_reserve(play: Play) -> None:
    if card := decks.draw(play, play.state.tapestry, coming="the Automa draws a tapestry card"):
        gains.gain_card(play, AUTOMA, card, ids.RESERVE)


def act(play: Play, action: AutomaAction) -> Flow[None]:
    match action:
        case "card":
            add_to_reserve(play)
        case "explore" | "explore-anywhere":
            automa_map.explore(play, anywhere=action != "explore")
        case "conquer" | "conquer-anywhere":
            yield from automa_map.attack(play, anywhere=action != "conquer")
        case "research" | "research-bare":
            yield from research(play, bare=action != "research")
        case "refresh-tech":
            yield from decks.refresh(play, AUTOMA, "tech")
        case "refresh-masterpieces":
            yield from decks.refresh(play, AUTOMA, "masterpiece")
        case _:
            track = roll_among(play, AUTOMA, _ROLLED_AMONG[action])
            yield from advance(play, AUTOMA, track, -1 if action == "regress" else 1)
