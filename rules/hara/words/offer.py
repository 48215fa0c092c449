"""An option waiting to be worded."""

from typing import NamedTuple

from rules.core.decision import Decision
from rules.hara.box import ids
from rules.hara.box.ids import Question
from rules.hara.play.asking import question
from rules.hara.state import Player, PlayerView


class Offer(NamedTuple):
    view: PlayerView
    decision: Decision
    name: str
    """What the option names: `dash` in `play:dash`."""

    @property
    def player(self) -> Player:
        return self.view.state.players[self.decision.seat]

    @property
    def question(self) -> Question:
        return question(self.decision)

    @property
    def playing(self) -> str:
        """The place of the card being resolved."""
        return self.view.state.turn.playing

    @property
    def here(self) -> str:
        """The place on which the player stands."""
        return ids.place("space", self.player.space)
