"""The mistakes in component files that their types cannot catch."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from rules.core.errors import DataError, did_you_mean, quoted, require
from rules.core.schema import Trail, where
from rules.tapestry.box.terms import ACHIEVEMENTS, BUILDINGS, FACE_DOWN, MAX_SEATS, SMALL_MAP_SEATS, TRACKS
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Deal, leaves, parse, parse_cost

_BENEFIT_FIELDS = {
    "now", "on", "gives", "rows", "reward", "adjustment", "benefit", "bonus", "pays", "inspired", "circle", "square",
    "district", "era_bonus", "red_die", "black_die",
}  # fmt: skip


def _benefits(value: object, trail: Trail, inside: bool = False) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, Struct):
        for field in value.__struct_fields__:
            yield from _benefits(getattr(value, field), (*trail, field.replace("_", "-")), field in _BENEFIT_FIELDS)
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _benefits(item, (*trail, key), inside)
    elif inside and isinstance(value, str):
        yield trail, value


def check_box(box: Box) -> None:
    for field in box.__struct_fields__:
        for trail, text in _benefits(getattr(box, field), (f"{field.replace('_', '-')}.toml",)):
            try:
                _check_benefit(box, text, str(trail[-1]), is_income=field == "income")
            except DataError as error:
                raise DataError(f"{where(trail)}: {error}") from None
    _check_complete(box)
    _check_maps(box)
    for name, track in box.tracks.items():
        try:
            require(all(parse_cost(cost).total for cost in track.costs), "an advance must cost something.")
        except DataError as error:
            raise DataError(f"tracks.toml > {name} > costs: {error}") from None
    for name, capital in box.capitals.items():
        start, widths = f"capitals.toml > {name}", {len(row) for row in (*capital.plots, *capital.districts)}
        require(len(widths) == 1, f"{start} > plots: every row must be as long as the first.")
        for field, rows in (("districts", capital.districts), ("row-vp", capital.row_vp)):
            require(
                len(rows) in (0, len(capital.plots)), f"{start} > {field}: it needs one entry for each row of plots."
            )
    shapes = {f"landmarks.toml > {name} > shape": each.shape for name, each in box.landmarks.items()}
    shapes |= {
        f"tapestry-cards.toml > {name} > site": card.site for name, card in box.tapestry_cards.items() if card.site
    }
    for start, shape in shapes.items():
        require(len(set(map(len, shape))) == 1 and "X" in "".join(shape), f"{start}: it needs even rows and an X.")


def _check_benefit(box: Box, text: str, field: str, *, is_income: bool) -> None:
    effect = parse(text)
    for icon in leaves(effect):
        if icon.verb == "landmark" and icon.how not in box.landmarks:
            raise DataError(f"{quoted(icon.how)} is not one of the landmarks. {did_you_mean(icon.how, box.landmarks)}")
    require(field != "bonus" or not text or isinstance(effect, Deal), "a bonus reads `pay PRICE: REWARD`.")
    require(not is_income or (":" not in text and " or " not in text), "income cannot have a price or a choice.")


def _check_complete(box: Box) -> None:
    tables: dict[str, tuple[Collection[str], Iterable[str]]] = {
        "tracks.toml": (box.tracks, TRACKS),
        "income.toml": (box.income, BUILDINGS),
        "maps.toml": (box.maps, box.map_names),
        "figures.toml > achievements": (box.figures.achievements, ACHIEVEMENTS),
        "automa.toml > actions": (box.automa.actions, TRACKS),
    }
    for start, (given, needed) in tables.items():
        for name in needed:
            require(name in given, f"{start}: the entry {name!r} is missing.")
    base = sum(mat.box == "base" for name, mat in box.civilizations.items())
    solo = sum(
        mat.box == "base" and name not in box.automa.removed_civilizations for name, mat in box.civilizations.items()
    )
    require(base >= 2 * MAX_SEATS and solo >= 2, "civilizations.toml: too few in the base game to offer two each.")
    require(
        any(mat.box == "base" for mat in box.automa.civilizations.values()),
        "automa.toml > civilizations: none is in the base game.",
    )
    for deck in (box.automa.first_deck, box.automa.shadow_deck):
        require(len(set(deck)) == len(deck), "automa.toml: a decision card is listed twice in one deck.")
    require(FACE_DOWN not in box.tapestry_cards, f"tapestry-cards.toml: no card can have the id {FACE_DOWN!r}.")
    for name in (*BUILDINGS, "outpost", "token", "trader"):
        require(name not in box.landmarks, f"landmarks.toml: no landmark can have the id {name!r}.")


def _check_maps(box: Box) -> None:
    for name, seats_needed in (("small", SMALL_MAP_SEATS), ("large", MAX_SEATS), ("island", 0)):
        board, start = box.maps[name], f"maps.toml > {name}"
        hexes, homes = [*board.blank, *board.printed], {each.at for each in board.starts}
        require(len(set(hexes)) == len(hexes), f"{start}: a hex is listed twice.")
        require(board.centre in board.printed, f"{start} > centre: it must be a printed hex.")
        require(
            len(homes) == len(board.starts) >= seats_needed, f"{start} > starts: it needs {seats_needed} different."
        )
        require(homes <= board.printed.keys(), f"{start} > starts: each must be a printed hex.")
    homes = {box.automa.home, box.automa.player_home}
    require(len(homes & box.maps["small"].printed.keys()) == 2, "automa.toml: the homes must be two printed hexes.")
