"""Carries out benefits. Each verb of the vocabulary is registered by the file that knows its rule."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from rules.core.decision import Flow, subject
from rules.tapestry.box.terms import BUILDINGS, RESOURCES
from rules.tapestry.box.vocabulary import Deal, Do, Effect, Group, parse
from rules.tapestry.play import costs, gains, measures, seats
from rules.tapestry.play.asking import choose, take
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Play

Action: TypeAlias = Callable[[Play, int, Do, str], Flow[object]]
Test: TypeAlias = Callable[[Play, int, Do], object]


class Verb(NamedTuple):
    act: Action
    useful: Test | None
    counts: bool
    """It reads the count itself, instead of being repeated."""


REGISTERED: dict[str, Verb] = {}


def verb(*names: str, useful: Test | None = None, counts: bool = False) -> Callable[[Action], Action]:
    def register(act: Action) -> Action:
        REGISTERED.update(dict.fromkeys(names, Verb(act, useful, counts)))
        return act

    return register


def resolve(play: Play, seat: int, benefit: str, source: str) -> Flow[bool]:
    """False if it had a price that was not paid."""
    return carry_out(play, seat, parse(benefit), source)


def carry_out(play: Play, seat: int, effect: Effect, source: str) -> Flow[bool]:
    play.count_effect()
    if isinstance(effect, Do):
        name = effect.verb
        if name in ("vp", "score-city"):
            gain_vp(play, seat, measures.vp_of(play, seat, effect), source)
            return True
        if not play.state.players[seat].in_play:  # A player who has finished gains only VP.
            return True
        if effect.per:
            effect = Do(effect.text, name, effect.count * measure(play, seat, effect.per), effect.how)
        if name in RESOURCES:
            gains.gain(play, seat, name, effect.count, source)
            return True
        act, _, counts = REGISTERED[name]
        for _ in range(bool(effect.count) if counts else effect.count):
            yield from act(play, seat, effect, source)
    elif isinstance(effect, Deal):
        wanted = play.state.players[seat].in_play and is_useful(play, seat, effect.reward, source)
        if not wanted or not (yield from costs.offer(play, seat, effect, source)):
            return False
        yield from carry_out(play, seat, effect.reward, source)
    elif effect.joint == ",":
        for part in effect.parts:
            yield from carry_out(play, seat, part, source)
    elif effect.joint == "+":
        yield from _in_any_order(play, seat, effect.parts, source)
    elif effect.joint == "or":
        yield from one_of(play, seat, [part.text for part in effect.parts], source)
    else:
        state = play.state
        around = seats.in_play(state, seats.neighbours(state, seat))
        for other in seats.everyone(state, seat) if effect.joint == "everyone" else around:
            yield from carry_out(play, other, effect.parts[0], source)
    return True


def is_useful(play: Play, seat: int, effect: Effect, source: str) -> bool:
    """Whether it would do anything. A choice offers only what would."""
    if isinstance(effect, Group):
        return any(is_useful(play, seat, part, source) for part in effect.parts)
    if isinstance(effect, Deal):
        return costs.can_pay(play.state.players[seat], effect.price) and is_useful(play, seat, effect.reward, source)
    if effect.verb == "tile-benefit":
        return subject(source) in play.state.laid
    known = REGISTERED.get(effect.verb)
    return known is None or known.useful is None or bool(known.useful(play, seat, effect))


def one_of(play: Play, seat: int, benefits: Iterable[str], source: str, *, may: bool = False) -> Flow[bool]:
    options = {take(text): text for text in benefits if is_useful(play, seat, parse(text), source)}
    if not play.state.players[seat].in_play:
        return False
    if option := (yield from choose(seat, "benefit", source, options, may=may)):
        yield from resolve(play, seat, options[option], source)
    return bool(option)


def _in_any_order(play: Play, seat: int, parts: Sequence[Effect], source: str) -> Flow[None]:
    """Takes plain gains first and scores at the better moment, so that only a real choice of order is asked."""
    scores, actions = [], []
    for part in parts:
        if isinstance(part, Do) and part.is_score:
            scores.append((part, measures.vp_of(play, seat, part)))
        elif isinstance(part, Do) and part.is_plain:
            yield from carry_out(play, seat, part, source)
        else:
            actions.append(part)
    while actions:
        first = actions[0]
        if len(actions) > 1 and _order_matters(play, seat, actions):
            options = {take(part.text): part for part in actions}
            texts = {option: part.text for option, part in options.items()}
            first = options[(yield from choose(seat, "order", source, texts))]
        actions.remove(first)
        yield from carry_out(play, seat, first, source)
    for part, before in scores:
        gain_vp(play, seat, max(before, measures.vp_of(play, seat, part)), source)


def _order_matters(play: Play, seat: int, actions: Sequence[Effect]) -> bool:
    """Placing a building bears on another action only through some power."""
    player = play.state.players[seat]
    if not player.in_play:
        return False
    others = [part for part in actions if not isinstance(part, Do) or part.verb not in BUILDINGS]
    return len(others) > 1 or any(play.box.powers[held.power].script in HOSTS for held in player.powers)


HOSTS: set[str] = set()
"""The scripts that give buildings somewhere else to stand."""


@verb("any", counts=True)
def _any(play: Play, seat: int, do: Do, source: str) -> Flow[None]:
    return gains.gain_any(play, seat, do.count, source)


@verb("lose", counts=True)
def _lose(play: Play, seat: int, do: Do, source: str) -> Flow[None]:
    return costs.lose(play, seat, do.how, do.count, source)
