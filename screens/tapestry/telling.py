"""The lines around the board: what an option would do, what is being watched, and what was last done."""

from collections.abc import Sequence

from rules.core import story
from rules.core.decision import subject
from rules.core.english import sentence
from rules.core.events import Event
from rules.core.story import Move
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import report
from rules.tapestry.words import log, places, prospects
from screens.canvas.paint import GOLD, MUTED
from screens.canvas.words import Words, bold, say, spaced
from screens.tapestry import founding
from screens.tapestry.style import ICONS, TapestryScene
from screens.widgets.scene import Offer

_CHIEF_DEEDS = (report.CONQUEST, report.INCOME, "advance", report.LANDMARK, "play")
"""What best stands for a turn, in this order."""
_LONGEST_TURN = 80
"""In events."""
_READ_WHOLE = ("card", "civilization", "capital", "tech", "goal")
"""Kinds of option, or of its place, whose text is what is being chosen."""


_TAGS = {
    "building": "Tags: ◊ fills a district, ★ a row or column.",
    "explore": "Each tag is that hex's best score.",
}


def _has_tags(scene: TapestryScene) -> bool:
    return any(not offer.choice.note.startswith("completes nothing") for offer in scene.offers if offer.choice.on_map)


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
    elif kind in _READ_WHOLE or kind in ("play", "copy", "give", "discard"):
        return [spaced((bold(choice.label), ICONS.spelt(" ".join(map(sentence, about))), stressed), "  ")]
    elif choice.on_map and decision.kind in _TAGS and _has_tags(scene):
        about = [_TAGS[decision.kind], *about]
    elif kind == "upgrade":
        about = about[-1:]
    elif decision.kind == "power":
        about = [" ".join(map(sentence, about))]
    return [spaced((bold(choice.label), ICONS.spelt(note), stressed), "  "), *map(ICONS.spelt, filter(None, about))]


def is_deed(event: Event) -> bool:
    return event.level != "detail" and event.kind != report.AUTOMA_TURN


def _of_turn(events: Sequence[Event], like: Event) -> list[Event]:
    return [event for event in events[-_LONGEST_TURN:] if (event.step, event.seat) == (like.step, like.seat)]


def turn(scene: TapestryScene, move: Move) -> Sequence[Words]:
    """The whole turn of which a move is part, in ways from the fullest to the shortest."""
    seat, events = move[0].seat or 0, _of_turn(scene.events, move[0]) or move
    if not (deeds := list(filter(is_deed, log.told(events)))):
        return ()
    chief = min(deeds, key=lambda event: (*_CHIEF_DEEDS, event.kind).index(event.kind))
    told = [event.text.removeprefix(f"{scene.view.everyone[seat]} ") for event in deeds]
    if chief.kind == "advance":
        told[deeds.index(chief)] = f"moves to {names.track_space(*ids.read_track_space(chief.places[0]))}"
    gains = spaced(ICONS.change(count, what) for what, count in story.sums(events, seat) if count > 0)
    ways = [", ".join(told[:count]) for count in (3, 2)[not scene.roomy :] if chief in deeds[:count]]
    return [each for way in (*ways, told[deeds.index(chief)]) for each in (spaced((way, gains)), say(way))]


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
        return None, first.text, ()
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
