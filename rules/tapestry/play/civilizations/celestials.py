from rules.core.decision import Flow
from rules.tapestry.box.terms import (
    FLOATING,
    LAST_INCOME,
)
from rules.tapestry.play import city, conquer_dice, territory
from rules.tapestry.play.script import Script
from rules.tapestry.state import Item


class Celestials(Script):
    GIVES = ("inside", "overhanging")

    def _capital(self) -> Item:
        return Item(self.seat, FLOATING)

    def _where(self) -> str:
        return next((at for at, items in self.state.items.items() if self._capital() in items), "")

    def start(self, mid_game: bool) -> Flow[None]:
        home = self.player.home
        outposts = [item for item in territory.items(self.state, home) if item.kind == "outpost"]
        if owner := (yield from self.pick("replace whose outpost?", "player", (item.owner for item in outposts))):
            territory.take_off(self.play, home, next(item for item in outposts if item.owner == int(owner)))
            self.state.players[int(owner)].outposts += 1
        self.say_on_map("floats a capital over {}", home)
        yield from territory.put(self.play, home, self._capital())

    def leave(self) -> None:
        if at := self._where():
            territory.take_off(self.play, at, self._capital())

    def income(self) -> Flow[None]:
        if self.player.era == LAST_INCOME:
            for footing in self.player.footings:
                yield from self.give(
                    "overhanging" if city.placement(self.box, self.player, footing).outside else "inside"
                )
            return
        start, land = self._where(), territory.land(self.play)
        near = [at for at in territory.layout(self.play).around.get(start, ()) if land.tile(at)]
        if at := (yield from self.pick("float to a hex, and take both dice?", "hex", near, may=True)):
            territory.take_off(self.play, start, self._capital())
            self.say_on_map("floats the capital to {}", at)
            yield from territory.put(self.play, at, self._capital())
            yield from conquer_dice.roll_and_take(self.play, self.seat, at)
