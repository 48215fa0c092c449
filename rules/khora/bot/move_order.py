"""Rules of thumb: quick guesses at what each option is worth, in VP. Rollouts play by them."""

from collections.abc import Iterable
from typing import cast

from rules.core.decision import Decision
from rules.khora.box import vocabulary as words
from rules.khora.box.terms import COLOURS, TILE_NUMBER, Colour, Track, Trigger
from rules.khora.box.types import Box, Power
from rules.khora.play import city
from rules.khora.play.events import could_swap_for_achievement
from rules.khora.state import Player, Position

_USES_A_ROUND = {
    "tax": 0.7,
    "trade": 0.6,
    "military": 0.6,
    "culture": 0.4,
    "card": 0.25,
    "development": 0.25,
    "no-progress": 0.25,
}
_PERK_A_ROUND = {"advances": 0.5, "explores": 0.9, "explore-discount": 0.6, "free-economy": 1.2, "minor-discount": 0.3}


class MoveOrder:
    """One player's rough prices at one moment."""

    def __init__(self, position: Position, player: Player) -> None:
        self.position, self.box, self.player = position, position.box, player
        self.left = left = len(position.state.events) - position.state.round
        drachma = min(0.8, 0.25 + 0.15 * left)
        self.prices: dict[str, float] = {
            "vp": 1.0,
            "drachmas": drachma,
            "philosophy": 1.5 if left else 0.7,
            "citizens": (0.55 if player.citizens < 6 else 0.25) * bool(left),
            "troops": min(0.75, 0.35 * left + 0.05),
            "tax": 0.6 * left,
            "glory": sum(player.majors.values()) + 0.45 * left,
            "dice": 4.0 * left,
        }
        self.major = player.glory + 0.4 * left

    def token(self, colour: Colour) -> float:
        player, worth = self.player, 0.2
        held = player.minors[colour] + player.majors[colour]
        for weight, power in zip(
            (3.5, 2.5, 1.5), self.box.cities[player.city].developments[player.developments :], strict=False
        ):
            if power.needs.get(colour, 0) > held:
                worth = weight
                break
        return worth * min(1.0, 0.3 + 0.25 * self.left)

    def level(self, track: Track) -> float:
        now = getattr(self.player, track)
        level = self.box.next_level(track, now)
        if level is None:
            return 0.0
        worth = (0.4 if track in ("economy", "culture") else 0.6) * self.left
        for what, count in level.reward.items():
            worth += self.prices[what] * count
        if self.left > 1 and (after := self.box.next_level(track, now + 1)):
            worth += 0.35 * max(0.0, sum(self.prices[w] * n for w, n in after.reward.items()) - after.price * 0.6)
        return worth

    def effects(self, effects: Iterable[words.Effect]) -> float:
        worth = 0.0
        for effect in effects:
            match effect:
                case words.Gain():
                    worth += self.prices[effect.what] * city.amount_of(self.player, effect)
                case words.If():
                    worth += self.effects(effect.then) * (
                        0.8 if city.holds(self.position, self.player, effect.test) else 0.1
                    )
                case words.FreeLevel():
                    worth += (self.level(effect.track) + 1) * effect.times
                case words.AnyLevels():
                    worth += 4.0 * effect.count
                case words.TakeAction():
                    worth += (6.0 if effect.action in ("military", "culture") else 2.0) * effect.times
                case words.Choose():
                    worth += max(self.effects((option,)) for option in effect.options)
                case _:
                    worth += 1.5
        return worth

    def lasting(self, power: Power) -> float:
        """What a power in play has yet to bring."""
        worth = 0.0
        for trigger, effects in power.on.items():
            worth += self.effects(effects) * _USES_A_ROUND.get(trigger, 0.15) * self.left
        for perk in power.perks:
            worth += _PERK_A_ROUND.get(perk, 0.6) * self.left
        return worth + (2.0 if power.glory_swap else 0.0)

    def promise(self, power: Power) -> float:
        """Bringing a power into play, net of its price in Drachmas."""
        worth = self.effects(power.now) if power.now else self.lasting(power)
        if power.end:
            worth += self.effects(power.end) * (1 + 0.2 * self.left) + 0.5 * self.left
        return worth - power.price * self.prices["drachmas"]

    def power(self, power: Power) -> float:
        """The same, now, with Philosophy standing in for missing tokens."""
        return self.promise(power) - city.waiver(self.box, self.player, power) * self.prices["philosophy"]

    def space(self, name: str, spared: int) -> float:
        space, prices = self.box.spaces[name], self.prices
        worth = space.vp + space.drachmas * prices["drachmas"] - max(0, space.lose - spared) * prices["troops"]
        for colour in space.minors:
            worth += self.token(colour)
        for colour in space.majors:
            worth += self.token(colour) + self.major
        return worth

    def action(self, action: str) -> float:
        box, player, prices = self.box, self.player, self.prices
        worth = 0.0
        for waiting in city.in_force(box, player).waiting.get(action, ()):
            worth += self.effects(waiting.on[cast(Trigger, action)])
        match action:
            case "philosophy":
                return worth + prices["philosophy"]
            case "legislation":
                return worth + 3 * prices["citizens"] + 0.1 * self.left
            case "culture":
                return worth + player.culture
            case "trade":
                return worth + (player.economy + 1) * prices["drachmas"] * (1.25 if player.drachmas < 5 else 0.8)
            case "military":
                troops, spaces = player.troops + player.military, box.spaces
                reach = (name for name in self.position.state.board if spaces[name].need <= troops)
                # The hardest space of each colour is nearly always its best.
                hardest = {spaces[name].minors + spaces[name].majors: name for name in reach}
                best = max((self.space(name, 0) for name in hardest.values()), default=0.0)
                return worth + player.military * prices["troops"] + max(0.0, best)
            case "politics":
                cards = (box.cards[card] for card in player.hand)
                return max(
                    (self.power(card) + 0.5 for card in cards if city.can_afford(box, player, card)), default=-1.0
                )
        power = city.next_development(box, player)
        return worth + self.power(power) + self.left if power and city.can_afford(box, player, power) else -1.0


