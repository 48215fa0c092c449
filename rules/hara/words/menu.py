"""The options of the Adventure phase, as they are shown."""

from collections.abc import Callable

from rules.core.english import joined
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box.ids import Verb
from rules.hara.box.names import amount_of, amounts
from rules.hara.box.terms import DOJO
from rules.hara.play import conditions, foresight, stocks, targeting
from rules.hara.play.pieces import champion_of, name_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios.worth_celebrating import DELIVERY
from rules.hara.words import cards, places
from rules.hara.words.offer import Offer
from rules.hara.words.phrases import brief


def _play(offer: Offer) -> Choice:
    view, player, name = offer.view, offer.player, offer.name
    card = view.box.abilities[name]
    half = conditions.half(player, name, card)
    does = brief(foresight.as_things_stand(view, player, half))
    note = joined(amounts(card.cost), conditions.is_free(player, name, card) and "free", does, by=": ")
    return Choice(
        card.name, "no target" if conditions.is_aimless(view, player, half) else note, place=ids.place("ability", name)
    )


def _use(offer: Offer) -> Choice:
    item = offer.view.box.items[offer.name]
    return Choice(item.name, f"free: {brief(item.effects)}", place=ids.place("item", offer.name))


def _power(offer: Offer) -> Choice:
    power = champion_of(offer.view, offer.player).powers[offer.name]
    note = f"{amounts(power.cost) or 'free'}: {brief(power.effects)}"
    return Choice(power.name, note, place=ids.place("power", offer.name))


def _close(offer: Offer) -> Choice:
    rift = offer.view.box.rifts[offer.view.state.cards[offer.player.space]]
    return Choice("Close Rift", f"free: {rift.failed} or {amount_of(rift.colour, rift.passed)}", place=offer.here)


def _seal(offer: Offer) -> Choice:
    rating = scenario_of(offer.view.state).dark_rift_rating
    return Choice("Close Dark Rift", f"challenge {rating}", place=ids.place("goal"))


def _dreamstone(offer: Offer) -> Choice:
    gain = min(offer.view.box.figures.dreamstone, stocks.room_for(offer.view, offer.player, offer.name))
    return Choice("Dreamstone", f"+{amount_of(offer.name, gain)}", place=ids.place("stock", "dreamstone"))


def _expose(offer: Offer) -> Choice:
    foe = offer.view.box.corrupted[offer.name]
    detail = f"Expose Weakness: {foe}\n{cards.weakness_text(foe.weakness)}"
    note = f"{foe}: {amounts(foe.weakness.cost) or 'break free'}"
    return Choice("Expose", note, detail, ids.place("figure", offer.name))


def _direct(offer: Offer) -> Choice:
    note = f"free: hit {targeting.attack_strength(offer.view, offer.name)}"
    return Choice(f"Direct {name_of(offer.view, offer.name)}", note, place=ids.place("space", offer.name))


def _end(offer: Offer) -> Choice:
    player = offer.player
    damage = places.warning(offer.view, player, player.space).replace(" if you end here", "")
    return Choice("End turn", damage or ("rest" if player.space == DOJO else "safe"), place=offer.here, key="0")


_GIVE = Choice("Give something", detail="Give\nHand an Item or Dreamstone to a player within range 1. It is free.")
_DISCARD = Choice("Discard an Item", detail="Discard\nThere is no limit to how many Items you can hold.")

ACTIONS: dict[Verb, Callable[[Offer], Choice]] = {
    "play": _play,
    "use": _use,
    "power": _power,
    "close": _close,
    "trigger": lambda offer: Choice("Trigger Event", "free", place=offer.here),
    "seal": _seal,
    "dreamstone": _dreamstone,
    "expose": _expose,
    "direct": _direct,
    "deliver": lambda _: Choice("Deliver a present", f"challenge {DELIVERY}", place=ids.place("goal")),
    "exchange": lambda _: Choice("Exchange Spores", "free", place=ids.place("goal")),
    "give": lambda _: _GIVE,
    "discard": lambda _: _DISCARD,
    "end": _end,
}
