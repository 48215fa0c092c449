"""Moving between options, wherever they are drawn."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from textual.geometry import Region

from screens.widgets.scene import Offer

T = TypeVar("T")


def nearest(regions: Mapping[T, Region], here: T, among: Iterable[T], dx: int, dy: int) -> T | None:
    """The closest place in a direction. A row counts double, being about twice as tall as a column is wide."""
    start, costs = regions[here], {}
    for place in among:
        if place != here and (there := regions.get(place)):
            x, y = there.center[0] - start.center[0], 2 * (there.center[1] - start.center[1])
            along, across = x * dx + y * dy, abs(x * dy + y * dx)
            if along > 0:
                costs[place] = along + 2.5 * across
    return min(costs, key=costs.__getitem__, default=None)


class Cursor:
    def __init__(self, offers: Sequence[Offer] = ()) -> None:
        self.offers = offers
        self.on_map = [at for at, offer in enumerate(offers) if offer.choice.on_map and offer.option is not None]
        self.on_map.sort(key=lambda at: -offers[at].choice.worth)
        open_ones = (at for at, offer in enumerate(offers) if offer.option is not None and not offer.choice.on_map)
        best = max(open_ones, key=lambda at: offers[at].choice.worth, default=0)
        self.index = self.on_map[0] if self.on_map and offers[0].choice.on_map else best
        self.clicked = ""
        """The place that a click has selected, and that another would take."""
        self.listed = [at for at, offer in enumerate(offers) if not offer.choice.on_map]
        self._last_on_map = self.on_map[0] if self.on_map else 0

    @property
    def lit(self) -> Offer | None:
        return self.offers[self.index] if self.offers else None

    @property
    def can_turn(self) -> bool:
        return len({self.offers[at].choice.place for at in self.on_map}) < len(self.on_map)

    def go(self, index: int) -> None:
        self.index, self.clicked = index, ""
        if index in self.on_map:
            self._last_on_map = index

    def point_at(self, option: str, *then: str) -> None:
        """Where the ways of turning an option go on to different choices, at the one that goes on as `then` does."""
        self.go(next((at for at, offer in enumerate(self.offers) if offer.option == option), self.index))
        for at in self.at_place(self.offers[self.index].choice.place) if then and self.index in self.on_map else ():
            first, *rest = self.offers[at].options or ("",)
            if first == option and rest and sorted(rest) == sorted(then[: len(rest)]):
                self.go(at)

    def at_place(self, place: str) -> list[int]:
        return [at for at, offer in enumerate(self.offers) if offer.choice.place == place and offer.option is not None]

    def go_to_place(self, place: str) -> bool:
        """Turns the piece to score most there, or else keeps it as it is."""
        if not (found := self.at_place(place)):
            return False
        if self.index not in found:
            turn = self.offers[self._last_on_map].choice.turn
            self.go(max(found, key=lambda at: (self.offers[at].choice.worth, self.offers[at].choice.turn == turn)))
        return True

    def move(self, dx: int, dy: int, bodies: Mapping[int, Region]) -> None:
        """To the nearest option that way. Left and right keep to the row, and at its end go on to the next."""
        reachable = {at: bodies[at] for at in (*self.on_map, *self.listed) if at in bodies}
        if self.index not in reachable:
            self._step([*self.on_map, *self.listed], dx + dy)
            return
        in_order = sorted(reachable, key=lambda at: reachable[at][1::-1])
        found = nearest(reachable, self.index, reachable, dx, dy) if dy or self.index in self.on_map else None
        if found is not None and found in self.on_map:
            self.go_to_place(self.offers[found].choice.place)
        elif found is not None:
            self.go(found)
        elif self.index not in self.on_map:
            self._step(in_order, dx + dy)

    def cycle(self) -> None:
        """Visits every place, best first, and then every listed option, so that nothing is out of the arrows' reach."""
        firsts = {self.offers[at].choice.place: at for at in reversed(self.on_map)}
        if self.index in self.on_map:
            self.index = firsts[self.offers[self.index].choice.place]
        self._step(sorted(firsts.values(), key=self.on_map.index) + self.listed, 1)

    def turn(self, step: int = 1) -> None:
        if self.index in self.on_map:
            here = [at for at in self.at_place(self.offers[self.index].choice.place) if at in self.on_map]
            self._step(sorted(here, key=lambda at: self.offers[at].choice.turn), step)

    def _step(self, ring: Sequence[int], step: int) -> None:
        if ring:
            self.go(ring[(ring.index(self.index) + step) % len(ring)] if self.index in ring else ring[0])
