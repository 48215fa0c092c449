"""A scenario's own figures for our stand-ins, and the box as one table plays with it."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from rules.hara.box.deeds import Strike
from rules.hara.box.types import Box, Card, Change, Corrupted
from rules.hara.box.vocabulary import Gain, If

FIGURES: dict[str, dict[str, int]] = {
    "champions": {"dusk-might": 0},
    "corrupted": {"health": 1, "attack": 0, "power": 0, "strikes": 1},
    "pieces": {"health": 1, "attack": 0},
    "monsters": {"health": 1, "attack": 0},
    "rifts": {"rating": 1, "passed": 0, "failed": 0},
    "quests": {"count": 1},
    "figures": {"spirit": 0, "rest-spirit": 0, "level-up": 1, "dreamstone": 1, "defeat-loss": 0, "victor-gold": 0},
}
"""What a scenario may change in each file, and the least that it can become."""


def in_force(box: Box, scenario: str, seats: int) -> Iterator[tuple[Change, int]]:
    """Each change that this table plays with, and its size."""
    for change in box.scenarios[scenario].changes if scenario in box.scenarios else ():
        amount = change.by[min(seats, len(change.by)) - 1]
        if amount and (change.of == "figures" or subjects(box, change)):
            yield change, amount


def subjects(box: Box, change: Change) -> list[str]:
    """Published figures, and those that an owner has typed in, are never changed."""
    entries: Mapping[str, Card] = getattr(box, change.of)
    return [name for name, card in entries.items() if card.stand_in and change.only in (None, name)]


def in_play(box: Box, seats: int, settings: Mapping[str, str]) -> Box:
    for change, amount in in_force(box, settings["scenario"], seats):
        if change.of == "figures":
            box = replace(box, figures=_changed(box.figures, change, amount))
        else:
            entries = getattr(box, change.of)
            changed = {name: _changed(entries[name], change, amount) for name in subjects(box, change)}
            box = replace(box, **{change.of: entries | changed})
    return box


def _changed(entry: Any, change: Change, amount: int) -> Any:
    least, field = FIGURES[change.of][change.figure], change.figure.replace("-", "_")
    if change.figure == "strikes":
        return _with_strikes(entry, amount, least)
    if change.figure == "dusk-might":
        gained = (If(test="dusk", then=(Gain(what="might", amount=amount),)),) if amount > least else ()
        return replace(entry, on=entry.on | {"turn-start": (*entry.on.get("turn-start", ()), *gained)})
    if change.figure == "rest-spirit":
        return replace(entry, rest={**entry.rest, "spirit": max(least, entry.rest.get("spirit", 0) + amount)})
    return replace(entry, **{field: max(least, getattr(entry, field) + amount)})


def _with_strikes(card: Corrupted, amount: int, least: int) -> Corrupted:
    abilities = {
        name: replace(
            ability,
            deeds=tuple(
                replace(deed, damage=max(least, deed.damage + amount)) if isinstance(deed, Strike) else deed
                for deed in ability.deeds
            ),
        )
        for name, ability in card.abilities.items()
    }
    return replace(card, abilities=abilities)
