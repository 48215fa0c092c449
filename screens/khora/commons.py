"""The board that everyone shares: the four tracks, the achievements, the event and the tokens to explore for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rules.khora.box.terms import COLOURS, TRACKS
from rules.khora.box.types import Achievement, Space
from rules.khora.play.city import measure, troops_lost
from rules.khora.play.events import current_event, event_place
from rules.khora.state import Player
from rules.khora.words import outlook, phrases
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, LIT, MUTED, SLATE, SLOT, Paint, as_ground, mix, owner
from screens.canvas.words import Words, badge, bold, fitting, say, spaced, width_of
from screens.khora import faces
from screens.khora.style import ICONS, KNOWLEDGE, MAJOR, SUITS, KhoraScene, suits
from screens.widgets import track

STOCKS = ("citizens", "troops", "tax", "glory")
LABEL = 11
"""Columns before the first space of a track."""


def previewed(scene: KhoraScene) -> Player | None:
    """The deciding player as the lit option would leave them."""
    decision = scene.view.decision
    if decision is None or scene.lit is None or scene.lit.option is None:
        return None
    if (trial := outlook.action_trial(scene.view, (scene.staged or scene.lit).option or "")) is not None:
        return trial.after.state.players[decision.seat]
    after = scene.preview()
    return after.state.players[decision.seat] if after else None


def draw_tracks(canvas: Canvas, area: Region, scene: KhoraScene) -> list[Region]:
    """Gives the room that is left beside each."""
    limits, players, after = scene.box.limits, scene.state.players, previewed(scene)
    tops = [limits.get(what, 15) for what in STOCKS]
    wide, high, spare = max(1, (area.width - LABEL) // (max(tops) + 1)), area.height // len(STOCKS), []
    for row, (what, top) in enumerate(zip(STOCKS, tops, strict=True)):
        lane = track.Track(area.x + LABEL, area.y + (row + 1) * high - 1, wide, heads=high > 1)
        canvas.write(area.x, lane.y, ICONS[what], " ", what.title())
        drawn = lane.draw(canvas, _spaces(what, top, wide, row % 2))
        canvas.place(f"stock:{what}", drawn.union(Region(area.x, lane.y, LABEL, 1)))
        if after is not None and scene.view.decision is not None:
            seat = scene.view.decision.seat
            if getattr(after, what) != getattr(players[seat], what):
                lane.ghost(canvas, seat, min(top, getattr(after, what)))
        lane.stand(canvas, what, {seat: min(top, getattr(player, what)) for seat, player in enumerate(players)})
        spare.append(Region(drawn.right + 1, lane.y - high + 1, area.right - drawn.right - 1, high))
    canvas.place("zone:rivals", area)
    return spare


@lru_cache(32)
def _spaces(what: str, top: int, wide: int, shift: int) -> tuple[track.Space, ...]:
    paint = ICONS.by_name[what].paint
    shades = [mix(SLATE, paint, share) for share in (0.14, 0.24)]
    return tuple(
        track.Space(shades[(number + shift) % 2], fitting(wide, mix(MUTED, paint, 0.3)(number)))
        for number in range(top + 1)
    )


def _goal(goal: Achievement) -> Words:
    if goal.what in ICONS.by_name:
        return say(ICONS.amount(goal.amount, goal.what))
    return say(f"{goal.what.title()} {goal.amount}" if goal.what in TRACKS else f"{goal.amount} {goal.what}")


def draw_achievements(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    canvas.write(area.x, area.y, MUTED("Bonus for"))
    x = area.x + LABEL - 1
    for name, goal in scene.box.achievements.items():
        seats = scene.state.achieved.get(name, ())
        said = _goal(goal)
        if seats:
            said = say(*(span._replace(paint=None) for span in said), " ", "".join(owner(seat).mark for seat in seats))
        if x + width_of(said) <= area.right:
            ground = owner(seats[0]).paint if seats else SLOT
            after = canvas.chip(x, area.y, ground, said, pad=int(x + width_of(said) + 2 <= area.right))
            canvas.place(f"achievement:{name}", Region(x, area.y, after - x, 1))
            x = after + 1
    canvas.place("zone:achievements", area)


def draw_event(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    canvas.put(event_face(scene, *area.size), area.x, area.y, event_place(scene.view) if scene.state.round else "")
    canvas.place("zone:event", area)


def event_face(scene: KhoraScene, width: int, height: int) -> Canvas:
    if not scene.state.round:
        return faces.event_card(
            "one each round", (say("The first comes next"),), faces.picture_of("cards"), width, height
        )
    box, event = scene.box, current_event(scene.view)
    ranks = outlook.event_ranks(scene.view)
    marks = [say(*(owner(seat).paint(owner(seat).mark, True) for seat in seats)) for seats in ranks]
    in_full = ICONS.spelt(phrases.event_text(box, event)) if not any(marks) else ()
    names = [say(*spaced((badge(seat, scene.view.names[seat]) for seat in seats), ", ")) for seats in ranks]
    named = faces.event_gist(box, event, *names, spelt=True)
    ways = (
        in_full if scene.roomy else (),
        named if scene.roomy else (),
        faces.event_gist(box, event, *marks),
        faces.event_gist(box, event),
    )
    return faces.event_card(event.name, tuple(filter(None, ways)), faces.event_picture(event), width, height)


class _Token(NamedTuple):
    name: str
    paint: Paint
    rows: tuple[str, ...]
    state: str
    """In reach, far, or gone."""
    major: bool


def _explorer(scene: KhoraScene) -> int:
    return scene.deciding if outlook.is_exploring(scene.view, scene.deciding) else scene.seat


def _token(scene: KhoraScene, name: str, space: Space, colour: str, reach: Sequence[str]) -> _Token:
    player = scene.state.players[_explorer(scene)]
    if name not in scene.state.board:
        takers = (event.seat for event in scene.news if f"space:{name}" in event.places and event.seat is not None)
        taker = next(map(owner, takers), None)
        return _Token(name, taker.paint if taker else FAINT, (taker.mark if taker else "·",), "gone", False)
    bonus = "".join(f"{count}{ICONS[what].text}" for what in ("drachmas", "vp") if (count := getattr(space, what)))
    sign = MAJOR if space.majors else SUITS[colour]
    rows = (f"{sign}{space.need}", f"-{troops_lost(scene.box, player, space)}".replace("-0", " 0"), bonus)
    return _Token(name, KNOWLEDGE[colour], rows, "near" if name in reach else "far", bool(space.majors))


def draw_tokens(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    spaces, player = scene.box.spaces, scene.state.players[_explorer(scene)]
    troops = player.troops + player.military if scene.moving else outlook.reach(scene.view, _explorer(scene)).troops
    reach = [name for name, space in spaces.items() if space.need <= troops]
    rows = tuple(
        tuple(
            _token(scene, n, each, colour, reach)
            for n, each in spaces.items()
            if each.minors + each.majors == (colour,)
        )
        for colour in COLOURS
    )
    lit = scene.lit_place.removeprefix("space:")
    canvas.put(_token_board(rows, lit if lit in spaces else "", *area.size), area.x, area.y)
    x, y = (area.right, area.y) if area.width >= 60 else (area.x - 1, area.bottom - 3)
    for name, space in spaces.items():
        if len(held := space.minors + space.majors) > 1 and name in scene.state.board:
            tokens = suits({colour: held.count(colour) for colour in COLOURS})
            said = say(
                f"{space.name or name} ", ICONS.amount(space.need, "troops"), say(" ", tokens) if y == area.y else ()
            )
            if (left := x - width_of(said) - 2) > area.x - 24:
                ground = mix(SLATE, GOLD, 0.4 if name in reach else 0.15)
                canvas.chip(left, y, LIT if name == lit else ground, said)
                canvas.place(f"space:{name}", Region(left, y, x - left, 1))
                x = left - 1
    canvas.place("zone:exploration", area)


@lru_cache(8)
def _token_board(rows: tuple[tuple[_Token, ...], ...], lit: str, width: int, height: int) -> Canvas:
    board, high = Canvas(width, height, SLATE), min(3, (height - 1) // len(rows))
    step = max(3, min(9, (width + 1) // max(1, *map(len, rows))))
    key = say("  ", ICONS["troops"], MUTED(f" needed, -lost  {MAJOR} major"))
    board.write(1, 0, bold("Explore"), fitting(width - 8, key, key[:3]))
    left = (width - step * max(map(len, rows)) + 1) // 2
    for down, tokens in enumerate(rows):
        for across, token in enumerate(tokens[: (width + 1 - max(0, left)) // step]):
            face = _token_face(token, step - 1, high, token.name == lit)
            board.put(face, max(0, left) + across * step, 1 + down * high, f"space:{token.name}")
    return board


@lru_cache(256)
def _token_face(token: _Token, width: int, height: int, lit: bool) -> Canvas:
    face = Canvas(width, height)
    if token.state == "gone":
        face.write(0, 0, token.paint(token.rows[0]), width=width, align="centre")
        return face
    near = token.state == "near"
    own, strength = (token.paint, 0.6) if near else (as_ground(mix(SLATE, token.paint, 0.3)), 0.14)
    ground = LIT if lit else own
    face.fill(0, 0, width, height, LIT if lit else mix(SLATE, token.paint, strength))
    face.fill(0, 0, width, 1, ground)
    if width >= 6 and height >= 3:
        for edge in (face.pixels[0], face.pixels[-1]):
            edge[0] = edge[-1] = None
    for row, said in enumerate(token.rows[:height]):
        far = MUTED if row else token.paint
        ink = None if near else far
        face.write(0, row, fitting(width, bold(said)._replace(paint=ink, bold=row == 0)), width=width, align="centre")
    return face


def tokens_held(player: Player) -> Words:
    majors = measure(player, "majors")
    return spaced((suits({c: measure(player, c) for c in COLOURS}), f"({majors}{MAJOR})" if majors else ""))
