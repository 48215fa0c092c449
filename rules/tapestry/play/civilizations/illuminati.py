from rules.core.decision import Flow
from rules.tapestry.play import tapestries, territory, tracks
from rules.tapestry.play.script import Script

DICE = ("red", "black", "science")


class Illuminati(Script):
    GIVES = ("die",)
    MARK, MARKS = "|".join(DICE), "Dice here"

    def start(self, mid_game: bool) -> Flow[None]:
        self.marks[:] = DICE
        return tapestries.draw_one_of(self.play, self.seat, self.power.uses, self.source)

    def income(self) -> Flow[None]:
        for _ in self.marks:
            yield from self.give("die")
        self.marks[:] = DICE

    def rival_rolled(self, die: str, face: str, at: str) -> Flow[None]:
        if die not in self.marks:
            return
        self.marks.remove(die)
        self.say("loses the {} die, and takes its result", die)
        if die != "science":
            yield from self.gain(territory.benefit(self.play, at) if face == "tile-benefit" else face)
        elif self.player.in_play:
            moves = tracks.steps(self.play, self.seat, [face])
            yield from tracks.choose_and_move(self.play, self.seat, moves, self.source, bare=True, may=True)
