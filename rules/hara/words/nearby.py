"""What lies round a player: how far they can go, and which of their cards would defeat what."""

from collections.abc import Iterator, Mapping

from rules.core.english import counted, joined, listed
from rules.hara.box import ids
from rules.hara.box.deeds import Dread, Mend, Strike
from rules.hara.box.geography import FAR
from rules.hara.box.terms import DOJO
from rules.hara.box.types import Card, Monster
from rules.hara.play import report
from rules.hara.play.pieces import body_called, carrier_of, champion_of, credited, find, name_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.targeting import is_exposed
from rules.hara.state import Figure, PlayerView
from rules.hara.words import cards, outlook, plans
from rules.hara.words.reach import stride


def defeated_by(view: PlayerView, seat: int, space: str) -> list[str]:
    """The names of cards that, played in this order, are sure to defeat a Monster this turn. It may miss a way."""
    return played_in(view, seat, plans.to_defeat(view, seat, space))


def played_in(view: PlayerView, seat: int, plan: plans.Plan) -> list[str]:
    named: dict[str, Mapping[str, Card]] = {
        "play": view.box.abilities,
        "power": champion_of(view, view.state.players[seat]).powers,
    }
    return [str(named[verb][name]) for verb, name in map(ids.read_option, plan.options) if verb in named]


def spaces_by_distance(view: PlayerView, seat: int) -> list[tuple[int, str]]:
    """Those with a card on them."""
    row = view.state.geography[view.state.players[seat].space]
    return sorted((row[space], space) for space in view.state.cards if row[space] < FAR)


def verdict(view: PlayerView, seat: int, space: str) -> str:
    if not isinstance(view.box.cards.get(view.state.cards[space]), Monster):
        return ""
    cards = defeated_by(view, seat, space)
    return f"{listed(cards)} defeat{'s' * (len(cards) == 1)} it" if cards else ""


def staying(view: PlayerView, seat: int) -> str:
    player = view.state.players[seat]
    events = outlook.stopping_on(view, seat, player.space)
    hits = listed(f"{e.facts[1]} from {e.source}" for e in events if e.kind == report.HIT and e.facts[0] == player.id)
    harm = joined(hits and f"take {hits}", outlook.harm(events, player).defeated and "defeat", by=", and ")
    steps = stride(view, seat)
    reach = f"Your cards can still move {counted(steps, 'step')}" if steps else "No card can move you now"
    if carrier := carrier_of(view.state, player):
        reach = f"{name_of(view, carrier)} is carrying you, so no card can move you"
    if fate := fatal_odds(view, seat):
        return f"Ending here: {joined(harm, fate, by=', then ')}. {reach}.{_shelter(view, seat)}"
    foes = outlook.threats(view) or outlook.rival_threats(view)
    calm = "nothing attacks before the round's end" if foes else "no damage"
    return f"{reach}. Ending here: {harm or calm}.{_shelter(view, seat)}"


def _shelter(view: PlayerView, seat: int) -> str:
    """Why a Monster that has a player in range does not attack."""
    state, monsters = view.state, view.box.monsters
    if state.players[seat].space != DOJO:
        return ""
    outside = ((away, state.cards[space]) for away, space in spaces_by_distance(view, seat) if away)
    names = [monsters[card].name for away, card in outside if card in monsters and away <= monsters[card].range]
    return f" The Dojo shelters you from {listed(dict.fromkeys(names))}." if names else ""


def fatal_odds(view: PlayerView, seat: int) -> str:
    foe, chances = outlook.deadliest(view, seat)
    if not chances:
        return ""
    return joined(f"{view.box.kinds[foe]} defeats you", chances < 6 and f"({chances} in 6)", by=" ")


def escape(view: PlayerView, seat: int) -> tuple[Figure, int] | None:
    """What carries a player or their companion, and the challenge that frees them, while a turn is left to try it."""
    state = view.state
    for figure in state.figures:
        held = figure.carrying and credited(state, body_called(state, figure.carrying)) is state.players[seat]
        untried = held and not figure.dropping and not (state.turn.seat == seat and is_exposed(state, figure))
        if untried and (rating := view.box.corrupted[figure.kind].weakness.escape):
            return figure, rating
    return None


def certainties(view: PlayerView, seat: int) -> Iterator[str]:
    """What the round's end brings as things stand, whatever is rolled."""
    for events in {each.foe: each.forecast.events for each in outlook.threats(view)}.values():
        if drop := next((event for event in events if event.kind == report.DROP), None):
            fall = next((at for at, event in enumerate(events) if event.kind == report.HIT), 0)
            hurt = f" for {events[fall].facts[1]}" if fall else ""
            doom = outlook.doom_in(events[:fall])
            yield f"Whatever the roll, {drop.text}{hurt}{f', which adds {doom} Doom' if doom else ''}."
    if way := escape(view, seat):
        name = name_of(view, way[0])
        yield f"To get free first: hit {name}, then Expose {name} and pass a challenge of {way[1]}."
    if doom := outlook.creeping_doom(view):
        yield f"As the round ends, {counted(doom, 'Dark Rift')} will reach the Dojo unless closed: +{doom} Doom."
    for threat in outlook.rival_threats(view):
        damage = outlook.harm(threat.forecast.events, view.state.players[seat]).damage
        blow = f"her next card, which {f'hits you for {damage}' if damage else 'does you no harm'}"
        unseen = threat.forecast.coming and not threat.forecast.events
        yield f"After your turn {view.box.kinds[threat.foe]} plays {'a card that is face down' if unseen else blow}."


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
        miss = "a die decides whom it hits" if hangs_on_a_die(view, threat) else "hits nobody"
        miss += f" (deals {strikes})" if strikes else ""
        blow = f"hits {hits}" if hits else joined(aimed, not besides and miss)
        # A passive's deeds are on no ability's card.
        mends = any(isinstance(deed, Mend) for deed in ability.deeds)
        first, last = (
            [event.text.removeprefix(f"{card.name} ") for event in events if event.kind in kinds]
            for kinds in ([report.DROP], [report.SEIZE] if mends else [report.SEIZE, report.MEND])
        )
        doom = scenario_of(view.state).doom_limit(view.state) and outlook.doom_in(events)
        does = joined(*first, blow, *besides, *last, doom and f"+{doom} Doom", by="; ")
        told.append(f"{threat.chances} in 6, {ability.name}: {does}")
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
    if unsure := sum(threat.chances for threat in threats if hangs_on_a_die(view, threat)):
        told.append(f"any enemy ({unsure} in 6)")
    return f"may hit {', '.join(told)}" if told else "will hit nobody"


def hangs_on_a_die(view: PlayerView, threat: outlook.Threat) -> bool:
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
    when = f" at {('Dusk', 'Dawn')[arrival % 2]} of Day {(arrival + 1) // 2}" if arrival > state.round else ""
    return f"To come{when}: {listed(names)}." if names else ""
