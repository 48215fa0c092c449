"""Dealing Quests, and counting feats towards them."""

from collections.abc import Iterator

from rules.core.events import DRAWN
from rules.hara.box import ids
from rules.hara.box.terms import WORLDS, Feat
from rules.hara.box.types import Quest
from rules.hara.state import HeldQuest, Play, Player


def deal(play: Play, player: Player, quest: str) -> None:
    play.state.quest_deck.remove(quest)
    player.quests.append(HeldQuest(quest))
    play.move(player.seat, DRAWN, "takes the Quest {}", play.box.quests[quest], places=(ids.place("quest", quest),))


def completed_by(play: Play, player: Player, feat: Feat, where: str) -> Iterator[Quest]:
    """Counts a feat, done on a tile or to a card of a deck, and gives each Quest that it completes."""
    for taken in player.quests:
        quest = play.box.quests[taken.quest]
        if taken.done or quest.feat != feat or quest.deck not in (None, where):
            continue
        if quest.different and (where in taken.feats or where not in WORLDS):
            continue
        taken.feats.append(where)
        if len(taken.feats) >= quest.count:
            taken.done = True
            play.deed(player.seat, "quest", "completes the Quest {}", quest, places=(ids.place("quest", taken.quest),))
            yield quest
