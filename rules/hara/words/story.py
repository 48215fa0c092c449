"""Each scenario's briefing and ending, and the paths that the scenarios form."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rules.core.english import joined, listed, sentence
from rules.core.wording import Chapter
from rules.hara.box.types import Box
from rules.hara.play import campaign
from rules.hara.play.scenario import Scenario
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import PlayerView, State
from rules.hara.words import cards, changes, difficulty, titles

# What follows if the scenario's own champion, or else the players, win; and if they lose.
_EPILOGUES = {
    "arena": ("The wish is granted, and the other champions go back to waiting.", "The wish goes unclaimed."),
    "1": ("The Well cracks, and Ayako feels the pull of home.", "The Well holds. Ayako must find another way home."),
    "2": ("For one night, the Goonfolk keep Ayako's midwinter.", "The presents lie where they fell."),
    "3": ("Eres learns that caring for something is no weakness.", "Eres has made her point, and the forge is cold."),
    "4": ("The Dojo is quiet again, and Ghuus is in a strange debt.", "Gubrious keeps the Dojo for his own."),
    "5": ("For once, Hara listens to Ghuus.", "Ghuus is shouted down, and forgives nobody."),
    "6": ("The Rifts stay open, and stay holy.", "Soff closes what Ghuus had sworn to keep."),
    "7": ("The cage closes, with the Witch King inside.", "The cage closes, with Icarus inside."),
    "8": ("Icarus stays, and his admirers make the most of it.", "Those who wanted Icarus gone have their day."),
    "9": ("Nobody scraps the Iron Witch today.", "Some twisted soul has a story to tell."),
    "10": ("Thel has looked at death, and taken notes.", "Thel's question is answered too thoroughly."),
    "11": (
        "Thel stays with her teacher, and learns what he knows.",
        "Thel is fetched back, with the lesson half learned.",
    ),
    "12": ("The potion is Thel's, and the dead have much to say.", "Ophion leaves with the potion."),
    "13": ("Ame sinks back into the Void.", "Ame is out, and the whispering spreads."),
    "14": ("The pact of the Corrupted breaks, and Hara's edges hold.", "The Void takes Hara from the edges in."),
    "15": ("The sickness stops short of Hara's heart.", "The sickness reaches the heart of Hara."),
    "16": ("The champions have used the dark, and come back from it.", "The dark keeps what it was lent."),
}
_OPEN_TO_ALL = "The Void"


def prize(box: Box, scenario: Scenario) -> str:
    if scenario.reward:
        hero = box.champions[scenario.hero]
        card = f"card {box.abilities[scenario.reward]}, for {hero} in every later game."
        if scenario.side_names:
            return f"Either side opens the next chapter. Only {hero}'s side earns the {card}"
        return f"The {card}"
    return (
        "The next chapter of the campaign."
        if scenario.rolls
        else "The wish, and the winner's own scenarios to play next."
    )


def ways_to_lose(state: State) -> str:
    """At this table, with the deadline and the Doom limit as figures."""
    scenario = SCENARIOS[state.scenario]
    last_day = f"After {scenario.deadline.removeprefix('Dusk of ')}"
    if not scenario.rolls:
        return f"{last_day}, {'the most energy wins' if len(state.players) > 1 else 'you lose'}."
    if scenario.side_names:
        return scenario.loss
    if limit := scenario.doom_limit(state):
        return f"{last_day}, or if Doom reaches {limit}. {scenario.dooms}"
    return f"{last_day}, or if {scenario.loss.replace('You', 'you')}"


def briefing(view: PlayerView) -> Iterator[str]:
    state, box, scenario = view.state, view.box, SCENARIOS[view.state.scenario]
    yield scenario.story
    yield f"\nTo win: {scenario.goal}"
    yield f"{'You lose if' if scenario.rolls else 'The end'}: {scenario.loss} {scenario.dooms}".rstrip()
    yield f"Time: until {scenario.deadline}. Reward: {prize(box, scenario)}"
    yield from (rule if at else f"\n{rule}" for at, rule in enumerate(scenario.rules))
    if ours := changes.at_table(box, state.scenario, [player.champion for player in state.players]):
        yield ours
    if state.foes:
        yield f"\nThe Corrupted: {listed(box.corrupted[foe].name for foe in state.foes)}."


def epilogue(state: State) -> str:
    winners, hero = state.ending.winners if state.ending else [], SCENARIOS[state.scenario].hero
    won = bool(winners) and all(player.seat in winners for player in state.players if player.champion == hero)
    return _EPILOGUES[state.scenario][not won]


def ending(view: PlayerView) -> list[str]:
    state = view.state
    who = listed(view.names[seat] for seat in (state.ending.winners if state.ending else []))
    return [
        epilogue(state),
        f"\nWon by {who}, on Day {state.day}." if who else f"\nLost on Day {state.day}.",
    ]


def chapters(box: Box, carried: Sequence[str]) -> Iterator[Chapter]:
    """The book lets any scenario be played. Opening them in order is our own way to lead through them."""
    reached: dict[str, bool] = {}
    for name, scenario in SCENARIOS.items():
        if not scenario.rolls:
            continue
        path = box.champions[scenario.hero].name if scenario.hero in box.champions else _OPEN_TO_ALL
        won, reward = campaign.won_mark(name) in carried, box.abilities.get(scenario.reward)
        ahead: Literal["open", "locked"] = "open" if reached.get(path, True) else "locked"
        yield Chapter(
            path,
            titles.full_title(name),
            {"scenario": name},
            "won" if won else ahead,
            joined(titles.player_counts(name), scenario.form),
            joined(scenario.story, sentence(f"To win: {scenario.goal}"), difficulty.verdict(box, name), by="\n"),
            (reward.name, cards.ability_text(reward)) if reward else None,
            (scenario.hero or "void", *scenario.foes),
        )
        reached[path] = won
