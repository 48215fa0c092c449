"""The position that the board shows, as it is or as the lit option would leave it, and what is new in it."""

from collections.abc import Sequence

from rules.core.position import per_view
from rules.kreta.box.ids import Place, Verb, split
from rules.kreta.play.scoring import SCORING
from rules.kreta.play.sites import Sites
from rules.kreta.state import PlayerView
from rules.kreta.words import prospects, scorings
from rules.kreta.words.choices import origin
from rules.kreta.words.scorings import Scoring
from screens.kreta.style import KretaScene


def pointed_option(scene: KretaScene) -> str | None:
    lit = scene.lit
    return lit.option if lit is not None and lit.choice.on_map and lit.choice.place == scene.place else None


def shown(scene: KretaScene) -> PlayerView:
    option = pointed_option(scene)
    if option is None or split(option)[0] in (Verb.FROM, Verb.HARVEST):
        return scene.view
    return scene.view.forecast(option).after


def route(scene: KretaScene) -> Sequence[str]:
    """The provinces along the lit march or harvest chain, from its start."""
    decision, (kind, name) = scene.view.decision, split(scene.place)
    if decision is None or pointed_option(scene) is None or kind != Place.PROVINCE:
        return ()
    if decision.kind == "farmer":
        return Sites(scene.view, decision.seat).chains()[name]
    return scene.box.routes[start][name] if (start := origin(scene.view, decision)) else ()


def gains(scene: KretaScene) -> dict[str, int]:
    """What each place on offer would win its player, if anything."""
    found: dict[str, int] = {}
    for offer in scene.offers:
        if offer.option and offer.choice.on_map and (points := _points(scene.view, offer.option)):
            found[offer.choice.place] = points
    return found


@per_view
def _points(view: PlayerView, option: str) -> int:
    return prospects.of_site(view, view.decision, option).points if view.decision else 0


def movers(scene: KretaScene) -> dict[str, int | None]:
    """The places that rivals have come to in the news, each with the seat; and those of a hint, with None."""
    touched = {place for event in scene.news for place in event.places}
    found: dict[str, int | None] = dict.fromkeys(scene.marked - touched)
    for event in scene.news:
        if event.seat not in (None, scene.reader) and event.places and event.places[-1] in scene.marked:
            found[event.places[-1]] = event.seat
    return found


def fresh_scoring(scene: KretaScene) -> Scoring | None:
    """The last scoring, until everyone has played a card since."""
    if any(event.moment for event in scene.take):
        return None
    cards = 0
    for event in reversed(scene.events):
        cards += event.kind == "card"
        if cards >= len(scene.view.names):
            break
        if event.kind == SCORING:
            return scorings.latest(scene.events)
    return None
