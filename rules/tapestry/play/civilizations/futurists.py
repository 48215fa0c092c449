from rules.core.decision import Flow
from rules.tapestry.box.terms import LAST_SPACE
from rules.tapestry.play import achievements, powers
from rules.tapestry.play.script import Script


class Futurists(Script):
    def start(self, mid_game: bool) -> Flow[None]:
        """The jump is no advance: it takes no landmarks, and neither bans nor triggers see it."""
        for track in self.state.tracks:
            tokens = self.player.tokens[track]
            tokens[:] = [min(LAST_SPACE, at + self.power.uses) for at in tokens]
            if LAST_SPACE in tokens:
                achievements.award(self.play, self.seat, "track")
        self.say("jumps {} spaces on every track", self.power.uses)
        yield from powers.counts_changed(self.play, self.seat)
