"""One option of one decision, taken apart for the functions that word it."""

from rules.core.decision import Decision, subject
from rules.core.english import joined
from rules.tapestry.box import ids, phrases
from rules.tapestry.box.vocabulary import leaves, parse
from rules.tapestry.play import measures, territory
from rules.tapestry.play.asking import detail_of, question, source_of
from rules.tapestry.state import PlayerView


class Offer:
    def __init__(self, view: PlayerView, decision: Decision, option: str) -> None:
        self.view, self.box, self.decision, self.option = view, view.box, decision, option
        self.seat, self.player = decision.seat, view.state.players[decision.seat]
        self.kind, self.name = ids.read(option)
        self.question, self.source, self.detail = question(decision), source_of(decision), detail_of(decision)

    @property
    def source_place(self) -> str:
        """The source, if it is a thing on the board."""
        return self.source if subject(self.source) else ""

    def benefit(self, text: str) -> str:
        """A benefit in words, with what its scoring icons come to."""
        at = self.option if self.kind == "hex" else self.source
        if text == "tile-benefit" and ids.kind(at) == "hex":
            text = territory.benefit(self.view, subject(at))
        effect = parse(text)
        scores = [measures.vp_of(self.view, self.seat, icon) for icon in leaves(effect) if icon.is_score]
        return joined(phrases.effect(self.box, effect), scores and f"({sum(scores)} VP now)", by=" ")
