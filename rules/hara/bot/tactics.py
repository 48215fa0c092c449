"""Rules of thumb for the decisions that make a turn: what to play, where to go and what to hit."""

from collections.abc import Sequence

from rules.core.decision import Decision, subject
from rules.hara.bot import combos, kit
from rules.hara.bot.aims import aims_of
from rules.hara.bot.goals import Goal, goals, pursue, threats
from rules.hara.bot.kit import ACTIVATION, Blow, Outlook
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.ids import PlaceKind, Verb
from rules.hara.box.terms import DOJO
from rules.hara.box.vocabulary import Effects
from rules.hara.play import conditions, inventory, items, stocks, targeting
from rules.hara.play.pieces import body_called, companions, find, is_deadly, space_of, target_called
from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios.student_of_nature import INSIGHT
from rules.hara.state import Figure, Player, Position

_GOALS = 5
_HOPELESS = 3.0
"""How far behind the best an option may look and still be tried."""
_PLACES: dict[Verb, PlaceKind] = {"play": "ability", "use": "item", "power": "power"}


def best_first(scores: dict[str, float], margin: float = _HOPELESS) -> list[str]:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [option for option in ranked if scores[option] >= scores[ranked[0]] - margin]


def _left(position: Position, player: Player) -> int:
    turn = position.state.turn
    return turn.activations if turn.seat == player.seat else 0


def _edge(position: Position, player: Player) -> int:
    return targeting.damage_bonus(position, player, player, "")


def _pain(position: Position, player: Player, damage: int) -> float:
    damage -= player.shield
    if damage >= player.health:
        return aims_of(position.state).defeat + 2
    return max(0, damage) * (0.4 if player.health - damage <= 3 else 0.18)


def _rest(position: Position, player: Player) -> float:
    return sum(kit.stock_worth(position, player, what, amount) for what, amount in position.box.figures.rest.items())


