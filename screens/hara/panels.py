"""The side of the board: the champion on show, the others, the Corrupted, and the card under the cursor."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from rules.core import story
from rules.core.events import Event
from rules.core.position import per_view
from rules.hara.box.named import FLU
from rules.hara.box.names import amount_of, title
from rules.hara.box.terms import COLOURS
from rules.hara.box.types import Monster, Rift
from rules.hara.play import inventory, stocks
from rules.hara.play.pieces import carrier_of, champion_of, name_of, total_energy
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, PlayerView
from rules.hara.words import places
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, FAINT, GOLD, INK, MUTED, PAPER, RED, SLOT, TEAL, Owner, as_ground, mix, owner
from screens.canvas.words import GLUE, Words, bold, fitting, say, spaced, width_of, wrap
from screens.hara import foes, offers, tokens
from screens.hara.style import CROWD, GOAL, ICONS, MAT, NEW_CARD, PORTRAITS, SHADOW, HaraScene


class Bar(NamedTuple):
    what: str
    now: int
    top: int
    then: int
    """After the option under the cursor."""
    rewards: tuple[tuple[int, str], ...] = ()


def _bars(view: PlayerView, player: Player, coming: Sequence[Event]) -> tuple[Bar, ...]:
    figures, gains = view.box.figures, dict[str, int]()
    for what, count in story.sums(coming, player.seat):
        gains[what] = gains.get(what, 0) + count
    cap = scenario_of(view.state).health_cap(view, player)
    tracks = [("health", cap), *((colour, figures.most_energy) for colour in COLOURS), ("spirit", figures.most_spirit)]
    primary = champion_of(view, player).primary if player.champion and "ultimate" not in player.levels else ""
    bars = []
    for what, top in tracks:
        rewards = [(figures.level_up, NEW_CARD)] * (what in COLOURS and what not in player.levels)
        rewards += [(top, "★")] * (what in COLOURS and primary in (what, "gold"))
        now = stocks.holding(view, player, what)
        bars.append(Bar(what, now, top, max(0, min(top, now + gains.get(what, 0))), tuple(rewards)))
    return tuple(bars)


@lru_cache(192)
def _bar(bar: Bar, cells: int) -> Canvas:
    """What is about to be gained or lost shows as + or -."""
    picture, paint = Canvas(cells + 4, 1), ICONS.by_name[bar.what].paint
    picture.write(0, 0, ICONS[bar.what])
    picture.write(cells + 1, 0, bold(bar.now), width=3, align="right")
    now, then = (-(-min(value, bar.top) * cells // max(1, bar.top)) for value in (bar.now, bar.then))
    rewards = {-(-at * cells // bar.top) - 1: glyph for at, glyph in bar.rewards}
    for cell in range(cells):
        if min(now, then) <= cell < max(now, then):
            picture.write(1 + cell, 0, INK("+" if then > now else "-", True))
        elif cell < now:
            picture.write(1 + cell, 0, paint("■"))
        else:
            picture.write(1 + cell, 0, GOLD(rewards[cell], True) if cell in rewards else FAINT("·"))
    return picture


def _band(picture: Canvas, whose: Owner, name: str, right: Sequence[Words], *, bright: bool) -> None:
    width, ink = picture.width, None if bright else whose.paint
    picture.fill(0, 0, width, 1, whose.paint if bright else as_ground(mix(MAT, whose.paint, 0.25)))
    titles = (f"{whose.mark} {name}", f"{whose.mark} {name.split(' ')[0]}", whose.mark)
    pairs = ((each, said) for each in titles for said in right)
    left, said = next((pair for pair in pairs if width_of(pair[0]) + width_of(pair[1]) < width), (whose.mark, ()))
    picture.write(0, 0, bold(left)._replace(paint=ink))
    picture.write(
        0, 0, say(*(span._replace(paint=None) for span in said)) if bright else said, width=width, align="right"
    )


@lru_cache(24)
def _board(
    whose: Owner,
    name: str,
    who: tuple[Words, ...],
    champion: str,
    bars: tuple[Bar, ...],
    foot: Words,
    width: int,
    large: bool,
) -> Canvas:
    lines = wrap(foot, width) if large else ()
    picture = Canvas(width, 1 + (len(bars) + len(lines) if large else len(bars) - 1), mix(MAT, whose.paint, 0.1))
    _band(picture, whose, name, who, bright=True)
    left = picture.put(PORTRAITS(champion), 0, 1).right if large else 0
    cells = 20 if width - left >= 24 and large else 10
    for row, bar in enumerate(bars if large else bars[:-1], 1):
        picture.put(_bar(bar, cells), left, row, f"stock:{bar.what}")
    for row, line in enumerate(lines, len(bars) + 1):
        picture.write(0, row, line)
    if not large:
        spirit = ICONS.amount(bars[-1].now, "spirit")
        named = fitting(width - cells - 5, say(spirit, " Spirit"), say(spirit, "Spirit"))
        beside = wrap(say(named, "\n", foot), width - cells - 5)
        for row, line in enumerate(beside[:4], 1):
            picture.write(cells + 5, row, line)
    return picture


def _sword(player: Player) -> str:
    return "has Flu" if inventory.held(player, FLU) else ""


def _foot(scene: HaraScene, player: Player, bars: Sequence[Bar], width: int) -> Words:
    """Resources and what is on the player, then the key to the rewards on the bars."""
    held = [
        amount_of(what, now) for what, now in player.resources.items() if now or not scene.box.resources[what].least
    ]
    if carrier := carrier_of(scene.state, player):
        held[:0] = [f"Carried by {name_of(scene.view, carrier)}:" if scene.roomy else "Carried:", "no moves"]
    held += [_sword(player)] * bool(_sword(player))
    held += [text.partition(" (")[0] for _, text in places.statuses(scene.box, player)]
    said = [fitting(width, TEAL(text.replace(" ", GLUE)), ICONS.brief(text)) for text in held]
    glyphs = {glyph for bar in bars for _, glyph in bar.rewards}
    key = [
        say(GOLD(glyph), MUTED(f"{GLUE}{word}"))
        for glyph, word in ((NEW_CARD, f"new{GLUE}card"), ("★", "Ultimate"))
        if glyph in glyphs
    ]
    return spaced((spaced(said, "  "), spaced(key, "  ") if scene.roomy else ()), "\n")


def _draw_own(canvas: Canvas, area: Region, scene: HaraScene) -> int:
    player, sides = scene.state.players[scene.seat], scenario_of(scene.state).side_names
    forecast = None if scene.inspecting else scene.forecast
    bars = _bars(scene.view, player, forecast.own if forecast else ())
    champion = champion_of(scene.view, player).name if player.champion else ""
    team = sides[player.side] if sides and scene.state.phase != "muster" else ""
    who: tuple[Words, ...] = (spaced((champion if scene.roomy else "", team), ", ") or say(champion), say(champion), ())
    if player.anima and not scene.roomy:  # There is no room for so long a word beside the bars.
        who = (spaced(("Grimslinger", team), ", "), say("Grimslinger"), *who)
    foot = _foot(scene, player, bars, area.width if scene.roomy else area.width - 15)
    name = scene.view.names[player.seat]
    board = _board(owner(player.seat), name, who, player.champion or "", bars, foot, area.width, scene.roomy)
    canvas.place(f"seat:{player.seat}", Region(area.x, area.y, area.width, board.height))
    canvas.place("zone:champion", Region(area.x, area.y, area.width, board.height))
    return canvas.put(board, area.x, area.y).bottom


@lru_cache(48)
def _rival(
    whose: Owner,
    name: str,
    right: tuple[Words, ...],
    champion: str,
    bars: tuple[Bar, ...],
    acting: bool,
    width: int,
    height: int,
) -> Canvas:
    picture = Canvas(width, height, mix(MAT, whose.paint, 0.08))
    _band(picture, whose, name, right, bright=acting)
    if height >= 4:
        picture.put(
            tokens.sprite_of(tokens.Token(champion or "champion", whose.paint, bold(""), plain="champion")), 1, 1
        )
    for at, bar in enumerate(bars):
        if height >= 4:
            picture.put(_bar(bar, 20 if width >= 34 else 10), 10, 1 + at)
            continue
        wide = (width + 1) // len(bars)
        after = picture.write(at * wide, 1, ICONS.amount(bar.now, bar.what), width=3, align="right")
        picture.fill(after, 1.5, wide - 4, 0.5, SLOT)
        picture.fill(after, 1.5, -(-bar.now * (wide - 4) // bar.top), 0.5, ICONS.by_name[bar.what].paint)
    return picture


@lru_cache(64)
def _captions(score: Words, foe: bool, champion: str, sword: str, health: int) -> tuple[Words, ...]:
    """What follows a rival's name, longest first."""
    side, hearts = RED("foe", True) if foe else None, ICONS.amount(health, "health")
    standing, tail = spaced((score, side, champion)), spaced((sword and GOAL(sword, True), hearts))
    return spaced((standing, tail), "  "), spaced((standing, tail)), spaced((side, tail)), tail, say(hearts)


