"""What the valuation sees of a city at the end of a round."""

from collections.abc import Iterator
from typing import TypeAlias, get_args

from rules.khora.bot.move_order import MoveOrder
from rules.khora.box.terms import COLOURS, TRACKS, Measure, Perk, Trigger
from rules.khora.box.types import Box
from rules.khora.play import city
from rules.khora.state import Player, Position

Features: TypeAlias = Iterator[tuple[str, float]]

_STEPS = {
    "drachmas": (3, 6, 12),
    "philosophy": (1, 3),
    "citizens": (1, 4, 8),
    "troops": (3, 6, 10),
    "tax": (3,),
}
"""Amounts past which a further one may be worth more, or less."""
_OVER = [(what, step, f"{what} over {step}") for what, steps in _STEPS.items() for step in steps]
_LEVELS = {track: [f"{track} {level}" for level in range(2, 8)] for track in TRACKS}
_GUESSES = {
    "any city": 0.0,
    "any city × rivals": 0.0,
    "drachmas": 0.5,
    "philosophy": 1.5,
    "citizens": 0.5,
    "troops": 0.7,
    "tax": 2.0,
    "glory": 2.0,
    **{name: 0.0 for _, _, name in _OVER},
    "third die": 12.0,
    "third die × citizens": 0.0,
    "minors": 1.0,
    "majors": 2.5,
    "colours held": 0.5,
    "end-game points": 0.3,
    "glory × troops": 0.05,
    "glory × military": 0.1,
    "majors × military": 0.1,
    "majors × money": 0.0,
    "military × majors left": 0.0,
    "persepolis within reach": 2.0,
    "persepolis within reach × glory": 0.0,
    "persepolis two rounds off × glory": 0.0,
    "troops for a minor": 0.0,
    "troops for a major": 0.0,
    "troops for a major × glory": 0.0,
    "troops for a second major × glory": 0.0,
    "troops lead × events to come": 0.0,
    "glory × majors left": 0.0,
    "achievements within reach": 1.0,
    **{f"achievements: {what} {how}": 0.0 for what in get_args(Measure) for how in ("near", "lead")},
    **{name: 2.5 for names in _LEVELS.values() for name in names},
    **{f"{name} paid for": 0.0 for names in _LEVELS.values() for name in names},
    **{f"on {trigger}": 1.5 for trigger in get_args(Trigger)},
    **dict.fromkeys(get_args(Perk), 2.0),
    "card triggers × hand": 0.2,
    "culture triggers × culture": 0.0,
    "glory swap": 1.0,
    **{f"developments lacking {count}": 0.6 - 0.14 * count for count in range(4)},
    **{f"development {later} ahead": 0.1 for later in (1, 2, 3)},
    "developments unlocked": 2.0,
    "development paid for": 0.0,
    **{f"cards lacking {count}": 0.3 - 0.1 * count for count in range(3)},
    "best card": 0.2,
    "best card paid for": 0.0,
    "cards in hand": 0.0,
    "cards in hand over 3": 0.0,
}


def guesses(box: Box) -> dict[str, float]:
    """Each shipped card and development also has weights of its own. An owner's others go by their effects alone."""
    own = [f"cards: {name} {where}" for name in box.cards for where in ("held", "ready")]
    own += [f"in play: {name}" for name, card in box.cards.items() if card.kind != "immediate"]
    for name, mat in box.cities.items():
        own.append(f"any city: {name}")
        for level in range(2, len(mat.developments) + 1):
            own += [f"in play: {name} {level}", f"development: {name} {level}"]
    measured = {goal.what for goal in box.achievements.values()}
    kept = {
        name: guess
        for name, guess in _GUESSES.items()
        if not name.startswith("achievements: ") or name.split()[1] in measured
    }
    return kept | dict.fromkeys(own, 0.0)


def of_city(position: Position, player: Player) -> Features:
    """What rests on the player alone, the round, and the tests that cards make."""
    guess = MoveOrder(position, player)
    yield from _stock(position, player)
    yield from _powers(position.box, player, guess)
    yield from _developments(position.box, player, guess)
    yield from _hand(position.box, player, guess)


def of_table(position: Position, player: Player) -> Features:
    yield from _exploring(position, player)
    yield from _races(position, player)


def _stock(position: Position, player: Player) -> Features:
    majors, money = sum(player.majors.values()), player.drachmas + player.tax
    yield from (
        ("any city", 1),
        ("drachmas", player.drachmas),
        ("philosophy", player.philosophy),
        ("citizens", player.citizens),
        ("troops", player.troops),
        ("tax", player.tax),
        ("glory", player.glory),
        ("third die", player.dice > 2),
        ("third die × citizens", (player.dice > 2) * min(8, player.citizens)),
        ("minors", sum(player.minors.values())),
        ("majors", majors),
        ("colours held", sum([city.tokens(player, colour) > 0 for colour in COLOURS])),
        ("glory × troops", player.glory * player.troops),
        ("glory × military", player.glory * player.military),
        ("majors × military", majors * player.military),
        ("majors × money", majors * min(20, money + player.economy) / 10),
    )
    for what, step, name in _OVER:
        if (amount := getattr(player, what)) > step:
            yield name, amount - step
    for track, names in _LEVELS.items():
        height = getattr(player, track)
        for name in names[: height - 1]:
            yield name, 1
        if height <= len(names) and (price := city.level_price(position.box, player, track)) is not None:
            yield f"{names[height - 1]} paid for", (price <= money) + (price <= money + player.economy + 1) / 2


