from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BASE_TRACKS
from rules.tapestry.play import science
from rules.tapestry.play.script import Script


class Alchemists(Script):
    GIVES = ("bust", "finished")
    MARK, MARKS = "|".join(BASE_TRACKS), "Rolled"

    def income(self) -> Flow[None]:
        while True:
            track = yield from science.result(self.play, self.seat, self.source)
            if track in self.marks:
                self.marks.clear()
                self.say("has rolled it twice")
                yield from self.give("bust")
                return
            if track in BASE_TRACKS:
                self.marks.append(track)
            prompt = f"stop with {listed(self.marks) or 'nothing'}, or roll again?"
            if (yield from self.ask(prompt, [ids.deed("stop"), ids.deed("roll")])) == ids.deed("stop"):
                break
        for track in self.marks:
            yield from science.step_or_score(self.play, self.seat, [track], self.power.gives["finished"], self.source)
        self.marks.clear()
