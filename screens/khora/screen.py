"""Khôra's screen: its panels and where they go."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core import story
from rules.core.decision import subject
from rules.core.english import joined
from rules.core.story import Moment
from rules.khora.box.names import amount
from rules.khora.box.types import Box
from rules.khora.state import State
from screens.khora import styles
from screens.khora.cards import Cards
from screens.khora.city import CitiesOnOffer, CityBoard, city_lines
from screens.khora.exploration import Exploration
from screens.khora.rivals import OwnFigures, Rivals, Scores
from screens.khora.round import EventStrip, PhaseStrip, event_lines
from screens.khora.styles import KhoraScene
from screens.khora.tiles import Tiles
from screens.khora.tracks import Tracks
from screens.palette import badge
from screens.table.screen import TableScreen
from screens.widgets.dice import Die, Roll, roll_lines
from screens.widgets.hand import WIDEST, card_face
from screens.widgets.layout import REST, Page, Pages, abreast, columns, dock, rows, stack
from screens.widgets.panel import Panel
from screens.widgets.telling import told_lines

_WIDE = (190, 50)
_FRONT = {
    "city": "choosing",
    "development": "city",
    "achievement": "rivals",
    **dict.fromkeys(("assign", "pay", "cash"), "dice"),
    **dict.fromkeys(("draft", "keep", "politics", "discard", "take-back", "trade", "minor", "give-token"), "cards"),
    **dict.fromkeys(("progress", "event-level", "free-level"), "tracks"),
    "explore": "exploration",
}


class KhoraScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    COLOURS = styles.COLOURS
    AREA = "city"
    SECRETS = "cards"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield from (PhaseStrip("phase", framed=False), EventStrip("event", framed=False))
        yield from (Rivals("rivals"), OwnFigures("own", framed=False), Scores("scores"))
        yield from (Tiles("dice"), Tracks("tracks"), Exploration("exploration"), Cards("cards"))
        yield from (CityBoard("city"), CitiesOnOffer("choosing"))
        yield from (CityBoard(f"city-{seat}", seat) for seat in range(len(self.scene.state.players)))

    def arrange_board(self, area: Region, scene: KhoraScene) -> Pages:
        if scene.view.decision is not None and scene.view.decision.kind == "city":
            board, rest = columns(area, REST, 40) if scene.roomy else rows(area, REST, 9)
            return {"": {"choosing": board, **dock(rest)}}
        if area.width >= _WIDE[0] and area.height >= _WIDE[1]:
            return {"": _everything(area, scene)}
        return _roomy(area, scene) if scene.roomy else _small(area, scene)

    def front(self, scene: KhoraScene) -> str:
        return _FRONT.get(scene.view.decision.kind, "city") if scene.view.decision else "scores"

    def moment_lines(self, scene: KhoraScene, moment: Moment, width: int) -> Sequence[Text | Strip]:
        if moment.kind != "round" or not scene.roomy:
            return super().moment_lines(scene, moment, width)
        event, *_ = scene.wording.moment(scene.view, moment)
        rolled = {each.seat: each.facts for each in moment.events if each.kind == "roll" and each.seat is not None}
        rolls = [Roll(badge(seat, scene.view.names[seat]), [*map(Die, faces)]) for seat, faces in rolled.items()]
        first = next((each.seat for each in moment.events if each.kind == "start"), None)
        gains = {seat: story.changes(amount, moment.events, seat) for seat in rolled}
        notes = [
            joined(scene.view.names[seat], joined(seat == first and "goes first", gain and f"gets {gain}"), by=" ")
            for seat, gain in gains.items()
            if gain or seat == first
        ]
        dice = roll_lines(rolls, width, 10, colour=scene.look.colour)
        return [*told_lines(scene, [event], width), Text(), *dice, Text(), *told_lines(scene, notes, width)]

    def drawn_lines(self, scene: KhoraScene, place: str, width: int) -> Sequence[Text | Strip]:
        return card_face(styles.card(scene, subject(place)), min(width, WIDEST))


def _small(area: Region, scene: KhoraScene) -> Pages:
    event_rows, seats = len(event_lines(scene, area.width)), len(scene.state.players)
    tabs, event, rest, strip = rows(area, 1, event_rows, REST, 9)
    own, board = rows(rest, 1, REST)
    around = {"tabs": tabs, "event": event, "own": own, **dock(strip)}
    table, short_strip = rows(rest.union(strip), max(rest.height, 2 * seats + 4), REST)
    return {
        "Dice": {**around, "dice": board},
        "City": {**around, "city": board},
        "Hand": {**around, "cards": board},
        "Tracks": {**around, "tracks": board},
        "Exploration": {**around, "exploration": board},
        "All cities": {"tabs": tabs, "event": event, "rivals": table, **dock(short_strip)},
        "Scores": {"tabs": tabs, "event": event, "scores": table, **dock(short_strip)},
    }


def _roomy(area: Region, scene: KhoraScene) -> Pages:
    seats = len(scene.state.players)
    top, event, table, rest = rows(area, 1, len(event_lines(scene, area.width)), seats + 4, REST)
    board, side = columns(rest, REST, max(40, area.width // 3))
    around = {**abreast(top, tabs=44, phase=REST), "event": event, "rivals": table, **dock(side, 14)}
    city = min(2 + len(city_lines(scene, scene.seat, board.width - 2)), board.height - 13)
    return {
        "City": {**around, **stack(board, dice=6, city=city, cards=REST)},
        "Tracks, exploration": {**around, **stack(board, tracks=10, exploration=REST)},
        "Scores": {**around, "scores": board},
    }


def _everything(area: Region, scene: KhoraScene) -> Page:
    seats = range(len(scene.state.players))
    wide = area.width // len(seats) - 2
    tallest = 2 + max(len(city_lines(scene, seat, wide)) for seat in seats)
    top, cities, bottom = rows(area, len(seats) + 5, min(tallest, area.height - 37), REST)
    boards, side = columns(bottom, REST, 44)
    strip, table = rows(top, 1, REST)
    left, right = columns(boards, REST, REST)
    return {
        **abreast(strip, event=REST, phase=76),
        "rivals": table,
        **abreast(cities, **{f"city-{seat}": REST for seat in seats}),
        **stack(left, dice=6, cards=2 * REST, scores=2 * REST),
        **stack(right, tracks=10, exploration=REST),
        **dock(side, 12),
    }
