from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import costs, gains, report, seats, tapestries
from rules.tapestry.play.asking import choose
from rules.tapestry.play.script import Script

HAND_KEPT = 4
TOKENS_ON_ARRIVAL = 2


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


class RevisedAdvisors(Script):
    """A mark is a token on an opponent's era space."""

    GIVES = ("start", "refused")
    MARK, MARKS = r"player:[0-4]/[1-4]", "Advising"

    def start(self, mid_game: bool) -> Flow[None]:
        yield from self.give("start")
        for _ in range(TOKENS_ON_ARRIVAL if mid_game else 0):
            yield from self._place(may=True)

    def early_income(self) -> Flow[None]:
        return self._place(may=False)

    def income(self) -> Flow[None]:
        if self.player.era < LAST_INCOME:
            yield from self._place(may=False)

    def _free_eras(self, rival: int) -> list[int]:
        """The next to be played on comes first."""
        eras = sorted(range(1, LAST_INCOME), key=lambda era: (era <= max(1, self.state.players[rival].era), era))
        return [era for era in eras if ids.era_space(rival, era) not in self.marks]

    def _place(self, *, may: bool) -> Flow[None]:
        rivals = [seat for seat in seats.opponents(self.state, self.seat) if seat < len(self.play.names)]
        rivals = [seat for seat in rivals if self._free_eras(seat)]
        if rival := (yield from self.pick("advise whom?", "player", rivals, may=may)):
            era = yield from self.pick("in which of their eras?", "number", self._free_eras(int(rival)))
            self.marks.append(ids.era_space(int(rival), int(era)))
            self.say("will advise {} in era {}", seats.name(self.play, int(rival)), era)

    def _when_played(self, card: str) -> bool:
        return not self.box.tapestry_cards[card].lasts

    def rival_shows_card(self, rival: int, card: str) -> Flow[bool]:
        play, table = self.play, self.state.tapestry.shown
        if (token := ids.era_space(rival, self.state.players[rival].era)) not in self.marks or not self.player.in_play:
            return False
        self.marks.remove(token)
        table.append(card)
        report.deed(play, rival, "show", "shows {} to the Advisors", ids.make("card", card))
        agreeable = [ids.make("copy", card)] if self._when_played(card) else []
        if (yield from self.ask("agree to it, and resolve it too?", agreeable, may=True)):
            table.remove(card)
            yield from self._share(rival, card)
        elif offer := (yield from self._offer(rival)):
            table.remove(card)
            self.state.players[rival].hand.append(card)
            report.change(play, rival, "tapestry", 1, self.source)
            yield from self._share(rival, offer)
        else:
            table.remove(card)
            yield from tapestries.play_card(play, rival, card)
            yield from self.give("refused")
        return True

    def _offer(self, rival: int) -> Flow[str]:
        """The card that the rival has accepted, if any. A player who can offer one must."""
        play, hand, table = self.play, self.player.hand, self.state.tapestry.shown

        def offers() -> list[str]:
            return ids.each("give", [card for card in hand if self._when_played(card)]) or [ids.PASS]

        about = (self.source, "offer a when-played card instead")
        if not hand or not (card := subject((yield from play.ask_in_secret(self.seat, "power", offers, about)))):
            return ""
        play.reveal_own(self.seat, "show the card")
        table.append(gains.lose_card(play, self.seat, hand.index(card), self.source))
        report.deed(play, self.seat, "show", "offers {} instead", ids.make("card", card))
        accepted = yield from choose(rival, "advice", self.source, [ids.make("play", card)], str(self.seat), may=True)
        table.remove(card)
        if not accepted:
            hand.append(card)
            report.change(play, self.seat, "tapestry", 1, self.source)
        return card if accepted else ""

    def _share(self, rival: int, card: str) -> Flow[None]:
        yield from tapestries.play_card(self.play, rival, card)
        yield from tapestries.copy(self.play, self.seat, card, self.held, lasting=False)
