"""The lines around the board: what an option would do, what is being watched, and what was last done."""

from collections.abc import Sequence

from rules.core import story
from rules.core.decision import subject
from rules.core.english import counted, listed, sentence
from rules.core.events import Event
from rules.core.story import Move
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.grid import plot_name
from rules.tapestry.box.terms import LAST_INCOME, RESOURCES
from rules.tapestry.box.vocabulary import leaves, parse
from rules.tapestry.play import report
from rules.tapestry.words import log, placements, places, prospects
from screens.canvas.paint import GOLD, MUTED
from screens.canvas.words import Words, bold, say, spaced
from screens.tapestry import capital, founding, income_mat, world
from screens.tapestry.style import ICONS, TapestryScene
from screens.widgets.scene import Offer

_CHIEF_DEEDS = (report.CONQUEST, "advance", report.LANDMARK, "play")
"""What best stands for a turn, in this order."""
_INCOME_NEWS = ("play", "conquer", report.LANDMARK, "upgrade")
_LONGEST_TURN = 80
"""In events."""
_READ_WHOLE = ("card", "civilization", "capital", "tech", "goal", "automa", "show")
"""Kinds of option, or of its place, whose text is what is being chosen."""


_GISTS = {
    "explore": "lay one of your tiles beside your land, for its benefit and 1 VP for each side that matches",
    "research": "roll the science die, and you may advance free on the track that it shows",
    "invent": "take a tech card, which pays each time that it is upgraded",
    "conquer": "put an outpost on a territory beside yours, and roll for a reward",
    "create": "take a masterpiece, which pays on your income turns",
    "upgrade": "move a tech card up a row, and take what that row gives",
}
"""What a benefit's one word stands for."""
_MOST_NAMED = 3


