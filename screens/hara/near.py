"""What is near a player, by name, and what each Corrupted may do next."""

from rich.text import Text

from rules.core.english import counted, joined
from rules.hara.box.names import amounts, title
from rules.hara.box.types import Monster, Rift
from rules.hara.box.vocabulary import Gain
from rules.hara.play import targeting
from rules.hara.play.pieces import with_role
from rules.hara.state import Figure
from rules.hara.words import cards, nearby
from rules.hara.words.phrases import brief
from screens.hara.styles import HaraPanel, HaraScene, sign
from screens.palette import GOLD, GREEN, MUTED, PURPLE
from screens.widgets.text import grid, placed, wrap


def foes(scene: HaraScene) -> list[Figure]:
    return with_role(scene.state, "corrupted") + with_role(scene.state, "rival")


def foe_lines(scene: HaraScene, foe: Figure, width: int, *, short: bool = False) -> list[Text]:
    player = scene.state.players[scene.seat]
    away = scene.state.geography[player.space][foe.space]
    bars, bar = max(0, foe.resilience - 1), scene.box.kinds[foe.kind].health
    side = "" if foe.role != "corrupted" else "on your side" if foe.side == player.side else "Corrupted"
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
    elif menaces and scene.zoomed and scene.roomy:
        parts = [parts[0] + " Its next roll:", *(scene.tint(f"   {each}") for each in menaces)]
    elif menaces:
        parts[0] += scene.tint(f" Its next roll: {'. '.join(menaces)}.")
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


class Near(HaraPanel):
    TITLE = "What is near"
    KEY = "n"

    def heading(self, scene: HaraScene) -> Text | str:
        return f"Near {scene.view.names[scene.seat]}"

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        view, seat = scene.view, scene.seat
        if not scene.state.round or not scene.state.players[seat].champion:
            return []
        lines = wrap(scene.tint(nearby.staying(view, seat), GOLD), width)
        # Several in full would push the Monsters out of sight. The briefing has the rest.
        short = len(foes(scene)) > 1 and not (scene.zoomed and scene.roomy)
        lines += [line for foe in foes(scene) for line in foe_lines(scene, foe, width, short=short)]
        if awaited := nearby.to_come(view):
            lines += wrap(Text(awaited, PURPLE), width)
        spaces = nearby.spaces_by_distance(view, seat)
        head = [Text(word, MUTED) for word in ("", "Away", "Health", "Hits for", "Pays")]
        rows = [_row(scene, *each) for each in spaces]
        titles, *table = grid([head, *rows], gap=2 if scene.roomy else 1, left=5)
        if titles.cell_len > width:
            titles, table = Text(), [_in_words(row) for row in rows]
        lines += [titles] if titles and spaces else []
        for (_, space), line in zip(spaces, table, strict=True):
            way, gap = nearby.verdict(view, seat, space), " " if titles else ". "
            if way and line.cell_len + len(way) + 1 > width:
                line.rstrip()
                gap = ". "
                way = way if scene.zoomed or titles.cell_len == 0 else nearby.verdict(view, seat, space, brief=True)
            whole = Text.assemble(line, (way and gap + way, GREEN))
            lines += [placed(each, f"space:{space}") for each in wrap(whole, width, indent=2)]
        return lines + (
            _glossary(scene, [space for _, space in spaces], width) if spaces and self.zoomed(scene) else []
        )


def _glossary(scene: HaraScene, spaces: list[str], width: int) -> list[Text]:
    shown = (scene.box.cards.get(scene.state.cards[space]) for space in spaces)
    keywords = dict.fromkeys(word for card in shown if isinstance(card, Monster) for word in card.keywords)
    notes = [f"{title(word)}: {cards.KEYWORDS[word]}." for word in keywords]
    notes.append("Gold goes on any energy track. Might adds to your next hit this turn.")
    return wrap(Text(" ".join(notes), MUTED), width)


def _in_words(row: list[Text]) -> Text:
    name, away, *cells = row
    words = ("Health ", "hits for " if cells[0] else "", "pays " if cells[1] else "")
    parts = (Text.assemble((word, MUTED), cell) for word, cell in zip(words, cells, strict=True) if cell)
    return Text.assemble(name, " ", Text(", ").join([Text(f"{away.plain} away"), *parts]))
