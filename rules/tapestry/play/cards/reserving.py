"""Tapestry cards that put something by for the last income turn."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.vocabulary import parse
from rules.tapestry.play import (
    benefits,
    buildings,
    conquer,
    decks,
    explore,
    gains,
    masterpieces,
    reserve,
    tech,
    territory,
)
from rules.tapestry.play.asking import choose
from rules.tapestry.play.script import Script
from rules.tapestry.state import Deck, Drawn, Item


class Reminder(Script):
    GIVES, RESERVES = ("later",), ("reminder",)

    def played(self) -> Flow[None]:
        return reserve.put(self, "reminder")

    def release(self, thing: str) -> Flow[None]:
        yield from self.give("later")


class ReservedBuilding(Script):
    GIVES, RESERVES = ("building",), ("building",)

    def played(self) -> Flow[None]:
        name = self.power.gives["building"]
        if buildings.take_from_row(self.play, self.seat, name, "lifts {}, uncovering {}"):
            yield from reserve.put(self, ids.make("building", name))

    def release(self, thing: str) -> Flow[None]:
        return buildings.receive(self.play, self.seat, subject(thing), self.source)


class GenerationShips(Script):
    GIVES: ClassVar[Sequence[str]] = ("instead",)
    RESERVES: ClassVar[Sequence[Kind]] = ("space",)

    def _reserve_one(self, deck: Deck, kind: Drawn) -> Flow[None]:
        kept = yield from decks.draw_and_keep(self.play, self.seat, deck, kind, self.source, self.power.uses)
        yield from reserve.put(self, *ids.each(kind, kept))

    def played(self) -> Flow[None]:
        return self._reserve_one(self.state.space, "space")

    def _explore(self, tile: str) -> Flow[None]:
        self.player.space_tiles.append(tile)
        return explore.explore_space(self.play, self.seat, tile)

    def release(self, thing: str) -> Flow[None]:
        instead = self.power.gives["instead"]
        useful = benefits.is_useful(self.play, self.seat, parse(instead), self.source)
        options = {thing: ""} | ({ids.take(instead): instead} if useful else {})
        if (yield from self.ask("explore it, or discard it?", options)) == thing:
            yield from self._explore(subject(thing))
        else:
            self.state.space.discards.append(subject(thing))
            yield from self.gain(instead)


class EcstaticVisions(GenerationShips):
    GIVES, RESERVES = (), ("space", "masterpiece")

    def played(self) -> Flow[None]:
        art, space = self.state.masterpieces, self.state.space
        options = [ids.deed("masterpieces")] * bool(art.pile or art.discards) + [ids.deed("space-tiles")] * bool(
            space.pile
        )
        if (yield from self.ask("draw from which?", options)) == ids.deed("masterpieces"):
            yield from self._reserve_one(art, "masterpiece")
        else:
            yield from self._reserve_one(space, "space")

    def release(self, thing: str) -> Flow[None]:
        kind, name = ids.read(thing)
        if kind == "space":
            return self._explore(name)
        self.player.masterpieces.append(name)
        return masterpieces.perform(self.play, self.seat, name)


class LostArtifacts(Script):
    RESERVES = ("tech",)

    def played(self) -> Flow[None]:
        if name := (yield from decks.pick_from_display(self.play, self.seat, "tech", self.source)):
            yield from reserve.put(self, ids.make("tech", name))

    def release(self, thing: str) -> Flow[None]:
        card = yield from tech.receive(self.play, self.seat, subject(thing))
        for _ in range(self.power.uses):
            yield from tech.upgrade_card(self.play, self.seat, card, "freely")


class QuestCulture(Script):
    RESERVES = ("tile",)

    def played(self) -> Flow[None]:
        tiles = []
        for _ in range(self.power.uses):
            tiles.append((yield from decks.draw_for(self.play, self.seat, self.state.tiles, "tile", self.source)))
        yield from reserve.put(self, *ids.each("tile", filter(None, tiles)))

    def release(self, thing: str) -> Flow[None]:
        gains.gain_tiles(self.play, self.seat, [subject(thing)], self.source)
        hexes = territory.explorable(self.play, self.seat, anywhere=True)
        yield from explore.explore(self.play, self.seat, hexes, self.source, subject(thing))


class ZombieArmy(Script):
    RESERVES = ("outpost",)

    def played(self) -> Flow[None]:
        taken = 0
        while taken < self.power.uses:
            alone = [at for at in self.player.territories if territory.items(self.state, at) == [Item(self.seat)]]
            if not (at := (yield from self.pick("reserve an outpost from here?", "hex", alone, may=True))):
                break
            self.say_on_map("lifts the outpost from {}", at)
            territory.take_off(self.play, at, Item(self.seat))
            taken += 1
        yield from reserve.put(self, *["outpost"] * taken)

    def release(self, thing: str) -> Flow[None]:
        targets = ids.each("hex", conquer.targets(self.play, self.seat, conquer.RESERVED))
        if at := subject((yield from choose(self.seat, "conquer", self.source, targets))):
            yield from conquer.conquer(self.play, self.seat, at, conquer.RESERVED)
        else:
            self.player.lost_outposts += 1
