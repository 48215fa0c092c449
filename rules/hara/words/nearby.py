"""What lies round a player: how far they can go, and which of their cards would defeat what."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice, permutations
from typing import NamedTuple

from rules.core.decision import Decision, Flow, subject
from rules.core.english import counted, joined, listed
from rules.core.position import per_view
from rules.hara.box import vocabulary as do
from rules.hara.box.deeds import Dread, Strike
from rules.hara.box.geography import FAR
from rules.hara.box.types import Monster
from rules.hara.play import activations, conditions, report, targeting
from rules.hara.play.asking import question
from rules.hara.play.pieces import find
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Play, Player, PlayerView
from rules.hara.words import cards, outlook

_TRIED = 3
"""Of the shortest plans, how many are run for each Monster."""
_LONGEST_PLAN = 3


class _Card(NamedTuple):
    """The half that is up, added up roughly. It only suggests plans, which are then run."""

    name: str
    steps: int
    damage: int
    range: int


def _activations(view: PlayerView, player: Player) -> int:
    turn = view.state.turn
    return turn.activations if turn.seat == player.seat else view.box.figures.activations


@per_view
def _cards(view: PlayerView, seat: int) -> list[_Card]:
    player, found = view.state.players[seat], []
    for name in map(subject, activations.playable(view, player, activation=True)):
        half = conditions.half(player, name, view.box.abilities[name])
        moves = [each for each in half if isinstance(each, do.Move) and each.who == "self" and not player.pinned]
        hits = [each for each in half if isinstance(each, do.Attack) and each.by == "self"]
        steps = sum(each.steps + conditions.bonus_of(view, player, each) for each in moves)
        damage = sum(each.damage + each.bonus + (each.boosts if each.boost else 0) for each in hits)
        damage += sum(conditions.tally(view, player, each.per) + 1 for each in hits if each.per)
        damage += sum(each.amount + each.bonus for each in half if isinstance(each, do.Gain) and each.what == "might")
        found.append(_Card(name, steps, damage, max((each.range for each in hits), default=0)))
    return found


def stride(view: PlayerView, seat: int) -> int:
    """The most steps that a seat's Activations give, of this turn or else of its next."""
    steps = sorted((card.steps for card in _cards(view, seat)), reverse=True)
    return sum(steps[: _activations(view, view.state.players[seat])])


def _plans(cards: Sequence[_Card], most: int, away: int, health: int) -> Iterator[tuple[_Card, ...]]:
    for length in range(1, most + 1):
        for plan in permutations(cards, length):
            left, damage = away, 0
            for card in plan:
                left = max(0, left - card.steps)
                damage += card.damage if left <= card.range else 0
            if damage >= health:
                yield plan


def _worth_running(plans: Iterator[tuple[_Card, ...]]) -> Iterator[tuple[_Card, ...]]:
    """The shortest few, and then the hardest blow, since a bonus that they count on may lapse on the way."""
    yield from islice(plans, _TRIED)
    yield from nlargest(1, plans, key=lambda plan: (plan[-1].damage, sum(card.damage for card in plan)))


def _works(view: PlayerView, seat: int, space: str, plan: Sequence[_Card]) -> bool:
    row, ours = view.state.geography[space], view.state.players[seat].id

    def run(play: Play) -> Flow[None]:
        player = play.state.players[seat]
        for card in plan:
            if f"play:{card.name}" in activations.playable(play, player, activation=True):
                yield from activations.activate(play, player, card.name)

    def answer(decision: Decision) -> str | None:
        options = decision.options
        if question(decision) == "move" and decision.about[0] == ours:
            return min(options, key=lambda option: row.get(subject(option), FAR))
        if question(decision) == "boost":
            return options[0]
        return next((each for each in (f"hit:{space}", "skip", "no") if each in options), options[0])

    after = view.trial(run, answer).after.state
    return space not in after.cards and after.players[seat].defeats == view.state.players[seat].defeats


@per_view
def defeated_by(view: PlayerView, seat: int, space: str) -> list[str]:
    """The names of cards that, played in this order, are sure to defeat a Monster this turn. It may miss a way."""
    state, player = view.state, view.state.players[seat]
    if state.turn.seat != seat or view.decision is None or question(view.decision) != "act":
        return []
    away, health = state.geography[player.space][space], targeting.health_left(view, space) - player.might
    plans = _plans(_cards(view, seat), min(_LONGEST_PLAN, _activations(view, player)), away, health)
    found = next((plan for plan in _worth_running(plans) if _works(view, seat, space, plan)), ())
    return [view.box.abilities[card.name].name for card in found]


def spaces_by_distance(view: PlayerView, seat: int) -> list[tuple[int, str]]:
    """Those with a card on them."""
    row = view.state.geography[view.state.players[seat].space]
    return sorted((row[space], space) for space in view.state.cards if row[space] < FAR)


