"""Each component whatever the state of play, and the index of them all."""

from collections.abc import Callable, Iterable, Iterator

from rules.core.english import joined, listed, sentence
from rules.core.wording import Article
from rules.tapestry.box import ids, names, phrases, scenarios, variants
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import TERRAINS
from rules.tapestry.box.types import Box, IncomeSpace
from rules.tapestry.state import Held
from rules.tapestry.words import mats, texts
from rules.tapestry.words.automa import decision_card

_BOXES = {
    "base": "",
    "plans": " (Plans & Ploys)",
    "arts": " (Arts & Architecture)",
    "fantasies": " (Fantasies & Futures; from one source)",
}


def describe(box: Box, place: str) -> str:
    kind, name = ids.read(place)
    match kind:
        case "tech":
            return texts.tech_text(box, box.tech_cards[name])
        case "card":
            return "\n".join([texts.card_text(box, box.tapestry_cards[name]), *mats.card_lines(box, Held(place))])
        case "civilization":
            return "\n".join(mats.printed_lines(box, name))
        case "space":
            return joined(
                box.space_tiles[name].lasts and "From now on.", texts.power_text(box, box.space_tiles[name]), by=" "
            )
        case "scenario":
            return texts.scenario_text(box, box.scenarios[name])
        case "masterpiece":
            card = box.masterpieces[name]
            return f"{'Once only' if card.once else 'Each income turn'}: {phrases.benefit(box, card.benefit)}."
        case "tile":
            tile = box.territory_tiles[name]
            shown = listed(word for letter, word in TERRAINS.items() if letter in tile.sides + tile.inland)
            return f"{shown.capitalize()}. Exploring gives {phrases.benefit(box, tile.benefit) or 'nothing'}."
        case "capital":
            return joined(
                texts.capital_text(box.capitals[name]), texts.capital_rewards(box, box.capitals[name]), by=" "
            )
        case "automa":
            return texts.automa_text(box.automa.civilizations[name])
        case "goal":
            goal = texts.goal(box.landmark_cards[name])
            return f"Take this landmark when you {goal}.\n{describe(box, ids.make('landmark', name))}"
    shape = box.landmarks[name].shape
    return f"A landmark of {''.join(shape).count('X')} plots, {len(shape[0])} by {len(shape)}."


def space_text(box: Box, track: str, number: int) -> str:
    space = box.space(track, number)
    bonus = f"\nBonus: {phrases.benefit(box, space.bonus)}." if space.bonus else ""
    return (
        f"Cost: {phrases.cost(box.costs[track][number - 1])}.\nBenefit: {phrases.benefit(box, space.benefit)}.{bonus}"
    )


def income_space(box: Box, space: IncomeSpace, *, inspired: bool) -> str:
    return phrases.benefit(box, joined(space.pays, inspired and space.inspired)) or "nothing"


def index(box: Box) -> Iterator[Article]:
    box = variants.with_fantasies(box)
    for name, billing in scenarios.SCENARIOS.items():
        yield Article("Scenarios", billing.title, f"{describe(box, ids.make('scenario', name))} (A reconstruction)")
    for track, printed in box.tracks.items():
        for number, space in enumerate(printed.spaces, 1):
            landmark = box.track_landmarks.get((track, number))
            extra = f"\nLandmark: {box.landmarks[landmark].name}." if landmark else ""
            yield Article(
                "Track spaces", f"{track.title()} {number}: {space.name}", space_text(box, track, number) + extra
            )
    for row, spaces in box.income.items():
        for number, each in enumerate(spaces, 1):
            extra = f" Inspired: {income_space(box, each, inspired=True)}." if each.inspired else ""
            yield Article(
                "Income rows",
                f"{row.title()} {number}: {each.name}",
                sentence(income_space(box, each, inspired=False)) + extra,
            )
    for name, tile in box.territory_tiles.items():
        yield Article(
            "Territory tiles",
            f"Tile {names.tile_number(name)}",
            f"{describe(box, ids.make('tile', name))} Sides, clockwise: {tile.sides}.",
        )
    for name, card in box.decision_cards.items():
        yield Article("Automa", f"Decision card {name}", decision_card(card))
    groups: dict[str, tuple[Kind, Iterable[str], Callable[[str], str]]] = {
        "Automa": ("automa", box.automa.civilizations, lambda name: box.automa.civilizations[name].box),
        "Capital mats": ("capital", box.capitals, lambda name: box.capitals[name].box),
        "Landmarks": ("landmark", box.landmarks, lambda name: "base"),
        "Landmark cards": ("goal", box.landmark_cards, lambda name: box.landmark_cards[name].box),
        "Masterpieces": ("masterpiece", box.masterpieces, lambda name: "arts"),
        "Space tiles": ("space", box.space_tiles, lambda name: box.space_tiles[name].box),
        "Tech cards": ("tech", box.tech_cards, lambda name: box.tech_cards[name].box),
        "Tapestry cards": ("card", box.tapestry_cards, lambda name: box.tapestry_cards[name].box),
        "Civilizations": ("civilization", box.civilizations, lambda name: box.civilizations[name].box),
    }
    for group, (kind, members, box_of) in groups.items():
        for name in members:
            text = describe(box, ids.make(kind, name))
            if kind == "civilization" and (adjustment := box.civilizations[name].adjustment):
                text += f"\nStarting adjustment: {phrases.benefit(box, adjustment)}."
            yield Article(group, names.title(box, ids.make(kind, name)), text + _BOXES[box_of(name)])