def act(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    state, box = position.state, position.box
    left = _left(position, player) + (decision.kind == "activation")
    cards, wanted = kit.profiles(position, player), goals(position, player)[:_GOALS]
    row, edge, wary = state.geography[player.space], _edge(position, player), any(goal.closest for goal in wanted)
    reserve = kit.reserve(position, player) if state.turn.seat == player.seat else 0
    pain = _pain(position, player, sum(damage for _, damage in targeting.danger(position, player, player.space)))
    homesick = _rest(position, player) - 0.5 if player.space != DOJO else 0.0
    scores: dict[str, float] = {}
    for option in decision.options:
        verb, name = ids.read_option(option)
        if verb not in _PLACES:
            if (score := _free_action(position, player, verb, name, pain)) is not None:
                scores[option] = score
            continue
        if verb == "play":
            card = box.abilities[name]
            effects = conditions.half(player, name, card)
            (blow, extra, regained, might), cost = cards[name], int(not conditions.is_free(player, name, card))
            extra -= 0.6 * (card.tier == "ultimate") + 0.15 * len(card.cost)
            if bonus := scenario_of(state).card_bonus(player, ids.place("ability", name)):
                blow = blow._replace(damage=blow.damage + bonus)
        else:
            effects = conditions.effects_of(position, player, ids.place(_PLACES[verb], name))
            (blow, extra, regained, might), cost = kit.profile(position, player, effects), 0
            if not (any(blow) or extra or regained or might) and _is_idle(position, player, effects):
                continue
            extra -= _price(position, player, verb, name)
        played, more = name if verb == "play" else "", left - cost + regained > 0
        others = kit.kit_of(combos.profiles_after(position, player, effects, cards, played) if more else cards, played)
        regained = min(regained, max(0, len(others) - left + cost))
        rest = kit.outlook(others, left - cost + regained, wary)
        spare = max(0, reserve - blow.damage) if verb == "power" else reserve
        keen = edge + might * more
        best = max([pursue(goal, row[goal.space], blow, rest, keen, spare) for goal in wanted], default=0.0)
        steps = blow.before + blow.after
        flight = max(pain * bool(steps), homesick * (steps + rest.steps[-1] >= row[DOJO] and steps > 0))
        scores[option] = max(best, flight) + extra + ACTIVATION * (regained + min(1, left) - cost)
    if not left:
        idle = max((pursue(goal, row[goal.space], Blow(), kit.outlook((), 0, False)) for goal in wanted), default=0.0)
        scores.update({option: score + idle for option, score in scores.items() if option in ("end", "skip")})
    return best_first(scores)


def _is_idle(position: Position, player: Player, effects: Effects) -> bool:
    """Whether effects that a profile prices at nothing really would do nothing."""
    for effect in effects:
        if isinstance(effect, do.Steal):
            stock = "gold" if effect.what == "energy" else effect.what
            near = targeting.rivals_within(position, player, effect.range)
            if any(stocks.holding(position, each, stock) for each in near):
                return False
        elif isinstance(effect, do.Reset):
            if player.used or player.board:
                return False
        elif not isinstance(effect, do.Gain | do.Move | do.Transport):
            return False
    return True


def _price(position: Position, player: Player, verb: Verb, name: str) -> float:
    if verb == "power":
        return 0.2 + 0.2 * sum(position.box.champions[player.champion or ""].powers[name].cost.values())
    held = inventory.held(player, name)
    return (
        0.0 if held is None or not held.charges else 0.45 + (aims_of(position.state).item - 0.9) * (held.charges == 1)
    )


def _free_action(position: Position, player: Player, verb: Verb, name: str, pain: float) -> float | None:
    """None for what is never worth doing. A score far above the others leaves nothing to think about."""
    state = position.state
    match verb:
        case "end" | "skip":
            return 0.0
        case "close":
            return 50.0
        case "trigger":
            return 50.0 if player.health > 2 else 0.5
        case "deliver":
            return 50.0 if player.spirit >= 3 or not state.turn.activations else 0.5
        case "seal":
            hope = player.spirit + 3 * player.dreamstones + 6 - scenario_of(state).dark_rift_rating
            if hope >= 0:
                return 50.0 if hope >= 2 and player.health > 2 else 0.5
        case "exchange" | "direct":
            return 50.0 if verb == "exchange" else 6.0
        case "dreamstone" if name == "health":
            return 50.0 if (pain > 2 and not state.turn.activations) or player.health <= 2 else _ailing(player)
        case "dreamstone":
            return -0.3 if player.spirit <= 2 else None
        case "expose" if figure := find(state, name):
            return _expose(position, player, figure)
        case "give" if scenario_of(state).tokens_are_items and sum(player.tokens) < INSIGHT:
            mates = (each for each in items.neighbours(state, player) if each.side == player.side)
            return (
                1.0 if any(0 < INSIGHT - sum(each.tokens) <= max(player.tokens, default=0) for each in mates) else None
            )
    return None


def _ailing(player: Player) -> float | None:
    return 0.2 if player.health <= 5 else None


def _expose(position: Position, player: Player, figure: Figure) -> float | None:
    state, card = position.state, position.box.corrupted[figure.kind]
    distance = state.geography[player.space][figure.space]
    if card.weakness.escape:
        return 50.0
    if card.weakness.calms:
        return 0.3 if distance <= card.range and not state.turn.activations else None
    if not state.turn.activations or figure.health <= scenario_of(state).health_floor(position, player, figure):
        return None
    # It is paid for only when the Corrupted is the best goal, and the next card can hit it.
    blows = (profile[0] for profile in kit.profiles(position, player).values())
    near = any(blow.damage and distance - blow.before <= blow.range + card.weakness.range for blow in blows)
    return 1.5 * state.turn.activations if near and goals(position, player)[0].id == figure.id else None


def _prospect(position: Position, player: Player, wary: bool, pending: Effects = ()) -> Outlook:
    """What the cards left could do, once the `pending` effects of this one have happened."""
    cards, left = kit.profiles(position, player), _left(position, player)
    cards = combos.profiles_after(position, player, pending, cards, "") if pending and left else cards
    return kit.outlook(kit.kit_of(cards), left, wary)


def go(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    state = position.state
    body = body_called(state, str(decision.about[0]))
    if isinstance(body, Figure):
        return post(position, player, decision)
    if body is not player:
        danger = threats(position, body)
        return [max(decision.options, key=lambda option: danger.get(subject(option), 0))]
    wanted, geography = goals(position, player)[: _GOALS + 1], state.geography
    pending = conditions.after_moving(position, player)
    blow, _, _, might = kit.profile(position, player, pending)
    rest = _prospect(position, player, any(goal.closest for goal in wanted), pending)
    edge = _edge(position, player) + might
    active = state.turn.seat == player.seat
    reserve, danger = kit.reserve(position, player) * active, threats(position, player)
    staying = 0.25 if rest.steps[-1] or blow.after or not active else 1.0
    rows = [(goal, geography[goal.space], dict[int, float]()) for goal in wanted]
    barred = {each.space for each in state.figures if is_deadly(position, each)} - {player.space}
    scored: list[tuple[float, str, str]] = []
    for option in decision.options:
        space, best, second, chosen = subject(option), 0.0, 0.0, None
        for goal, row, known in rows:
            distance = row[space]
            if (got := known.get(distance)) is None:
                got = known[distance] = pursue(goal, distance, blow, rest, edge, reserve) - 0.02 * distance
            if got > best:
                best, second, chosen = got, best, goal
            elif got > second:
                second = got
        score = best + 0.15 * second - 20 * (space in barred)
        if damage := danger.get(space, 0):
            damage -= _silenced(position, chosen, best, space)
            score -= staying * _pain(position, player, damage)
        if space == DOJO:
            score += staying * _rest(position, player)
        scored.append((score, option, chosen.space if chosen and space != DOJO else ""))
    return _varied(scored)


def _silenced(position: Position, goal: Goal | None, got: float, space: str) -> int:
    """The attack of a Monster that is about to be defeated."""
    if goal is None or goal.id != goal.space or got < 0.45 * goal.worth:
        return 0
    return targeting.attack_strength(position, goal.id) if targeting.threatens(position, goal.id, space) else 0


def _varied(scored: list[tuple[float, str, str]]) -> list[str]:
    """Best first, but with one way to each goal before a second way to any."""
    seen: dict[str, int] = {}
    scores: dict[str, float] = {}
    for score, option, goal in sorted(scored, key=lambda each: -each[0]):
        seen[goal] = seen.get(goal, 0) + 1
        if seen[goal] <= 3:
            scores[option] = score - 0.8 * (seen[goal] - 1)
    return best_first(scores)


def post(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    """Where a companion should go: on a target, where the rest can join in."""
    state = position.state
    wanted = [goal for goal in goals(position, player) if goal.id][:_GOALS]
    blow = kit.profile(position, player, conditions.effects_of(position, player, state.turn.playing)).blow
    rest, own = _prospect(position, player, False), state.geography[player.space]
    hazards = {each.space for each in state.figures if each.role == "dark-rift" or is_deadly(position, each)}
    reach = max((getattr(each, "range", 0) for each in conditions.after_moving(position, player)), default=1)
    helped = Blow(0, blow.damage, kit.FARTHEST)
    worths = [(goal, pursue(goal, own[goal.space], helped, rest)) for goal in wanted]
    scored = []
    for option in decision.options:
        space = subject(option)
        row = state.geography[space]
        score, aim = max(
            ((got / (1 + 2 * max(0, row[goal.space] - reach)), goal.space) for goal, got in worths), default=(0.0, "")
        )
        scored.append((score - 0.05 * own[space] - 4 * (space in hazards), option, aim))
    return _varied(scored)[:3]


def aim(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    state = position.state
    wanted = {goal.id: goal for goal in goals(position, player)}
    rest, row = _prospect(position, player, True), state.geography[player.space]
    blow = Blow(0, int(decision.about[0]), kit.FARTHEST)
    scores = {}
    for option in decision.options:
        if goal := wanted.get(subject(option)):
            got = pursue(goal, row[goal.space], blow, rest, _edge(position, player), kit.reserve(position, player))
            wasted = goal.id == goal.space and got < 0.45 * goal.worth
            scores[option] = -0.1 if wasted else got + 0.01
        else:
            scores[option] = 0.0
    return best_first(scores, 1.5) if max(scores.values()) > 0 else best_first(scores)[:1]


def boost(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    """All that is offered if that finishes the target or the damage lasts; otherwise worth a thought."""
    most, short, target = decision.options[0], int(decision.about[1]), str(decision.about[2])
    lasting = space_of(target_called(position.state, target)) != target
    if int(subject(most)) >= short or lasting:
        return [most, decision.options[-1]]
    damage = _prospect(position, player, False).damage[-1][
        min(kit.FARTHEST, position.state.geography[player.space][target])
    ]
    needed = short - damage
    return (
        [ids.option("boost", needed), ids.option("boost", 0)]
        if 0 < needed <= int(subject(most))
        else [ids.option("boost", 0), most]
    )


def pick_companion(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    row = position.state.geography[player.space]
    near = sorted(companions(position.state, player), key=lambda each: row[each.space])
    return [option for each in near if (option := ids.option("figure", each.id)) in decision.options][:2]


def allot(position: Position, player: Player, decision: Decision) -> Sequence[str]:
    prices, scores = aims_of(position.state).energy_prices(position, player), {}
    for option in decision.options:
        what, amount = ids.read_portion(option)
        if what in stocks.RESTORATIVES:
            worth = kit.stock_worth(position, player, what, amount) * 1.6
        else:
            worth = prices[what][min(amount, 10)]
        scores[option] = worth / amount + 0.001 * amount
    return best_first(scores, 0.5)[:3]
