"""Cards, laid out as faces where there is room and as a list where there is not."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from screens.palette import FAINT, MUTED
from screens.widgets.text import fit, placed, side_by_side, spread, wrap

NARROWEST, WIDEST = 15, 28


class Card(NamedTuple):
    place: str
    title: str
    colour: str
    cost: Text
    body: Text
    dimmed: bool = False


def _print(card: Card, width: int) -> list[Text]:
    title = wrap(Text(card.title, f"bold {MUTED if card.dimmed else card.colour}"), width)
    return title + ([card.cost] if card.cost else []) + wrap(card.body, width)


def card_face(card: Card, width: int, height: int) -> list[Text]:
    inner, edge = width - 2, FAINT if card.dimmed else card.colour
    lines = _print(card, inner)
    if len(lines) > height - 2:
        lines = lines[: height - 2]
        lines[-1] = Text.assemble(lines[-1][: inner - 1], "…")
    lines += [Text()] * (height - 2 - len(lines))
    rows = [Text.assemble(("│", edge), fit(line, inner), ("│", edge)) for line in lines]
    return [placed(row, card.place) for row in (Text(f"╭{'─' * inner}╮", edge), *rows, Text(f"╰{'─' * inner}╯", edge))]


def card_list(cards: Sequence[Card], width: int) -> list[Text]:
    title_width = min(width // 2, max((len(card.title) for card in cards), default=0))
    cost_width = max((card.cost.cell_len for card in cards), default=0)
    rows = []
    for card in cards:
        title = Text(card.title, MUTED if card.dimmed else card.colour)
        row = Text.assemble(fit(title, title_width), " ", fit(card.cost, cost_width), " " * bool(cost_width), card.body)
        roomy = width - title_width - cost_width > 12
        rows.append(placed(fit(row, width) if roomy else spread(title, card.cost, width), card.place))
    return rows


def hand(cards: Sequence[Card], width: int, height: int) -> list[Text]:
    if not cards or height < 6 or width // len(cards) < NARROWEST:
        return card_list(cards, width)
    each = min(WIDEST, width // len(cards))
    needed = 2 + max(len(_print(card, each - 2)) for card in cards)
    if needed > height and height < 9:  # Faces this short would say less than the list.
        return card_list(cards, width)
    return side_by_side([card_face(card, each, min(height, max(8, needed))) for card in cards], gap=0)


def card_backs(count: int) -> Text:
    return Text(" ".join("▒▒" for _ in range(min(count, 12))), FAINT)
