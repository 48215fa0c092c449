"""Each option as a player reads it: what it costs and gives, or why it cannot be had."""

from collections.abc import Iterator
from typing import cast

from rules.core.decision import Decision
from rules.core.english import counted, listed, sentence
from rules.core.wording import Choice
from rules.khora.box import names
from rules.khora.box.names import amount
from rules.khora.box.terms import COLOURS, TILE_NUMBER, TRACKS, Colour, Track
from rules.khora.box.types import Box, Power
from rules.khora.play import city
from rules.khora.play.scoring import end_points
from rules.khora.state import Player, PlayerView
from rules.khora.words import phrases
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
    "last-swap": "Keep the Glory",
}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    box, player = view.box, view.state.players[decision.seat]
    verb, _, name = option.partition(":")
    match verb:
        case "keep" | "discard" | "return":
            return Choice(box.cards[name].name, phrases.power_text(box, box.cards[name]), place=f"card:{name}")
        case "play":
            return Choice(box.cards[name].name, _price(box, player, box.cards[name]), place=f"card:{name}")
        case "unlock":
            power = box.cities[player.city].developments[player.developments]
            return Choice("Unlock it", _price(box, player, power), place=_next_development(player))
        case "assign":
            return _tile(view, player, name, player.roll[int(decision.about[0])])
        case "action":
            return Choice(name.title(), _yield(view, player, name), place=f"action:{name}")
        case "pay":
            cost = city.tile_cost(name, player.roll[player.tiles.index(name)])
            return Choice(f"Pay for {name.title()}", f"-{amount(cost, 'citizens')}", place=f"action:{name}")
        case "drop":
            return Choice(f"Drop {listed(str(tile).title() for tile in decision.about)}", "costs nothing")
        case "cash":
            gained = min(box.figures.citizens_per_philosophy, box.limits["citizens"] - player.citizens)
            return Choice("Spend 1 Philosophy", f"+{amount(gained, 'citizens')}", place="stock:philosophy")
        case "buy" | "minor":
            price = f"-{city.minor_price(box, player)} D, " if verb == "buy" else ""
            note = f"{price}you have {city.tokens(player, cast(Colour, name))}"
            return Choice(f"A {name} minor", note, _colour_use(box, player, cast(Colour, name)))
        case "explore":
            space = box.spaces[name]
            lost = city.troops_lost(box, player, space)
            parts = [f"-{amount(lost, 'troops')}" if lost else "no Troops lost", phrases.space_bonus(space)]
            label = sentence(names.space_name(space))[:-1]
            return Choice(label, ", ".join(filter(None, parts)), place=f"space:{name}", on_map=True)
        case "level":
            return _level(box, player, cast(Track, name), decision)
        case "give":
            colour, size = name.split("-")
            return Choice(f"A {colour} {size}", detail=_colour_use(box, player, cast(Colour, colour)))
        case "gain":
            count, _, what = name.partition("-")
            return Choice(f"+{amount(int(count), what)}", place=f"stock:{what}")
        case "swap-glory":
            swap = city.glory_swap(box, player)
            return Choice("Give up 1 Glory", names.gains(swap.glory_swap) if swap else "", place="stock:glory")
        case "accept" | "decline":
            return Choice(verb.title())
    note = f"final scoring adds {sum(end_points(box, player).values())} VP" if decision.kind == "last-swap" else ""
    return Choice(_PASSES[decision.kind], note)


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    box, player = view.box, view.state.players[decision.seat]
    if decision.kind == "politics":
        for card in player.hand:
            if lack := shortfall(box, player, box.cards[card]):
                yield Choice(box.cards[card].name, lack, place=f"card:{card}")
    elif decision.kind in ("progress", "event-level"):
        event = decision.kind == "event-level"
        for track in TRACKS:
            if f"level:{track}" not in decision.options and (not event or track in decision.about):
                price = city.level_price(box, player, track, int(decision.about[0]) if event else None)
                lack = "at the top" if price is None else f"needs {price - player.drachmas} more D"
                yield Choice(track.title(), lack, place=f"track:{track}")
    elif decision.kind == "explore":
        for name in view.state.board:
            if (short := box.spaces[name].need - player.troops) > 0:
                label = sentence(names.space_name(box.spaces[name]))[:-1]
                yield Choice(label, f"needs {counted(short, 'more Troop')}", place=f"space:{name}", on_map=True)


