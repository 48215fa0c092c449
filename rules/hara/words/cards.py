"""The text of each component, made from its data."""

from collections.abc import Iterator, Mapping

from rules.core.english import counted, listed, sentence
from rules.core.wording import Article
from rules.hara import campaign, deeds, passives
from rules.hara.box.types import (
    Ability,
    Box,
    Card,
    Champion,
    Corrupted,
    Event,
    Item,
    Menace,
    Monster,
    Piece,
    Power,
    Quest,
    Rift,
    Shift,
    Weakness,
    WorldTile,
)
from rules.hara.phrases import amount_of, amounts, describe, title
from rules.hara.scenario import Line
from rules.hara.scenarios import SCENARIOS
from rules.hara.terms import Trigger
from rules.hara.vocabulary import Effects

KEYWORDS = {
    "armored": "the first hit on it each turn deals nothing",
    "aggressive": "it also attacks as you come into its range",
    "dangerous": "once a turn, it hits back if you wound it from within its range",
}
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
_FEATS = {
    "defeat": ("Defeat", "Monster"),
    "boss": ("Defeat", "boss Monster"),
    "close": ("Close", "Rift"),
    "trigger": ("Trigger", "Event"),
    "challenge": ("Pass", "challenge"),
    "visit": ("Land on", "space"),
    "level": ("Gain", "level"),
}
_ROLES = {
    "companion": "Monsters ignore it, and it cannot use Rifts or Events.",
    "minion": "It fights for the Corrupted that made it, and gives no reward.",
    "rival": "The scenario plays her cards.",
    "station": "It shelters Icarus from the Witch King.",
    "dark-rift": "The scenario says what it does, and how it can be removed.",
}
_TOKENS = {
    "spore": "A Monster under it has +1 attack. It clings to an enemy of Enoki who lands here, taking 1 off their "
    "hits until they rest on the Dojo. Student of Nature has its own rules for picking Spores up.",
    "trap": "The first player to land here takes 2 damage, and may move 1.",
    "decoy": "Eres's next ability goes for it.",
}


def heading(card: Card) -> str:
    return card.name + " (stand-in)" * card.stand_in


def deck_name(box: Box, deck: str) -> str:
    return next((world.name for name, world in box.worlds.items() if name == deck), "the Dusk deck")


def _triggers(on: Mapping[Trigger, Effects]) -> list[str]:
    return [f"{_WHEN[trigger]}: {describe(effects)}." for trigger, effects in on.items()]


def monster_text(card: Monster) -> str:
    lines = [f"{'Boss. ' * card.boss}Health {card.health}, attack {card.attack}, range {card.range}."]
    lines.append(f"Reward: {amounts(card.reward) or 'none'}.")
    lines += [f"{title(keyword)}: {KEYWORDS[keyword]}." for keyword in card.keywords]
    lines += [f"Whoever it attacks must also {describe(card.sting)}."] * bool(card.sting)
    return "\n".join(lines + [f"Special Loot: {describe(card.loot)}."] * bool(card.loot))


def board_card_text(card: Monster | Event | Rift) -> str:
    if isinstance(card, Monster):
        return monster_text(card)
    if isinstance(card, Event):
        return sentence(describe(card.effects))
    gain = f"a pass gives {amount_of(card.colour, card.passed)}, and a failure {card.failed}"
    return f"Stand on it to close it, with a roll-first challenge of {card.rating}: {gain}."


def ability_text(card: Ability) -> str:
    cost = [f"Costs {amounts(card.cost)}."] * bool(card.cost)
    if not card.board:
        return "\n".join([*cost, sentence(describe(card.hand)), "An Ultimate: it is gone once played."])
    halves = (("hand", "In hand", card.hand), ("board", "On board", card.board))
    lines = [f"{name}{' (no Activation)' * (card.free == zone)}: {describe(half)}." for zone, name, half in halves]
    return "\n".join(cost + lines)


def tier_text(card: Ability) -> str:
    tier = {"start": "A starting card", "ultimate": "An Ultimate"}.get(card.tier, f"A {title(card.tier)} level-up card")
    return tier + ", won in a scenario" * card.locked + "."


def power_text(power: Power) -> str:
    cost = f"pay {amounts(power.cost)} to " if power.cost else ""
    return f"On your turn, {'once, ' * power.once}without an Activation: {cost}{describe(power.effects)}."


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
    lines = [f"{uses}: {describe(card.effects)}."] * bool(card.effects) + _triggers(card.on)
    return "\n".join(lines + ["It can be given away, but not discarded."] * card.bound) or "It does nothing."


def quest_text(box: Box, card: Quest) -> str:
    verb, thing = _FEATS[card.feat]
    where = ", each in a different World" if card.different else f" of {deck_name(box, card.deck)}" if card.deck else ""
    return f"{verb} {counted(card.count, thing)}{where}. Reward: {amounts(card.reward) or 'none'}."


