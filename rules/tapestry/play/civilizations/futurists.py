from collections.abc import Sequence

from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box.terms import LAST_SPACE
from rules.tapestry.play import achievements, powers
from rules.tapestry.play.script import Script


class Futurists(Script):
    def _jump(self, tracks: Sequence[str]) -> Flow[None]:
        """The jump is no advance: it takes no landmarks, and neither bans nor triggers see it."""
        for track in tracks:
            tokens = self.player.tokens[track]
            tokens[:] = [min(LAST_SPACE, at + self.power.uses) for at in tokens]
            if LAST_SPACE in tokens:
                yield from achievements.award(self.play, self.seat, "track")
        self.say(
            "jumps {} spaces on {}", self.power.uses, "every track" if tracks is self.state.tracks else listed(tracks)
        )
        yield from powers.counts_changed(self.play, self.seat)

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
