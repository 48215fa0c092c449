"""Any game as lines of text, for screen readers and pipes."""

import signal
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from khora_tui import plain_advice, plain_try_out, prose, speech
from rules.bots import levels
from rules.bots.coach import Coach
from rules.core import manual, story
from rules.core.decision import Decision
from rules.core.english import joined
from rules.core.errors import EndlessEffect, GameError, quoted
from rules.core.events import Event
from rules.core.hot_seat import HotSeat
from rules.core.players import plain_word
from rules.registry import AnyGame
from saves.autosave import Autosave
from saves.disk import SaveError, shown
from saves.preferences import Preferences
from saves.savefile import SaveFile
from screens.guard import KeyGuard

HELP = """Type an option's number, id or name, or one of:
  status         what you have, and the scores
  near           what is within reach, or about to happen
  goal           how the game is won
  board          the whole position
  about N        option N in full, with what would happen
  options        every option, with what it gives
  more           the latest news in full
  cards [NAME]   your hidden cards, even out of turn, when others share the terminal
  hint           a good move, and why
  review [NAME]  three turning points so far, with what was better and why
  try            play your next turns on a copy, where nothing counts
  undo           take back the last move
  rules [WORDS]  the rules for this decision, or a search
  log [all]      everything so far, a line a move or with every detail
  words HOW      few, or all to hear every option and move in full
  moments WHICH  with all words, tell all, scorings or none at length
  table HOW      covered, or open for a friendly game
  save FILE      save somewhere else from now on
  quit           leave; the game is saved"""
