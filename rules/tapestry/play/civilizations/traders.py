from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.vocabulary import points
from rules.tapestry.play import benefits, territory
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item


class Traders(Script):
    GIVES = ("neighbour",)
    MARK, MARKS = r"hex:-?\d,-?\d", "Traders placed"

    def _reward(self, at: str) -> str:
        if territory.items(self.state, at):
            return territory.benefit(self.play, at)
        around = territory.layout(self.play).around[at]
        rivals = sum(any(seat != self.seat for seat in territory.controllers(self.state, near)) for near in around)
        return f"{rivals * points(self.power.gives['neighbour'])} vp"

    def income(self) -> Flow[None]:
        empty = [at for at in territory.land(self.play).explored() if not territory.items(self.state, at)]
        hexes = territory.lone_rival_outposts(self.state, self.seat) + empty
        rewards = {ids.make("hex", at): self._reward(at) for at in hexes if len(self.marks) < self.power.uses}
        if option := (yield from self.ask("place a trader?", rewards, may=True)):
            self.marks.append(option)
            self.say_on_map("places a trader on {}", subject(option))
            yield from territory.put(self.play, subject(option), Item(self.seat, "trader"))
            yield from self.gain(rewards[option])

    def rival_left_die(self, at: str, face: str) -> Flow[None]:
        if Item(self.seat, "trader") in territory.items(self.state, at):
            yield from benefits.one_of(self.play, self.seat, [face], ids.make("hex", at), may=True)
