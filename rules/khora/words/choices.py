"""Each option as a player reads it: what it costs and gives, or why it cannot be had."""

from collections.abc import Iterator
from itertools import product
from typing import cast

from rules.core import story
from rules.core.decision import Decision, subject
from rules.core.english import counted, joined, listed, sentence
from rules.core.forecast import Forecast
from rules.core.wording import Choice
from rules.khora.box import names, vocabulary
from rules.khora.box.names import amount, development_place, read_reward, read_token, token
from rules.khora.box.terms import COLOURS, TILE_NUMBER, TRACKS, Action, Colour
from rules.khora.box.types import Box
from rules.khora.play import city
from rules.khora.play.events import current_event
from rules.khora.play.gains import SWAP
from rules.khora.state import Player, PlayerView, Position, State
from rules.khora.words import phrases
from rules.khora.words.outlook import shortfall, take_on_trial, tokens_wanted
from rules.khora.words.places import describe

_PASSES = {
    "cash": "Keep the Philosophy",
    "trade": "Buy nothing",
    "explore": "Do not explore",
    "politics": "Play no card",
    "development": "Do not develop",
    "progress": "Buy no level",
    "event-level": "Buy no level",
    "any-action": "Take no action",
}
SWAP_KINDS = ("last-swap", "achievement-swap")


_DIGITS: dict[str, str] = {
    **{name: str(number) for group in (COLOURS, TRACKS) for number, name in enumerate(group, 1)},
    **{token(c, size): str(n) for n, (size, c) in enumerate(product(("minor", "major"), COLOURS), 1)},
}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    """A choice without a note takes it from the option's forecast."""
    box, player = view.box, view.state.players[decision.seat]
    verb, _, name = option.partition(":")
    match verb:
        case "keep" | "discard" | "return":
            return Choice(box.cards[name].name, phrases.power_text(box, box.cards[name]), place=f"card:{name}")
        case "play":
            idle, key = _if_idle(view, decision.seat, option), _card_digit(player, name)
            return Choice(box.cards[name].name, idle, place=f"card:{name}", key=key, worth=-bool(idle))
        case "unlock":
            return Choice("Unlock it", place=_next_development(player), key="1")
        case "assign":
            return _tile(view, decision.seat, cast(Action, name), player.roll[int(decision.about[0])])
        case "action":
            gives = action_yield(view, decision.seat, cast(Action, name))
            return Choice(name.title(), gives, place=f"action:{name}", key=str(TILE_NUMBER[name]))
        case "pay":
            return Choice(f"Pay for {name.title()}", place=f"action:{name}", key=str(TILE_NUMBER[name]))
        case "drop":
            return Choice(f"Drop {listed(str(tile).title() for tile in decision.about)}", "costs nothing", key="7")
        case "cash":
            return Choice("Spend Philosophy", place="stock:philosophy", key="8")
        case "buy" | "minor":
            detail, place = _colour_use(box, player, cast(Colour, name)), f"token:{token(name, 'minor')}"
            return Choice(name.title(), detail=detail, place=place, key=_DIGITS[name])
        case "explore":
            return Choice(
                _space_label(box, name), place=f"space:{name}", on_map=True, worth=_worth(view, decision.seat, name)
            )
        case "level":
            return Choice(f"{name.title()} {getattr(player, name) + 1}", place=f"track:{name}", key=_DIGITS[name])
        case "give":
            colour, size = read_token(name)
            return Choice(
                f"A {colour} {size}", detail=_colour_use(box, player, colour), place=f"token:{name}", key=_DIGITS[name]
            )
        case "gain":
            count, what = read_reward(name)
            return Choice(sentence(amount(count, what))[:-1], place=f"reward:{name}")
        case "swap-glory":
            return Choice("Swap Glory", place="stock:glory", key="9")
        case "accept" | "decline":
            return Choice(verb.title())
        case "city":
            first = phrases.power_text(box, box.cities[name].developments[0])
            number = list(box.cities).index(name) + 1
            return Choice(box.cities[name].name, first, place=option, key=str(number) if number < 10 else "")
    label = "Keep the Glory" if only_about_glory(decision) else _PASSES[decision.kind]
    return Choice(label, key="7" if decision.kind == "any-action" else "0")


