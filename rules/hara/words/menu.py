"""The options of the Adventure phase, as they are shown."""

from collections.abc import Callable

from rules.core.english import joined
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box.ids import Verb
from rules.hara.box.names import amounts, title
from rules.hara.play import targeting
from rules.hara.play.encounters import DARK_RIFT_DAMAGE
from rules.hara.play.pieces import champion_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios.worth_celebrating import DELIVERY
from rules.hara.words import cards, readiness
from rules.hara.words.offer import Offer


def _play(offer: Offer) -> Choice:
    flawed = bool(readiness.flaw(offer.view, offer.player.seat, offer.name))
    return Choice(offer.view.box.abilities[offer.name].name, place=ids.place("ability", offer.name), worth=-flawed)


def _use(offer: Offer) -> Choice:
    return Choice(offer.view.box.items[offer.name].name, place=ids.place("item", offer.name))


def _power(offer: Offer) -> Choice:
    return Choice(champion_of(offer.view, offer.player).powers[offer.name].name, place=ids.place("power", offer.name))


def _seal(offer: Offer) -> Choice:
    note = f"challenge {scenario_of(offer.view.state).dark_rift_rating}; fail: take {DARK_RIFT_DAMAGE}"
    return Choice("Close Dark Rift", note, place=ids.place("goal"))


def _dreamstone(offer: Offer) -> Choice:
    return Choice(f"Dreamstone for {title(offer.name)}", place=ids.place("stock", "dreamstone"))


def _expose(offer: Offer) -> Choice:
    foe = offer.view.box.corrupted[offer.name]
    detail = f"Expose Weakness: {foe}\n{cards.weakness_text(foe.weakness)}"
    weakness = foe.weakness
    helps = joined(
        weakness.damage and f"hits deal +{weakness.damage}",
        weakness.range and f"+{weakness.range} range",
        weakness.calms and "it will not attack",
        weakness.escape and f"challenge {weakness.escape} to break free",
    )
    return Choice(
        f"Expose {foe}", joined(amounts(weakness.cost), helps, by=": "), detail, ids.place("figure", offer.name)
    )


def _direct(offer: Offer) -> Choice:
    note = f"free: hit {targeting.attack_strength(offer.view, offer.name)}"
    return Choice(f"Direct {offer.label(offer.name)}", note, place=ids.place("space", offer.name))


_GIVE = Choice(
    "Give something", "free", detail="Give\nHand an Item or Dreamstone to a player within range 1. It is free."
)
_DISCARD = Choice("Discard an Item", "free", detail="Discard\nThere is no limit to how many Items you can hold.")

ACTIONS: dict[Verb, Callable[[Offer], Choice]] = {
    "play": _play,
    "use": _use,
    "power": _power,
    "close": lambda offer: Choice("Close Rift", place=offer.here),
    "trigger": lambda offer: Choice("Trigger Event", place=offer.here),
    "seal": _seal,
    "dreamstone": _dreamstone,
    "expose": _expose,
    "direct": _direct,
    "deliver": lambda _: Choice("Deliver a present", f"challenge {DELIVERY}", place=ids.place("goal")),
    "exchange": lambda _: Choice("Exchange Spores", "free", place=ids.place("goal")),
    "give": lambda _: _GIVE,
    "discard": lambda _: _DISCARD,
    "end": lambda offer: Choice("End turn", place=offer.here),
}
