from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LANDS, TERRAINS
from rules.tapestry.play import benefits, conquer, science, territory
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item


class TreasureHunters(Script):
    GIVES = ("desert", "forest", "grassland", "mountain")
    MARK = "|".join(GIVES)

    def income(self) -> Flow[None]:
        play, seat, land = self.play, self.seat, territory.land(self.play)
        empty = territory.empty_nearby(play, seat)
        sites = {TERRAINS[letter]: [at for at in empty if letter in land.terrains(at)] for letter in LANDS}
        options = {
            ids.make("treasure", each): self.power.gives[each]
            for each in sites
            if sites[each] and each not in self.marks
        }
        if not (terrain := subject((yield from self.ask("hunt a treasure?", options, may=True)))):
            return
        at = yield from self.pick("claim a territory", "hex", sites[terrain])
        self.marks.append(terrain)
        self.say_on_map("claims {} for its {}", at, terrain)
        yield from territory.put(play, at, Item(seat, "token"))
        yield from self.give(terrain)
        if terrain == "grassland":
            yield from science.research(play, seat, self.source, rolls=2)
        elif terrain == "desert":
            yield from benefits.one_of(play, seat, conquer.roll(play, seat, "black", "black"), ids.make("hex", at))
        else:
            faces = conquer.roll(play, seat, "red", "red" if terrain == "forest" else "black")
            yield from conquer.take_faces(play, seat, at, faces)
