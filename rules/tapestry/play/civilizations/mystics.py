from __future__ import annotations

from rules.core.decision import Flow
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, Measure
from rules.tapestry.box.vocabulary import parse
from rules.tapestry.play import benefits, buildings, costs, decks, tapestries
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script
from rules.tapestry.state import Deck, Position

# Each measure, with its name on the mat and the highest prediction.
CATEGORIES: dict[Measure, tuple[str, int]] = {
    "tech": ("tech cards", 9),
    "district": ("districts", 9),
    "territory": ("territories", 9),
    "finished-track": ("finished tracks", 4),
}


class Mystics(Script):
    GIVES = ("reached", "exact")
    MARK, MARKS = rf"(predict|reached):({'|'.join(CATEGORIES)}):\d", "Predictions"

    def start(self, mid_game: bool) -> Flow[None]:
        for what, (words, highest) in CATEGORIES.items():
            number = yield from self.pick(f"how many {words} will you end with?", "number", range(1, highest + 1))
            self.marks.append(ids.prediction(what, int(number)))
            self.say("predicts {} {}", number, words)
        yield from self.counts_changed()

    def counts_changed(self) -> Flow[None]:
        for at in range(len(self.marks)):
            what, number = ids.read_prediction(self.marks[at])
            if ids.kind(self.marks[at]) == "predict" and measure(self.play, self.seat, what) >= number:
                self.marks[at] = ids.prediction(what, number, reached=True)
                yield from self.give("reached")

    def end_game(self) -> Flow[None]:
        for _ in range(exact_predictions(self.play, self.seat)):
            yield from self.give("exact")


def exact_predictions(position: Position, seat: int) -> int:
    marks = (mark for held in position.state.players[seat].powers for mark in held.marks)
    made = (ids.read_prediction(mark) for mark in marks if ids.kind(mark) in ("predict", "reached"))
    return sum(measure(position, seat, what) == number for what, number in made)


class RevisedMystics(Script):
    """`few` are the rewards for 2 to 5 cards, and `many` for more."""

    GIVES, ROWS = ("draw",), ("few", "many")
    CARDS_A_REWARD, MOST_REWARDS = 2, 3

    def start(self, mid_game: bool) -> Flow[None]:
        cards = decks.draw_up_to(self.play, self.state.tapestry, self.power.uses)
        self.player.private = Deck(self.play.chance.shuffle(cards))
        self.say("takes {} cards as a private deck", len(cards))
        if mid_game:
            yield from self.gain("tapestry")
            yield from self._meditate()
        else:
            yield from self.give("draw")

    def after_era_card(self) -> Flow[None]:
        if card := (yield from decks.draw_unseen(self.play, self.seat, self.state.tapestry, "card", self.source)):
            yield from tapestries.receive(self.play, self.seat, card, self.source)
        yield from self._meditate()

    def _meditate(self) -> Flow[None]:
        """Discards the whole hand, for different rewards."""
        count = min(self.MOST_REWARDS, len(self.player.hand) // self.CARDS_A_REWARD)
        yield from costs.discard(self.play, self.seat, "tapestry", len(self.player.hand), self.source)
        row = "many" if count == self.MOST_REWARDS else "few"
        left = {ids.cell(row, at): reward for at, reward in enumerate(self.power.rows[row], 1)}
        for _ in range(count):
            useful = {c: r for c, r in left.items() if benefits.is_useful(self.play, self.seat, parse(r), self.source)}
            if cell := (yield from self.ask("take a reward", useful)):
                reward = left.pop(cell)
                yield from self._build_beside() if (row, reward) == ("few", "building") else self.gain(reward)
        yield from self.give("draw")

    def _build_beside(self) -> Flow[None]:
        kinds = {ids.take(name): str(name) for name in BUILDINGS if self.player.built[name] < BUILDINGS_A_ROW}
        name = kinds[(yield from self.ask("set which building beside your city?", kinds))]

        def set_aside() -> Flow[None]:
            self.say("sets {} beside the city", names.piece(self.box, name))
            yield from ()

        yield from buildings.gain_building(self.play, self.seat, name, self.source, set_aside())

    def leave(self) -> None:
        if deck := self.player.private:
            self.play.reveal("discard the private deck")
            self.state.tapestry.discards += sorted(deck.pile) + deck.discards
        self.player.private = None
