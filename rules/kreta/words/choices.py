"""Each option in words, with what it would change; and what is not on offer, with the reason."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from rules.core.decision import Decision
from rules.core.english import counted, joined, listed
from rules.core.events import total
from rules.core.wording import Choice
from rules.kreta.box import names
from rules.kreta.box.ids import CASTELLAN, DONE, KEEP, KING, MOVE, PILE, PRIVATE, SWAP, Place, Verb, split
from rules.kreta.box.types import CHARACTERS
from rules.kreta.play.castellan import NEWEST
from rules.kreta.play.characters import ACTIONS
from rules.kreta.play.scoring import harvest_points, margin
from rules.kreta.play.sites import Sites
from rules.kreta.play.turns import playable
from rules.kreta.state import PlayerView
from rules.kreta.words import harvests, phrases, previews, scorings

_KEYS = {DONE: "0", MOVE: "1", KEEP: "1", SWAP: "2", PRIVATE: "3"}
_LABELS: Mapping[str, str] = {Verb.FROM: "From {}", Verb.TO: "To {}", Verb.VILLAGE: "Village in {}"}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    """Where the note takes a forecast, it is left to `note`."""
    box, (verb, name) = view.box, split(option)
    if option == CASTELLAN:
        ending = "This is the last scoring: it ends the game." if len(view.state.row) == 1 else ""
        return replace(_character(view, option, ""), caution=ending)
    if decision.kind in ("card", "king"):
        return _character(view, option, "" if option == "farmer" else _offer(view, Sites(view, decision.seat), option))
    if decision.kind in ("new-card", "private-card"):
        return _fort_card(view, decision.seat, option)
    if option == DONE:
        return Choice("Done", "end your turn", key=_KEYS[DONE])
    if option == MOVE and decision.kind == "admiral":
        return Choice("Sail instead", "to other harbours", key=_KEYS[MOVE])
    if option == MOVE:
        return Choice(
            "Move villagers instead", f"{counted(box.figures.villager_steps, 'step')} in all", key=_KEYS[MOVE]
        )
    if verb == Verb.FORT:
        return Choice(f"Fort on {name}", place=Place.FORT.of(name), on_map=True)
    place = Place.HARBOUR if decision.kind in ("admiral", "ship", "sail") else Place.PROVINCE
    worth = harvest_points(view.state.players[decision.seat], view.state.tiles[name]) if verb == Verb.HARVEST else 0
    return Choice(_LABELS.get(verb, "{}").format(box.provinces[name]), place=place.of(name), on_map=True, worth=worth)


def note(view: PlayerView, decision: Decision, option: str) -> str:
    box, seat, (verb, name) = view.box, decision.seat, split(option)
    if option == CASTELLAN:
        return _calling(view, seat)
    if option == "farmer":
        return joined(*(harvests.named(view, each) for each in harvests.ready(view, seat)), by=" or ")
    if card := _card_named(view, seat, option):
        paid = phrases.by_player(view, scorings.if_scored(view, card).paid, "+") or "nobody"
        return f"{names.provinces(box, box.forts[card])}; would now pay {paid}"
    forecast = view.forecast(option)
    if verb == Verb.HARVEST:
        crop, chain = box.crops[view.state.tiles[name]], names.path(box, Sites(view, seat).chains()[name])
        return f"{crop}, +{total(forecast.own, seat)}; chain from your ship: {chain}"
    if verb == Verb.FROM and not forecast.own:
        return f"leaving: {previews.effect(view, previews.without(view, seat, decision.kind, name), seat)}"
    return joined(_journey(view, decision, name), previews.effect(view, forecast.after, seat), by="; ")


def _journey(view: PlayerView, decision: Decision, end: str) -> str:
    start = origin(view, decision)
    if start is None or decision.kind == "sail":
        return ""
    route = view.box.routes[start][end]
    steps = joined(counted(len(route) - 1, "step"), names.provinces(view.box, route[1:-1]), by=" by ")
    return f"{steps}, {int(decision.about[1]) - len(route) + 1} left" if decision.kind == "march" else steps


def _calling(view: PlayerView, seat: int) -> str:
    scoring = scorings.coming(view)[0]
    if len(view.state.row) > 1:
        rivals = max(points for other, points in enumerate(scoring.paid) if other != seat)
        return f"score: you +{scoring.paid[seat]}, {'best rival' if len(view.names) > 2 else 'rival'} +{rivals}"
    if lead := margin(scoring.after, seat):
        return f"end the game: you {'win' if lead > 0 else 'lose'} by {abs(lead)}"
    return "end the game in a shared win"


def _character(view: PlayerView, card: str, note: str) -> Choice:
    detail = f"{card.title()}\n{phrases.character_gist(view.box, card)}"
    key = next(str(number) for number, each in enumerate(CHARACTERS, 1) if each == card)
    return Choice(card.title(), note, detail, Place.CHARACTER.of(card), key=key)


def _offer(view: PlayerView, sites: Sites, card: str) -> str:
    """What a card could do now."""
    box, player = view.box, sites.player
    supply = phrases.supply(box, player)
    match card:
        case "admiral":
            ways = {"place a ship": bool(supply["ship"]), "sail": bool(player.ships)}
            return ", or ".join(way for way, possible in ways.items() if possible) if supply["ship"] else "sail ships"
        case "commander":
            steps = counted(box.figures.villager_steps, "step")
            if not supply["villager"]:
                return f"move villagers {steps} in all"
            return joined("place a villager", player.villagers and f"or move {steps}")
        case "abbot":
            return f"move it up to {counted(box.figures.abbot_steps, 'step')}" if player.abbot else "place your abbot"
        case "architect":
            ways = {"a fort": bool(sites.fort_spaces()), "a village": sites.has_village_ready()}
            return f"build {listed((way for way, possible in ways.items() if possible), 'or')}"
    repeats = playable(sites)[1]
    return f"repeat {listed(repeats, 'or')}" if len(repeats) < 3 else f"repeat one of {len(repeats)} cards"


def _card_named(view: PlayerView, seat: int, option: str) -> str:
    """The fort card that an option would keep, if any."""
    verb, name = split(option)
    if option == KEEP:
        return view.state.row[NEWEST]
    if option == PRIVATE:
        return view.state.players[seat].private[0]
    return name if verb == Verb.HOLD else ""


def _fort_card(view: PlayerView, seat: int, option: str) -> Choice:
    if option == SWAP:
        detail = "Swap\nThe card goes under the pile. You must keep the one that replaces it."
        return Choice("Swap it", "for an unseen card", detail, PILE, key=_KEYS[SWAP])
    card, verb = _card_named(view, seat, option), {KEEP: "Keep", PRIVATE: "Use your"}.get(option, "Hold")
    return Choice(f"{verb} {card}", place=Place.CARD.of(card), key=_KEYS.get(option, ""))


def origin(view: PlayerView, decision: Decision) -> str | None:
    """Where the piece stands that is being moved."""
    if decision.kind in ("march", "sail"):
        return str(decision.about[0])
    return view.state.players[decision.seat].abbot if decision.kind == "abbot" else None


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    box, sites = view.box, Sites(view, decision.seat)
    player = sites.player
    match decision.kind:
        case "card" | "king":
            for card in CHARACTERS:
                expected = card not in player.played if decision.kind == "card" else card in player.played
                relevant = card in ACTIONS or decision.kind == "card"
                if expected and relevant and card not in decision.options:
                    yield _character(view, card, _hindrance(view, sites, card))
        case "admiral" | "sail":
            for name in box.harbours:
                if name not in sites.open_harbours():
                    reason = "you have a ship there" if name in player.ships else "no berth is free"
                    yield Choice(box.provinces[name].name, reason, place=Place.HARBOUR.of(name), on_map=True)
        case "commander" | "march":
            yield from _barred(view, sites, sites.barred)
        case "abbot":
            yield from _barred(view, sites, sites.full)
        case "architect" if sites.has_village_ready():
            yield from _barred(view, sites, sites.barred)
        case "architect" if len(player.villages) < box.figures.villages:
            yield Choice("Village", _village_needs(sites), f"Village\n{phrases.character_text(box, 'architect')}")


def _barred(view: PlayerView, sites: Sites, provinces: Iterable[str]) -> Iterator[Choice]:
    for name in sorted(provinces):
        reason = "it is full" if name in sites.full else "a rival's abbot closes it"
        yield Choice(view.box.provinces[name].name, reason, place=Place.PROVINCE.of(name), on_map=True)


def _village_needs(sites: Sites) -> str:
    return f"needs {'another' if sites.player.harvested else 'a'} harvested tile"


def _hindrance(view: PlayerView, sites: Sites, card: str) -> str:
    player, figures = sites.player, view.box.figures
    if card == CASTELLAN:
        return f"play {counted(figures.cards_before_castellan - len(player.played), 'more card')} first"
    if card == KING:
        return "no played card can act" if player.played else "no card to repeat yet"
    if card == "farmer":
        return harvests.lack(view, view.state.seat)
    if card == "architect" and not sites.has_village_ready():
        return _village_needs(sites) if len(player.villages) < figures.villages else "nothing is left"
    return "there is nowhere to go"
