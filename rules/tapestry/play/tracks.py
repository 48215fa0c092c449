"""Moving on the advancement tracks, and taking their spaces' benefits."""

from __future__ import annotations

from bisect import insort
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rules.core.decision import Decision, Flow, subject
from rules.core.english import joined
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import LAST_SPACE, MOVE_VERBS, TIER_STARTS, Verb, on_track
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Deal, Icon, parse
from rules.tapestry.play import (
    achievements,
    benefits,
    blockers,
    buildings,
    costs,
    notes,
    powers,
    reactions,
    report,
    seats,
)
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Borrowed, Rule, resolve
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import fire, has_perk, rival_scripts, scripts
from rules.tapestry.state import Play, Player, Position, State

Bonus: TypeAlias = Literal["paid", "free", "none"]
_BONUSES: dict[Verb, Bonus] = {"advance-free-bonus": "free", "regress-no-bonus": "none"}


class Move(NamedTuple):
    track: str
    start: int
    end: int

    def option(self, *, bare: bool = False) -> str:
        return ids.move(*self, bare=bare)


@lru_cache(2048)
def read_move(option: str) -> Move:
    return Move(*ids.read_move(option))


def tokens_on(player: Player, track: str) -> list[int]:
    """The distinct spaces that a player's tokens stand on, furthest first."""
    tokens = player.tokens.get(track, [])
    return tokens if len(tokens) < 2 else sorted(set(tokens), reverse=True)


def _is_allowed(position: Position, seat: int, move: Move, closed: Container[str]) -> bool:
    track, start, end = move
    if end < start:
        return end >= 0 and not powers.table_has(position, "no-going-back")
    if position.state.focus and blockers.holds_back(position, seat, track, start):
        return False
    return end <= LAST_SPACE and track not in closed


def allowed(position: Position, seat: int, moves: Iterable[Move]) -> list[Move]:
    closed = powers.banned(position, seat)
    return [move for move in dict.fromkeys(moves) if _is_allowed(position, seat, move, closed)]


def steps(position: Position, seat: int, tracks: Iterable[str], by: int = 1) -> list[Move]:
    player = position.state.players[seat]
    return allowed(position, seat, (Move(t, at, at + by) for t in tracks for at in tokens_on(player, t)))


def standing(player: Player, tracks: Iterable[str]) -> list[tuple[str, int]]:
    """The spaces, other than the start, that a player's tokens stand on."""
    return [(track, at) for track in tracks for at in tokens_on(player, track) if at]


def nearest_rival(position: Position, seat: int, track: str, start: int, direction: int) -> list[Move]:
    state = position.state
    spaces = [state.players[other].reach(track) for other in seats.opponents(state, seat)]
    gap = min(((at - start) * direction for at in spaces if (at - start) * direction > 0), default=0)
    return [Move(track, start, start + gap * direction)] if gap else []


def pick(seat: int, moves: Iterable[Move], source: str, *, bare: bool = False, may: bool = False) -> Flow[Move | None]:
    option = yield from choose(seat, "move", source, [move.option(bare=bare) for move in moves], may=may)
    return read_move(option) if option else None


def choose_and_move(
    play: Play,
    seat: int,
    moves: Iterable[Move],
    source: str,
    *,
    bare: bool = False,
    may: bool = False,
    bonus: Bonus = "paid",
) -> Flow[Move | None]:
    """Has a seat pick one of some free moves, and makes it."""
    if move := (yield from pick(seat, moves, source, bare=bare, may=may)):
        yield from (move_token(play, seat, move) if bare else advance(play, seat, move, bonus))
    return move


def advance(play: Play, seat: int, move: Move, bonus: Bonus = "paid") -> Flow[None]:
    if (yield from move_token(play, seat, move, remark="")):
        yield from activate(play, seat, move.track, move.end, bonus, advanced=move.end > move.start)


def describe(box: Box, move: Move, remark: str = "") -> str:
    """ "advances to Science 3 (Herbalism)". A `remark` stands in for the space's name."""
    track, start, end = move
    where = f"{'advances' if end > start else 'goes back'} to {names.track_space(track, end)}"
    return f"{where} ({remark or box.space(track, end).name})" if end else where


def move_token(
    play: Play,
    seat: int,
    move: Move,
    *,
    landmarks: bool = True,
    remark: str | None = "no benefit",
    leap: bool = False,
    onto: str = "",
) -> Flow[bool]:
    """Every move along a track, with all that follows except the space's benefit. False if it is not allowed.

    A `leap` is no advance: it takes no landmarks, and neither bans nor triggers see it. It may end `onto` another
    track. With no `remark`, the caller reports the move.
    """
    track, start, end = move
    player = play.state.players[seat]
    if not leap and not _is_allowed(play, seat, move, powers.banned(play, seat)):
        return False
    if play.logging and remark is not None:
        play.deed(seat, "advance", describe(play.box, move, remark), places=(ids.track_space(track, end),))
    player.tokens[track].remove(start)
    add_token(player, onto or track, end)
    following: list[Iterable[Decision]] = []
    if end > start and not leap:
        following.append(powers.announce_advance(play, seat, track, end))
        for space in range(start + 1, end + 1):
            if space in TIER_STARTS:
                following.append(fire(play, seat, "enter-tier", on_track("enter-tier", track)))
            if (track, space) in play.box.track_landmarks:
                following.append(_reach_landmark(play, seat, track, space, landmarks))
    if end == LAST_SPACE:
        yield from achievements.award(play, seat, "track")
        yield from powers.counts_changed(play, seat)
        yield from reactions.offer_to_follow(play, seat, track)
    for rule in following:
        yield from rule
    return True


