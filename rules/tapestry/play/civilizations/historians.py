from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.play import costs, seats
from rules.tapestry.play.script import Script


class Historians(Script):
    ROWS = ("rewards",)
    MARK, MARKS = r"cell:rewards:\d+|player:[0-4]", "Sent to"

    def _covered(self) -> dict[str, str]:
        cells = ((ids.cell("rewards", at), reward) for at, reward in enumerate(self.power.rows["rewards"], 1))
        return {cell: reward for cell, reward in cells if cell not in self.marks}

    def _send(self, prompt: str, *, may: bool) -> Flow[bool]:
        if host := (yield from self.pick(prompt, "player", seats.opponents(self.state, self.seat), may=may)):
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

    def rival_gained_landmark(self, rival: int) -> Flow[None]:
        for reward in self.marked_cells() if ids.make("player", rival) in self.marks else ():
            yield from self.gain(reward)
