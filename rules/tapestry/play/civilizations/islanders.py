from rules.core.decision import Flow
from rules.tapestry.box.geography import Sides
from rules.tapestry.play import explore, territory
from rules.tapestry.play.asking import choose
from rules.tapestry.play.script import Script

LAID_ON_ARRIVAL = 4


class Islanders(Script):
    GIVES = ("coast",)

    def _lay(self, tile: str) -> Flow[int]:
        land = territory.island(self.play, self.seat)
        option = yield from choose(
            self.seat, "island", self.source, explore.ways_to_lay(land, land.blank(), tile), tile
        )
        return explore.lay(self.play, self.seat, land, tile, option).vp

    def _pick_tile(self, prompt: str) -> Flow[str]:
        room = territory.island(self.play, self.seat).blank()
        return self.pick(prompt, "tile", self.player.tiles if room else (), may=True)

    def start(self, mid_game: bool) -> Flow[None]:
        for _ in range(LAID_ON_ARRIVAL if mid_game else 0):
            if not (tile := (yield from self._pick_tile("lay a tile on your island, for nothing?"))):
                return
            yield from self._lay(tile)

    def income(self) -> Flow[None]:
        if tile := (yield from self._pick_tile("explore your island?")):
            yield from self.host_tile(tile)

    def can_host_tile(self) -> bool:
        return self.state.turn_kind == "advance" and bool(territory.island(self.play, self.seat).blank())

    def host_tile(self, tile: str) -> Flow[None]:
        vp = yield from self._lay(tile)
        yield from explore.reward(self.play, self.seat, tile, vp)

    def end_game(self) -> Flow[None]:
        land = territory.island(self.play, self.seat)
        for _ in range(sum(is_coast(land, at, land.sides(at) or ()) for at in land.laid)):
            yield from self.give("coast")

    def leave(self) -> None:
        self.state.tiles.discards += sorted(laid.tile for laid in self.player.island.values())
        self.player.island.clear()


class RevisedIslanders(Islanders):
    def early_income(self) -> Flow[None]:
        return self.income()


def is_coast(land: territory.Land, at: str, sides: Sides) -> bool:
    inward = [side for side, _ in land.box.layouts[land.name].facing[at]]
    return all(edge == "WW" for side, edge in enumerate(sides) if side not in inward)
