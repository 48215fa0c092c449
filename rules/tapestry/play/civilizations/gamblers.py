from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import decks, tapestries
from rules.tapestry.play.script import Script


class Gamblers(Script):
    TURNED_UP = 3

    def first_income(self) -> Flow[None]:
        return self.income()

    def income(self) -> Flow[None]:
        if self.player.era == LAST_INCOME:
            return
        deck, cards = self.state.tapestry, self.box.tapestry_cards
        drawn = decks.draw_up_to(self.play, deck, self.TURNED_UP + decks.extra_look(self.play, self.seat))
        deck.shown += drawn
        self.say("turns up {}", listed(cards[card].name for card in drawn) or "nothing")
        playable = [card for card in drawn if not cards[card].lasts]
        card = yield from self.pick("play one", "play", playable) if playable else self.pick("keep one", "card", drawn)
        if not card:
            return
        del deck.shown[-len(drawn) :]
        drawn.remove(card)
        deck.discards += drawn
        if playable:
            yield from tapestries.play_card(self.play, self.seat, card)
        else:
            yield from tapestries.receive(self.play, self.seat, card, self.source)


class RevisedGamblers(Gamblers):
    TURNED_UP = 2

    def start(self, mid_game: bool) -> Flow[None]:
        possible = mid_game and 0 < self.player.era < LAST_INCOME
        if possible and (yield from self.ask("gamble at once?", [ids.deed("gamble")], may=True)):
            yield from self.income()
