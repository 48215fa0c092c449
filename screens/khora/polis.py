"""One player's city: its picture, its three levels, its developments and its cards in play."""

from functools import lru_cache

from textual.geometry import Region

from rules.khora.box.names import development_place
from rules.khora.box.terms import TRACKS, Track
from rules.khora.play.city import next_development
from rules.khora.state import Player
from rules.khora.words import outlook
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, LIT, MUTED, SLATE, SLOT, WHITE, Owner, mix, owner
from screens.canvas.words import Words, bold, fitting, say, spaced, width_of, wrap
from screens.khora import faces
from screens.khora.commons import previewed
from screens.khora.style import ART, HAZE, ICONS, KINDS, LEVELS, MEADOW, SKY, KhoraScene
from screens.widgets import track


@lru_cache(32)
def skyline(city: str, width: int, height: int, houses: int = 0) -> Canvas:
    """A house goes up for each development."""
    picture, sprite = Canvas(width, height, SKY), ART(city)
    picture.fill(0, height / 2, width, height / 2, HAZE)
    picture.fill(0, height - 0.5, width, 0.5, MEADOW)
    if height > sprite.height:
        picture.fill(width - 4, 0.5, 2, 1, GOLD)
        picture.fill(2, 0.5, 4, 0.5, mix(SKY, WHITE, 0.5))
    left = (width - sprite.width) // 2
    picture.put(sprite, left, height - sprite.height)
    for x in [left - 3, left + sprite.width, left - 7, left + sprite.width + 4][:houses]:
        if 0 <= x <= width - 3:
            picture.put(ART("house"), x, height - 2)
    return picture


def pips(player: Player, total: int, whose: Owner) -> Words:
    return say(whose.paint("▰" * player.developments), FAINT("▱" * (total - player.developments)))


def draw_city(canvas: Canvas, area: Region, scene: KhoraScene, seat: int) -> None:
    player, whose, tall = scene.state.players[seat], owner(seat), area.height >= 9
    canvas.fill(*area, SLATE)
    if not outlook.has_city(scene.view, seat):
        return
    city = scene.box.cities[player.city]
    wide = 24 if area.width >= 55 else 18
    size = (wide, 6) if tall else (16, 5)
    picture = canvas.put(skyline(player.city, *size, player.developments - 1), area.x, area.y, f"city:{player.city}")
    canvas.place("zone:city", area)
    x, title = picture.right + 1, say(bold(f"{whose.mark} {city.name}"))
    width, after = (
        area.right - x,
        previewed(scene) if scene.view.decision and scene.view.decision.seat == seat else None,
    )
    canvas.fill(x - 1, area.y, width + 1, 1, whose.paint)
    canvas.write(x, area.y, fitting(width, title))
    for row, name in enumerate(TRACKS):
        y = area.y + 1 + row
        _draw_levels(canvas, Region(x, y, width, 1), scene, player, name, getattr(after or player, name))
    if tall:
        _draw_developments(canvas, Region(x, area.y + 4, width - 1, 3), scene, seat)
        _draw_played(canvas, Region(area.x + 1, area.y + 7, area.width - 2, area.height - 7), scene, player)
    else:
        _draw_developments(canvas, Region(x, area.y + 4, width, 1), scene, seat)


def _draw_levels(canvas: Canvas, area: Region, scene: KhoraScene, player: Player, name: Track, ghost: int) -> None:
    levels, reached, paint = scene.box.tracks[name], getattr(player, name), LEVELS[name]
    canvas.write(area.x, area.y, paint(name.title()))
    wide = max(1, min(4, (area.width - 9) // (len(levels) + 1)))
    spaces = []
    for number, level in enumerate((None, *levels), 1):
        reward = next((ICONS[what] for what in level.reward), None) if level else None
        if number <= reached:
            spaces.append(track.Space(paint, say(bold(number)) if number == reached else ()))
        elif number <= ghost:
            spaces.append(track.Space(LIT, say(bold(number))))
        else:
            spaces.append(track.Space(mix(SLATE, SLOT, 1 - number % 2 * 0.4), say(reward or FAINT("·"))))
    track.Track(area.x + 9, area.y, wide).draw(canvas, spaces)
    canvas.place(f"track:{name}", area)


def _draw_developments(canvas: Canvas, area: Region, scene: KhoraScene, seat: int) -> None:
    box, player = scene.box, scene.state.players[seat]
    done = pips(player, len(box.cities[player.city].developments), owner(seat))
    x = canvas.write(area.x, area.y, done) + 1
    power, width = next_development(box, player), area.right - x
    canvas.place(development_place(player.city, player.developments + (power is not None)), area)
    if power is None:
        canvas.write(x, area.y, fitting(width, MUTED("fully developed")))
        return
    price = faces.cost(power)
    whole = say(MUTED("Next "), price, "\n", faces.gist(box, power))
    if len(wrap(whole, width)) <= area.height:
        canvas.paragraph(x, area.y, width, whole)
    else:
        canvas.write(x, area.y, fitting(width, say(MUTED("Next: "), price), price))


def _draw_played(canvas: Canvas, area: Region, scene: KhoraScene, player: Player) -> None:
    """By name while they all fit so, and else each as a bare card of its colour."""
    cards = [(name, scene.box.cards[name]) for name in player.played]
    named = len(wrap(spaced("x" * (width_of(card.name) + 2) for _, card in cards), area.width)) <= area.height
    x, y = area.offset
    for name, card in cards:
        width = width_of(label := card.name if named else "▯") + 2
        x, y = (area.x, y + 1) if x + width > area.right else (x, y)
        if y < area.bottom:
            canvas.chip(x, y, mix(SLATE, KINDS[card.kind], 0.8), label)
            canvas.place(f"card:{name}", Region(x, y, width, 1))
            x += width + 1
