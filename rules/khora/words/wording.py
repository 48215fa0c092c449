"""Khôra's prompts, and where the rest of its words are."""

from collections.abc import Iterator, Sequence

from rules.core.decision import Decision
from rules.core.events import Event
from rules.core.wording import Wording
from rules.khora.box import names
from rules.khora.box.types import Box
from rules.khora.play.events import current_event
from rules.khora.state import PlayerView, State
from rules.khora.words import board, choices, moments, places
from rules.khora.words.outlook import action_trial

PHASE_NAMES = {
    "announce": "Tax",
    "assign": "Dice",
    "pay": "Dice",
    "actions": "Actions",
    "progress": "Progress",
    "event": "Event",
    "achievements": "Achievements",
}
# For each kind of decision: its prompt, and its chapter of the manual.
_KINDS = {
    "city": ("choose your city", "Set-up and the draft"),
    "draft": ("keep one card and pass the rest", "Set-up and the draft"),
    "assign": ("", "Dice and tiles"),
    "pay": ("you are short of Citizens", "Dice and tiles"),
    "cash": ("turn Philosophy into Citizens?", "Philosophy"),
    "accept": ("", "The seven actions"),
    "keep": ("keep one of these cards", "The seven actions"),
    "trade": ("buy a minor token?", "Knowledge and exploring"),
    "explore": ("", "Knowledge and exploring"),
    "politics": ("play a card", "Cards and developments"),
    "development": ("unlock your next development?", "Cards and developments"),
    "progress": ("buy a level", "Progress"),
    "event-level": ("the event offers a cheaper level", "Events"),
    "free-level": ("take a free level", "Progress"),
    "discard": ("discard a card", "Events"),
    "take-back": ("take a card back into your hand", "Cards and developments"),
    "minor": ("take a minor token", "Knowledge and exploring"),
    "give-token": ("give up a token", "Events"),
    "any-action": ("take one more action", "The seven actions"),
    "reward": ("choose a reward", "Cards and developments"),
    "achievement": ("choose your achievement's reward", "Achievements"),
    "achievement-swap": ("swap Glory before achievements are judged?", "Achievements"),
    "last-swap": ("swap Glory before final scoring?", "Final scoring"),
}
_GAINS = {
    "legislation": "the Citizens",
    "politics": "the cards",
    "culture": "the VP",
    "trade": "the drachmas",
    "military": "the Troops",
}


class KhoraWording(Wording[State, Box]):
    scorings = ("final",)
    chief = ("play", "unlock", "explore", "level")
    routine = ("tiles", "pay", "action")

    amount = staticmethod(names.amount)
    moment = staticmethod(moments.card)
    choice = staticmethod(choices.choice)
    foregone = staticmethod(choices.foregone)
    blocked = staticmethod(choices.blocked)
    explain = staticmethod(places.explain)
    own, near, goal = staticmethod(board.own), staticmethod(board.near), staticmethod(board.goal)
    board = staticmethod(board.lines)
    index = staticmethod(places.index)

    def status(self, view: PlayerView) -> str:
        state = view.state
        if state.phase in PHASE_NAMES:
            return f"round {state.round} of {len(state.events)} · {PHASE_NAMES[state.phase]}"
        return {"scoring": "final scoring", "over": "finished", "setup": "set-up"}.get(state.phase, "the draft")

    def prompt(self, view: PlayerView, decision: Decision) -> str:
        player = view.state.players[decision.seat]
        if decision.kind not in choices.SWAP_KINDS and choices.only_about_glory(decision):
            return "swap Glory?"
        match decision.kind:
            case "assign":
                die = int(decision.about[0])
                return f"put a tile on the die that shows {player.roll[die]}"
            case "explore":
                return f"explore with {names.amount(player.troops, 'troops')}"
            case "accept":
                return f"take {_GAINS.get(str(decision.about[0]), 'the Philosophy')}?"
            case "progress" if decision.about[0]:
                return "buy a further level?"
        return _KINDS[decision.kind][0]

    def topic(self, decision: Decision) -> str:
        return _KINDS[decision.kind][1]

    def certain(self, view: PlayerView, option: str) -> Sequence[Event]:
        """A tile is only laid now, but what its action will give is known."""
        trial = action_trial(view, option)
        return super().certain(view, option) if trial is None else trial.events

    def cues(self, view: PlayerView, decision: Decision) -> Iterator[str]:
        yield decision.kind
        if view.state.round:
            if current_event(view).most:
                yield "troops-event"
            if view.state.round == len(view.state.events) - 1:
                yield "end-near"
