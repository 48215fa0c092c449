"""Any game as lines of text, for screen readers and pipes."""

import sys
from contextlib import suppress

from khora_tui import prose
from rules.bots import levels
from rules.bots.root import SearchRoot
from rules.core import history, manual
from rules.core.decision import Decision
from rules.core.errors import EndlessEffect, GameError, quoted
from rules.core.seating import Seating
from rules.registry import AnyGame
from saves.autosave import Autosave
from saves.disk import SaveError, shown
from saves.savefile import SaveFile

HELP = """Type an option's number or id, or one of:
  board          the whole position
  about N        option N in full
  options        the options again
  cards          your hidden cards, when others share the terminal
  hint           what the hard bot would do
  undo           take back the last move
  rules [WORDS]  the rules for this decision, or a search
  log            everything so far
  save FILE      save somewhere else from now on
  quit           leave; the game is saved"""
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class PlainTable:
    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.autosave, self.seating = game, Autosave(game, file), Seating(game)
        self.on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.told = max(0, len(game.log) - 12) if game.history else 0
        self.secrets_on_show = False

    @property
    def viewer(self) -> int | None:
        """Through a pipe there is nobody to hide from."""
        return self.seating.viewer if self.on_terminal or len(self.seating.humans) == 1 else self.seating.human_to_act

    def play(self) -> None:
        game = self.game
        print(f"{game.rules.title}. Type help for the commands. {game.notice}".strip())
        with suppress(EOFError, KeyboardInterrupt):
            while (decision := game.decision) is not None:
                if (level := game.players[decision.seat].bot) is not None:
                    game.choose(levels.choose(game, level))
                    self._save()
                else:
                    self._take_turn(decision)
        self._cover()
        self._tell_news(None if len(self.seating.humans) != 1 else self.viewer)
        print(*prose.results(game), sep="\n")
        self._save()
        self.autosave.file.close()
        if self.autosave.problem:
            raise SaveError(f"The latest moves are not saved. {self.autosave.problem}")
        print(f"Saved to {shown(self.autosave.file.path)}")

    def _save(self) -> None:
        if problem := self.autosave.save():
            print(f"{problem} You can play on; type `save FILE` to save elsewhere.")

    def _tell_news(self, viewer: int | None) -> None:
        for entry in self.game.log[self.told :]:
            if entry.is_for(viewer):
                print(f"\n{entry.text}" if entry.heading else entry.text)
        self.told = len(self.game.log)

    def _cover(self) -> None:
        if self.secrets_on_show:
            print(end=_CLEAR)
            self.secrets_on_show = False

    def _hand_over(self, seat: int) -> None:
        self._cover()
        self._tell_news(None)
        input(f"\nPass the keyboard to {self.game.setup.names[seat]}, who presses Enter. ")
        self.seating.holder, self.secrets_on_show = seat, True

    def _take_turn(self, decision: Decision) -> None:
        if self.on_terminal and self.seating.next_handover() is not None:
            self._hand_over(decision.seat)
        elif self.viewer is None:
            self._cover()
        self._tell_news(self.viewer)
        for name, lesson in manual.due_lessons(self.game).items():
            print("Coach:", *lesson.text.split())
            self.game.lessons = [*(self.game.lessons or ()), name]
        self._list_options(decision)
        while not self._obey(decision, input("> " if self.on_terminal else "").strip()):
            pass
        self._save()

    def _list_options(self, decision: Decision) -> None:
        print(f"\n{prose.prompt(self.game, self.viewer)}")
        for number, label in enumerate(prose.labels(self.game, self.viewer).values(), 1):
            print(f"  {number}. {label}")
        for choice in self.game.rules.wording.blocked(self.game.sight(self.viewer), decision):
            if not choice.on_map:
                print(f"  Not now: {choice}")

    def _obey(self, decision: Decision, line: str) -> bool:
        """True once the game has changed."""
        word, _, rest = line.partition(" ")
        try:
            if option := _option(decision, line):
                self.game.choose(option)
                return True
            if word.casefold() in ("undo", "u"):
                return self._undo(decision.seat)
            self._answer(decision, word.casefold(), rest.strip())
        except EndlessEffect as error:
            print(f"{error} The move was not made.")
        except GameError as error:
            print(error)
        return False

    def _answer(self, decision: Decision, word: str, rest: str) -> None:
        game, wording = self.game, self.game.rules.wording
        match word:
            case "quit" | "q" | "exit":
                raise EOFError
            case "board" | "b" | "cards":
                if word == "cards" and self.viewer is None:
                    self._hand_over(decision.seat)
                print(*prose.position(game, self.viewer), sep="\n")
            case "options" | "o" | "":
                self._list_options(decision)
            case "about" if option := _option(decision, rest):
                view = game.sight(self.viewer)
                choice = wording.choice(view, decision, option)
                print(choice.detail or (wording.explain(view, choice.place) if choice.place else choice))
            case "hint" | "h":
                lines, labels = (
                    levels.think_hard(SearchRoot(game), levels.bot_seed(game)),
                    prose.labels(game, self.viewer),
                )
                for line in lines[:4]:
                    lead = "Hint" if line is lines[0] else f"{line.value - lines[0].value:+.1f} points"
                    print(f"{lead}: {decision.options.index(line.choices[0]) + 1}. {labels[line.choices[0]]}")
            case "rules" | "r" | "?":
                chapters = manual.chapters(game.rules)
                found = manual.search([*chapters, *wording.index(game.setup.box)], rest or wording.topic(decision))
                print(
                    *(f"{each.name}\n{each.text}\n" for each in found[: 5 if rest else 1])
                    if found
                    else ["Nothing matches."],
                    sep="\n",
                )
            case "log" | "l":
                print(*(entry.text for entry in game.log if entry.is_for(self.viewer)), sep="\n")
            case "save":
                self.autosave.move_to(rest)
                print(f"Saved to {shown(self.autosave.file.path)}")
            case "help":
                print(HELP)
            case _:
                print(
                    f"{quoted(f'{word} {rest}'.strip())} is not an option. Type 1 to {len(decision.options)}, or help."
                )

    def _undo(self, seat: int) -> bool:
        plan = history.plan_undo(self.game, seat)
        if plan is None:
            print("There is nothing to take back.")
            return False
        if plan.warning and input(f"{plan.warning} Take it back anyway? (y/n) ").strip().casefold() not in ("y", "yes"):
            return False
        history.undo(self.game, plan)
        self.told = len(self.game.log)
        print("Taken back.")
        return True


def _option(decision: Decision, typed: str) -> str | None:
    by_number = {str(number): option for number, option in enumerate(decision.options, 1)}
    return by_number.get(typed) or next(
        (each for each in decision.options if each.casefold() == typed.casefold()), None
    )
