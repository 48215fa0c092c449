"""The things on Khôra's board, each explained in full. A place is `kind:name`, such as `card:bank`."""

from collections.abc import Iterator
from typing import cast

from rules.core.english import joined, sentence
from rules.core.wording import Article
from rules.khora.box import names
from rules.khora.box.terms import ACTIONS, TILE_NUMBER, TRACKS, Action, Track
from rules.khora.box.types import Box
from rules.khora.state import PlayerView
from rules.khora.words import outlook, phrases

_STOCKS = {
    "citizens": "Citizens\nThey pay for an action tile on a die lower than its number, one for each pip short.",
    "tax": "Tax\nYou collect this many drachmas at the start of each round.",
    "glory": "Glory\nAt the end, each of your major Knowledge tokens scores this many VP.",
    "troops": "Troops\nExploring needs them and loses some. Many events favour the player with most.",
    "vp": "Victory points (VP)\nThe most after final scoring wins.",
    "drachmas": "Drachmas\nThey buy levels, cards, developments and minor tokens, and break a final tie.",
    "philosophy": "Philosophy\nSpend one for Citizens in the Dice phase or for a further level in the Progress "
    "phase, or a pair in place of a Knowledge token.",
    "tokens": "Knowledge tokens\nCards and developments ask you to show them; they are never spent. Minors and "
    "majors (❖) count alike for that, and majors also score your Glory.",
}
PHASES = {
    "announce": "The round's event is turned up, so that everyone can prepare for it.",
    "tax": "Everyone collects as many drachmas as their Tax.",
    "dice": "Everyone rolls, puts a tile on each die in secret, reveals, and pays Citizens for any tile above its die.",
    "actions": "The tiles are carried out, lowest number first.",
    "progress": "In turn order, each player may buy a level on one track.",
    "event": "The announced event happens.",
    "achievements": "Whoever meets an open achievement now earns it.",
}
TRACK_USE = {
    "economy": "Raises what the Trade action pays.",
    "culture": "The Culture action scores this level in points.",
    "military": "The Military action raises this many Troops.",
}


def describe(box: Box, place: str) -> str:
    kind, _, name = place.partition(":")
    match kind:
        case "card":
            card = box.cards[name]
            return f"{card.name} ({card.kind})\n{phrases.power_text(box, card)}\n{phrases.cost_text(card)}"
        case "development":
            city, _, number = name.rpartition(":")
            power = box.cities[city].developments[int(number) - 1]
            cost = phrases.cost_text(power) if number != "1" else "Active from the start."
            return f"{box.cities[city].name}, development {number}\n{phrases.power_text(box, power)}\n{cost}"
        case "city":
            powers = enumerate(box.cities[name].developments, 1)
            steps = (f"{n}. {phrases.power_text(box, p)} {phrases.cost_text(p) if n > 1 else ''}" for n, p in powers)
            return "\n".join([box.cities[name].name, *steps])
        case "phase":
            return f"{name.title()} phase\n{PHASES[name]}"
        case "space":
            return f"{sentence(names.space_name(box.spaces[name]))[:-1]}\n{phrases.space_text(box.spaces[name])}"
        case "event":
            return f"{box.events[name].name}\n{phrases.event_text(box, box.events[name])}"
        case "action":
            return f"{name.title()} (tile {TILE_NUMBER[name]})\n{phrases.action_text(box, cast(Action, name))}"
        case "track":
            levels = [
                joined(f"{number}: {names.amount(level.price, 'drachmas')}", names.gains(level.reward))
                for number, level in enumerate(box.tracks[cast(Track, name)], 2)
            ]
            return f"{name.title()} level\n{TRACK_USE[name]} Level {'; '.join(levels)}."
        case "achievement":
            goal = names.achievement_name(box.achievements[name])
            reward = "The first to end a round with it gains 1 Tax or 1 Glory. If several do, each gains 1 Tax."
            return f"Achievement: {goal}\n{reward}"
        case "token":
            return _STOCKS["tokens"]
        case "reward":
            return _STOCKS.get(names.read_reward(name)[1], "")
    return _STOCKS.get(name, "")


def explain(view: PlayerView, place: str) -> str:
    text = describe(view.box, place)
    kind, _, name = place.partition(":")
    if kind == "achievement":
        return f"{text}\n{outlook.achievement_standing(view, name)}"
    return f"{text}\nAlready explored." if kind == "space" and name not in view.state.board else text


def index(box: Box) -> Iterator[Article]:
    groups = {
        "Action": [f"action:{name}" for name in ACTIONS],
        "Progress track": [f"track:{name}" for name in TRACKS],
        "City": [
            f"development:{name}:{n + 1}" for name, city in box.cities.items() for n in range(len(city.developments))
        ],
        "Politics card": [f"card:{name}" for name in box.cards],
        "Event": [f"event:{name}" for name in box.events],
        "Achievement": [f"achievement:{name}" for name in box.achievements],
    }
    for group, places in groups.items():
        for place in places:
            title, _, text = describe(box, place).partition("\n")
            yield Article(group, title, text)
    for name, space in box.spaces.items():
        yield Article("Exploration", space.name or f"{name}, {names.space_name(space)}", phrases.space_text(space))
