"""The central board: the event, the shared tracks and the achievements."""

from collections.abc import Hashable, Iterator

from rich.text import Text

from rules.core.secrets import HIDDEN
from rules.khora import phrases
from rules.khora.events import current_event
from rules.khora.wording import PHASE_NAMES
from screens.khora.ink import KhoraPanel, KhoraScene
from screens.palette import FAINT, GOLD, MUTED, PLAYER_COLOURS, PLAYER_MARKS, RED, badge, mark
from screens.widgets.dice import small_die
from screens.widgets.text import fit, flow, placed, wrap
from screens.widgets.track import figure, gauge

_PHASES = ("Announce", "Tax", "Dice", "Actions", "Progress", "Event", "Achievements")
_TRACKS = ("citizens", "troops", "tax", "glory")


def event_lines(scene: KhoraScene, width: int) -> list[Text]:
    if not scene.state.round:
        return [Text("The draft: build a hand of politics cards. The first event follows.", MUTED)]
    event = current_event(scene.sight)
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
        lines = [*event_lines(scene, width), *self._tracks(scene, width), *self._achievements(scene, width)]
        dice = list(self._dice(scene)) if scene.state.round else []
        return lines + dice

    def _tracks(self, scene: KhoraScene, width: int) -> Iterator[Text]:
        limits, preview = scene.box.limits, scene.preview()
        name_width = max(0, min(12, width - 2 - sum(limits[what] + 5 for what in _TRACKS) - 3))
        heads = (placed(fit(Text(what.title(), MUTED), limits[what] + 5), f"stock:{what}") for what in _TRACKS)
        yield Text.assemble(" " * (name_width + 2), *heads, placed(Text(" VP", MUTED), "stock:vp"))
        for seat, player in enumerate(scene.state.players):
            acting = preview is not None and scene.sight.decision is not None and seat == scene.sight.decision.seat
            after = preview.state.players[seat] if preview is not None and acting else player
            row = placed(
                fit(badge(seat, scene.sight.names[seat] if name_width > 2 else ""), name_width + 1), f"seat:{seat}"
            )
            row = Text.assemble(row, " ")
            for what in _TRACKS:
                value, ghost = getattr(player, what), getattr(after, what)
                track = gauge(value, limits[what], PLAYER_COLOURS[seat], marker=PLAYER_MARKS[seat], ghost=ghost)
                row.append_text(
                    Text.assemble(
                        fit(figure(value, getattr(scene.before.players[seat], what)), 2, "right"), " ", track, " "
                    )
                )
            yield row.append_text(fit(figure(player.vp, scene.before.players[seat].vp), 3, "right"))

    def _achievements(self, scene: KhoraScene, width: int) -> list[Text]:
        items = [Text("Goals", MUTED)]
        for name, goal in scene.box.achievements.items():
            earners = scene.state.achieved.get(name, ())
            label = Text(phrases.achievement_name(goal).removesuffix(" in play"), MUTED if earners else "")
            items.append(
                placed(
                    Text.assemble(*map(mark, earners), "" if earners else ("☆", GOLD), " ", label),
                    f"achievement:{name}",
                )
            )
        return flow(items, width)

    def _dice(self, scene: KhoraScene) -> Iterator[Text]:
        for place, seat in enumerate(scene.state.order()):
            player = scene.state.players[seat]
            row = Text.assemble(
                (f"{('1st', '2nd', '3rd', '4th')[place]} ", MUTED), fit(badge(seat, scene.sight.names[seat]), 13)
            )
            for at, face in enumerate(player.roll):
                tile = player.tiles[at] if at < len(player.tiles) else ""
                label = Text("▒▒▒▒", FAINT) if tile == HIDDEN else Text(tile.title())
                if tile in player.dropped:
                    label = Text(f"✗ {tile.title()}", RED)
                row.append_text(Text.assemble(" ", small_die(face, colour=scene.look.colour), " ", fit(label, 14)))
            yield row
