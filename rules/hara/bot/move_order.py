"""Each decision's options by rule of thumb, best first."""

from collections.abc import Callable, Sequence

from rules.core.decision import Decision, subject
from rules.hara.bot import kit, tactics
from rules.hara.bot.aims import aims_of
from rules.hara.bot.goals import threats
from rules.hara.box import ids
from rules.hara.box.geography import survey
from rules.hara.box.ids import Question
from rules.hara.box.named import STATION
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.box.types import Ability
from rules.hara.play import stocks
from rules.hara.play.asking import question
from rules.hara.state import Player, Position

Rule = Callable[[Position, Player, Decision], Sequence[str]]


def rank(position: Position, decision: Decision) -> Sequence[str]:
    rule = _RULES.get(question(decision))
    return rule(position, position.state.players[decision.seat], decision) if rule else decision.options[:4]


def _first(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    return decision.options[:1]


def _last(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    return decision.options[-1:]


def _challenge(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    rating, die = map(int, decision.about)
    options, for_energy = list(decision.options), ids.read_place(position.state.turn.playing)[0] == "card"
    if ids.option("dreamstone", "spirit") in options:
        short = rating - player.spirit - (die or 1)
        helps = 0 < short <= position.box.figures.dreamstone * player.dreamstones
        options.insert(0 if helps and not for_energy else len(options), options.pop())
    return options[:3]


def _strength(position: Position, player: Player, card: Ability) -> float:
    halves = [kit.profile(position, player, half) for half in (card.hand, card.board) if half]
    blows = (
        0.45 * (b.before + b.after) + (b.damage + might) * (0.6 + 0.15 * b.range) + extra + more
        for b, extra, more, might in halves
    )
    return sum(blows) / len(halves) + 1.2 * bool(card.free)


def _learn(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    abilities = position.box.abilities
    return tactics.best_first(
        {each: _strength(position, player, abilities[subject(each)]) for each in decision.options}, 1.0
    )


def _summon(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    return decision.options[:1] if subject(decision.options[0]) == player.space else _safest(position, player, decision)


def _safest(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    danger = threats(position, player)
    return sorted(decision.options, key=lambda option: danger.get(subject(option), 0))[:2]


def _summoned(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    prices = aims_of(position.state).energy_prices(position, player)
    rifts = {option: position.box.rifts[subject(option)] for option in decision.options}
    return [max(rifts, key=lambda option: prices[rifts[option].colour][min(10, rifts[option].passed)])]


def _place(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    """Stations far from the Corrupted and from each other; a decoy far from its maker."""
    state = position.state
    others = [each.space for each in state.figures if each.role in ("corrupted", "station")]
    shunned = others if decision.about[0] == STATION else [player.space]
    return [max(decision.options, key=lambda at: min((state.geography[subject(at)][e] for e in shunned), default=0))]


def _accept_anima(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    return ["yes" if position.state.players[int(decision.about[0])].side == player.side else "no"]


def _friends_first(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    """For anima and Activations: oneself, then teammates, and never a rival."""
    team = {name: each for each in position.state.team(player.side) for name in (each.id, str(each.seat))}
    liked = [each for each in decision.options if subject(each) in team]
    liked.sort(key=lambda each: team[subject(each)] is not player)
    allies = [each for each in decision.options if subject(each) in position.state.cards]
    return (liked + allies)[:3] or decision.options[-1:]


def _revoke(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    rivals = [ids.option("host", each.id) for each in position.state.players if each.side != player.side]
    own, turn = ids.option("host", player.id), position.state.turn
    # His own anima is worth cashing in only if a hit can follow.
    cashed = [own] if own in decision.options and turn.activations else []
    return [each for each in decision.options if each in rivals] or [*cashed, "skip"]


def _give_up(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    return [ids.option("give-up", max(COLOURS, key=player.energy.__getitem__))]


def _portion(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    """A cost falls on whoever has most, and a gift on whoever has least."""
    what, sign = str(decision.about[0]), 1 if decision.kind == "divide" else -1
    players = position.state.players

    def need(option: str) -> tuple[int, int]:
        seat, part = ids.read_portion(option)
        return sign * stocks.holding(position, players[int(seat)], what), part

    return [min(decision.options, key=need)]


def _gift(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    return [each for each in reversed(decision.options) if ids.read_option(each)[0] == "token"] or decision.options


def _swap(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    """Puts the Dojo as far from the Dark Rifts as it can be."""
    state = position.state
    layouts = {ids.option("swap", tile): state.layout.swapped(tile) for tile in state.layout.tiles if tile != "dojo"}
    rifts = [each.space for each in state.figures if each.role == "dark-rift"]

    def threat(option: str) -> float:
        row = survey(layouts.get(option, state.layout))[DOJO]
        return sum(1 / max(1, row[space]) for space in rifts) - 0.1 * (option == "skip")

    return [min(decision.options, key=threat)]


_RULES: dict[Question, Rule] = {
    **dict.fromkeys(("act", "activation"), tactics.act),
    **dict.fromkeys(("move", "transport"), tactics.go),
    **dict.fromkeys(("aim", "ally-aim"), tactics.aim),
    **dict.fromkeys(("champion", "foe", "recall"), _last),
    **dict.fromkeys(("side", "share", "recast", "accept-gift", "armour", "peek", "exchange"), _first),
    **dict.fromkeys(("absorb", "offering", "purge", "lunge", "darken", "mover", "rival-aim"), _first),
    **dict.fromkeys(("sire", "spur"), _friends_first),
    **dict.fromkeys(("divide", "collect"), _portion),
    "boost": tactics.boost,
    "deploy": tactics.post,
    "companion": tactics.pick_companion,
    "allot": tactics.allot,
    "challenge": _challenge,
    "level-up": _learn,
    "summon": _summon,
    "summon-rift": _summoned,
    "start": _safest,
    "place": _place,
    "accept-anima": _accept_anima,
    "revoke": _revoke,
    "give-up": _give_up,
    "gift": _gift,
    "swap": _swap,
}
