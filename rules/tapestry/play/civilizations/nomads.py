from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import benefits, territory
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item


class Nomads(Script):
    GIVES = ("reinforce",)

    def _hexes(self) -> dict[str, str]:
        own = dict.fromkeys(
            ids.each("hex", territory.lightly_held(self.state, self.seat)), self.power.gives["reinforce"]
        )
        return own | dict.fromkeys(ids.each("hex", territory.empty_nearby(self.play, self.seat)), "")

    def can_host(self, piece: str) -> bool:
        return bool(self._hexes())

    def host(self, piece: str) -> Flow[None]:
        hexes = self._hexes()
        option = yield from self.ask("put it on the map", hexes)
        self.say_on_map("builds on {}", subject(option))
        yield from territory.put(self.play, subject(option), Item(self.seat, piece))
        yield from self.gain(hexes[option])


class RevisedNomads(Nomads):
    def start(self, mid_game: bool) -> Flow[None]:
        owned = {name: measure(self.play, self.seat, name) for name in BUILDINGS}
        if mid_game:
            fewest = [name for name in owned if owned[name] == min(owned.values())]
            yield from benefits.one_of(self.play, self.seat, fewest, self.source)
