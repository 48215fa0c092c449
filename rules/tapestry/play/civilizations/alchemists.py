from rules.core.decision import Flow, subject
from rules.core.english import listed
from rules.tapestry.box import ids, phrases
from rules.tapestry.box.terms import BASE_TRACKS
from rules.tapestry.play import conquer_dice, science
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


class RevisedAlchemists(Script):
    """The later of the pack's two mats. `gives` has each black face, less the tile face's tile."""

    GIVES = ("coin", "worker", "food", "culture", "tile-benefit")

    def _roll(self, dice: list[str]) -> Flow[dict[str, str]]:
        """What each of these dice shows, as a benefit."""
        shown = {}
        if "science" in dice:
            shown["science"] = f"advance {(yield from science.result(self.play, self.seat, self.source))}"
        if others := [die for die in dice if die != "science"]:
            shown |= dict(zip(others, (yield from conquer_dice.roll(self.play, self.seat, "", others)), strict=True))
        return shown

    def _worth(self, die: str, face: str) -> str:
        if die != "black":
            return face
        gives = self.power.gives.get(face, face)
        return f"{gives}, tile-benefit controlled" if face == "tile-benefit" else gives

    def income(self) -> Flow[None]:
        left, kept = ["science", "red", "black"], dict[str, str]()
        while left:
            shown = yield from self._roll(left)
            so_far = listed(phrases.benefit(self.box, self._worth(*each)) for each in kept.items())
            options = {ids.make("die", die): self._worth(die, face) for die, face in shown.items()}
            die = subject((yield from self.ask(f"keep one, beside {so_far}" if kept else "keep one die", options)))
            kept[die] = shown[die]
            left.remove(die)
        yield from self.gain(kept.pop("red"))
        options = {ids.make("die", die): self._worth(die, face) for die, face in kept.items()}
        yield from self.ask_for_benefit("take one of the other two", options)
