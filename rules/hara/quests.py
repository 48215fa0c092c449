"""Quests, which pay the moment that they are done."""

from rules.core.decision import Flow
from rules.hara import gains
from rules.hara.state import Errand, Play, Player
from rules.hara.terms import WORLDS, Feat


def deal(play: Play, player: Player, quest: str) -> None:
    play.state.quest_deck.remove(quest)
    player.quests.append(Errand(quest))
    play.log(player.seat, "takes the Quest {}", play.box.quests[quest])


def record(play: Play, player: Player, feat: Feat, where: str) -> Flow[None]:
    """Counts a feat, done on a tile or to a card of a deck, towards each Quest that asks for it."""
    for errand in player.quests:
        quest = play.box.quests[errand.quest]
        if errand.done or quest.feat != feat or quest.deck not in (None, where):
            continue
        if quest.different and (where in errand.feats or where not in WORLDS):
            continue
        errand.feats.append(where)
        if len(errand.feats) >= quest.count:
            errand.done = True
            play.log(player.seat, "completes the Quest {}", quest)
            yield from gains.gain_all(play, player, quest.reward)