def _exploring(position: Position, player: Player) -> Features:
    spaces, glory, reach = position.box.spaces, player.glory, player.troops + player.military
    left, minor, least, prize = 0, False, None, None
    for name in position.state.board:
        space = spaces[name]
        if not space.majors:
            minor = minor or space.need <= reach
            continue
        left += 1
        if len(space.majors) > 1:
            prize = space.need
        elif space.need <= reach and (least is None or space.lose < least):
            least = space.lose
    yield from (("military × majors left", player.military * left / 20), ("glory × majors left", glory * left / 20))
    yield "troops for a minor", minor
    if least is not None:
        yield from (("troops for a major", 1), ("troops for a major × glory", glory))
        yield "troops for a second major × glory", glory * min(1.0, (reach - least + player.military) / 8)
    if prize is not None and prize <= reach:
        yield from (("persepolis within reach", 1), ("persepolis within reach × glory", glory))
    elif prize is not None and prize <= reach + player.military:
        yield "persepolis two rounds off × glory", glory


def _races(position: Position, player: Player) -> Features:
    state, box = position.state, position.box
    rivals, seen = [other for other in state.players if other is not player], state.events[: state.round]
    yield "any city × rivals", len(rivals) - 1
    if unseen := [name for name in box.random_events if name not in seen]:
        contests = sum([bool(box.events[name].most) for name in unseen]) / len(unseen)
        lead = player.troops - sum([rival.troops for rival in rivals]) / len(rivals)
        yield "troops lead × events to come", contests * max(-4, min(4, lead))
    for name, goal in box.achievements.items():
        if name not in state.achieved:
            own = city.measure(player, goal.what)
            near = min(1.0, own / max(1, goal.amount))
            lead = own - max([city.measure(rival, goal.what) for rival in rivals])
            yield from (("achievements within reach", near**3), (f"achievements: {goal.what} near", near**2))
            yield f"achievements: {goal.what} lead", near * max(-1.0, min(1.0, 3 * lead / max(1, goal.amount)))


def _powers(box: Box, player: Player, guess: MoveOrder) -> Features:
    for power in city.powers(box, player):
        for trigger, effects in power.on.items():
            yield f"on {trigger}", (worth := guess.effects(effects))
            if trigger == "card":
                yield "card triggers × hand", worth * min(len(player.hand), guess.left) / 4
            elif trigger == "culture":
                yield "culture triggers × culture", worth * player.culture / 4
        for perk in power.perks:
            yield perk, 1
        if power.end:
            yield "end-game points", guess.effects(power.end)
        if power.glory_swap:
            yield "glory swap", player.glory
    for name in player.played:
        yield f"in play: {name}", 1


def _developments(box: Box, player: Player, guess: MoveOrder) -> Features:
    """What the locked developments would bring, by the tokens they lack and by how far off they are."""
    yield from ((f"any city: {player.city}", 1), ("developments unlocked", player.developments))
    for level in range(2, player.developments + 1):
        yield f"in play: {player.city} {level}", 1
    lack = 0
    for ahead, power in enumerate(box.cities[player.city].developments[player.developments :][:3], 1):
        lack, worth = max(lack, city.missing_tokens(player, power)), max(0.0, guess.promise(power))
        yield from ((f"development {ahead} ahead", worth), (f"developments lacking {lack}", worth))
        yield f"development: {player.city} {player.developments + ahead}", 0.65 ** (lack + ahead - 1)
        if ahead == 1 and lack * box.figures.philosophy_per_token <= player.philosophy:
            yield "development paid for", worth


def _hand(box: Box, player: Player, guess: MoveOrder) -> Features:
    best, best_now, held = 0.0, 0.0, len(player.hand)
    # A round has one Politics action, so each card of a large hand is less likely to be played.
    share = 3 / max(3, held)
    for name in player.hand:
        card = box.cards[name]
        worth, lack = max(0.0, guess.promise(card)), city.missing_tokens(player, card)
        yield from ((f"cards lacking {min(2, lack)}", worth), (f"cards: {name} held", share))
        yield f"cards: {name} ready", share * 0.5**lack
        best = max(best, worth - 2 * lack)
        if lack * box.figures.philosophy_per_token <= player.philosophy and card.price <= player.drachmas + player.tax:
            best_now = max(best_now, worth - 2 * lack)
    yield from (("best card", best), ("best card paid for", best_now))
    yield from (("cards in hand", held), ("cards in hand over 3", max(0, held - 3)))
