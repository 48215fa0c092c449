"""What each decision asks, where the manual covers it, and the cues for the coach."""

import re
from collections.abc import Callable, Iterator

from rules.core.decision import Decision
from rules.core.english import counted
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.terms import LAST_INCOME, TIER_STARTS, Question
from rules.tapestry.box.vocabulary import Deal, parse
from rules.tapestry.play import city, powers, seats
from rules.tapestry.play.asking import detail_of, question, source_of
from rules.tapestry.play.cards.fantasies import AstralExpeditions
from rules.tapestry.state import PlayerView

_SETUP, _TURNS, _INCOME, _TRACKS = "Set-up", "Advancing", "Income", "Free moves and research"
_CITY, _TECH, _CARDS, _ART = "The capital city", "Tech cards", "Tapestry cards", "Masterpieces and inspiration"
_EXPLORE, _CONQUER, _CIVILIZATIONS, _AUTOMA = "Exploring", "Conquering", "Civilizations", "The Automa"
_CHARMS, _SCENARIOS = "Charms and the reserve", "Scenarios"
# For each kind of decision: its prompt, and its chapter of the manual.
QUESTIONS: dict[Question, tuple[str, str]] = {
    "civilization": ("choose a civilization", _CIVILIZATIONS),
    "capital": ("choose a capital mat", _SETUP),
    "goal": ("take a landmark card", _CITY),
    "turn": ("advance on a track, or take income", _TURNS),
    "pay": ("pay {left}", _TURNS),
    "found-art": ("pay with tiles?", _CARDS),
    "gain": ("gain {left}", _TURNS),
    "bonus": ("on offer: {reward}. Pay {price}?", _TURNS),
    "benefit": ("choose a benefit", _TURNS),
    "order": ("which first?", _TURNS),
    "discard": ("discard {things}", _TURNS),
    "move": ("make a free move", _TRACKS),
    "roll": ("read the die as", _TRACKS),
    "repeat": ("repeat a space", _TRACKS),
    "restart": ("restart the token", _TRACKS),
    "building": ("place {piece}", _CITY),
    "landmark": ("place {piece}", _CITY),
    "drift": ("move a building?", _CITY),
    "invent": ("invent a tech card", _TECH),
    "refresh": ("replace the face-up cards?", _TECH),
    "stack": ("discard which first? The last ends on top", _TECH),
    "advice": ("{rival} offers you a card. Play it instead?", _CIVILIZATIONS),
    "upgrade": ("upgrade a tech card", _TECH),
    "reuse": ("reuse a {detail}", _TECH),
    "tile": ("explore with a tile", _EXPLORE),
    "explore": ("lay the tile on the map", _EXPLORE),
    "island": ("lay the tile", _EXPLORE),
    "space": ("explore a space tile", _EXPLORE),
    "conquer": ("conquer a territory", _CONQUER),
    "die": ("take one die", _CONQUER),
    "defend": ("{rival} attacks you. Answer with a card?", _CONQUER),
    "counter": ("{rival} plays a Trap. Cancel it?", _CONQUER),
    "surrender": ("you have lost a territory. Answer with a card?", _CONQUER),
    "retreat": ("retreat to where?", _CONQUER),
    "follow": ("{rival} has ended a track. Answer with a card?", _CARDS),
    "tapestry": ("play a tapestry card", _CARDS),
    "plague": ("take the {civilization} instead?", _CIVILIZATIONS),
    "look": ("this is {rival}'s hand", _CIVILIZATIONS),
    "ability": ("use which first?", _INCOME),
    "power": ("{source}: {detail}", _CIVILIZATIONS),
    "create": ("create a masterpiece", _ART),
    "perform": ("use which next?", _ART),
    "broadcast": ("use a masterpiece", _ART),
    "inspire": ("inspire an income row", _ART),
    "pool": ("draw, or take from the Automa's pool", _AUTOMA),
    "second-civilization": ("give the Automa a second civilization", _AUTOMA),
    "trend": ("name the trendy track", _AUTOMA),
    "automa-civilization": ("choose the Automa's civilization", _AUTOMA),
    "gift": ("the Automa's {source} give you a landmark", _AUTOMA),
    "swap": ("swap your new card for a face-up one?", _AUTOMA),
    "charm": ("take which first?", _CHARMS),
    "release": ("use which from your reserve?", _CHARMS),
    "council": ("show a reaction card, for {gives}?", _CARDS),
    "keep": ("keep {kept}", _CIVILIZATIONS),
    "late-turn": ("play a card, or discard cards for {detail} each", _CIVILIZATIONS),
    "token": ("{source}: put a token {where}", _CITY),
    "which-roll": ("use which roll of the {detail} die?", _CIVILIZATIONS),
    "wish": ("pick a circle, which you and {rival} both score", _CIVILIZATIONS),
    "sell": ("sell the Automa a card for 1 coin?", _AUTOMA),
}
_DISCARDED = {"tile": "tile", "tech": "tech card"}


