"""Every card, power and Item that a player holds: whether it can be used now, and what it would do."""

from collections.abc import Iterator

from rich.text import Text

from rules.hara.play.pieces import carrier_of, name_of
from rules.hara.words import digits, notes, readiness
from screens.hara.sheets.styles import HaraPanel, verdict_word
from screens.hara.style import HaraScene
from screens.palette import GOLD, MUTED
from screens.widgets.text import grid, placed, side_by_side, wrap

Row = tuple[str, str, str, readiness.Verdict]
"""A thing's place, its digit and name, where it lies, and the verdict on it."""


def _cards(scene: HaraScene) -> Iterator[Row]:
    player = scene.state.players[scene.seat]
    for name, digit in digits.of_abilities(scene.view, scene.seat).items():
        label, zone = f"{digit or ' '} {scene.box.abilities[name]}", "board" if name in player.board else "hand"
        yield f"ability:{name}", label, zone, readiness.verdict(scene.view, scene.seat, name)


def _powers_and_items(scene: HaraScene) -> Iterator[Row]:
    for offer in scene.offers if readiness.is_choosing(scene.view, scene.seat) else ():
        choice, kind = offer.choice, offer.choice.place.partition(":")[0]
        if kind in ("power", "item"):
            verdict = readiness.Verdict("useful" if offer.option else "barred", scene.noted(offer).note)
            if offer.option and notes.is_idle(scene.view.forecast(offer.option)):
                verdict = verdict._replace(kind="idle")
            yield choice.place, f"{choice.key or ' '} {choice.label}", kind, verdict


class Playable(HaraPanel):
    TITLE = "Able to play?"
    KEY = "a"

    def heading(self, scene: HaraScene) -> str:
        return f"What {scene.view.names[scene.seat]} can play now"

    def legend(self, scene: HaraScene) -> str:
        return "A card that does nothing may still be played, to turn it over."

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        rows = [*_cards(scene), *_powers_and_items(scene)]
        carrier = carrier_of(scene.state, scene.state.players[scene.seat])
        limit = f"{name_of(scene.view, carrier)} is carrying you, so no card can move you." if carrier else ""
        lines = wrap(Text(limit, GOLD), width) if limit else []
        heads = grid([[Text(label, "bold"), Text(zone, MUTED)] for _, label, zone, _ in rows], left=2)
        for (place, _, _, verdict), head in zip(rows, heads, strict=True):
            said = Text.assemble(verdict_word(verdict), ": ", scene.tint(verdict.reason))
            told = side_by_side([[head], wrap(said, width - head.cell_len - 2, indent=2)], gap=2)
            lines += [placed(line, place) for line in told] + [Text()] * scene.roomy
        return lines
