"""The mistakes in component files that their types cannot catch."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from rules.core.errors import DataError, did_you_mean, quoted, require
from rules.core.schema import Trail, where
from rules.tapestry.box import ids
from rules.tapestry.box.scenarios import SCENARIOS
from rules.tapestry.box.terms import ACHIEVEMENTS, BUILDINGS, FACE_DOWN, MAX_SEATS, SMALL_MAP_SEATS, TRACKS
from rules.tapestry.box.types import BENEFIT_FIELDS, Box
from rules.tapestry.box.vocabulary import Deal, leaves, parse, parse_cost

_SWAPS = ("conquer", "conquer anywhere", "explore", "explore anywhere")
_LEFT_OUT = ("automa", "card", "civilization", "goal", "landmark", "space", "tech")


def _benefits(value: object, trail: Trail, inside: bool = False) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, Struct):
        for field in value.__struct_fields__:
            yield from _benefits(getattr(value, field), (*trail, field.replace("_", "-")), field in BENEFIT_FIELDS)
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _benefits(item, (*trail, key), inside)
    elif inside and isinstance(value, str):
        yield trail, value


def mistakes(box: Box) -> Iterator[str]:
    for field in box.__struct_fields__:
        for trail, text in _benefits(getattr(box, field), (f"{field.replace('_', '-')}.toml",)):
            try:
                _check_benefit(box, text, str(trail[-1]), is_income=field == "income")
            except DataError as error:
                yield f"{where(trail)}: {error}"
    for name, track in box.tracks.items():
        try:
            require(all(parse_cost(cost).total for cost in track.costs), "an advance must cost something.")
        except DataError as error:
            yield f"tracks.toml > {name} > costs: {error}"
    yield from _scenarios(box)
    yield from _fantasies(box)
    yield from _missing(box)
    yield from _reserved_ids(box)
    yield from _maps(box)
    yield from _shapes(box)


def _check_benefit(box: Box, text: str, field: str, *, is_income: bool) -> None:
    effect = parse(text)
    for icon in leaves(effect):
        if icon.verb == "landmark" and icon.how not in box.landmarks:
            raise DataError(f"{quoted(icon.how)} is not one of the landmarks. {did_you_mean(icon.how, box.landmarks)}")
    require(field != "bonus" or not text or isinstance(effect, Deal), "a bonus reads `pay PRICE: REWARD`.")
    require(not is_income or (":" not in text and " or " not in text), "income cannot have a price or a choice.")


def _scenarios(box: Box) -> Iterator[str]:
    for name, scenario in box.scenarios.items():
        try:
            for cost in scenario.backwards.costs if scenario.backwards else ():
                require(parse_cost(cost.replace("own", "coin")).total, "an advance must cost something.")
        except DataError as error:
            yield f"scenarios.toml > {name} > backwards > costs: {error}"
        start = f"scenarios.toml > {name}"
        yield from _strays(f"{start} > swaps", scenario.swaps, [text.replace(" ", "-") for text in _SWAPS])
        yield from _strays(f"{start} > swaps", scenario.swaps.values(), _SWAPS)
        # What follows the kind is not checked, as an owner's other files may rightly lack it.
        yield from _strays(f"{start} > removed", map(ids.kind, scenario.removed), _LEFT_OUT)
        yield from _strays(f"{start} > may-replace", map(ids.kind, scenario.may_replace), _LEFT_OUT)


def _fantasies(box: Box) -> Iterator[str]:
    cards = box.tapestry_cards | box.fantasies_tapestry_cards
    mats = box.civilizations | box.fantasies_civilizations
    yield from _strays("fantasies.toml > removed-cards", box.fantasies.removed_cards, cards)
    yield from _strays("fantasies.toml > removed-civilizations", box.fantasies.removed_civilizations, mats)
    for name, capital in box.fantasies_capitals.items():
        start, plots = f"fantasies-capitals.toml > {name}", "".join(capital.plots)
        yield from _strays(f"{start} > rewards", capital.rewards, sorted(set("".join(capital.districts))))
        if "I" in plots and "O" not in plots:
            yield f"{start} > plots: imps need a centre."
    for name, card in box.fantasies_tapestry_cards.items():
        building = [card.gives["building"]] if "building" in card.gives else []
        yield from _strays(f"fantasies-tapestry-cards.toml > {name} > gives > building", building, BUILDINGS)


def _strays(start: str, given: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in given:
        if name not in known:
            yield f"{start}: {quoted(name)} is not known. {did_you_mean(name, known)}"


def _missing(box: Box) -> Iterator[str]:
    tables: dict[str, tuple[Collection[str], Iterable[str]]] = {
        "tracks.toml": (box.tracks, TRACKS),
        "income.toml": (box.income, BUILDINGS),
        "maps.toml": (box.maps, box.map_names),
        "scenarios.toml": (box.scenarios, SCENARIOS),
        "figures.toml > achievements": (box.figures.achievements, ACHIEVEMENTS),
        "automa.toml > actions": (box.automa.actions, TRACKS),
    }
    for start, (given, needed) in tables.items():
        yield from (f"{start}: the entry {name!r} is missing." for name in needed if name not in given)
    base = {name for name, mat in box.civilizations.items() if mat.box == "base"}
    if len(base) < 2 * MAX_SEATS or len(base.difference(box.automa.removed_civilizations)) < 2:
        yield "civilizations.toml: too few in the base game to offer two each."
    if not any(mat.box == "base" for mat in box.automa.civilizations.values()):
        yield "automa.toml > civilizations: none is in the base game."
    if any(len(set(deck)) < len(deck) for deck in (box.automa.first_deck, box.automa.shadow_deck)):
        yield "automa.toml: a decision card is listed twice in one deck."


def _reserved_ids(box: Box) -> Iterator[str]:
    for prefix, cards in (("", box.tapestry_cards), ("fantasies-", box.fantasies_tapestry_cards)):
        if FACE_DOWN in cards:
            yield f"{prefix}tapestry-cards.toml: no card can have the id {FACE_DOWN!r}."
    for name in (*BUILDINGS, "outpost", "token", "trader"):
        if name in box.landmarks:
            yield f"landmarks.toml: no landmark can have the id {name!r}."


def _maps(box: Box) -> Iterator[str]:
    for name, board in box.maps.items():
        start, needed = f"maps.toml > {name}", {"small": SMALL_MAP_SEATS, "large": MAX_SEATS}.get(name, 0)
        hexes, homes = [*board.blank, *board.printed], {each.at for each in board.starts}
        if len(set(hexes)) < len(hexes):
            yield f"{start}: a hex is listed twice."
        if board.centre not in board.printed:
            yield f"{start} > centre: it must be a printed hex."
        if not len(homes) == len(board.starts) >= needed:
            yield f"{start} > starts: it needs {needed} different."
        if not homes <= board.printed.keys():
            yield f"{start} > starts: each must be a printed hex."
        if name == "small" and len({box.automa.home, box.automa.player_home} & board.printed.keys()) < 2:
            yield "automa.toml: the homes must be two printed hexes."


def _shapes(box: Box) -> Iterator[str]:
    capitals = {f"capitals.toml > {name}": each for name, each in box.capitals.items()}
    capitals |= {f"fantasies-capitals.toml > {name}": each for name, each in box.fantasies_capitals.items()}
    for start, capital in capitals.items():
        if len({len(row) for row in (*capital.plots, *capital.districts)}) > 1:
            yield f"{start} > plots: every row must be as long as the first."
        for field, rows in (("districts", capital.districts), ("row-vp", capital.row_vp)):
            if len(rows) not in (0, len(capital.plots)):
                yield f"{start} > {field}: it needs one entry for each row of plots."
    shapes = {f"landmarks.toml > {name} > shape": each.shape for name, each in box.landmarks.items()}
    shapes |= {
        f"tapestry-cards.toml > {name} > site": card.site for name, card in box.tapestry_cards.items() if card.site
    }
    for start, shape in shapes.items():
        if len(set(map(len, shape))) > 1 or "X" not in "".join(shape):
            yield f"{start}: it needs even rows and an X."
