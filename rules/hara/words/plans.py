"""The best way found to a space, or to defeat what is on it, as ordinary choices. Each plan is run by the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.decision import Decision, Flow, subject
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.box.geography import FAR
from rules.hara.box.terms import DOJO
from rules.hara.play import actions, endings, targeting
from rules.hara.play.asking import question
from rules.hara.play.pieces import find, id_of, is_deadly, is_present, space_of
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Play, Player, PlayerView, Target
from rules.hara.words import outlook, reach
from rules.hara.words.reach import Card, Sketch

UNDERFOOT = ("close", "trigger", "seal", "deliver", "exchange")
"""The verbs of what is done for free on reaching a space."""
_TRIED = 2
"""How many of the cheapest sketches are run, and then of the strongest."""
_PASSES = ("skip", "no")
_REWARDS = ("allot", "level-up", "share", "challenge", "discard", "give-up", "absorb", "spore")
"""Questions that a plan never answers for the player."""


class Plan(NamedTuple):
    options: tuple[str, ...] = ()
    stops: tuple[str, ...] = ()
    """Where the champion lands on the way."""
    cost: int = 0
    """In Activations."""
    target: str = ""
    dealt: int = 0
    done: bool = False
    """It defeats its target or takes a Resilience token, or without a target it gets there."""
    hurt: int = 0
    """On the way, and by ending the turn where it ends."""
    wins: bool = False


_NONE = Plan()


class _Run:
    """Plays some cards on a fork, answers their questions with the goal in mind, and notes each choice."""

    def __init__(self, seat: int, space: str, target: str, cards: Sequence[Card]) -> None:
        self.seat, self.space, self.target, self.cards = seat, space, target, list(cards)
        self.options: list[str] = []
        self.stops: list[str] = []
        self.cost = 0

    def standing(self) -> tuple[int, int]:
        """The target's lives, counted so that a defeat lowers them, and its Health."""
        state, seat = self.play.state, ids.seat_of(self.target)
        if seat is not None:
            return -state.players[seat].defeats, state.players[seat].health
        if is_present(self.play, self.target):  # Another card may have taken a defeated Monster's space.
            return 1, targeting.health_left(self.play, self.target)
        figure = find(state, self.target)
        return (max(1, figure.resilience), figure.health) if figure else (0, 0)

    @property
    def done(self) -> bool:
        return (
            self.standing()[0] < self.began[0] if self.target else self.space in (self.player.space, *self.stops[-1:])
        )

    def run(self, play: Play) -> Flow[None]:
        # Events are half the cost of a trial, and only on the Dojo can a defeat be the price of a goal.
        play.logging = self.space == DOJO
        self.play, self.player = play, play.state.players[self.seat]
        self.began = self.standing()
        while self.cards and not self.done and self._may(option := self.cards[0].option):
            self.options.append(option)
            self.cost += self.cards[0].cost
            yield from actions.take(play, self.player, option)
            endings.end_if_decided(play)
            self.cards.pop(0)
        if self.done and not self.target and not play.state.turn.over:
            menu = actions.menu(play, self.player)
            self.options += [option for option in menu if ids.read_option(option)[0] in UNDERFOOT][:1]

    def _may(self, option: str) -> bool:
        return not self.play.state.turn.over and option in actions.menu(self.play, self.player)

    def answer(self, decision: Decision) -> str | None:
        if decision.seat != self.seat or question(decision) in _REWARDS or self.done:
            return None
        self.options.append(option := self._best(decision))
        return option

    def _best(self, decision: Decision) -> str:
        options, row = decision.options, self.play.state.geography[self.space]
        match question(decision):
            case "move" | "transport" if decision.about[0] == self.player.id:
                step = self._step(options)
                self.stops += {subject(step)} - {self.player.space}
                return step
            case "move" | "deploy":
                return min(options, key=lambda option: row.get(subject(option), FAR))
            case "boost":
                return options[0 if decision.about[2] == self.target else -1]
            case "recast":
                return options[0]
        own_anima = [ids.option("host", self.player.id)] * (question(decision) == "sire")
        wanted = (ids.option("hit", self.target), *own_anima, *_PASSES)
        return next((option for option in wanted if option in options), options[0])

    def _step(self, options: Sequence[str]) -> str:
        """As near as the hits still to come need, by the safest way, and no farther."""
        play, player, state = self.play, self.player, self.play.state
        near = min((card.range for card in self.cards if card.damage), default=0) if self.target else 0
        deadly = {each.space for each in state.figures if is_deadly(play, each)} - {player.space}
        row, here = state.geography[self.space], state.geography[player.space]
        short = {option: FAR if subject(option) in deadly else max(near, row[subject(option)]) for option in options}
        least = min(short.values())

        def risk(option: str) -> tuple[int, int, int]:
            space = subject(option)
            danger = sum(damage for by, damage in targeting.danger(play, player, space) if id_of(by) != self.target)
            return len(targeting.ambushers(play, player.space, space)), danger, here[space]

        best = [option for option in options if short[option] == least]
        return min(best, key=risk) if best[1:] else best[0]


def _tried(view: PlayerView, seat: int, space: str, target: str, cards: Sequence[Card]) -> Plan:
    """A plan that would get its player defeated, on the way or for want of a card to leave by, is no plan."""
    run, before = _Run(seat, space, target, cards), view.state.players[seat]
    events = view.trial(run.run, run.answer).events
    state, player, done = run.play.state, run.player, run.done
    wins = state.ending is not None and seat in state.ending.winners
    lurking = max(0, sum(damage for _, damage in targeting.danger(run.play, player, player.space)) - player.shield)
    falls = player.defeats > before.defeats or (lurking >= player.health and not state.turn.activations)
    if falls and not wins and not outlook.is_price_of_goal(events, player):
        return _NONE
    dealt = run.began[1] - (0 if done else run.standing()[1])
    hurt = max(0, before.health - player.health) + lurking
    return Plan(tuple(run.options), tuple(run.stops), run.cost, target, dealt, done, hurt, wins)


