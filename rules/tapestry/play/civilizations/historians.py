from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME, SMALL_MAP_SEATS
from rules.tapestry.play import costs, seats
from rules.tapestry.play.script import Script


class Historians(Script):
    ROWS = ("rewards",)
    MARK, MARKS = r"cell:rewards:\d+|player:[0-4]", "Sent to"

    def _covered(self) -> dict[str, str]:
        cells = ((ids.cell("rewards", at), reward) for at, reward in enumerate(self.power.rows["rewards"], 1))
        return {cell: reward for cell, reward in cells if cell not in self.marks}

    def _send(self, prompt: str, *, may: bool) -> Flow[bool]:
        hosts = (seat for seat in seats.opponents(self.state, self.seat) if self.state.players[seat].role != "twin")
        if host := (yield from self.pick(prompt, "player", hosts, may=may)):
            self.marks.append(ids.make("player", host))
            self.say("sends a historian to {}", seats.name(self.play, int(host)))
        return bool(host)

    def start(self, mid_game: bool) -> Flow[None]:
        for cell in self._covered() if mid_game else ():
            yield from self._send("send a historian", may=False)
            self.marks.append(cell)

    def income(self) -> Flow[None]:
        if self.player.tiles and self._covered() and (yield from self._send("send a historian, for a tile?", may=True)):
            yield from costs.discard(self.play, self.seat, "tile", 1, self.source)
            self.marks.append((yield from self.ask("uncover a reward", self._covered())))

    def rival_gained_landmark(self, rival: int, landmark: str) -> Flow[None]:
        for reward in self.marked_cells() if ids.make("player", rival) in self.marks else ():
            yield from self.gain(reward)


class RevisedHistorians(Historians):
    LAST_ERA_REDRAWN = 2

    def _begin_early(self) -> bool:
        return len(self.play.names) > SMALL_MAP_SEATS

    def must_be_redrawn(self) -> bool:
        return self.player.era <= self.LAST_ERA_REDRAWN

    def start(self, mid_game: bool) -> Flow[None]:
        yield from super().start(mid_game)
        if mid_game and set(self.box.track_landmarks.values()).isdisjoint(self.state.landmarks):
            for reward in self.marked_cells():
                yield from self.gain(reward)

    def early_income(self) -> Flow[None]:
        if self._begin_early():
            yield from super().income()

    def income(self) -> Flow[None]:
        if not self._begin_early() or self.player.era < LAST_INCOME:
            yield from super().income()

    def rival_gained_landmark(self, rival: int, landmark: str) -> Flow[None]:
        if landmark in self.box.track_landmarks.values():
            yield from super().rival_gained_landmark(rival, landmark)
