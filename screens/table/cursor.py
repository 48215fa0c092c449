"""Moving between options, in the list or on the board."""

from collections.abc import Iterable, Mapping, Sequence

from textual.geometry import Region

from screens.widgets.scene import Offer


def nearest(regions: Mapping[str, Region], here: str, among: Iterable[str], dx: int, dy: int) -> str | None:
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
        self.index = self.on_map[0] if self.on_map and offers[0].choice.on_map else 0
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

    def point_at(self, option: str) -> None:
        self.go(next((at for at, offer in enumerate(self.offers) if offer.option == option), self.index))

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

    def move(self, dx: int, dy: int, regions: Mapping[str, Region]) -> None:
        if not self.on_map:
            self._step(self.listed, dx + dy)
        elif self.index not in self.on_map:
            self.go(self._last_on_map)
        elif (here := self.offers[self.index].choice.place) not in regions:
            self._step(self.on_map, dx + dy)
        elif place := nearest(regions, here, (self.offers[at].choice.place for at in self.on_map), dx, dy):
            self.go_to_place(place)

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
