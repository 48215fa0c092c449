"""The text of each component, made from its data."""

from collections.abc import Iterator, Mapping

from rules.core.english import counted, joined, listed, sentence
from rules.core.wording import Article
from rules.hara.box import deeds
from rules.hara.box.named import DECOY, SPORE, TRAP
from rules.hara.box.names import amount_of, amounts, title
from rules.hara.box.terms import Feat, Keyword, PassiveName, Role, Trigger
from rules.hara.box.types import (
    Ability,
    Box,
    Card,
    Champion,
    Corrupted,
    CorruptedAbility,
    Event,
    Item,
    Monster,
    Piece,
    Power,
    Quest,
    Rift,
    Shift,
    Weakness,
    WorldTile,
)
from rules.hara.box.vocabulary import Effects
from rules.hara.play.scenario import RollLine
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.words import changes, titles
from rules.hara.words.phrases import describe

KEYWORDS: dict[Keyword, str] = {
    "armored": "the first hit on it each turn deals nothing",
    "aggressive": "it also attacks as you come into its range",
    "dangerous": "once a turn, it hits back if you wound it from within its range",
}
PASSIVE_TEXTS: dict[PassiveName, str] = {
    "talons": (
        "After acting she seizes an enemy player on her space, who travels with her and can neither move nor "
        "transport. Once they have had a turn, she drops them for {} damage as she next acts."
    ),
    "glob-lord": (
        "He heals {} after acting on the Dojo tile. His sword adds 1 to his attack: a player who removes one of his "
        "Resilience tokens takes it, and he gets it back if its holder is defeated. His minions leave with him."
    ),
    "thick-hide": "The first hit on him in each turn deals {} less.",
    "spore-trail": "After acting he leaves a Spore on his space, if it has none.",
    "shed-skin": "After acting he heals {}. When he loses a Resilience token he slips away to a random space.",
    "vengeance": "Once a turn, a player who wounds A'Shura without removing a token takes {} damage, at any range.",
    "unmaking": (
        "Any player, Monster or Corrupted that she lands on, or that lands on her, is defeated. A Corrupted "
        "loses one Resilience token instead, and reappears on a random space."
    ),
}
"""`{}` is the card's `power`."""
_WHEN: dict[Trigger, str] = {
    "turn-start": "As your turn starts",
    "hurt": "When you are hurt",
    "monster-defeated": "When you defeat a Monster",
    "rift-closed": "When you close a Rift",
    "defeated": "When you are defeated",
}
_AIMS = {
    "nearest": "the nearest enemy",
    "farthest": "the farthest player",
    "weakest": "the player with least Health",
    "worthiest": "the player with most energy",
    "thief": "whoever has his sword, else the nearest enemy",
}
_FEATS: dict[Feat, tuple[str, str]] = {
    "defeat": ("Defeat", "Monster"),
    "boss": ("Defeat", "boss Monster"),
    "close": ("Close", "Rift"),
    "trigger": ("Trigger", "Event"),
    "challenge": ("Pass", "challenge"),
    "visit": ("Land on", "space"),
    "level": ("Gain", "level"),
}
_ROLES: dict[Role, str] = {
    "companion": "Monsters ignore it, and it cannot use Rifts or Events.",
    "minion": "It fights for the Corrupted that made it, and gives no reward.",
    "rival": "The scenario plays her cards.",
    "station": "It shelters Icarus from the Witch King.",
    "dark-rift": "The scenario says what it does, and how it can be removed.",
}
_TOKENS = {
    SPORE: "A Monster under it has +1 attack. It clings to an enemy of Enoki who lands here, taking 1 off their "
    "hits until they rest on the Dojo. Student of Nature has its own rules for picking Spores up.",
    TRAP: "The first player to land here takes 2 damage, and may move 1.",
    DECOY: "Eres's next ability goes for it.",
}


def heading(card: Card) -> str:
    return f"{card} (stand-in)" if card.stand_in else card.name


def deck_name(box: Box, deck: str) -> str:
    return next((world.name for name, world in box.worlds.items() if name == deck), "the Dusk deck")


def _triggers(on: Mapping[Trigger, Effects]) -> list[str]:
    return [f"{_WHEN[trigger]}: {describe(effects)}." for trigger, effects in on.items()]


def monster_text(card: Monster) -> str:
    return joined(
        joined(card.boss and "Boss.", f"Health {card.health}, attack {card.attack}, range {card.range}.", by=" "),
        f"Reward: {amounts(card.reward) or 'none'}.",
        *(f"{title(keyword)}: {KEYWORDS[keyword]}." for keyword in card.keywords),
        card.sting and f"Whoever it attacks must also {describe(card.sting)}.",
        card.loot and f"Special Loot: {describe(card.loot)}.",
        by="\n",
    )


