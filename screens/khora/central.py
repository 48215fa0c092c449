"""The central board: the event, the shared tracks and the achievements."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from rich.text import Text

from rules.khora.box import names
from rules.khora.play.events import current_event
from rules.khora.words import phrases
from rules.khora.words.wording import PHASE_NAMES
from screens.khora.styles import KhoraPanel, KhoraScene, tile_label
from screens.palette import FAINT, GOLD, MUTED, PLAYER_COLOURS, PLAYER_MARKS, badge, mark
from screens.widgets.dice import small_die
from screens.widgets.text import fit, flow, placed, wrap
from screens.widgets.track import figure, gauge, shared_track

_PHASES = ("Announce", "Tax", "Dice", "Actions", "Progress", "Event", "Achievements")
_TRACKS = ("citizens", "troops", "tax", "glory")


def event_lines(scene: KhoraScene, width: int) -> list[Text]:
    if not scene.state.round:
        return [Text("The draft: build a hand of politics cards. The first event follows.", MUTED)]
    event = current_event(scene.view)
    text = Text.assemble((f"{event.name}. ", f"bold {GOLD}"), scene.tint(phrases.event_text(scene.box, event)))
    return [placed(line, f"event:{scene.state.events[scene.state.round - 1]}") for line in wrap(text, width)]


class CentralBoard(KhoraPanel):
    def heading(self, scene: KhoraScene) -> Text:
        now = PHASE_NAMES.get(scene.state.phase)
        return Text(" › ", FAINT).join(
            Text(name, f"underline {GOLD}" if name == now else f"not bold {MUTED}") for name in _PHASES
        )

    def depends_on(self, scene: KhoraScene) -> Hashable:
        return scene.lit

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        goals, dice = _achievements(scene, width), _dice(scene, width) if scene.state.round else []
        scores = _score_track(tuple(player.vp for player in scene.state.players), width)
        return [*event_lines(scene, width), *_tracks(scene, width), scores, *goals, *dice]


def _tracks(scene: KhoraScene, width: int) -> Iterator[Text]:
    limits, preview, decision = scene.box.limits, scene.preview(), scene.view.decision
    spare = width - sum(limits[what] + 5 for what in _TRACKS) - 3
    name_width = min(14, spare) if spare > 7 else 3
    heads = (placed(fit(Text(f" {what.title()}", MUTED), limits[what] + 5), f"stock:{what}") for what in _TRACKS)
    yield Text.assemble(" " * name_width, *heads, placed(Text(" VP", MUTED), "stock:vp"))
    for seat, player in enumerate(scene.state.players):
        before = scene.before.players[seat]
        after = preview.state.players[seat] if preview and decision and seat == decision.seat else player
        row = placed(fit(badge(seat, scene.view.names[seat] if spare > 7 else ""), name_width), f"seat:{seat}")
        for what in _TRACKS:
            value, ghost = getattr(player, what), getattr(after, what)
            track = gauge(value, limits[what], PLAYER_COLOURS[seat], marker=PLAYER_MARKS[seat], ghost=ghost)
            row = Text.assemble(row, fit(figure(value, getattr(before, what)), 2, "right"), " ", track, " ")
        yield row.append_text(fit(figure(player.vp, before.vp), 3, "right"))


@lru_cache(1)
def _score_track(scores: tuple[int, ...], width: int) -> Text:
    """To scale, and long enough for the leader."""
    top, cells = max(90, *scores) + 4, width - 6
    spaces = [Text("·", FAINT) for _ in range(cells)]
    for ten in range(0, top - 3, 10):
        for at, digit in enumerate(str(ten), ten * cells // top):
            spaces[min(at, cells - 1)] = Text(digit, MUTED)
    markers: dict[int, list[int]] = {}
    for seat in sorted(range(len(scores)), key=scores.__getitem__):
        markers[max(scores[seat] * cells // top, max(markers, default=-1) + 1)] = [seat]
    return placed(Text.assemble(("Score ", MUTED), shared_track(spaces, markers, 1)), "stock:vp")


def _achievements(scene: KhoraScene, width: int) -> list[Text]:
    items = [Text("Achievements", MUTED)]
    for name, goal in scene.box.achievements.items():
        earners = scene.state.achieved.get(name, ())
        label = Text(names.achievement_name(goal).removesuffix(" in play"), MUTED if earners else "")
        item = Text.assemble(*map(mark, earners), "" if earners else ("☆", GOLD), " ", label)
        items.append(placed(item, f"achievement:{name}"))
    return flow(items, width, "  " if sum(item.cell_len + 2 for item in items) <= width + 2 else " ")


def _dice(scene: KhoraScene, width: int) -> list[Text]:
    """In turn order."""
    items = []
    for place, seat in enumerate(scene.state.order()):
        player = scene.state.players[seat]
        item = Text.assemble((f"{('1st', '2nd', '3rd', '4th')[place]} ", MUTED), mark(seat))
        for at, face in enumerate(player.roll):
            item = Text.assemble(item, " ", small_die(face, colour=False), tile_label(player, at))
        items.append(item)
    paired = all(item.cell_len < width // 2 for item in items)
    return flow([fit(item, width // 2) for item in items], width, "") if paired else items
