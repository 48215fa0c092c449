"""The pictures with which a scenario opens and ends."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from rules.tapestry.box import scenarios, variants
from rules.tapestry.play import goals, scoring, seats
from rules.tapestry.state import PlayerView
from rules.tapestry.words import campaign, texts
from screens.canvas.canvas import Canvas
from screens.canvas.motion import eased
from screens.canvas.paint import FAINT, GOLD, GREEN, INK, MUTED, TEAL, WHITE, Paint, mix, owner
from screens.canvas.sprites import Sprites
from screens.canvas.words import GLUE, Part, badge, fitting, say, spaced
from screens.tapestry import terrain
from screens.tapestry.style import ART, ICONS
from screens.widgets import story

_PORTRAITS = Sprites(Path(__file__).with_name("portraits.txt"))
_ZENITH, _SEA = Paint("#10182e", 0, 233, ground=True), terrain.TERRAINS["W"]
_DAWN, _NOON = Paint("#8a5a52", 0, 95, ground=True), Paint("#3f7fb0", 0, 31, ground=True)
_FIRE, _DUSK = Paint("#7a2a1e", 0, 52, ground=True), Paint("#4d2f6e", 0, 54, ground=True)


class _Shore(NamedTuple):
    glow: Paint
    """Of the sky at the horizon."""
    things: tuple[str, ...]
    """Sprites, from left to right."""
    sinking: bool = False


_SHORES: Mapping[str, _Shore] = {
    "atlantis-1": _Shore(_DAWN, ("barn", "villa", "academy", "lighthouse", "clock-tower", "skyscraper", "launch-pad")),
    "atlantis-2": _Shore(_FIRE, ("castle", "barracks", "tank-factory", "conquer", "warships", "barracks", "castle")),
    "atlantis-3": _Shore(_NOON, ("windmill", "library", "academy", "opera-house", "villa", "stadium", "lighthouse")),
    "atlantis-4": _Shore(_DUSK, ("launch-pad", "skyscraper", "clock-tower", "academy", "library", "villa"), True),
    "atlantis-5": _Shore(_DUSK, ("monolith", "tapestry", "tapestry", "tapestry", "mystics", "moon", "monolith")),
    "kaiju-1": _Shore(_FIRE, ("rubble-5", "rubble-5", "kaiju-large", "bakery", "clock-tower", "library", "villa")),
    "kaiju-2": _Shore(_FIRE, ("kaiju-7", "kaiju-large", "rubble-5", "kaiju-large", "lighthouse", "castle")),
}
_TWINS = _Shore(_DUSK, ("castle", "castle", "academy", "academy", "lighthouse", "lighthouse"))


@lru_cache(4)
def _tableau(name: str, width: int, height: int, scale: int = 1) -> Canvas:
    """The series' portrait, and a shore with what the scenario is about."""
    shore, picture, random = _SHORES.get(name, _TWINS), Canvas(width, height), Random(name)
    for row in range(2 * height):
        picture.fill(0, row / 2, width, 0.5, mix(_ZENITH, shore.glow, round((row / 2 / height) ** 2, 2)))
    for _ in range(width * height // 50):
        picture.write(random.randrange(width), random.randrange(max(1, height - 4)), FAINT("·"))
    portrait = _PORTRAITS(name.partition("-")[0], scale=scale)
    left, waterline = portrait.width + 2, height - 0.5 * scale
    step = (width - left) // len(shore.things)
    for at, thing in enumerate(shore.things):
        sprite = ART(thing, scale=scale)
        tall = sum(map(any, sprite.pixels)) / 2
        sunk = (at - 1) // 2 * scale / 2 + 0.5 if shore.sinking and at else 0
        picture.put(sprite, left + at * step + (step - sprite.width) // 2, waterline - tall + sunk)
    picture.fill(0, waterline, width, 0.5 * scale, _SEA)
    for x in range(0, width, 7):
        picture.fill(x + random.randrange(4), waterline, 2, 0.5, mix(_SEA, WHITE, 0.4))
    picture.put(portrait, 0, height - portrait.height)
    return picture


def briefing(view: PlayerView, width: int) -> Canvas:
    scenario = variants.scenario(view.box, view.settings)
    table: list[tuple[Part, Part]] = [
        (GREEN("Win", True), ICONS.spelt(campaign.aim(view))),
        (TEAL("Rules", True), ICONS.spelt(texts.power_text(view.box, scenario))),
    ]
    if stake := campaign.stake(view):
        table.append((GOLD("Stake", True), stake))
    return story.briefing_card(_tableau(view.settings["scenario"], width, 5), scenario.story, table)


def draw_ending(canvas: Canvas, area: Region, view: PlayerView, time: float) -> None:
    """Of a solo scenario."""
    result, scale = scoring.result(view), 2 if area.height >= 34 and area.width >= 120 else 1
    word = "won" if result.winners else "lost"
    letters, spare = story.lettering(word, scale), max(0, area.height - 9 * scale - 13) * 2 // 3
    horizon = letters.height + 5 * scale + 1 + spare
    canvas.put(_tableau(view.settings["scenario"], area.width, horizon, scale), 0, 0)
    canvas.chip(0, 0, _ZENITH, MUTED(scenarios.billing(view.settings).title))
    canvas.put(letters, (area.width - letters.width) // 2, round(2 * (1 + scale * 0.5) * eased(3 * time)) / 2)
    y, width = horizon + scale, min(area.width - 4, 90)
    left = (area.width - width) // 2
    y = _draw_scores(canvas, Region(left, y, width, 3), view, result.winners, time) + scale
    y = canvas.paragraph(left, y, width, WHITE(f"You {word}. ", True), INK(campaign.why(view)), align="centre")
    if points := campaign.outcome_line(view):
        y = canvas.paragraph(left, y + scale - 1, width, GOLD(points, True), align="centre")
    sources = sorted(result.sources[0].items(), key=lambda each: -each[1])
    said = (say(MUTED(f"{source} ".replace(" ", GLUE)), ICONS.amount(vp, "vp")) for source, vp in sources if vp)
    canvas.paragraph(left, y + 1, width, spaced(said, "  "), align="centre")


def _draw_scores(canvas: Canvas, area: Region, view: PlayerView, winners: Sequence[int], time: float) -> int:
    """A bar for the player, and one for the Automa or the target. Gives the row after them."""
    players, goal = view.state.players, goals.progress(view)
    bars: list[tuple[Part, Paint, int]] = [
        (fitting(14, badge(seat, seats.name(view, seat)), badge(seat, "You")), owner(seat).paint, player.vp)
        for seat, player in enumerate(players)
        if not player.never_scores
    ]
    if goal and len(bars) == 1:
        bars.append((GOLD("⚐ Target", True), GOLD, goal.need))
    longest = max(1, *(vp for _, _, vp in bars))
    for y, (name, paint, vp) in enumerate(bars, area.y):
        shown = round(vp * min(1, 2 * time))
        length = max(0, (area.width - 24) * shown // longest)
        canvas.write(area.x, y, name, width=14, align="right")
        canvas.fill(area.x + 15, y, length, 1, paint)
        canvas.write(area.x + 16 + length, y, ICONS.amount(shown, "vp"), " ♛" * (y - area.y in winners))
    return area.y + len(bars)