def only_about_glory(decision: Decision) -> bool:
    """The question would not be asked, were it not for the Glory swap."""
    return decision.kind in SWAP_KINDS or (not decision.secret and list(decision.options) == ["pass", SWAP])


def _if_idle(view: PlayerView, seat: int, option: str) -> str:
    """A card that acts once, and whose condition fails, says so."""
    card = view.box.cards[subject(option)]
    player = view.state.players[seat]
    tests = [effect.test for effect in card.now + card.afterwards if isinstance(effect, vocabulary.If)]
    idle = card.kind == "immediate" and len(tests) == len(card.now + card.afterwards)
    if not idle or any(city.holds(view, player, test) for test in tests):
        return ""
    return joined("its effect would do nothing now", story.changes(amount, view.forecast(option).own, seat), by="; ")


def foregone(position: Position, decision: Decision) -> str | None:
    """Philosophy can always be cashed when the Citizens are needed, so cashing it sooner seldom has any point."""
    if decision.kind != "cash":
        return None
    box, state = position.box, position.state
    player, event = state.players[decision.seat], current_event(position)
    level = box.next_level("economy", player.economy)
    most = player.citizens + player.philosophy * box.figures.citizens_per_philosophy
    most += box.figures.legislation_citizens * ("legislation" in player.tiles)
    most += level.reward.get("citizens", 0) if level else 0
    goals = (goal for name, goal in box.achievements.items() if name not in state.achieved)
    at_stake = (each for each in event.all + event.most + event.fewest if isinstance(each, vocabulary.Lose))
    reasons = (
        any(goal.what == "citizens" and player.citizens < goal.amount <= most for goal in goals),
        any(loss.what == "philosophy" for loss in at_stake),
        state.round == len(state.events),  # Citizens may score, and no later chance comes.
        city.glory_swap(box, player) is not None,
    )
    return None if any(reasons) else "pass"


def _card_digit(player: Player, card: str) -> str:
    """Its place in the hand, whichever others can be played."""
    number = player.hand.index(card) + 1
    return str(number) if number < 9 else ""


def _space_label(box: Box, name: str) -> str:
    space = box.spaces[name]
    return space.name or f"{sentence(names.space_name(space))[:-1]} at {amount(space.need, 'troops')}"


def _worth(view: PlayerView, seat: int, name: str) -> float:
    """Only for the cursor's order: majors first, then the colours that are lacking, then the best bargain."""
    space, wanted = view.box.spaces[name], tokens_wanted(view, seat)
    lacking = sum(colour in wanted for colour in space.minors + space.majors)
    return 20 * len(space.majors) + 10 * lacking + space.vp + space.drachmas - space.lose


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    box, player = view.box, view.state.players[decision.seat]
    if decision.kind == "politics":
        for card in player.hand:
            if lack := shortfall(box, player, box.cards[card]):
                yield Choice(box.cards[card].name, lack, place=f"card:{card}", key=_card_digit(player, card))
    elif decision.kind in ("progress", "event-level"):
        event = decision.kind == "event-level"
        for track in TRACKS:
            if f"level:{track}" not in decision.options and (not event or track in decision.about):
                price = city.level_price(box, player, track, int(decision.about[0]) if event else None)
                lack = "at the top" if price is None else f"lacks {amount(price - player.drachmas, 'drachmas')}"
                yield Choice(track.title(), lack, place=f"track:{track}", key=_DIGITS[track])
    elif decision.kind == "explore":
        for name in view.state.board:
            if (short := box.spaces[name].need - player.troops) > 0:
                label = _space_label(box, name)
                yield Choice(label, f"lacks {amount(short, 'troops')}", place=f"space:{name}", on_map=True)


def _next_development(player: Player) -> str:
    return development_place(player.city, player.developments + 1)


def left_open(trial: Forecast[State, Box]) -> dict[str, int]:
    """By kind of question: how many things an action on trial would offer, besides passing."""
    return {decision.kind: len(decision.options) - (SWAP in decision.options) - 1 for decision in trial.open}


def action_yield(view: PlayerView, seat: int, action: Action) -> str:
    """What an action would bring as things stand, with the choice that it leaves open."""
    gives = story.changes(amount, take_on_trial(view, seat, action).events, seat)
    return joined(gives, _then(view, seat, action))


