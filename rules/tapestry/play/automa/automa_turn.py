"""The turns of the Automa and the Shadow Empire."""

from contextlib import AbstractContextManager
from typing import cast

from rules.core.decision import Flow
from rules.tapestry.box import ids, variants
from rules.tapestry.box.terms import LAST_INCOME, LAST_SPACE, Track
from rules.tapestry.box.types import Level
from rules.tapestry.play import report, tapestries, tracks
from rules.tapestry.play.automa import automa_civilizations, automa_moves, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA, HUMAN, SHADOW
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.measures import measure
from rules.tapestry.play.powers import scripts
from rules.tapestry.state import Play, Position

_HEAD_START = ("military", "exploration", "technology", "science")
_SLOW_TRACKS = ("military", "science")


def take_turn(play: Play, seat: int) -> Flow[None]:
    automa, player = decision_cards.automa_of(play.state), play.state.players[seat]
    if player.role == "shadow":
        with _turn(play, seat):
            if len(automa.deck) < 2:
                check_favourite(play, seat)
                decision_cards.reshuffle(play)
            decision_cards.draw_pair(play)
            _show_pair(play, seat)
            yield from automa_moves.advance_by_card(play, seat)
        return
    if drew := bool(player.era and len(automa.deck) >= 2):
        decision_cards.draw_pair(play)
        if automa.deck or not decision_cards.track_card(play).income:
            with _turn(play, seat):
                _show_pair(play, seat)
                yield from _both_advance(play)
            return
    with report.income_turn(play, seat):
        if player.era:
            why = "drew its last two decision cards, and the first calls for income" if drew else "is out of cards"
            play.detail(seat, report.REASON, why, places=tuple(ids.each("decision", automa.pair)))
        yield from take_income(play)
    play.beat()


def _turn(play: Play, seat: int) -> AbstractContextManager[None]:
    return play.moment(seat, report.AUTOMA_TURN, "takes a turn", places=(ids.make("player", seat),))


def _show_pair(play: Play, seat: int) -> None:
    if play.logging:
        pair = decision_cards.automa_of(play.state).pair
        text = "draws decision card {} for the track, and {} for ties"
        play.detail(seat, report.REASON, text, *pair, places=tuple(ids.each("decision", pair)))


def _both_advance(play: Play) -> Flow[None]:
    for script in scripts(play, HUMAN, Hooks.before_automa_moves):
        script.before_automa_moves()
    for seat in (AUTOMA, SHADOW):
        yield from automa_moves.advance_by_card(play, seat)


def check_favourite(play: Play, seat: int) -> None:
    state, player, favourites = play.state, play.state.players[seat], decision_cards.automa_of(play.state).favourites
    if not (track := favourites.get(player.role)):
        return
    beaten = any(other.reach(track) > player.reach(track) for other in state.players)
    if not beaten and player.reach(track) < LAST_SPACE:
        return
    preferred = variants.scenario(play.box, play.settings).favourites if player.role == "automa" else ()
    among = [each for each in decision_cards.open_tracks(play, seat) if each in preferred]
    if new := decision_cards.first_track(play, seat, decision_cards.fitting(play, seat, "near", among)):
        favourites[player.role] = new
        text = "still favours {}" if new == track else "now favours {}"
        play.deed(seat, "favourite", text, new, places=(ids.track_space(new, player.reach(new)),))


def level_of(position: Position) -> Level:
    return position.box.automa.levels[decision_cards.automa_of(position.state).level - 1]


def take_income(play: Play) -> Flow[None]:
    state, player, level = play.state, play.state.players[AUTOMA], level_of(play)
    player.era += 1
    if player.era == 1:
        for script in scripts(play, HUMAN, Hooks.automa_begins):
            yield from script.automa_begins()
        yield from _head_start(play, level.head_start)
    else:
        for seat in (AUTOMA, SHADOW):
            check_favourite(play, seat)
        if level.income_advance:
            yield from _both_advance(play)
        yield from automa_civilizations.act(play)
        score(play, player.era)
    if 1 < player.era < LAST_INCOME:
        yield from tapestries.play_face_down(play, AUTOMA)
        decision_cards.reshuffle(
            play, (level.arts_progress if "arts" in state.tracks else level.progress)[player.era - 2]
        )
    if player.era < LAST_INCOME and level.reserve:
        automa_moves.add_to_reserve(play)
    for rival in state.players[AUTOMA:]:
        rival.finished = player.era == LAST_INCOME


def score(play: Play, era: int) -> None:
    for what, vp in income_vp(play, era).items():
        gain_vp(play, AUTOMA, vp, ids.make("income", what))


def income_vp(position: Position, era: int) -> dict[str, int]:
    """What the Automa would score in that income turn, as things stand."""
    state, rules, level, at = position.state, position.box.automa, level_of(position), era - 2
    player = state.players[AUTOMA]
    holdings = len(player.landmarks) + len(decision_cards.automa_of(state).pool) + len(player.territories)
    rates = {track: (level.slow_vp if track in _SLOW_TRACKS else level.fast_vp)[at] for track in state.tracks}
    return {
        "landmarks and territories": holdings * rules.holdings_vp[at],
        "track spaces": sum(measure(position, AUTOMA, cast(Track, track)) * rate for track, rate in rates.items()),
        "first into the era": rules.era_vp[at] * (state.players[HUMAN].era < era),
    }


def _head_start(play: Play, kind: str) -> Flow[None]:
    if kind == "player":
        for track in _HEAD_START:
            yield from tracks.choose_and_move(play, HUMAN, tracks.steps(play, HUMAN, [track]), ids.ERA, bonus="none")
    elif kind:
        for seat in (AUTOMA, SHADOW):
            favourite = decision_cards.automa_of(play.state).favourites.get(play.state.players[seat].role, "")
            for track in [favourite] if kind == "favourite" else _HEAD_START:
                yield from automa_moves.advance(play, seat, track)
