from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import TIER_STARTS, tier
from rules.tapestry.play import achievements
from rules.tapestry.play.script import Script


class Renegades(Script):
    ROWS = ("tiers",)

    def replace_benefit(self, space: int) -> Flow[bool]:
        cell = ids.cell("tiers", tier(space) + 1)
        reward = self.next_cells().get(cell)
        if reward is None or not (yield from self.ask("take this instead of the space?", {cell: reward}, may=True)):
            return False
        self.marks.append(cell)
        if len(self.marks) == len(TIER_STARTS):
            achievements.award(self.play, self.seat, "track")
        yield from self.gain(reward)
        return True
