"""The advancement tracks: everyone's place and the next spaces, or the whole ladder."""

from collections.abc import Iterator

from rich.text import Text

from rules.tapestry.box import ids, phrases
from rules.tapestry.box.terms import ACHIEVEMENTS, LAST_SPACE, TIER_STARTS, tier
from rules.tapestry.box.types import Box
from rules.tapestry.play import achievements
from rules.tapestry.state import State
from rules.tapestry.words import places
from screens.palette import FAINT, GOLD, MUTED, TEAL, mark, tint
from screens.tapestry import styles
from screens.tapestry.styles import TapestryScene
from screens.widgets.ladder import Lane, Space, Track
from screens.widgets.text import fit, placed, wrap

AHEAD = 3
_LADDER_WIDTH = 110
_TIERS = ("I", "II", "III", "IV")
_GOALS = ("End a track", "Topple 2", "Middle island")


class Tracks(Track[State, Box]):
    TITLE = "Tracks"
    KEY = "t"
    UPRIGHT = True

    def _is_ladder(self) -> bool:
        return self.area.width >= _LADDER_WIDTH

    def heading(self, scene: TapestryScene) -> Text:
        if self._is_ladder():
            key = f"  I to IV: each space's cost, and {styles.FLAG} the landmark or who took it.  In grey: a bonus"
            return Text.assemble("Tracks", styles.aside(key))
        return Text.assemble("Tracks, and ", styles.whose(scene, "next spaces"))

    def legend(self, scene: TapestryScene) -> Text:
        chips = []
        for name, goal in zip(ACHIEVEMENTS, _GOALS, strict=True):
            holders, values = scene.state.achieved[name], achievements.places(scene.view, name)
            worth = (f"{values[len(holders)]} VP", TEAL) if len(holders) < len(values) else "gone"
            chips.append(Text.assemble(f"{goal} ", *map(mark, holders), " " if holders else "", worth))
        return Text("  ").join(chips if self.area.width > 70 else [Text(f"{styles.FLAG} landmark still to be won")])

    def lanes(self, scene: TapestryScene, width: int, height: int) -> list[Lane]:
        return [_lane(scene, track) for track in scene.state.tracks]

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        if self._is_ladder():
            return super().draw(scene, width, height)
        if self.zoomed(scene):
            listed = (line for track in scene.state.tracks for line in _listed(scene, track, width))
            return [*_named_rows(scene, width), *listed]
        for ahead in range(AHEAD, 0, -1):
            lines = [line for track in scene.state.tracks for line in _next(scene, track, width, ahead)]
            if len(lines) <= height or (scene.roomy and ahead == AHEAD):
                break
        return lines


def _standing(scene: TapestryScene, track: str, number: int) -> list[int]:
    return [seat for seat, player in enumerate(scene.state.players) for at in player.tokens[track] if at == number]


def _landmark(scene: TapestryScene, track: str, number: int) -> str:
    """The name of the one still to be won here."""
    name = scene.box.track_landmarks.get((track, number), "")
    return scene.box.landmarks[name].name if name in scene.state.landmarks else ""


def _name(track: str) -> Text:
    return Text(track.title(), f"bold {styles.TRACK_INKS[track]}")


def _strip(scene: TapestryScene, track: str, width: int) -> list[Text]:
    """The twelve spaces with everyone's tokens, and the race for the next landmark."""
    line = fit(_name(track), 12)
    for number in range(LAST_SPACE + 1):
        place, here = ids.track_space(track, number), _standing(scene, track, number)
        flag = (styles.FLAG if _landmark(scene, track, number) else "", styles.LANDMARK_INK)
        face = Text.assemble(
            flag, (str(number), GOLD if place in scene.marked else "" if here else FAINT), *map(mark, here)
        )
        if number or here:
            line.append("│" if number in TIER_STARTS else " " if number else "", FAINT).append_text(placed(face, place))
    if race := places.landmark_race(scene.view, track):
        name, gap, nearest = race
        who = Text.assemble(*map(mark, nearest), (f" {gap} from ", MUTED))
        note = Text.assemble("  ", who, (scene.box.landmarks[name].name, styles.LANDMARK_INK))
        line.append_text(note if line.cell_len + note.cell_len <= width else Text())
    return wrap(line, width, indent=2)


