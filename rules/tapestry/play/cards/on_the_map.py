"""Tapestry cards that change exploring, conquering or who holds a territory."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import FLOATING, LANDS, TERRAINS
from rules.tapestry.play import achievements, conquer, conquer_dice, explore, gains, powers, seats, territory
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item

CARTOGRAPHY_VP = 3


def _own_tiles(script: Script) -> list[str]:
    return [at for at in script.player.territories if at in script.state.laid]


class AgeOfSail(Script):
    GIVES = ("draw", "gift")

    def before_explore(self) -> Flow[None]:
        yield from self.give("draw")
        rivals, tiles = seats.in_play(self.state, seats.opponents(self.state, self.seat)), self.player.tiles
        options = dict.fromkeys(ids.each("tile", tiles if rivals and len(tiles) > 1 else ()), self.power.gives["gift"])
        if tile := subject((yield from self.ask("give a tile away?", options, may=True))):
            rival = int((yield from self.pick("give it to whom?", "player", rivals)))
            self.say("gives {} a tile", seats.name(self.play, rival))
            gains.lose_tile(self.play, self.seat, tile, self.source)
            yield from explore.receive_tiles(self.play, rival, [tile], self.source)
            yield from self.give("gift")


class Cartography(Script):
    def played(self) -> Flow[None]:
        found = yield from explore.explore_new(self.play, self.seat, self.source)
        if found and found.vp >= CARTOGRAPHY_VP and not (yield from conquer.is_given_up(self.play, self.seat)):
            reachable = [at for at in conquer.targets(self.play, self.seat) if at == found.at]
            if (yield from self.pick("conquer it?", "hex", reachable, may=True)):
                yield from conquer.conquer(self.play, self.seat, found.at)


class Colonialism(Script):
    GIVES = ("desert", "forest", "grassland", "mountain")

    def played(self) -> Flow[None]:
        land, gives = territory.land(self.play), self.power.gives
        yields = {
            ids.make("hex", at): ", ".join(gives[TERRAINS[letter]] for letter in land.terrains(at) if letter in LANDS)
            for at in _own_tiles(self)
        }
        yield from self.ask_for_benefit("pick a territory", yields)


class Exploitation(Script):
    def replace_side_vp(self, tile: str, vp: int) -> Flow[bool]:
        benefit = self.box.territory_tiles[tile].benefit
        twice = f"{benefit}, {benefit}"
        options = {ids.deed("twice"): twice, ids.deed("once"): f"{vp} vp, {benefit}"}
        if not benefit or (yield from self.ask("take the benefit twice?", options)) == ids.deed("once"):
            return False
        yield from resolve(self.play, self.seat, twice, ids.make("tile", tile))
        return True


class ManifestDestiny(Script):
    def played(self) -> Flow[None]:
        yields = {ids.make("hex", at): territory.benefit(self.play, at) for at in _own_tiles(self)}
        yield from self.ask_for_benefit("take a tile's benefit?", yields, may=True)


class Migration(Script):
    def played(self) -> Flow[None]:
        play, state, around = self.play, self.state, territory.layout(self.play).around
        remote = [
            at
            for at in territory.explorable(play, self.seat, anywhere=True)
            if not any(territory.controllers(state, near) for near in around[at])
        ]
        if found := (yield from explore.explore(play, self.seat, remote, self.source, map_only=True)):
            for _ in range(min(self.player.outposts, self.power.uses - len(territory.items(state, found.at)))):
                self.say_on_map("puts an outpost on {}", found.at)
                yield from territory.put_outpost(play, self.seat, found.at)


class Militarism(Script):
    def laid_tile(self, at: str) -> Flow[None]:
        free = self.player.outposts and not territory.items(self.state, at)
        if (yield from self.pick("put an outpost on it?", "outpost", [at] if free else [], may=True)):
            self.say_on_map("puts an outpost on {}", at)
            yield from territory.put_outpost(self.play, self.seat, at)


class NationalParks(Script):
    def can_host(self, piece: str) -> bool:
        return bool(territory.lightly_held(self.state, self.seat))

    def host(self, piece: str) -> Flow[None]:
        at = yield from self.pick("put it on the map", "hex", territory.lightly_held(self.state, self.seat))
        self.say_on_map("builds on {}", at)
        yield from territory.put(self.play, at, Item(self.seat, piece))
        die = yield from self.pick("roll which die?", "do", ["red", "black"])
        yield from conquer_dice.roll_and_take(self.play, self.seat, at, [die])


class PirateRule(Script):
    def took_dice(self, at: str, red: str) -> Flow[None]:
        yield from self.gain(territory.benefit(self.play, at))


class Revolution(Script):
    GIVES = ("instead",)

    def _fallen(self) -> list[str]:
        return [
            ids.make("hex", at)
            for at in territory.layout(self.play).hexes
            if at not in self.player.territories and any(map(self._can_rise, territory.items(self.state, at)))
        ]

    def _can_rise(self, item: Item) -> bool:
        return item.kind == "outpost" and item.owner == self.seat and item.toppled_by is not None

    def played(self) -> Flow[None]:
        instead = self.power.gives["instead"]
        option = yield from self.ask("rise up?", {**dict.fromkeys(self._fallen(), ""), ids.take(instead): instead})
        if option == ids.take(instead):
            yield from self.gain(instead)
            return
        for left in reversed(range(self.power.uses)):
            for item in self.state.items[subject(option)]:
                if item.kind != FLOATING:
                    item.toppled_by = None if item.owner == self.seat else self.seat
            territory.update_control(self.state, subject(option))
            self.say_on_map("takes {} back", subject(option))
            yield from achievements.check_topples(self.play, self.seat)
            yield from powers.counts_changed(self.play, self.seat)
            if not left or not (option := (yield from self.ask("rise up elsewhere?", self._fallen(), may=True))):
                return
