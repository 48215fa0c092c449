"""A scenario's own figures, in words."""

from collections.abc import Container, Iterator, Sequence

from rules.core.english import joined, listed
from rules.hara.box import changes
from rules.hara.box.types import Box
from rules.hara.play.scenarios import SCENARIOS

_EVERY = {
    "champions": "each stand-in champion",
    "corrupted": "each Corrupted but Ame",
    "pieces": "each stand-in piece",
    "monsters": "each Monster",
    "rifts": "each Rift",
    "quests": "each Quest",
}
_FIGURES = {
    "health": "Health",
    "attack": "attack",
    "dusk-might": "Might in each turn at Dusk",
    "power": "in its passive",
    "strikes": "damage in its abilities",
    "rating": "to its challenge",
    "passed": "energy for a pass",
    "failed": "energy for a failure",
    "count": "to do",
    "spirit": "starting Spirit",
    "rest-spirit": "Spirit from a rest",
    "level-up": "energy to reach a level",
    "dreamstone": "from a Dreamstone",
    "defeat-loss": "of each energy lost in a defeat",
    "victor-gold": "Gold for defeating a player",
}


def _told(box: Box, scenario: str, seats: int, absent: Container[str] = ()) -> str:
    """Changes to the same thing are told together."""
    groups: dict[str, list[str]] = {}
    for change, amount in changes.in_force(box, scenario, seats):
        if change.of == "champions" and change.only in absent:
            continue
        name = getattr(box, change.of)[change.only].name if change.only else _EVERY.get(change.of, "")
        groups.setdefault(name, []).append(f"{amount:+} {_FIGURES[change.figure]}")
    return "; ".join(joined(name, listed(parts), by=" has ") for name, parts in groups.items())


def at_table(box: Box, scenario: str, champions: Sequence[str | None]) -> str:
    """The `champions` are by seat. Until all are chosen, any may yet play."""
    told = _told(box, scenario, len(champions), box.champions.keys() - champions if all(champions) else ())
    return told and f"Our figures here, already counted on the cards: {told}."


def by_table(box: Box, scenario: str) -> Iterator[str]:
    """A line for the table sizes that play with the same figures."""
    runs: dict[str, list[int]] = {}
    for seats in SCENARIOS[scenario].seats:
        runs.setdefault(_told(box, scenario, seats), []).append(seats)
    for told, sizes in runs.items():
        if told:
            tables = f" for {listed(map(str, sizes), 'or')} {'player' if sizes == [1] else 'players'}"
            yield f"Our figures{tables if len(runs) > 1 else ''}: {told}."
