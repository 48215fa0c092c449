"""Influence, and the points that it earns."""

from collections.abc import Sequence

from rules.core.events import VP, Change
from rules.core.result import Result
from rules.kreta.box.ids import Place
from rules.kreta.box.types import TERRAINS
from rules.kreta.state import Play, Player, Position, Source, State

SOURCES: tuple[Source, ...] = (*TERRAINS, "harvests")
SCORING = "scoring"
"""The kind of a scoring's moment. Its title's facts are the fort card and the scores before it."""


def influence(position: Position, province: str) -> list[int]:
    """By seat."""
    box = position.box
    village, around = box.figures.village_influence, box.forts_around[province]
    return [
        player.villagers.count(province)
        + village * player.villages.count(province)
        + (player.abbot == province)
        + (province in player.ships)
        + len(around.intersection(player.forts))
        for player in position.state.players
    ]


def awards(influences: Sequence[int], points: int) -> list[int]:
    """What each seat gets from a province worth so many points."""
    most = max(influences)
    if not most:
        return [0] * len(influences)
    has_second_place = len(influences) > 2 and influences.count(most) == 1
    second = sorted(influences)[-2] if has_second_place else 0
    shares = {most: points, second: points // 2} if second else {most: points}
    return [shares.get(own, 0) for own in influences]


def province_awards(position: Position, province: str) -> list[int]:
    return awards(influence(position, province), position.box.points[province])


def card_awards(position: Position, card: str) -> list[int]:
    """What each seat would get if a fort card were scored now."""
    by_province = [province_awards(position, province) for province in position.box.forts[card]]
    return [sum(points) for points in zip(*by_province, strict=True)]


def margin(amounts: Sequence[float], seat: int) -> float:
    """How far a seat is ahead of its best rival."""
    return amounts[seat] - max([*amounts[:seat], *amounts[seat + 1 :]])


def harvest_points(player: Player, crop: str) -> int:
    """What the player's next tile of a crop scores."""
    return player.harvested.count(crop) + 1


def add_points(player: Player, points: int, source: Source) -> None:
    player.score += points
    player.scored[source] = player.scored.get(source, 0) + points


def score_card(play: Play, card: str) -> None:
    state, box = play.state, play.box
    title = "Scoring {} of {}: fort card {}", len(state.scored) + 1, box.figures.scorings, card
    with play.moment(None, SCORING, *title, facts=(card, *[player.score for player in state.players])):
        for province in box.forts[card]:
            _score_province(play, province)


def _score_province(play: Play, name: str) -> None:
    province, influences = play.box.provinces[name], influence(play, name)
    earned = awards(influences, play.box.points[name])
    for player, points in zip(play.state.players, earned, strict=True):
        if points:
            add_points(player, points, province.terrain)
    if play.logging:
        order = sorted(range(len(earned)), key=lambda seat: -influences[seat])
        paid = ", ".join(f"{play.names[seat]} +{earned[seat]}" for seat in order if earned[seat])
        standing = " to ".join(str(influences[seat]) for seat in order if influences[seat])
        play.detail(
            None,
            "province",
            f"{province}: {paid} (influence {standing})" if paid else f"{province}: nobody scores",
            source=province.terrain.title(),
            places=(Place.PROVINCE.of(name),),
            changes=tuple(Change(seat, VP, points) for seat, points in enumerate(earned) if points),
            facts=(name, play.box.points[name], *influences),
        )


def result(state: State) -> Result:
    scores = [player.score for player in state.players]
    return Result(
        scores,
        [seat for seat, score in enumerate(scores) if score == max(scores)],
        [
            {source.capitalize(): points for source, points in (dict.fromkeys(SOURCES, 0) | player.scored).items()}
            for player in state.players
        ],
    )
