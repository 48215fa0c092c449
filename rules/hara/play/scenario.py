"""The hooks through which a scenario bends the general rules. The defaults are those of a co-operative game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.core.decision import Flow
from rules.core.english import listed
from rules.core.events import Change
from rules.hara.box import ids
from rules.hara.box.named import AME, SPORE
from rules.hara.box.terms import LAST_ROUND, MAX_SEATS, World
from rules.hara.play import decks, report
from rules.hara.play.asking import pick_or_draw
from rules.hara.play.hooks import Hooks
from rules.hara.play.pieces import name_of, of_kind, take_off, with_role
from rules.hara.state import Body, Ending, Figure, Play, Player, Position, Source, State, Target

INDESTRUCTIBLE = "it cannot be damaged"


class RollLine(NamedTuple):
    """One line of a roll table."""

    first: int
    last: int
    text: str
    effect: Callable[[Play], Flow[None] | None]

    @property
    def faces(self) -> str:
        return f"{self.first}-{self.last}" if self.last > self.first else str(self.first)


class Gauge(NamedTuple):
    """How near something is to winning or losing the game."""

    label: str
    value: int
    of: int


class Scenario(Hooks, adds_hooks=True):
    """One way to play: its briefing, the figures that it changes, and hooks that the general rules call."""

    title: str
    form = "co-operative"
    unit = "energy"
    seats: Sequence[int] = range(1, MAX_SEATS + 1)
    hero = ""
    """The champion whose story it is."""
    needs_hero = False
    reward = ""
    foes: tuple[str, ...] = ()
    chosen_foes = 0
    """How many more the players choose."""
    arrival = 0
    """The round in which they come, if that is fixed and not the first."""
    has_heroic = False
    story: str
    goal: str
    loss: str
    dooms = ""
    """What adds Doom, where that loses the game."""
    doom_counts = ""
    """Its name where it is a side's score."""
    rules: tuple[str, ...] = ()
    rolls: tuple[RollLine, ...] = ()
    later_rolls: tuple[RollLine, ...] = ()
    """The table of its second stage, if that differs."""
    event_texts: Mapping[str, str] = {}
    """What an Event does here in place of its own effects, by id."""
    triumph = ""
    """Why the players won."""

    last_round = LAST_ROUND
    defeats_bring_doom = False
    worlds_shift = True
    only_rifts_pay = False
    resilience_gold = 2
    dark_rift_rating = 0
    """0 where Dark Rifts cannot be closed."""
    victors_take_swords = True
    monsters_take_anima = False
    spores_are_cargo = False
    tokens_are_items = False
    side_names: tuple[str, ...] = ()

    # Setting up, and the start of each round.

    def form_sides(self, play: Play) -> Flow[None]:
        yield from ()

    @property
    def foe_count(self) -> int:
        return len(self.foes) + self.chosen_foes

    def choose_foes(self, play: Play) -> Flow[None]:
        state = play.state
        if state.heroic:
            state.foes.append(AME)
        while len(state.foes) < self.foe_count:
            yield from choose_foe(play, state.order[0], heroic_too=not self.has_heroic)

    def begin(self, play: Play) -> Flow[None]:
        yield from ()

    def spawns(self, state: State) -> bool:
        """Whether anything comes onto the map as this round opens. `open_round` is called only if so."""
        return True

    def open_round(self, play: Play) -> Flow[None]:
        state = play.state
        if state.round % 2:
            decks.spawn_worlds(play, state.day)
        else:
            decks.spawn_dusk(play, len(state.players) + 1)
        yield from ()

    def table(self, state: State) -> tuple[RollLine, ...]:
        return self.later_rolls if state.unsealed and self.later_rolls else self.rolls

    def flaw(self, position: Position) -> str:
        """What is impossible in a stored position, as far as this scenario's own pieces go."""
        return ""

    # Winning and losing.

    def doom_limit(self, state: State) -> int:
        """The Doom at which the players lose; 0 where there is none."""
        return 0

    def is_won(self, position: Position) -> bool:
        state = position.state
        return len(state.fallen) == len(state.foes)

    def ending(self, position: Position) -> Ending | None:
        state = position.state
        if self.is_won(position):
            beaten = listed(position.box.corrupted[foe].name for foe in state.fallen)
            return Ending(sorted(state.order), self.triumph or f"The champions defeated {beaten}.")
        if 0 < self.doom_limit(state) <= state.doom:
            return Ending([], f"Doom reached {self.doom_limit(state)}, so the scenario is lost.")
        return None

    def at_deadline(self, position: Position) -> Ending:
        return Ending([], f"Time ran out at {self.deadline}, with the goal unmet.")

    @property
    def deadline(self) -> str:
        return f"{'Dawn' if self.last_round % 2 else 'Dusk'} of Day {(self.last_round + 1) // 2}"

    def gauges(self, position: Position) -> Iterable[Gauge]:
        """Progress towards the goal, apart from Doom and the Corrupted's own bars."""
        return ()

    def score(self, player: Player, state: State) -> dict[str, int]:
        return {f"{colour.title()} energy": player.energy[colour] for colour in sorted(player.energy, reverse=True)}

    # What is allowed.

    def actions(self, position: Position, player: Player) -> list[str]:
        """The scenario's own options in the Adventure phase, which `act` carries out."""
        return []

    def act(self, play: Play, player: Player, option: str) -> Flow[None]:
        yield from ()

    def protection(self, position: Position, source: Source, target: Target) -> str:
        """Why the source can neither aim at the target nor hurt it, if that is so."""
        return INDESTRUCTIBLE if isinstance(target, Figure) and target.role == "dark-rift" else ""

    def extra_damage(self, position: Position, source: Source, target: Target, playing: str) -> int:
        return 0

    def card_bonus(self, player: Player, playing: str) -> int:
        return 0

    def health_cap(self, position: Position, player: Player) -> int:
        return position.box.figures.health

    def health_floor(self, position: Position, source: Source, figure: Figure) -> int:
        return 0

    def may_close_dark_rifts(self, position: Position, player: Player) -> bool:
        return self.dark_rift_rating > 0

    def can_be_seized(self, body: Body) -> bool:
        return isinstance(body, Player)

    def quarry(self, position: Position, figure: Figure, ability: str) -> Body | None:
        """What a Corrupted's ability goes for in place of its own choice."""
        return None

    def victim(self, position: Position, striker: Figure, reached: Sequence[Body], usual: Body | None) -> Body | None:
        return usual

    # What has just happened.

    def turn_ended(self, play: Play, player: Player) -> Flow[None]:
        yield from ()

    def corrupted_acted(self, play: Play, figure: Figure) -> None:
        pass

    def corrupted_turn_ended(self, play: Play) -> Flow[None]:
        yield from ()

    def landed(self, play: Play, body: Body) -> Flow[None]:
        yield from ()

    def transported(self, play: Play, figure: Figure, origin: str) -> None:
        pass

    def meet_spores(self, play: Play, player: Player) -> Flow[None]:
        """A Spore clings to whoever lands on it, unless they have one or it is their own side's."""
        spores = [each for each in of_kind(play.state, SPORE, player.space) if each.side != player.side]
        if spores and not player.spores:
            take_off(play.state, spores[0])
            catch_spore(play, player, name_of(play, spores[0]))
        yield from ()

    def energy_gained(self, play: Play, player: Player) -> None:
        pass

    def item_gained(self, play: Play, player: Player, item: str) -> Flow[None]:
        yield from ()

    def token_gained(self, play: Play, player: Player) -> None:
        pass

    def item_reclaimed(self, play: Play) -> None:
        pass

    def instead_of_event(self, play: Play, player: Player, card: str) -> Flow[None] | None:
        """What a triggered Event does in place of its own effects, if anything."""
        return None

    def rift_closed(self, play: Play, player: Player, passed: bool) -> None:
        pass

    def count_dark_rift(self, play: Play) -> None:
        """One has been closed, and nothing that this sets off has happened yet."""

    def dark_rift_closed(self, play: Play, player: Player) -> Flow[None]:
        yield from ()

    def quest_done(self, play: Play) -> None:
        pass

    def dropped(self, play: Play, body: Body) -> None:
        pass

    def monster_defeated(self, play: Play, card: str, source: Source) -> None:
        pass

    def resilience_lost(self, play: Play, figure: Figure, source: Source) -> None:
        pass

    def figure_defeated(self, play: Play, figure: Figure, source: Source) -> None:
        pass

    def player_defeated(self, play: Play, player: Player, source: Source) -> None:
        """Before they lose anything or leave their space."""
        if self.defeats_bring_doom:
            add_doom(play)

    def tile_falling(self, play: Play, tile: World) -> dict[str, str]:
        """Where any of those on it go instead of the usual place, by id."""
        return {}