def _then(view: PlayerView, seat: int, action: Action) -> str:
    asked = left_open(take_on_trial(view, seat, action))
    playable, price = asked.get("politics", 0), city.minor_price(view.box, view.state.players[seat])
    then = {
        "legislation": view.state.deck and "a new card",
        "trade": asked.get("trade") and f"may buy a token for {amount(price, 'drachmas')}",
        "military": asked.get("explore") and "may explore",
        "politics": f"{counted(playable, 'card')} playable" if playable else "none playable yet",
        "development": _next_unlock(view, seat),
    }
    if action == "politics" and view.viewer != seat:
        return "play a card"
    return joined(then.get(action))


def _next_unlock(view: PlayerView, seat: int) -> str:
    player = view.state.players[seat]
    power = city.next_development(view.box, player)
    if power is None:
        return "all unlocked"
    waiver = city.waiver(view.box, player, power)
    price = listed(amount(count, what) for count, what in ((power.price, "drachmas"), (waiver, "philosophy")) if count)
    return shortfall(view.box, player, power) or joined(
        "unlocks your city's next power", price and f"for {price}", by=" "
    )


def _short_by(player: Player, action: str, die: int) -> int:
    cost = city.tile_cost(action, die)
    return cost and cost - player.citizens + sum(map(city.tile_cost, player.tiles, player.roll))


def _tile_price(view: PlayerView, player: Player, action: str, die: int) -> str:
    cost, short = city.tile_cost(action, die), _short_by(player, action, die)
    covered = short <= player.philosophy * view.box.figures.citizens_per_philosophy
    warning = "(needs Philosophy)" if covered else "(too few!)"
    return joined(cost and f"-{amount(cost, 'citizens')}", short > 0 and warning, by=" ")


def tile_asides(view: PlayerView, option: str) -> tuple[str, str]:
    """A tile's price on the die, and the choice that its action leaves open."""
    decision, action = cast(Decision, view.decision), cast(Action, subject(option))
    player = view.state.players[decision.seat]
    price = _tile_price(view, player, action, player.roll[len(player.tiles)]) if decision.kind == "assign" else ""
    return price, _then(view, decision.seat, action)


def _tile(view: PlayerView, seat: int, action: Action, die: int) -> Choice:
    player, detail = view.state.players[seat], describe(view.box, f"action:{action}")
    if action == "development" and city.next_development(view.box, player) is not None:
        detail = describe(view.box, _next_development(player))
    if (short := _short_by(player, action, die)) > 0:
        title, _, text = detail.partition("\n")
        detail = f"{title}\nShort by {amount(short, 'citizens')}: without Philosophy, a tile is dropped.\n{text}"
    price, last_look = _tile_price(view, player, action, die), ""
    if len(player.tiles) + 1 == len(player.roll):
        laid = list(zip([*player.tiles, action], player.roll, strict=True))
        owed = sum(city.tile_cost(*pair) for pair in laid)
        cost = (
            f"They cost {amount(owed, 'citizens')}, and you have {player.citizens}." if owed else "They cost nothing."
        )
        last_look = f"{listed(f'{tile.title()} on your {face}' for tile, face in laid)}. {cost}"
    note, key = joined(price, action_yield(view, seat, action)), str(TILE_NUMBER[action])
    idle = action in ("politics", "development") and not left_open(take_on_trial(view, seat, action)).get(action)
    # Only for where the cursor starts: on the highest tile that is free on this die and does something.
    worth = -1 if idle or price else TILE_NUMBER[action]
    return Choice(action.title(), note, detail, f"action:{action}", key=key, worth=worth, last_look=last_look)


def _colour_use(box: Box, player: Player, colour: Colour) -> str:
    developments = list(enumerate(box.cities[player.city].developments, 1))[player.developments :]
    wants = [
        f"development {number} ({power.needs[colour]})" for number, power in developments if power.needs.get(colour)
    ]
    held = (box.cards[card] for card in player.hand if card in box.cards)
    wants += [f"{card.name} ({card.needs[colour]})" for card in held if card.needs.get(colour)]
    return f"Knowledge: {colour}\n" + (f"Needed by {listed(wants)}." if wants else "No development ahead needs it.")
