"""Every space of the advancement tracks in words, and the race for each landmark."""

from collections.abc import Iterator

from rich.text import Text

from rules.tapestry.box import ids, phrases
from rules.tapestry.box.terms import LAST_SPACE, TIER_STARTS, tier
from rules.tapestry.words import places
from screens.canvas.words import plain
from screens.palette import MUTED, mark, tint
from screens.tapestry import signs
from screens.tapestry.sheets import styles
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets import sections
from screens.widgets.ladder import Lane, Space, lanes_down
from screens.widgets.text import fit, flow, placed, wrap

_AHEAD = 3
_LADDER_WIDTH = 110


class Tracks(Sheet):
    TITLE = "Tracks"
    KEY = "t"

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "next three spaces, and who is nearest each landmark")

    def legend(self, scene: TapestryScene) -> str:
        return "♜ a landmark, or who took it.  In grey: a bonus."

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        tracks, lines = scene.state.tracks, list[Text]()
        if not scene.roomy:
            races = flow(filter(None, (_race(scene, track) for track in tracks)), width)
            return [*(line for track in tracks for line in _coming(scene, track, width)), *races]
        for track in tracks:
            race = Text(places.race(scene.view, track), styles.LANDMARK_INK)
            lines += [*_coming(scene, track, width), *(fit("", 12) + line for line in wrap(race, width - 12)), Text()]
        return lines


class Ladder(Sheet):
    TITLE = "Spaces"
    KEY = "k"

    def heading(self, scene: TapestryScene) -> Text | str:
        if self.area.width < _LADDER_WIDTH:
            return sections.contents(map(_name, scene.state.tracks))
        return "Every space"

    def legend(self, scene: TapestryScene) -> str:
        if self.area.width < _LADDER_WIDTH:
            return "♜ a landmark, or who took it.  In grey: a bonus."
        costs = "  Under each name: its four tiers' costs.  ◊ any resource"
        return f"♜ a landmark, or who took it.  In grey: a bonus.{costs}"

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        if self.area.width < _LADDER_WIDTH:
            return [line for track in scene.state.tracks for line in _whole(scene, track, width)][1:]
        lanes = [_lane(scene, track) for track in scene.state.tracks]
        return level if len(level := lanes_down(lanes, width)) <= height else lanes_down(lanes, width, height)


def _race(scene: TapestryScene, track: str) -> Text:
    if (race := places.landmark_race(scene.view, track)) is None:
        return Text()
    name, gap, nearest = race
    landmark = scene.box.landmarks[name].name
    return Text.assemble(*map(mark, nearest), (f" {gap} from ", MUTED), (landmark, styles.LANDMARK_INK))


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
    rows = [placed(row, ids.track_space(track, at)) for at in numbers for row in _space(scene, track, at, width - 12)]
    yield from (fit("" if at else _name(track), 12) + row for at, row in enumerate(rows))


def _whole(scene: TapestryScene, track: str, width: int) -> Iterator[Text]:
    start = map(mark, _standing(scene, track, 0))
    yield from (Text(), sections.title(scene.state.tracks.index(track), Text.assemble(_name(track), " ", *start)))
    for number in range(1, LAST_SPACE + 1):
        yield from (placed(row, ids.track_space(track, number)) for row in _space(scene, track, number, width))


def _lane(scene: TapestryScene, track: str) -> Lane:
    box, ink = scene.box, styles.TRACK_INKS[track]
    costs = "  ".join(plain(signs.cost(box.costs[track][first - 1])) for first in TIER_STARTS)
    spaces = [Space("", Text(costs, ink))]
    for number in range(1, LAST_SPACE + 1):
        bonus = _bonus(scene, track, number).plain.replace("pay any 1", "◊").removeprefix("pay ")
        parts = (
            styles.brief(scene, box.space(track, number).benefit),
            Text(bonus and f"({bonus})", MUTED),
            _landmark(scene, track, number),
        )
        ground = f"on {tint(ink, 0.14)}" if scene.look.painted and tier(number) % 2 else ""
        label, line = Text(str(number), f"bold {ink}"), Text(" ").join(filter(None, parts))
        spaces.append(Space(ids.track_space(track, number), label, [line], _standing(scene, track, number), ground))
    return Lane(Text.assemble(_name(track), " ", *map(mark, _standing(scene, track, 0))), spaces)
