"""Mistakes in the component files that their types cannot catch."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.errors import DataError, quoted, require
from rules.core.schema import where
from rules.hara.box import deeds, ids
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


def check_box(box: Box, rewards: Sequence[str]) -> None:
    """`rewards` are the Abilities that scenarios give."""
    _check_named(box, rewards)
    _check_decks(box)
    _check_champions(box)
    _check_corrupted(box)
    for name, piece in box.pieces.items():
        role = ROLES.get(name, piece.role)
        _require(piece.role == role != "corrupted", "pieces.toml", name, "role", f"it cannot be {piece.role!r}.")
        _require(piece.health or role == "token", "pieces.toml", name, "health", "it must be 1 or more.")
    _require(box.pieces[DARK_RIFT].supply <= 6, "pieces.toml", "dark-rift", "supply", "there are six at most.")
    figures = box.figures
    _require(figures.spirit <= figures.most_spirit, "figures.toml", "spirit", "it is above most-spirit.")
    for file, name, effects in _all_effects(box):
        for effect in do.nested(effects):
            if isinstance(effect, do.Deploy):
                companions = all(box.pieces[piece].role == "companion" for piece in effect.pieces)
                distinct = len(set(effect.pieces)) == len(effect.pieces)
                _require(companions and distinct, file, name, "pieces", "name companions only, each once.")


def _require(holds: object, *trail_and_problem: str) -> None:
    if not holds:
        raise DataError(f"{where(trail_and_problem[:-1])}: {trail_and_problem[-1]}")


def _check_named(box: Box, rewards: Sequence[str]) -> None:
    """The scenarios call these by name."""
    for file, names in {**NEEDED, "abilities": (*NEEDED["abilities"], *rewards)}.items():
        for name in names:
            require(name in getattr(box, file), f"{file}.toml: the entry {name!r} is missing, and the game needs it.")
    call, theory = box.events[CALL_OF_THE_VOID], box.abilities[EMOTOS_THEORY]
    _require((call.deck, call.copies) == ("dusk", 1), "events.toml", CALL_OF_THE_VOID, "it is one Dusk card.")
    usual = (theory.champion, theory.tier, theory.locked) == (THEL, "ultimate", False)
    _require(usual, "abilities.toml", EMOTOS_THEORY, "it is an Ultimate that Thel always has.")
    _require(box.items[FLU].bound, "items.toml", FLU, "bound", "it must be true.")
    _require("dreamstone" not in box.items, "items.toml", "dreamstone", "Dreamstones are not in the Item deck.")
    _require(RAMPAGE in box.corrupted[WITCH_KING].abilities, "corrupted.toml", WITCH_KING, "he needs 'rampage'.")


def _check_decks(box: Box) -> None:
    for name, count in Counter([*box.monsters, *box.events, *box.rifts]).items():
        require(count == 1, f"monsters.toml, events.toml and rifts.toml: {quoted(name)} is in more than one of them.")
    for name in box.pieces:
        require(name not in box.corrupted, f"pieces.toml and corrupted.toml: {quoted(name)} is in both.")
    for name in box.kinds:
        clash = name in box.spaces or name.startswith(ids.PLAYER) or name[-1:].isdigit() or ":" in name or not name
        require(not clash, f"pieces.toml or corrupted.toml: {quoted(name)} cannot be the id of a figure.")
    for deck in DECKS:
        bosses = [monster for monster in box.monsters.values() if monster.boss and monster.deck == deck]
        require(len(bosses) == 1, f"monsters.toml: the {deck} deck needs exactly one boss, and has {len(bosses)}.")
    require(box.shifts, "shifts.toml: there must be at least one World Shift.")
    for field in ("slot", "symbol"):
        values = {getattr(world, field) for world in box.worlds.values()}
        require(len(values) == len(WORLDS), f"worlds.toml: each World needs a different {field}.")


def _check_champions(box: Box) -> None:
    require(len(box.champions) >= MAX_SEATS, f"champions.toml: {MAX_SEATS} players need {MAX_SEATS} champions.")
    for name, champion in box.champions.items():
        for stock, resource in champion.resources.items():
            _require(stock not in STOCKS, "champions.toml", name, stock, "every champion has that already.")
            _require(resource.start <= resource.most, "champions.toml", name, stock, "it starts above its most.")
    for name, card in box.abilities.items():
        one_sided = card.tier == "ultimate"
        problem = "an Ultimate has only a hand effect." if one_sided else "it needs an effect."
        _require(bool(card.board) != one_sided, "abilities.toml", name, "board", problem)
        _require(card.hand, "abilities.toml", name, "hand", "it needs an effect.")


def _check_corrupted(box: Box) -> None:
    ordinary = sum(not card.heroic for card in box.corrupted.values())
    require(ordinary >= 3, "corrupted.toml: at least three must not be heroic.")
    for name, card in box.corrupted.items():
        symbols = sorted(symbol for ability in card.abilities.values() for symbol in ability.symbols)
        _require(symbols == sorted(SYMBOLS), "corrupted.toml", name, "abilities", "each symbol must appear once.")
        _require(card.health, "corrupted.toml", name, "health", "it must be 1 or more.")
        _require((card.role, card.supply) == ("corrupted", 1), "corrupted.toml", name, "it has no role or supply.")
        _require(not card.wields or box.items[card.wields].bound, "corrupted.toml", name, "wields", "it must be bound.")
        for deed in (deed for ability in card.abilities.values() for deed in ability.deeds):
            fits = not isinstance(deed, deeds.Spawn) or box.pieces[deed.piece].role in ("minion", "token")
            _require(fits, "corrupted.toml", name, "piece", "only minions and tokens can be spawned.")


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
