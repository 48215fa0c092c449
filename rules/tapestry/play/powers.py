"""Lets the powers in force (civilizations, tapestry cards and space tiles) act on what happens.

Most say it all in data, with `on`, `perks` and `bans`. One of a kind names a `Script`, which overrides the `Hooks`
that concern it. The rules announce each trigger and hook, and never test for a name.
"""

from collections.abc import Iterable, Sequence

from rules.core.decision import Decision, Flow
from rules.tapestry.box.terms import BUILDINGS, Perk, TableRule, TrackEvent, Trigger, on_track
from rules.tapestry.box.types import Box
from rules.tapestry.play import seats
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.hooks import Hook, Hooks
from rules.tapestry.play.script import Script
from rules.tapestry.play.tables import LISTENERS, SCRIPT_TYPES
from rules.tapestry.state import Held, Play, Player, Position


def script_type(box: Box, power: str) -> type[Script]:
    return SCRIPT_TYPES[box.powers[power].script]


def has_perk(position: Position, seat: int, perk: Perk) -> bool:
    powers = position.box.powers
    for held in position.state.players[seat].powers:  # noqa: SIM110  Quicker than `any`, and playouts live here.
        if perk in powers[held.power].perks:
            return True
    return False


def table_has(position: Position, rule: TableRule) -> bool:
    scenario = position.box.scenarios.get(position.settings["scenario"])
    return scenario is not None and rule in scenario.rules


def banned(position: Position, seat: int) -> list[str]:
    """The tracks on which a seat cannot advance."""
    state, powers = position.state, position.box.powers
    tracks: list[str] = []
    for held in state.players[seat].powers:
        tracks += powers[held.power].bans
    return tracks + [decree.track for decree in state.decrees if decree.seat != seat] if state.decrees else tracks


def _pay(play: Play, seat: int, due: Iterable[tuple[str, str]]) -> Flow[None]:
    for benefit, source in due:
        yield from resolve(play, seat, benefit, source)


def fire(play: Play, seat: int, *triggers: Trigger) -> Iterable[Decision]:
    """What a seat's powers list `on` these triggers. Call it as the thing happens, and run it when they pay."""
    powers, due = play.box.powers, []
    for held in play.state.players[seat].powers:
        if on := powers[held.power].on:
            due += [(on[trigger], held.power) for trigger in triggers if trigger in on]
    return _pay(play, seat, due) if due else ()


def scripts(play: Play, seat: int, hook: Hook) -> list[Script]:
    """A seat's scripts that override this hook. Gather them as the thing happens, even if they act on it later."""
    listening, names, found = LISTENERS[hook], play.box.script_names, []
    for held in play.state.players[seat].powers:
        if names[held.power] in listening:
            found.append(listening[names[held.power]](play, seat, held))
    return found


def rival_scripts(play: Play, seat: int, hook: Hook) -> list[Script]:
    listening, names, players, found = LISTENERS[hook], play.box.script_names, play.state.players, []
    for other in seats.opponents(play.state, seat):
        for held in players[other].powers:
            if names[held.power] in listening:
                found.append(listening[names[held.power]](play, other, held))
    return found


def script_of(play: Play, seat: int, held: Held) -> Script:
    return script_type(play.box, held.power)(play, seat, held)


def counts_changed(play: Play, seat: int) -> Flow[None]:
    for script in scripts(play, seat, Hooks.counts_changed):
        yield from script.counts_changed()


def take_effect(play: Play, seat: int, held: Held) -> Flow[None]:
    """Carries out a tapestry card that is played or copied, or a space tile that is explored."""
    power = play.box.powers[held.power]
    if power.lasts:
        play.state.players[seat].powers.append(held)
    yield from resolve(play, seat, power.now, held.power)
    yield from script_of(play, seat, held).played()


def announce_advance(play: Play, seat: int, track: str, space: int) -> Iterable[Decision]:
    """Like `fire`, it is called as the token moves."""
    powers, listening, in_force = play.box.powers, LISTENERS[Hooks.advanced], []
    for other, player in enumerate(play.state.players):
        for held in player.powers:
            if (power := powers[held.power]).on or (other == seat and power.script in listening):
                in_force.append((other, held))
    return _hear_of_advance(play, seat, track, space, in_force) if in_force else ()


def _hear_of_advance(play: Play, seat: int, track: str, space: int, in_force: Sequence[tuple[int, Held]]) -> Flow[None]:
    for other, held in in_force:
        power = play.box.powers[held.power]
        for event in _events(play, seat, other) if power.on else ():
            if benefit := power.on.get(on_track(event, track)):
                yield from resolve(play, other, benefit, held.power)
        if other == seat and power.script in LISTENERS[Hooks.advanced]:
            yield from script_of(play, seat, held).advanced(track, space)


def _events(play: Play, mover: int, listener: int) -> tuple[TrackEvent, ...]:
    if mover == listener:
        return ("advance",)
    near = mover in seats.neighbours(play.state, listener)
    return ("rival-advance", "neighbour-advance") if near else ("rival-advance",)


def discard_pieces(player: Player, held: Held) -> None:
    player.lost += [piece for piece in held.pieces if piece in BUILDINGS]
    player.landmarks = [landmark for landmark in player.landmarks if landmark not in held.pieces]
