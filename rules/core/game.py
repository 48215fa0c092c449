"""A game in progress: a checkpoint, the choices made since, and the rule that waits for the next one."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Generic, cast

import msgspec

from rules.core.chance import Chance
from rules.core.decision import Decision, Flow
from rules.core.errors import EndlessEffect, IllegalMove, quoted
from rules.core.events import HEAD_START, VP, Change, Event
from rules.core.forecast import Forecaster
from rules.core.past import Checkpoint, Mark, Past, as_json
from rules.core.play import Play, StepEnded
from rules.core.players import Colour, Player
from rules.core.position import B, PlayerView, Position, S
from rules.core.result import Result
from rules.core.setup import Setup, encode

MAX_IDLE_STEPS = 5_000
REDEAL = "~"
"""Begins the entry that a fork leaves among the choices, so that it too can be copied by replay."""


class Refused(msgspec.Struct):
    """Saved choices that today's rules refused, kept with their log so that nothing stored is lost."""

    made: int
    choices: list[str]
    log: list[Event]


class Game(Generic[S, B]):
    decision: Decision | None
    """What is asked now; None once the game is over."""
    checkpoint: Checkpoint
    since: list[str]

    def __init__(self, setup: Setup[S, B], checkpoint: Checkpoint, *, recording: bool, fresh: bool = False) -> None:
        """Resumes at a checkpoint. A game that is not `recording` has no log, history or undo, and is quicker."""
        self.setup = setup
        self.rules = setup.rules
        self.recording = recording
        self.history: list[str] = []
        self.actors: list[int] = []
        """Who made each of the latest choices in the history."""
        self.early: dict[int, list[str]] = {}
        """Secret choices that seats have made before their turn to be asked."""
        self.marks: list[Mark] = []
        """For the choices since the checkpoint."""
        self.past = Past(setup)
        self.refused: list[Refused] = []
        self.identity = os.urandom(8).hex() if recording else ""
        """Tells it from any other game, even one of the same deal."""
        self.log: list[Event] = []
        self.lessons: list[str] | None = None
        """The coach's lessons given so far, or None in a game without the coach."""
        self.aids: dict[int, list[str]] = {}
        """The help that each seat has had: hints, undos and the like. An undo does not remove it."""
        self.colours: list[Colour] = []
        """By seat, if the players chose them."""
        self.notice = ""
        """Something that the players should be told about how this game was loaded."""
        self.until: Callable[[S], bool] | None = None
        """Halts a fork for good at the first step of which this is true."""
        self.between: Callable[[Play[S, B]], None] | None = None
        """May change a fork's state before each step."""
        self.plans: dict[int, str] = {}
        """By seat, a plan that was tried out and kept as a note."""
        self._checkpointing = recording
        self._restore(checkpoint, (), logging=recording and fresh)

    @classmethod
    def deal(cls, setup: Setup[S, B], seed: int, *, recording: bool = True) -> Game[S, B]:
        state = setup.rules.set_up(setup.box, len(setup.names), setup.settings, Chance(seed, -1), setup.carried)
        for seat, points in setup.head_starts.items():
            setup.rules.give_head_start(state, seat, points)
        game = cls(setup, Checkpoint(0, seed, encode(state)), recording=recording, fresh=True)
        for seat, points in setup.head_starts.items() if recording else ():
            text, changes = f"{setup.names[seat]} has a head start", (Change(seat, VP, points),)
            game.log.insert(0, Event(0, text, seat, kind="head-start", source=HEAD_START, changes=changes))
            game.aid(seat, "head start")
        return game

    @property
    def state(self) -> S:
        return self.play.state

    @property
    def players(self) -> Sequence[Player]:
        return self.setup.players

    @property
    def result(self) -> Result | None:
        if self.play.ended_early:
            return msgspec.structs.replace(self.rules.result(self.play), reason="The game was ended early.", earned=())
        return self.rules.result(self.play) if self.decision is None and self.rules.is_over(self.state) else None

    def _asked_for(self, option: str) -> Decision:
        decision = self.decision
        if decision is None:
            raise IllegalMove("The game is over.")
        if option not in decision.options:
            raise IllegalMove(f"{quoted(option)} is not one of {self.setup.names[decision.seat]}'s options now.")
        return decision

    def choose(self, option: str) -> None:
        if not self.recording and self.decision is not None and option in self.decision.options:
            self.since.append(option)
            self._answer(option)
            return
        decision = self._asked_for(option)
        checkpoint, since, chance = self.checkpoint, self.since[:], self.play.chance
        made, position = len(self.history), as_json(self.state)
        self.history.append(option)
        self.since.append(option)
        self.play.at = len(self.history)
        chance.used = False
        logged = len(self.log)
        try:
            self._answer(option)
        except BaseException as error:  # A fault in a rule must not leave half a move behind.
            if isinstance(error, EndlessEffect):
                sources = Counter(event.source for event in self.log[logged:][-200:] if event.source)
                error.source = max(sources, key=sources.__getitem__, default="")
            del self.history[-1], self.log[logged:]
            self._restore(checkpoint, since)
            raise
        question, forced = msgspec.structs.replace(decision, options=()), len(decision.options) == 1
        depth = len(self.past.lines)
        self.marks.append(Mark(made, checkpoint, len(since), depth, position, question, chance.used, forced))
        if self.checkpoint is not checkpoint:
            if len(self.marks) > len(since):  # A saved fork has no marks from before its redeal.
                self.past.add(made - len(since), checkpoint, self.marks, self.checkpoint)
            self.marks = []
        self.actors.append(decision.seat)
        if (early := self.early.pop(decision.seat, []))[1:] and early[0] == option:
            self.early[decision.seat] = early[1:]

    def view(self, seat: int | None) -> S:
        """A copy of the state with all masked that a seat, or with None an onlooker, may not see."""
        view = self.setup.decode(encode(self.state))
        self.rules.hide(view, seat)
        return view

    def sight(self, seat: int | None) -> PlayerView[S, B]:
        """The view, with all that is needed to word it, draw it and look ahead from it."""
        setup, checkpoint, since, at = self.setup, self.checkpoint, self.since[:], len(self.history) + 1

        def resume() -> Game[S, B]:
            twin = Game(setup, checkpoint, recording=False)
            for entry in since:
                twin.replay(entry)
            twin.play.at = at
            return twin

        return Forecaster(setup, self.play, seat, resume, began=checkpoint.state).view(self.decision)

    def events(self, seat: int | None) -> list[Event]:
        """All that a seat, or with None an onlooker, may know of the game so far, oldest first."""
        return [event for event in self.log if event.only is None or seat in event.only]

    def forecast(self, option: str) -> list[Event]:
        """The events that an option is sure to begin with, as the deciding seat would see them."""
        return list(self.sight(self._asked_for(option).seat).forecast(option).events)

    def projected(self, seat: int | None) -> list[int]:
        """The scores by seat if the game ended now, counting only what that seat may know."""
        return list(self.rules.scores(self.sight(seat).ending.after))

    def outlook(self, seat: int | None) -> list[int] | None:
        """An estimate of the final scores by seat, from what that seat may know. None where points do not decide."""
        scores = self.sight(seat).outlook
        return None if scores is None else list(scores)

    def fork(self, seat: int, seed: int = 0) -> Game[S, B]:
        """A playable copy in which all that a seat cannot know, future dice included, is dealt afresh."""
        fork = self.copy()
        fork.replay(f"{REDEAL}{seat}:{seed}")
        return fork

    def copy(self) -> Game[S, B]:
        """An exact copy, secrets and all, that does not record."""
        twin = Game(self.setup, self.checkpoint, recording=False)
        twin._checkpointing = not self._checkpointing
        for entry in self.since:
            twin.replay(entry)
        if not self._checkpointing:  # A playout skips checkpoints until it is first copied.
            self.checkpoint, self.since, self._checkpointing = twin.checkpoint, twin.since[:], True
        twin._checkpointing = False
        return twin

    def keep_log(self, at: int) -> None:
        """Has a fork log from now on, and keep checkpoints, so that it can be shown at a table."""
        self.play.logging, self.play.at, self._checkpointing = True, at, True

    def preview(self, option: str, viewer: int | None) -> Position[S, B] | None:
        """What the deciding seat or an onlooker would see after an option, unless chance or a secret decides."""
        if self.decision is None:
            return None
        fork = self.fork(self.decision.seat)
        fork.until = lambda _: True
        fork.choose(option)
        return None if fork.play.chance.used else fork.sight(viewer)

    def earlier(self) -> Iterator[Mark]:
        """The moments before each choice, newest first, for as long as they are known. Raises `HistoryBroken`."""
        if len(self.marks) < len(self.since):  # A saved fork cannot be played again from its checkpoint.
            return
        for back, mark in enumerate(chain(reversed(self.marks), self.past.marks(self.checkpoint)), 1):
            if mark.made != len(self.history) - back:
                return
            yield mark

    def rewind(self, count: int) -> None:
        """Takes back the last `count` choices, which `earlier` must reach."""
        undone = list(islice(self.earlier(), count))
        mark, kept = undone[-1], undone[-1].made - undone[-1].since
        again = self.history[kept : mark.made]
        early = {
            seat: choices
            for seat, choices in self.early.items()
            if not any(each.revealed or each.seat == seat for each in undone)
        }
        del self.actors[kept - len(self.history) :], self.history[kept:], self.past.lines[mark.depth :]
        self.resume(mark.checkpoint, again)
        self.early = early
        self.trim_log()

    def resume(self, checkpoint: Checkpoint, choices: Sequence[str]) -> int:
        """Goes on by today's rules from the checkpoint that follows the history and the past. The log is left as it is.

        Gives how many of the choices it made: it stops before one that the rules refuse.
        """
        logged, before = len(self.log), len(self.history)
        self.marks = []
        self._restore(checkpoint, ())
        if self.checkpoint is not checkpoint and self.past.lines:  # Today's rules ask nothing in that step.
            self.past.add(before, checkpoint, [], self.checkpoint)
        for option in choices:
            if option.startswith(REDEAL):  # Only in a saved fork.
                self.replay(option)
                self.history.append(option)
                self.marks, self.actors = [], []
            elif self.decision is not None and option in self.decision.options:
                self.choose(option)
            else:
                break
        del self.log[logged:]
        return len(self.history) - before

    def trim_log(self) -> None:
        """Drops what was logged after the history's end."""
        at = len(self.history)
        kept = (entry for entry in self.log if entry.at <= at or entry.lasting)
        self.log[:] = [entry if entry.at <= at else msgspec.structs.replace(entry, at=at) for entry in kept]

    def hand_seat(self, seat: int, level: str | None) -> None:
        """Gives a seat to a bot of this level, or with None to a human."""
        player = self.setup.players[seat]
        if level != player.bot:
            self.setup.players[seat] = Player(player.name, level)
            for each in range(len(self.players)):
                self.aid(each, "seat change")
            self.note(f"{player.name} is now played by {f'the {level} bot' if level else 'a human'}.")

    def aid(self, seat: int, what: str) -> None:
        self.aids[seat] = sorted({*self.aids.get(seat, ()), what})

    def note(self, text: str) -> None:
        """Logs something that happened at the table rather than in the game."""
        self.log.append(Event(len(self.history), text, lasting=True))

    def replay(self, entry: str) -> None:
        """Applies one entry of `since` without recording it."""
        self.since.append(entry)
        if entry.startswith(REDEAL):
            seat, _, seed = entry[1:].partition(":")
            self.redeal(int(seat), int(seed))
        else:
            self._answer(entry)

    def redeal(self, seat: int | None, seed: int) -> None:
        """Deals afresh, in place, all that a seat cannot know. Only for a copy."""
        play = self.play
        # Scrambled, or a fork given the game's own seed would roll the game's own dice.
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**63
        self.rules.redeal(play, seat, Chance(seed, -1))
        play.chance.seed, play.chance.used = seed, False
        play.chance.restart(play.chance.step)
        if self.decision is not None and self.decision.secret and play.recount is not None:
            self.decision = msgspec.structs.replace(self.decision, options=play.recount())

    def _restore(self, checkpoint: Checkpoint, since: Iterable[str], *, logging: bool = False) -> None:
        setup = self.setup
        chance = Chance(checkpoint.seed, checkpoint.step)
        self.play = Play(setup, setup.decode(checkpoint.state), chance)
        self.play.entries, self.play.logging = self.log, logging
        self.checkpoint = checkpoint
        self.since = []
        self._flow = cast("Flow[None]", None)
        self._run_steps(first=True)
        for entry in since:
            self.replay(entry)
        self.play.logging = self.recording

    def _answer(self, option: str) -> None:
        try:
            self.decision = self._flow.send(option)
            return
        except (StopIteration, StepEnded):
            pass
        except RecursionError:
            raise EndlessEffect from None
        self._run_steps(first=False)

    def _run_steps(self, *, first: bool) -> None:
        """Plays whole steps until one of them asks something."""
        play, rules = self.play, self.rules
        state, chance = play.state, play.chance
        for _ in range(MAX_IDLE_STEPS):
            if first:
                first = False
            else:
                chance.restart(chance.step + 1)
                if self.between is not None:
                    self.between(play)
                if self._checkpointing:
                    self.checkpoint = Checkpoint(chance.step, chance.seed, encode(state))
                    self.since = []
            if rules.is_over(state) or (self.until is not None and self.until(state)):
                self.decision = None
                return
            play.effects = 0
            self._flow = rules.step(play)
            try:
                self.decision = next(self._flow, None)
            except StepEnded:
                continue
            except RecursionError:
                break
            if self.decision is not None:
                return
        raise EndlessEffect
