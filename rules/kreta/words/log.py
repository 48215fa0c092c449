"""A turn in one line, and the card that shows a scoring."""

from collections.abc import Sequence

from rules.core import story
from rules.core.english import counted, joined
from rules.core.story import Moment, Move, Table
from rules.kreta.box import names
from rules.kreta.box.ids import KING
from rules.kreta.play.scoring import SCORING
from rules.kreta.state import PlayerView
from rules.kreta.words import phrases, scorings


def amount(count: int, what: str) -> str:
    return counted(count, "point")


def line(view: PlayerView, move: Move) -> str:
    first, *rest = move
    if first.kind == SCORING:
        scoring = scorings.read(first, (event for event in rest if event.moment))
        where = names.provinces(view.box, (count.province for count in scoring.counts))
        return f"Fort card {scoring.card} scores {where}: {phrases.by_player(view, scoring.paid, '+') or 'no points'}"
    deeds = [event for event in rest if event.level == "deed"]
    if first.kind != "card" or first.seat is None or not deeds:
        return story.line(view.names, amount, move)
    name, told = view.names[first.seat], deeds[0].text
    if len(deeds) > 1:
        ways = ", ".join(names.path(view.box, (str(each.facts[0]), str(each.facts[-1]))) for each in deeds)
        told = f"{name} {'sails' if deeds[0].kind == 'sail' else 'moves villagers'} {ways}"
    king = first.facts == (KING,) and "(king)"
    return joined(joined(told, king, by=" "), story.changes(amount, move, first.seat), by=": ")


def card(view: PlayerView, moment: Moment) -> Sequence[str | Table]:
    rule = phrases.scoring_rule(len(view.names))
    return [scorings.table(view.box, scorings.read(*moment)), f"Influence → points. {rule}"]