def board_card_text(card: Monster | Event | Rift) -> str:
    if isinstance(card, Monster):
        return monster_text(card)
    if isinstance(card, Event):
        return sentence(describe(card.effects))
    gain = f"a pass gives {amount_of(card.colour, card.passed)}, and a failure {card.failed}"
    return f"Stand on it to close it, with a roll-first challenge of {card.rating}: {gain}."


def ability_text(card: Ability) -> str:
    cost = card.cost and f"Costs {amounts(card.cost)}."
    if not card.board:
        return joined(cost, sentence(describe(card.hand)), "An Ultimate: it is gone once played.", by="\n")
    halves = (("hand", "In hand", card.hand), ("board", "On board", card.board))
    lines = [
        f"{name}{' (no Activation)' if card.free == zone else ''}: {describe(half)}." for zone, name, half in halves
    ]
    return joined(cost, *lines, by="\n")


def tier_text(card: Ability) -> str:
    tier = {"start": "A starting card", "ultimate": "An Ultimate"}.get(card.tier, f"A {title(card.tier)} level-up card")
    return sentence(joined(tier, card.locked and "won in a scenario"))


def power_text(power: Power) -> str:
    cost = f"pay {amounts(power.cost)} to " if power.cost else ""
    return joined("On your turn", power.once and "once", f"without an Activation: {cost}{describe(power.effects)}.")


def resource_lines(card: Champion) -> Iterator[str]:
    for name, resource in card.resources.items():
        if resource.least:
            yield f"One track, from {amount_of(name, resource.least)} to {amount_of(name, resource.most)}."
        else:
            full = f" At {resource.most} it empties: {describe(resource.full)}." if resource.full else ""
            yield f"{title(name)}: starts at {resource.start}, {resource.most} at most.{full}"
    yield from (f"{power.name}. {power_text(power)}" for power in card.powers.values())
    yield from _triggers(card.on)


def champion_text(box: Box, name: str) -> str:
    card = box.champions[name]
    own = [each for each in box.abilities_of(name, ()).values() if each.tier == "start"]
    primary = "any track" if card.primary == "gold" else f"the {title(card.primary)} track"
    lines = [card.style, *resource_lines(card), f"Filling {primary} earns an Ultimate."]
    return "\n".join([*lines, f"Starts with {listed(each.name for each in own)}."])


def item_text(card: Item) -> str:
    uses = counted(card.charges, "charge") if card.charges else "Once a turn"
    use = card.effects and f"{uses}: {describe(card.effects)}."
    bound = card.bound and "It can be given away, but not discarded."
    return joined(use, *_triggers(card.on), bound, by="\n") or "It does nothing."


def quest_text(box: Box, card: Quest) -> str:
    verb, thing = _FEATS[card.feat]
    deck = f" of {deck_name(box, card.deck)}" if card.deck else ""
    where = ", each in a different World" if card.different else deck
    return f"{verb} {counted(card.count, thing)}{where}. Reward: {amounts(card.reward) or 'none'}."


def shift_text(box: Box, card: Shift) -> str:
    swap = card.swap and f"{deck_name(box, card.swap)} and the Dojo tile change places."
    turn = card.turn and f"A random World turns {counted(card.turn, 'space')} clockwise."
    return joined(swap, turn, by=" ") or "Nothing moves."


def world_text(card: WorldTile) -> str:
    return f"{card.character} It gives {title(card.colour)} energy. Its symbol on the die is {card.symbol}.".strip()


def piece_text(name: str, card: Piece) -> str:
    figures = joined(f"Health {card.health}", card.attack and f"attack {card.attack}, range {card.range}")
    return joined(
        card.health and card.role != "dark-rift" and f"{figures}.",
        card.follows and f"It may move {card.follows} as its owner's turn starts.",
        card.absorbs and f"It may take damage in place of a teammate within range {card.range}.",
        card.lashes and f"It may deal {card.lashes} at range {card.range} as its owner's turn ends.",
        _ROLES.get(card.role) or _TOKENS.get(name, "A marker."),
        by=" ",
    )