@per_view
def _rival_as_seen(view: PlayerView, seat: int, seen_by: int, acting: bool, roomy: bool, size: Size) -> Canvas:
    state, scenario, player = view.state, scenario_of(view.state), view.state.players[seat]
    most, foe, named = view.box.figures.most_energy, False, False
    score: Words = ()
    if not scenario.rolls:
        leads = (energy := total_energy(player)) == max(map(total_energy, state.players)) > 0
        score = say(GOLD("♛" * leads), f"{energy}/{len(COLOURS) * most}")
    elif scenario.side_names and state.phase != "muster":
        foe = player.side != state.players[seen_by].side
        named = roomy or (foe and player.champion == scenario.hero)
    else:
        # A crowded small window names only the champion whom the scenario is about.
        named = roomy or len(state.players) <= CROWD or player.champion == scenario.hero
    champion = champion_of(view, player).name if player.champion and named else ""
    right = _captions(score, foe, champion, _sword(player), player.health)
    # A single row has no bars, and so need not be drawn again when they change.
    bars = tuple(Bar(each, player.energy[each], most, player.energy[each]) for each in COLOURS if size.height > 1)
    return _rival(owner(seat), view.names[seat], right, player.champion or "", bars, acting, *size)


def draw(canvas: Canvas, area: Region, scene: HaraScene, cards: int, belt: int) -> Region:
    """Gives the room that is left beneath, where so many rows are wanted for the `cards` and the `belt`."""
    y = _draw_own(canvas, area, scene)
    others = [player for player in scene.state.players if player.seat != scene.seat]
    corrupted, kept = foes.on_show(scene), 2 * cards - 1 + belt if cards else 6
    sizes = ((4, 5, 1), (4, 5, 0), (4, 3, 0), (2, 5, 1), (2, 5, 0), (2, 3, 0), (1, 3, 0))
    fits = (
        each
        for each in sizes
        if len(others) * (each[0] + each[2]) + len(corrupted) * (each[1] + each[2]) <= area.bottom - y - kept
    )
    high, tall, gap = next(fits, sizes[-1])
    for player in others:
        spot, acting = Region(area.x, y + gap, area.width, high), scene.prompt.seat == player.seat
        picture = _rival_as_seen(scene.view, player.seat, scene.seat, acting, scene.roomy, spot.size)
        canvas.put(picture, spot.x, spot.y, f"seat:{player.seat}")
        canvas.place("zone:rivals", spot)
        y += high + gap
    for figure in corrupted:
        if rows := next((each for each in (tall, 1) if y + gap + each <= area.bottom - cards - belt), 0):
            foes.draw_panel(canvas, Region(area.x, y + gap, area.width, rows), scene, figure)
            y += rows + gap
    return Region(area.x, y, area.width, area.bottom - y)


