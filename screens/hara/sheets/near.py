"""What is near a player, by name, and what each Corrupted may do next."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.decision import subject
from rules.core.english import counted, joined
from rules.hara.box.names import amounts, title
from rules.hara.box.types import Monster, Rift
from rules.hara.box.vocabulary import Gain
from rules.hara.play import targeting
from rules.hara.play.pieces import with_role
from rules.hara.play.scenario import INDESTRUCTIBLE, scenario_of
from rules.hara.state import Figure
from rules.hara.words import cards, nearby
from rules.hara.words.phrases import brief
from screens.hara import offers
from screens.hara.sheets.styles import HaraPanel, sign
from screens.hara.style import HaraScene
from screens.palette import GOLD, GREEN, MUTED, PURPLE, badge
from screens.widgets.text import grid, placed, wrap


def foes(scene: HaraScene) -> list[Figure]:
    return with_role(scene.state, "corrupted") + with_role(scene.state, "rival")


def foe_lines(scene: HaraScene, foe: Figure, width: int, *, short: bool = False) -> list[Text]:
    player = scene.state.players[scene.seat]
    away = scene.state.geography[player.space][foe.space]
    bars, bar = max(0, foe.resilience - 1), scene.box.kinds[foe.kind].health
    side = ("on your side" if foe.side == player.side else "Corrupted") * (foe.role == "corrupted")
    more = f"then {counted(bars, 'more bar')} of {bar}" if bars else "last bar"
    facts = joined(side, f"Health {foe.health}", more if foe.role == "corrupted" else "", f"{away} away")
    menaces, name = nearby.menaces(scene.view, foe.id), (scene.box.kinds[foe.kind].name, "bold")
    parts = [Text.assemble(sign(scene, foe), " ", name, f" {facts}.")]
    if menaces and short:
        facts = joined(
            foe.side == player.side and side, f"Health {foe.health}{f'+{bars * bar}' if bars else ''}", f"{away} away"
        )
        parts = [
            Text.assemble(sign(scene, foe), " ", name, scene.tint(f" {facts}: {nearby.victims(scene.view, foe.id)}"))
        ]
    elif menaces:
        parts = [parts[0] + " Its next roll:", *(scene.tint(f"   {each}") for each in menaces)]
    return [placed(each, f"figure:{foe.id}") for part in parts for each in wrap(part, width, indent=2)]


def _pays(card: Monster) -> str:
    """Loot of the same kind as the reward is counted in with it."""
    alike = {each.what: each.amount for each in card.loot if isinstance(each, Gain) and each.what in card.reward}
    rest = tuple(each for each in card.loot if not (isinstance(each, Gain) and each.what in alike))
    return joined(amounts({what: n + alike.get(what, 0) for what, n in card.reward.items()}), rest and brief(rest))


def _row(scene: HaraScene, away: int, space: str) -> list[Text]:
    view, card = scene.view, scene.box.cards.get(scene.state.cards[space])
    if isinstance(card, Monster):
        hits = joined(
            str(targeting.attack_strength(view, space)),
            card.range and f"range {card.range}",
            *map(title, card.keywords),
            card.sting and brief(card.sting),
            space in scene.state.allies and "Ally",
        )
        cells = [str(targeting.health_left(view, space)), hits, _pays(card)]
    elif isinstance(card, Rift):
        cells = ["", f"challenge {card.rating}", f"{card.passed} {title(card.colour)}"]
    else:
        cells = ["", "", "an Event" if card else ""]
    return [Text(card.name if card else "Face-down Event", "bold"), Text(str(away)), *map(scene.tint, cells)]


def _bodies(scene: HaraScene) -> Iterator[tuple[int, str, list[Text]]]:
    """The other champions, and every figure that has no line of its own above."""
    view, state, own = scene.view, scene.state, scene.state.players[scene.seat]
    row = state.geography[own.space]
    for player in (each for each in state.players if each is not own and each.champion):
        side = "teammate" if player.side == own.side else "rival"
        name = badge(player.seat, view.names[player.seat]).append(f" ({side})")
        pays = "" if player.side == own.side else f"{scene.box.figures.victor_gold} Gold"
        yield (
            row[player.space],
            f"player:{player.seat}",
            [name, *map(scene.tint, (str(row[player.space]), str(player.health), "", pays))],
        )
    for figure in (each for each in state.figures if each.role not in ("corrupted", "rival")):
        piece = scene.box.kinds[figure.kind]
        hits = piece.attack and joined(
            str(targeting.attack_strength(view, figure)), piece.range and f"range {piece.range}"
        )
        health = str(figure.health or "")
        if scenario_of(state).protection(view, None, figure) == INDESTRUCTIBLE:
            rating = scenario_of(state).dark_rift_rating
            health, hits = "", f"challenge {rating}" if rating else ""
        cells = (str(row[figure.space]), health, hits or "", "")
        yield (
            row[figure.space],
            f"figure:{figure.id}",
            [Text.assemble(sign(scene, figure), f" {piece}"), *map(Text, cells)],
        )


class Near(HaraPanel):
    TITLE = "Near"
    KEY = "n"
    _overleaf: frozenset[str] = frozenset()
    """The places that do not fit on the first page."""

    def lit_place(self, scene: HaraScene) -> str:
        """It opens on its summary, and scrolls only once the cursor has left the place where it started."""
        suggested = scene.lit is not None and offers.is_shortcut(scene.lit) and scene.lit.choice.worth > 0
        return "" if suggested and not scene.inspecting and scene.place in self._overleaf else scene.place

    def heading(self, scene: HaraScene) -> Text | str:
        return f"Near {scene.view.names[scene.seat]}"

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        view, seat = scene.view, scene.seat
        if not scene.state.round or not scene.state.players[seat].champion:
            return []
        lines = wrap(scene.tint(nearby.staying(view, seat), GOLD), width)
        lines += [line for each in nearby.certainties(view, seat) for line in wrap(scene.tint(each), width, indent=2)]
        # Several in full would push the Monsters out of sight. The briefing has the rest.
        short = len(foes(scene)) > 1 and not scene.roomy
        lines += [line for foe in foes(scene) for line in foe_lines(scene, foe, width, short=short)]
        if awaited := nearby.to_come(view):
            lines += wrap(Text(awaited, PURPLE), width)
        spaces = nearby.spaces_by_distance(view, seat)
        head = [Text(word, MUTED) for word in ("", "Away", "Health", "Hits for", "Pays")]
        listed = sorted(
            [*((away, f"space:{space}", _row(scene, away, space)) for away, space in spaces), *_bodies(scene)],
            key=lambda each: (scene.state.cards.get(subject(each[1])) not in scene.box.monsters, each[0]),
        )
        rows = [row for _, _, row in listed]
        titles, *table = grid([head, *rows], gap=2 if scene.roomy else 1, left=5)
        if titles.cell_len > width:
            titles, table = Text(), [_in_words(row) for row in rows]
        lines += [titles] if titles and listed else []
        overleaf = set()
        for (_, place, _), line in zip(listed, table, strict=True):
            way = nearby.verdict(view, seat, subject(place)) if place.startswith("space:") else ""
            gap = " " if titles else ". "
            if way and line.cell_len + len(way) + 1 > width:
                line.rstrip()
                gap = ". "
            whole = Text.assemble(line, (way and gap + way, GREEN))
            lines += [placed(each, place) for each in wrap(whole, width, indent=2)]
            if len(lines) > height:
                overleaf.add(place)
        self._overleaf = frozenset(overleaf)
        return lines + (_glossary(scene, [space for _, space in spaces], width) if spaces else [])


def _glossary(scene: HaraScene, spaces: list[str], width: int) -> list[Text]:
    shown = (scene.box.cards.get(scene.state.cards[space]) for space in spaces)
    keywords = dict.fromkeys(word for card in shown if isinstance(card, Monster) for word in card.keywords)
    notes = [f"{title(word)}: {cards.KEYWORDS[word]}." for word in keywords]
    notes.append("Gold goes on any energy track. Might adds to your next hit this turn.")
    return wrap(Text(" ".join(notes), MUTED), width)


def _in_words(row: list[Text]) -> Text:
    name, away, *cells = row
    words = ("Health ", "hits for " if cells[0] else "", "pays " if cells[0] or cells[1] else "")
    parts = (Text.assemble((word, MUTED), cell) for word, cell in zip(words, cells, strict=True) if cell)
    return Text.assemble(name, " ", Text(", ").join([Text(f"{away.plain} away"), *parts]))
