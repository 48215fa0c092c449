"""A scenario as it stands, and all of them as a campaign."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rules.core.english import counted, joined, listed
from rules.core.secrets import HIDDEN
from rules.core.wording import Chapter
from rules.tapestry.box import scenarios
from rules.tapestry.box.types import Box
from rules.tapestry.play import blockers, campaign, goals, scoring, territory
from rules.tapestry.state import PlayerView
from rules.tapestry.words import texts


def scenario_lines(view: PlayerView) -> Iterator[str]:
    """The goal, and the scenario's own pieces."""
    state, player = view.state, view.state.players[0]
    if goal := goals.progress(view):
        yield f"Goal: {goal.have} of {goal.need} {goal.what}."
    if behind := blockers.spaces(view):
        yield f"Your favourite is {state.focus}. The other tracks have blockers on space {min(behind.values())}."
    if player.foretold and HIDDEN not in player.foretold:
        yield f"Foretold, in order: {listed(view.box.tapestry_cards[card].name for card in player.foretold)}."
    if (kaiju := state.kaiju) is None:
        return
    grid = view.box.grids[player.capital]
    if kaiju.district:
        yield from (
            f"The kaiju is in the district {grid.span(area)}." for area in grid.districts[kaiju.district - 1 :][:1]
        )
        return
    yield f"You have {counted(goals.outposts_on_map(state), 'outpost')} on the map."
    if kaiju.hexes:
        yield f"Kaiju stand on {listed(sorted(territory.hex_name(view, at) for at in kaiju.hexes))}."
    if kaiju.tolls:
        yield f"An advance costs 1 more on {listed(dict.fromkeys(kaiju.tolls))}."


def chapters(box: Box, carried: Sequence[str]) -> Iterator[Chapter]:
    results = campaign.outcomes(carried)
    for name, billing in scenarios.SCENARIOS.items():
        scenario, result, (series, _, number) = box.scenarios[name], results.get(name), name.partition("-")
        fared = result and f"You {_standing(result)} at level {result.level}."
        worth = billing.number and f"Its winner earns {billing.number} × the level in campaign points."
        lines = (
            scenario.story,
            texts.scenario_goal(scenario),
            texts.power_text(box, scenario),
            joined(fared, worth, by=" "),
        )
        yield Chapter(
            path=series.title(),
            title=f"{number if number.isdigit() else 1} {scenario.name}",
            settings={"scenario": name},
            standing=_standing(result),
            table=f"A reconstruction, for {billing.table}",
            text=joined(*lines, by="\n"),
            reward=None,
            portraits=(series,),
        )


def _standing(result: campaign.Outcome | None) -> Literal["won", "lost", "open"]:
    if result is None:
        return "open"
    return "won" if result.won else "lost"


def score(carried: Sequence[str]) -> str:
    return f"Atlantis: {scoring.standing(carried)}" if any(campaign.points(carried)) else ""