def verdict(view: PlayerView, seat: int, space: str, *, brief: bool = False) -> str:
    if not isinstance(view.box.cards.get(view.state.cards[space]), Monster):
        return ""
    cards = defeated_by(view, seat, space)
    named = counted(len(cards), "card") if brief else listed(cards)
    return f"{named} {'defeat' if cards[1:] else 'defeats'} it" if cards else ""


def staying(view: PlayerView, seat: int) -> str:
    player = view.state.players[seat]
    events = outlook.stopping_on(view, seat, player.space)
    hits = listed(f"{e.facts[1]} from {e.source}" for e in events if e.kind == report.HIT and e.facts[0] == player.id)
    harm = joined(hits and f"take {hits}", outlook.harm(events, player).defeated and "defeat", by=", and ")
    steps = stride(view, seat)
    reach = f"Your cards can still move {counted(steps, 'step')}" if steps else "No card can move you now"
    until = " before the roll" if not harm and outlook.threats(view) else ""
    return f"{reach}. Ending here: {harm or 'no damage'}{until}."


def menaces(view: PlayerView, foe: str) -> list[str]:
    """What each ability of a Corrupted would do from here, with its chance."""
    told = []
    for threat in (each for each in outlook.threats(view) if each.foe == foe):
        events, names, card = threat.forecast.events, view.names, view.box.corrupted[foe]
        harms = [(names[player.seat], outlook.harm(events, player)) for player in view.state.players]
        hits = listed(
            f"{name} for {harm.damage}{' (defeat)' if harm.defeated else ''}" for name, harm in harms if harm.damage
        )
        aimed = next((event.text.removeprefix(f"{card.name} ") for event in events if event.kind == report.AIM), "")
        ability = card.abilities[threat.ability]
        besides = cards.side_effects(ability)
        strikes = listed(f"{each.damage} at range {each.range}" for each in ability.deeds if isinstance(each, Strike))
        miss = "a die decides whom it hits" if _hangs_on_a_die(view, threat) else "hits nobody"
        miss += f" (deals {strikes})" if strikes else ""
        blow = f"hits {hits}" if hits else joined(aimed, not besides and miss)
        told.append(f"{threat.chances} in 6, {ability.name}: {joined(blow, *besides, by='; ')}")
    return told


def victims(view: PlayerView, foe: str) -> str:
    """The same in short: whom it may hit, how hard, and with what chance."""
    threats, told = [each for each in outlook.threats(view) if each.foe == foe], []
    for player in view.state.players:
        harms = [(threat.chances, outlook.harm(threat.forecast.events, player)) for threat in threats]
        if damages := sorted({harm.damage for _, harm in harms} - {0}):
            chances = sum(chance for chance, harm in harms if harm.damage)
            odds = joined(f"{chances} in 6", any(harm.defeated for _, harm in harms) and "may defeat")
            told.append(f"{view.names[player.seat]} for {listed(map(str, damages), 'or')} ({odds})")
    if unsure := sum(threat.chances for threat in threats if _hangs_on_a_die(view, threat)):
        told.append(f"anyone ({unsure} in 6)")
    return f"may hit {', '.join(told)}" if told else "will hit nobody"


def _hangs_on_a_die(view: PlayerView, threat: outlook.Threat) -> bool:
    """Its forecast stops at a roll, and harm may follow."""
    done = view.box.corrupted[threat.foe].abilities[threat.ability].deeds
    return bool(threat.forecast.coming) and any(getattr(deed, "damage", 0) or type(deed) is Dread for deed in done)


def next_level(view: PlayerView, seat: int) -> str:
    """What the next threshold of each track brings."""
    player, box = view.state.players[seat], view.box
    if player.champion is None:
        return ""
    cards, parts = {name: box.abilities[name] for name in player.pile}, []
    for colour in (each for each in player.energy if each not in player.levels):
        if own := [card.name for card in cards.values() if card.tier in (colour, "gold")]:
            parts.append(
                f"{box.figures.level_up} {colour.title()}: {listed(own, 'or') if len(own) < 4 else 'any level card'}"
            )
    parts.sort()
    if "ultimate" not in player.levels and (last := [card.name for card in cards.values() if card.tier == "ultimate"]):
        primary = box.champions[player.champion].primary
        track = "of one colour" if primary == "gold" else primary.title()
        parts.append(f"{box.figures.most_energy} {track}: {listed(last, 'or')}")
    return f"Next levels. {'; '.join(parts)}." if parts else "Every level is reached."


def to_come(view: PlayerView) -> str:
    """The Corrupted that have yet to arrive, and when they will if that is fixed."""
    state, arrival = view.state, scenario_of(view.state).arrival
    names = [view.box.corrupted[foe].name for foe in state.foes if not find(state, foe) and foe not in state.fallen]
    when = f" at {'Dawn' if arrival % 2 else 'Dusk'} of Day {(arrival + 1) // 2}" if arrival > state.round else ""
    return f"To come{when}: {listed(names)}." if names else ""
