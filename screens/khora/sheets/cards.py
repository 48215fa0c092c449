"""Politics cards: in hand, or on offer."""

from collections.abc import Sequence

from rich.text import Text

from rules.core.english import counted
from rules.core.secrets import HIDDEN
from rules.khora.words import outlook
from screens.khora.sheets import styles
from screens.khora.sheets.styles import KhoraPanel, KhoraScene
from screens.palette import MUTED
from screens.widgets.card_text import Card, card_backs, card_list
from screens.widgets.text import flow, placed, wrap


def _on_offer(scene: KhoraScene) -> bool:
    offered = scene.state.players[scene.seat].offered
    return bool(offered) and HIDDEN not in offered


class Cards(KhoraPanel):
    TITLE = "Hand"
    KEY = "c"

    def heading(self, scene: KhoraScene) -> str:
        return "Cards on offer" if _on_offer(scene) else f"{scene.view.names[scene.seat]}'s hand"

    def legend(self, scene: KhoraScene) -> Text:
        meanings = ("yellow acts once", "purple lasts", "red scores at the end")
        return Text("  ").join(map(Text, meanings, styles.KINDS.values()))

    def cards(self, scene: KhoraScene) -> list[Card]:
        player = scene.state.players[scene.seat]
        if _on_offer(scene):
            return [styles.card(scene, name) for name in player.offered]
        return [styles.card(scene, name, player) for name in player.hand if name != HIDDEN]

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        return [*card_list(self.cards(scene), width), Text(), *self.beneath(scene, width)]

    def beneath(self, scene: KhoraScene, width: int) -> Sequence[Text]:
        view, hand = scene.view, scene.state.players[scene.seat].hand
        if _on_offer(scene):
            held = (styles.card(scene, name) for name in hand)
            titles = [placed(Text(card.title, card.colour), card.place) for card in held]
            return flow([Text("In hand:", MUTED), *titles], width) if hand else ()
        backs = Text.assemble((f"{counted(len(hand), 'card')} face down ", MUTED), card_backs(len(hand)))
        lines = [backs] if HIDDEN in hand else []
        if not hand:
            lines.append(Text("No cards in hand.", MUTED))
        for said in (outlook.wanted_text(view, scene.seat), outlook.reach_text(view, scene.seat)):
            lines += wrap(scene.tint(said), width)
        return lines
