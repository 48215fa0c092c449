from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.play import (
    explore,
    tracks,
)
from rules.tapestry.play.script import Script


class Werefolk(Script):
    GIVES = ("rest", "face-down")
    MARK, MARKS = r"space:[a-z0-9-]+", "On the mat"

    def leave(self) -> None:
        for tile in map(subject, self.marks):
            explore.discard_explored(self.state, self.seat, tile)
        self.marks.clear()

    def income(self) -> Flow[None]:
        play, rest = self.play, self.power.gives["rest"]
        if not self.state.space.pile:
            return
        self.leave()
        tile = yield from explore.draw_space_tile(play, self.seat, self.source)
        play.reveal("toss the space tile")
        self.say("tosses it face {}", side := play.chance.pick(("up", "down")))
        if side == "down":
            yield from self.give("face-down")
            return
        back = {move.option(bare=True): "" for move in tracks.steps(play, self.seat, self.state.tracks, -1)}
        name = self.box.space_tiles[tile].name
        option = yield from self.ask(f"go back 1, to explore {name}?", {**back, ids.take(rest): rest})
        if option not in back:
            yield from self.gain(rest)
            return
        yield from tracks.move_token(play, self.seat, tracks.read_move(option))
        self.marks.append(ids.make("space", tile))
        yield from explore.explore_space(play, self.seat, tile)
