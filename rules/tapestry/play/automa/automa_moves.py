"""What an advance gives the Automa and the Shadow Empire."""

from collections.abc import Sequence

from rules.core.decision import Flow
from rules.tapestry.box.terms import BASE_TRACKS
from rules.tapestry.box.types import AutomaAction, TrackRule
from rules.tapestry.play import decks, tracks
from rules.tapestry.play.automa import automa_map, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.play.seats import say
from rules.tapestry.state import Play

_REASONS: dict[TrackRule, str] = {
    "any": "first on the card",
    "near": "nearest a landmark or end",
    "end": "nearest its end",
}
_ROLLED_AMONG: dict[AutomaAction, Sequence[str]] = {
    "physics": ("exploration", "technology", "military"),
    "regress": ("technology", "military"),
    "advance-base": BASE_TRACKS,
}


def advance_by_card(play: Play, seat: int) -> Flow[None]:
    card = decision_cards.track_card(play)
    rule = card.automa if play.state.players[seat].role == "automa" else card.shadow
    if track := decision_cards.by_rule(play, seat, rule):
        yield from advance(play, seat, track, reason=_REASONS[rule])
        play.beat()


def advance(play: Play, seat: int, track: str, by: int = 1, *, bare: bool = False, reason: str = "") -> Flow[None]:
    for move in tracks.steps(play, seat, [track], by):
        yield from tracks.move_token(play, seat, move, remark=reason)
        if move.end and not bare and play.state.players[seat].role == "automa":
            for action in play.box.automa.actions[track][move.end - 1]:
                play.count_effect()
                yield from act(play, action)


def roll_among(play: Play, seat: int, among: Sequence[str]) -> str:
    """Rolls the science die until it shows one of these tracks."""
    shunned = decision_cards.shunned(play, seat)
    if not (faces := [track for track in among if track not in shunned]):
        return ""
    play.state.dice["science"] = track = play.chance.pick(faces)
    say(play, seat, "rolls {}", track)
    return track


def research(play: Play, seat: int = AUTOMA, *, bare: bool = False) -> Flow[None]:
    return advance(play, seat, roll_among(play, seat, play.state.tracks), bare=bare)


def add_to_reserve(play: Play) -> None:
    if card := decks.draw(play, play.state.tapestry):
        play.state.players[AUTOMA].hand.append(card)
        say(play, AUTOMA, "adds a tapestry card to its reserve")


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
            decks.refresh(play, play.state.tech)
            say(play, AUTOMA, "replaces the face-up tech cards")
        case "refresh-masterpieces":
            decks.refresh(play, play.state.masterpieces)
            say(play, AUTOMA, "replaces the face-up masterpieces")
        case _:
            track = roll_among(play, AUTOMA, _ROLLED_AMONG[action])
            yield from advance(play, AUTOMA, track, -1 if action == "regress" else 1)