def shift_text(box: Box, card: Shift) -> str:
    lines = [f"{deck_name(box, card.swap)} and the Dojo tile change places."] if card.swap else []
    lines += [f"A random World turns {counted(card.turn, 'space')} clockwise."] * bool(card.turn)
    return " ".join(lines) or "Nothing moves."


def world_text(card: WorldTile) -> str:
    return f"{card.character} It gives {title(card.colour)} energy. Its symbol on the die is {card.symbol}.".strip()


def piece_text(name: str, card: Piece) -> str:
    lines = []
    if card.health and card.role != "dark-rift":
        lines.append(f"Health {card.health}" + f", attack {card.attack}, range {card.range}" * bool(card.attack) + ".")
    lines += [f"It may move {card.follows} as its owner's turn starts."] * bool(card.follows)
    lines += [f"It may take damage in place of a teammate within range {card.range}."] * card.absorbs
    lines += [f"It may deal {card.lashes} at range {card.range} as its owner's turn ends."] * bool(card.lashes)
    return " ".join([*lines, _ROLES.get(card.role) or _TOKENS.get(name, "A marker.")])


def _deed(deed: deeds.Deed) -> str:
    match deed:
        case deeds.Advance():
            return f"move {deed.steps}" if deed.by == "self" else f"minions move {deed.steps} towards their enemies"
        case deeds.Warp():
            return "transport to " + ("a random space" if deed.to == "random" else "the target")
        case deeds.Strike():
            echo = {"rifts": ", as does each Rift and Dark Rift", "minions": ", as does each minion", None: ""}
            return f"deal {deed.damage}{' to every enemy' * deed.all} at range {deed.range}{echo[deed.echo]}"
        case deeds.Pull():
            return f"every enemy is pulled {deed.steps} closer"
        case deeds.Pin():
            others = f", and other enemies there take {deed.damage}" * bool(deed.damage)
            return f"players within range {deed.range} cannot move on their next turn{others}"
        case deeds.Dread():
            return f"each player takes a roll-first challenge of {deed.rating}; transport onto each who fails"
        case deeds.Spawn():
            return f"put {counted(deed.count, title(deed.piece))} {'here' if deed.where == 'here' else 'at random'}"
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


def menace_text(card: Menace) -> str:
    aimed = any(isinstance(deed, deeds.Advance) or deed == deeds.Warp("target") for deed in card.deeds)
    return sentence(f"go for {_AIMS[card.aim]}: " * aimed + ("; ".join(map(_deed, card.deeds)) or "nothing"))


def weakness_text(card: Weakness) -> str:
    gains = [f"attacks on it have +{card.range} range"] * bool(card.range)
    gains += [f"each hit on it deals +{card.damage}"] * bool(card.damage) + ["it makes no attack"] * card.calms
    cost = f"pay {amounts(card.cost)}: " if card.cost else ""
    escape = f"if you are carried and have hit it this turn, pass a roll-first challenge of {card.escape} to get free"
    return sentence(cost + listed([f"this turn {listed(gains)}"] * bool(gains) + [escape] * bool(card.escape)))


def corrupted_text(card: Corrupted) -> str:
    lines = [f"Health {card.health} for each Resilience token, attack {card.attack}, range {card.range}."]
    lines.append("Passive: " + passives.PASSIVES[card.passive].text.format(card.power))
    lines.append(f"Expose Weakness: {weakness_text(card.weakness)}")
    return "\n".join(lines + [f"{a.name} ({', '.join(a.symbols)}): {menace_text(a)}" for a in card.abilities.values()])


def roll_lines(table: tuple[Line, ...]) -> list[str]:
    return [f"{line.faces}: {line.text}." for line in table]


def scenario_text(name: str) -> str:
    script = SCENARIOS[name]
    lines = [script.story, f"Goal: {script.goal}", f"Loss: {script.loss}", f"Ends after {script.deadline}."]
    lines += [*script.rules, *["Roll table:"] * bool(script.rolls), *roll_lines(script.rolls)]
    return "\n".join([*lines, *["Later table:"] * bool(script.later_rolls), *roll_lines(script.later_rolls)])


def index(box: Box) -> Iterator[Article]:
    def article(group: str, card: Card, text: str) -> Article:
        return Article(group, card.name, text + "\nA stand-in of our own design." * card.stand_in)

    for name, script in SCENARIOS.items():
        needs = f", with {box.champions[script.hero]}" if script.needs_hero else ""
        reward = f"\nReward: {box.abilities[script.reward]}." if script.reward else ""
        table = f"{sentence(script.form)[:-1]}, {campaign.player_counts(name)}{needs}."
        yield Article("Scenario", campaign.full_title(name), f"{table}\n{scenario_text(name)}{reward}")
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
