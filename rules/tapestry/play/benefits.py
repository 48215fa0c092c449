"""Carries out benefits. Each verb's rule is in the `VERBS` of the file that knows it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, RESOURCES, Verb
from rules.tapestry.box.vocabulary import Deal, Effect, Group, Icon, parse
from rules.tapestry.play import costs, gains, measures, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hook, Hooks
from rules.tapestry.play.measures import measure
from rules.tapestry.play.tables import LISTENERS, RULES
from rules.tapestry.state import Play

Action: TypeAlias = Callable[[Play, int, Icon, str], Flow[object]]
Test: TypeAlias = Callable[[Play, int, Icon], object]


class Borrowed(NamedTuple):
    """Another thing's benefit, such as a tech card's circle."""

    source: str
    benefit: str


class Rule(NamedTuple):
    """How one verb is carried out."""

    act: Action
    useful: Test | None = None
    """Whether it would do anything now. None means always."""
    counts: bool = False
    """It reads the count itself, instead of being repeated."""
    borrows: Callable[[Play, int, Icon, str], Mapping[str, Borrowed]] | None = None
    """For a verb that only picks another benefit: those, by option. It is useful if one of them is."""


IMMEDIATE: tuple[Verb, ...] = ("vp", "score-city", *RESOURCES)
"""The verbs that ask nothing, which `carry_out` does itself."""


def resolve(play: Play, seat: int, benefit: str, source: str) -> Flow[bool]:
    """Gives a seat a benefit. Returns False if it had a price that was not paid."""
    return carry_out(play, seat, parse(benefit), source)


def carry_out(play: Play, seat: int, effect: Effect, source: str) -> Flow[bool]:
    play.count_effect()
    if isinstance(effect, Icon):
        name = effect.verb
        if name in ("vp", "score-city"):
            gain_vp(play, seat, measures.vp_of(play, seat, effect), source)
            return True
        if not play.state.players[seat].in_play:  # A player who has finished gains only VP.
            return True
        if effect.per:
            effect = Icon(effect.text, name, effect.count * measure(play, seat, effect.per), effect.how)
        if name in RESOURCES:
            gains.gain(play, seat, name, effect.count, source)
            return True
        act, _, counts, _ = RULES[name]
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


def is_useful(play: Play, seat: int, effect: Effect, source: str, through: tuple[str, ...] = ()) -> bool:
    """Whether it would do anything. A choice offers only what would. `through` are the sources that led to it."""
    if isinstance(effect, Group):
        others = effect.joint in ("everyone", "neighbours")
        return others or any(is_useful(play, seat, part, source, through) for part in effect.parts)
    if isinstance(effect, Deal):
        affordable = costs.can_pay(play.state.players[seat], effect.price)
        return affordable and is_useful(play, seat, effect.reward, source, through)
    verb = effect.verb
    if effect.per and not measure(play, seat, effect.per):
        return False
    if verb in IMMEDIATE:
        return bool(_room(play, seat, verb) if verb in RESOURCES else measures.vp_of(play, seat, effect))
    _, useful, _, borrows = RULES[verb]
    if borrows is not None:
        through = (*through, source)
        fresh = (each for each in borrows(play, seat, effect, source).values() if each.source not in through[:-1])
        return any(is_useful(play, seat, parse(each.benefit), each.source, through) for each in fresh)
    return useful is None or bool(useful(play, seat, effect))


def worth_offering(play: Play, seat: int, benefits: Mapping[str, Borrowed], by: str) -> list[str]:
    """The options whose benefit would do anything, other than lead back to the source that offers them."""
    return [option for option, (source, text) in benefits.items() if is_useful(play, seat, parse(text), source, (by,))]


def _room(play: Play, seat: int, resource: str) -> int:
    return play.box.figures.resource_cap - play.state.players[seat].stock[resource]


def one_of(play: Play, seat: int, benefits: Iterable[str], source: str, *, may: bool = False) -> Flow[bool]:
    options = {ids.take(text): text for text in benefits if is_useful(play, seat, parse(text), source)}
    if not play.state.players[seat].in_play:
        return False
    if option := (yield from choose(seat, "benefit", source, options, may=may)):
        yield from resolve(play, seat, options[option], source)
    return bool(option)


def _in_any_order(play: Play, seat: int, parts: Sequence[Effect], source: str) -> Flow[None]:
    """Takes plain gains first and scores at the better moment, so that only a real choice of order is asked."""
    scores, actions = [], []
    acts_on_cards = _has_script(play, seat, Hooks.gained_card)
    for part in parts:
        if isinstance(part, Icon) and part.is_score:
            scores.append((part, measures.vp_of(play, seat, part)))
        elif isinstance(part, Icon) and part.is_plain and not (acts_on_cards and part.verb == "tapestry"):
            yield from carry_out(play, seat, part, source)
        else:
            actions.append(part)
    while actions:
        ready = actions
        if len(actions) > 1:  # An idle part waits, as another may give it something to do.
            ready = [part for part in actions if is_useful(play, seat, part, source)] or actions[:1]
        first = ready[0]
        if len(ready) > 1 and _order_matters(play, seat, ready):
            options = {ids.take(part.text): part for part in ready}
            texts = {option: part.text for option, part in options.items()}
            first = options[(yield from choose(seat, "order", source, texts))]
        actions.remove(first)
        yield from carry_out(play, seat, first, source)
    for part, before in scores:
        gain_vp(play, seat, max(before, measures.vp_of(play, seat, part)), source)


def _order_matters(play: Play, seat: int, actions: Sequence[Effect]) -> bool:
    """Whether their order is a real choice. Placing a building bears on another action only through some power."""
    player = play.state.players[seat]
    if not player.in_play:
        return False
    others = [part for part in actions if not isinstance(part, Icon) or part.verb not in BUILDINGS]
    return len(others) > 1 or _has_script(play, seat, Hooks.host)


def _has_script(play: Play, seat: int, hook: Hook) -> bool:
    return any(play.box.powers[held.power].script in LISTENERS[hook] for held in play.state.players[seat].powers)


def _any(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return gains.gain_any(play, seat, icon.count, source)


def _lose(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return costs.lose(play, seat, icon.how, icon.count, source)


VERBS: dict[Verb, Rule] = {
    "any": Rule(_any, useful=lambda play, seat, icon: any(_room(play, seat, name) for name in RESOURCES), counts=True),
    "lose": Rule(_lose, useful=lambda play, seat, icon: any(play.state.players[seat].stock.values()), counts=True),
}
