"""Tapestry's panels and their arrangement."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.strip import Strip

from rules.tapestry.box.types import Box
from rules.tapestry.play import tracks
from rules.tapestry.state import State
from screens.tapestry import advancement, capital, holdings, income_mat, inventions, players, styles, world
from screens.tapestry.styles import TapestryScene
from screens.widgets.board import Arrangement, Board, stylesheet

_TABS = {
    "Map": ("common", "map"),
    "City": ("own", "income", "city"),
    "Tech": ("own", "tech"),
    "Cards": ("own", "cards"),
}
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


class TapestryBoard(Board[State, Box]):
    DEFAULT_CSS = stylesheet(__file__)
    WORDS = styles.WORDS
    AREA = "city"
    SECRETS = "cards"

    def compose(self) -> ComposeResult:
        yield players.Purse("purse", "bare")
        with Container(id="columns"):
            with Container(id="common"):
                yield advancement.Tracks("tracks")
                yield world.World("map")
                yield players.AutomaTable("automa")
                yield players.Rivals("rivals", "bare")
            with Container(id="own"):
                yield income_mat.IncomeMat("income")
                yield capital.City("city")
                yield inventions.Inventions("tech")
                yield holdings.Holdings("cards")

    def arrangement(self, width: int, height: int, scene: TapestryScene) -> Arrangement:
        solo = len(scene.view.names) == 1
        table = "solo" if solo else "rivals"
        if width >= 120 and height >= 40:
            return Arrangement(f"large {table}" + " huge" * (width >= 150), "beside", min(50, 34 + (width - 120) // 4))
        tabs = {"Tracks": ("common", "tracks", "automa" if solo else "rivals"), **_TABS}
        return Arrangement(f"small {table}", "beside", min(50, 31 + max(0, width - 80) // 2), tabs)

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
                return world.hex_picture(scene, roomy=self.has_class("large"))
            case "tile":
                return world.tile_picture(scene, name)
            case "capital":
                return capital.mat_picture(scene, name)
            case "landmark" | "goal":
                return capital.landmark_picture(scene, name)
            case "track" if landmark := scene.box.track_landmarks.get(tracks.read_space(scene.place)):
                return capital.landmark_picture(scene, landmark) if landmark in scene.state.landmarks else ()
        return ()
