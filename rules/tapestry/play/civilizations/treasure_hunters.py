from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LANDS, TERRAINS
from rules.tapestry.play import benefits, conquer_dice, science, territory, tracks
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item


class TreasureHunters(Script):
    GIVES = ("desert", "forest", "grassland", "mountain")
    MARK = "|".join(GIVES)
    TOKEN = "token"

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
        yield from territory.put(play, at, Item(seat, self.TOKEN))
        yield from self.give(terrain)
        if terrain == "grassland":
            yield from self._research()
        elif terrain == "desert":
            yield from self._roll_black(at)
        else:
            yield from conquer_dice.roll_and_take(play, seat, at, ("red", "red" if terrain == "forest" else "black"))

    def _research(self) -> Flow[None]:
        return science.research(self.play, self.seat, self.source, rolls=2)

    def _roll_black(self, at: str) -> Flow[None]:
        faces = yield from conquer_dice.roll_to_choose(self.play, self.seat, at, "black", 2)
        yield from benefits.one_of(self.play, self.seat, faces, ids.make("hex", at))


class RevisedTreasureHunters(TreasureHunters):
    TOKEN = "treasure"
    """Unlike a token, it counts for the achievement when toppled."""

    def _keeps(self, result: str) -> Flow[bool]:
        options = {ids.deed("keep"): result, ids.deed("reroll"): ""}
        return (yield from self.ask("keep that, or roll once more?", options)) == ids.deed("keep")

    def _research(self) -> Flow[None]:
        rolled = yield from science.results(self.play, self.seat)
        if not (yield from self._keeps(f"advance {'/'.join(rolled)}")):
            rolled = yield from science.results(self.play, self.seat)
        moves = tracks.steps(self.play, self.seat, rolled)
        yield from tracks.choose_and_move(self.play, self.seat, moves, self.source, may=True)

    def _roll_black(self, at: str) -> Flow[None]:
        faces = yield from conquer_dice.roll(self.play, self.seat, at, ["black"])
        if not (yield from self._keeps(faces[0])):
            faces = yield from conquer_dice.roll(self.play, self.seat, at, ["black"])
        yield from conquer_dice.take_faces(self.play, self.seat, at, faces)