class Contest(Scenario, adds_hooks=True):
    """Two sides of players, of which at most one wins."""

    def victory(self, position: Position, side: int) -> str:
        """Why a side has won, if it has."""
        raise NotImplementedError

    def ending(self, position: Position) -> Ending | None:
        first, second = self.victory(position, 0), self.victory(position, 1)
        if first and second:
            return Ending([], "Both sides reached their goal at once, so the game is drawn.")
        return won_by(position.state, int(not first), first or second) if first or second else None

    def at_deadline(self, position: Position) -> Ending:
        return Ending([], f"Neither side had won by {self.deadline}, so the game is drawn.")


_REGISTERED: dict[str, Scenario] = {}


def register(scenarios: Mapping[str, Scenario]) -> None:
    """Hands the scenarios to the rules, which cannot import them: each is written on top of the rules."""
    _REGISTERED.update(scenarios)


def scenario_of(state: State) -> Scenario:
    return _REGISTERED[state.scenario]


def won_by(state: State, side: int, reason: str) -> Ending:
    return Ending([player.seat for player in state.players if player.side == side], reason)


def add_doom(play: Play) -> None:
    play.state.doom += 1
    doom, counts = play.state.doom, scenario_of(play.state).doom_counts
    text = f"{counts}: {doom}" if counts else f"Doom rises to {doom}"
    play.deed(None, report.DOOM, text, places=(ids.place("goal"),), facts=(doom,))
    if play.state.doom + 1 == scenario_of(play.state).doom_limit(play.state):
        report.turning_point(play, "brink", "One more Doom loses the game")


def catch_spore(play: Play, player: Player, cause: str) -> None:
    player.spores += 1
    changes = (Change(player.seat, "spore", 1),)
    play.deed(player.seat, "spore", "catches a Spore", source=cause, places=report.at(player.space), changes=changes)


def dark_rifts(state: State) -> list[Figure]:
    return with_role(state, "dark-rift")


def choose_foe(play: Play, seat: int, *, heroic_too: bool = False) -> Flow[None]:
    cards = {name: card for name, card in play.box.corrupted.items() if name not in play.state.foes}
    ordinary = [name for name, card in cards.items() if not card.heroic]
    name = yield from pick_or_draw(play, seat, "foe", list(cards) if heroic_too else ordinary, ordinary)
    play.state.foes.append(name)
    play.move(seat, "foe", "chooses {}", cards[name], places=(ids.place("kind", name),))
