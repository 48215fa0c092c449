"""Each option in words, with what it would change; and what is not on offer, with the reason."""

from collections.abc import Iterable, Iterator, Mapping

from rules.core.decision import Decision
from rules.core.english import counted, joined, listed
from rules.core.wording import Choice
from rules.kreta.box.ids import CASTELLAN, DONE, KEEP, KING, MOVE, SWAP, Place, Verb, split
from rules.kreta.box.types import CHARACTERS
from rules.kreta.play.castellan import NEWEST
from rules.kreta.play.characters import ACTIONS
from rules.kreta.play.scoring import awards, forecast, harvest_points, influence, margin
from rules.kreta.play.sites import Sites
from rules.kreta.play.turns import playable
from rules.kreta.state import PlayerView
from rules.kreta.words import phrases


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    sites, (verb, name) = Sites(view, decision.seat), split(option)
    if decision.kind in ("card", "king"):
        return _character(view, option, _offer(view, sites, option))
    if decision.kind in ("new-card", "private-card"):
        return _fort_card(view, sites, verb, name)
    if option == DONE:
        return Choice("Done", "end your turn")
    if option == MOVE:
        if decision.kind == "admiral":
            return Choice("Sail instead", "to other harbours")
        return Choice("Move villagers instead", f"{counted(view.box.figures.villager_steps, 'step')} in all")
    if verb == Verb.FORT:
        note = _effect(view, decision.seat, dict.fromkeys(view.box.forts[name], 1))
        return Choice(f"Fort on {name}", note, place=Place.FORT.of(name), on_map=True)
    label, note = _site(view, sites, decision, verb, name)
    kind = Place.HARBOUR if decision.kind in ("admiral", "ship", "sail") else Place.PROVINCE
    return Choice(label, note, place=kind.of(name), on_map=True)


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
        case "farmer":
            crops = dict.fromkeys(box.crops[view.state.tiles[name]].name for name in sites.chains())
            return f"harvest {listed(crops, 'or')}"
        case "architect":
            ways = {"a fort": bool(sites.fort_spaces()), "a village": sites.has_village_ready()}
            return f"build {listed((way for way, possible in ways.items() if possible), 'or')}"
        case "king":
            repeats = playable(sites)[1]
            return f"repeat {listed(repeats, 'or')}" if len(repeats) < 3 else f"repeat one of {len(repeats)} cards"
    earned, seat = forecast(view, sites.card), view.state.seat
    if len(view.state.row) > 1:
        rival = earned[seat] - margin(earned, seat)
        return f"score: you +{earned[seat]}, {'best rival' if len(earned) > 2 else 'rival'} +{rival}"
    lead = margin([each.score + points for each, points in zip(view.state.players, earned, strict=True)], seat)
    return (
        f"end the game: you {'win' if lead > 0 else 'lose'} by {abs(lead)}" if lead else "end the game in a shared win"
    )


def _fort_card(view: PlayerView, sites: Sites, verb: str, name: str) -> Choice:
    if verb == SWAP:
        detail = "Swap\nThe card goes under the pile. You must keep the one that replaces it."
        return Choice("Swap it", "for an unseen card", detail)
    card = name or (view.state.row[NEWEST] if verb == KEEP else sites.player.private[0])
    label = f"Hold {card}" if name else f"Keep {card}" if verb == KEEP else f"Use your {card}"
    return Choice(label, phrases.way(view.box, view.box.forts[card]), place=Place.CARD.of(card))


def _site(view: PlayerView, sites: Sites, decision: Decision, verb: str, name: str) -> tuple[str, str]:
    """The label and note of an option that names a province or its harbour."""
    box, seat, province = view.box, decision.seat, view.box.provinces[name].name
    match verb:
        case Verb.FROM:
            return f"From {province}", _effect(view, seat, {name: -1})
        case Verb.HARVEST:
            crop, chain = view.state.tiles[name], sites.chains()[name]
            points = harvest_points(sites.player, crop)
            return province, f"{box.crops[crop]}, +{points}; chain from your ship: {phrases.way(box, chain)}"
        case Verb.VILLAGE:
            return f"Village in {province}", _effect(view, seat, {name: box.figures.village_influence})
        case Verb.PLACE:
            return province, _effect(view, seat, {name: 1})
    start = origin(view, decision) or name
    effect, steps = _effect(view, seat, {start: -1, name: 1}), box.steps[start][name]
    if decision.kind == "march":
        effect = f"{counted(steps, 'step')}, {int(decision.about[1]) - steps} left; {effect}"
    elif decision.kind == "abbot":
        effect = f"{counted(steps, 'step')}; {effect}"
    return f"To {province}", effect


def origin(view: PlayerView, decision: Decision) -> str | None:
    """Where the piece stands that is being moved."""
    if decision.kind in ("march", "sail"):
        return str(decision.about[0])
    return view.state.players[decision.seat].abbot if decision.kind == "abbot" else None


def _effect(view: PlayerView, seat: int, changes: Mapping[str, int]) -> str:
    """What so much more or less influence does to the two scorings on show."""
    box, parts = view.box, []
    for when, card in zip(("next scoring", "scoring after next"), view.state.row, strict=False):
        own = rivals = 0
        for name in changes.keys() & box.forts[card]:
            influences = influence(view, name)
            before = awards(influences, box.points[name])
            influences[seat] += changes[name]
            after = awards(influences, box.points[name])
            own += after[seat] - before[seat]
            rivals += sum(after) - after[seat] - sum(before) + before[seat]
        if swings := [f"{who} {points:+}" for who, points in (("you", own), ("rivals", rivals)) if points]:
            parts.append(f"{when}: {', '.join(swings)}")
    return "; ".join(parts) or "no points change yet"


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    box, sites = view.box, Sites(view, decision.seat)
    player = sites.player
    match decision.kind:
        case "card" | "king":
            for card in CHARACTERS:
                expected = card not in player.played if decision.kind == "card" else card in player.played
                if expected and card not in decision.options and (decision.kind == "card" or card in ACTIONS):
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
        return "no played card can act" if player.played else "needs a played card to repeat"
    if card == "farmer":
        return (
            "no tile on your chains" if set(player.ships) & set(player.villagers) else "needs a villager by your ship"
        )
    if card == "architect" and not sites.has_village_ready():
        return _village_needs(sites) if len(player.villages) < figures.villages else "nothing is left"
    return "there is nowhere to go"