def draw_card(canvas: Canvas, area: Region, scene: HaraScene) -> None:
    """The Monster or Rift under the cursor, as a card."""
    space = offers.focus(scene)
    card = scene.box.cards.get(scene.state.cards.get(space, ""))
    if isinstance(card, Monster):
        token = tokens.card_token(scene, space)
        reach = f" range{GLUE}{card.range}" if card.range else ""
        pays = (
            ICONS.amount(n, what) if what in ICONS.by_name else amount_of(what, n).replace(" ", GLUE)
            for what, n in card.reward.items()
        )
        lines = [say(bold(token.figures[0].text), " Health"), say(bold(token.figures[1].text), f" hit{reach}")]
        lines += [
            say("pays ", spaced(pays) or "nothing"),
            say(", ".join(map(title, card.keywords))),
        ]
    elif isinstance(card, Rift):
        token = tokens.card_token(scene, space)
        lines = [say(f"challenge {card.rating}"), say("pass ", ICONS.change(card.passed, card.colour))]
        lines += [say("fail ", ICONS.amount(f"+{card.failed}", card.colour))]
    else:
        return
    face = _card(token._replace(figures=(), sure=""), card.name, tuple(lines), area.width, area.height >= 9)
    if face.height <= area.height:
        canvas.put(face, area.x, area.y + (face.height < area.height))


@lru_cache(32)
def _card(token: tokens.Token, name: str, lines: tuple[Words, ...], width: int, tall: bool) -> Canvas:
    sprite = tokens.sprite_of(token, scale=2 if tall and width >= 32 else 1)
    text = [part for line in lines for part in wrap(line, width - sprite.width - 3)]
    face = Canvas(width, 1 + max(sprite.height + tall, len(text)), PAPER)
    face.fill(0, 0, width, 1, mix(token.paint, BLACK, 0.15))
    face.write(0, 0, fitting(width, bold(name)), width=width, align="centre")
    face.fill(0, 1, sprite.width + 2, face.height - 1, SHADOW)
    face.put(sprite, 1, 1 + (face.height - 1 - sprite.height) / 2)
    for row, line in enumerate(text, 1):
        face.write(sprite.width + 3, row, line)
    return face
