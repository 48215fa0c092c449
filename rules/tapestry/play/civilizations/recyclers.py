from rules.core.decision import Flow
from rules.tapestry.play import decks, tech
from rules.tapestry.play.script import Script

DRAWN = 3


class Recyclers(Script):
    def start(self, mid_game: bool) -> Flow[None]:
        drawn = decks.draw_up_to(self.play, self.state.tech, DRAWN)
        if kept := (yield from self.pick("keep one tech card", "tech", drawn)):
            self.state.tech.discards += [card for card in drawn if card != kept]
            yield from tech.receive(self.play, self.seat, kept)

    def income(self) -> Flow[None]:
        return tech.upgrade(self.play, self.seat, self.source, may=True)
