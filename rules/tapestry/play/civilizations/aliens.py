from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.vocabulary import parse_cost
from rules.tapestry.play import costs, explore
from rules.tapestry.play.script import Script


class Aliens(Script):
    GIVES = ("rest",)
    MARK, MARKS = r"space:[a-z0-9-]+", "On the mat"
    PRICED = True

    def leave(self) -> None:
        for tile in map(subject, self.marks):
            explore.discard_explored(self.state, self.seat, tile)
        self.marks.clear()

    def income(self) -> Flow[None]:
        priced, rest = self.PRICED and bool(self.marks), self.power.gives["rest"]
        self.leave()
        affordable = not priced or any(self.player.stock.values())
        options = {
            **dict.fromkeys(ids.each("space", self.player.space_tiles if affordable else ()), ""),
            ids.take(rest): rest,
        }
        option = yield from self.ask(
            "explore a space tile, for 1 resource?" if priced else "explore a space tile?", options
        )
        if option == ids.take(rest):
            yield from self.gain(rest)
            return
        if priced:
            yield from costs.pay(self.play, self.seat, parse_cost("any"), self.source)
        self.marks.append(option)
        yield from explore.explore_space(self.play, self.seat, subject(option))


class RevisedAliens(Aliens):
    PRICED = False