def shortfall(box: Box, player: Player, power: Power) -> str:
    """Why a card or development is out of reach, or nothing if it is not."""
    lacks = [f"{power.price - player.drachmas} more D"] if power.price > player.drachmas else []
    if city.waiver(box, player, power) > player.philosophy:
        short = ((colour, power.needs.get(colour, 0) - city.tokens(player, colour)) for colour in COLOURS)
        lacks += [f"{count} more {colour}" for colour, count in short if count > 0]
    return f"needs {', '.join(lacks)}" if lacks else ""


def _next_development(player: Player) -> str:
    return f"development:{player.city}:{player.developments + 1}"


def _price(box: Box, player: Player, power: Power) -> str:
    costs = ((power.price, "drachmas"), (city.waiver(box, player, power), "philosophy"))
    return ", ".join(f"-{amount(count, what)}" for count, what in costs if count) or "free"


def _yield(view: PlayerView, player: Player, action: str) -> str:
    """What an action would bring as things stand."""
    box, figures = view.box, view.box.figures
    match action:
        case "philosophy":
            return "+1 Philosophy"
        case "legislation":
            return f"+{amount(figures.legislation_citizens, 'citizens')}, a card"
        case "culture":
            return f"+{player.culture} VP"
        case "trade":
            return f"+{player.economy + figures.trade_bonus} D"
        case "military":
            return f"+{amount(player.military, 'troops')}, explore"
        case "politics":
            ready = sum(card in box.cards and city.can_afford(box, player, box.cards[card]) for card in player.hand)
            return (
                f"{counted(ready, 'card')} playable"
                if ready
                else "play a card"
                if view.viewer is None
                else "none playable yet"
            )
    power = city.next_development(box, player)
    return (
        "all unlocked"
        if power is None
        else "unlock one"
        if city.can_afford(box, player, power)
        else "not affordable yet"
    )


def _tile(view: PlayerView, player: Player, action: str, die: int) -> Choice:
    cost, note, detail = (
        city.tile_cost(action, die),
        _yield(view, player, action),
        describe(view.box, f"action:{action}"),
    )
    power = city.next_development(view.box, player)
    if action == "development" and power is not None:
        lack = shortfall(view.box, player, power)
        detail = describe(view.box, _next_development(player)) + (f"\nYour city {lack}." if lack else "")
    if cost:
        left = player.citizens - sum(map(city.tile_cost, player.tiles, player.roll))
        note = f"-{amount(cost, 'citizens')}{'' if cost <= left else ' (too few!)'}, {note}"
        if cost > left:
            title, _, text = detail.partition("\n")
            detail = (
                f"{title}\nShort by {amount(cost - left, 'citizens')}: without Philosophy, a tile is dropped.\n{text}"
            )
    return Choice(action.title(), note, detail, f"action:{action}", key=str(TILE_NUMBER[action]))


def _level(box: Box, player: Player, track: Track, decision: Decision) -> Choice:
    level = box.tracks[track][getattr(player, track) - 1]
    parts = ["free"]
    if decision.kind != "free-level":
        discount = int(decision.about[0]) if decision.kind == "event-level" else None
        parts = [f"-{city.level_price(box, player, track, discount)} D"]
    if decision.kind == "progress" and decision.about[1]:
        parts.append("-1 Philosophy")
    note = ", ".join(filter(None, [*parts, names.gains(level.reward)]))
    return Choice(f"{track.title()} {getattr(player, track) + 1}", note, place=f"track:{track}")


def _colour_use(box: Box, player: Player, colour: Colour) -> str:
    developments = list(enumerate(box.cities[player.city].developments, 1))[player.developments :]
    wants = [
        f"development {number} ({power.needs[colour]})" for number, power in developments if power.needs.get(colour)
    ]
    held = (box.cards[card] for card in player.hand if card in box.cards)
    wants += [f"{card.name} ({card.needs[colour]})" for card in held if card.needs.get(colour)]
    return f"Knowledge: {colour}\n" + (f"Needed by {listed(wants)}." if wants else "No development ahead needs it.")
