"""The three progress tracks, with every level's price and reward."""

from rich.text import Text

from rules.khora.box import names
from rules.khora.box.terms import TRACKS, Track
from rules.khora.box.types import Box
from rules.khora.state import State
from screens.khora.sheets import styles
from screens.khora.sheets.styles import KhoraScene
from screens.palette import CURSOR, GOLD, MUTED, tint
from screens.widgets.ladder import Lane, Space
from screens.widgets.ladder import Track as Ladder


class Tracks(Ladder[State, Box]):
    TITLE = "Tracks"
    KEY = "t"
    UPRIGHT = True
    LIGHTS = False

    def legend(self, scene: KhoraScene) -> str:
        return "level, its price in ◎ drachmas → its reward"

    def lit_place(self, scene: KhoraScene) -> str:
        """None, or a small panel would scroll the tracks' names away."""
        return ""

    def lanes(self, scene: KhoraScene, width: int, height: int) -> list[Lane]:
        return [_lane(scene, name) for name in TRACKS]


def _lane(scene: KhoraScene, name: Track) -> Lane:
    colour, levels = styles.TRACKS[name], [getattr(player, name) for player in scene.state.players]
    own, spaces = levels[scene.seat], []
    for number, level in enumerate((None, *scene.box.tracks[name]), 1):
        terms = Text("start", MUTED)
        if level is not None:
            reward = scene.tint(names.gains(level.reward))
            terms = Text.assemble((f"{level.price}◎", GOLD), (" → " if reward else "", MUTED), reward)
        seats = [seat for seat, reached in enumerate(levels) if reached == number]
        lit = scene.place == f"track:{name}" and number == min(own + 1, len(scene.box.tracks[name]) + 1)
        reached = f"on {tint(colour, 0.16)}" if number <= own and scene.look.painted else ""
        ground = f"on {CURSOR}" if lit else reached
        spaces.append(Space(f"track:{name}", Text(str(number), f"bold {colour}"), [terms], seats, ground))
    return Lane(Text(name.title(), f"bold {colour}"), spaces)
