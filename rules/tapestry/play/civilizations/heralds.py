from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.play import decks, report, tapestries
from rules.tapestry.play.script import Script
from rules.tapestry.state import Held


class Heralds(Script):
    MARK, MARKS = r"card:[a-z0-9-]+/\d/\d(/\d+)?", "Copied"

    def first_income(self) -> Flow[None]:
        return tapestries.play_from_hand(self.play, self.seat, self.source, may=True)

    def income(self) -> Flow[None]:
        showing = tapestries.copyable(self.play, range(len(self.state.players)), self.held).items()
        free = {card: mark for mark, card in showing if mark not in self.marks and len(self.marks) < self.power.uses}
        if card := (yield from self.pick("copy a card?", "copy", free, may=True)):
            self.marks.append(free[card])
            yield from tapestries.copy(self.play, self.seat, card, self.held)


class AdjustedHeralds(Heralds):
    """The 2023 list has them search for their first card."""

    def _suits(self, card: str) -> bool:
        return self.box.tapestry_cards[card].lasts != "era"

    def _search(self) -> Flow[None]:
        deck, passed = self.state.tapestry, []
        while (card := decks.draw(self.play, deck)) and not self._suits(card):
            report.deed(self.play, self.seat, "discard", "draws and discards {}", ids.make("card", card))
            passed.append(card)
        deck.discards += passed
        if card:
            yield from tapestries.receive(self.play, self.seat, card, self.source)

    def _playable(self) -> list[str]:
        barred = self.box.civilizations[subject(self.source)].barred
        return [card for card in self.player.hand if self._suits(card) and ids.make("card", card) not in barred]

    def first_income(self) -> Flow[None]:
        yield from self._search()
        if card := (yield from self.pick_card("put a card on your first era?", "play", self._playable)):
            yield from self._put(self.player.hand.index(card))

    def _put(self, at: int) -> Flow[None]:
        return tapestries.play_held(self.play, self.seat, at, self.source)


class RevisedHeralds(AdjustedHeralds):
    def _put(self, at: int) -> Flow[None]:
        """The card is not resolved, but one that lasts works from there."""
        self.play.reveal_own(self.seat, "show the card")
        report.use(self.play, self.seat, "tapestry", self.source)
        tapestries.cover(self.player, card := self.player.hand.pop(at))
        report.deed(self.play, self.seat, "play", "lays {} on the first era, unresolved", ids.make("card", card))
        if self.box.tapestry_cards[card].lasts:
            self.player.powers.append(Held(ids.make("card", card), self.player.era))
        yield from ()
