"""The advancement tracks, with the achievements."""

from rich.text import Text

from rules.tapestry.box import phrases
from rules.tapestry.box.terms import ACHIEVEMENTS, LAST_SPACE, TIER_STARTS
from rules.tapestry.play import achievements
from screens.palette import MUTED, TEAL, mark
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import fit, placed

_START_WIDTH = 5
_SHADES = ("#262a34", "#2e333f")


class Tracks(TapestryPanel):
    def heading(self, scene: TapestryScene) -> Text:
        rolled = scene.state.dice.get("science", "")
        die = (
            placed(Text.assemble(styles.aside("  die: "), (rolled, styles.TRACK_INKS[rolled])), "dice")
            if rolled
            else ""
        )
        return Text.assemble("Tracks", styles.aside(f"  {styles.FLAG} landmark"), die)

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        each = max(3, (width - _START_WIDTH - len(TIER_STARTS)) // LAST_SPACE)
        lines = []
        for track in scene.state.tracks:
            lines += [fit(self._next_space(scene, track), width), self._spaces(scene, track, each)]
        return [*lines, fit(self._achievements(scene), width)]

    def _next_space(self, scene: TapestryScene, track: str) -> Text:
        tokens = [at for at in scene.state.players[scene.seat].tokens[track] if at < LAST_SPACE]
        name = Text(f"{track.title()} ", f"bold {styles.TRACK_INKS[track]}")
        if not tokens:
            return name + styles.label("complete")
        at = tokens[-1]
        cost = scene.tint(phrases.cost(scene.box.costs[track][at]).replace("1 ", "", 1).replace(" + ", "+"), MUTED)
        return Text.assemble(
            name, cost, styles.label(" → "), styles.brief(scene, scene.box.space(track, at + 1).benefit)
        )

    def _spaces(self, scene: TapestryScene, track: str, each: int) -> Text:
        state, line = scene.state, Text()
        for number in range(LAST_SPACE + 1):
            width = each if number else _START_WIDTH
            here = [seat for seat, player in enumerate(state.players) for at in player.tokens[track] if at == number]
            flag = Text(
                styles.FLAG * (scene.box.track_landmarks.get((track, number)) in state.landmarks), styles.LANDMARK_INK
            )
            if len(here) > width:
                here.sort(key=lambda seat: seat != scene.seat)
                face = Text.assemble(*map(mark, here[: width - 1]), "+")
            elif here:
                face = Text.assemble(flag if len(here) < width else "", *map(mark, here))
            else:
                face = Text.assemble(flag, (str(number or ""), MUTED))
            cell = fit(face, width, "right" if number > 9 and width == 3 else "center")
            cell.stylize_before(f"on {_SHADES[number % 2]}" if scene.look.painted else "")
            line.append("│" * (number in TIER_STARTS), styles.TRACK_INKS[track])
            line.append_text(placed(cell, f"track:{track}:{number}"))
        return line

    def _achievements(self, scene: TapestryScene) -> Text:
        chips = []
        for name, word in zip(ACHIEVEMENTS, ("End a track", "Topple 2", "Island"), strict=True):
            holders, values = scene.state.achieved[name], achievements.places(scene.view, name)
            on_offer = (f"{values[len(holders)]}", TEAL) if len(holders) < len(values) else ""
            chips.append(
                placed(Text.assemble(styles.label(f"{word} "), *map(mark, holders), on_offer), f"achievement:{name}")
            )
        return Text("  ").join(chips)
