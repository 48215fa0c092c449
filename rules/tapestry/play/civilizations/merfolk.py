from rules.core.decision import Flow
from rules.core.english import counted
from rules.tapestry.box import ids, phrases
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import costs, decks, gains, report, tapestries
from rules.tapestry.play.script import Script

KEPT_IN_HAND = 2


class Merfolk(Script):
    GIVES = ("draw", "discard")

    def income(self) -> Flow[None]:
        yield from self.give("draw")
        hand = self.player.hand
        if self.player.era == LAST_INCOME:
            self._surface()
        elif (spare := len(hand) - KEPT_IN_HAND) > 0:
            for kept in range(KEPT_IN_HAND):
                about = (self.source, f"{KEPT_IN_HAND - kept} of these {len(hand) - kept}, and submerge the rest")
                yield from decks.put_forward(self.play, self.seat, hand, kept, "card", about)
            self.say("submerges {}", counted(spare, "card"))
            self.player.submerged += [gains.lose_card(self.play, self.seat, -1, self.source) for _ in range(spare)]

    def _surface(self) -> None:
        if cards := self.player.submerged:
            self.say("takes back {}", counted(len(cards), "card"))
            report.change(self.play, self.seat, "tapestry", len(cards), self.source)
            self.player.hand += cards
            cards.clear()

    def leave(self) -> None:
        if cards := self.player.submerged:
            self.play.reveal("discard the submerged cards")
            self.state.cards_of(self.seat).discards += sorted(cards)
            cards.clear()

    def end_game(self) -> Flow[None]:
        return costs.discard(self.play, self.seat, "tapestry", len(self.player.hand) - self.power.uses, self.source)

    def has_late_turn(self) -> bool:
        return bool(self.player.hand)

    def late_turn(self) -> Flow[None]:
        hand, cards = self.player.hand, self.box.tapestry_cards

        def options() -> list[str]:
            return ids.each("discard", hand) + ids.each("play", (card for card in hand if not cards[card].lasts))

        reward = phrases.benefit(self.box, self.power.gives["discard"])
        kind, card = ids.read(
            (yield from self.play.ask_in_secret(self.seat, "late-turn", options, (self.source, reward)))
        )
        if kind == "play":
            yield from tapestries.play_held(self.play, self.seat, hand.index(card), self.source)
            return
        while card:
            costs.discard_card(self.play, self.seat, card, self.source)
            yield from self.give("discard")
            card = yield from self.pick_card(f"discard another, for {reward}?", "discard", lambda: hand)
