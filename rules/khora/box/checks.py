"""Mistakes in the components that their types cannot catch."""

from collections.abc import Iterator

from rules.core.secrets import HIDDEN
from rules.khora.box.terms import ACTIONS, TRACKS
from rules.khora.box.types import MAX_SEATS, Box


def mistakes(box: Box) -> Iterator[str]:
    figures = box.figures
    yield from (f"tracks.toml: the track {track!r} is missing." for track in TRACKS if track not in box.tracks)
    for stock in ("citizens", "troops", "tax", "glory", "dice"):
        if stock not in figures.limits:
            yield f"figures.toml > limits: the field {stock!r} is missing."
    if box.limits.get("dice", 0) > len(ACTIONS):
        yield "figures.toml > limits > dice: there are only 7 action tiles."
    if len(box.cities) < MAX_SEATS:
        yield f"cities.toml: there must be at least {MAX_SEATS} cities."
    if len(box.cards) < MAX_SEATS * figures.draft:
        yield "cards.toml: there are too few cards for the draft."
    if HIDDEN in box.cards:
        yield f"cards.toml: no card can have the id {HIDDEN!r}."
    for name, card in box.cards.items():
        if not card.name:
            yield f"cards.toml > {name}: the field 'name' is missing."
    for name, space in box.spaces.items():
        if not space.minors and not space.majors:
            yield f"spaces.toml > {name}: it needs `minors` or `majors`."
    for name, event in box.events.items():
        if event.round is not None and box.fixed_events[event.round] != name:
            yield f"events.toml > {name} > round: taken."
    if len(box.random_events) < sum(number not in box.fixed_events for number in range(1, figures.rounds + 1)):
        yield f"events.toml: too few events for {figures.rounds} rounds."
