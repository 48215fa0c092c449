"""What a solo scenario asks for, besides or instead of more VP than the Automa."""

from typing import NamedTuple

from rules.core.decision import subject
from rules.tapestry.box import ids, variants
from rules.tapestry.box.terms import BUILDINGS_A_ROW
from rules.tapestry.play.automa.automa_map import AUTOMA, HUMAN
from rules.tapestry.play.civilizations.mystics import exact_predictions
from rules.tapestry.state import Item, Position, State


class Progress(NamedTuple):
    have: int
    need: int
    what: str
    """The things that are counted, in the plural."""

    @property
    def is_met(self) -> bool:
        return self.have >= self.need


def progress(position: Position) -> Progress | None:
    scenario, players = variants.scenario(position.box, position.settings), position.state.players
    player = players[HUMAN]
    need = scenario.targets[int(position.settings["automa"]) - 1] if scenario.targets else scenario.amount
    match scenario.goal:
        case "territories":
            theirs = sum(len(rival.territories) for rival in players[AUTOMA : AUTOMA + 1])
            return Progress(len(player.territories), theirs + 1, "territories")
        case "full-rows":
            return Progress(sum(count == BUILDINGS_A_ROW for count in player.built.values()), need, "full income rows")
        case "predictions":
            # They are settled as the player's game ends, whatever the Automa conquers afterwards.
            marks = (mark for held in player.powers if ids.kind(held.power) == "scenario" for mark in held.marks)
            settled = next((int(subject(mark)) for mark in marks), None)
            return Progress(
                exact_predictions(position, HUMAN) if settled is None else settled, need, "exact predictions"
            )
        case "target":
            return Progress(player.vp, need, "VP")
    return None


def is_met(position: Position) -> bool:
    """True where there is no goal."""
    found = progress(position)
    return found is None or found.is_met


def outposts_on_map(state: State) -> int:
    return sum(items.count(Item(HUMAN)) for items in state.items.values())
