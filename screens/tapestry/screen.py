"""Tapestry's screen: its panels and where they go."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.tapestry.box import ids
from rules.tapestry.box.types import Box
from rules.tapestry.state import State
from screens.table.screen import TableScreen
from screens.tapestry import advancement, capital, holdings, income_mat, inventions, players, styles, world
from screens.tapestry.styles import TapestryScene
from screens.widgets.layout import REST, Pages, columns, dock, rows, stack
from screens.widgets.panel import Panel

_PANELS = {
    **dict.fromkeys(("track", "achievement"), "tracks"),
    **dict.fromkeys(("hex", "isle", "dice"), "map"),
    **dict.fromkeys(("plot", "capital", "goal"), "city"),
    **dict.fromkeys(("tech", "masterpiece"), "tech"),
    **dict.fromkeys(("card", "civilization", "tile", "space"), "cards"),
    "income": "income",
    "automa": "automa",
}
_BY_QUESTION = {
    "turn": "tracks",
    "tile": "map",
    "defend": "map",
    "counter": "map",
    "surrender": "map",
    "building": "city",
    "landmark": "city",
}


class TapestryScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    AREA = "city"
    SECRETS = "cards"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield players.Purse("purse", framed=False)
        yield advancement.Tracks("tracks")
        yield world.World("map")
        yield players.AutomaTable("automa")
        yield players.Rivals("rivals", framed=False)
        yield income_mat.IncomeMat("income")
        yield capital.City("city")
        yield inventions.Inventions("tech")
        yield holdings.Holdings("cards")

    def arrange_board(self, area: Region, scene: TapestryScene) -> Pages:
        board, side = columns(area, REST, 34 if scene.roomy else 31)
        others = "automa" if len(scene.view.names) == 1 else "rivals"
        if scene.roomy:
            purse, board = rows(board, 1, REST)
            common, own = columns(board, REST, 37)
            common_panels = stack(common, tracks=8, map=REST, **{others: 6})
            return {
                "": {"purse": purse} | common_panels | stack(own, income=6, city=13, tech=REST, cards=REST) | dock(side)
            }
        tabs, purse, board = rows(board, 1, 1, REST)
        pages = {
            "Tracks": stack(board, tracks=REST, **{others: 8}),
            "Map": {"map": board},
            "City": stack(board, income=6, city=REST),
            "Tech": {"tech": board},
            "Cards": {"cards": board},
        }
        return {title: {"tabs": tabs, "purse": purse} | page | dock(side) for title, page in pages.items()}

    def front(self, scene: TapestryScene) -> str:
        decision = scene.view.decision
        if decision is None:
            return ""
        if decision.kind in _BY_QUESTION:
            return _BY_QUESTION[decision.kind]
        place = str(decision.about[0]) if decision.kind in ("pay", "bonus") else scene.place
        return _PANELS.get(place.partition(":")[0], "")

    def picture(self, scene: TapestryScene) -> Sequence[Text | Strip]:
        kind, _, name = scene.place.partition(":")
        match kind:
            case "hex" | "isle":
                return world.hex_picture(scene, roomy=scene.roomy)
            case "tile":
                return world.tile_picture(scene, name)
            case "capital":
                return capital.mat_picture(scene, name)
            case "landmark" | "goal":
                return capital.landmark_picture(scene, name)
            case "track" if landmark := scene.box.track_landmarks.get(ids.read_track_space(scene.place)):
                return capital.landmark_picture(scene, landmark) if landmark in scene.state.landmarks else ()
        return ()
