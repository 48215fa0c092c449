"""Rules of thumb: a quick guess at what each option is worth, in VP. Rollouts play by them."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.decision import Decision, subject
from rules.core.hexes import hex_at
from rules.tapestry.bot.prices import NEARNESS, Prices
from rules.tapestry.box import ids
from rules.tapestry.box.ids import PASS
from rules.tapestry.box.terms import LAST_INCOME, LAST_SPACE, MIDDLE, TOP
from rules.tapestry.box.vocabulary import Deal, parse
from rules.tapestry.play import achievements, asking, city, explore, income, territory, tracks
from rules.tapestry.play.asking import detail_of, question, source_of
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Position

_SITES_TRIED = 45
_SPARE, _SPARE_IN_A_RACE = 2, 6
"""Taking income with more resources than this unspent is hardly ever right. The race is for an era's bonus."""
_ROOM = 0.3
"""What each empty 2 by 2 square of a city is worth, as a place for landmarks."""
_UPGRADE = 0.5
"""What one is worth that gives nothing."""
_KEPT = {"building": 2, "token": 2, "landmark": 3, "explore": 2, "island": 2, "tile": 3, "discard": 2, "drift": 3}
_MILDEST = {"connoisseurs": 0, "scientists": 1, "conquerors": 2}
"""The Automa's civilizations that do a player least harm. No search looks far enough to tell."""
_DEEDS = {"stop": 1.0, "red": 1.0, "catch-up": 9.0, "next-bonus": 8.0, "go-back": 2.0, "refund": 7.0, "tiles": 3.0}


def rank(position: Position, decision: Decision, *, wide: bool = False) -> Sequence[str]:
    """If `wide`, it leaves out fewer options, for a valuation that can tell them apart."""
    options, kind, more = decision.options, question(decision), 2 * wide
    if len(options) == 1:
        return options
    prices = Prices(position, decision.seat)
    if kind == "second-civilization":
        return [min(options, key=lambda option: _MILDEST.get(subject(option), len(_MILDEST)))]
    if kind == "pay":
        return sorted(options, key=lambda option: _loss(prices, subject(option)))[: 2 + more]
    if kind == "gain":
        return sorted(options, key=lambda option: -prices.need(subject(option)))[: 2 + more]
    if kind in ("building", "landmark", "token"):
        worths = _sites(prices, decision, _SITES_TRIED * (1 + more), room=_ROOM * wide)
    elif kind in ("explore", "island"):
        worths = _ways(decision)
    else:
        listed_gains = asking.listed_gains(decision)
        worths = {option: _worth(prices, decision, option, listed_gains.get(option, "")) for option in options}
    if kind == "turn" and ids.kind(options[0]) == "advance" and _must_spend(prices, wide=wide):
        worths.pop(ids.INCOME, None)
    if kind == "upgrade" and max(worths.values()) > _UPGRADE:
        worths.pop(PASS, None)
    return sorted(worths, key=worths.__getitem__, reverse=True)[: _KEPT.get(kind, 12) + more]


def _must_spend(prices: Prices, *, wide: bool) -> bool:
    """Resources kept past the last income buy no turn."""
    last = prices.era == LAST_INCOME - 1 and not prices.plays_on
    racing = wide and income.era_bonus(prices.position, prices.seat, prices.era + 1)
    return last or sum(prices.player.stock.values()) > (_SPARE_IN_A_RACE if racing else _SPARE)


def _loss(prices: Prices, resource: str) -> float:
    held = prices.player.stock[resource]
    return prices.need(resource) * (held + 0.7) / (held - 0.3)


def _ways(decision: Decision) -> dict[str, float]:
    """The worth of each hex's best fit, which the rules list first."""
    firsts: dict[str, str] = {}
    for option in decision.options:
        firsts.setdefault(ids.read_way(option)[0] if ids.kind(option) == "lay" else option, option)
    return {option: -0.5 if ids.kind(option) == "onto" else -place for place, option in enumerate(firsts.values())}


def _sites(prices: Prices, decision: Decision, tried: int, *, room: float) -> dict[str, float]:
    box, player, piece = prices.box, prices.player, detail_of(decision)
    grid, empty = box.grids[player.capital], ~city.filled(box, player)
    areas = [(area & empty, prices.resource + 0.5) for area in grid.districts]
    areas += [(area & empty, prices.line) for area in grid.rows + grid.columns]
    gaps = [(gap, gap.bit_count(), reward) for gap, reward in areas if gap]
    elsewhere = [option for option in decision.options[-4:] if ids.kind(option) in ("onto", "beside")]
    spots = decision.options[: len(decision.options) - len(elsewhere)]
    worths: dict[str, float] = {}
    if piece not in box.landmarks:
        by_plot: defaultdict[int, float] = defaultdict(float)
        for gap, lacking, reward in gaps:
            gain = reward * (NEARNESS[lacking - 1] - NEARNESS[lacking])
            while gap:
                by_plot[gap & -gap] += gain
                gap &= gap - 1
        worths = {option: by_plot[grid.plots[option]] for option in spots if option in grid.plots}
    else:
        placements = grid.placements(box.landmarks[piece].shape)
        for option in (each for each in spots[:tried] if each in placements):
            plots = placements[option].inside
            worths[option] = sum(
                [
                    reward * (NEARNESS[lacking - (gap & plots).bit_count()] - NEARNESS[lacking])
                    for gap, lacking, reward in gaps
                    if gap & plots
                ]
            )
    if room:
        empty &= sum(grid.rows)
        squares = grid.squares(empty).bit_count()
        for option in worths:
            covered = grid.plots.get(option) or placements[option].inside
            worths[option] -= room * (squares - grid.squares(empty & ~covered).bit_count())
    for option in elsewhere:
        otherwise = 0.0 if option == ids.BESIDE else 0.9 * prices.resource + 0.5
        worths[option] = 9.0 if ids.kind(subject(option)) == "tech" else otherwise
    return worths


