"""The top of the board: the phase, and the round's event."""

from rich.text import Text

from rules.khora.play.events import current_event, event_place
from rules.khora.words import outlook, phrases
from rules.khora.words.places import PHASES
from rules.khora.words.wording import PHASE_NAMES
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.palette import FAINT, GOLD, MUTED
from screens.widgets.text import fit, placed, wrap


class PhaseStrip(KhoraPanel):
    def shows(self, scene: KhoraScene) -> object:
        return scene.state.phase

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        now = PHASE_NAMES.get(scene.state.phase, "").lower()
        phases = (
            placed(
                Text(f"[{name.title()}]", f"bold {GOLD}") if name == now else Text(name.title(), MUTED), f"phase:{name}"
            )
            for name in PHASES
        )
        return [fit(Text.assemble(("Phase: ", MUTED), Text(" › ", FAINT).join(phases), " "), width, "right")]


def event_lines(scene: KhoraScene, width: int) -> list[Text]:
    if not scene.state.round:
        return [Text(" The first event is turned up once everyone has a city and cards.", MUTED)]
    event = current_event(scene.view)
    text = Text.assemble(
        (" This round ends with: " if width >= 120 else " Event: ", MUTED),
        (f"{event.name}. ", f"bold {GOLD}"),
        scene.tint(phrases.event_text(scene.box, event)),
        (f" {outlook.event_standing(scene.view)}".rstrip(), "bold"),
    )
    return [placed(line, event_place(scene.view)) for line in wrap(text, width, indent=1)]


class EventStrip(KhoraPanel):
    def shows(self, scene: KhoraScene) -> object:
        return scene.state.round, outlook.event_standing(scene.view)

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        return event_lines(scene, width)
