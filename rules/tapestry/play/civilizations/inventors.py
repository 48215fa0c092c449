from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BOTTOM, TOP
from rules.tapestry.play import benefits, powers, seats, tech
from rules.tapestry.play.script import Script
from rules.tapestry.state import Tech


class Inventors(Script):
    MARK, MARKS = r"tech:[a-z0-9-]+", "Marked"

    def income(self) -> Flow[None]:
        cards = {
            card.card: (owner, card)
            for owner in (self.seat, *seats.opponents(self.state, self.seat))
            for card in self.state.players[owner].tech
            if tech.can_rise(self.play, owner, card, freely=True, by=self.seat) and len(self.marks) < self.power.uses
        }
        if name := (yield from self.pick("mark and upgrade a card?", "upgrade", cards, may=True)):
            owner, card = cards[name]
            card.marked = True
            self.marks.append(ids.make("tech", name))
            yield from tech.upgrade_card(self.play, owner, card, by=self.seat)

    def rival_card_rose(self, rival: int, card: Tech, row: int, by: int) -> Flow[None]:
        if by == self.seat:
            shared = [tech.benefit(self.box, card.card, row)]
            yield from benefits.one_of(self.play, self.seat, shared, ids.make("tech", card.card), may=True)
        owner = self.state.players[rival]
        if card.marked and row == TOP and card in owner.tech and self.player.in_play:
            owner.tech.remove(card)
            self.player.tech.append(card)
            tech.put_in_row(self.box, card, BOTTOM)
            if card.landmark:
                owner.landmarks.remove(card.landmark)
                self.player.landmarks.append(card.landmark)
            self.say("takes over {}", self.box.tech_cards[card.card].name)
            for seat in (self.seat, rival):
                yield from powers.counts_changed(self.play, seat)

    def leave(self) -> None:
        for player in self.state.players:
            for card in player.tech:
                card.marked = False
