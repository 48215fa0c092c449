"""How civilizations, tapestry cards and space tiles step into play.

Most say it all in data, with `on`, `perks` and `bans`. One of a kind names a `Script`, which overrides the moments
that concern it. The rules announce each moment, and never test for a name.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rules.core.decision import Flow, subject
from rules.tapestry.box.terms import BUILDINGS, Perk
from rules.tapestry.play import benefits, seats
from rules.tapestry.play.asking import choose, choose_card, named
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.seats import say
from rules.tapestry.state import Held, Play, Player, Position, Tech

SCRIPTS: dict[str, type[Script]] = {}
_LISTENING: defaultdict[str, dict[str, type[Script]]] = defaultdict(dict)


def has_perk(position: Position, seat: int, perk: Perk) -> bool:
    powers = position.box.powers
    return any(perk in powers[held.power].perks for held in position.state.players[seat].powers)


def fire(play: Play, seat: int, *triggers: str) -> Flow[None]:
    """Gives a seat what its powers list `on` these triggers."""
    powers = play.box.powers
    for held in play.state.players[seat].powers[:]:
        if on := powers[held.power].on:
            for trigger in triggers:
                if trigger in on:
                    yield from resolve(play, seat, on[trigger], held.power)


def scripts(play: Play, seat: int, moment: str) -> list[Script]:
    """A seat's scripts that override the method of this name."""
    listening, powers, found = _LISTENING[moment], play.box.powers, []
    for held in play.state.players[seat].powers:
        if (name := powers[held.power].script) in listening:
            found.append(listening[name](play, seat, held))
    return found


def rival_scripts(play: Play, seat: int, moment: str) -> list[Script]:
    listening, powers, players = _LISTENING[moment], play.box.powers, play.state.players
    return [
        listening[name](play, other, held)
        for other in seats.opponents(play.state, seat)
        for held in players[other].powers
        if (name := powers[held.power].script) in listening
    ]


def script_of(play: Play, seat: int, held: Held) -> Script:
    return SCRIPTS.get(play.box.powers[held.power].script, Script)(play, seat, held)


def recount(play: Play, seat: int) -> Flow[None]:
    for script in scripts(play, seat, "counts_changed"):
        yield from script.counts_changed()


def take_effect(play: Play, seat: int, held: Held) -> Flow[None]:
    """A tapestry card is played or copied, or a space tile explored."""
    power = play.box.powers[held.power]
    if power.lasts:
        play.state.players[seat].powers.append(held)
    yield from resolve(play, seat, power.now, held.power)
    yield from script_of(play, seat, held).played()


def announce_advance(play: Play, seat: int, track: str, space: int) -> Flow[None]:
    powers, listening = play.box.powers, _LISTENING["advanced"]
    for other, player in enumerate(play.state.players):
        for held in player.powers[:]:
            power = powers[held.power]
            if power.on and (
                benefit := power.on.get(f"advance-{track}" if other == seat else f"rival-advance-{track}")
            ):
                yield from resolve(play, other, benefit, held.power)
            if other == seat and power.script in listening:
                yield from script_of(play, seat, held).advanced(track, space)


def discard_pieces(player: Player, held: Held) -> None:
    player.lost += [piece for piece in held.pieces if piece in BUILDINGS]
    player.landmarks = [landmark for landmark in player.landmarks if landmark not in held.pieces]


def _nothing() -> Flow[None]:
    yield from ()


def _no() -> Flow[bool]:
    yield from ()
    return False


