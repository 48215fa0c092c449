"""Kreta's prompts, and its position in prose."""

from collections.abc import Iterator, Sequence
from typing import cast

from msgspec.structs import replace

from rules.core.decision import Decision
from rules.core.english import counted, listed
from rules.core.settings import Setting
from rules.core.wording import Choice, Wording
from rules.kreta.box.ids import ROW, split
from rules.kreta.box.types import FACE_UP, Box
from rules.kreta.play.castellan import NEWEST
from rules.kreta.play.scoring import SCORING, margin
from rules.kreta.play.sites import Sites, berths
from rules.kreta.state import PlayerView, State
from rules.kreta.words import choices, log, maps, places, scorings, spoken

# For each kind of decision: its prompt, and its chapter of the manual.
_KINDS = {
    "card": ("play a card", "A turn"),
    "king": ("repeat which card?", "King"),
    "admiral": ("place a ship", "Admiral"),
    "ship": ("sail which ship?", "Admiral"),
    "sail": ("sail from {start}", "Admiral"),
    "commander": ("place a villager", "Commander"),
    "villager": ("move a villager ({steps} left)", "Commander"),
    "march": ("move a villager from {start} ({steps} left)", "Commander"),
    "abbot": ("place your abbot", "Abbot"),
    "farmer": ("harvest a tile", "Farmer"),
    "architect": ("build", "Architect"),
    "new-card": ("keep fort card {card} to score later?", "Castellan"),
    "private-card": ("hold which private card?", "Private fort cards"),
}


class KretaWording(Wording[State, Box]):
    revealed_since = "Hidden things have been seen since then."
    scorings = (SCORING,)
    routine = ("card",)
    amount = staticmethod(log.amount)
    line = staticmethod(log.line)
    moment = staticmethod(log.card)
    box_picture = staticmethod(maps.printed)
    choice = staticmethod(choices.choice)
    blocked = staticmethod(choices.blocked)
    explain = staticmethod(places.explain)
    index = staticmethod(places.index)
    own, near, goal = staticmethod(spoken.own), staticmethod(spoken.near), staticmethod(spoken.goal)

    def offer(self, view: PlayerView, option: str, choice: Choice | None = None) -> Choice:
        decision = cast(Decision, view.decision)
        choice = choice or self.choice(view, decision, option)
        return choice if choice.note else replace(choice, note=choices.note(view, decision, option))

    def status(self, view: PlayerView) -> str:
        state = view.state
        return f"round {len(state.scored) + 1} of {view.box.figures.scorings}" if state.row else "finished"

    def prompt(self, view: PlayerView, decision: Decision) -> str:
        text, start = _KINDS[decision.kind][0], choices.origin(view, decision)
        match decision.kind:
            case "villager" | "march":
                return text.format(
                    steps=counted(int(decision.about[-1]), "step"), start=start and view.box.provinces[start]
                )
            case "sail" if start:
                return text.format(start=view.box.provinces[start])
            case "abbot" if start:
                return "move your abbot"
            case "architect":
                return f"build a {listed(dict.fromkeys(split(each)[0] for each in decision.options), 'or')}"
            case "new-card":
                return text.format(card=view.state.row[NEWEST])
        return text

    def topic(self, decision: Decision) -> str:
        return _KINDS[decision.kind][1]

    def cues(self, view: PlayerView, decision: Decision) -> Iterator[str]:
        yield decision.kind
        if decision.kind in ("card", "new-card"):
            yield from (f"round-{number}" for number in range(1, len(view.state.scored) + 2))
        if decision.kind != "card":
            return
        state, sites = view.state, Sites(view, decision.seat)
        situations = {
            "card-played": sites.player.played,
            "king-ready": "king" in decision.options and len(sites.player.played) > 1,
            "harvest-ready": "farmer" in decision.options,
            "village-ready": sites.has_village_ready(),
            "ahead": margin(scorings.coming(view)[0].paid, decision.seat) > 0,
            "closed": sites.barred - sites.full,
            "full": sites.full,
            "scored": state.scored,
            "last-cards": len(state.row) <= FACE_UP,
            "contested": state.scored or any(all(count.influence) for count in scorings.coming(view)[0].counts),
        }
        yield from (cue for cue, holds in situations.items() if holds)

    def setting_detail(self, box: Box, setting: Setting, value: str, carried: Sequence[str]) -> str:
        if setting.key == "first-player":
            return "The rulebook has the youngest player start. Play then goes round in seat order."
        variant = (
            "The designer's variant: when you play the castellan, you may put your own secret fort card into the row."
            if value == "yes"
            else "Nobody has a secret, so the keyboard needs no handing over."
        )
        return f"{variant} The shipped map is our stand-in, not the published board."

    def board(self, view: PlayerView) -> Iterator[str]:
        box = view.box
        yield spoken.goal(view, 0)
        yield from spoken.near(view, 0)
        yield places.explain(view, ROW).partition("\n")[2]
        caption = box.drawings.caption
        yield f"Provinces, with each player's influence and what it would score.{f' {caption}.' if caption else ''}"
        for name, province in box.provinces.items():
            harbour = f" Harbour with {counted(berths(view), 'berth')}." if province.harbour else ""
            spaces = listed(fort for fort, touched in box.forts.items() if name in touched) or "none"
            yield f"  {places.province_title(box, name)}.{harbour} {places.borders(box, name)} Fort spaces {spaces}."
            yield f"    {' '.join(places.province_lines(view, name))}"
        for seat, name in enumerate(view.names):
            yield f"{name}:"
            yield from (f"  {line}" for line in spoken.own(view, seat))
