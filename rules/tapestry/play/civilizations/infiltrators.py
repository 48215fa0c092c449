from rules.core.decision import Flow, subject
from rules.tapestry.play import seats, territory
from rules.tapestry.play.powers import Script

TOKENS_FOR_A_CIVILIZATION = 3


class Infiltrators(Script):
    GIVES = ("third",)
    MARK, MARKS = r"player:[0-4]", "Tokens with"

    def income(self) -> Flow[None]:
        state = self.state
        options = {}
        for other in seats.opponents(state, self.seat):
            if (rival := state.players[other]).home:
                third = self.marks.count(f"player:{other}") + 1 == TOKENS_FOR_A_CIVILIZATION
                options[f"player:{other}"] = f"{rival.outposts} vp" + f", {self.power.gives['third']}" * third
        if self.player.outposts:
            shareable = territory.lone_rival_outposts(state, self.seat)
            options |= {f"hex:{at}": territory.benefit(self.play, at) for at in shareable}
        if not (option := (yield from self.ask("infiltrate a capital or a territory?", options, may=True))):
            return
        if option.startswith("hex:"):
            self.say("shares an opponent's territory")
            yield from territory.put_outpost(self.play, self.seat, subject(option))
        else:
            self.say("plants a token in the capital of {}", seats.name(self.play, int(subject(option))))
            self.marks.append(option)
        yield from self.gain(options[option])
