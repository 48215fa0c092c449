from rules.core.decision import Flow, subject
from rules.core.english import joined
from rules.tapestry.box import ids
from rules.tapestry.play import seats, territory
from rules.tapestry.play.measures import outposts_off_map
from rules.tapestry.play.script import Script

TOKENS_FOR_A_CIVILIZATION = 3


class Infiltrators(Script):
    GIVES = ("third",)
    MARK, MARKS = r"player:[0-4]", "Tokens with"

    def income(self) -> Flow[None]:
        state = self.state
        options = {}
        for other in seats.opponents(state, self.seat):
            if (rival := state.players[other]).home:
                third = self.marks.count(ids.make("player", other)) + 1 == TOKENS_FOR_A_CIVILIZATION
                vp = f"{outposts_off_map(rival)} vp"
                options[ids.make("player", other)] = joined(vp, third and self.power.gives["third"])
        if self.player.outposts:
            shareable = territory.lone_rival_outposts(state, self.seat)
            options |= {ids.make("hex", at): territory.benefit(self.play, at) for at in shareable}
        if not (option := (yield from self.ask("infiltrate a capital or a territory?", options, may=True))):
            return
        if ids.kind(option) == "hex":
            self.say_on_map("shares {}", subject(option))
            yield from territory.put_outpost(self.play, self.seat, subject(option))
        else:
            self.say("plants a token in the capital of {}", seats.name(self.play, int(subject(option))))
            self.marks.append(option)
        yield from self.gain(options[option])


class RevisedInfiltrators(Infiltrators):
    def start(self, mid_game: bool) -> Flow[None]:
        rivals = [other for other in seats.opponents(self.state, self.seat) if self.state.players[other].home]
        self.marks += ids.each("player", rivals)
        if mid_game and (rival := (yield from self.pick("plant a second token with whom?", "player", rivals))):
            self.marks.append(ids.make("player", rival))
            self.say("plants a second token in the capital of {}", seats.name(self.play, int(rival)))
