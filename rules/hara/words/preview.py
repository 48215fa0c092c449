"""What a card would do, part by part, when its forecast stops at a question in the middle.

The card is run on a fork, doing as little as it may at each question. Parts before the first question are told as
they happen. Later ones are told as printed, with the bonuses then in force, unless they are sure to be idle.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from rules.core.decision import Decision, Flow
from rules.core.english import joined
from rules.core.events import Event
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.ids import Question
from rules.hara.play import conditions, effects, losses, report, stocks, targeting
from rules.hara.play.asking import question
from rules.hara.state import Play, Player, PlayerView
from rules.hara.words.outcome import outcome
from rules.hara.words.phrases import brief

_MOVES = ("move", "transport")
_UNMOVED = {"tidal", "life", "death", "dusk", "heat", "card", "grimslinger"}
"""What a bonus may depend on that no move changes."""


class _Preview:
    def __init__(self, view: PlayerView, seat: int, listed: do.Effects) -> None:
        self.view, self.seat, self.listed = view, seat, listed
        self.events: list[Event] = []
        self.asked: list[Question] = []
        self.sure: int | None = None
        """How many events came before the first question."""
        self.parts: list[str] = []

    def answer(self, decision: Decision) -> str:
        if self.sure is None:
            self.sure = len(self.events)
        self.asked.append(question(decision))
        if question(decision) in _MOVES:
            return decision.options[0]
        return next((option for option in ("skip", "no") if option in decision.options), decision.options[-1])

    def run(self, play: Play, place: str, cost: Mapping[str, int]) -> Flow[None]:
        self.events, player = play.entries, play.state.players[self.seat]
        kind, name = ids.read_place(place)
        if kind == "ability":
            player.used.append(name)
        yield from losses.pay(play, player, cost, "")
        yield from effects.perform(play, player, place, self._one_by_one(play, player), "")

    def _one_by_one(self, play: Play, player: Player) -> Iterator[do.Effect]:
        """Hands each effect to the rules, and words it once they have resolved it."""
        for effect in self.listed:
            start, before = len(self.events), self.asked[:]
            self.parts.append(brief((_in_force(play, player, effect, before),)))
            yield effect
            happened = self.events[start : self.sure]
            idle = [event for event in self.events[start:] if event.kind == report.IDLE and event.seat == self.seat]
            if self.sure is None or any(event.kind == report.HIT for event in happened):
                self.parts[-1] = outcome(self.view, player, happened)
            elif idle and self.asked == before and _stays_idle(play, player, effect, before):
                self.parts[-1] = outcome(self.view, player, idle)


def _stays_idle(play: Play, player: Player, effect: do.Effect, asked: Sequence[Question]) -> bool:
    """Whether an effect that did nothing would do nothing whatever had been answered before it."""
    if not set(asked) <= {*_MOVES, "aim", "boost"}:
        return False
    if isinstance(effect, do.Attack):
        return not conditions.dealers(play, player, effect)
    if isinstance(effect, do.Steal | do.Shove):
        return all(other.side == player.side for other in play.state.players)
    return isinstance(effect, do.Move | do.Spur | do.Pay | do.Gain | do.Revoke)


def _in_force(play: Play, player: Player, effect: do.Effect, asked: Sequence[Question]) -> do.Effect:
    """An effect with its bonuses worked in, as far as no earlier answer could change them."""
    if not isinstance(effect, do.Move | do.Attack | do.Gain):
        return effect
    reads = {effect.when, effect.per} - {None}
    if reads and (not asked or (reads <= _UNMOVED and set(asked) <= set(_MOVES))):
        bonus, effect = conditions.bonus_of(play, player, effect), replace(effect, when=None, per=None)
        if isinstance(effect, do.Attack):
            effect = replace(effect, damage=effect.damage + bonus)
        elif isinstance(effect, do.Move):
            effect = replace(effect, steps=effect.steps + bonus)
        else:
            effect = replace(effect, amount=effect.amount + bonus)
    if isinstance(effect, do.Attack) and effect.boost and set(asked) <= set(_MOVES):
        boosts = stocks.boosts_at_hand(play, player, effect)
        effect = replace(effect, boosts=boosts) if boosts else replace(effect, boost=None)
    if isinstance(effect, do.Attack) and effect.targets == "one" and "aim" not in asked:
        bonus = targeting.damage_bonus(play, player, player if effect.by == "self" else None, "")
        return replace(effect, damage=max(0, effect.damage + bonus))
    return effect


def preview(view: PlayerView, player: Player, place: str, cost: Mapping[str, int]) -> str:
    """Of the Ability, Item or power at a place."""
    card = _Preview(view, player.seat, conditions.effects_of(view, player, place))
    view.trial(lambda play: card.run(play, place, cost), card.answer)
    return joined(*card.parts, *(brief((effect,)) for effect in card.listed[len(card.parts) :]))
