"""The faces of Khôra's cards and tiles, with their rules in icons."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from rules.core.english import joined
from rules.khora.box import vocabulary as effects
from rules.khora.box.names import amount, gains
from rules.khora.box.terms import COLOURS, TILE_NUMBER
from rules.khora.box.types import Box, Event, Power
from rules.khora.play import city
from rules.khora.state import Player
from rules.khora.words import phrases
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GREYED, PAPER, RED, SLATE, WHITE, mix
from screens.canvas.words import Words, bold, fitting, say, spaced, width_of, wrap
from screens.khora.style import ART, CLAY, FIRED, GLAZE, ICONS, KINDS, SLIP, WINE, suits
from screens.widgets.hand import Card
from screens.widgets.same import Same

_WHEN = {"card": "Each card", "tax": "Each round", "no-progress": "Buy no level", "development": "Develop"}
_WHEN["philosophy"] = "Tile 0"
_PERKS = {
    "advances": "{} levels a round",
    "explores": "Explore {} times",
    "explore-discount": "Explore: save {} Troops",
    "free-economy": "Free Economy",
    "level-discount": "Levels {} drachmas off",
    "minor-discount": "Tokens {} drachmas off",
    "progress-discount": "Levels {} drachmas off",
}
_PER = {"minors": "minor", "tokens": "token", "cards": "card", "lowest-level": "lowest level"}
_PICTURES = {"philosophy": "philosophy-token", "dice": "level", "free-economy": "drachmas"}
_PICTURES |= {"explore-discount": "troops", "explores": "troops", "minor-discount": "drachmas"}


def _effect(box: Box, effect: effects.Effect) -> str:
    match effect:
        case effects.Gain(per=str(per), every=1) if per in (*_PER, "economy"):
            return f"{gains({effect.what: effect.amount})} per {_PER.get(per, per.title())}"
        case effects.If():
            return f"{_effects(box, effect.then)} {_IFS[effect.test].format(box.figures.low_roll)}"
        case effects.FreeLevel():
            return f"+{effect.times} {effect.track.title()}"
        case effects.AnyLevels():
            return f"+{effect.count} levels"
        case effects.BuyLevel():
            track = effect.tracks[0].title() if len(effect.tracks) == 1 else "level"
            return f"{track} {effect.discount} drachmas off"
        case effects.Draw():
            return f"+{amount(effect.count, 'hand')}"
        case effects.Discard():
            return f"-{amount(effect.count, 'hand')}"
        case effects.TakeBack():
            return "retake a card"
        case effects.Minor():
            return "any token"
        case effects.GiveToken():
            return f"a token for {_effects(box, effect.then)}"
        case effects.TakeAction():
            return f"{f'{effect.times}×' if effect.times > 1 else 'free'} {effect.action.title()}"
        case effects.AnyAction():
            return "an action"
        case effects.Choose():
            return " / ".join(_effect(box, each) for each in effect.options)
    return phrases.effect_text(box, effect)


_IFS = {
    "highest-economy": "if top Economy",
    "lowest-culture": "if last in Culture",
    "weakest-military": "if weakest",
    "low-roll": "on a roll up to {}",
    "persepolis-explored": "if Persepolis fell",
}


def _effects(box: Box, each: Iterable[effects.Effect]) -> str:
    return " ".join(_effect(box, effect) for effect in each)


def gist(box: Box, power: Power) -> Words:
    """Its rule in brief. The detail line has it in full."""
    parts = [_effects(box, power.now), _effects(box, power.afterwards)]
    parts += [f"{_WHEN.get(when, when.title())}: {_effects(box, then)}" for when, then in power.on.items()]
    parts += [_PERKS[perk].format(figure) for perk, figure in power.perks.items()]
    parts += [f"1 Glory for {gains(power.glory_swap)}" if power.glory_swap else ""]
    parts += [f"End: {_effects(box, power.end)}" if power.end else ""]
    return ICONS.brief(joined(*parts))


def event_gist(box: Box, event: Event, most: Words = (), fewest: Words = (), *, spelt: bool = False) -> Words:
    """With those who have most and fewest Troops now."""
    parts = (
        (say(), event.rolled),
        (say("All"), event.all),
        (say(spaced(("Most", "Troops" if spelt else ICONS["troops"], most)), ":"), event.most),
        (say(spaced(("fewest" if spelt else "least", fewest)), ":"), event.fewest),
    )
    worded = ICONS.spelt if spelt else ICONS.brief
    return spaced((spaced((who, worded(_effects(box, then)))) for who, then in parts if then), "; " if spelt else ", ")


def _subject(each: Iterable[effects.Effect]) -> str:
    for effect in each:
        match effect:
            case effects.Gain() | effects.Lose():
                return effect.what
            case effects.If() | effects.GiveToken():
                return _subject(effect.then)
            case effects.FreeLevel() | effects.AnyLevels() | effects.BuyLevel():
                return "level"
    return "cards"


def picture_of(subject: str) -> Canvas:
    return pictures_of(subject)[-1]


def pictures_of(subject: str) -> tuple[Canvas, ...]:
    return tuple(ART(_PICTURES.get(subject, subject), scale=scale, plain="level") for scale in (2, 1))


@lru_cache(64)
def trimmed(picture: Canvas, width: int) -> Canvas:
    narrower = Canvas(min(width, picture.width), picture.height)
    narrower.put(picture, (narrower.width - picture.width) // 2, 0)
    return narrower


def event_picture(event: Event) -> Canvas:
    return picture_of(_subject(event.rolled + event.all + event.most))


def cost(power: Power) -> Words:
    return spaced((ICONS.amount(power.price, "drachmas") if power.price else "", suits(power.needs))) or say("free")


def lack(box: Box, player: Player, power: Power) -> Words:
    if city.can_afford(box, player, power):
        return ()
    money = ICONS.amount(power.price - player.drachmas, "drachmas") if power.price > player.drachmas else ""
    tokens = suits({colour: max(0, power.needs.get(colour, 0) - city.tokens(player, colour)) for colour in COLOURS})
    return spaced((RED("lacks"), money, tokens if city.waiver(box, player, power) > player.philosophy else ()))


@lru_cache(256)
def _printed(box: Same[Box], held: Same[Power]) -> Card:
    power = held.value
    triggered = (effect for then in power.on.values() for effect in then)
    actions = (f"{when}-small" for when in power.on if when in TILE_NUMBER)
    subject = next(chain(actions, power.perks, ["statue"] * bool(power.end)), "") or _subject((*power.now, *triggered))
    return Card("", "", KINDS[power.kind], pictures_of(subject), cost(power), gist(box.value, power))


def power_card(box: Box, power: Power, place: str, title: str, holder: Player | None = None) -> Card:
    """With a holder, it says what they still lack."""
    card = _printed(Same(box), Same(power))
    return card._replace(place=place, title=title, foot=lack(box, holder, power) if holder else ())


def politics_card(box: Box, name: str, holder: Player | None = None) -> Card:
    return power_card(box, box.cards[name], f"card:{name}", box.cards[name].name, holder)


@lru_cache(128)
def tile(action: str, width: int, height: int, gives: Words = (), price: Words = (), state: str = "") -> Canvas:
    """`state` is lit, idle for one that would do nothing, or empty."""
    clay = {"lit": FIRED, "idle": mix(CLAY, GREYED, 0.45)}.get(state, CLAY)
    face, named, foot = Canvas(width, height, clay), width >= len(action), height - 1
    figures = foot - 1 if named else 0
    picture = ART(action if height >= 8 and width >= 11 else f"{action}-small")
    face.put(picture, (width - picture.width) // 2, 1 + max(0.5, int(height - 2 - named - picture.height) / 2))
    if named:
        face.fill(0, 0, width, 1, GLAZE)
        face.write(0, 0, SLIP(action.title(), True), width=width, align="centre")
    face.fill(0, foot, width, 1, GLAZE)
    close = say(*(span for span in gives if span.text.strip()))
    face.write(
        0, foot, fitting(width, gives, close, say(close[:2], "…"), say(close[:1], "…")), width=width, align="centre"
    )
    face.write(int(width > 9), figures, BLACK(TILE_NUMBER[action], True))
    if price:
        face.chip(width - width_of(price) - 1, figures, WINE, price, " ", pad=0)
    face.outline(face.region)
    return face


@lru_cache(128)
def laid_tile(action: str, width: int, height: int, *, dropped: bool = False, lit: bool = False) -> Canvas:
    """A tile as it lies beside its die. One that is not an action lies face down."""
    if action not in TILE_NUMBER:
        back = Canvas(width, height, GLAZE)
        for x in range(width):
            for row in range(2 * height):
                if (row % 4 == 1 and x % 4 != 3) or (row % 4 == 2 and x % 4 == 0):
                    back.pixels[row][x] = CLAY
        back.outline(back.region)
        return back
    clay = FIRED if lit else CLAY
    if dropped:
        clay = mix(SLATE, CLAY, 0.3)
    face, picture = Canvas(width, height, clay), ART(f"{action}-small")
    name = action.title()
    pictured = height >= 3 and (width >= picture.width + len(name) + 2 or width < len(name))
    if pictured:
        face.put(picture, 1 if width > len(name) else (width - picture.width) // 2, 0)
    left = picture.width + 1 if pictured else 0
    lines = [fitting(width - left, bold(name)), fitting(width - left, "dropped" if dropped else "")]
    for row, line in enumerate(lines[:height], (height - 1) // 2):
        face.write(left, row, line, width=width - left, align="centre")
    face.outline(face.region)
    return face


@lru_cache(16)
def event_card(name: str, ways: tuple[Words, ...], picture: Canvas, width: int, height: int) -> Canvas:
    """It says the first of `ways` that fits, and gives up its name sooner than say none."""
    card = Canvas(width, height, PAPER)
    left = (
        card.put(picture, 1, (height - picture.height) / 2).right + 1
        if (height >= 3 and width >= 50) or height >= 7
        else 0
    )
    room = width - left
    lines = next((wrap(way, room) for way in ways if len(wrap(way, room)) < height), wrap(ways[-1], room)[:height])
    if named := len(lines) < height:
        card.fill(left, 0, room, 1, WINE)
        title = fitting(room, WHITE(f"Event: {name}", True), WHITE(name, True))
        card.write(left, 0, title, width=room, align="centre")
    for row, line in enumerate(lines, named + (height - named - len(lines)) // 2):
        card.write(left, row, line, width=room, align="centre")
    card.outline(card.region)
    return card