def _rewards(view: PlayerView, decision: Decision) -> str:
    """What a price buys, with whatever the seat may take in place of a track's bonus."""
    box, deal = view.box, parse(detail_of(decision))
    rewards = [phrases.effect(box, deal.reward)] if isinstance(deal, Deal) else []
    for held in view.state.players[decision.seat].powers if ids.kind(source_of(decision)) == "track" else ():
        if issubclass(powers.script_type(box, held.power), AstralExpeditions):
            rewards.append(phrases.benefit(box, box.powers[held.power].gives["instead"]))
    return ", or ".join(rewards)


def prompt(view: PlayerView, decision: Decision) -> str:
    box, text, source, detail = view.box, QUESTIONS[question(decision)][0], source_of(decision), detail_of(decision)
    player = view.state.players[decision.seat]
    fills: dict[str, Callable[[], str]] = {
        "left": lambda: f"any {counted(int(detail), 'resource')}",
        "things": lambda: counted(
            int(detail), _DISCARDED.get(ids.kind("".join(decision.options[:1])), "tapestry card")
        ),
        "price": lambda: phrases.price(deal) if isinstance(deal := parse(detail), Deal) else "",
        "reward": lambda: _rewards(view, decision),
        "piece": lambda: names.piece(box, detail),
        "rival": lambda: seats.name(view, int(detail)),
        "civilization": lambda: box.civilizations[detail].name,
        "source": lambda: names.title(box, source),
        "detail": lambda: detail,
        "gives": lambda: phrases.benefit(box, detail),
        "where": lambda: "on a plot" if city.empty_plots(box, player) else "in place of a building",
        "kept": lambda: detail or "this, or draw again?",
    }
    if question(decision) == "turn" and player.playing_on:
        return "play on after your last income"
    text = re.sub(r"\{(\w+)\}", lambda found: fills[found[1]](), text)
    if question(decision) in ("gain", "pay", "discard", "keep") or (
        question(decision) in ("move", "benefit") and ids.kind(source) != "track"
    ):
        return f"{text} ({names.title(box, source)})"
    return text


def topic(decision: Decision) -> str:
    chapters = {"card": _CARDS, "scenario": _SCENARIOS} if question(decision) == "power" else {}
    return chapters.get(ids.kind(source_of(decision)), QUESTIONS[question(decision)][1])


def cues(view: PlayerView, decision: Decision) -> Iterator[str]:
    yield decision.kind
    player = view.state.players[decision.seat]
    if question(decision) == "turn":
        if any(player.reach(track) == TIER_STARTS[1] - 1 for track in view.state.tracks):
            yield "tier-ahead"
        if sum(player.stock.values()) <= 1:
            yield "running-out"
        if player.era >= 2:
            yield "second-era"
        if player.era == LAST_INCOME - 1:
            yield "last-era"
