"""Effects in words: in full for a card's text, and in brief for a list."""

from rules.core.english import joined, listed
from rules.hara.box import vocabulary as do
from rules.hara.box.names import amount_of, title
from rules.hara.box.terms import Tally, Test

_TESTS: dict[Test, tuple[str, str]] = {
    "tidal": ("in Tidal Form", "Tidal"),
    "life": ("if you lean to Life", "Life"),
    "death": ("if you lean to Death", "Death"),
    "still": ("if you have not moved this turn", "unmoved"),
    "grimslinger": ("if you are a Grimslinger", "anima"),
    "companion": ("if a companion is within range 1", "near a companion"),
    "wounded": ("at half Health or less", "wounded"),
    "dusk": ("at Dusk", "Dusk"),
    "rift": ("if a Rift is within range 1", "by a Rift"),
}
_TALLIES: dict[Tally, tuple[str, str]] = {
    "companion": ("companion within range 1", "near companion"),
    "life": ("Life", "Life"),
    "death": ("Death", "Death"),
    "heat": ("Heat", "Heat"),
    "card": ("earlier card this turn", "earlier card"),
}
_WHO = {
    "self": "",
    "companion": "a companion",
    "companions": "each companion",
    "grimslinger": "a Grimslinger",
    "grimslingers": "each Grimslinger",
    "teammate": "a teammate",
    "team": "your whole team",
}
_PLACES = {
    "space": "any space",
    "dojo": "the Dojo",
    "rift": "a Rift",
    "monster": "a Monster",
    "companion": "a companion",
    "player": "another player",
    "random": "a random space",
}


def describe(effects: do.Effects) -> str:
    return "; ".join(map(_full, effects)) or "nothing"


def brief(effects: do.Effects) -> str:
    return ", ".join(map(_brief, effects)) or "nothing"


def _within(reach: int) -> str:
    if reach >= do.ANYWHERE:
        return "anywhere"
    return f"within range {reach}" if reach else "on your space"


def _reach(reach: int) -> str:
    return f" at range {reach}" if reach else ""


def _limit(reach: int) -> str:
    return f" within {reach}" if reach < do.ANYWHERE else ""


def _bonus(effect: do.Move | do.Attack | do.Gain, *, short: bool = False) -> str:
    test = effect.when and effect.bonus and f"+{effect.bonus} {'if ' if short else ''}{_TESTS[effect.when][short]}"
    extras = joined(test, effect.per and f"+1 per {_TALLIES[effect.per][short]}")
    return f" ({extras})" if extras else ""


def _attack(effect: do.Attack) -> str:
    whom = {"one": "", "enemies": " to every enemy", "everything": " to everything, friends too,"}[effect.targets]
    dealer = f"{_WHO[effect.by]} deals" if effect.by != "self" else "deal"
    text = f"{dealer} {effect.damage}{_bonus(effect)}{whom} at range {effect.range}"
    if effect.pierce:
        text += ", through Armored and Shields"
    if effect.boost:
        verb, what = "take on" if effect.boost == "heat" else "spend", title(effect.boost)
        several = f"for each {what} that you {verb} (up to {effect.boosts})"
        text += f", +1 {several if effect.boosts > 1 else f'if you {verb} 1 {what}'}"
    if effect.melts:
        text += ", and leaves the map if it does"
    if effect.pin:
        text += ", and a player who is hit cannot move next turn"
    return text + (f" (if that defeats it: {describe(effect.slain)})" if effect.slain else "")


