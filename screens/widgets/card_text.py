"""Cards, laid out as faces where there is room and as a list where there is not."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from rules.core.position import B, S
from screens.palette import FAINT, MUTED
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import fit, placed, side_by_side, wrap

NARROWEST, WIDEST = 15, 30


class Card(NamedTuple):
    place: str
    title: str
    colour: str
    cost: Text
    body: Text
    dimmed: bool = False
    remark: Text | str = ""
    """At its foot: what it lacks, say."""


def _title(card: Card) -> Text:
    return Text(card.title, f"bold {MUTED if card.dimmed else card.colour}")


def _print(card: Card, width: int) -> tuple[list[Text], list[Text]]:
    """What stands at the top of a face and at its foot. A title or a remark that fits is on the edge instead."""
    top = [part for part in (_title(card) if len(card.title) > width else "", card.cost, card.body) if part]
    foot = wrap(card.remark, width) if Text.assemble(card.remark).cell_len > width else []
    return [line for part in top for line in wrap(part, width)], foot


def _edge(corners: str, words: Text | str, width: int, colour: str) -> Text:
    words = Text.assemble(words) if Text.assemble(words).cell_len <= width else Text()
    words = Text.assemble(" ", words, " ") if 0 < words.cell_len <= width - 2 else words
    return Text.assemble((corners[0], colour), words, ("─" * (width - words.cell_len) + corners[1], colour))


def card_face(card: Card, width: int, height: int = 0) -> list[Text]:
    """At least so high, and as much higher as its text needs."""
    inner, edge = width - 2, FAINT if card.dimmed else card.colour
    top, foot = _print(card, inner)
    lines = [*top, *[Text()] * (height - 2 - len(top) - len(foot)), *foot]
    rows = [Text.assemble(("│", edge), fit(line, inner), ("│", edge)) for line in lines]
    framed = (_edge("╭╮", _title(card), inner, edge), *rows, _edge("╰╯", card.remark, inner, edge))
    return [placed(row, card.place) for row in framed]


def card_list(cards: Sequence[Card], width: int) -> list[Text]:
    """In columns, where they take few more rows than running on would."""
    run_on, in_columns = [], []
    for card in cards:
        parts = (_title(card), card.cost, card.body, card.remark)
        line = Text("  ").join(Text.assemble(part) for part in parts if part)
        run_on += [placed(each, card.place) for each in wrap(line, width, indent=2)]
    titles, costs = (max((part.cell_len for part in column), default=0) for column in _heads(cards))
    costs = min(costs, width // 4)
    if (room := width - titles - costs - 4) < 28:
        return run_on
    for card in cards:
        body = Text("  ").join(Text.assemble(part) for part in (card.body, card.remark) if part)
        cells = [fit(_title(card), titles)], [fit(each, costs) for each in wrap(card.cost, costs)], wrap(body, room)
        in_columns += [placed(each, card.place) for each in side_by_side(cells, gap=2)]
    return in_columns if len(in_columns) <= len(run_on) + 2 else run_on


def _heads(cards: Sequence[Card]) -> tuple[list[Text], list[Text]]:
    return [_title(card) for card in cards], [card.cost for card in cards]


def card_faces(cards: Sequence[Card], width: int, height: int) -> list[Text]:
    """In as many rows as they need; nothing if they do not fit."""
    for across in range(min(len(cards), width // NARROWEST), 0, -1):
        each, lines = min(WIDEST, width // across), []
        for band in (cards[at : at + across] for at in range(0, len(cards), across)):
            high = 2 + max(sum(map(len, _print(card, each - 2))) for card in band)
            lines += side_by_side([card_face(card, each, high) for card in band], gap=0)
            if len(lines) > height:
                break
        else:
            return lines
    return []


def hand(cards: Sequence[Card], width: int, height: int) -> list[Text]:
    """Faces if they fit, and else a list. No text is ever cut."""
    return card_faces(cards, width, height) or card_list(cards, width)


def card_backs(count: int) -> Text:
    return Text(" ".join("▒▒" for _ in range(min(count, 12))), FAINT)


class Hand(Panel[S, B]):
    def cards(self, scene: Scene[S, B]) -> Sequence[Card]:
        """Those face up."""
        raise NotImplementedError

    def beneath(self, scene: Scene[S, B], width: int) -> Sequence[Text]:
        """Lines under the cards: how many are face down, say."""
        return ()

    def draw(self, scene: Scene[S, B], width: int, height: int) -> list[Text]:
        cards, beneath = self.cards(scene), self.beneath(scene, width)
        faces = card_faces(cards, width, height - len(beneath))
        return [*(faces or hand(cards, width, height)), *beneath]
