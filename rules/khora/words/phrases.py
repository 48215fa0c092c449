"""Components in words, made from the same data that the rules use."""

from collections.abc import Iterable
from typing import assert_never

from rules.core.english import counted, listed, sentence
from rules.khora.box import vocabulary as words
from rules.khora.box.names import amount, gains
from rules.khora.box.terms import COLOURS, TRACKS, Action
from rules.khora.box.types import Box, Event, Power, Space

_TRIGGERS = {
    "card": "each other card you play",
    "tax": "each Tax phase",
    "no-progress": "each Progress phase in which you buy nothing",
    "development": "each development you unlock",
}
_PERKS = {
    "advances": "you may buy {} levels in each Progress phase",
    "explores": "you may explore {} times in each Military action",
    "explore-discount": "exploring loses {} fewer",
    "free-economy": "Economy levels cost nothing in the Progress phase",
    "level-discount": "every level you buy is {} cheaper",
    "minor-discount": "Trade's minor token is {} cheaper",
    "progress-discount": "levels are {} cheaper in the Progress phase",
}
_PERK_UNITS = {
    "explore-discount": "troops",
    **dict.fromkeys(("level-discount", "minor-discount", "progress-discount"), "drachmas"),
}
_TESTS = {
    "highest-economy": "nobody's Economy is above yours",
    "lowest-culture": "nobody's Culture is below yours",
    "weakest-military": "your Military level is below every rival's",
    "low-roll": "your dice total {} or less",
    "persepolis-explored": "anyone has explored Persepolis",
}


def space_bonus(space: Space) -> str:
    return gains({"drachmas": space.drachmas, "vp": space.vp})


def space_text(space: Space) -> str:
    held = [f"a {colour} minor" for colour in space.minors] + [f"a {colour} major" for colour in space.majors]
    bonus = f", with {space_bonus(space)}" if space_bonus(space) else ""
    return f"Needs {amount(space.need, 'troops')}, and loses {space.lose}. Gives {listed(held)}{bonus}."


def effect_text(box: Box, effect: words.Effect) -> str:
    match effect:
        case words.Gain(per=None):
            return f"+{amount(effect.amount, effect.what)}"
        case words.Gain():
            return (
                f"+{amount(effect.amount, effect.what)} per {amount(effect.every, str(effect.per)).removeprefix('1 ')}"
            )
        case words.Lose():
            return (
                f"lose all {effect.what.title()}" if effect.amount is None else f"-{amount(effect.amount, effect.what)}"
            )
        case words.FreeLevel():
            return counted(effect.times, f"free {effect.track.title()} level")
        case words.AnyLevels():
            return f"a free level on {counted(effect.count, 'track', 'different tracks')}"
        case words.BuyLevel():
            track = "" if set(effect.tracks) == set(TRACKS) else f"{listed(map(str.title, effect.tracks), 'or')} "
            return f"may buy one {track}level, {amount(effect.discount, 'drachmas')} cheaper"
        case words.Draw():
            return f"draw {counted(effect.count, 'card')}"
        case words.Discard():
            return f"discard {counted(effect.count, 'card')}"
        case words.TakeBack():
            return "take another of your played cards back into your hand"
        case words.Minor():
            return "take a minor token of any colour"
        case words.GiveToken():
            return f"give up a Knowledge token, if you have one, for {effects_text(box, effect.then)}"
        case words.TakeAction():
            return f"take {counted(effect.times, f'{effect.action.title()} action')}"
        case words.AnyAction():
            return "take any one action" + (f" but {listed(map(str.title, effect.but), 'or')}" if effect.but else "")
        case words.Choose():
            return "choose " + listed((effect_text(box, each) for each in effect.options), "or")
        case words.If():
            return f"{effects_text(box, effect.then)} if {_TESTS[effect.test].format(box.figures.low_roll)}"
        case _:
            assert_never(effect)


def effects_text(box: Box, effects: Iterable[words.Effect]) -> str:
    return ", ".join(effect_text(box, effect) for effect in effects)


def power_text(box: Box, power: Power) -> str:
    parts = [effects_text(box, power.now)] if power.now else []
    if power.afterwards:
        parts.append(f"then {effects_text(box, power.afterwards)}")
    for trigger, effects in power.on.items():
        parts.append(f"{_TRIGGERS.get(trigger, f'each {trigger.title()} action')}: {effects_text(box, effects)}")
    parts += [
        _PERKS[perk].format(amount(figure, _PERK_UNITS[perk]) if perk in _PERK_UNITS else figure)
        for perk, figure in power.perks.items()
    ]
    if power.glory_swap:
        parts.append(f"at any time, give up 1 Glory for {gains(power.glory_swap)}")
    if power.end:
        parts.append(f"at the end: {effects_text(box, power.end)}")
    return " ".join(map(sentence, parts))


def needs_text(power: Power) -> str:
    return ", ".join(f"{power.needs[colour]} {colour}" for colour in COLOURS if power.needs.get(colour))


def cost_text(power: Power) -> str:
    price = f"Costs {amount(power.price, 'drachmas')}" if power.price else "Free"
    return f"{price}; show {needs_text(power)}." if needs_text(power) else f"{price}."


def event_text(box: Box, event: Event) -> str:
    parts = (
        ("After rolling", event.rolled),
        ("Everyone", event.all),
        ("Most Troops", event.most),
        ("Fewest", event.fewest),
    )
    return " ".join(f"{who}: {effects_text(box, effects)}." for who, effects in parts if effects)


def action_text(box: Box, action: Action) -> str:
    figures = box.figures
    return {
        "philosophy": f"Gain 1 Philosophy token. One buys {figures.citizens_per_philosophy} Citizens or a further "
        f"level; {figures.philosophy_per_token} stand in for a Knowledge token.",
        "legislation": f"Gain {figures.legislation_citizens} Citizens. Draw {figures.legislation_cards} politics "
        "cards and keep one.",
        "culture": "Gain VP equal to your Culture level.",
        "trade": f"Gain drachmas equal to your Economy level plus {figures.trade_bonus}. Then you may buy one "
        f"minor Knowledge token for {amount(figures.minor_price, 'drachmas')}.",
        "military": "Gain Troops equal to your Military level. Then you may explore for a Knowledge token.",
        "politics": "Play a card from your hand: show the Knowledge that it needs, and pay its price.",
        "development": "Unlock your city's next development: show the Knowledge that it needs, and pay its price.",
    }[action]
