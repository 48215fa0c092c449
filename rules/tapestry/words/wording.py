"""Tapestry's words, as the engine asks for them."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from rules.core.english import joined
from rules.core.forecast import Forecast
from rules.core.wording import Choice, Wording
from rules.tapestry.box import names
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.box.types import Box
from rules.tapestry.play import report, seats
from rules.tapestry.state import PlayerView, State
from rules.tapestry.words import (
    campaign,
    choices,
    components,
    log,
    moments,
    places,
    prompts,
    prose,
    prospects,
    settings,
    spoken,
)


class TapestryWording(Wording[State, Box]):
    scorings = (report.INCOME, report.ACHIEVEMENT)

    amount = staticmethod(names.amount)
    line = staticmethod(log.line)
    moment = staticmethod(moments.card)
    milestone = staticmethod(log.milestone)
    points_row = staticmethod(log.points_row)
    blocked = staticmethod(choices.blocked)
    explain = staticmethod(places.explain)
    index = staticmethod(components.index)
    board = staticmethod(prose.board)
    own, near, goal = staticmethod(spoken.own), staticmethod(spoken.near), staticmethod(spoken.goal)
    briefing = staticmethod(spoken.briefing)
    choice = staticmethod(choices.choice)
    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    why_idle = staticmethod(settings.why_idle)
    setting_detail = staticmethod(settings.detail)
    chapters, campaign_score = staticmethod(campaign.chapters), staticmethod(campaign.score)
    cues = staticmethod(prompts.cues)

    def note(self, view: PlayerView, seat: int, forecast: Forecast[State, Box]) -> str:
        return super().note(view, seat, replace(forecast, events=log.told(forecast.events), own=log.told(forecast.own)))

    def offer(self, view: PlayerView, option: str, choice: Choice | None = None) -> Choice:
        if view.decision is None:
            return super().offer(view, option, choice)
        choice = choice or self.choice(view, view.decision, option)
        if more := prospects.of(view, view.decision, option):
            return structs.replace(choice, note=joined(choice.note, more, by="; "))
        return super().offer(view, option, choice)

    def status(self, view: PlayerView) -> str:
        state = view.state
        if state.phase != "play":
            return "finished" if state.phase in ("scoring", "over") else "set-up"
        era = state.players[state.active].era
        if state.players[state.active].playing_on:
            return "after the last income"
        return f"income turn {era}" if state.turn_kind == "income" else f"era {max(1, era)} of {LAST_INCOME - 1}"

    def automatic_rivals(self, view: PlayerView) -> Sequence[tuple[str, int]]:
        return [(seats.AUTOMATIC["automa"], player.vp) for player in view.state.players if player.role == "automa"]
