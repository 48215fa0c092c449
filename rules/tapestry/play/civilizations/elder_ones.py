from rules.core.decision import Flow
from rules.tapestry.box import phrases
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import costs
from rules.tapestry.play.script import Script


class ElderOnes(Script):
    GIVES = ("income", "card", "landmark")

    def income(self) -> Flow[None]:
        if self.player.era < LAST_INCOME:
            yield from self.give("income")
            return
        prompt = f"discard a card, for {phrases.benefit(self.box, self.power.gives['card'])}?"
        for _ in range(self.power.uses):
            if not (card := (yield from self.pick_card(prompt, "discard", lambda: self.player.hand))):
                return
            costs.discard_card(self.play, self.seat, card, self.source)
            yield from self.give("card")

    def gained_landmark(self, landmark: str) -> Flow[None]:
        if self.player.playing_on:
            yield from self.give("landmark")
