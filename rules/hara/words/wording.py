"""The prompts, the set-up screen's briefings, and the position in prose."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.decision import Decision
from rules.core.english import counted, listed, sentence
from rules.core.settings import Setting
from rules.core.wording import Wording
from rules.hara import actions, campaign, combat
from rules.hara.box.types import Box
from rules.hara.geography import SPACES
from rules.hara.phrases import amount_of, describe
from rules.hara.pieces import body_called, is_full, name_of, space_name
from rules.hara.scenarios import SCENARIOS
from rules.hara.state import PlayerView, State
from rules.hara.terms import DOJO
from rules.hara.words import cards, choices, difficulty, places

TURN, MOVING, FIGHTING, CHALLENGES = "Your turn", "Moving and range", "Fighting", "Rifts, Events and challenges"
ENERGY, ITEMS, CHAMPIONS, SCENARIO = "Energy and levels", "Items and Quests", "The champions", "Scenarios"
# For each kind of decision: its prompt, and its chapter of the manual.
_KINDS = {
    "champion": ("pick a champion", CHAMPIONS),
    "foe": ("pick a Corrupted", "The Corrupted"),
    "side": ("pick a team", SCENARIO),
    "act": ("", TURN),
    "activation": ("take an extra Activation", TURN),
    "choose": ("pick one", TURN),
    "pay": ("", TURN),
    "move": ("", MOVING),
    "transport": ("transport to where?", MOVING),
    "shove": ("move whom?", MOVING),
    "aim": ("hit which?", FIGHTING),
    "boost": ("boost the hit?", FIGHTING),
    "share": ("share with a helper?", FIGHTING),
    "steal-from": ("steal from whom?", FIGHTING),
    "steal": ("steal what?", FIGHTING),
    "challenge": ("", CHALLENGES),
    "allot": ("", ENERGY),
    "give-up": ("give up which energy?", ENERGY),
    "level-up": ("learn a new Ability", ENERGY),
    "discard": ("part with which?", ITEMS),
    "gift": ("give what?", ITEMS),
    "give-to": ("give it to whom?", ITEMS),
    "accept-gift": ("", ITEMS),
    "companion": ("move which companion?", CHAMPIONS),
    "form": ("bring which form?", CHAMPIONS),
    "deploy": ("", CHAMPIONS),
    "recast": ("all are out: cast one again?", CHAMPIONS),
    "recall": ("recall a companion?", CHAMPIONS),
    "absorb": ("", CHAMPIONS),
    "summon": ("summon a Rift where?", CHAMPIONS),
    "summon-rift": ("summon which Rift?", CHAMPIONS),
    "sire": ("offer anima to whom?", CHAMPIONS),
    "accept-anima": ("", CHAMPIONS),
    "spur": ("who takes an Activation?", CHAMPIONS),
    "revoke": ("take back whose anima?", CHAMPIONS),
    "ally-aim": ("your Ally hits which?", SCENARIO),
    "rival-aim": ("Soff hits which?", SCENARIO),
    "divide": ("", SCENARIO),
    "collect": ("", SCENARIO),
    "mover": ("move which?", SCENARIO),
    "armour": ("armor a Forgeling?", SCENARIO),
    "peek": ("", SCENARIO),
    "place": ("", SCENARIO),
    "start": ("start where?", SCENARIO),
    "lunge": ("which Dark Rift moves?", SCENARIO),
    "purge": ("remove which Dark Rift?", SCENARIO),
    "swap": ("swap the Dojo with a World?", SCENARIO),
    "spore": ("take a Spore?", SCENARIO),
    "exchange": ("exchange how many?", SCENARIO),
    "offering": ("discard a Dreamstone, if all do, to remove a Dark Rift?", SCENARIO),
    "darken": ("who takes the token?", SCENARIO),
}


class HaraWording(Wording[State, Box]):
    choice = staticmethod(choices.choice)
    blocked = staticmethod(choices.blocked)
    explain = staticmethod(places.explain)
    index = staticmethod(cards.index)

    def status(self, view: PlayerView) -> str:
        state = view.state
        if state.phase == "over" or not state.round:
            return "finished" if state.phase == "over" else "set-up"
        last_day = (state.script.last_round + 1) // 2
        return f"Day {state.day} of {last_day} · {'Dawn' if state.round % 2 else 'Dusk'}"

    def prompt(self, view: PlayerView, decision: Decision) -> str:
        state, box, about = view.state, view.box, decision.about
        match decision.kind:
            case "act":
                return f"{counted(state.turn.activations, 'Activation')} left"
            case "move":
                body = body_called(state, str(about[0]))
                whom = "" if body is state.players[decision.seat] else f" {name_of(view, body)}"
                return f"move{whom} up to {about[1]}"
            case "challenge":
                return f"you rolled {about[1]}, and need {about[0]}" if about[1] else f"pay, then roll for {about[0]}"
            case "allot":
                return f"gain {about[0]}, where you like"
            case "pay":
                return f"pay {amount_of(str(about[0]), int(about[1]))} to {about[2]}?"
            case "deploy" | "place":
                return f"place a {box.kinds[str(about[0])]}"
            case "absorb":
                return f"{name_of(view, body_called(state, str(about[1])))} would take {about[2]}"
            case "accept-anima":
                return f"accept {view.names[int(about[0])]}'s anima?"
            case "accept-gift":
                gift = choices.choice(view, decision, str(about[0])).label
                return f"{view.names[int(about[1])]} offers: {gift}. Accept?"
            case "divide" | "collect":
                verb = "gains" if decision.kind == "divide" else "pays"
                return f"your team {verb} {amount_of(str(about[0]), int(about[1]))}"
            case "peek":
                card = box.cards[str(about[0])]
                return f"{card} tops {cards.deck_name(box, card.deck)}"
        return _KINDS[decision.kind][0]

    def topic(self, decision: Decision) -> str:
        return _KINDS[decision.kind][1]

    def cues(self, view: PlayerView, decision: Decision) -> Iterator[str]:
        state, player = view.state, view.state.players[decision.seat]
        yield decision.kind
        if decision.kind == "act":
            holds = {
                "flipped": player.board,
                "threatened": combat.attackers(view, player, player.space),
                "wounded": 2 * player.health <= view.box.figures.health,
                "dusk": state.round == 2,
                "new-day": state.day > 1,
                "last-day": state.round > state.script.last_round - 2,
                "item": player.items or player.dreamstones,
                "full": is_full(view, player),
                "defeated": player.defeats,
                "corrupted": state.rolling,
            }
            yield from (cue for cue, true in holds.items() if true)
            yield from (option for option in decision.options if option in ("close", "trigger"))

    def board(self, view: PlayerView) -> Iterator[str]:
        state, box, script = view.state, view.box, view.state.script
        yield f"{campaign.full_title(state.scenario)}. {script.goal} Loss: {script.loss} Ends after {script.deadline}."
        yield from (f"{gauge.label}: {gauge.value} of {gauge.of}." for gauge in places.gauges(view))
        if script.rolls:
            yield "Roll table: " + " ".join(cards.roll_lines(script.table(state)))
        if state.phase == "muster":
            return
        middle, *around = (tile for tile in state.layout.tiles)
        names = {tile: "the Dojo tile" if tile == DOJO else cards.deck_name(box, tile) for tile in state.layout.tiles}
        yield f"In the middle is {names[middle]}. Clockwise round it: {listed(names[tile] for tile in around)}."
        if state.layout.missing:
            yield f"{names[state.layout.missing]} is off the map."
        origin = state.players[view.decision.seat].space if view.decision else DOJO
        row = state.geography[origin]
        yield f"On the map, by steps from {space_name(view, origin)}:"
        for space in sorted(SPACES, key=row.__getitem__):
            if row[space] < len(SPACES) and (found := places.contents(view, space) or ["empty"] * (space == DOJO)):
                yield f"  {row[space]} away, {space_name(view, space)}: {'; '.join(found)}"
        for player in state.in_order():
            first, *rest = places.player_lines(view, player)
            yield first + ":"
            yield from (f"  {line}" for line in rest)
            for name in player.hand + player.board:
                zone = "Played" if name in player.used else "In hand" if name in player.hand else "On board"
                yield f"  {zone}: {box.abilities[name]}: {describe(actions.half(player, name, box.abilities[name]))}."

    def setting_label(self, setting: Setting, value: str, carried: Sequence[str]) -> str:
        if setting.key != "scenario":
            return setting.values[value]
        won = " · won" * (campaign.won_mark(value) in carried)
        return f"{setting.values[value]} · {campaign.player_counts(value)}{won}"

    def setting_detail(self, box: Box, setting: Setting, value: str, carried: Sequence[str]) -> str:
        if setting.key != "scenario":
            return ""
        script = SCENARIOS[value]
        facts = [sentence(script.form + (f", with {box.champions[script.hero]}" if script.needs_hero else ""))]
        if script.reward:
            facts.append(f"Reward: {box.abilities[script.reward]}{' (yours)' * (script.reward in carried)}.")
        return f"{script.story} {script.goal}\n{' '.join([*facts, difficulty.verdict(value)]).strip()}"

    def setting_applies(self, setting: Setting, seats: int, settings: Mapping[str, str]) -> bool:
        return setting.key != "heroic" or SCENARIOS[settings["scenario"]].has_heroic
