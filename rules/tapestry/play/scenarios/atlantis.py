"""The Fate of Atlantis."""

from collections import Counter
from collections.abc import Sequence

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import (
    LAST_INCOME,
    LAST_SPACE,
    MIDDLE,
)
from rules.tapestry.box.vocabulary import points
from rules.tapestry.play import (
    benefits,
    buildings,
    campaign,
    costs,
    decks,
    founding,
    gains,
    tapestries,
    tech,
    territory,
    tracks,
)
from rules.tapestry.play.asking import choose
from rules.tapestry.play.automa import automa_moves, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA, SHADOW
from rules.tapestry.play.civilizations.mystics import exact_predictions
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.script import Script
from rules.tapestry.play.tracks import Move
from rules.tapestry.state import Laid


class Focus(Script):
    def _nobodys(self) -> list[str]:
        favoured = (*decision_cards.automa_of(self.state).favourites.values(), self.state.focus)
        return [track for track in self.state.tracks if track not in favoured]

    def _favour(self, among: Sequence[str]) -> Flow[str]:
        if track := (yield from self.pick("choose your favourite track", "track", among)):
            self.state.focus = track
            self.say("favours {}", track, places=(ids.track_space(track, self.player.reach(track)),))
        return track

    def prepare(self) -> Flow[None]:
        track = yield from self._favour(self._nobodys())
        yield from tracks.move_token(self.play, self.seat, Move(track, 0, min(self.power.uses, LAST_SPACE)), leap=True)

    def start(self, mid_game: bool) -> Flow[None]:
        track = self.state.focus or ""
        landmark = self.box.tracks[track].landmarks[0]
        options = ids.each("landmark", [landmark] if landmark in self.state.landmarks else [])
        options += [ids.track_space(track, at, "benefit") for at in range(1, self.player.reach(track) + 1)]
        option = yield from self.ask("take the landmark, or a benefit and leave it to the Automa", options)
        if ids.kind(option) == "benefit":
            yield from buildings.gain_landmark(self.play, AUTOMA, landmark, self.source)
            yield from tracks.activate(self.play, self.seat, *ids.read_track_space(option), "none")
        elif option:
            yield from buildings.gain_landmark(self.play, self.seat, landmark, self.source)

    def automa_begins(self) -> Flow[None]:
        for track in self._nobodys()[:1]:
            for seat in (AUTOMA, SHADOW):
                yield from automa_moves.advance(self.play, seat, track)

    def advanced(self, track: str, space: int) -> Flow[None]:
        if (track, space) == (self.state.focus, LAST_SPACE):
            unfinished = {each: at for each in self.state.tracks if (at := self.player.reach(each)) < LAST_SPACE}
            yield from self._favour([each for each, at in unfinished.items() if at == max(unfinished.values())])


class WorldWar(Script):
    def prepare(self) -> Flow[None]:
        play, state = self.play, self.state
        for at in territory.land(play).blank():
            if tile := decks.draw(play, state.tiles):
                state.laid[at] = Laid(tile, play.chance.below(6))
        self.say("finds the whole world explored")
        for card in self.box.scenarios[subject(self.source)].returned:
            if card in self.box.automa.removed_cards and card in self.box.tapestry_cards:
                gains.gain_card(play, self.seat, card, self.source)
        yield from ()

    def withholds_cards(self) -> bool:
        return self.player.era == 1


class Utopia(Script):
    GIVES = ("landmark", "idle")

    def automa_has_no_track(self) -> None:
        gain_vp(self.play, AUTOMA, points(self.power.gives["idle"]), self.source)

    def final_scoring(self) -> None:
        for seat in (self.seat, AUTOMA):
            won = sum(name in self.box.track_landmarks.values() for name in self.state.players[seat].landmarks)
            each = points(self.power.gives["landmark"])
            gain_vp(self.play, seat, won * each, self.source, (won, each))


class FallOfAtlantis(Script):
    GIVES = ("start",)
    DRAWN, KEPT = 3, 2

    def replace_first_collection(self) -> Flow[bool]:
        play, seat = self.play, self.seat
        yield from self.give("start")
        second = yield from self._second_civilization()
        for card in (
            yield from decks.draw_and_keep(
                play, seat, self.state.tapestry, "card", self.source, self.DRAWN, self.KEPT, discard=True
            )
        ):
            yield from tapestries.receive(play, seat, card, self.source)
        yield from self.gain(f"{self.DRAWN} invent")
        yield from costs.discard(play, seat, "tech", min(len(self.player.tech), self.DRAWN - self.KEPT), self.source)
        cards = {card.card: card for card in self.player.tech if card.row < MIDDLE}
        if name := (yield from self.pick("upgrade a card, without its benefit", "tech", cards)):
            tech.put_in_row(self.box, cards[name], MIDDLE)
            self.say("moves {} to the middle row", self.box.tech_cards[name].name, places=(ids.make("tech", name),))
        if second:
            yield from benefits.resolve(play, seat, founding.adjustment(play, second), ids.make("civilization", second))
        return True

    def _second_civilization(self) -> Flow[str]:
        deck = self.state.civilizations
        drawn = decks.draw_up_to(self.play, deck, self.box.scenarios[subject(self.source)].offered, reshuffle=False)
        options = ids.each("civilization", drawn)
        if kept := subject((yield from choose(self.seat, "civilization", self.source, options))):
            deck.pile = self.play.chance.shuffle(deck.pile + [name for name in drawn if name != kept])
            yield from founding.begin(self.play, self.seat, founding.adopt(self.play, self.seat, kept), mid_game=False)
        return kept


class Foreshadow(Script):
    """Its mark is the number of predictions that came true."""

    MARK = r"number:\d+"
    ERAS = range(2, LAST_INCOME)

    def delays_start(self) -> bool:
        return True

    def withholds_cards(self) -> bool:
        return True

    def prepare(self) -> Flow[None]:
        """The noted cards are put by now, or the Automa might draw them."""
        deck, noted = self.state.tapestry, campaign.noted_cards(self.state.campaign)
        if len(noted) == len(self.ERAS) and Counter(noted) <= Counter(deck.pile):
            self.player.foretold = noted
            deck.pile = self.play.chance.shuffle(sorted((Counter(deck.pile) - Counter(noted)).elements()))
        yield from ()

    def first_income(self) -> Flow[None]:
        play, player, deck = self.play, self.player, self.state.tapestry
        options = [ids.deed("draw")] + [ids.deed("noted-cards")] * bool(player.foretold)
        if (yield from self.ask("which cards foretell your eras?", options)) == ids.deed("draw"):
            if player.foretold:
                play.coming = "shuffle them into the deck"
                deck.pile, player.foretold = play.chance.shuffle(deck.pile + player.foretold), []
            purposes = [f"one for era {era}" for era in self.ERAS]
            player.foretold = yield from decks.draw_and_keep(
                play, self.seat, deck, "card", self.source, self.power.uses, len(purposes), purposes=purposes
            )
        self.say("lays a card face down on each era")
        for mat in founding.held(self.player)[:1]:
            yield from founding.begin(self.play, self.seat, mat, mid_game=False)

    def replace_era_card(self) -> Flow[bool]:
        if not self.player.foretold:
            return False
        self.play.reveal_own(self.seat, "turn up this era's card")
        yield from tapestries.play_card(self.play, self.seat, self.player.foretold.pop(0))
        return True

    def end_game(self) -> Flow[None]:
        self.marks[:] = [ids.make("number", exact_predictions(self.play, self.seat))]
        yield from ()
