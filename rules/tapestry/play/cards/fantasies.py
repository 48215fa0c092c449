"""The tapestry cards of Fantasies & Futures that act when played, or last."""

from collections.abc import Sequence

from rules.core.decision import Flow
from rules.core.english import joined, listed
from rules.tapestry.box import ids, names
from rules.tapestry.box.grid import plots_with
from rules.tapestry.box.terms import (
    LAST_SPACE,
    MIDDLE,
    TIER_STARTS,
    TRACKS,
)
from rules.tapestry.box.vocabulary import leaves, parse, points
from rules.tapestry.play import (
    benefits,
    buildings,
    city,
    decks,
    explore,
    notes,
    report,
    science,
    seats,
    tapestries,
    tech,
    tracks,
)
from rules.tapestry.play.asking import choose, choose_card
from rules.tapestry.play.benefits import Borrowed, resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script
from rules.tapestry.play.tracks import Move


class AlienDisclosure(Script):
    GIVES = ("price",)

    def played(self) -> Flow[None]:
        price = points(self.power.gives["price"])
        tile = yield from explore.draw_space_tile(self.play, self.seat, self.source)
        affordable = [tile] if tile and self.player.vp >= price else []
        if (yield from self.pick(f"pay {price} VP to explore it now?", "space", affordable, may=True)):
            gain_vp(self.play, self.seat, -price, self.source)
            yield from explore.explore_space(self.play, self.seat, tile)


class AstralExpeditions(Script):
    GIVES = ("instead",)

    def other_bonus(self) -> str:
        return self.power.gives["instead"]


class ChimeraCitizenRights(Script):
    GIVES = TRACKS

    def played(self) -> Flow[None]:
        rolled = yield from science.results(self.play, self.seat)
        yield from benefits.one_of(self.play, self.seat, (self.power.gives[track] for track in rolled), self.source)


class CitadelOfPower(Script):
    def _landmark_on(self, name: str) -> str:
        card = self.box.tech_cards[name]
        return next(
            (icon.how for icon in leaves(parse(joined(card.circle, card.square))) if icon.verb == "landmark"), ""
        )

    def played(self) -> Flow[None]:
        deck, passed = self.state.tech, []
        while (name := decks.draw(self.play, deck)) and not self._landmark_on(name):
            passed.append(name)
        deck.pile = self.play.chance.shuffle(deck.pile + passed)
        if name:
            deck.discards.append(name)
            self.say("turns up {}", self.box.tech_cards[name].name)
            yield from buildings.gain_landmark(self.play, self.seat, self._landmark_on(name), self.source)


class DejaVu(Script):
    GIVES = ("instead",)

    def played(self) -> Flow[None]:
        play, instead = self.play, self.power.gives["instead"]
        spaces = {
            ids.track_space(track, at, "benefit"): Borrowed(
                ids.track_space(track, at), self.box.space(track, at).benefit
            )
            for track in self.state.tracks
            for at in range(*TIER_STARTS[1:3])
            if at <= self.player.reach(track) and tracks.is_unused(self.state, self.seat, track, at)
        }
        options = dict.fromkeys(benefits.worth_offering(play, self.seat, spaces, self.source), "")
        option = yield from self.ask("take a benefit again", {**options, ids.take(instead): instead})
        if option in options:
            yield from tracks.activate(play, self.seat, *ids.read_track_space(option), "none")
        else:
            yield from self.gain(instead)


class Doppelgangers(Script):
    def played(self) -> Flow[None]:
        rivals = (self.state.players[seat] for seat in seats.opponents(self.state, self.seat))
        spaces = {space for rival in rivals for space in tracks.standing(rival, self.state.tracks)}
        options = [
            ids.track_space(*space, "join")
            for space in sorted(spaces, key=lambda each: (TRACKS.index(each[0]), each[1]))
        ]
        if option := (yield from self.ask("put a new token beside an opponent's", options)):
            space = ids.read_track_space(option)
            tracks.add_token(self.player, *space)
            self.say("puts a new token on {}", names.track_space(*space), places=(ids.track_space(*space),))


class DreamMonitors(Script):
    GIVES = ("beside-house",)

    def played(self) -> Flow[None]:
        if plot := (yield from choose(self.seat, "token", self.source, city.empty_plots(self.box, self.player))):
            beside_house = self.box.grids[self.player.capital].ring(ids.read_plot(plot)) & plots_with(
                self.player.city, "h"
            )
            yield from buildings.fill_with_token(self.play, self.seat, plot)
            if beside_house:
                yield from self.give("beside-house")


class GoodOmens(Script):
    """Its mark is the guess at the roll to come."""

    GIVES = ("right",)
    MARK, MARKS = "|".join(TRACKS), "Guess"

    def _guessed(self) -> str:
        start = notes.guessed(self.seat)
        return next((note.removeprefix(start) for note in self.state.notes if note.startswith(start)), "")

    def before_science_roll(self) -> Flow[None]:
        if not self._guessed():
            self.marks[:] = [(yield from self.pick("guess the science die", "track", self.state.tracks))]
            self.say("guesses {}", *self.marks)

    def rolled_science(self, faces: Sequence[str]) -> None:
        for track in (track for track in self.marks if track in faces):
            self.state.notes.append(notes.guessed(self.seat, track))
            if self.state.active != self.seat or notes.ended(self.source) in self.state.notes:
                benefit = joined(self.power.gives["right"], self.box.space(track, self.power.uses).benefit)
                self.state.notes.append(notes.put_off(self.seat, benefit, self.source))
        self.marks.clear()

    def end_turn(self) -> Flow[None]:
        self.state.notes.append(notes.ended(self.source))
        if track := self._guessed():
            yield from self.give("right")
            yield from tracks.activate(self.play, self.seat, track, min(self.power.uses, LAST_SPACE), "none")


