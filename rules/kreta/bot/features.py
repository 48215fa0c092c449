"""What the valuation notices about a position. `weights.json` says what each thing is worth."""

from collections.abc import Mapping
from functools import cache
from math import fsum

from rules.kreta.bot.survey import influence_map, later_scorings
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import awards, harvest_points, margin
from rules.kreta.play.sites import Sites
from rules.kreta.state import Position

# Each is summed over provinces, times their points: those on the first card, on the second, and on the rest.
_HOLDS = {
    "share": (0.55, 0.3, 0.08),
    "lead of two": (0.2, 0.15, 0.03),
    "lead of three": (0.05, 0.05, 0.0),
    "influence": (0.02, 0.05, 0.02),
}
# Each counts twice: as it is, and fading to nothing by the last card.
_MEANS = {
    "villagers": (0.5, 0.6),
    "ships": (0.5, 0.4),
    "abbot": (0.5, 0.3),
    "forts saved": (1.5, 1.0),
    "villages allowed": (0.0, 2.0),
    "villages saved": (1.2, 0.5),
    "harvest ready": (0.3, 0.3),
    "tiles held": (0.0, 0.0),
}
# Each counts twice: as it is, and for the player whose turn it is.
_CHANCES = {
    "turn": (0.0, 0.5),
    "lead on the card": (0.0, 0.1),
    "deficit on the card": (0.0, 0.0),
    "best action": (0.1, 0.2),
    "next best action": (0.1, 0.0),
    "fresh round": (0.0, 0.0),
}
GUESSES = {
    **{
        f"{card} {hold}": each[at]
        for at, card in enumerate(("first", "second", "later"))
        for hold, each in _HOLDS.items()
    },
    "first closed": 0.05,
    "second closed": 0.05,
    "later buildings": 0.12,
    "spare villagers": 0.2,
    "spare ships": 0.2,
    "spare abbot": 0.2,
    "admiral in hand": 0.3,
    "commander in hand": 0.8,
    "abbot in hand": 0.3,
    "architect in hand": 0.5,
    "farmer in hand": 0.3,
    "king in hand": 0.8,
    **{name + when: each[at] for at, when in enumerate(("", " early")) for name, each in _MEANS.items()},
    **{name + who: each[at] for at, who in enumerate(("", " to play")) for name, each in _CHANCES.items()},
}


@cache
def _holds(influences: tuple[int, ...], points: int) -> list[tuple[int, int, int, int, int]]:
    """Each seat that is present in a province, with its `_HOLDS`."""
    margins = [margin(influences, seat) for seat in range(len(influences))]
    return [
        (seat, share, points * (margins[seat] > 1), points * (margins[seat] > 2), points * min(influences[seat], 4))
        for seat, share in enumerate(awards(influences, points))
        if influences[seat]
    ]


@cache
def _swings(influences: tuple[int, ...], points: int, extra: int) -> list[float]:
    """By seat, what so much more influence would win for it and take from the average rival."""
    before, rivals, swings = awards(influences, points), len(influences) - 1, []
    for seat, own in enumerate(influences):
        after = awards((*influences[:seat], own + extra, *influences[seat + 1 :]), points)
        won = after[seat] - before[seat]
        swings.append(won + (sum(before) - sum(after) + won) / rivals)
    return swings


