"""Conquering a territory."""

from collections.abc import Iterable

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import Verb
from rules.tapestry.box.vocabulary import Icon, parse
from rules.tapestry.play import achievements, benefits, conquer_dice, powers, reactions, report, seats, territory
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Rule
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import has_perk, rival_scripts, scripts
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item, Play

RESERVED = "reserved"
"""How a conquest is made with an outpost that is not from the supply."""
_RED_DIE, _BLACK_DIE = ids.each("die", ("red", "black"))


def targets(play: Play, seat: int, how: str = "") -> list[str]:
    state, player = play.state, play.state.players[seat]
    if not player.outposts and how != RESERVED:
        return []
    if how == "home":
        near_home = territory.layout(play).around[player.home]
        found = [at for at in territory.conquerable(play, seat, anywhere=True) if at in near_home]
    elif how == "empty":
        found = territory.empty_nearby(play, seat)
    else:
        found = territory.conquerable(play, seat, anywhere=how == "anywhere")
    allies = [script.truce() for script in scripts(play, seat, Hooks.truce)]
    allies += [script.seat for script in rival_scripts(play, seat, Hooks.truce) if script.truce() == seat]
    return (
        [at for at in found if not any(ally in allies for ally in territory.controllers(state, at))]
        if allies
        else found
    )


def is_given_up(play: Play, seat: int) -> Flow[bool]:
    """Lets a seat's powers take something else for a conquest, before its target is chosen."""
    for script in scripts(play, seat, Hooks.replace_conquest):
        if (yield from script.replace_conquest()):
            return True
    return False


def _conquer(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    if (yield from is_given_up(play, seat)):
        return
    if at := subject((yield from choose(seat, "conquer", source, ids.each("hex", targets(play, seat, icon.how))))):
        yield from conquer(play, seat, at, icon.how)


def conquer(play: Play, seat: int, at: str, how: str = "") -> Flow[None]:
    """Only an attack on an opponent is a moment: nobody can answer the taking of an empty territory."""
    defender = next(iter(territory.controllers(play.state, at)), None)
    if defender is None:
        text = "conquers {} (the middle island)" if at == territory.centre(play) else "conquers {}"
        report.on_map(play, seat, "conquer", text, at)
        yield from _invade(play, seat, at, None, how)
        return
    whose, places = seats.name(play, defender), (ids.make("hex", at),)
    with play.moment(seat, report.CONQUEST, "attacks {} at {}", whose, territory.hex_name(play, at), places=places):
        yield from _invade(play, seat, at, defender, how)


def _invade(play: Play, seat: int, at: str, defender: int | None, how: str) -> Flow[None]:
    state = play.state
    settlers = () if territory.items(state, at) else scripts(play, seat, Hooks.conquered_empty)
    rollers, traders = scripts(play, seat, Hooks.took_dice), rival_scripts(play, seat, Hooks.rival_left_die)
    pillaging = has_perk(play, seat, "both-dice-on-rival")
    if how != RESERVED:
        yield from territory.take_outpost(play, seat)
    outcome = "unopposed" if defender is None else (yield from reactions.defend(play, defender, seat, at))
    standing = state.items.setdefault(at, [])
    if outcome == "repelled" and defender is not None:
        standing.append(Item(seat, toppled_by=defender))
        report.on_map(play, defender, "hold", "holds {} and topples the attacker's outpost", at)
        yield from achievements.check_topples(play, defender)
    else:
        if defender is not None:
            report.on_map(play, seat, "conquer", "conquers {}", at)
        for item in standing:
            if item.owner == defender:
                item.toppled_by = seat
        yield from territory.put(play, at, Item(seat))
        if at == territory.centre(play):
            yield from achievements.award(play, seat, "island")
        if defender is not None:
            yield from achievements.check_topples(play, seat)
            yield from powers.counts_changed(play, defender)
    for script in settlers:
        yield from script.conquered_empty(at)
    on_rival = defender is not None and (how == "both-dice-on-rival" or pillaging)
    left = ""
    if state.players[seat].in_play:
        left = yield from _take_dice(play, seat, at, rollers, both=how == "both-dice" or on_rival)
    if defender is not None and outcome == "unopposed" and (yield from reactions.surrender(play, defender, at)):
        yield from conquer_dice.roll_and_take(play, defender, at)
    for script in traders if left else ():
        yield from script.rival_left_die(at, left)


def _take_dice(play: Play, seat: int, at: str, rollers: Iterable[Script], *, both: bool) -> Flow[str]:
    """Rolls both dice and takes one or both. Returns the face that was not taken."""
    (red, black), last = yield from conquer_dice.roll_in_full(play, seat, at, conquer_dice.BOTH)
    taken, left = [red, black], ""
    if not both:
        faces = {_RED_DIE: red}
        if benefits.is_useful(play, seat, parse(black), ids.make("hex", at)):
            faces[_BLACK_DIE] = black
        took_red = (yield from choose(seat, "die", ids.make("hex", at), faces)) == _RED_DIE
        taken, left = ([red], last[1]) if took_red else ([black], last[0])
    yield from conquer_dice.take_faces(play, seat, at, taken)
    for script in rollers:
        yield from script.took_dice(at, red)
    return left


def _can_conquer(play: Play, seat: int, icon: Icon) -> bool:
    instead = scripts(play, seat, Hooks.replace_conquest)
    return bool(targets(play, seat, icon.how)) or any(script.can_replace_conquest() for script in instead)


VERBS: dict[Verb, Rule] = {"conquer": Rule(_conquer, useful=_can_conquer)}
