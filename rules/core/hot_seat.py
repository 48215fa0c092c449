"""Friends at one keyboard: who acts, whose secrets may show, and what each has yet to be told."""

from typing import Any

from rules.core import history, hosting, story
from rules.core.decision import Decision
from rules.core.events import DRAWN, Event
from rules.core.game import Game
from rules.core.past import Mark
from rules.core.position import PlayerView, Position
from rules.core.story import Moment


class HotSeat:
    def __init__(self, game: Game[Any, Any], *, open_table: bool = False, spares_questions: bool = False) -> None:
        self.game, self.open_table = game, open_table
        self._spares_questions = spares_questions
        """It answers what is a foregone conclusion. A script expects to be asked."""
        self.alone = self.humans[0] if len(self.humans) == 1 else None
        """The only human, once it is sure that nobody else is at the keyboard."""
        self.keyboard: int | None = None
        """The human who last chose or lifted a cover."""
        self._uncovered: int | None = None
        """The human from whom the others are still looking away."""
        self.looking: int | None = None
        """The human who has asked to see their own secrets."""
        self._told = len(game.log) if game.history else 0
        self._shown = dict.fromkeys(range(len(game.players)), self._told)
        self.asking = game
        """The game, or a copy that has skipped to the keyboard's holder where the order of choices is free."""

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.players) if player.bot is None]

    @property
    def to_act(self) -> int | None:
        """The human who must decide, if one must."""
        decision = self.asking.decision
        return decision.seat if decision is not None and self.game.players[decision.seat].bot is None else None

    @property
    def _wanted(self) -> int | None:
        """Whose secrets the table needs to show."""
        if self.looking is not None:
            return self.looking
        return self.to_act if self._secret else None

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be on show."""
        if self.alone is not None:
            return self.alone
        if self.open_table:
            return self.to_act if self.looking is None else self.looking
        return self._wanted if self._wanted == self._uncovered else None

    @property
    def cover(self) -> int | None:
        """The human who must lift a cover before anything more can be shown."""
        return self._wanted if self._wanted != self.viewer else None

    def show(self, *, to_all: bool = False) -> int | None:
        """Gives the viewer for whatever is drawn next. This alone decides when a cover falls due.

        The others look away only from a cover until they are shown anything but that player's secrets.
        """
        viewer = self.alone if to_all else self.viewer
        if viewer != self._uncovered or self.open_table:
            self._uncovered = None
        return viewer

    @property
    def keeps_no_secrets(self) -> bool:
        return self.open_table or self.alone is not None

    @property
    def reviewable(self) -> list[int]:
        """Humans first. Advice rests on a seat's secrets, so before the end only a lone human's may be given."""
        if self.game.decision is None:
            return [*self.humans, *self._bots]
        return [] if self.alone is None else [self.alone]

    @property
    def _secret(self) -> bool:
        return self.asking.decision is not None and self.asking.decision.secret

    def lift(self) -> None:
        """Lifts the cover that is due."""
        self._uncovered = seat = self._wanted
        if seat == self.to_act:
            self.keyboard = seat
        if self.humans == [seat]:
            self.alone = seat

    def look(self, seat: int | None) -> None:
        """Has a seat ask to see its secrets, or with None put them away."""
        self.looking = seat
        if seat is None:
            self.show(to_all=True)

    def sight(self, viewer: int | None) -> PlayerView[Any, Any]:
        """The view of the decision being asked. Where that is ahead of its turn, the others stand as they are."""
        view = self.asking.sight(viewer)
        if self.asking is not self.game or self.game.early:
            early = [seat for seat in self.game.early if seat != self.to_act]
            self.game.rules.show_as_chosen(view.state, self.game.view(viewer), self.to_act, early)
        return view

    def has_secrets(self, seat: int) -> bool:
        return bool(self.game.view(seat) != self.game.view(None))

    def hand_seat(self, seat: int, level: str | None) -> None:
        self.game.hand_seat(seat, level)
        if self.humans != [self.alone]:
            self.alone = self._uncovered = self.looking = None

    def choose(self, option: str, *then: str) -> None:
        """Makes the choice of the human to act, and `then` their next, up to any roll, draw or other question."""
        seat, game = self.to_act, self.game
        if self.asking is game or seat is None:
            chance = game.play.chance
            game.choose(option)
            for later in then:
                if (
                    chance.used
                    or game.decision is None
                    or game.decision.seat != seat
                    or later not in game.decision.options
                ):
                    break
                game.choose(later)
        else:
            self.asking.choose(option)
            self.game.early.setdefault(seat, []).append(option)
        self.keyboard, self.looking, self.asking = seat, None, self.game

    def settle(self) -> bool:
        """Call after any change. Answers what needs no asking, finds who is next, and says whether it answered."""
        game, made = self.game, len(self.game.history)
        while (option := self._known_answer()) is not None:
            game.choose(option)
        self.asking = self._holder_first() or game
        if self.to_act is not None:
            self.show()
        return len(game.history) > made

    def _known_answer(self) -> str | None:
        decision = self.game.decision
        if decision is None or decision.seat not in self.humans:
            return None
        if (early := self.game.early.get(decision.seat)) and early[0] in decision.options:
            return early[0]
        # Among humans with secrets, being asked is what hides that there was no choice.
        needless = len(decision.options) == 1 and (self.keeps_no_secrets or not decision.secret)
        return decision.options[0] if needless else self._foregone(self.game.play, decision)

    def _foregone(self, position: Position[Any, Any], decision: Decision) -> str | None:
        return self.game.rules.wording.foregone(position, decision) if self._spares_questions else None

    def _was_unasked(self, mark: Mark) -> bool:
        if mark.forced and self.keeps_no_secrets:
            return True
        return self._foregone(history.stored_view(self.game, mark, mark.seat), mark.decision) is not None

    def _holder_first(self) -> Game[Any, Any] | None:
        game, seat = self.game, self.keyboard
        if game.decision is None or seat is None or game.decision.seat in (seat, *self._bots) or seat in self._bots:
            return None
        if self.open_table or game.since or seat not in game.rules.choosing_together(game.state):
            return None
        ahead = game.copy()
        while ahead.decision is not None and ahead.decision.seat != seat:
            ahead.choose(ahead.decision.options[0])  # Face down, so it makes no difference which.
        step = ahead.play.chance.step
        for option in game.early.get(seat, ()):
            if ahead.decision is None or option not in ahead.decision.options:
                return None
            ahead.choose(option)
        return ahead if ahead.play.chance.step == step else None

    @property
    def _bots(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.players) if player.bot is not None]

    @property
    def can_step_back(self) -> bool:
        if self.asking is not self.game:
            return self.to_act in self.game.early
        return history.can_step_back(self.game) and not self._was_unasked(self.game.marks[-1])

    def step_back(self) -> str:
        """Takes back one part of a compound move, and gives the option that it was."""
        game, seat = self.game, self.to_act
        if seat in game.early:
            option = game.early[seat].pop()
            game.early = {each: early for each, early in game.early.items() if early}
        else:
            option = game.history[-1]
            game.rewind(1)
        self._rewound()
        return option

    def plan_undo(self) -> history.Undo | None:
        if self.game.play.ended_early:
            return history.Undo(0, self.keyboard or 0, "")
        if (seat := self.keyboard) in self.game.early and seat is not None and not self.game.since:
            return history.Undo(0, seat, "" if seat == self.to_act else history.not_yours(self.game, seat))
        return history.plan_undo(self.game, self.to_act, unasked=self._was_unasked)

    def undo(self, plan: history.Undo) -> None:
        if self.game.play.ended_early:
            hosting.play_on(self.game)
        elif plan.choices:
            history.undo(self.game, plan)
            self.game.aid(plan.seat, "undo")
            self.keyboard = plan.seat
        else:
            del self.game.early[plan.seat]
        self._rewound()

    def _rewound(self) -> None:
        self._told = min(self._told, len(self.game.log))
        self._shown = {seat: min(shown, self._told) for seat, shown in self._shown.items()}
        self.asking, self.looking = self.game, None

    def news_after(self, seat: int | None) -> int:
        """How many choices came before a seat's last finished move. What happened later is news to it."""
        actors, made = self.game.actors, len(self.game.history)
        back = 0
        while back < min(len(self.game.since), len(actors)) and actors[-1 - back] == seat:
            back += 1
        while back < len(actors) and actors[-1 - back] != seat:
            back += 1
        return made - back - 1

    def moments(self, wanted: str = "all") -> list[Moment]:
        """Takes the moments not yet shown to the table. `wanted` is all, scorings or none."""
        game = self.game
        if game.decision is not None and game.play.open_moment:
            return []  # They will share a card with the one that is under way.
        fresh = [event for event in game.log[self._told :] if event.is_for(self.alone)]
        self._told = len(game.log)
        kinds = game.rules.wording.scorings
        return [each for each in story.moments(fresh) if wanted == "all" or (wanted != "none" and each.kind in kinds)]

    def unseen_cards(self, seat: int) -> list[Event]:
        """What a seat has drawn in secret and not been shown."""
        return [e for e in self.game.log[self._shown[seat] :] if e.kind == DRAWN and e.seat == seat and e.only]

    def drawn(self, viewer: int | None) -> list[Event]:
        """Takes the drawn cards that can be shown now: the viewer's, and any human's that lie face up."""
        found, log = [], self.game.log
        for seat in self.humans:
            if seat == viewer or not self.unseen_cards(seat):
                found += [e for e in log[self._shown[seat] :] if e.kind == DRAWN and e.seat == seat]
                self._shown[seat] = len(log)
        return found
