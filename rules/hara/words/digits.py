"""The digit that takes each option: the same for the same thing, whichever others are on offer."""

from rules.core.decision import subject
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.box.ids import Verb
from rules.hara.play.pieces import champion_of
from rules.hara.state import Player, PlayerView
from rules.hara.words.offer import Offer

UNDERFOOT = "9"
"""For the Rift, Event or Dark Rift on the player's space."""
_FIXED: dict[Verb, str] = {
    "end": "0",
    "skip": "0",
    "no": "0",
    "random": "0",
    "yes": "1",
    "spawn": "1",
    "top": "2",
    "bottom": "3",
    "close": UNDERFOOT,
    "trigger": UNDERFOOT,
}
_TRACKS = {"red": "1", "blue": "2", "green": "3", "health": "7", "spirit": "8"}
_SINGLES = {"red": "4", "blue": "5", "green": "6", "health": "9", "spirit": "0"}
_LEARNED = {"red": 5, "blue": 6, "green": 7}


def _digit(number: int) -> str:
    return str(number) if number <= 9 else ""


@per_view
def of_abilities(view: PlayerView, seat: int) -> dict[str, str]:
    """Each card that a seat holds, in the order of their digits.

    1 to 4 are the starting cards, and 5 to 7 those learned with Red, Blue and Green. A Gold one takes any.
    """
    player = view.state.players[seat]
    held = {*player.hand, *player.board}
    owned = {card: each.tier for card, each in view.box.abilities.items() if card in held}
    slots = dict(zip((card for card, tier in owned.items() if tier == "start"), range(1, 5), strict=False))
    for card, tier in sorted(owned.items(), key=lambda pair: pair[1] == "gold"):
        wanted = [slot for colour, slot in _LEARNED.items() if tier in (colour, "gold")]
        if free := [slot for slot in wanted if slot not in slots.values()]:
            slots[card] = free[0]
        elif tier == "ultimate" and not champion_of(view, player).powers:
            slots[card] = 8
    return {card: str(slots.get(card, "")) for card in sorted(owned, key=lambda card: (slots.get(card, 9), card))}


def of_power(view: PlayerView, player: Player, name: str) -> str:
    return "8" if name == next(iter(champion_of(view, player).powers)) else ""


def digit(offer: Offer, verb: Verb) -> str:
    view, decision, name = offer
    match verb:
        case "play":
            return of_abilities(view, decision.seat)[name]
        case "power":
            return of_power(view, offer.player, name)
        case "seal" if not {"close", "trigger"} & set(decision.options):
            first = next(option for option in decision.options if ids.read_option(option)[0] == "seal")
            return UNDERFOOT if subject(first) == name else ""
        case "deliver" | "exchange" if not {"close", "trigger", "seal"} & {
            ids.read_option(each)[0] for each in decision.options
        }:
            return UNDERFOOT
        case "spirit" | "boost" | "absorb" | "spores":
            return _digit(int(name))
        case "side" | "option":
            return _digit(int(name) + 1)
        case "champion":
            return _digit(list(view.box.champions).index(name) + 1)
        case "foe":
            return _digit(list(view.box.corrupted).index(name) + 1)
        case "give-up":
            return _TRACKS[name]
        case "take":
            return (_TRACKS if _is_most(offer) else _SINGLES)[ids.read_portion(name)[0]]
        case "seat" if offer.question in ("divide", "collect"):
            return _digit(int(ids.read_portion(name)[0]) + 1) if _is_most(offer) else ""
        case "seat":
            return _digit(int(name) + 1)
        case "swap":
            return _digit(next(world.slot for tile, world in view.box.worlds.items() if tile == name))
    return _FIXED.get(verb, "")


def _is_most(offer: Offer) -> bool:
    """Whether a portion is all that its track or player can take, rather than the single point also on offer."""
    which, part = ids.read_portion(offer.name)
    return all(part >= most for other, most in map(ids.read_portion, offer.decision.options) if other == which)
