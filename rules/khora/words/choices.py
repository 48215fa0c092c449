"""Each option as a player reads it: what it costs and gives, or why it cannot be had."""

from collections.abc import Iterator
from itertools import product
from typing import cast

from rules.core import story
from rules.core.decision import Decision, decline
from rules.core.english import counted, joined, listed, sentence
from rules.core.position import per_view
from rules.core.wording import Choice
from rules.khora.box import names
from rules.khora.box.names import amount, development_place, read_reward, read_token, token
from rules.khora.box.terms import COLOURS, TILE_NUMBER, TRACKS, Action, Colour
from rules.khora.box.types import Box
from rules.khora.play import actions, city
from rules.khora.play.gains import SWAP
from rules.khora.state import Player, PlayerView
from rules.khora.words import phrases
from rules.khora.words.outlook import shortfall, tokens_wanted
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
            return Choice(box.cards[name].name, place=f"card:{name}", key=_card_digit(player, name))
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
            return Choice(name.title(), detail=_colour_use(box, player, cast(Colour, name)), key=_DIGITS[name])
        case "explore":
            return Choice(
                _space_label(box, name), place=f"space:{name}", on_map=True, worth=_worth(view, decision.seat, name)
            )
        case "level":
            return Choice(f"{name.title()} {getattr(player, name) + 1}", place=f"track:{name}", key=_DIGITS[name])
        case "give":
            colour, size = read_token(name)
            return Choice(f"A {colour} {size}", detail=_colour_use(box, player, colour), key=_DIGITS[name])
        case "gain":
            count, what = read_reward(name)
            return Choice(sentence(amount(count, what))[:-1], place=f"stock:{what}")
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


@per_view
def action_yield(view: PlayerView, seat: int, action: Action) -> str:
    """What an action would bring as things stand, with the choice that it leaves open."""
    trial = view.trial(
        lambda play: actions.take(play, seat, action),
        lambda asked: decline(asked) or asked.options[0],
        past_chance=True,
    )
    asked = {decision.kind: len(decision.options) - ("swap-glory" in decision.options) - 1 for decision in trial.open}
    playable = asked.get("politics", 0)
    then = {
        "legislation": view.state.deck and "a new card",
        "trade": asked.get("trade") and f"may buy a token for {city.minor_price(view.box, view.state.players[seat])}",
        "military": asked.get("explore") and "may explore",
        "politics": f"{counted(playable, 'card')} playable" if playable else "none playable yet",
        "development": "can unlock the next" if asked.get("development") else _why_no_development(view, seat),
    }
    if action == "politics" and view.viewer != seat:
        return "play a card"
    return joined(story.changes(amount, trial.events, seat), then.get(action))


def _why_no_development(view: PlayerView, seat: int) -> str:
    player = view.state.players[seat]
    power = city.next_development(view.box, player)
    return "all unlocked" if power is None else shortfall(view.box, player, power)


def _tile(view: PlayerView, seat: int, action: Action, die: int) -> Choice:
    player, cost = view.state.players[seat], city.tile_cost(action, die)
    detail = describe(view.box, f"action:{action}")
    if action == "development" and city.next_development(view.box, player) is not None:
        detail = describe(view.box, _next_development(player))
    short = cost and cost - player.citizens + sum(map(city.tile_cost, player.tiles, player.roll))
    if short > 0:
        title, _, text = detail.partition("\n")
        detail = f"{title}\nShort by {amount(short, 'citizens')}: without Philosophy, a tile is dropped.\n{text}"
    covered = short <= player.philosophy * view.box.figures.citizens_per_philosophy
    warning = "(needs Philosophy)" if covered else "(too few!)"
    price = joined(cost and f"-{amount(cost, 'citizens')}", short > 0 and warning, by=" ")
    note = joined(price, action_yield(view, seat, action))
    return Choice(action.title(), note, detail, f"action:{action}", key=str(TILE_NUMBER[action]))


def _colour_use(box: Box, player: Player, colour: Colour) -> str:
    developments = list(enumerate(box.cities[player.city].developments, 1))[player.developments :]
    wants = [
        f"development {number} ({power.needs[colour]})" for number, power in developments if power.needs.get(colour)
    ]
    held = (box.cards[card] for card in player.hand if card in box.cards)
    wants += [f"{card.name} ({card.needs[colour]})" for card in held if card.needs.get(colour)]
    return f"Knowledge: {colour}\n" + (f"Needed by {listed(wants)}." if wants else "No development ahead needs it.")
