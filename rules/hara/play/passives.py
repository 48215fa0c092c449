"""The hooks through which a Corrupted's passive bends the general rules."""

from rules.core.decision import Flow
from rules.hara.box.terms import PassiveName
from rules.hara.play.hooks import Hooks
from rules.hara.play.pieces import is_present, with_role
from rules.hara.state import Body, Figure, Play, Player, Position, Source


class Passive(Hooks, adds_hooks=True):
    """What a Corrupted does without rolling for it."""

    def before_acting(self, play: Play, figure: Figure) -> Flow[None]:
        yield from ()

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        yield from ()

    def landed(self, play: Play, figure: Figure, body: Body) -> Flow[None]:
        """It has landed, or something has landed on its space."""
        yield from ()

    def blocks(self, position: Position, figure: Figure) -> int:
        """How much less the next hit on it deals."""
        return 0

    def wounded(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        yield from ()

    def broken(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        """It has lost a Resilience token, perhaps its last."""
        yield from ()

    def player_defeated(self, play: Play, figure: Figure, player: Player) -> None:
        pass


PASSIVES: dict[PassiveName, Passive] = {}
"""`rounds` fills it from `corrupted_passives`, which are written on top of the rules."""


def of(position: Position, figure: Figure) -> Passive:
    return PASSIVES[position.box.corrupted[figure.kind].passive]


def landed(play: Play, body: Body) -> Flow[None]:
    for figure in with_role(play.state, "corrupted"):
        if figure.space == body.space and is_present(play, figure) and is_present(play, body):
            yield from of(play, figure).landed(play, figure, body)
