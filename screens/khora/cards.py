"""Politics cards: in hand, on offer and in play."""

from rich.text import Text

from rules.core.english import counted
from rules.core.secrets import HIDDEN
from rules.khora.play.city import can_afford
from screens.khora import styles
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.palette import MUTED
from screens.widgets.hand import card_backs, card_list, hand
from screens.widgets.text import flow, placed


def _on_offer(scene: KhoraScene) -> bool:
    offered = scene.state.players[scene.seat].offered
    return bool(offered) and HIDDEN not in offered


class Cards(KhoraPanel):
    def heading(self, scene: KhoraScene) -> Text:
        title = "On offer" if _on_offer(scene) else f"{scene.view.names[scene.seat]}'s cards"
        return Text.assemble(title, ("  R B G: red, blue and green tokens to show", f"not bold {MUTED}"))

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        player = scene.state.players[scene.seat]
        played = self._names(scene, "In play", player.played, width)
        if _on_offer(scene):
            held = self._names(scene, "In hand", player.hand, width) + played
            return hand([styles.card(scene, name) for name in player.offered], width, height - len(held)) + held
        if HIDDEN in player.hand or not player.hand:
            backs = Text.assemble(
                (f"In hand  {counted(len(player.hand), 'card')} ", MUTED), card_backs(len(player.hand))
            )
            if len(player.played) >= height - 1 or not player.played:
                return [backs, *played]
            return [
                backs,
                Text("In play", MUTED),
                *card_list([styles.card(scene, name, priced=False) for name in player.played], width),
            ]
        cards = [
            styles.card(scene, name, dimmed=not can_afford(scene.box, player, scene.box.cards[name]))
            for name in player.hand
        ]
        return hand(cards, width, height - len(played)) + played

    def _names(self, scene: KhoraScene, title: str, names: list[str], width: int) -> list[Text]:
        cards = (styles.card(scene, name) for name in names)
        return (
            flow([Text(title, MUTED), *(placed(Text(card.title, card.colour), card.place) for card in cards)], width)
            if names
            else []
        )
