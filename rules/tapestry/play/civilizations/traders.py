from rules.core.decision import Flow, subject
from rules.core.english import joined
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW
from rules.tapestry.box.vocabulary import points
from rules.tapestry.play import benefits, buildings, conquer_dice, explore, gains, seats, territory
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


class RevisedTraders(Script):
    GIVES = ("home", "home-rivals")

    def _kinds_left(self) -> list[str]:
        return [name for name in BUILDINGS if self.player.built[name] < BUILDINGS_A_ROW]

    def income(self) -> Flow[None]:
        state = self.state
        abroad = territory.lone_rival_outposts(state, self.seat) if self.player.tiles else []
        own = [at for at in territory.lightly_held(state, self.seat) if state.items[at][0].kind == "outpost"]
        places = {"trade-goods": abroad, "trade-building": abroad if self._kinds_left() else [], "trade-home": own}
        if not (trade := (yield from self.pick("make a trade", "do", (name for name in places if places[name])))):
            return
        at = yield from self.pick("trade where?", "hex", places[trade])
        if trade == "trade-home":
            yield from self._at_home(at)
            return
        rival = state.items[at][0].owner
        tile = yield from self.pick(f"hand {seats.name(self.play, rival)} a tile", "tile", self.player.tiles)
        gains.lose_tile(self.play, self.seat, tile, self.source)
        if state.players[rival].in_play:
            yield from explore.receive_tiles(self.play, rival, [tile], self.source)
        else:
            state.tiles.discards.append(tile)
        if trade == "trade-building":
            yield from self._lay_building(at, rival)
        else:
            yield from self._put_token(at)
            yield from self.gain(joined(self.box.territory_tiles[tile].benefit, territory.benefit(self.play, at)))

    def _put_token(self, at: str) -> Flow[None]:
        self.say_on_map("places a trader on {}", at)
        return territory.put(self.play, at, Item(self.seat, "trader"))

    def _at_home(self, at: str) -> Flow[None]:
        yield from self._put_token(at)
        yield from self.give("home")
        yield from conquer_dice.roll_and_take(self.play, self.seat, at, ["black"])
        for rival in seats.in_play(self.state, seats.opponents(self.state, self.seat)):
            yield from benefits.resolve(self.play, rival, self.power.gives["home-rivals"], self.source)

    def _lay_building(self, at: str, rival: int) -> Flow[None]:
        kinds = {ids.take(name): name for name in self._kinds_left()}
        name = kinds[(yield from self.ask("lay which building there?", kinds))]
        self.say_on_map("builds on {}: {}", at, names.piece(self.box, name))
        # Lying by its owner's hand, it counts towards nobody's achievement.
        laid = territory.put(self.play, at, Item(self.seat, name, toppled_by=self.seat))
        space = self.box.income[name][self.player.covered_spaces(name)[0]]
        yield from buildings.gain_building(self.play, self.seat, name, self.source, laid)
        for seat in seats.in_play(self.state, (self.seat, rival)):
            shows = joined(space.pays, name in self.player.inspired and space.inspired)
            yield from benefits.resolve(self.play, seat, shows, self.source)
