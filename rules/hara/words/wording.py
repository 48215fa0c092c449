"""The status line, the coach's cues, the set-up screen's briefings, and the position in prose."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from rules.core.decision import Decision
from rules.core.english import joined, listed, sentence
from rules.core.settings import Setting
from rules.core.wording import Choice, Wording
from rules.hara.box import names
from rules.hara.box.terms import DOJO
from rules.hara.box.types import Box
from rules.hara.play import campaign, report, targeting
from rules.hara.play.pieces import is_full, space_name
from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import Forecast, PlayerView, State
from rules.hara.words import (
    blocked,
    cards,
    choices,
    difficulty,
    moments,
    nearby,
    notes,
    objective,
    places,
    prompts,
    spoken,
    story,
    titles,
)


class HaraWording(Wording[State, Box]):
    scorings = (report.BRIEFING, report.DEFEAT, report.RESILIENCE, report.ENDING)
    chief = (report.SLAIN, report.DEFEAT, report.END_TURN, report.HIT)

    routine = (report.END_TURN,)
    amount = staticmethod(names.amount)
    line = staticmethod(moments.line)
    moment = staticmethod(moments.card)
    milestone = staticmethod(moments.milestone)
    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    choice = staticmethod(choices.choice)
    blocked = staticmethod(blocked.blocked)
    explain = staticmethod(places.explain)
    chapters = staticmethod(story.chapters)
    index = staticmethod(cards.index)
    own, near, goal = staticmethod(spoken.own), staticmethod(spoken.near), staticmethod(spoken.goal)

    def offer(self, view: PlayerView, option: str, choice: Choice | None = None) -> Choice:
        decision = cast(Decision, view.decision)
        return notes.annotated(view, decision, option, choice or choices.choice(view, decision, option))

    def note(self, view: PlayerView, seat: int, forecast: Forecast) -> str:
        return notes.of_line(view, seat, forecast)

    def unit(self, view: PlayerView) -> str:
        return scenario_of(view.state).unit

    def status(self, view: PlayerView) -> str:
        state = view.state
        if state.phase == "over" or not state.round:
            return "finished" if state.phase == "over" else "set-up"
        last_day = (scenario_of(state).last_round + 1) // 2
        return f"Day {state.day} of {last_day} · {'Dawn' if state.round % 2 else 'Dusk'}"

    def cues(self, view: PlayerView, decision: Decision) -> Iterator[str]:
        state, player = view.state, view.state.players[decision.seat]
        yield decision.kind
        if decision.kind == "act":
            holds = {
                "flipped": player.board,
                "threatened": targeting.attackers(view, player, player.space),
                "wounded": 2 * player.health <= view.box.figures.health,
                "dusk": state.round == 2,
                "new-day": state.day > 1,
                "last-day": state.round > scenario_of(state).last_round - 2,
                "item": player.items or player.dreamstones,
                "full": is_full(view, player),
                "defeated": player.defeats,
                "corrupted": state.rolling,
            }
            yield from (cue for cue, true in holds.items() if true)
            yield from (option for option in decision.options if option in ("close", "trigger"))

    def board(self, view: PlayerView) -> Iterator[str]:
        state, box, scenario = view.state, view.box, scenario_of(view.state)
        title = titles.full_title(state.scenario)
        yield joined(f"{title}.", *story.briefing(view), by=" ")
        yield from (f"{gauge.label}: {gauge.value} of {gauge.of}." for gauge in places.gauges(view))
        if view.decision and state.round:
            yield objective.summary(view, view.decision.seat)
        if scenario.rolls:
            yield "Roll table: " + " ".join(cards.roll_lines(scenario.table(state)))
        if state.phase == "muster":
            return
        middle, *around = (tile for tile in state.layout.tiles)
        tiles = {tile: "the Dojo tile" if tile == DOJO else cards.deck_name(box, tile) for tile in state.layout.tiles}
        yield f"In the middle is {tiles[middle]}. Clockwise round it: {listed(tiles[tile] for tile in around)}."
        if state.layout.missing:
            yield f"{tiles[state.layout.missing]} is off the map."
        origin = state.players[view.decision.seat].space if view.decision else DOJO
        yield f"On the map, by steps from {space_name(view, origin)}:"
        yield from (f"  {line}" for line in spoken.spaces(view, view.decision.seat if view.decision else None))
        if view.decision and state.round:
            yield from (nearby.staying(view, view.decision.seat), nearby.next_level(view, view.decision.seat))
        for foe in state.foes:
            yield from (f"{box.corrupted[foe]} next, {menace}." for menace in nearby.menaces(view, foe))
        for player in state.in_order():
            first, *rest = places.player_lines(view, player)
            yield first + ":"
            yield from (f"  {line}" for line in rest)
            for name in player.hand + player.board:
                lies = "In hand" if name in player.hand else "On board"
                zone = "Played" if name in player.used else lies
                card = box.abilities[name]
                yield f"  {zone}: {card}. {cards.ability_text(card)}".replace("\n", " ")

    def setting_label(self, setting: Setting, value: str, carried: Sequence[str]) -> str:
        if setting.key != "scenario":
            return setting.values[value]
        won = campaign.won_mark(value) in carried
        return joined(setting.values[value], titles.player_counts(value), won and "won", by=" · ")

    def setting_detail(self, box: Box, setting: Setting, value: str, carried: Sequence[str]) -> str:
        if setting.key != "scenario":
            return ""
        scenario = SCENARIOS[value]
        facts = [sentence(scenario.form + (f", with {box.champions[scenario.hero]}" if scenario.needs_hero else ""))]
        if scenario.reward:
            facts.append(f"Reward: {box.abilities[scenario.reward]}{' (yours)' if scenario.reward in carried else ''}.")
        return f"{scenario.story} {scenario.goal}\n{joined(*facts, difficulty.verdict(box, value), by=' ')}"

    def why_idle(self, setting: Setting, seats: int, settings: Mapping[str, str]) -> str:
        idle = setting.key == "heroic" and not SCENARIOS[settings["scenario"]].has_heroic
        return "this scenario has no heroic mode" if idle else ""