class Script:
    """Registered under its class name, as `age-of-sail` for `AgeOfSail`."""

    GIVES: ClassVar[Sequence[str]] = ()
    ROWS: ClassVar[Sequence[str]] = ()
    """The entries of `gives` and `rows` that its component must have."""
    MARK: ClassVar[str] = r"cell:[a-z0-9-]+:\d+"
    """What each of its marks must look like."""
    MARKS: ClassVar[str] = "Used"
    """What the mat calls them."""

    def __init_subclass__(cls) -> None:
        name = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
        SCRIPTS[name] = cls
        for moment in vars(cls):
            _LISTENING[moment][name] = cls
        if "host" in vars(cls):
            benefits.HOSTS.add(name)

    def __init__(self, play: Play, seat: int, held: Held) -> None:
        self.play, self.seat, self.held = play, seat, held
        self.state, self.box, self.source, self.marks = play.state, play.box, held.power, held.marks
        self.player, self.power = play.state.players[seat], play.box.powers[held.power]

    def gain(self, benefit: str) -> Flow[bool]:
        return resolve(self.play, self.seat, benefit, self.source)

    def give(self, key: str) -> Flow[bool]:
        return self.gain(self.power.gives[key])

    def ask(self, prompt: str, options: Sequence[str] | dict[str, str], *, may: bool = False) -> Flow[str]:
        """A dict pairs each option with the benefit that it will bring."""
        return choose(self.seat, "power", self.source, options, prompt, may=may)

    def pick(self, prompt: str, verb: str, names: Iterable[object], *, may: bool = False) -> Flow[str]:
        return subject((yield from self.ask(prompt, named(verb, names), may=may)))

    def pick_card(self, prompt: str, verb: str, cards: Callable[[], Iterable[str]], *, may: bool = True) -> Flow[str]:
        return choose_card(self.play, self.seat, "power", self.source, verb, cards, prompt, may=may)

    def say(self, text: str, *values: object) -> None:
        say(self.play, self.seat, text + " ({})", *values, self.power.name)

    def next_cells(self) -> dict[str, str]:
        """The first unmarked cell of each row, with its benefit."""
        found = {}
        for row, cells in self.power.rows.items():
            free = (at for at in range(len(cells)) if f"cell:{row}:{at + 1}" not in self.marks)
            if (at := next(free, None)) is not None:
                found[f"cell:{row}:{at + 1}"] = cells[at]
        return found

    def marked_cells(self) -> list[str]:
        cells = ((row, at, cell) for row, each in self.power.rows.items() for at, cell in enumerate(each, 1))
        return [cell for row, at, cell in cells if f"cell:{row}:{at}" in self.marks]

    def by_count(self, row: str, count: int) -> Flow[bool]:
        """Gains from a table by number, whose last entry serves for any more."""
        cells = self.power.rows[row]
        return self.gain(cells[min(count, len(cells)) - 1] if count else "")

    # Arriving and leaving.

    def played(self) -> Flow[None]:
        """A card or space tile takes effect, after its `now`."""
        return _nothing()

    def may_be_redrawn(self) -> bool:
        return False

    def start(self, mid_game: bool) -> Flow[None]:
        """A civilization arrives, after its `now`."""
        return _nothing()

    def after_draft(self) -> Flow[None]:
        return _nothing()

    def leave(self) -> None:
        """A civilization is lost."""

    # Turns.

    def first_income(self) -> Flow[None]:
        """The end of income turn 1."""
        return _nothing()

    def income(self) -> Flow[None]:
        """Step 1 of income turns 2 to 5."""
        return _nothing()

    def collecting(self, resources: dict[str, int]) -> Flow[None]:
        """Step 4, before these resources are taken."""
        return _nothing()

    def has_free_action(self) -> bool:
        return False

    def free_action(self) -> Flow[None]:
        return _nothing()

    def end_turn(self) -> Flow[None]:
        return _nothing()

    def end_game(self) -> Flow[None]:
        """The end of income turn 5."""
        return _nothing()

    def counts_changed(self) -> Flow[None]:
        """Tech cards, districts, territories or finished tracks."""
        return _nothing()

    # Tracks.

    def advanced(self, track: str, space: int) -> Flow[None]:
        return _nothing()

    def replace_benefit(self, space: int) -> Flow[bool]:
        return _no()

    def rival_took_benefit(self, rival: int, track: str, space: int) -> Flow[None]:
        return _nothing()

    # Buildings.

    def can_host(self, piece: str) -> bool:
        """Whether an income building or landmark could go here instead of the city."""
        return False

    def host(self, piece: str) -> Flow[None]:
        return _nothing()

    def built(self, covered_rough: int) -> Flow[None]:
        """A piece went into the city, over these impassable plots."""
        return _nothing()

    def completed_district(self, district: int) -> Flow[None]:
        return _nothing()

    def gained_landmark(self, landmark: str) -> Flow[None]:
        return _nothing()

    def rival_gained_landmark(self, rival: int) -> Flow[None]:
        return _nothing()

    # Cards and tiles.

    def replace_rival_draw(self, rival: int) -> Flow[bool]:
        return _no()

    def gained_card(self) -> Flow[bool]:
        """The new card is the hand's last. True if it has left the hand."""
        return _no()

    def gained_tiles(self, tiles: Sequence[str]) -> Flow[None]:
        return _nothing()

    def invented(self, card: Tech) -> Flow[None]:
        return _nothing()

    def upgraded(self, row: int) -> Flow[None]:
        return _nothing()

    def rival_card_rose(self, rival: int, card: Tech, row: int, by: int) -> Flow[None]:
        return _nothing()

    # The map.

    def before_explore(self) -> Flow[None]:
        return _nothing()

    def can_host_tile(self) -> bool:
        return False

    def host_tile(self, tile: str) -> Flow[None]:
        return _nothing()

    def replace_side_vp(self, tile: str, vp: int) -> Flow[bool]:
        return _no()

    def laid_tile(self, at: str) -> Flow[None]:
        return _nothing()

    def replace_conquest(self) -> Flow[bool]:
        return _no()

    def truce(self) -> int | None:
        """The seat that this one may neither conquer nor be conquered by."""
        return None

    def took_outpost(self) -> Flow[None]:
        return _nothing()

    def conquered_empty(self, at: str) -> Flow[None]:
        return _nothing()

    def took_dice(self, at: str, red: str) -> Flow[None]:
        return _nothing()

    def rival_left_die(self, at: str, face: str) -> Flow[None]:
        return _nothing()