def rank(position: Position, decision: Decision) -> list[str]:
    player = position.state.players[decision.seat]
    move_order = MoveOrder(position, player)
    options = decision.options
    if decision.kind == "accept":
        return ["accept"]
    if decision.kind == "politics":
        options = [option for option in options if not _is_futile(position, player, option)]
    return sorted(options, key=lambda option: -_guess(move_order, position.box, player, decision, option))


def _is_futile(position: Position, player: Player, option: str) -> bool:
    """Whether it plays a card whose conditions all fail, and nothing rewards playing a card."""
    box, (verb, _, name) = position.box, option.partition(":")
    if verb != "play" or (card := box.cards[name]).kind != "immediate":
        return False
    for effect in card.now + card.afterwards:
        if not isinstance(effect, words.If) or city.holds(position, player, effect.test):
            return False
    goals = (goal.what for name, goal in box.achievements.items() if name not in position.state.achieved)
    return "cards" not in goals and not city.in_force(box, player).waiting.get("card")


def _guess(move_order: MoveOrder, box: Box, player: Player, decision: Decision, option: str) -> float:
    verb, _, name = option.partition(":")
    prices = move_order.prices
    match verb:
        case "assign":
            cost = city.tile_cost(name, player.roll[len(player.tiles)])
            spare = player.citizens + 3 * player.philosophy - sum(map(city.tile_cost, player.tiles, player.roll))
            # Dice come highest first, so a low tile is better kept for a later one.
            waste = (
                0.3
                * min(0, TILE_NUMBER[name] - player.roll[len(player.tiles)])
                * (len(player.tiles) + 1 < len(player.roll))
            )
            return -9.0 if cost > spare else move_order.action(name) - cost * prices["citizens"] + waste
        case "explore":
            return move_order.space(name, city.discount(box, player, "explore-discount"))
        case "level":
            track = cast(Track, name)
            if decision.kind == "free-level":
                reached: int = getattr(player, track)
                return move_order.level(track) + box.tracks[track][reached - 1].price * prices["drachmas"]
            event = decision.kind == "event-level"
            price = city.level_price(box, player, track, int(decision.about[0]) if event else None) or 0
            extra = 0.0 if event or not decision.about[1] else prices["philosophy"]
            return move_order.level(track) - price * prices["drachmas"] * 0.6 - extra
        case "keep" | "discard" | "return":
            worth = move_order.power(box.cards[name]) + city.waiver(box, player, box.cards[name])
            return -worth if verb == "discard" else worth
        case "play":
            return move_order.power(box.cards[name]) + 1
        case "action" | "pay":
            return move_order.action(name)
        case "buy" | "minor":
            return (
                move_order.token(cast(Colour, name))
                - (verb == "buy") * city.minor_price(box, player) * prices["drachmas"] * 0.8
            )
        case "give":
            colour = next(each for each in COLOURS if name.startswith(each))
            return -move_order.token(colour) - name.endswith("major") * move_order.major
        case "gain":
            count, _, what = name.partition("-")
            return int(count) * prices[what]
        case "cash":
            return 20.0 if decision.kind == "pay" else -1.0
        case "swap-glory" if decision.kind == "achievement-swap":
            return 1.0 if could_swap_for_achievement(move_order.position, decision.seat) else -1.0
        case "swap-glory":
            return 20.0 if decision.kind == "last-swap" and prices["glory"] < 4 else -20.0
        case "unlock" | "accept":
            return 1.0
    return 0.0
