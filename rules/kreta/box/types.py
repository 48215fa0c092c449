"""The shape of the files in `components/`, and the map's geography worked out from them."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.components import Component
from rules.core.schema import Count, Ref

MAX_SEATS = 4
FACE_UP = 2
"""How many fort cards of the row are on show."""

Terrain: TypeAlias = Literal["plains", "hills", "mountains"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
Character: TypeAlias = Literal["admiral", "commander", "abbot", "farmer", "architect", "king", "castellan"]
CHARACTERS: tuple[Character, ...] = get_args(Character)

ProvinceId: TypeAlias = Annotated[str, Ref("provinces")]
ProvinceWord: TypeAlias = Annotated[str, Ref("provinces_or_their_names")]
"""In an owner's file, a province's id or its name. The box holds the id."""
FortId: TypeAlias = Annotated[str, Ref("forts")]
CropId: TypeAlias = Annotated[str, Ref("crops")]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=24, pattern=r"\A[^\n]+\Z")]
Few: TypeAlias = Annotated[int, Meta(ge=1, le=9)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Berths: TypeAlias = Annotated[int, Meta(ge=1, le=2)]
Cell: TypeAlias = tuple[Count, Count]
"""A row and a column."""


class Province(Component, frozen=True):
    name: Name
    terrain: Terrain
    neighbours: tuple[ProvinceWord, ...] = ()
    """As listed, which may be from one side only. `Box.neighbours` has them all."""
    harbour: bool = False
    position: tuple[float, float] | None = None
    """Roughly how far east and how far south it lies, in any unit. It only turns the map the right way round."""

    def __str__(self) -> str:
        return self.name


class Crop(Component, frozen=True):
    name: Name
    terrain: Terrain
    tiles: Annotated[int, Meta(ge=1, le=60)]

    def __str__(self) -> str:
        return self.name


class Figures(Component, frozen=True):
    scorings: Annotated[int, Meta(ge=FACE_UP, le=20)]
    points: dict[Terrain, Points]
    harbour_points: Points
    villagers: Few
    villages: Few
    forts: Few
    ships: Few
    village_influence: Few
    figure_limit: Annotated[int, Meta(ge=1, le=8)]
    """A province's label has room for no more."""
    villager_steps: Few
    abbot_steps: Few
    berths: Berths
    two_player_berths: Berths
    cards_before_castellan: Annotated[int, Meta(ge=0, le=6)]


class Outline(Component, frozen=True):
    """One province in a drawing."""

    letter: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]\Z")]
    label: Cell
    harbour: Cell | None = None
    colour: Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")] = "#87af5f"


class Caption(Component, frozen=True):
    text: Annotated[str, Meta(max_length=80, pattern=r"\A[^\n]*\Z")] = ""
    at: Cell = (0, 0)


class Drawing(Component, frozen=True):
    rows: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=300)], ...], Meta(min_length=1, max_length=100)]
    provinces: dict[ProvinceId, Outline]
    forts: dict[FortId, Cell]
    caption: Caption = Caption()
    # Released folders have these three, which nothing reads.
    cards: Cell = (0, 0)
    forecast: Cell = (0, 0)
    key: Cell = (0, 0)


class Drawings(Component, frozen=True):
    """With neither, the island is drawn from its provinces."""

    small: Drawing | None = None
    large: Drawing | None = None

    @property
    def by_size(self) -> dict[str, Drawing]:
        return {size: drawing for size, drawing in (("small", self.small), ("large", self.large)) if drawing}

    @property
    def caption(self) -> str:
        drawing = self.large or self.small
        return drawing.caption.text if drawing else ""


DRAWN_LABELS = {"small": (3, 8), "large": (4, 12)}
"""Rows and columns."""
FORT_WIDTH, HARBOUR_WIDTH = 2, 3
SEA = "."


