from collections.abc import Sequence

from rules.core.decision import Flow
from rules.tapestry.box.terms import BASE_TRACKS, TRACKS
from rules.tapestry.play import tracks
from rules.tapestry.play.script import Script


class Leaders(Script):
    MARK = "|".join(BASE_TRACKS)

    def _boxes(self) -> Sequence[str]:
        return BASE_TRACKS

    def income(self) -> Flow[None]:
        moves = tracks.steps(self.play, self.seat, (track for track in self._boxes() if track not in self.marks))
        if move := (yield from tracks.pick(self.seat, moves, self.source, may=True)):
            self.marks.append(move.track)
            yield from tracks.advance(self.play, self.seat, move, "none")


class RevisedLeaders(Leaders):
    MARK = "|".join(TRACKS)

    def _boxes(self) -> Sequence[str]:
        return self.state.tracks
