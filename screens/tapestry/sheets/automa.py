"""The Automa and the Shadow Empire: their cards, what they just did, and where they are likely to go next."""

from collections.abc import Iterator

from rich.text import Text
from textual.strip import Strip

from rules.core import story
from rules.core.english import sentence
from rules.tapestry.box import ids
from rules.tapestry.play import report, seats
from rules.tapestry.words import automa, log, texts
from rules.tapestry.words.mats import Mat
from screens.canvas.canvas import Canvas
from screens.canvas.paint import MUTED, PAPER, as_figure
from screens.canvas.words import badge, fitting
from screens.tapestry import civilization, decisions, signs
from screens.tapestry.sheets import drawn, holdings
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TRACKS, TapestryScene
from screens.widgets.text import wrap


class Automa(Sheet):
    TITLE = "Automa"
    KEY = "o"
    LIGHTS = False

    def applies(self, scene: TapestryScene) -> bool:
        return len(scene.state.players) > len(scene.view.names)

    def heading(self, scene: TapestryScene) -> str:
        return "The chance of each track next turn, as the tracks now stand"

    def legend(self, scene: TapestryScene) -> str:
        return "♥ the favourite track"

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        if (table := scene.state.automa) is None:
            return []
        gap = [Text()] * scene.roomy
        lines: list[Text | Strip] = [*drawn.lines(_chances(scene, width), scene), *gap]
        lines += [line for text in _last_turn(scene) for line in wrap(scene.tint(text, "bold"), width, indent=2)]
        if table.pair:
            lines += [*gap, *drawn.lines(decisions.pair(scene.box, table.pair, scene.state), scene), *gap]
        lines += wrap(scene.tint(("\n" if scene.roomy else " ").join(automa.automa_lines(scene.view))), width)
        for name in table.civilizations:
            lines += drawn.lines(_civilization(scene, name, width), scene)
        if table.charmed and table.charmed.shown:
            lines += holdings.shelves(scene, ids.each("card", table.charmed.shown), width)
        return lines


def _civilization(scene: TapestryScene, name: str, width: int) -> Canvas:
    printed = scene.box.automa.civilizations[name]
    mat = Mat(printed.name, texts.automa_text(printed), "", [], [], None, island=False)
    return civilization.picture(ids.make("automa", name), mat, width)


def _chances(scene: TapestryScene, width: int) -> Canvas:
    state = scene.state
    favourites = state.automa.favourites if state.automa else {}
    automatic = [seat for seat, player in enumerate(state.players) if player.role in favourites]
    odds = {seat: automa.next_chances(scene.view, seat) for seat in automatic}
    ways = [*state.tracks, *(ids.INCOME for each in list(odds.values())[:1] if ids.INCOME in each)]
    canvas, wide = Canvas(width, len(ways) + 1), min(44, (width - 14) // max(1, len(odds)))
    for y, way in enumerate(ways, 1):
        canvas.write(0, y, signs.sign(way) if way in TRACKS else " ", " ", TRACKS.get(way, MUTED)(way.title()))
    for at, (seat, chances) in enumerate(odds.items()):
        x = 14 + at * wide
        canvas.write(x, 0, fitting(wide, badge(seat, seats.name(scene.view, seat))))
        for y, way in enumerate(ways, 1):
            bar = round((wide - 12) * chances.get(way, 0))
            canvas.fill(x, y, bar, 1, TRACKS.get(way, as_figure(PAPER)))
            favoured = favourites[state.players[seat].role] == way
            canvas.write(
                x + bar + bool(bar), y, automa.percent(chances[way]) if way in chances else MUTED("0%"), " ♥" * favoured
            )
    return canvas


def _last_turn(scene: TapestryScene) -> Iterator[str]:
    automatic = [event for event in scene.events[-200:] if (event.seat or 0) >= len(scene.view.names) and event.moment]
    turn = [
        event
        for event in automatic
        if event.step == automatic[-1].step and event.kind not in (report.REASON, report.AUTOMA_TURN)
    ]
    yield from (f"Last: {sentence(log.line(scene.view, move))}" for move in story.moves(turn))
