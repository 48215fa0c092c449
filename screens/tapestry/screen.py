"""Tapestry's screen: its panels and where they go."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core.decision import subject
from rules.tapestry.box import ids
from rules.tapestry.box.types import Box
from rules.tapestry.play import asking
from rules.tapestry.state import State
from screens.table.screen import TableScreen
from screens.tapestry import advancement, capital, holdings, income_mat, inventions, players, styles, world
from screens.tapestry.styles import TapestryScene
from screens.widgets.dice import Die, Roll, roll_lines
from screens.widgets.hand import WIDEST, card_face
from screens.widgets.layout import REST, Page, Pages, abreast, columns, dock, rows, stack
from screens.widgets.panel import Panel

_WIDE = (190, 50)
_CITY, _MAP, _TILES, _SIDE = 45, 49, 13, 41
_DICE = {"red": "#ffffff on #b03030", "black": "#ffffff on #3a3a44"}
_BY_PLACE = {
    **dict.fromkeys(("track", "achievement"), "tracks"),
    **dict.fromkeys(("hex", "isle", "dice"), "map"),
    **dict.fromkeys(("plot", "capital"), "city"),
    **dict.fromkeys(("tile", "space"), "tiles"),
    **dict.fromkeys(("tech", "masterpiece", "civilization", "card", "goal"), "holdings"),
    "income": "income",
    "automa": "automa",
}
_BY_GAIN = {"district": "city", "tile": "map", "hex": "map"}
_BY_QUESTION = {
    **dict.fromkeys(("turn", "move", "pay", "gain", "bonus"), "tracks"),
    **dict.fromkeys(("defend", "counter", "surrender", "explore", "island"), "map"),
    **dict.fromkeys(("building", "landmark", "drift"), "city"),
    **dict.fromkeys(("invent", "create", "refresh"), "offers"),
    **dict.fromkeys(("tapestry", "sell", "advice"), "hand"),
    "upgrade": "holdings",
}


class TapestryScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    COLOURS = styles.COLOURS
    UNDER_ZOOM = 8
    AREA = "holdings"
    SECRETS = "hand"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield from (players.Purse("purse", framed=False), players.Standings("standings", framed=False))
        yield from (advancement.Tracks("tracks"), world.World("map"), world.Supply("tiles"))
        yield from (capital.City("city"), income_mat.IncomeMat("income"), inventions.Offers("offers"))
        yield from (holdings.Holdings("holdings"), holdings.TapestryHand("hand"), holdings.MatsOnOffer("choosing"))
        if self.scene.state.automa:
            yield players.AutomaTable("automa")

    def arrange_board(self, area: Region, scene: TapestryScene) -> Pages:
        if scene.state.phase == "choose" and holdings.on_offer(scene):
            board, rest = columns(area, REST, _SIDE) if scene.roomy else rows(area, REST, 6)
            return {"": {"choosing": board, **dock(rest)}}
        if area.width >= _WIDE[0] and area.height >= _WIDE[1]:
            return {"": _everything(area, scene)}
        return _roomy(area, scene) if scene.roomy else _small(area, scene)

    def arrange_zoomed(self, area: Region, scene: TapestryScene) -> Page:
        if scene.zoomed == "map":
            board, side = columns(area, REST, 35 if scene.roomy else 24)
            return {"map": board, **dock(side)}
        if scene.zoomed == "tracks":
            board, strip = rows(area, REST, 4 if scene.roomy else 5)
            return {"tracks": board, **abreast(strip, choices=2 * REST, detail=REST)}
        return super().arrange_zoomed(area, scene)

    def front(self, scene: TapestryScene) -> str:
        if (decision := scene.view.decision) is None:
            return ""
        if decision.secret:
            return "hand"
        if decision.kind == "gain" and (panel := _BY_GAIN.get(ids.kind(asking.source_of(decision)))):
            return panel
        if decision.kind in _BY_QUESTION:
            return _BY_QUESTION[decision.kind]
        first = next((offer.choice.place for offer in scene.offers if offer.choice.place), asking.source_of(decision))
        return _BY_PLACE.get(ids.kind(first), "")

    def picture(self, scene: TapestryScene) -> Sequence[Text | Strip]:
        kind, name = ids.read(scene.place)
        match kind:
            case "hex" | "isle":
                return world.hex_picture(scene)
            case "tile":
                return world.tile_picture(scene, name)
            case "landmark" | "goal":
                return capital.landmark_picture(scene, name)
            case "dice":
                shown = [
                    Die(die, styles.brief(scene, face), _DICE[die])
                    for die, face in sorted(scene.state.dice.items(), reverse=True)
                    if die in _DICE
                ]
                return roll_lines([Roll("", shown)], self.detail.area.width - 2, 4, colour=scene.look.colour)
            case "track" if landmark := scene.box.track_landmarks.get(ids.read_track_space(scene.place)):
                return capital.landmark_picture(scene, landmark) if landmark in scene.state.landmarks else ()
        return ()

    def drawn_lines(self, scene: TapestryScene, place: str, width: int) -> Sequence[Text | Strip]:
        if ids.kind(place) == "card":
            return card_face(holdings.card(scene, subject(place)), min(width, WIDEST + 10))
        return super().drawn_lines(scene, place, width)


def _choice_rows(scene: TapestryScene, least: int, most: int) -> int:
    listed = sum(not offer.choice.on_map for offer in scene.offers)
    return max(
        least, min(most, 2 * listed + listed // 2 + (6 if any(offer.choice.on_map for offer in scene.offers) else 3))
    )


def _small(area: Region, scene: TapestryScene) -> Pages:
    tabs, rest = rows(area, 1, REST)
    board, side = columns(rest, _MAP + (area.width - 80) // 2, REST)
    purse, under = rows(board, 1, REST)
    beside = {"tabs": tabs, **dock(side, _choice_rows(scene, 8, 15))}
    around = {**beside, "purse": purse}
    table, strip = rows(rest, REST, 7)
    choosing_tile = scene.view.decision is not None and any(place.startswith("tile:") for place in scene.legal)
    pages = {
        "Tracks": {**around, "tracks": under},
        "Map": {**beside, "map": board},
        "Capital": {**around, "city": under},
        "Income": {**around, "income": under},
        "In play": {**around, "holdings": under},
        "Hand": {**around, **stack(under, hand=REST, tiles=14 if choosing_tile else 8)},
        "Offer": {**around, "offers": under},
        "Rivals": {"tabs": tabs, "standings": table, **dock(strip)},
    }
    return pages | ({"Automa": {**around, "automa": under}} if scene.state.automa else {})


def _roomy(area: Region, scene: TapestryScene) -> Pages:
    table, rest = rows(area, len(scene.state.players) + 1, REST)
    left, side = columns(rest, REST, max(_SIDE, area.width // 3))
    tabs, board = rows(left, 1, REST)
    around = {"standings": table, "tabs": tabs, **stack(side, choices=_choice_rows(scene, 6, 17), detail=REST)}
    top, bottom = rows(board, 16, REST)
    below = "automa" if scene.state.automa else "offers"
    return {
        "Tracks": {**around, **stack(board, tracks=max(23, board.height - 10), **{below: REST})},
        "Map": {**around, **abreast(board, map=REST, tiles=_TILES)},
        "Capital and cards in play": {**around, **abreast(top, city=_CITY, income=REST), "holdings": bottom},
        "Hand and offer": {**around, **stack(board, hand=REST, offers=10)},
    }


def _everything(area: Region, scene: TapestryScene) -> Page:
    board, side = columns(area, REST, 44)
    top, ladder, bottom = rows(board, 6, REST, 20)
    lower = {"automa": 10, "offers": 9} if scene.state.automa else {"offers": 11}
    return {
        **abreast(top, standings=min(123, top.width - 30), income=REST),
        "tracks": ladder,
        **abreast(bottom, map=_MAP, tiles=_TILES, city=_CITY, holdings=REST),
        **stack(side, choices=_choice_rows(scene, 7, 13), detail=REST, hand=12, **lower),
    }