def by_seat(position: Position) -> list[list[float]]:
    """In the order of `GUESSES`."""
    state, box = position.state, position.box
    influence, first = influence_map(position), box.forts[state.row[0]]
    # A search that plays the castellan only guesses the new card, so the average card stands in for it.
    fresh = bool(state.scored) and not any(player.played for player in state.players)
    face_up = 1 if fresh else FACE_UP
    later = later_scorings(position, face_up)
    second: Mapping[str, float] = {}
    if len(state.row) > 1:
        second = later if fresh else dict.fromkeys(box.forts[state.row[1]], 1)
    portion = 1 / (len(state.row) - 1) if fresh and second else 1
    beyond = 1 - portion if fresh else 1
    rows = [[0.0] * (3 * len(_HOLDS)) for _ in state.players]
    for name, influences in influence.items():
        holds = _holds(influences, box.points[name])
        for at, times in ((0, name in first), (4, portion * second.get(name, 0)), (8, beyond * later.get(name, 0))):
            for seat, share, firm, safe, amount in holds if times else ():
                row = rows[seat]
                row[at] += times * share
                row[at + 1] += times * firm
                row[at + 2] += times * safe
                row[at + 3] += times * amount
    shares, abbots = [row[0] for row in rows], [player.abbot for player in state.players]
    early = ((len(state.row) - 1) / box.figures.scorings) ** 0.5
    for seat, player in enumerate(state.players):
        sites, abbot, lead = Sites(position, seat), player.abbot or "", margin(shares, seat)
        closed = box.points[abbot] if abbot and abbots.count(abbot) == 1 else 0
        built = player.villages * box.figures.village_influence + [p for fort in player.forts for p in box.forts[fort]]
        harvest = max([harvest_points(player, state.tiles[name]) + 1 for name in sites.chains()], default=0)
        means, spare = _means(sites, harvest), _spare(sites, first)
        chances = (1, max(0, lead), max(0, -lead), *_best_actions(sites, seat, influence, spare), fresh)
        rows[seat] += (
            closed * (abbot in first),
            closed * portion * second.get(abbot, 0),
            beyond * fsum([box.points[name] * later.get(name, 0) for name in built]),
            *spare,
            *_cards(sites, harvest),
            *means,
            *[early * each for each in means],
            *chances,
            *(chances if seat == state.seat else (0,) * len(chances)),
        )
    return rows


def _means(sites: Sites, harvest: int) -> tuple[int, ...]:
    player, figures = sites.player, sites.box.figures
    allowed = min(len(player.harvested), figures.villages)
    return (
        len(player.villagers),
        len(player.ships),
        player.abbot is not None,
        figures.forts - len(player.forts),
        allowed,
        allowed - len(player.villages),
        harvest,
        len(player.harvested),
    )


def _cards(sites: Sites, harvest: int) -> tuple[bool, ...]:
    player, played = sites.player, sites.player.played
    can_build = len(player.forts) < sites.box.figures.forts or sites.has_village_ready()
    return (
        "admiral" not in played,
        "commander" not in played,
        "abbot" not in played,
        "architect" not in played and can_build,
        "farmer" not in played and harvest > 0,
        "king" not in played,
    )


def _spare(sites: Sites, scored: tuple[str, ...]) -> tuple[int, int, int]:
    """The villagers, ships and abbot that a card still in hand could bring to the next scoring."""
    box, player = sites.box, sites.player
    figures, away, played = box.figures, box.steps_to_card[sites.card], player.played
    king, villagers, ships, abbot = "king" not in played, 0, 0, 0
    if king or "commander" not in played:
        villagers = sum([0 < away[name] <= figures.villager_steps for name in player.villagers])
        villagers += len(player.villagers) < figures.villagers
    if king or "admiral" not in played:
        ships = figures.ships - sum([name in scored for name in player.ships])
    if king or "abbot" not in played:
        abbot = not player.abbot or 0 < away[player.abbot] <= figures.abbot_steps
    return villagers, ships, abbot


def _best_actions(
    sites: Sites, seat: int, influence: Mapping[str, tuple[int, ...]], spare: tuple[int, int, int]
) -> list[float]:
    """Roughly how far the seat's two best cards could swing the next scoring."""
    box, player, nobody = sites.box, sites.player, (0,) * len(sites.position.names)
    villagers, ships, abbot = spare
    king, scored = "king" not in player.played, box.forts[sites.card]
    swings = {name: _swings(influence.get(name, nobody), box.points[name], 1)[seat] for name in scored}
    open_provinces = [name for name in scored if name not in sites.barred]
    actions = [0.0, 0.0]
    if villagers:
        actions.append(max([swings[name] for name in open_provinces], default=0))
    if ships:
        actions.append(max([swings[name] for name in sites.open_harbours() if name in swings], default=0))
    if abbot:
        actions.append(max(swings.values()))
    if king or "architect" not in player.played:
        forts = sites.fort_spaces()
        best = [fsum([swings[name] for name in shared]) for fort, shared in box.forts_near[sites.card] if fort in forts]
        if sites.has_village_ready():
            extra = box.figures.village_influence
            best += [_swings(influence.get(name, nobody), box.points[name], extra)[seat] for name in open_provinces]
        actions.append(max(best, default=0))
    return sorted(actions, reverse=True)[:2]
