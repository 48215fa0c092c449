from rules.core.decision import Flow
from rules.tapestry.play import costs, gains, seats, tapestries
from rules.tapestry.play.script import Script

HAND_KEPT = 4


class Advisors(Script):
    GIVES = ("start", "hand", "full", "gift")

    def start(self, mid_game: bool) -> Flow[None]:
        hand = self.player.hand
        old = len(hand)
        yield from self.give("start")
        while mid_game and len(hand) > old:
            around = seats.in_play(self.state, seats.neighbours(self.state, self.seat))
            prompt = f"give a new card away, for {self.power.gives['gift'].upper()}?"
            if not around or not (card := (yield from self.pick_card(prompt, "give", lambda: hand[old:]))):
                return
            # The card moves to the hand's end, as a secret must stay in the state while the next question waits.
            hand.append(hand.pop(hand.index(card, old)))
            rival = int((yield from self.pick("give it to whom?", "player", around)))
            yield from self._hand_over(hand[-1], rival)
            yield from self.give("gift")

    def _hand_over(self, card: str, rival: int) -> Flow[None]:
        hand = self.player.hand
        self.play.reveal("hand the card over")
        self.say("gives {} a card", seats.name(self.play, rival))
        gains.lose_card(self.play, self.seat, len(hand) - 1 - hand[::-1].index(card), self.source)
        yield from tapestries.receive(self.play, rival, card, self.source)

    def income(self) -> Flow[None]:
        yield from self.give("hand")
        if (spare := len(self.player.hand) - HAND_KEPT) > 0:
            yield from costs.discard(self.play, self.seat, "tapestry", spare, self.source)
            yield from self.give("full")

    def replace_rival_draw(self, rival: int) -> Flow[bool]:
        state = self.state
        if state.turn_kind != "advance" or rival not in seats.neighbours(state, self.seat) or not self.player.in_play:
            return False
        prompt = f"give {seats.name(self.play, rival)} a card, and draw instead?"
        if card := (yield from self.pick_card(prompt, "give", lambda: self.player.hand)):
            yield from self._hand_over(card, rival)
            yield from self.gain("tapestry")
        return bool(card)
