"""What an advance gives the Automa and the Shadow Empire."""

from collections.abc import Sequence

from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box import ids, variants
from rules.tapestry.box.terms import BASE_TRACKS, LAST_SPACE
from rules.tapestry.box.types import AutomaAction, TrackRule
from rules.tapestry.play import decks, gains, report, science, seats, tracks
from rules.tapestry.play.automa import automa_map, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA, HUMAN
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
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
    if not (track := decision_cards.first_track(play, seat, among)):
        if seat == AUTOMA:
            stand_idle(play)
        return
    if play.logging:
        _explain(play, seat, rule, among, track)
    mats = decision_cards.mats(play, seat)
    for _ in range(1 + sum(mat.extra_advances for mat in mats.values())):
        if not _scores_instead(play, seat, track) and not (yield from advance(play, seat, track)):
            break
    if "arts" in play.state.tracks and any(mat.steps_back for mat in mats.values()):
        favourite = decision_cards.automa_of(play.state).favourites["automa"]
        last = decision_cards.track_order(play, decision_cards.tiebreak_card(play), favourite)[-1]
        yield from advance(play, seat, last, -1, bare=True)
    play.beat()


def stand_idle(play: Play) -> None:
    """The Automa was to advance, and has no track left."""
    for script in scripts(play, HUMAN, Hooks.automa_has_no_track):
        script.automa_has_no_track()


def _scores_instead(play: Play, seat: int, track: str) -> bool:
    """A civilization may pay the Automa for an advance that would take it too far ahead."""
    state, at = play.state, play.state.players[seat].reach(track)
    for source, mat in decision_cards.mats(play, seat).items():
        too_far = mat.lead_limit and at < LAST_SPACE and at + 1 - state.players[HUMAN].reach(track) > mat.lead_limit
        if too_far and track != decision_cards.automa_of(state).favourites["automa"]:
            gains.gain_vp(play, seat, mat.vp[0], source)
            return True
    return False


def _explain(play: Play, seat: int, rule: TrackRule, among: Sequence[str], track: str) -> None:
    player = play.state.players[seat]
    favourite = decision_cards.automa_of(play.state).favourites[player.role]
    picked = f"{track}, its favourite" if track == favourite else f"{track} (its favourite is {favourite})"
    if len(among) > 1:
        tied = "" if rule == "any" else f"{listed(among)} tie, and "
        picked = f"{tied}the tiebreak card picks {picked}"
    places = (ids.track_space(track, player.reach(track)),)
    play.detail(seat, report.REASON, "is sent to {}: {}", _RULES[rule], picked, places=places, facts=(rule, track))


def advance(play: Play, seat: int, track: str, by: int = 1, *, bare: bool = False) -> Flow[bool]:
    """False if the token has been sent back to the start."""
    state, player = play.state, play.state.players[seat]
    for move in tracks.steps(play, seat, [track], by):
        passed = (play.box.track_landmarks.get((track, space)) for space in range(move.start + 1, move.end + 1))
        wins_landmark = any(landmark in state.landmarks for landmark in passed)
        yield from tracks.move_token(play, seat, move, remark="no benefit" if bare else "")
        if move.end and not bare and player.role == "automa":
            for action in play.box.automa.actions[track][move.end - 1]:
                play.count_effect()
                yield from act(play, action)
        if player.role == "shadow":
            yield from _twin_follows(play, track)
        if wins_landmark and any(mat.starts_over for mat in decision_cards.mats(play, seat).values()):
            yield from tracks.move_token(play, seat, tracks.Move(track, player.reach(track), 0), leap=True)
        return player.reach(track) >= move.end  # The space's own action may have won the landmark.
    return True


def _twin_follows(play: Play, track: str) -> Flow[None]:
    ring: list[str] = [
        each for each in variants.scenario(play.box, play.settings).clockwise if each in play.state.tracks
    ]
    if track in ring and (twin := seats.with_role(play.state, "twin")):
        yield from advance(play, twin, ring[(ring.index(track) + 1) % len(ring)])


def roll_among(play: Play, seat: int, among: Sequence[str]) -> str:
    """Rolls the science die until it shows one of these tracks."""
    shunned = decision_cards.shunned(play, seat)
    if not (faces := [track for track in among if track not in shunned and track in play.state.tracks]):
        return ""
    return science.roll(play, seat, faces)


def research(play: Play, seat: int = AUTOMA, *, bare: bool = False) -> Flow[None]:
    yield from advance(play, seat, roll_among(play, seat, play.state.tracks), bare=bare)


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