def add_token(player: Player, track: str, space: int) -> None:
    insort(player.tokens[track], space)


def _reach_landmark(play: Play, seat: int, track: str, space: int, landmarks: bool) -> Flow[None]:
    landmark, missed = play.box.track_landmarks[track, space], fire(play, seat, "miss-landmark")

    def rule() -> Flow[None]:
        if landmark not in play.state.landmarks:
            play.state.notes.append(notes.missed_landmark(seat))
            yield from missed
        elif landmarks:
            yield from buildings.gain_landmark(play, seat, landmark, ids.track_space(track, space))

    return rule()


def is_unused(state: State, seat: int, track: str, space: int) -> bool:
    return space > 0 and notes.used_space(seat, track, space) not in state.notes


def activate(
    play: Play, seat: int, track: str, space: int, bonus: Bonus = "paid", *, advanced: bool = False
) -> Flow[None]:
    """Gives a space's benefit and bonus, which a player can have once a turn."""
    state, source = play.state, ids.track_space(track, space)
    if not space or (used := notes.used_space(seat, track, space)) in state.notes:
        return
    for script in scripts(play, seat, Hooks.replace_benefit) if advanced else ():
        if (yield from script.replace_benefit(space)):
            return
    state.notes.append(used)
    printed, rivals = play.box.space(track, space), rival_scripts(play, seat, Hooks.rival_took_benefit)
    yield from resolve(play, seat, printed.benefit, source)
    if printed.bonus and bonus != "none":
        yield from offer_bonus(play, seat, track, space, free=bonus == "free")
    for script in rivals:
        yield from script.rival_took_benefit(seat, track, space)


def bonus_reward(box: Box, track: str, space: int) -> str:
    deal = parse(box.space(track, space).bonus if space else "")
    return deal.reward.text if isinstance(deal, Deal) else ""


def _is_waived(position: Position, seat: int, deal: Deal) -> bool:
    return costs.is_one_resource(deal.price) and has_perk(position, seat, "free-bonuses")


def _bonus_for(position: Position, seat: int, bonus: str) -> str:
    """A printed bonus, without its price if the seat is spared that."""
    deal = parse(bonus)
    return deal.reward.text if isinstance(deal, Deal) and _is_waived(position, seat, deal) else bonus


def offer_bonus(play: Play, seat: int, track: str, space: int, *, free: bool) -> Flow[None]:
    deal, source = parse(play.box.space(track, space).bonus), ids.track_space(track, space)
    if not isinstance(deal, Deal):
        return
    if free or _is_waived(play, seat, deal):
        yield from benefits.one_of(play, seat, [deal.reward.text], source, may=True)
        return
    if others := [script.other_bonus() for script in scripts(play, seat, Hooks.other_bonus)]:
        deal = Deal(deal.text, deal.price, parse(joined(deal.reward.text, *others, by=" or ")))
    yield from benefits.carry_out(play, seat, deal, source)


def _moves(play: Play, seat: int, icon: Icon) -> list[Move]:
    tracks = icon.how.split("/") if icon.how else play.state.tracks
    return steps(play, seat, tracks, 1 if icon.verb.startswith("advance") else -1)


def _free_move(play: Play, seat: int, icon: Icon, source: str) -> Flow[Move | None]:
    bonus = _BONUSES.get(icon.verb, "paid")
    return choose_and_move(play, seat, _moves(play, seat, icon), source, bare=icon.verb.endswith("bare"), bonus=bonus)


def _spaces_under(position: Position, seat: int, owner: int, *, bonus: bool) -> dict[str, Borrowed]:
    state, found = position.state, {}
    for track, at in standing(state.players[owner], state.tracks):
        if is_unused(state, seat, track, at):
            printed = position.box.space(track, at)
            gives = joined(printed.benefit, bonus and _bonus_for(position, seat, printed.bonus))
            found[ids.track_space(track, at, "benefit")] = Borrowed(ids.track_space(track, at), gives)
    return found


def benefits_under(play: Play, seat: int, owner: int, by: str, *, bonus: bool = False) -> list[str]:
    """Options for a seat to take the benefit of a space where `owner` stands."""
    return benefits.worth_offering(play, seat, _spaces_under(play, seat, owner, bonus=bonus), by)


def _repeats(play: Play, seat: int, icon: Icon, source: str) -> dict[str, Borrowed]:
    return {} if notes.repeated(seat, source) in play.state.notes else _spaces_under(play, seat, seat, bonus=True)


def _repeat(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    if (note := notes.repeated(seat, source)) in play.state.notes:
        return
    play.state.notes.append(note)
    if option := (yield from choose(seat, "repeat", source, benefits_under(play, seat, seat, source, bonus=True))):
        track, space = ids.read_track_space(option)
        report.deed(play, seat, "repeat", "repeats {}", ids.track_space(track, space))
        yield from activate(play, seat, track, space)


def _restart(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    player = play.state.players[seat]
    if LAST_SPACE in player.tokens["technology"]:
        track = subject((yield from choose(seat, "restart", source, ids.each("track", play.state.tracks))))
        yield from move_token(play, seat, Move("technology", LAST_SPACE, 0), remark=None, leap=True, onto=track)
        player.singularity = True
        report.deed(play, seat, "restart", "starts that token again on {}", ids.track_space(track, 0))


VERBS: dict[Verb, Rule] = {
    **dict.fromkeys(MOVE_VERBS, Rule(_free_move, useful=_moves)),
    "repeat": Rule(_repeat, borrows=_repeats),
    "restart": Rule(
        _restart, useful=lambda play, seat, icon: LAST_SPACE in play.state.players[seat].tokens["technology"]
    ),
}