def _full(effect: do.Effect) -> str:
    match effect:
        case do.Move():
            return f"{_WHO[effect.who]}{' may ' if effect.who != 'self' else ''}move {effect.steps}{_bonus(effect)}"
        case do.Transport():
            return joined(
                f"transport to {_PLACES[effect.to]}", effect.range < do.ANYWHERE and _within(effect.range), by=" "
            )
        case do.Attack():
            return _attack(effect)
        case do.Gain(what="tidal"):
            return "enter Tidal Form for this turn"
        case do.Gain():
            gainer = "gain" if effect.who == "self" else f"{_WHO[effect.who]} gains"
            return f"{gainer} {amount_of(effect.what, effect.amount)}{_bonus(effect)}"
        case do.Lose():
            return f"lose {amount_of(effect.what, effect.amount)}"
        case do.Hurt():
            return f"take {effect.damage} damage"
        case do.Push():
            return f"lean {effect.amount} to {title(effect.towards)}"
        case do.Pay():
            return f"you may pay {amount_of(effect.what, effect.amount)} to {describe(effect.then)}"
        case do.If():
            otherwise = f" (otherwise {describe(effect.otherwise)})" if effect.otherwise else ""
            return f"{_TESTS[effect.test][0]}, {describe(effect.then)}{otherwise}"
        case do.Choose():
            return f"either {', or '.join(map(describe, effect.options))}"
        case do.Challenge():
            outcomes = (("pass", effect.passed), ("fail", effect.failed))
            results = ". ".join(f"{word.title()}: {describe(then)}" for word, then in outcomes if then)
            return f"take a {effect.order} challenge of {effect.rating}. {results}".rstrip(". ")
        case do.Deploy():
            return f"put a {listed(map(title, effect.pieces), 'or')} {_within(effect.range)}"
        case do.Reset():
            return "reset your resource"
        case do.Summon():
            return f"summon a {'Minor ' if effect.minor else ''}Rift {_within(effect.range)}"
        case do.Sire():
            return f"offer anima to a player {_within(effect.range)} (you too)"
        case do.Spur():
            return f"{_WHO[effect.who]} takes an Activation at once"
        case do.Revoke():
            hurt = f", dealing {effect.damage} to an enemy holder" if effect.damage else ""
            return f"you may take back an anima{hurt}" + (f", to {describe(effect.then)}" if effect.then else "")
        case do.Steal():
            return f"steal 1 {title(effect.what)} from an enemy player {_within(effect.range)}"
        case do.Shove():
            return f"move an enemy player {_within(effect.range)} by {effect.steps}"
        case do.Scout():
            return f"turn up every Event {_within(effect.range)}"


def _brief(effect: do.Effect) -> str:
    match effect:
        case do.Move(who="self"):
            return f"move {effect.steps}{_bonus(effect, short=True)}"
        case do.Move():
            return f"{'a companion moves' if effect.who == 'companion' else effect.who + ' move'} {effect.steps}"
        case do.Transport():
            return f"jump to {effect.to}" + _limit(effect.range)
        case do.Attack():
            dealer = {"self": "hit", "companion": "companion hits", "companions": "companions hit"}[effect.by]
            boost = (
                f" to {effect.damage + effect.boosts} with {title(effect.boost)}"
                if effect.boost
                else _bonus(effect, short=True)
            )
            blow = f"{effect.damage}{boost}{_reach(effect.range)}"
            return joined(
                dealer,
                effect.targets != "one" and "all",
                blow,
                effect.pierce and "pierce",
                effect.pin and "pin",
                effect.melts and "and melts",
                by=" ",
            )
        case do.Gain(what="tidal"):
            return "Tidal Form"
        case do.Gain():
            gainer = "" if effect.who == "self" else f"{effect.who} "
            return f"{gainer}+{amount_of(effect.what, effect.amount)}{_bonus(effect, short=True)}"
        case do.Lose():
            return f"-{amount_of(effect.what, effect.amount)}"
        case do.Hurt():
            return f"take {effect.damage}"
        case do.Pay():
            return f"{amount_of(effect.what, effect.amount)}: {brief(effect.then)}"
        case do.If():
            otherwise = effect.otherwise and f"else {brief(effect.otherwise)}"
            return joined(f"{_TESTS[effect.test][1]}: {brief(effect.then)}", otherwise)
        case do.Choose():
            return " or ".join(map(brief, effect.options))
        case do.Challenge():
            return f"challenge {effect.rating}"
        case do.Deploy():
            return f"{' or '.join(map(title, effect.pieces))}{_reach(effect.range)}"
        case do.Summon():
            return f"summon {'Minor ' if effect.minor else ''}Rift{_reach(effect.range)}"
        case do.Sire():
            return "give anima" + _limit(effect.range)
        case do.Spur():
            return f"{_WHO[effect.who]} acts"
        case do.Revoke():
            return joined("recall anima", effect.then and brief(effect.then), by=" for ")
        case do.Steal():
            return f"steal {title(effect.what)} at range {effect.range}"
        case do.Shove():
            return f"shove {effect.steps} at range {effect.range}"
        case do.Scout():
            return "turn up Events"
    return _full(effect)
