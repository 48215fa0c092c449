"""Ability cards in hand and on the board, each with both of its halves in words."""

from rich.text import Text

from rules.core.decision import subject
from rules.core.english import joined
from rules.hara.box.names import amounts
from rules.hara.box.terms import COLOURS
from rules.hara.box.types import Box
from rules.hara.state import State
from rules.hara.words import cards, digits, nearby, readiness
from rules.hara.words.phrases import describe
from screens.hara.sheets.styles import ENERGY, verdict_word
from screens.hara.style import HaraScene
from screens.palette import GOLD, INK, MUTED, PURPLE
from screens.widgets.card_text import Card, Hand, card_faces
from screens.widgets.text import placed, wrap


def _considered(scene: HaraScene) -> str:
    """The champion that is being looked at, before one is chosen."""
    return subject(scene.place) if scene.place.startswith("champion:") else ""


def _shown(scene: HaraScene) -> list[str]:
    decision = scene.view.decision
    if decision is not None and decision.kind == "level-up" and decision.seat == scene.seat:
        return [subject(option) for option in decision.options]
    if champion := _considered(scene):
        own = scene.box.abilities_of(champion, scene.state.unlocked)
        return sorted(own, key=lambda name: own[name].tier != "start")
    return list(digits.of_abilities(scene.view, scene.seat))


def _verdict(scene: HaraScene, name: str) -> Text:
    """A small window leaves this to a sheet of its own."""
    if not (scene.roomy and readiness.is_choosing(scene.view, scene.seat)):
        return Text()
    verdict = readiness.verdict(scene.view, scene.seat, name)
    return Text.assemble(verdict_word(verdict), f": {verdict.reason}" * (verdict.kind in ("idle", "barred")))


def card(scene: HaraScene, name: str) -> Card:
    printed, player = scene.box.abilities[name], scene.state.players[scene.seat]
    up = "board" if name in player.board else "hand" * (name in player.hand)
    halves = []
    for zone, effects in (("hand", printed.hand), ("board", printed.board)):
        if effects:
            words = joined(printed.free == zone and "no Activation", describe(effects), by="; ")
            lead = Text(f"▸{zone.title()}: ", f"bold {GOLD}") if zone == up else Text(f"{zone.title()}: ", MUTED)
            halves.append(Text.assemble(lead, scene.tint(words, MUTED if up and zone != up else "")))
    colour = PURPLE if printed.tier == "ultimate" else ENERGY.get(printed.tier, INK)
    label, remark = printed.name, Text("" if printed.tier == "start" else f"({printed.tier} level)", MUTED)
    if up:
        label = f"{digits.of_abilities(scene.view, scene.seat)[name]} {label}".strip()
        remark = _verdict(scene, name)
    cost = Text(f"Costs {amounts(printed.cost)}" if printed.cost else "", MUTED)
    return Card(f"ability:{name}", label, colour, cost, Text("\n").join(halves), name in player.used, remark)


class Abilities(Hand[State, Box]):
    TITLE = "Cards"
    KEY = "c"

    def legend(self, scene: HaraScene) -> str:
        return "▸ is up. A played card turns over."

    def cards(self, scene: HaraScene) -> list[Card]:
        return [card(scene, name) for name in _shown(scene)]

    def draw(self, scene: HaraScene, width: int, height: int) -> list[Text]:
        champion, shown = _considered(scene), self.cards(scene)
        about = cards.champion_text(scene.box, champion) if champion else nearby.next_level(scene.view, scene.seat)
        top = wrap(scene.tint(about), width) if about else []
        own = card_faces(shown, width, height - len(top)) or [line for each in shown for line in _listed(each, width)]
        return top + own + _to_learn(scene, width)


def _to_learn(scene: HaraScene, width: int) -> list[Text]:
    names = [name for name in scene.state.players[scene.seat].pile if name not in _shown(scene)]
    lines = [line for name in names if _is_on_offer(scene, name) for line in _listed(card(scene, name), width)]
    return [Text("Cards that a level can bring:", f"bold {GOLD}"), *lines] if lines else []


def _is_on_offer(scene: HaraScene, name: str) -> bool:
    levels, tier = scene.state.players[scene.seat].levels, scene.box.abilities[name].tier
    return not set(COLOURS if tier == "gold" else [tier]) <= set(levels)


def _listed(each: Card, width: int) -> list[Text]:
    title = Text(" ").join(
        Text.assemble(part) for part in (Text(each.title, f"bold {each.colour}"), each.cost, each.remark) if part
    )
    first, *rest = each.body.split("\n")
    lines = wrap(Text.assemble(title, " ", first), width, indent=2)
    lines += [Text("  ") + line for half in rest for line in wrap(half, width - 2, indent=1)]
    return [placed(line, each.place) for line in lines]