class Box(Struct, frozen=True, dict=True):
    crops: dict[str, Crop]
    drawings: Drawings
    figures: Figures
    forts: dict[str, Annotated[tuple[ProvinceWord, ...], Meta(min_length=1, max_length=6)]]
    provinces: Annotated[dict[str, Province], Meta(min_length=2, max_length=60)]

    def __post_init__(self) -> None:
        def ids(words: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self.provinces_or_their_names.get(word, word) for word in words)

        self.forts.update({fort: ids(words) for fort, words in self.forts.items()})
        for name, province in self.provinces.items():
            self.provinces[name] = replace(province, neighbours=ids(province.neighbours))

    @cached_property
    def provinces_or_their_names(self) -> dict[str, str]:
        """The id for each. A name that two provinces share stands for neither."""
        counts = Counter(province.name.lower() for province in self.provinces.values())
        unique = {each.name: name for name, each in self.provinces.items() if counts[each.name.lower()] == 1}
        ids = {name: name for name in self.provinces}
        return ids | {
            word: name for title, name in unique.items() for word in (title, title.lower()) if word not in ids
        }

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        found = {name: dict.fromkeys(province.neighbours) for name, province in self.provinces.items()}
        for name, province in self.provinces.items():
            for other in province.neighbours:
                found[other].setdefault(name)
        return {name: tuple(others) for name, others in found.items()}

    @cached_property
    def borders(self) -> list[tuple[str, str]]:
        return [(one, two) for one, two in combinations(self.provinces, 2) if two in self.neighbours[one]]

    @cached_property
    def harbours(self) -> list[str]:
        return [name for name, province in self.provinces.items() if province.harbour]

    @cached_property
    def points(self) -> dict[str, int]:
        figures = self.figures
        return {
            name: figures.points[province.terrain] + figures.harbour_points * province.harbour
            for name, province in self.provinces.items()
        }

    @cached_property
    def fort_list(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        """`forts` in a form that can key a cache."""
        return tuple(self.forts.items())

    @cached_property
    def forts_around(self) -> dict[str, frozenset[str]]:
        return {
            name: frozenset(fort for fort, touched in self.forts.items() if name in touched) for name in self.provinces
        }

    @cached_property
    def routes(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """A shortest way from each province to each other."""
        return {name: self.routes_from([name], self.provinces) for name in self.provinces}

    @cached_property
    def steps(self) -> dict[str, dict[str, int]]:
        return {start: {end: len(way) - 1 for end, way in ways.items()} for start, ways in self.routes.items()}

    @cached_property
    def provinces_by_card(self) -> dict[str, list[str]]:
        """Every province, nearest to a fort card first. Options come in this order, so the cursor starts there."""
        return {
            card: list(self.routes_from(sorted(scored, key=lambda name: -self.points[name]), self.provinces))
            for card, scored in self.forts.items()
        }

    @cached_property
    def steps_to_card(self) -> dict[str, dict[str, int]]:
        """How far each province is from the nearest that a fort card scores."""
        return {
            card: {name: min(steps[each] for each in scored) for name, steps in self.steps.items()}
            for card, scored in self.forts.items()
        }

    @cached_property
    def forts_near(self) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
        """The spaces whose forts count when a card is scored, each with the provinces that it counts in."""
        return {
            card: [
                (fort, shared)
                for fort, touched in self.forts.items()
                if (shared := tuple(name for name in touched if name in scored))
            ]
            for card, scored in self.forts.items()
        }

    @cached_property
    def harbours_by_card(self) -> dict[str, list[str]]:
        return {
            card: [name for name in names if self.provinces[name].harbour]
            for card, names in self.provinces_by_card.items()
        }

    @cached_property
    def forts_by_card(self) -> dict[str, list[str]]:
        return {card: [card, *(fort for fort in self.forts if fort != card)] for card in self.forts}

    def routes_from(self, starts: Iterable[str], through: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """The shortest way to each province that can be reached by way of those in `through`, nearest first."""
        ways: dict[str, tuple[str, ...]] = {start: (start,) for start in starts}
        queue, passable = list(ways), set(through)
        for here in queue:
            for there in self.neighbours[here]:
                if there in passable and there not in ways:
                    ways[there] = (*ways[here], there)
                    queue.append(there)
        return ways
