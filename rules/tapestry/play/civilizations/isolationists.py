from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.geography import shared_terrain
from rules.tapestry.box.terms import LANDS
from rules.tapestry.play import territory
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item, Position


class Isolationists(Script):
    GIVES, ROWS = ("token",), ("land",)
    MARK, MARKS = r"hex:-?\d,-?\d", "Tokens placed"

    def conquered_empty(self, at: str) -> Flow[None]:
        if len(self.marks) < self.power.uses and len(territory.items(self.state, at)) == 1:
            offer = {ids.make("token", at): self.power.gives["token"]}
            if (yield from self.ask("add a token, to make it safe?", offer, may=True)):
                self.marks.append(ids.make("hex", at))
                self.say_on_map("makes {} safe with a token", at)
                yield from territory.put(self.play, at, Item(self.seat, "token"))
                yield from self.give("token")

    def end_game(self) -> Flow[None]:
        yield from self.by_count("land", largest_land_mass(self.play, self.seat))


def largest_land_mass(position: Position, seat: int) -> int:
    land, facing = territory.land(position), territory.layout(position).facing
    sides = {at: land.sides(at) or () for at in position.state.players[seat].territories}
    largest = 0
    for terrain in LANDS:
        for start in (at for at in sides if terrain in land.terrains(at)):
            mass = [start]
            for at in mass:
                mass += [
                    near
                    for side, near in facing[at]
                    if near in sides
                    and near not in mass
                    and terrain in shared_terrain(sides[at][side], sides[near][(side + 3) % 6])
                ]
            largest = max(largest, len(mass))
    return largest
