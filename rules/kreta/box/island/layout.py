"""Where each province lies, worked out from what it touches. Points are complex numbers: east is 1, south is 1j."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeAlias

from rules.kreta.box.types import Box

Border: TypeAlias = tuple[str, str]
Places: TypeAlias = dict[str, complex]

ACROSS_A_CORNER = 1.45
"""How far apart two provinces lie that share only a fort space, if neighbours lie 1 apart."""
_ROUNDS = 40
_WORK = 400_000
"""How many times a pair of provinces may be adjusted. A count, unlike a clock, gives the same map on every machine."""


class Layout(NamedTuple):
    places: Places
    borders: Sequence[Border]
    """Those that can be drawn without crossing another."""


def lay_out(box: Box) -> list[Layout]:
    """A few layouts, best first, with the island's length from west to east unless the owner gave positions."""
    given = {name: complex(*each.position) for name, each in box.provinces.items() if each.position}
    found: list[tuple[int, float, Layout]] = []
    tries = max(1, min(12, _WORK // (_ROUNDS * len(box.provinces) ** 2)))
    for borders in dict.fromkeys((tuple(box.borders), _plausible(box))):
        distances = _distances(box, borders)
        for attempt in range(tries):
            places = _settle(distances, _start(distances, given, attempt), Random(attempt), gently=len(given) > 2)
            places = _turned(places, given)
            drawable = _uncrossed(places, borders)
            strain = sum((abs(places[a] - places[b]) / far - 1) ** 2 for (a, b), far in distances.items())
            found.append((-len(drawable), round(strain, 6), Layout(places, drawable)))
            if attempt >= 2 and len(drawable) == len(borders):
                break
        if min(each[0] for each in found) == -len(box.borders):
            break
    return [layout for *_, layout in sorted(found, key=lambda each: each[:2])[:3]]


def _plausible(box: Box) -> tuple[Border, ...]:
    """The borders without those, such as a ferry, that would fold the map: no fort space or neighbour is shared."""
    return tuple(
        (a, b)
        for a, b in box.borders
        if box.forts_around[a] & box.forts_around[b] or set(box.neighbours[a]) & set(box.neighbours[b])
    )


def _distances(box: Box, borders: Collection[Border]) -> dict[Border, float]:
    names = list(box.provinces)
    far = {a: dict.fromkeys(names, float(len(names))) | {a: 0.0} for a in names}
    for a, b in box.borders:
        far[a][b] = far[b][a] = 1.0 if (a, b) in borders else len(names) / 2
    for provinces in box.forts.values():
        for a, b in combinations(provinces, 2):
            if box.steps[a][b] == 2:
                far[a][b] = far[b][a] = ACROSS_A_CORNER
    for via in names:
        onward = far[via]
        for row in far.values():
            row.update({b: way for b in names if (way := row[via] + onward[b]) < row[b]})
    return {(a, b): far[a][b] for a, b in combinations(names, 2)}


def _start(distances: dict[Border, float], given: Places, attempt: int) -> Places:
    random = Random(attempt)
    names = dict.fromkeys(name for pair in distances for name in pair)
    known = [(abs(given[a] - given[b]), far) for (a, b), far in distances.items() if a in given and b in given]
    scale = sum(far for _, far in known) / (sum(apart for apart, _ in known) or 1)
    middle = sum(given.values()) / (len(given) or 1)
    return {
        name: (given.get(name, middle) - middle) * scale + complex(random.random(), random.random()) / 4
        for name in names
    }


def _settle(distances: dict[Border, float], places: Places, random: Random, *, gently: bool) -> Places:
    """Stress minimisation by stochastic descent (Zheng, Pawar and Goodman, 2018)."""
    pairs = [(a, b, far) for (a, b), far in distances.items()]
    first = 1.0 if gently else max(distances.values()) ** 2
    for done in range(_ROUNDS):
        step = first * (0.03 / first) ** (done / (_ROUNDS - 1))
        if done % 4 == 0:
            pairs.sort(key=lambda _: random.random())
        for a, b, far in pairs:
            gap = places[a] - places[b] or 0.001
            pull = gap * (1 - far / abs(gap)) * min(1.0, step / (far * far)) / 2
            places[a] -= pull
            places[b] += pull
    return places


def _turned(places: Places, given: Places) -> Places:
    """Turned, and mirrored if need be, to match the given positions; or else with the first province north-west."""
    middle = sum(places.values()) / len(places)
    places = {name: at - middle for name, at in places.items()}
    if len(set(given.values())) > 1:
        centre = sum(given.values()) / len(given)
        mirrored = {name: at.conjugate() for name, at in places.items()}
        fits = [
            (sum((at - centre) * each[name].conjugate() for name, at in given.items()), each)
            for each in (places, mirrored)
        ]
        turn, places = max(fits, key=lambda fit: abs(fit[0]))
        return {name: at * turn / (abs(turn) or 1) for name, at in places.items()}
    axis = sum(at * at for at in places.values()) ** 0.5 or 1
    places = {name: at * abs(axis) / axis for name, at in places.items()}
    first = next(iter(places.values()))
    east, south = (-1 if part > 0 else 1 for part in (first.real, first.imag))
    return {name: complex(at.real * east, at.imag * south) for name, at in places.items()}


def _uncrossed(places: Places, borders: Sequence[Border]) -> list[Border]:
    def parts(line: Border, ends: Border) -> bool:
        start, way = places[line[0]], (places[line[1]] - places[line[0]]).conjugate()
        return ((places[ends[0]] - start) * way).imag * ((places[ends[1]] - start) * way).imag < 0

    # No flat map has as many as three borders for each province.
    borders = sorted(borders, key=lambda pair: abs(places[pair[0]] - places[pair[1]]))[: 3 * len(places)]
    crossings = [(a, b) for a, b in combinations(borders, 2) if len({*a, *b}) == 4 and parts(a, b) and parts(b, a)]
    counts, dropped = Counter(border for pair in crossings for border in pair), set[Border]()
    for pair in crossings:
        if dropped.isdisjoint(pair):
            dropped.add(max(pair, key=counts.__getitem__))
    return [border for border in borders if border not in dropped]
