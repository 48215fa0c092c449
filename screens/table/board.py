"""What a game gives the table: how its board is drawn, how it moves, and its sheets."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core import story
from rules.core.english import joined
from rules.core.events import Event
from rules.core.position import B, PlayerView, S
from rules.core.story import Moment, Move
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Shot
from screens.canvas.paint import MUTED, TABLE, Paint
from screens.canvas.words import Part, Words, bold, say, spaced
from screens.palette import GOLD
from screens.table import flourishes
from screens.widgets.icons import Icons
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer, Scene
from screens.widgets.telling import told_lines
from screens.widgets.text import wrap


class Plate(NamedTuple):
    """What a player's plate says, besides the name and the score."""

    subtitle: str = ""
    rows: Sequence[tuple[Part, Part]] = ()
    """What stands at the left and at the right of each. The right gives way where room is short."""


class Take(NamedTuple, Generic[S, B]):
    """Some events that are watched together, and the position after them."""

    view: PlayerView[S, B]
    events: Sequence[Event]


class Board(Generic[S, B]):
    GROUND: ClassVar[Paint] = TABLE
    ICONS: ClassVar[Icons] = Icons({})
    WATCHED: ClassVar[Collection[str]] = ()
    """The kinds of moment that motion and the board tell, so that they get no card."""
    CAPTIONED: ClassVar[Collection[str]] = ()
    """The kinds that only motion tells, so that they get a card when it is off."""
    ESTIMATES: ClassVar[bool] = False
    """Whether the plates give the outlook, because the scores if the game ended now would mislead."""
    WORDS: ClassVar[Mapping[str, str]] = {}
    """Patterns, and the colour that they take on sheets."""
    COLOURS: ClassVar[Mapping[str, str]] = {}
    """On sheets, the colour of a gain in each thing that events count."""

    def draw(self, canvas: Canvas, area: Region, scene: Scene[S, B]) -> None:
        """The board, between the plates and the prompt. It is called for every key, so keep its parts once drawn."""
        raise NotImplementedError

    def sheets(self) -> Iterable[Panel[S, B]]:
        """In the order in which Tab opens them."""
        raise NotImplementedError

    def sheet_for(self, scene: Scene[S, B]) -> str:
        """The id of the sheet that says most about the decision, which `z` opens."""
        return ""

    def heading(self, canvas: Canvas, scene: Scene[S, B]) -> int:
        """Draws in row 0 how far the game has come, and gives the column after that."""
        status = scene.wording.status(scene.view)
        return canvas.write(1, 0, bold(status[:1].upper() + status[1:]))

    def plate_rows(self, scene: Scene[S, B]) -> int:
        """Beneath the names. With -1 there are no plates, and the board draws the players and their `seat:` places."""
        return 1

    def plate(self, scene: Scene[S, B], seat: int, width: int) -> Plate:
        return Plate()

    def offers(self, view: PlayerView[S, B], offers: Sequence[Offer]) -> Sequence[Offer]:
        """The rules' options and the blocked ones, to which a game may add shortcuts that make several choices."""
        return offers

    def has_body(self, scene: Scene[S, B], offer: Offer) -> bool:
        """Whether an option is chosen by pointing at its place. Any other, or one not drawn, becomes a button."""
        return offer.choice.on_map

    def turn_word(self, scene: Scene[S, B]) -> str:
        """What the row of keys says that `r` does."""
        return "turn"

    def cover_area(self, area: Region, scene: Scene[S, B]) -> Region:
        """Where the cover lies: over the place of the hand, so that the public board stays in sight."""
        return Region(area.x, area.bottom - 6, area.width, 6)

    def holding(self, view: PlayerView[S, B], seat: int, what: str) -> int | None:
        """How much a seat has of what a `Change` names, so that a forecast can read `4 → 9`."""
        return None

    def outcome(self, scene: Scene[S, B], seat: int, events: Sequence[Event], *, brief: bool = False) -> Words:
        """What some events would do to a seat's figures: `4 → 9 ◎ drachmas`."""
        totals: dict[str, int] = {}
        for what, count in story.sums(events, seat):
            totals[what] = totals.get(what, 0) + count
        said = []
        for what, count in totals.items():
            if (held := self.holding(scene.view, seat, what)) is None:
                said.append(story.signed(scene.wording.amount, count, what))
            elif count:
                said.append(f"{held} → {scene.wording.amount(held + count, what)}")
        return self.ICONS.brief("  ".join(said)) if brief else self.ICONS.spelt(", ".join(said))

    def describe(self, scene: Scene[S, B], offer: Offer) -> Sequence[Words]:
        """The detail line of an option: what must be said, and then further parts that are added while they fit."""
        choice, view = offer.choice, scene.view
        about = choice.detail or (choice.place and scene.wording.explain(view, choice.place))
        more = self.ICONS.spelt(" ".join(about.splitlines()[1:]))
        if not offer.options:
            return [say(bold(choice.label), f"  Not now: {choice.note or 'there is no way'}."), more]
        note = self.ICONS.spelt(scene.noted(offer).note)
        if not choice.note and view.decision is not None:
            forecast = view.forecast(*offer.options)
            plain = story.changes(scene.wording.amount, forecast.own, view.decision.seat)
            if plain and (rest := scene.noted(offer).note.partition(plain))[1]:
                outcome = self.outcome(scene, view.decision.seat, forecast.own)
                note = say(self.ICONS.spelt(rest[0]), outcome, self.ICONS.spelt(rest[2]))
        return [spaced((bold(choice.label), note), "  "), () if choice.note and choice.note in about else more]

    def inspect(self, scene: Scene[S, B], place: str) -> Words:
        """The detail line of a thing that is being looked at."""
        title, *lines = scene.wording.explain(scene.view, place).splitlines() or [""]
        blocked = (offer.choice for offer in scene.offers if offer.option is None and offer.choice.place == place)
        why_not = "".join(f" Not now: {choice.note}." for choice in blocked)
        return spaced((title and bold(title), self.ICONS.spelt(" ".join(lines) + why_not)), "  ")

    def tell(self, scene: Scene[S, B], move: Move) -> Sequence[Words]:
        """A move after its player's name, in ways from the fullest to the shortest."""
        first = move[0]
        name = "" if first.seat is None else f"{scene.view.everyone[first.seat]} "
        line = scene.wording.line(scene.view, move).removeprefix(name)
        deeds = [event.text.removeprefix(name) for event in move if event.level != "detail"]
        return [self.ICONS.brief(line), say(joined(*deeds)), say(*deeds[-1:]), say(*deeds[:1])]

    def is_news(self, move: Move) -> bool:
        """Whether a move can stand as the last thing that its player did."""
        return move[0].seat is not None and not move[0].moment and any(event.level != "detail" for event in move)

    def unfold(
        self, before: PlayerView[S, B], after: PlayerView[S, B], events: Sequence[Event]
    ) -> Iterator[Take[S, B]]:
        """Cuts what one choice led to into takes. A game that can apply its events gives each take its own position."""
        *earlier, last = story.moves(events) or [list(events)]
        yield from (Take(before, move) for move in earlier)
        yield Take(after, last)

    def caption(self, scene: Scene[S, B], events: Sequence[Event]) -> tuple[int | None, str, Words]:
        """While a take is watched: whose it is, the prompt line after their name, and the detail line."""
        first = next((event for event in events if event.level != "detail"), events[0])
        name = "" if first.seat is None else f"{scene.view.everyone[first.seat]} "
        lines = (self.ICONS.spelt(scene.wording.line(scene.view, move)) for move in story.moves(events))
        told = spaced(lines, MUTED(" · ")) if events[1:] else ()
        return first.seat, first.text.removeprefix(name), told

    def animate(self, shot: Shot, scene: Scene[S, B], events: Sequence[Event]) -> None:
        """Adds effects to a take's shot, in which the pieces already move. `scene` is the one after it."""
        flourishes.gains_and_losses(shot, self.ICONS, scene.view.viewer, events)

    def briefing_title(self, view: PlayerView[S, B]) -> str:
        """For a game that opens on a card which its rules do not report as a moment."""
        return ""

    def briefing_lines(self, scene: Scene[S, B], width: int) -> Sequence[Text | Strip]:
        return ()

    def draw_ending(self, canvas: Canvas, area: Region, view: PlayerView[S, B], time: float) -> bool:
        """For a game that points do not decide: its own picture of the result, at a time from 0 to 1. True if drawn."""
        return False

    def moment_lines(self, scene: Scene[S, B], moment: Moment, width: int) -> Sequence[Text | Strip]:
        """A moment's card beneath its title. `cells.strips` turns a picture into such lines."""
        return told_lines(scene, scene.wording.moment(scene.view, moment), width)

    def drawn_lines(self, scene: Scene[S, B], place: str, width: int) -> Sequence[Text | Strip]:
        """A card that has just been drawn."""
        title, _, text = scene.wording.explain(scene.view, place).partition("\n")
        return [Text(title, f"bold {GOLD}"), *wrap(scene.tint(text), min(width, 66))]