class HighCouncil(Script):
    GIVES = ("shown", "taken", "refused")

    def _shows(self, seat: int) -> Flow[bool]:
        def reactions() -> list[str]:
            return [card for card in self.state.players[seat].hand if self.box.tapestry_cards[card].reaction]

        reward = self.power.gives["shown"]
        if card := (
            yield from choose_card(self.play, seat, "council", self.source, "show", reactions, reward, may=True)
        ):
            self.play.reveal_own(seat, "show a card")
            report.deed(self.play, seat, "show", "shows {}", ids.make("card", card))
            yield from resolve(self.play, seat, reward, self.source)
        return bool(card)

    def played(self) -> Flow[None]:
        taken = False
        for seat in seats.everyone(self.state, self.seat):
            taken |= (yield from self._shows(seat)) and seat != self.seat
        yield from self.give("taken" if taken else "refused")


class Muses(Script):
    GIVES = ("instead", *TRACKS)

    def played(self) -> Flow[None]:
        rivals = [self.state.players[seat] for seat in seats.opponents(self.state, self.seat)]
        led = (t for t in self.state.tracks if all(self.player.reach(t) > rival.reach(t) for rival in rivals))
        yield from benefits.one_of(
            self.play, self.seat, (self.power.gives[key] for key in ("instead", *led)), self.source
        )


class SeerSight(Script):
    GIVES = ("each",)

    def played(self) -> Flow[None]:
        deck, cards = self.state.tapestry, self.box.tapestry_cards
        drawn = decks.draw_up_to(self.play, deck, measure(self.play, self.seat, "district"))
        deck.discards += drawn
        self.say("turns up {}", listed(cards[card].name for card in drawn) or "nothing")
        for _ in range(sum(cards[card].lasts == "era" for card in drawn)):
            yield from self.give("each")


class Soothsaying(Script):
    GIVES = ("each",)

    def played(self) -> Flow[None]:
        deck, cards = self.state.tapestry, self.box.tapestry_cards
        drawn = decks.draw_up_to(self.play, deck, self.power.uses)
        self.say("turns up {}", listed(cards[card].name for card in drawn) or "nothing")
        deck.shown += (charmed := [card for card in drawn if cards[card].charms])
        deck.discards += [card for card in drawn if card not in charmed]
        for card in charmed:
            yield from self.give("each")
            rivals = seats.in_play(self.state, seats.opponents(self.state, self.seat))
            rival = yield from self.pick(f"give {cards[card].name} to whom?", "player", rivals)
            deck.shown.remove(card)
            if rival:
                self.say("gives {} to {}", cards[card].name, seats.name(self.play, int(rival)))
                yield from tapestries.receive(self.play, int(rival), card, self.source)
            else:
                deck.discards.append(card)


class SuperpowerRegulators(Script):
    GIVES = ("instead",)

    def played(self) -> Flow[None]:
        cards, instead, charms = self.box.tapestry_cards, self.power.gives["instead"], dict[str, str]()
        for rival in seats.opponents(self.state, self.seat):
            if hand := self.state.players[rival].hand:
                self.play.reveal("see their charmed cards")
                shown = sorted(card for card in hand if cards[card].charms)
                self.play.deed(
                    rival, "show", "shows {}", listed(cards[card].name for card in shown) or "no charmed card"
                )
                charms |= {ids.make("card", card): joined(*cards[card].charms) for card in shown}
        option = yield from self.ask_for_benefit("take a card's charms", {**charms, ids.take(instead): instead})
        for _ in range(self.power.uses - 1):
            if charms.pop(option, None):
                option = yield from self.ask_for_benefit("take another card's charms?", charms, may=True)


class Technomancy(Script):
    def played(self) -> Flow[None]:
        circles = {ids.make("tech", name): tech.benefit(self.box, name, MIDDLE) for name in self.state.tech.shown}
        for _ in range(self.power.uses):
            circles.pop((yield from self.ask_for_benefit("take a face-up card's circle", circles)), None)


class TemporalNomadism(Script):
    def played(self) -> Flow[None]:
        unfinished = (track for track in self.state.tracks if self.player.reach(track) < LAST_SPACE)
        back = (
            Move(track, at, end)
            for track, at in tracks.standing(self.player, unfinished)
            for end in range(at - 1, 0, -1)
        )
        moves = tracks.allowed(self.play, self.seat, back)
        yield from tracks.choose_and_move(self.play, self.seat, moves, self.source, bonus="none")


class UploadedConsciousness(Script):
    GIVES = ("offer",)

    def played(self) -> Flow[None]:
        for _ in range(self.power.uses):
            if not (yield from self.give("offer")):
                return
