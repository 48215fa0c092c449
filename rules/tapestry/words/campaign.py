"""A scenario as it stands, and all of them as a campaign."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rules.core.english import counted, joined, listed
from rules.core.secrets import HIDDEN
from rules.core.wording import Chapter
from rules.tapestry.box import scenarios, variants
from rules.tapestry.box.types import Box
from rules.tapestry.play import blockers, campaign, goals, powers, scoring, territory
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


def title(view: PlayerView) -> str:
    """Empty in an ordinary game."""
    billing = scenarios.SCENARIOS.get(view.settings["scenario"])
    return f"{billing.title}, a reconstruction" if billing else ""


def aim(view: PlayerView) -> str:
    """What wins this scenario, at this table."""
    scenario, goal = variants.scenario(view.box, view.settings), goals.progress(view)
    return f"Reach {goal.need} VP." if goal and scenario.targets else texts.scenario_goal(scenario)


def stake(view: PlayerView) -> str:
    """Empty outside the campaign."""
    outcome = campaign.outcome(view, won=True)
    return f"{counted(outcome.points, 'campaign point')} to the winner." if outcome and outcome.points else ""


def why(view: PlayerView) -> str:
    """How a solo scenario was decided."""
    goal, (player, *rivals) = goals.progress(view), view.state.players
    fared = "met" if goals.is_met(view) else "missed"
    met = goal and f"The goal was {fared}: {goal.have} {goal.what}, with {goal.need} needed."
    if not rivals:
        return joined(met, not goals.outposts_on_map(view.state) and "The kaiju took your last outpost.", by=" ")
    lead = player.vp - rivals[0].vp
    tie = "which wins a tie" if powers.table_has(view, "automa-wins-ties") else "so resources left over counted"
    on_points = f"You ended {abs(lead)} VP {'ahead of' if lead > 0 else 'behind'} the Automa."
    return joined(on_points if lead else f"You ended level with the Automa, {tie}.", met, by=" ")


def outcome_line(view: PlayerView) -> str:
    """The campaign's points, with this game's. Empty outside the campaign."""
    outcome = campaign.outcome(view, won=bool(scoring.result(view).winners))
    if outcome is None or not outcome.points:
        return ""
    earned = f"{'You earn' if outcome.won else 'The Automa earns'} {counted(outcome.points, 'campaign point')}."
    return f"{earned} In all: {scoring.standing([*view.state.campaign, outcome.mark])}"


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
