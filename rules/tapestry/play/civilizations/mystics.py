from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import Measure
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script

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
        for what, number in map(ids.read_prediction, self.marks):
            if measure(self.play, self.seat, what) == number:
                yield from self.give("exact")
