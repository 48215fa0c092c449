"""Tapestry cards about tech cards."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BOTTOM, MIDDLE
from rules.tapestry.play import seats, tech
from rules.tapestry.play.script import Script
from rules.tapestry.state import Tech


class Alliance(Script):
    MARK, MARKS = "player:[0-4]", "Allied with"

    def played(self) -> Flow[None]:
        rivals = (seat for seat in seats.opponents(self.state, self.seat) if seat < len(self.play.names))
        if ally := (yield from self.pick("name an ally", "player", rivals)):
            self.marks.append(ids.make("player", ally))
            self.say("allies with {}", seats.name(self.play, int(ally)))

    def truce(self) -> int | None:
        return int(subject(self.marks[0])) if self.marks else None

    def rival_upgraded(self, rival: int, card: Tech, row: int) -> Flow[None]:
        if rival == self.truce() and not card.turned:
            yield from tech.take_benefit(self.play, self.seat, card.card, row)


class Engineering(Script):
    def invented(self, card: Tech) -> Flow[None]:
        if card.row == BOTTOM:
            self.say("moves it to the middle row", places=(ids.make("tech", card.card),))
            tech.put_in_row(self.box, card, MIDDLE)
            yield from tech.take_benefit(self.play, self.seat, card.card, MIDDLE)


class Industrialism(Script):
    def invented(self, card: Tech) -> Flow[None]:
        yield from tech.take_benefit(self.play, self.seat, card.card, MIDDLE)


class SteamTycoon(Script):
    def played(self) -> Flow[None]:
        play, state = self.play, self.state
        if card := (yield from tech.invent(play, self.seat, self.source, blind=False)):
            yield from tech.upgrade_card(play, self.seat, card)
        for rival in reversed(seats.in_play(state, seats.neighbours(state, self.seat))):
            yield from tech.offer_top_card(play, rival, self.source)


class Technocracy(Script):
    GIVES = ("late",)

    def played(self) -> Flow[None]:
        play, state = self.play, self.state
        if any(state.players[rival].era >= self.player.era for rival in seats.opponents(state, self.seat)):
            yield from self.give("late")
        elif card := (yield from tech.invent(play, self.seat, self.source)):
            yield from tech.upgrade_card(play, self.seat, card)