def _deed(deed: deeds.Deed) -> str:
    match deed:
        case deeds.Advance():
            return f"move {deed.steps}" if deed.by == "self" else f"minions move {deed.steps} towards their enemies"
        case deeds.Warp():
            return "transport to " + ("a random space" if deed.to == "random" else "the target")
        case deeds.Strike():
            echo = {"rifts": ", as does each Rift and Dark Rift", "minions": ", as does each minion", None: ""}
            return f"deal {deed.damage}{' to every enemy' if deed.all else ''} at range {deed.range}{echo[deed.echo]}"
        case deeds.Pull():
            return f"every enemy is pulled {deed.steps} closer"
        case deeds.Pin():
            others = f", and other enemies there take {deed.damage}" if deed.damage else ""
            return f"players within range {deed.range} cannot move on their next turn{others}"
        case deeds.Dread():
            return f"each player takes a roll-first challenge of {deed.rating}; transport onto each who fails"
        case deeds.Spawn():
            where = "on its space" if deed.where == "here" else "at random"
            return f"put {counted(deed.count, title(deed.piece))} {where}"
        case deeds.Reclaim():
            return f"take the sword back at range {deed.range}"
        case deeds.Sunder():
            return (
                f"the World underfoot leaves the map until the next Day, unless one is gone already; players on it go "
                f"to the Dojo, and enemies take {deed.damage}"
            )
        case deeds.Infect():
            return f"enemy players and Monsters within range {deed.range} get a Spore"
        case deeds.Mend():
            return f"heal {deed.amount}"
        case deeds.Drain():
            return f"enemy players within range {deed.range} lose {amount_of(deed.what, deed.amount)}"


def menace_text(card: CorruptedAbility) -> str:
    aimed = any(isinstance(deed, deeds.Advance) or deed == deeds.Warp("target") for deed in card.deeds)
    done = "; ".join(map(_deed, card.deeds)) or "nothing"
    return sentence(f"go for {_AIMS[card.aim]}: {done}" if aimed else done)


def side_effects(card: CorruptedAbility) -> list[str]:
    """What it does besides moving and striking."""
    return [_deed(deed) for deed in card.deeds if not isinstance(deed, deeds.Advance | deeds.Warp | deeds.Strike)]


def weakness_text(card: Weakness) -> str:
    helps = []
    if card.range:
        helps.append(f"attacks on it have +{card.range} range")
    if card.damage:
        helps.append(f"each hit on it deals +{card.damage}")
    if card.calms:
        helps.append("it makes no attack")
    escape = f"if you are carried and have hit it this turn, pass a roll-first challenge of {card.escape} to get free"
    effect = joined(helps and f"this turn {listed(helps)}", card.escape and escape, by=" and ")
    return sentence(f"pay {amounts(card.cost)}: {effect}" if card.cost else effect)


def corrupted_text(card: Corrupted) -> str:
    lines = [f"Health {card.health} a bar (one Resilience token each), attack {card.attack}, range {card.range}."]
    lines.append("Passive: " + PASSIVE_TEXTS[card.passive].format(card.power))
    lines.append(f"Expose Weakness: {weakness_text(card.weakness)}")
    return "\n".join(lines + [f"{a.name} ({', '.join(a.symbols)}): {menace_text(a)}" for a in card.abilities.values()])


def roll_lines(table: tuple[RollLine, ...]) -> list[str]:
    return [f"{line.faces}: {line.text}." for line in table]


def scenario_text(box: Box, name: str) -> str:
    scenario = SCENARIOS[name]
    loss = joined(scenario.loss, scenario.dooms, by=" ")
    lines = [scenario.story, f"Goal: {scenario.goal}", f"Loss: {loss}", f"Ends after {scenario.deadline}."]
    lines += [*scenario.rules, *changes.by_table(box, name)]
    for label, table in (("Roll table:", scenario.rolls), ("Later table:", scenario.later_rolls)):
        if table:
            lines += [label, *roll_lines(table)]
    return "\n".join(lines)


def index(box: Box) -> Iterator[Article]:
    def article(group: str, card: Card, text: str) -> Article:
        return Article(group, card.name, joined(text, card.stand_in and "A stand-in of our own design.", by="\n"))

    for name, scenario in SCENARIOS.items():
        needs = f", with {box.champions[scenario.hero]}" if scenario.needs_hero else ""
        reward = f"\nReward: {box.abilities[scenario.reward]}." if scenario.reward else ""
        table = f"{sentence(scenario.form)[:-1]}, {titles.player_counts(name)}{needs}."
        yield Article("Scenario", titles.full_title(name), f"{table}\n{scenario_text(box, name)}{reward}")
    yield from (article("Champion", card, champion_text(box, name)) for name, card in box.champions.items())
    for ability in box.abilities.values():
        owner = box.champions[ability.champion].name if ability.champion else "Everyone"
        yield article(f"{owner}'s Ability", ability, f"{tier_text(ability)}\n{ability_text(ability)}")
    yield from (article("Corrupted", card, corrupted_text(card)) for card in box.corrupted.values())
    yield from (article("Piece", card, piece_text(name, card)) for name, card in box.pieces.items())
    yield from (article("World", card, world_text(card)) for card in box.worlds.values())
    for card in box.cards.values():
        yield article(type(card).__name__, card, f"From {deck_name(box, card.deck)}.\n{board_card_text(card)}")
    yield from (article("Item", card, item_text(card)) for card in box.items.values())
    yield from (article("Quest", card, quest_text(box, card)) for card in box.quests.values())
    yield from (article("World Shift", card, shift_text(box, card)) for card in box.shifts.values())