def _sketches(view: PlayerView, seat: int, space: str) -> list[Sketch]:
    state, player, card = view.state, view.state.players[seat], view.state.cards.get(space)
    held, away = reach.cards(view, seat), state.geography[player.space][space]
    kinds = {"dojo": space == DOJO, "monster": card in view.box.monsters, "rift": card in view.box.rifts}
    goal = next((kind for kind, here in kinds.items() if here and any(each.jump[0] == kind for each in held)), "none")
    return reach.sketches(held, state.turn.activations, away, goal)


def _attempts(view: PlayerView, seat: int, target: Target) -> Iterator[tuple[Card, ...]]:
    """The cheapest that may be enough, and then the hardest, since a bonus that they count on may lapse on the way."""
    player, shots = view.state.players[seat], reach.shots(view, seat)
    health = targeting.health_left(view, target) - targeting.damage_bonus(view, player, player, target)
    sketches, spare = _sketches(view, seat, space_of(target)), sum(shot.damage for shot in shots)
    enough = [each for each in sketches if each.damage >= max(1, health + targeting.is_armored(view, target))]
    yield from (each.cards for each in enough[:_TRIED])
    yield from (each.cards for each in sorted(enough[_TRIED:], key=lambda each: -each.damage)[:_TRIED])
    helped = [each for each in sketches if shots and each.left <= shots[0].range and each.damage + spare >= health]
    yield from (each.cards + shots for each in sorted(helped, key=lambda each: -each.damage)[:_TRIED])
    if not isinstance(target, str):  # A Monster's wounds close, but anything else is worth wounding.
        hardest = sorted((each for each in sketches if 0 < each.damage < health), key=lambda each: -each.damage)
        yield from (each.cards for each in hardest[:_TRIED])


def is_planning(view: PlayerView, seat: int) -> bool:
    return view.decision is not None and (view.decision.seat, question(view.decision)) == (seat, "act")


@per_view
def _shortfalls(view: PlayerView) -> dict[tuple[tuple[Card, ...], int], int]:
    """What some cards really dealt from so far away, where that was too little. They are not tried again for more."""
    return {}


def _attack(view: PlayerView, seat: int, target: Target) -> Plan:
    best, known, health = _NONE, _shortfalls(view), targeting.health_left(view, target)
    away = view.state.geography[view.state.players[seat].space][space_of(target)]
    for cards in _attempts(view, seat, target):
        if isinstance(target, str) and known.get((cards, away), health) < health:
            continue
        if (plan := _tried(view, seat, space_of(target), id_of(target), cards)).done:
            return plan
        if not isinstance(target, str):
            best = max(best, plan, key=lambda each: each.dealt)
        elif plan.options and not targeting.is_armored(view, target):
            known[cards, away] = plan.dealt
    return best


@per_view
def _hardest(view: PlayerView, seat: int, away: int) -> int:
    """The most that could be dealt to a Monster so far away, which rules out most of them at once."""
    player, held = view.state.players[seat], reach.cards(view, seat)
    goal = "monster" if any(card.jump[0] == "monster" for card in held) else "none"
    most = max(each.damage for each in reach.sketches(held, view.state.turn.activations, away, goal))
    return (
        most + sum(shot.damage for shot in reach.shots(view, seat)) + targeting.damage_bonus(view, player, player, "")
    )


@per_view
def to_defeat(view: PlayerView, seat: int, space: str) -> Plan:
    """A sure way to defeat the Monster on a space this turn. It may miss one."""
    state = view.state
    if not is_planning(view, seat) or state.cards.get(space) not in view.box.monsters or space in state.allies:
        return _NONE
    away = state.geography[state.players[seat].space][space]
    return _attack(view, seat, space) if targeting.health_left(view, space) <= _hardest(view, seat, away) else _NONE


def _enemies(view: PlayerView, player: Player, space: str) -> Iterator[Figure | Player]:
    """Whom a player would mean by pointing at a space. The Dojo, or a card, matters more than a player on it."""
    state = view.state
    figures = sorted((each for each in state.figures if each.space == space), key=lambda each: -each.resilience)
    players = [] if space == DOJO or space in state.cards else [each for each in state.players if each.space == space]
    bodies: list[Figure | Player] = [*figures, *players]
    for body in bodies:
        if body.health and body.side != player.side and not scenario_of(state).protection(view, player, body):
            yield body


@per_view
def to_reach(view: PlayerView, seat: int, space: str) -> Plan:
    """Or else to come as near as the cards allow. It keeps the hardest hits for later."""
    player = view.state.players[seat]
    away = view.state.geography[player.space][space]
    ways = [each for each in _sketches(view, seat, space) if each.left < away or not away]
    ways.sort(key=lambda each: (each.left, each.cost, len(each.cards), sum(card.damage for card in each.cards)))
    best = _NONE
    for way in ways[: 2 * _TRIED]:
        if (plan := _tried(view, seat, space, "", way.cards)).done:
            return plan
        if plan.stops and not best.stops:
            best = plan
            if way.left:
                break
    return best


@per_view
def plan_for(view: PlayerView, seat: int, space: str) -> Plan:
    """What pointing at a space stands for."""
    attacks = (_attack(view, seat, each) for each in _enemies(view, view.state.players[seat], space))
    ways = (plan for plans in (attacks, [to_defeat(view, seat, space)]) for plan in plans if plan.options)
    return next(ways, None) or to_reach(view, seat, space)
