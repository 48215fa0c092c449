"""Offers that pay or gain several resources in one step."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.decision import Decision, subject
from rules.core.wording import Choice
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import asking, tracks, turns
from rules.tapestry.state import PlayerView
from rules.tapestry.words import places, purse
from screens.widgets.scene import Offer

_OWN_PLACES = ("take", "cell", "do", "buy", "sell", "die", "deck", "number", "cover", "treasure", "charm", "reserved")
"""Kinds of option whose place is their source, and so may be shared."""


def offers(view: PlayerView, given: Sequence[Offer]) -> list[Offer]:
    if (decision := view.decision) is None:
        return list(given)
    if decision.kind == "turn":
        return _apart(view, [each for offer in given for each in _paid(view, decision.seat, offer)])
    if decision.kind in ("pay", "gain") and int(asking.detail_of(decision)) > asking.payment_size(decision):
        return _apart(view, [*given, _all_at_once(view, decision)])
    if any(ids.kind(option) == "shift" for option in decision.options):
        given = sorted(map(_where_it_goes, given), key=_reading_order)
    return _apart(view, given)


def _reading_order(offer: Offer) -> tuple[int, int]:
    found = ids.read_income_space(offer.choice.place) if ids.kind(offer.choice.place) == "income" else None
    return (BUILDINGS.index(found[0]), found[1]) if found else (len(BUILDINGS), 0)


def _where_it_goes(offer: Offer) -> Offer:
    """A building that is moved left is chosen by the space that it would cover."""
    if ids.kind(offer.option or "") == "shift" and (found := ids.read_income_space(offer.choice.place)):
        return offer._replace(choice=replace(offer.choice, place=ids.income_space(found[0], found[1] - 1)))
    return offer


def _paid(view: PlayerView, seat: int, offer: Offer) -> Iterator[Offer]:
    """An advance with each way to pay for it. They lie on one place, so that `r` steps through them."""
    if offer.option is None or ids.kind(offer.option) != "advance":
        yield offer
        return
    move, choice = tracks.read_move(offer.option), offer.choice
    if move.track == "arts" and turns.tiles_would_do(view, seat, view.box.costs[move.track][move.start]):
        yield Offer(offer.option, replace(choice, on_map=True))
        return
    gives = choice.note.partition(" → ")[2]
    for turn, way in enumerate(purse.payments(view, seat, move)):
        note, line = f"pay {purse.bundle(way.paid)} → {gives}", (offer.option, *way.answers)
        paying = replace(choice, note=note, on_map=True, turn=turn, worth=choice.worth - turn / 100)
        yield Offer(" ".join(line) if turn else offer.option, paying, partial(tuple, line))


def _all_at_once(view: PlayerView, first: Decision) -> Offer:
    """The best answer to this question, and to each that follows it for the same cost or gain."""
    line, names = list[str](), list[str]()
    position, decision, sign = view, first, 1 if first.kind == "gain" else -1
    while True:
        step = sign * asking.payment_size(decision)
        worths = {each: purse.worth(position, first.seat, subject(each), step) for each in decision.options}
        line.append(max(worths, key=worths.__getitem__))
        forecast = view.forecast(*line)
        later = forecast.decision
        if later is None or (later.kind, later.seat, later.about[0]) != (first.kind, first.seat, first.about[0]):
            break
        if int(asking.detail_of(later)) >= int(asking.detail_of(decision)):
            break
        position, decision = forecast.after, later
    for change in (change for event in forecast.own for change in event.changes if change.seat == first.seat):
        names += [change.what] * (sign * change.amount) if change.what in view.state.players[first.seat].stock else []
    label = f"{first.kind.title()} {purse.bundle(names[: int(asking.detail_of(first))])}"
    choice = Choice(label, "all at once; or pick them one by one", worth=max(worths.values()) + 100)
    return Offer(" ".join(("all", *line)), choice, partial(tuple, line))


def _apart(view: PlayerView, given: Sequence[Offer]) -> list[Offer]:
    """Gives a place of its own to each listed option that has none, or shares one."""
    shared = Counter(offer.choice.place for offer in given if offer.option != ids.PASS)
    found = []
    for at, offer in enumerate(given):
        choice, kind = offer.choice, ids.kind(offer.option or "")
        is_source = kind in _OWN_PLACES and ids.kind(choice.place) != "income"
        if not choice.on_map and (is_source or kind == "pass" or shared[choice.place] > 1):
            detail = choice.detail or (places.explain(view, choice.place) if choice.place else choice.label)
            choice = replace(choice, place=f"offer:{at}", detail=detail)
        found.append(offer._replace(choice=choice))
    return found
