from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import TIER_STARTS, tier
from rules.tapestry.play import achievements, tracks
from rules.tapestry.play.script import Script


class Renegades(Script):
    ROWS = ("tiers",)
    ENDS_A_TRACK = True

    def replace_benefit(self, space: int) -> Flow[bool]:
        cell = ids.cell("tiers", tier(space) + 1)
        reward = self.next_cells().get(cell)
        if reward is None or not (yield from self.ask("take this instead of the space?", {cell: reward}, may=True)):
            return False
        self.marks.append(cell)
        if self.ENDS_A_TRACK and len(self.marks) == len(TIER_STARTS):
            yield from achievements.award(self.play, self.seat, "track")
        yield from self.gain(reward)
        return True


class RevisedRenegades(Renegades):
    ENDS_A_TRACK = False

    def start(self, mid_game: bool) -> Flow[None]:
        tiers = {tier(at) + 1 for _, at in tracks.standing(self.player, self.state.tracks) if mid_game}
        cells = {ids.cell("tiers", at): reward for at, reward in enumerate(self.power.rows["tiers"], 1) if at in tiers}
        if cell := (yield from self.ask("start in which tier?", cells)):
            self.marks += [ids.cell("tiers", at + 1) for at in range(ids.read_cell(cell)[1])]
            yield from self.gain(cells[cell])