def _turn(prices: Prices, option: str) -> float:
    if option == ids.INCOME:
        return -6.0 - prices.resource * sum(prices.player.stock.values())
    if ids.kind(option) == "use":
        return 3.0
    move = tracks.read_move(option)
    worth = prices.move(move) - prices.resource * prices.box.costs[move.track][move.start].total
    if move.end < LAST_SPACE:
        onward = prices.move(tracks.Move(move.track, move.end, move.end + 1))
        worth += 0.3 * (onward - prices.resource * prices.box.costs[move.track][move.end].total)
    return worth


def _worth(prices: Prices, decision: Decision, option: str, gives: str) -> float:
    box, kind, (verb, name) = prices.box, question(decision), ids.read(option)
    if kind == "turn":
        return _turn(prices, option)
    if kind == "bonus" and isinstance(deal := parse(detail_of(decision)), Deal) and option != PASS:
        return prices.of(deal.reward.text) - prices.price(deal) - (0.2 * _loss(prices, name) if name else 0.0)
    if kind == "die" and gives == "tile-benefit":
        gives = territory.benefit(prices.position, subject(source_of(decision)))
    if kind == "charm" and gives:  # A count is best taken after the rest has had its chance to raise it.
        return prices.of(gives) * (0.1 if " per " in gives else 1.0)
    if gives:
        return prices.of(gives) + 0.01
    sign = -1 if kind == "discard" or verb in ("discard", "give") else 1
    match verb:
        case "pass":
            return 0.0
        case "advance" | "move":
            return prices.move(tracks.read_move(option), bare=verb == "move")
        case "benefit":
            return prices.space(*ids.read_track_space(option))
        case "bonus":
            return prices.of(tracks.bonus_reward(box, *ids.read_track_space(option)))
        case "refund":
            track, at = ids.read_track_space(option)
            return box.costs[track][at - 1].total
        case "hex":
            return _conquest(prices, name)
        case "tile":
            return sign * _tile(prices, decision, name)
        case "tech":
            return sign * prices.tech_card(name)
        case "deck" | "refresh":
            return {"invent": 9.0, "create": 6.5 * prices.scorings}.get(kind, 1.0)
        case "upgrade":
            card = next(card for each in prices.state.players for card in each.tech if card.card == name)
            later = 0.2 * prices.tech_benefit(name, TOP) * (not card.row)
            return _UPGRADE + prices.tech_benefit(name, card.row + 1) + later
        case "circle" | "square":
            return prices.tech_benefit(name, MIDDLE if verb == "circle" else TOP)
        case "play" | "copy" | "card":
            return prices.card(name)
        case "discard" if prices.era == LAST_INCOME:
            return 5.0 - 0.1 * prices.card(name)
        case "join":
            track, at = ids.read_track_space(option)
            return at % LAST_SPACE + 2 * (at - prices.player.reach(track))
        case "set-aside":
            return prices.building(name) - prices.plot
        case "shift" | "pack":
            return _rearranged(prices, name, pack=verb == "pack")
        case "discard" | "give":
            return 2.0 + len(prices.player.hand) - prices.collections * 2 - 0.3 * prices.power(box.tapestry_cards[name])
        case "space":
            return prices.power(box.space_tiles[name])
        case "masterpiece":
            card_worth = prices.of(box.masterpieces[name].benefit) + 1.0
            return card_worth * (prices.scorings if kind == "create" and not box.masterpieces[name].once else 1)
        case "inspire":
            spaces, built = box.income[name], prices.player.built[name]
            return sum(prices.icons(each.inspired) * 0.4 ** max(0, at - built) for at, each in enumerate(spaces))
        case "landmark":
            return 1.0 + prices.landmark(name)
        case "goal":
            goal = box.landmark_cards[name]
            return prices.landmark(name) / (
                1 + 0.3 * max(0, goal.amount - measure(prices.position, prices.seat, goal.goal))
            )
        case "track":
            return prices.player.reach(name) % LAST_SPACE
        case "number":
            return -abs(int(name) - (1 if len(decision.options) < 5 else 4))
        case "do" if name == "roll":
            rolled = max(
                (len(held.marks) for held in prices.player.powers if held.power == source_of(decision)), default=0
            )
            return 2.5 - rolled
        case "do":
            return _DEEDS.get(name, 0.5)
        case "plot" | "redraw":
            return -1.0
    return 4.0


def _rearranged(prices: Prices, row: str, *, pack: bool) -> float:
    before, spaces = prices.player.covered_spaces(row), prices.box.income[row]
    after = range(len(before)) if pack else [before[0] - 1, *before[1:]]
    return sum(prices.icons(spaces[at].pays) for at in before) - sum(prices.icons(spaces[at].pays) for at in after)


def _conquest(prices: Prices, at: str) -> float:
    position, state = prices.position, prices.state
    worth = 1.0 + (at in state.laid) - 0.1 * sum(map(abs, hex_at(at)))
    if at == territory.centre(position):
        worth += achievements.on_offer(position, prices.seat, "island") or 0
    for rival in territory.controllers(state, at):
        worth += 3.0 - len(state.players[rival].hand) * (not state.players[rival].finished)
    return worth


def _tile(prices: Prices, decision: Decision, name: str) -> float:
    worth = 1.0 + prices.of(prices.box.territory_tiles[name].benefit)
    if question(decision) == "tile":
        land, hexes = territory.land(prices.position), detail_of(decision).split()[:3]
        worth += max((vp for at in hexes for vp in explore.fits(land, at, name).values()), default=0)
    return worth
