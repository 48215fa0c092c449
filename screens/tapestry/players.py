"""Everyone's resources at a glance, and the Automa's table."""

from collections.abc import Sequence

from rich.text import Text

from rules.core.english import counted
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import seats
from rules.tapestry.play.automa import automa_turn
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.words.automa import automa_holdings, track_order
from screens.palette import MUTED, TEAL, badge, mark
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import fit, flow, placed, wrap
from screens.widgets.track import figure

_RULES = {"any": "any track", "near": "nearest landmark", "end": "nearest end"}


def stock_line(scene: TapestryScene, seat: int, width: int) -> Text:
    player, before = scene.state.players[seat], scene.before.players[seat]
    name = placed(fit(badge(seat, seats.name(scene.view, seat)), max(6, min(12, width - 41))), f"player:{seat}")
    name.stylize("underline" if seat == scene.seat else "")
    if player.role != "player":
        favourite = scene.state.automa.favourites.get(player.role, "") if scene.state.automa else ""
        whole = placed(badge(seat, seats.name(scene.view, seat)), f"player:{seat}")
        return Text.assemble(whole, scene.tint(f" favours {favourite}" * bool(favourite), MUTED))
    cells = []
    for resource, colour in styles.RESOURCE_INKS.items():
        cell = Text.assemble(figure(player.stock[resource], before.stock[resource]), (f" {resource}", colour))
        cells.append(placed(cell, f"stock:{resource}") if seat == scene.seat else cell)
    return Text(" ").join(
        [
            name,
            *cells,
            placed(styles.label("done" if player.finished else f"era {max(1, player.era)}"), f"income:{seat}"),
        ]
    )


class Purse(TapestryPanel):
    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        return [stock_line(scene, scene.seat, width)]


class Rivals(TapestryPanel):
    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        return [stock_line(scene, seat, width) for seat in seats.opponents(scene.state, scene.seat)]


class AutomaTable(TapestryPanel):
    def heading(self, scene: TapestryScene) -> Text:
        return Text.assemble(badge(AUTOMA, "Automa"), "  ", badge(AUTOMA + 1, "Shadow Empire"))

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        automa = scene.state.automa
        if automa is None or not automa.level:
            return []
        state, player = scene.state, scene.state.players[AUTOMA]
        mats = [styles.chip(scene, f"automa:{name}", f"bold {TEAL}") for name in automa.civilizations]
        about = placed(styles.label(f"level {automa.level}, {counted(len(player.hand), 'card')} in reserve"), "automa")
        lines = flow([*mats, about], width)
        if 0 < player.era < LAST_INCOME:
            turns, vp = len(automa.deck) // 2, sum(automa_turn.income_vp(scene.view, player.era + 1).values())
            when = f"in {turns} or {turns + 1} turns" if turns else "next turn"
            lines.append(placed(scene.tint(f"Income {player.era + 1} {when}: {vp} VP so far"), "automa"))
        favourites = [automa.favourites.get(each.role, "") for each in state.players[AUTOMA:]]
        lines.append(_for_both(scene, "Favour", favourites))
        if automa.pair:
            track, tiebreak = (scene.box.decision_cards[name] for name in automa.pair)
            rules = _for_both(scene, "Drew", [_RULES[track.automa], _RULES[track.shadow]])
            order = scene.tint(track_order(tiebreak).replace(",", ""))
            lines += [
                placed(rules, f"decision:{automa.pair[0]}"),
                placed(fit(styles.label("Ties   ") + order, width), f"decision:{automa.pair[1]}"),
            ]
        return lines + [line for fact in automa_holdings(scene.view) for line in wrap(scene.tint(fact), width)]


def _for_both(scene: TapestryScene, word: str, texts: Sequence[str]) -> Text:
    return fit(styles.label(word), 7) + Text("  ").join(
        mark(seat) + scene.tint(f" {text}") for seat, text in enumerate(texts, AUTOMA)
    )
