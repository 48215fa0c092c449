"""Every space of the advancement tracks in words, and the race for each landmark."""

from collections.abc import Iterator

from rich.text import Text

from rules.tapestry.box import ids, phrases
from rules.tapestry.box.terms import LAST_SPACE, TIER_STARTS, tier
from rules.tapestry.words import places
from screens.palette import MUTED, mark, tint
from screens.tapestry.sheets import styles
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets.ladder import Lane, Space, lanes_down
from screens.widgets.text import fit, placed, wrap

_AHEAD = 3
_LADDER_WIDTH = 110
_TIERS = ("I", "II", "III", "IV")


class Tracks(Sheet):
    TITLE = "Tracks"
    KEY = "t"

    def heading(self, scene: TapestryScene) -> Text | str:
        return "All the spaces" if self.area.width >= _LADDER_WIDTH else styles.whose(scene, "next spaces, then all")

    def legend(self, scene: TapestryScene) -> str:
        wide = self.area.width >= _LADDER_WIDTH
        return "♜ a landmark, or who took it.  In grey: a bonus." + "  I to IV: what each of its spaces costs." * wide

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        tracks = scene.state.tracks
        races = [line for track in tracks for line in wrap(scene.tint(places.race(scene.view, track)), width)]
        if self.area.width >= _LADDER_WIDTH:
            lanes = [_lane(scene, track) for track in tracks]
            level = lanes_down(lanes, width)
            return [*(level if len(level) <= height else lanes_down(lanes, width, height)), Text(), *races]
        coming = (line for track in tracks for line in _coming(scene, track, width))
        return [*coming, Text(), *races, *(line for track in tracks for line in _whole(scene, track, width))]


def _standing(scene: TapestryScene, track: str, number: int) -> list[int]:
    return [seat for seat, player in enumerate(scene.state.players) for at in player.tokens[track] if at == number]


def _landmark(scene: TapestryScene, track: str, number: int) -> Text:
    """The one that waits here, or who took it."""
    if (name := scene.box.track_landmarks.get((track, number))) is None:
        return Text()
    if name in scene.state.landmarks:
        return Text(f"♜{scene.box.landmarks[name].name}", styles.LANDMARK_INK)
    takers = (mark(seat) for seat, player in enumerate(scene.state.players) if name in player.landmarks)
    return Text.assemble(("♜", MUTED), *takers)


def _name(track: str) -> Text:
    return Text(track.title(), f"bold {styles.TRACK_INKS[track]}")


def _cost(scene: TapestryScene, track: str, number: int) -> Text:
    return scene.tint(phrases.cost(scene.box.costs[track][number - 1]).replace("1 ", "", int(number > 3)), MUTED)


def _bonus(scene: TapestryScene, track: str, number: int) -> Text:
    return Text(phrases.brief(scene.box, scene.box.space(track, number).bonus), MUTED)


def _space(scene: TapestryScene, track: str, number: int, width: int) -> list[Text]:
    benefit = styles.brief(scene, scene.box.space(track, number).benefit)
    parts = Text("; ").join(filter(None, (benefit, _bonus(scene, track, number), _landmark(scene, track, number))))
    lead = Text.assemble((f"{number:>2} ", styles.TRACK_INKS[track]), _cost(scene, track, number), (" → ", MUTED))
    return wrap(Text.assemble(lead, parts, " ", *map(mark, _standing(scene, track, number))), width, indent=3)


def _coming(scene: TapestryScene, track: str, width: int) -> Iterator[Text]:
    tokens = scene.state.players[scene.seat].tokens[track]
    numbers = sorted({number for at in tokens for number in range(at + 1, min(at + _AHEAD, LAST_SPACE) + 1)})
    rows = [placed(row, ids.track_space(track, at)) for at in numbers for row in _space(scene, track, at, width - 11)]
    yield from (fit("" if at else _name(track), 11) + row for at, row in enumerate(rows))


def _whole(scene: TapestryScene, track: str, width: int) -> Iterator[Text]:
    """Its spaces are not places, or the cursor would scroll away from the rows above."""
    yield from (Text(), _name(track))
    yield from (row for number in range(1, LAST_SPACE + 1) for row in _space(scene, track, number, width))


def _tier(scene: TapestryScene, track: str, number: int) -> Space:
    ink, line = (
        styles.TRACK_INKS[track],
        Text.assemble(_cost(scene, track, number), " ", _landmark(scene, track, number)),
    )
    ground = f"on {tint(ink, 0.18)}" if scene.look.painted else ""
    return Space("", Text(_TIERS[tier(number)], f"bold {ink}"), [line], (), ground)


def _lane(scene: TapestryScene, track: str) -> Lane:
    spaces = []
    for number in range(1, LAST_SPACE + 1):
        spaces += [_tier(scene, track, number)] if number in TIER_STARTS else []
        benefit = styles.brief(scene, scene.box.space(track, number).benefit)
        lines = list(filter(None, (benefit, _bonus(scene, track, number))))
        label = Text(str(number), f"bold {styles.TRACK_INKS[track]}")
        spaces.append(Space(ids.track_space(track, number), label, lines, _standing(scene, track, number)))
    return Lane(Text.assemble(_name(track), " ", *map(mark, _standing(scene, track, 0))), spaces)
