"""Each option's label and place: one small function for each verb. `notes` fills in an empty note."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.core.decision import Decision
from rules.core.english import counted, joined, sentence
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.ids import Question, Verb
from rules.hara.box.named import FORGELING
from rules.hara.box.names import amount_of, title
from rules.hara.play import stocks
from rules.hara.play.pieces import (
    body_called,
    find,
    ids_of,
    space_name,
    space_of,
    target_called,
)
from rules.hara.play.scenario import scenario_of
from rules.hara.state import PlayerView
from rules.hara.words import cards, digits, menu, places, worth
from rules.hara.words.offer import Offer
from rules.hara.words.phrases import brief, describe

_SKIPS: dict[Question, str] = {
    "aim": "Hold back",
    "activation": "Let it pass",
    "recast": "Leave them",
    "recall": "No more",
    "swap": "Leave the map",
    "spore": "Take no more",
}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    verb, name = ids.read_option(option)
    offer = Offer(view, decision, name)
    return replace(VERBS[verb](offer), key=digits.digit(offer, verb))


def _destination(offer: Offer) -> Choice:
    view, decision, space = offer
    mover = body_called(view.state, str(decision.about[0])) if offer.question in ("move", "transport") else None
    name = space_name(view, space)
    label = f"Stay on {name}" if mover and mover.space == space else name[:1].upper() + name[1:]
    note = places.glance(view, space)
    label = f"{label} ({note})" if note else label
    appeal = worth.of_destination(view, offer.player, space) if mover is offer.player else 0
    return Choice(label, place=ids.place("space", space), on_map=True, worth=appeal)


def _target(offer: Offer) -> Choice:
    target, (damage, pierce) = target_called(offer.view.state, offer.name), map(int, offer.decision.about)
    appeal = worth.of_hit(offer.view, offer.player, target, damage, pierce=bool(pierce))
    return Choice(offer.label(offer.name), place=ids.place("space", space_of(target)), worth=appeal)


def _host(offer: Offer) -> Choice:
    host = target_called(offer.view.state, offer.name)
    note = "yourself" if host is offer.player else ""
    return Choice(offer.label(offer.name), note, place=ids.place("space", space_of(host)))


def _figure(offer: Offer) -> Choice:
    view, _, id = offer
    if find(view.state, id) is None and ids.seat_of(id) is None:
        label = f"{view.box.kinds[FORGELING]} {ids_of(view, FORGELING).index(id) + 1}"
        return Choice(label, "on your card", place=ids.place("kind", FORGELING))
    body = body_called(view.state, id)
    return Choice(offer.label(id), f"on {space_name(view, body.space)}", place=ids.place("space", body.space))


def _seat(offer: Offer) -> Choice:
    if offer.question in ("divide", "collect"):
        return _portion(offer)
    seat, note = int(offer.name), ""
    if offer.question == "share":
        note = "keep the rest" if seat == offer.player.seat else f"give {amount_of(str(offer.decision.about[0]), 1)}"
    elif offer.question == "spore":
        note = "take a Spore, for 1 Spirit"
    return Choice(offer.view.names[seat], note, place=ids.place("player", seat))


def _portion(offer: Offer) -> Choice:
    view, what, (seat, part) = offer.view, str(offer.decision.about[0]), ids.read_portion(offer.name)
    has = what != "gold" and f"(has {stocks.holding(view, view.state.players[int(seat)], what)})"
    note = joined("gains" if offer.question == "divide" else "pays", amount_of(what, part), has, by=" ")
    return Choice(view.names[int(seat)], note, place=ids.place("player", seat))


def _take(offer: Offer) -> Choice:
    what, amount = ids.read_portion(offer.name)
    if offer.question != "allot":
        return Choice(amount_of(what, amount), place=ids.place("stock", what))
    appeal = worth.of_portion(offer.view, offer.player, what, amount)
    return Choice(f"{title(what)} +{amount}", place=ids.place("stock", what), worth=appeal)


def _champion(offer: Offer) -> Choice:
    champion = offer.view.box.champions[offer.name]
    return Choice(champion.name, champion.style.partition(".")[0], place=ids.place("champion", offer.name))


def _piece(offer: Offer) -> Choice:
    piece = offer.view.box.kinds[offer.name]
    return Choice(piece.name, f"Health {piece.health}, attack {piece.attack}", place=ids.place("kind", offer.name))


def _learn(offer: Offer) -> Choice:
    card = offer.view.box.abilities[offer.name]
    halves = " / ".join(brief(half) for half in (card.hand, card.board) if half)
    return Choice(card.name, halves, place=ids.place("ability", offer.name))


def _card(offer: Offer) -> Choice:
    rift = offer.view.box.rifts[offer.name]
    return Choice(rift.name, f"challenge {rift.rating}", place=ids.place("card", offer.name))


def _item(offer: Offer) -> Choice:
    if offer.name == "dreamstone":
        return Choice("A Dreamstone", place=ids.place("stock", "dreamstone"))
    item = offer.view.box.items[offer.name]
    return Choice(item.name, brief(item.effects) if item.effects else "", place=ids.place("item", offer.name))


def _side(offer: Offer) -> Choice:
    return Choice(f"The {scenario_of(offer.view.state).side_names[int(offer.name)]}", place=ids.place("goal"))


def _spirit(offer: Offer) -> Choice:
    """Once the die is rolled, the forecast tells the result."""
    paid, (rating, die) = int(offer.name), map(int, offer.decision.about)
    faces = sum(face + paid >= rating for face in range(1, 7))
    odds = {0: "cannot pass", 6: "certain"}.get(faces, f"{counted(faces, 'chance')} in 6")
    label = f"Pay {paid} Spirit" if paid else "Pay nothing"
    return Choice(label, "" if die else odds, place=offer.playing or ids.place("stock", "spirit"))


def _boost(offer: Offer) -> Choice:
    label = f"+{offer.name} damage" if int(offer.name) else "No boost"
    return Choice(label, place=ids.place("stock", offer.decision.about[0]))


def _absorb(offer: Offer) -> Choice:
    guard, _, damage = offer.decision.about
    note = f"{int(damage) - int(offer.name)} gets through"
    return Choice(f"Absorb {offer.name}", note, place=ids.place("figure", guard))


def _branch(offer: Offer) -> Choice:
    effects = do.unpack(offer.decision.about[int(offer.name)])
    return Choice(sentence(describe(effects))[:-1], place=offer.playing)


def _spores(offer: Offer) -> Choice:
    count = int(offer.name)
    return Choice(counted(count, "Spore"), f"for {counted(count, 'token')}", place=ids.place("stock", "spores"))


def _peeked(offer: Offer, label: str, note: str = "") -> Choice:
    return Choice(label, note, place=ids.place("card", offer.decision.about[0]))


def _answer(offer: Offer, label: str) -> Choice:
    return Choice(label, place=ids.place("stock", "anima") if offer.question == "accept-anima" else offer.playing)


VERBS: dict[Verb, Callable[[Offer], Choice]] = {
    **menu.ACTIONS,
    "to": _destination,
    "at": _destination,
    "hit": _target,
    "host": _host,
    "figure": _figure,
    "seat": _seat,
    "take": _take,
    "champion": _champion,
    "foe": _piece,
    "piece": _piece,
    "learn": _learn,
    "card": _card,
    "item": _item,
    "token": lambda offer: Choice(f"A token worth {offer.name}", place=ids.place("stock", "tokens")),
    "side": _side,
    "spirit": _spirit,
    "boost": _boost,
    "absorb": _absorb,
    "option": _branch,
    "give-up": lambda offer: Choice(amount_of(offer.name, 1), place=ids.place("stock", offer.name)),
    "swap": lambda offer: Choice(cards.deck_name(offer.view.box, offer.name), place=ids.place("deck", offer.name)),
    "spores": _spores,
    "spore": lambda _: Choice("Pick up a Spore", "1 Spirit", place=ids.place("goal")),
    "spawn": lambda offer: _peeked(offer, "Spawn it", f"on {space_name(offer.view, str(offer.decision.about[1]))}"),
    "top": lambda offer: _peeked(offer, "Leave it on top"),
    "bottom": lambda offer: _peeked(offer, "Put it at the bottom"),
    "yes": lambda offer: _answer(offer, "Yes"),
    "no": lambda offer: _answer(offer, "No"),
    "skip": lambda offer: Choice(_SKIPS.get(offer.question, "None")),
    "random": lambda _: Choice("Draw lots", "one at random"),
}
