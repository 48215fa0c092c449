"""The Corrupted: what each will do next, and their panels."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rules.core.english import counted
from rules.core.events import Event
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.play import report
from rules.hara.play.pieces import find
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, PlayerView
from rules.hara.words import nearby, outlook
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GREEN, MUTED, SLOT, WHITE, mix, owner
from screens.canvas.words import Words, bold, fitting, say, spaced, width_of, wrap
from screens.hara import tokens
from screens.hara.style import CORRUPTION, HEART, MAT, PORTRAITS, SHADOW, VOID, HaraScene

_RECENT = 300
"""Events that are searched for a Corrupted's last turn."""


class Intent(NamedTuple):
    foe: str
    goes_to: str
    """Where it is likeliest to walk, if it may."""
    victims: dict[int, Counter[int]]
    """For each seat that it may hit, the chances in 6 of each damage."""
    unsure: int
    """The chances that a further die decides."""


@per_view
def _intents(view: PlayerView) -> list[Intent]:
    found = []
    for foe in view.state.foes:
        if find(view.state, foe) is None:
            continue
        ends, victims, unsure = Counter[str](), dict[int, Counter[int]](), 0
        for threat in (each for each in outlook.threats(view) if each.foe == foe):
            events = threat.forecast.events
            landings = [str(each.facts[2]) for each in events if each.kind == report.LAND and each.facts[0] == foe]
            ends.update(dict.fromkeys(landings[-1:], threat.chances))
            unsure += threat.chances * nearby.hangs_on_a_die(view, threat)
            for player in view.state.players:
                if any(harm := outlook.harm(events, player)):
                    victims.setdefault(player.seat, Counter())[harm.damage] += threat.chances
        found.append(Intent(foe, max(ends, key=ends.__getitem__, default=""), victims, unsure))
    return found


def intents(scene: HaraScene) -> list[Intent]:
    """As things stand. A picture in motion has none."""
    return _intents(scene.view) if scene.view.decision is not None and scene.state.rolling and not scene.moving else []


def told(scene: HaraScene, intent: Intent, width: int) -> Words:
    name = CORRUPTION(scene.box.kinds[intent.foe].name, True)
    if (
        not intent.victims
        and (figure := find(scene.state, intent.foe))
        and figure.side == scene.state.players[scene.seat].side
    ):
        return fitting(width, say(name, " fights for you"), say(name, " helps"))
    if not intent.victims:
        ways = (
            (": a die picks its victim", " may hit anyone", ": by a die")
            if intent.unsure
            else (" will reach no champion", " will hit nobody", " misses")
        )
        return fitting(width, *(say(name, way) for way in ways))
    first, *others = sorted(intent.victims, key=lambda seat: seat != scene.seat)
    blows = intent.victims[first]
    least, most = min(blows), max(blows)
    blow = HEART(f" {least}-{most}♥" if least < most else f" -{most}♥" if most else "")
    odds, hits = ("", " will hit ") if blows.total() == 6 else (f", {blows.total()} in 6", " may hit ")
    marks = {seat: owner(seat).paint(owner(seat).mark, True) for seat in intent.victims}
    names = {
        seat: marks[seat]._replace(text="you" if seat == scene.reader else scene.view.names[seat]) for seat in marks
    }
    # The figures are the first victim's alone, so the others come after them.
    rest = [say(", or ", spaced(each[seat] for seat in others)) if others else () for each in (names, marks)]
    tails = [*(say(blow, odds, each) for each in rest), say(blow, odds), say(blow, rest[1]), say(blow), ()]
    return fitting(
        width,
        *(say(name, hits, whom[first], tail) for whom in (names, marks) for tail in tails),
        say(name, " ! ", *marks.values()),
    )


def last_turn(scene: HaraScene, foe: str = "") -> Event | None:
    """The latest ability or card that the rules played, for one Corrupted or for any."""
    places = (f"menace:{foe}:",) if foe else ("menace:", "ability:")
    turns = (event for event in reversed(scene.events[-_RECENT:]) if event.kind == report.CORRUPTED and event.places)
    return next((event for event in turns if event.places[0].startswith(places)), None)


def on_show(scene: HaraScene) -> list[Figure]:
    """A small window has room for the nearest enemy alone."""
    player = scene.state.players[scene.seat]
    found = [figure for figure in scene.state.figures if figure.role in ("corrupted", "rival")]
    row = scene.state.geography[player.space]
    return found if scene.roomy else sorted(found, key=lambda each: (each.side == player.side, row[each.space]))[:1]


def draw_panel(canvas: Canvas, spot: Region, scene: HaraScene, figure: Figure) -> None:
    player = scene.state.players[scene.seat]
    if figure.side == player.side:
        remark = say(GREEN("on your side"))
    elif scenario_of(scene.state).protection(scene.view, player, figure):
        remark = say(MUTED("immune for now"))
    else:
        away = scene.state.geography[player.space][figure.space]
        remark = say(MUTED(f"{counted(away, 'step')} away" if away else "on your space"))
    if spot.height >= 5 and (last := last_turn(scene, figure.kind)):
        ability = scene.box.corrupted[figure.kind].abilities[ids.read_menace(ids.read_place(last.places[0])[1])[1]]
        remark = say(remark, "\n", MUTED("rolled "), ability.name)
    top = scene.box.kinds[figure.kind].health
    panel = _panel(tokens.figure_token(scene, figure), figure.health, top, figure.resilience, remark, *spot.size)
    canvas.put(panel, spot.x, spot.y, f"figure:{figure.id}")


@lru_cache(16)
def _panel(token: tokens.Token, health: int, top: int, bars: int, remark: Words, width: int, height: int) -> Canvas:
    panel = Canvas(width, height, mix(MAT, VOID, 0.45))
    spare = f" ×{bars}" if bars > 1 else ""
    if height == 1:
        figures = say(HEART(f"♥{health}", True), WHITE(spare, True))
        panel.write(0, 0, fitting(width - width_of(figures) - 1, CORRUPTION(token.name, True)))
        panel.write(0, 0, figures, width=width, align="right")
        return panel
    if height >= 5:
        left = panel.put(PORTRAITS(token.sprite), 0, 0).right
    else:
        panel.fill(0, 0, 7, height, token.plate or SHADOW)
        left = panel.put(tokens.sprite_of(token), 0, 0).right
    room = width - left - 1
    row = panel.paragraph(left + 1, 0, room, CORRUPTION(token.name, True))
    after = panel.write(left + 1, row, HEART(f"♥{health}", True)) + 1
    cells = width - after - len(spare)
    panel.fill(after, row + 0.5, cells, 0.5, SLOT)
    panel.fill(after, row, -(-health * cells // max(1, top)), 1, CORRUPTION)
    panel.write(after + cells, row, bold(spare)._replace(paint=WHITE))
    whole = len(wrap(remark, room)) < height - row
    panel.paragraph(left + 1, row + 1, room, remark if whole else remark[:1])
    return panel
