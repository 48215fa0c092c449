from rules.core.decision import Flow
from rules.tapestry.play import decks, notes, tech
from rules.tapestry.play.script import Script

DRAWN = 3


class Recyclers(Script):
    def start(self, mid_game: bool) -> Flow[None]:
        drawn = decks.draw_up_to(self.play, self.state.tech, DRAWN + decks.extra_look(self.play, self.seat))
        if kept := (yield from self.pick("keep one tech card", "tech", drawn)):
            drawn.remove(kept)
            yield from decks.discard_together(self.play, self.seat, self.state.tech, drawn)
            yield from tech.receive(self.play, self.seat, kept)

    def early_income(self) -> Flow[None]:
        self.state.notes += [notes.frozen(card.card) for card in self.player.tech[:1]]
        yield from ()

    def income(self) -> Flow[None]:
        return tech.upgrade(self.play, self.seat, self.source, may=True)


class AdjustedRecyclers(Recyclers):
    def early_income(self) -> Flow[None]:
        """The 2023 list's upgrade overrides the mat's ban on the first card, but not the Tinkerers' on the player."""
        yield from ()

    def first_income(self) -> Flow[None]:
        return tech.upgrade(self.play, self.seat, self.source)


class RevisedRecyclers(Recyclers):
    def income(self) -> Flow[None]:
        discards = self.state.tech.discards
        if (yield from self.pick("take the top discard?", "tech", discards[-1:], may=True)):
            yield from tech.receive(self.play, self.seat, discards.pop())
        yield from super().income()
