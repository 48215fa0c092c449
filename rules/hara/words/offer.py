"""An option waiting to be worded."""

from typing import NamedTuple

from rules.core.decision import Decision
from rules.hara.box import ids
from rules.hara.box.ids import Question
from rules.hara.play.asking import question
from rules.hara.play.pieces import ids_of, name_of, space_name, target_called
from rules.hara.state import Figure, Player, PlayerView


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

    def label(self, id: str) -> str:
        """A Monster, figure or player, told apart from any other of its name."""
        view = self.view
        target = target_called(view.state, id)
        if isinstance(target, Figure) and view.box.kinds[target.kind].supply > 1:
            return f"{name_of(view, target)} {ids_of(view, target.kind).index(id) + 1}"
        twins = isinstance(target, str) and list(view.state.cards.values()).count(view.state.cards[target]) > 1
        return f"{name_of(view, target)} on {space_name(view, id)}" if twins else name_of(view, target)

    @property
    def here(self) -> str:
        """The place on which the player stands."""
        return ids.place("space", self.player.space)