_OPTIONS = {"words": ("few", "all"), "moments": ("all", "scorings", "none"), "table": ("covered", "open")}
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class PlainTable:
    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.autosave, self.hot_seat = game, Autosave(game, file), HotSeat(game)
        self.preferences, self.coach = Preferences.read(), Coach(game)
        self.on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        news_after = self.hot_seat.news_after(self.hot_seat.to_act) if self.hot_seat.to_act is not None else -1
        self.told = max(len(game.log) - 60, bisect_right(game.log, news_after, key=lambda event: event.at))
        self.secrets_of: int | None = None
        """Whose secrets are on the terminal."""
        self.scores, self.told_before = "", self.told
        self.expected: Sequence[Event] = ()
        """What the last choice was sure to do, which short speech does not repeat."""
        self.heard: dict[str, str] = {}
        self.left = False
        """The players have chosen to leave an unsaved game."""

    @property
    def viewer(self) -> int | None:
        """Through a pipe there is nobody to hide from."""
        hot_seat = self.hot_seat
        return hot_seat.show() if self.on_terminal or hot_seat.alone is not None else hot_seat.to_act

    def play(self) -> None:
        game = self.game
        opening = (f"{game.rules.title}. Type help for the commands.", game.notice)
        print(joined(*opening, self.autosave.record(), by=" "))
        if briefing := game.rules.wording.briefing(game.sight(None)):
            print(briefing)
        try:
            with suppress(EOFError, KeyboardInterrupt), _ending_on_signals():
                while (decision := self._next_decision()) is not None:
                    self._play(decision)
                self._ask_if_unsaved()
        finally:  # Whatever ended it, a terminal that has gone included.
            self.autosave.save()
            if not self.left:
                self.autosave.rescue()
        self._cover()
        self._tell_news(self.hot_seat.alone)
        print(*prose.results(game), sep="\n")
        self.autosave.file.close()
        if self.autosave.problem:
            raise SaveError(f"The latest moves are not saved. {self.autosave.problem}")
        print(f"Saved to {shown(self.autosave.file.path)}")
        if game.decision is None:
            print("For its turning points, and to play on from one, give this file to: khora-tui review")

    def _play(self, decision: Decision) -> None:
        if (level := self.game.players[decision.seat].bot) is not None:
            self._let_bot_move(level)
        else:
            self._take_turn(decision)
        self._save()

    def _ask_if_unsaved(self) -> None:
        """Every way out that a player takes comes through here."""
        self._save()
        while self.autosave.problem:
            if not (path := input("This game is not saved. Type a file to save it in, or Enter to leave anyway: ")):
                self.left = True
                break
            try:
                self.autosave.move_to(path.strip())
            except SaveError as error:
                print(error)

    def _let_bot_move(self, level: str) -> None:
        try:
            self.game.choose(levels.choose(self.game, level))
        except EndlessEffect as error:
            print(error)
            if not (_agreed("Take back the last move?") and self._undo()):
                raise EOFError from error

    def _next_decision(self) -> Decision | None:
        hot_seat = self.hot_seat
        hot_seat.open_table = self.preferences.table == "open"
        if not self.on_terminal:  # A script's answers come in the rules' own order.
            hot_seat.keyboard = None
        if hot_seat.settle():
            self._save()
        return hot_seat.asking.decision

    def _save(self) -> None:
        if problem := self.autosave.save():
            print(f"{problem} You can play on; type `save FILE` to save elsewhere.")

    def _tell_news(self, viewer: int | None) -> None:
        if self.preferences.words == "few":
            lines = speech.news(self.game, viewer, self.told, self.expected)
        else:
            lines = prose.narrate(self.game, viewer, self.told, self.preferences.moments)
        for line in lines:
            print(line)
        if self.told < len(self.game.log):
            self.told_before, self.told, self.expected = self.told, len(self.game.log), ()

    def _cover(self) -> None:
        if self.secrets_of is not None:
            print(end=_CLEAR)
            self.secrets_of = None

    def _hand_over(self, seat: int) -> None:
        self._cover()
        self._tell_news(self.hot_seat.show(to_all=True))
        name = self.game.setup.names[seat]
        call = f"Pass the keyboard to {name}" if seat != self.hot_seat.keyboard else f"The next cards are for {name}"
        _await_fresh_enter(f"\n{call}, who presses Enter. Everyone else, look away. ")
        self.hot_seat.lift()
        self.secrets_of = seat

    def _take_turn(self, decision: Decision) -> None:
        game, hot_seat = self.game, self.hot_seat
        if self.on_terminal and hot_seat.cover is not None:
            self._hand_over(hot_seat.cover)
        elif self.viewer != self.secrets_of:
            self._cover()
        self._tell_news(self.viewer)
        self._show_drawn()
        brief = self.preferences.words == "few"
        if (scores := prose.scores(game, game.sight(self.viewer), brief=brief)) != self.scores:
            self.scores = scores
            print(scores)
        if lesson := self.coach.lesson():
            print("Guide:", *lesson.text.split())
        if brief:
            asking = hot_seat.asking
            print(f"\n{prose.prompt(asking, self.viewer)}", *speech.options(asking, self.viewer, self.heard), sep="\n")
        else:
            self._list_options(decision)
        if suggested := self.coach.suggestion(hot_seat.asking):
            print(joined(f"Suggested: {decision.options.index(suggested.options[0]) + 1}", suggested.reason))
        while not self._obey(decision, input("> " if self.on_terminal else "").strip()):
            pass

    def _show_drawn(self) -> None:
        for line in prose.drawn(self.game, self.viewer, self.hot_seat.drawn(self.viewer)):
            print(line)

    def _list_options(self, decision: Decision) -> None:
        asking = self.hot_seat.asking
        print(f"\n{prose.prompt(asking, self.viewer)}")
        for option, label in prose.labels(asking, self.viewer).items():
            print(f"  {decision.options.index(option) + 1}. {label}")
        for choice in self.game.rules.wording.blocked(asking.sight(self.viewer), decision):
            if not choice.on_map:
                print(f"  Not now: {choice}")

    def _option(self, decision: Decision, typed: str) -> str | None:
        return prose.option_called(self.game.rules.wording, self.hot_seat.asking.sight(self.viewer), decision, typed)

    def _obey(self, decision: Decision, line: str) -> bool:
        """True once the game has changed."""
        word, _, rest = line.partition(" ")
        word, rest = word.casefold(), rest.strip()
        try:
            if option := self._option(decision, line):
                return self._choose(decision, option)
            if word in ("undo", "u"):
                return self._undo()
            if word == "cards":
                return self._look(decision, rest)
            if word == "try":
                return self._try_out(decision.seat)
            if word in _OPTIONS:
                return self._prefer(word, rest.casefold())
            self._answer(decision, word, rest)
        except EndlessEffect as error:
            print(f"{error} The move was not made; undo takes back the one before.")
        except GameError as error:
            print(error)
        return False

    def _choose(self, decision: Decision, option: str) -> bool:
        caution = self.game.rules.wording.choice(self.hot_seat.asking.sight(self.viewer), decision, option).caution
        if caution and self.on_terminal and not _agreed(f"{caution} Go ahead?"):
            return False
        self.coach.before_choosing(self.hot_seat.asking, option)
        self.expected = (
            self.hot_seat.asking.sight(self.viewer).forecast(option).own if self.hot_seat.keeps_no_secrets else ()
        )
        self.hot_seat.choose(option)
        return True

    def _prefer(self, name: str, value: str) -> bool:
        if value not in _OPTIONS[name]:
            raise GameError(f"After {name}, type one of: {', '.join(_OPTIONS[name])}.")
        self.preferences = Preferences.changed(**{name: value})
        return True

    def _look(self, decision: Decision, typed: str) -> bool:
        """True if it was a look out of turn, after which the decision is put again."""
        humans = {plain_word(self.game.setup.names[seat]): seat for seat in self.hot_seat.humans}
        if (seat := humans.get(plain_word(typed)) if typed else decision.seat) is None:
            raise GameError(f"No human here is called {quoted(typed)}.")
        self.hot_seat.look(seat)
        if covered := self.on_terminal and self.hot_seat.cover is not None:
            self._hand_over(seat)
        drawn = prose.drawn(self.game, seat, self.hot_seat.drawn(seat))
        print(*prose.position(self.hot_seat.asking, seat), *drawn, sep="\n")
        if seat != decision.seat:
            self.hot_seat.look(None)
            if covered:
                input("Enter covers the cards again. ")
                self._cover()
        return seat != decision.seat

    def _try_out(self, seat: int) -> bool:
        """The copy shows the seat's own cards, so it lies behind their cover."""
        self.hot_seat.look(seat)
        if self.on_terminal and self.hot_seat.cover is not None:
            self._hand_over(seat)
        plain_try_out.try_out(self.hot_seat.asking, seat)
        self.hot_seat.look(None)
        self.heard.clear()
        return True

    def _about(self, decision: Decision, option: str) -> None:
        view, wording = self.hot_seat.asking.sight(self.viewer), self.game.rules.wording
        choice, forecast = wording.offer(view, option), view.forecast(option)
        print(choice.detail or (wording.explain(view, choice.place) if choice.place else choice))
        lines = [wording.line(view, move) for move in story.moves(forecast.events)]
        if lines or forecast.coming:
            print("What would happen:", *lines, *([f"Then {forecast.coming}."] if forecast.coming else []), sep="\n  ")

    def _answer(self, decision: Decision, word: str, rest: str) -> None:
        game, wording = self.hot_seat.asking, self.game.rules.wording
        match word:
            case "quit" | "q" | "exit":
                self._ask_if_unsaved()
                raise EOFError
            case "board" | "b":
                print(*prose.position(game, self.viewer), sep="\n")
            case "status" | "s":
                view = game.sight(self.viewer)
                print(wording.status(view).replace(" · ", ", "), *wording.own(view, decision.seat), sep="\n")
                print(prose.scores(game, view), *prose.outlook(view), sep="\n")
            case "near" | "n":
                print(*list(wording.near(game.sight(self.viewer), decision.seat)) or ["Nothing yet."], sep="\n")
            case "goal" | "g":
                print(wording.goal(game.sight(self.viewer), decision.seat))
            case "more" | "m":
                print(*prose.narrate(self.game, self.viewer, self.told_before), sep="\n")
            case "options" | "o" | "":
                self._list_options(decision)
            case "about" if option := self._option(decision, rest):
                self._about(decision, option)
            case "hint" | "h":
                self.game.aid(decision.seat, "hint")
                self._save()
                print(plain_advice.hint(game, self.coach))
            case "review":
                plain_advice.review(self.game, rest, asks=self.on_terminal)
            case "rules" | "r" | "?":
                chapters = manual.chapters(game.rules)
                found = manual.search([*chapters, *wording.index(game.setup.box)], rest or wording.topic(decision))
                articles = [f"{each.name}\n{each.text}\n" for each in found[: 5 if rest else 1]]
                print(*articles or ["Nothing matches."], sep="\n")
            case "log" | "l":
                every_detail = (event.text for event in self.game.events(self.viewer))
                print(*(every_detail if rest else prose.narrate(self.game, self.viewer, 0)), sep="\n")
            case "save":
                self.autosave.move_to(rest)
                print(f"Saved to {shown(self.autosave.file.path)}")
            case "help":
                print(HELP)
            case _:
                print(
                    f"{quoted(f'{word} {rest}'.strip())} is not an option. Type 1 to {len(decision.options)}, or help."
                )

    def _undo(self) -> bool:
        plan = self.hot_seat.plan_undo()
        if plan is None:
            print("There is nothing to take back.")
            return False
        if plan.warning:  # The whole table is asked.
            covered = self.secrets_of is not None and self.hot_seat.show(to_all=True) is None
            if covered:
                self._cover()
            if not _agreed(f"{plan.warning} Take it back anyway?"):
                return covered
        self.hot_seat.undo(plan)
        self.coach.after_undo()
        self.told = self.told_before = len(self.game.log)
        print("Taken back.")
        return True


@contextmanager
def _ending_on_signals() -> Iterator[None]:
    """Treats a request to end as Ctrl+C, so that the game is saved and the cards are covered."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _await_fresh_enter(prompt: str) -> None:
    """A line that was typed ahead, or that comes from a doubled or a held Enter, does not count."""
    guard = KeyGuard()
    guard.passes("enter")
    guard.arm()
    input(prompt)
    while not guard.passes("enter"):
        input("That was too soon. Wait a moment, then press Enter. ")


def _agreed(question: str) -> bool:
    return input(f"{question} (y/n) ").strip().casefold() in ("y", "yes")