def _cost(scene: TapestryScene, track: str, number: int) -> Text:
    return scene.tint(phrases.cost(scene.box.costs[track][number - 1]).replace("1 ", "", 1 if number > 3 else 0), MUTED)


def _bonus(scene: TapestryScene, track: str, number: int) -> Text:
    return scene.tint(phrases.brief(scene.box, scene.box.space(track, number).bonus), MUTED)


def _space(scene: TapestryScene, track: str, number: int, width: int) -> list[Text]:
    bonus, landmark = _bonus(scene, track, number), _landmark(scene, track, number)
    parts = (
        styles.brief(scene, scene.box.space(track, number).benefit),
        bonus and Text.assemble(("bonus, " if width > 70 else "", MUTED), bonus),
        landmark and Text(f"{styles.FLAG} {landmark}", styles.LANDMARK_INK),
    )
    cost = _cost(scene, track, number)
    lead = Text.assemble(
        (f"{number:>3} ", styles.TRACK_INKS[track]), fit(cost, 15) if width > 70 else cost, (" → ", MUTED)
    )
    line = Text.assemble(lead, Text("; ").join(part for part in parts if isinstance(part, Text) and part))
    return [placed(each, ids.track_space(track, number)) for each in wrap(line, width, indent=4)]


def _coming(scene: TapestryScene, track: str, ahead: int) -> list[int]:
    tokens = scene.state.players[scene.seat].tokens[track]
    return sorted({number for at in tokens for number in range(at + 1, min(at + ahead, LAST_SPACE) + 1)})


def _next(scene: TapestryScene, track: str, width: int, ahead: int) -> Iterator[Text]:
    yield from _strip(scene, track, width)
    for number in _coming(scene, track, ahead):
        yield from _space(scene, track, number, width)


def _named_rows(scene: TapestryScene, width: int) -> Iterator[Text]:
    """The next three spaces of each track with no row to spare, for a small zoom."""
    for track in scene.state.tracks:
        rows = [row for number in _coming(scene, track, AHEAD) for row in _space(scene, track, number, width - 11)]
        yield from (fit(_name(track) if not at else "", 11) + row for at, row in enumerate(rows))


def _listed(scene: TapestryScene, track: str, width: int) -> Iterator[Text]:
    """A whole track. Its spaces are not places, or the cursor would scroll away from the rows above."""
    yield from (Text(), _name(track))
    for number in range(1, LAST_SPACE + 1):
        yield from (
            Text(row.plain, spans=[s for s in row.spans if isinstance(s.style, str)])
            for row in _space(scene, track, number, width)
        )


def _tier(scene: TapestryScene, track: str, number: int) -> Space:
    name, ink = scene.box.track_landmarks.get((track, number)), styles.TRACK_INKS[track]
    owners = [mark(seat) for seat, player in enumerate(scene.state.players) if name in player.landmarks]
    lines = [_cost(scene, track, number)]
    if name in scene.state.landmarks:
        lines[0].append(f" {styles.FLAG}{_landmark(scene, track, number)}", styles.LANDMARK_INK)
    elif name:
        lines[0].append(f" {styles.FLAG}", FAINT).append_text(Text.assemble(*owners))
    ground = f"on {tint(ink, 0.18)}" if scene.look.painted else ""
    return Space("", Text(_TIERS[tier(number)], f"bold {ink}"), lines, (), ground)


def _lane(scene: TapestryScene, track: str) -> Lane:
    spaces = []
    for number in range(1, LAST_SPACE + 1):
        place, bonus = ids.track_space(track, number), _bonus(scene, track, number)
        spaces += [_tier(scene, track, number)] if number in TIER_STARTS else []
        label = Text(str(number), f"bold {GOLD if place in scene.marked else styles.TRACK_INKS[track]}")
        benefit = phrases.brief(scene.box, scene.box.space(track, number).benefit).replace(" per ", "/")
        lines = [scene.tint(benefit), *([scene.tint(bonus.plain, MUTED)] if bonus else [])]
        spaces.append(Space(place, label, lines, _standing(scene, track, number)))
    return Lane(Text.assemble(_name(track), " ", *map(mark, _standing(scene, track, 0))), spaces)
