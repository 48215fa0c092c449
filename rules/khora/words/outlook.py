"""What a player plans by: who leads for the event, what is still lacking, and where the points would come from."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from rules.core import story
from rules.core.decision import decline, subject
from rules.core.english import joined, listed
from rules.core.events import by_source
from rules.core.forecast import Forecast
from rules.core.position import per_view
from rules.khora.box import names
from rules.khora.box.terms import COLOURS, Action, Colour
from rules.khora.box.types import Box, Power
from rules.khora.play import actions, city
from rules.khora.play.events import current_event
from rules.khora.play.scoring import result
from rules.khora.state import Player, PlayerView, State


def has_city(view: PlayerView, seat: int) -> bool:
    """False for those who have yet to choose one."""
    decision, order = view.decision, view.state.order()
    return decision is None or decision.kind != "city" or order.index(seat) < order.index(decision.seat)


def city_name(view: PlayerView, seat: int) -> str:
    return view.box.cities[view.state.players[seat].city].name if has_city(view, seat) else ""


class Ranks(NamedTuple):
    most: Sequence[int] = ()
    fewest: Sequence[int] = ()


def event_ranks(view: PlayerView) -> Ranks:
    """Whom the event would single out by their Troops, until it has happened."""
    if view.state.phase not in ("assign", "pay", "actions", "progress"):
        return Ranks()
    event, troops = current_event(view), [player.troops for player in view.state.players]
    return Ranks(
        [seat for seat, count in enumerate(troops) if event.most and count == max(troops)],
        [seat for seat, count in enumerate(troops) if event.fewest and count == min(troops)],
    )


def event_standing(view: PlayerView) -> str:
    parts = [
        f"{rank} {'everyone' if len(seats) == len(view.names) else listed(view.names[seat] for seat in seats)}"
        f" ({view.state.players[seats[0]].troops})"
        for rank, seats in zip(("most", "fewest"), event_ranks(view), strict=True)
        if seats
    ]
    return f"Now: {'; '.join(parts)}." if parts else ""


def _short_of(player: Player, power: Power) -> dict[Colour, int]:
    gaps = ((colour, power.needs.get(colour, 0) - city.tokens(player, colour)) for colour in COLOURS)
    return {colour: gap for colour, gap in gaps if gap > 0}


def _tokens(counts: dict[Colour, int]) -> list[str]:
    return [f"{count} {colour}" for colour, count in counts.items()]


def shortfall(box: Box, player: Player, power: Power) -> str:
    """Why a card or development is out of reach, or nothing if it is not."""
    lacks = [names.amount(power.price - player.drachmas, "drachmas")] if power.price > player.drachmas else []
    lacks += _tokens(_short_of(player, power)) if city.waiver(box, player, power) > player.philosophy else []
    return f"lacks {', '.join(lacks)}" if lacks else ""


def readiness(box: Box, player: Player, power: Power) -> str:
    """The same, or else that it is within reach."""
    waiver = city.waiver(box, player, power)
    return shortfall(box, player, power) or joined("affordable", waiver and f"for {waiver} Philosophy")


def tokens_wanted(view: PlayerView, seat: int) -> dict[Colour, int]:
    """How many more of each colour would do for the next development and every card that can be seen in hand."""
    player, cards = view.state.players[seat], view.box.cards
    powers = [city.next_development(view.box, player), *(cards.get(card) for card in player.hand)]
    gaps = [_short_of(player, power) for power in powers if power is not None]
    return {colour: most for colour in COLOURS if (most := max((gap.get(colour, 0) for gap in gaps), default=0))}


def wanted_text(view: PlayerView, seat: int) -> str:
    hand = view.state.players[seat].hand
    whose = joined(hand and hand[0] in view.box.cards and "the hand", "the next development", by=" and ")
    wanted = listed(_tokens(tokens_wanted(view, seat)))
    return f"Tokens lacking for {whose}: {wanted or 'none'}."


@per_view
def take_on_trial(view: PlayerView, seat: int, action: Action) -> Forecast[State, Box]:
    """What an action would bring as things stand, declining whatever it leaves open."""
    return view.trial(
        lambda play: actions.take(play, seat, action),
        lambda asked: decline(asked) or asked.options[0],
        past_chance=True,
    )


def action_trial(view: PlayerView, option: str) -> Forecast[State, Box] | None:
    """The same for the deciding seat, if the option is a tile."""
    verb, _, action = option.partition(":")
    if verb not in ("assign", "action") or view.decision is None:
        return None
    return take_on_trial(view, view.decision.seat, cast(Action, action))


class Reach(NamedTuple):
    troops: int
    spaces: Sequence[str]


def is_exploring(view: PlayerView, seat: int) -> bool:
    return view.decision is not None and (view.decision.seat, view.decision.kind) == (seat, "explore")


@per_view
def reach(view: PlayerView, seat: int) -> Reach:
    """What a seat can explore: now if it is exploring, or else with the Troops that a Military action would bring."""
    asked, troops = view.decision, view.state.players[seat].troops
    if not is_exploring(view, seat):
        trial = view.trial(
            lambda play: actions.take(play, seat, "military"),
            lambda each: None if each.kind == "explore" else decline(each) or each.options[0],
        )
        asked, troops = trial.decision, trial.after.state.players[seat].troops
    options = asked.options if asked is not None else ()
    return Reach(troops, [subject(option) for option in options if option.startswith("explore:")])


def reach_text(view: PlayerView, seat: int) -> str:
    troops, spaces = reach(view, seat)
    held = [view.box.spaces[name] for name in spaces]
    majors = [colour for colour in COLOURS if any(colour in space.majors for space in held)]
    minors = [colour for colour in COLOURS if colour not in majors and any(colour in space.minors for space in held)]
    found = [f"a {listed(colours, 'or')} {size}" for size, colours in (("major", majors), ("minor", minors)) if colours]
    count = names.amount(troops, "troops")
    opening = f"With {count}" if is_exploring(view, seat) else f"Military would make {count}"
    return f"{opening}: {'enough for ' + listed(found, 'or') if found else 'too few to explore'}."


def achievement_standing(view: PlayerView, name: str) -> str:
    if name in view.state.achieved:
        return f"Earned by {listed(view.names[seat] for seat in view.state.achieved[name])}."
    goal = view.box.achievements[name]
    gaps = (goal.amount - city.towards(player, goal.what) for player in view.state.players)
    parts = (
        f"{who} {f'is {gap} short' if gap > 0 else 'has enough'}" for who, gap in zip(view.names, gaps, strict=True)
    )
    return f"{'; '.join(parts)}."


def projection(view: PlayerView) -> story.Table:
    """Everyone's points by source: those scored, and those that final scoring would add now."""
    players = view.state.players
    scored = story.sources_table([player.scored for player in players], "Scored so far")
    added = story.sources_table([by_source(view.ending.events, seat) for seat in range(len(players))])
    later = [[f"At the end: {source}", *cells] for source, *cells in added.rows]
    totals = ["If it ended now", *(str(player.vp) for player in view.ending.after.state.players)]
    return story.Table(scored.head, [*scored.rows, *later], totals)


def leader_text(view: PlayerView) -> str:
    ending = result(view.ending.after.state)
    who = "everyone" if len(ending.winners) == len(view.names) else listed(view.names[seat] for seat in ending.winners)
    return f"If it ended now, {who} would win with {names.amount(max(ending.scores), 'vp')}."
