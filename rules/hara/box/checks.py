"""Mistakes in the component files that their types cannot catch."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from rules.core.errors import did_you_mean, quoted
from rules.core.schema import where
from rules.hara.box import changes, deeds, ids
from rules.hara.box import vocabulary as do
from rules.hara.box.named import (
    CALL_OF_THE_VOID,
    DARK_RIFT,
    EMOTOS_THEORY,
    FLU,
    NEEDED,
    RAMPAGE,
    ROLES,
    THEL,
    WITCH_KING,
)
from rules.hara.box.terms import DECKS, MAX_SEATS, STOCKS, SYMBOLS, WORLDS
from rules.hara.box.types import Box


def mistakes(box: Box, rewards: Mapping[str, str]) -> Iterator[str]:
    """`rewards` has the Ability, if any, that each scenario gives."""
    yield from _check_named(box, [card for card in rewards.values() if card])
    yield from _check_scenarios(box, rewards)
    yield from _check_decks(box)
    yield from _check_champions(box)
    yield from _check_corrupted(box)
    for name, piece in box.pieces.items():
        role = ROLES.get(name, piece.role)
        if not (piece.role == role != "corrupted"):
            yield _at("pieces.toml", name, "role", f"it cannot be {piece.role!r}.")
        if not (piece.health or role == "token"):
            yield _at("pieces.toml", name, "health", "it must be 1 or more.")
    if box.pieces[DARK_RIFT].supply > 6:
        yield _at("pieces.toml", "dark-rift", "supply", "there are six at most.")
    figures = box.figures
    if figures.spirit > figures.most_spirit:
        yield _at("figures.toml", "spirit", "it is above most-spirit.")
    for file, name, effects in _all_effects(box):
        for effect in do.nested(effects):
            if isinstance(effect, do.Deploy):
                companions = all(box.pieces[piece].role == "companion" for piece in effect.pieces)
                distinct = len(set(effect.pieces)) == len(effect.pieces)
                if not (companions and distinct):
                    yield _at(file, name, "pieces", "name companions only, each once.")


def _check_named(box: Box, rewards: Sequence[str]) -> Iterator[str]:
    """The scenarios call these by name."""
    for file, names in {**NEEDED, "abilities": (*NEEDED["abilities"], *rewards)}.items():
        for name in names:
            if name not in getattr(box, file):
                yield f"{file}.toml: the entry {name!r} is missing, and the game needs it."
    call, theory = box.events[CALL_OF_THE_VOID], box.abilities[EMOTOS_THEORY]
    if (call.deck, call.copies) != ("dusk", 1):
        yield _at("events.toml", CALL_OF_THE_VOID, "it is one Dusk card.")
    usual = (theory.champion, theory.tier, theory.locked) == (THEL, "ultimate", False)
    if not usual:
        yield _at("abilities.toml", EMOTOS_THEORY, "it is an Ultimate that Thel always has.")
    if not box.items[FLU].bound:
        yield _at("items.toml", FLU, "bound", "it must be true.")
    if "dreamstone" in box.items:
        yield _at("items.toml", "dreamstone", "Dreamstones are not in the Item deck.")
    if RAMPAGE not in box.corrupted[WITCH_KING].abilities:
        yield _at("corrupted.toml", WITCH_KING, "he needs 'rampage'.")


def _check_scenarios(box: Box, known: Collection[str]) -> Iterator[str]:
    for name, scenario in box.scenarios.items():
        if name not in known:
            yield _at("scenarios.toml", name, "there is no such scenario.")
        for change in scenario.changes:
            figures, entries = changes.FIGURES[change.of], () if change.of == "figures" else getattr(box, change.of)
            if change.figure not in figures:
                yield _at("scenarios.toml", name, "figure", f"for {change.of} it is one of {', '.join(figures)}.")
            if change.only is not None and change.only not in entries:
                problem = f"{change.of}.toml has no {quoted(change.only)}. {did_you_mean(change.only, entries)}"
                yield _at("scenarios.toml", name, "only", problem.strip())
            if change.figure == "spirit" and box.figures.spirit + max(change.by) > box.figures.most_spirit:
                yield _at("scenarios.toml", name, "by", "it takes spirit above most-spirit.")


def _check_decks(box: Box) -> Iterator[str]:
    for name, count in Counter([*box.monsters, *box.events, *box.rifts]).items():
        if count != 1:
            yield f"monsters.toml, events.toml and rifts.toml: {quoted(name)} is in more than one of them."
    for name in box.pieces:
        if name in box.corrupted:
            yield f"pieces.toml and corrupted.toml: {quoted(name)} is in both."
    for name in box.kinds:
        clash = name in box.spaces or name.startswith(ids.PLAYER) or name[-1:].isdigit() or ":" in name or not name
        if clash:
            yield f"pieces.toml or corrupted.toml: {quoted(name)} cannot be the id of a figure."
    for deck in DECKS:
        bosses = [monster for monster in box.monsters.values() if monster.boss and monster.deck == deck]
        if len(bosses) != 1:
            yield f"monsters.toml: the {deck} deck needs exactly one boss, and has {len(bosses)}."
    if not box.shifts:
        yield "shifts.toml: there must be at least one World Shift."
    for field in ("slot", "symbol"):
        values = {getattr(world, field) for world in box.worlds.values()}
        if len(values) != len(WORLDS):
            yield f"worlds.toml: each World needs a different {field}."


def _check_champions(box: Box) -> Iterator[str]:
    if len(box.champions) < MAX_SEATS:
        yield f"champions.toml: {MAX_SEATS} players need {MAX_SEATS} champions."
    for name, champion in box.champions.items():
        for stock, resource in champion.resources.items():
            if stock in STOCKS:
                yield _at("champions.toml", name, stock, "every champion has that already.")
            if resource.start > resource.most:
                yield _at("champions.toml", name, stock, "it starts above its most.")
    for name, card in box.abilities.items():
        one_sided = card.tier == "ultimate"
        problem = "an Ultimate has only a hand effect." if one_sided else "it needs an effect."
        if bool(card.board) == one_sided:
            yield _at("abilities.toml", name, "board", problem)
        if not card.hand:
            yield _at("abilities.toml", name, "hand", "it needs an effect.")


def _check_corrupted(box: Box) -> Iterator[str]:
    ordinary = sum(not card.heroic for card in box.corrupted.values())
    if ordinary < 3:
        yield "corrupted.toml: at least three must not be heroic."
    for name, card in box.corrupted.items():
        symbols = sorted(symbol for ability in card.abilities.values() for symbol in ability.symbols)
        if symbols != sorted(SYMBOLS):
            yield _at("corrupted.toml", name, "abilities", "each symbol must appear once.")
        if not card.health:
            yield _at("corrupted.toml", name, "health", "it must be 1 or more.")
        if (card.role, card.supply) != ("corrupted", 1):
            yield _at("corrupted.toml", name, "it has no role or supply.")
        if card.wields and not box.items[card.wields].bound:
            yield _at("corrupted.toml", name, "wields", "it must be bound.")
        for deed in (deed for ability in card.abilities.values() for deed in ability.deeds):
            fits = not isinstance(deed, deeds.Spawn) or box.pieces[deed.piece].role in ("minion", "token")
            if not fits:
                yield _at("corrupted.toml", name, "piece", "only minions and tokens can be spawned.")


def _all_effects(box: Box) -> Iterator[tuple[str, str, do.Effects]]:
    for name, ability in box.abilities.items():
        yield "abilities.toml", name, ability.hand + ability.board
    for name, monster in box.monsters.items():
        yield "monsters.toml", name, monster.loot + monster.sting
    for name, event in box.events.items():
        yield "events.toml", name, event.effects
    for name, item in box.items.items():
        yield "items.toml", name, sum(item.on.values(), item.effects)
    for name, champion in box.champions.items():
        powers = [power.effects for power in champion.powers.values()]
        for effects in [*champion.on.values(), *powers, *(each.full for each in champion.resources.values())]:
            yield "champions.toml", name, effects


def _at(*trail_and_problem: str) -> str:
    return f"{where(trail_and_problem[:-1])}: {trail_and_problem[-1]}"
