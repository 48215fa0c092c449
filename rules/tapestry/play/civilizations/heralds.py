from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.play import tapestries
from rules.tapestry.play.script import Script


class Heralds(Script):
    MARK, MARKS = r"card:[a-z0-9-]+/\d/\d", "Copied"

    def first_income(self) -> Flow[None]:
        return tapestries.play_from_hand(self.play, self.seat, self.source, may=True)

    def income(self) -> Flow[None]:
        showing = tapestries.showing(self.play, range(len(self.state.players)))
        marks = ((card, ids.copied(card, owner, era)) for owner, era, card in showing)
        free = {card: mark for card, mark in marks if mark not in self.marks and len(self.marks) < self.power.uses}
        if card := (yield from self.pick("copy a card?", "copy", free, may=True)):
            self.marks.append(free[card])
            yield from tapestries.copy(self.play, self.seat, card)
