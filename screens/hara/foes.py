"""The Corrupted: what each will do next, and their panels."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from textual.geometry import Region

from rules.core.english import counted, listed
from rules.core.events import Event
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.play import report
from rules.hara.play.pieces import body_called, find, name_of
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, PlayerView
from rules.hara.words import nearby, outlook
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GREEN, MUTED, RED, SLOT, WHITE, Span, mix, owner
from screens.canvas.words import Words, bold, fitting, say, spaced, width_of, wrap
from screens.hara import tokens
from screens.hara.style import CORRUPTION, HEART, MAT, PORTRAITS, SHADOW, VOID, HaraScene, is_crowded

_RECENT = 300
"""Events that are searched for a Corrupted's last turn."""


class Intent(NamedTuple):
    foe: str
    goes_to: str
    """Where it is likeliest to walk, if it may."""
    victims: dict[int, Counter[int]]
    """For each seat that it may hit, the chances in 6 of each damage."""
    unsure: int
    """The chances that a further die, or a card that is face down, decides."""
    fatal: Counter[int]
    """For each seat, the chances that it is defeated."""
    drops: str
    """The id of whatever it drops first, whatever it rolls."""


@per_view
def _intents(view: PlayerView) -> list[Intent]:
    found = []
    for foe, threats in groupby((*outlook.threats(view), *outlook.rival_threats(view)), attrgetter("foe")):
        ends, victims, unsure, fatal, drops = Counter[str](), dict[int, Counter[int]](), 0, Counter[int](), ""
        for threat in threats:
            events = threat.forecast.events
            drops = next((str(each.facts[0]) for each in events if each.kind == report.DROP), "")
            landings = [str(each.facts[2]) for each in events if each.kind == report.LAND and each.facts[0] == foe]
            ends.update(dict.fromkeys(landings[-1:], threat.chances))
            unsure += threat.chances * (nearby.hangs_on_a_die(view, threat) if threat.ability else not events)
            for player in view.state.players:
                if any(harm := outlook.harm(events, player)):
                    victims.setdefault(player.seat, Counter())[harm.damage] += threat.chances
                    fatal[player.seat] += threat.chances * harm.defeated
        found.append(Intent(foe, max(ends, key=ends.__getitem__, default=""), victims, unsure, fatal, drops))
    return found


def intents(scene: HaraScene) -> list[Intent]:
    """As things stand. A picture in motion has none."""
    return _intents(scene.view) if scene.view.decision is not None and scene.state.figures and not scene.moving else []


def _called(scene: HaraScene, kind: str) -> str:
    whole = scene.box.kinds[kind].name
    return whole.removeprefix("The ") if is_crowded(scene) else whole


def name(scene: HaraScene, intent: Intent) -> Span:
    return CORRUPTION(_called(scene, intent.foe), True)


def _harmless(scene: HaraScene, intent: Intent) -> Sequence[str]:
    figure = find(scene.state, intent.foe)
    if figure and figure.side == scene.state.players[scene.seat].side:
        return "fights for you", "helps"
    if intent.drops:
        return f"drops a {name_of(scene.view, body_called(scene.state, intent.drops))}", "lets go"
    if not intent.unsure:
        return "will reach no champion", "will hit nobody", "misses"
    if figure and figure.role == "rival":
        return "plays an unseen card", "may hit you"
    return "lets a die pick its victim", "may hit anyone", "rolls"


def deeds(scene: HaraScene, intent: Intent) -> tuple[Sequence[Words], Sequence[Words]]:
    """Ways to say what it will do, longest first: those with the figures that matter, and those without."""
    if not intent.victims:
        return [say(way) for way in _harmless(scene, intent)], ()
    dropped = ids.seat_of(intent.drops)
    first, *others = sorted(intent.victims, key=lambda seat: (seat != scene.seat, seat != dropped))
    blows, fatal = intent.victims[first], intent.fatal[first]
    least, most = min(blows), max(blows)
    blow: Span | None = HEART(f" {least}-{most}♥" if least < most else f" -{most}♥")
    verb, chances = ("will hit ", "may hit ")[blows.total() < 6], blows.total()
    if fatal:
        verb, chances, blow = "defeats ", fatal, None
    elif first == dropped:
        verb = "drops "
    odds = f", {chances} in 6" * (chances < 6)
    marks = {seat: owner(seat).paint(owner(seat).mark, True) for seat in intent.victims}
    names = {
        seat: marks[seat]._replace(text="you" if seat == scene.reader else scene.view.names[seat]) for seat in marks
    }
    # The figures are the first victim's alone, so the others come after them.
    too = "; may hit " if fatal or first == dropped else ", or "
    rest = [say(too, spaced(each[seat] for seat in others)) if others else () for each in (names, marks)]
    tails = [*(say(blow, odds, each) for each in rest), say(blow, odds), *([] if fatal else [say(blow)])]
    whom = [say(RED(verb, True) if fatal else verb, each[first]) for each in (names, marks)]
    bare = [*([] if odds else whom), say("may defeat " if fatal else "may hit ", marks[first])]
    return [say(each, tail) for each in whom for tail in tails], [*bare, say("! ", *marks.values())]


def told(scene: HaraScene, intent: Intent, width: int) -> Words:
    return fitting(width, *(say(name(scene, intent), " ", way) for ways in deeds(scene, intent) for way in ways))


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


def _immunity(scene: HaraScene, figure: Figure, *, roomy: bool) -> Words:
    protection, team = scenario_of(scene.state).protection, scene.state.team(scene.state.players[scene.seat].side)
    able = [scene.view.names[each.seat] for each in team if not protection(scene.view, each, figure)]
    if not able:
        return say(MUTED("immune" if is_crowded(scene) else "immune for now"))
    return say(MUTED("immune to you"), MUTED(f"\n{listed(able)} can hurt it") if roomy else None)


def draw_panel(canvas: Canvas, spot: Region, scene: HaraScene, figure: Figure) -> None:
    player = scene.state.players[scene.seat]
    if figure.side == player.side:
        remark = say(GREEN("on your side"))
    elif scenario_of(scene.state).protection(scene.view, player, figure):
        remark = _immunity(scene, figure, roomy=spot.height >= 5)
    elif is_crowded(scene):  # The map shows how far it is.
        remark = ()
    else:
        away = scene.state.geography[player.space][figure.space]
        remark = say(MUTED(f"{counted(away, 'step')} away" if away else "on your space"))
    if spot.height >= 5 and not remark[1:] and (last := last_turn(scene, figure.kind)):
        ability = scene.box.corrupted[figure.kind].abilities[ids.read_menace(ids.read_place(last.places[0])[1])[1]]
        remark = say(remark, "\n", MUTED("rolled "), ability.name)
    top = scene.box.kinds[figure.kind].health
    token = tokens.figure_token(scene, figure)._replace(name=_called(scene, figure.kind))
    panel = _panel(token, figure.health, top, figure.resilience, remark, *spot.size)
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