def _some(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        return f"{', '.join(names[:_MOST_NAMED])} and {len(names) - _MOST_NAMED} more"
    return listed(names)


def _other_hexes(scene: TapestryScene) -> str:
    """Where else the tile scores most."""
    land, _ = world.shown_land(scene)
    if (ghost := world.laying(scene, land)) is None or len(ghost[2]) < 2:
        return ""
    here, _, best = ghost
    most = max(best.values())
    if not (others := sorted(land.hex_name(at) for at in best if at != here and best[at] == most)):
        return "No other hex scores as much."
    return f"{'As good' if best[here] == most else 'Better'}: {_some(others)}, for {most} VP."


def _other_plots(scene: TapestryScene, lit: Offer) -> str:
    """Where else the building completes something."""
    found = capital.completions(scene)
    others = [(plot_name(ids.read_plot(place)), gaps) for place, gaps in found.items() if place != lit.choice.place]
    if not others:
        return "No other plot completes anything."
    if len(others) > _MOST_NAMED:
        return f"Others that complete something: {_some([name for name, _ in others])}."
    return f"Also: {'; '.join(f'{name} completes {listed(gap.name for gap in gaps)}' for name, gaps in others)}."


def option(scene: TapestryScene, offer: Offer) -> Sequence[Words]:
    """The detail line. Empty for an option that cannot be taken."""
    view, choice, decision = scene.view, offer.choice, scene.view.decision
    if decision is None or not offer.options:
        return ()
    kind = ids.kind(first := offer.options[0])
    sure = prospects.of(view, decision, first)
    note, stressed = choice.note or ("" if sure else scene.noted(offer).note), sure and GOLD(sure, True)
    about = (choice.detail or (choice.place and places.explain(view, choice.place))).splitlines()[1:]
    if kind in ("advance", "move"):
        track, number = ids.read_track_space(choice.place)
        bonus = number and kind == "advance" and phrases.benefit(scene.box, scene.box.space(track, number).bonus)
        about = [f"Bonus: {bonus}." if bonus else "", "" if sure else places.race(view, track)]
    elif kind == "income":
        about = [f"It is number {view.state.players[decision.seat].era + 1} of your {LAST_INCOME}."]
    elif kind == "civilization" and founding.prints_whole(scene, subject(first)):
        about = ["z shows its whole mat."]
    elif decision.kind == "late-turn" or kind in ("charm", "join", "reserved", *income_mat.REARRANGING):
        about = about[:1] * (kind == "play")
    elif kind in _READ_WHOLE or kind in ("play", "copy", "give", "discard"):
        return [spaced((bold(choice.label), ICONS.spelt(" ".join(map(sentence, about))), stressed), "  ")]
    elif kind == "lay":
        about = [_other_hexes(scene), *about]
    elif kind == "plot" and decision.kind in placements.PLACING:
        about = [_other_plots(scene, offer), *about]
    elif kind == "take" and ids.kind(choice.place) != "income":
        about = [sentence(gist) for verb, gist in _GISTS.items() if verb in _verbs(ids.read_take(first))]
    elif kind == "upgrade":
        about = about[-1:]
    elif decision.kind == "power":
        about = [" ".join(map(sentence, about))]
    note = f"{note};" if note and sure else note
    return [spaced((bold(choice.label), ICONS.spelt(note), stressed), "  "), *map(ICONS.spelt, filter(None, about))]


def _verbs(benefit: str) -> set[str]:
    return {icon.verb for icon in leaves(parse(benefit))}


def is_deed(event: Event) -> bool:
    return event.level != "detail" and event.kind != report.AUTOMA_TURN


def _of_turn(events: Sequence[Event], like: Event) -> list[Event]:
    return [event for event in events[-_LONGEST_TURN:] if (event.step, event.seat) == (like.step, like.seat)]


def turn(scene: TapestryScene, move: Move) -> Sequence[Words]:
    """The whole turn of which a move is part, in ways from the fullest to the shortest."""
    seat, events = move[0].seat or 0, _of_turn(scene.events, move[0]) or move
    if not (deeds := list(filter(is_deed, log.told(events)))):
        return ()
    if any(event.kind == report.INCOME for event in deeds):
        return _income_turn(scene, seat, events)
    chief = min(deeds, key=lambda event: (*_CHIEF_DEEDS, event.kind).index(event.kind))
    told = [event.text.removeprefix(f"{scene.view.everyone[seat]} ") for event in deeds]
    if chief.kind == "advance":
        told[deeds.index(chief)] = f"moves to {names.track_space(*ids.read_track_space(chief.places[0]))}"
    gains = spaced(ICONS.change(count, what) for what, count in story.sums(events, seat) if count > 0)
    ways = [", ".join(told[:count]) for count in (3, 2)[not scene.roomy :] if chief in deeds[:count]]
    return [each for way in (*ways, told[deeds.index(chief)]) for each in (spaced((way, gains)), say(way))]


def _income_turn(scene: TapestryScene, seat: int, events: Sequence[Event]) -> list[Words]:
    """What it paid is never left out, and next comes the card that was played."""
    sums, name = dict(story.sums(events, seat)), f"{scene.view.everyone[seat]} "
    goods = sum(max(0, sums.get(each, 0)) for each in RESOURCES)
    points = ICONS.change(sums["vp"], "vp") if sums.get("vp") else None
    each = spaced((points, *(ICONS.change(sums[what], what) for what in RESOURCES if sums.get(what, 0) > 0)))
    paid = [each, spaced((points, (goods and f"+{counted(goods, 'resource')}") or None)), say(points) or each]
    news = sorted((event for event in events if event.kind in _INCOME_NEWS), key=lambda e: _INCOME_NEWS.index(e.kind))
    deeds = [f", {event.text.removeprefix(name)}" for event in news if event.level != "detail"]
    tails = ["".join(deeds[:count]) for count in (2, 1, 0)[not scene.roomy :]]
    return [say(spaced(("takes income", gains)), tail) for tail in tails for gains in paid]


def gist(scene: TapestryScene, move: Move) -> str:
    """The turn of which a move is part, in two or three words."""
    events = _of_turn(scene.events, move[0])
    if any(event.kind == report.INCOME for event in events):
        return "took income"
    places = (event.places[0] for event in events if event.kind == "advance")
    return next((f"to {names.track_space(*ids.read_track_space(place))}" for place in places), "")


def caption(scene: TapestryScene, events: Sequence[Event]) -> tuple[int | None, str, Words]:
    """A take that only pays or gains goes under the deed that it belongs to."""
    earlier = list(filter(is_deed, _of_turn(scene.events, events[0])))
    heading = next((event for event in earlier if event.kind == report.INCOME), None) or next(reversed(earlier), None)
    first = next(filter(is_deed, events), heading or events[0])
    if first.seat is None:
        return None, sentence(first.text)[:-1], ()
    name = f"{scene.view.everyone[first.seat]} "
    others = (event for event in log.told(events) if event is not first and not event.changes)
    asides = [
        event.text.removeprefix(name)
        for event in others
        if event.kind != report.AUTOMA_TURN and not _names_cards(event)
    ]
    sources = dict.fromkeys(event.source for event in events if event.changes and event.seat == first.seat)
    sums = (
        f"{story.changes(names.amount, (e for e in events if e.source == source), first.seat)} ({source})"
        for source in sources
    )
    return first.seat, first.text.removeprefix(name), spaced(map(ICONS.spelt, [*asides, *sums][:3]), MUTED(" · "))


def _names_cards(event: Event) -> bool:
    """The decision cards are seen, so their numbers need not be read out."""
    return any(ids.kind(place) == "decision" for place in event.places)
