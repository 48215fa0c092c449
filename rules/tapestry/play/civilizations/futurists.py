from collections.abc import Sequence

from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box.terms import LAST_SPACE
from rules.tapestry.play import tracks
from rules.tapestry.play.script import Script
from rules.tapestry.play.tracks import Move


class Futurists(Script):
    def _jump(self, among: Sequence[str]) -> Flow[None]:
        """One token on each of these tracks."""
        spaces = self.power.uses
        self.say("jumps {} spaces on {}", spaces, "every track" if among is self.state.tracks else listed(among))
        for track in among:
            starts = (at for at in tracks.tokens_on(self.player, track) if at < LAST_SPACE)
            moves = [Move(track, at, min(LAST_SPACE, at + spaces)) for at in starts]
            if move := (yield from tracks.pick(self.seat, moves, self.source, bare=True)):
                yield from tracks.move_token(self.play, self.seat, move, remark=None, leap=True)

    def start(self, mid_game: bool) -> Flow[None]:
        return self._jump(self.state.tracks)


class RevisedFuturists(Futurists):
    GIVES = ("after",)
    MARK = "jumped"
    TRACKS = 2

    def start(self, mid_game: bool) -> Flow[None]:
        if mid_game:
            yield from self.first_income()

    def first_income(self) -> Flow[None]:
        if self.marks:
            return
        self.marks.append("jumped")
        left = [track for track in self.state.tracks if min(self.player.tokens[track], default=LAST_SPACE) < LAST_SPACE]
        for _ in range(self.TRACKS):
            if not (track := (yield from self.pick(f"jump {self.power.uses} on a track?", "track", left, may=True))):
                break
            left.remove(track)
            yield from self._jump([track])
        yield from self.give("after")
