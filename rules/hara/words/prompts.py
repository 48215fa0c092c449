"""What each kind of decision asks, and its chapter of the manual."""

from collections.abc import Callable

from rules.core.decision import Decision
from rules.core.english import counted
from rules.hara.box import vocabulary as do
from rules.hara.box.ids import Question
from rules.hara.box.names import amount_of
from rules.hara.play.asking import question
from rules.hara.play.pieces import body_called, name_of
from rules.hara.state import PlayerView
from rules.hara.words import cards, choices
from rules.hara.words.phrases import describe

TURN, MOVING, FIGHTING, CHALLENGES = "Your turn", "Moving and range", "Fighting", "Rifts, Events and challenges"
ENERGY, ITEMS, CHAMPIONS, SCENARIO = "Energy and levels", "Items and Quests", "The champions", "Scenarios"


def _act(view: PlayerView, decision: Decision) -> str:
    left = view.state.turn.activations
    return f"play a card ({counted(left, 'Activation')} left)" if left else "use anything free, or end the turn"


def _pay(view: PlayerView, decision: Decision) -> str:
    what, amount, effects = decision.about
    return f"pay {amount_of(str(what), int(amount))} to {describe(do.unpack(effects))}?"


def _move(view: PlayerView, decision: Decision) -> str:
    body, steps = body_called(view.state, str(decision.about[0])), decision.about[1]
    own = body is view.state.players[decision.seat]
    return f"move up to {steps}" if own else f"move {name_of(view, body)} up to {steps}"


def _challenge(view: PlayerView, decision: Decision) -> str:
    rating, die = decision.about
    return f"you rolled {die}, and need {rating}" if die else f"pay, then roll for {rating}"


def _allot(view: PlayerView, decision: Decision) -> str:
    return f"gain {decision.about[0]}, where you like"


def _place(view: PlayerView, decision: Decision) -> str:
    return f"place a {view.box.kinds[str(decision.about[0])]}"


def _absorb(view: PlayerView, decision: Decision) -> str:
    _, victim, damage = decision.about
    return f"{name_of(view, body_called(view.state, str(victim)))} would take {damage}"


def _accept_anima(view: PlayerView, decision: Decision) -> str:
    return f"accept {view.names[int(decision.about[0])]}'s anima?"


def _accept_gift(view: PlayerView, decision: Decision) -> str:
    gift, giver = decision.about
    return f"{view.names[int(giver)]} offers: {choices.choice(view, decision, str(gift)).label}. Accept?"


def _portion(view: PlayerView, decision: Decision) -> str:
    what, amount = decision.about
    return f"your team {'gains' if question(decision) == 'divide' else 'pays'} {amount_of(str(what), int(amount))}"


def _peek(view: PlayerView, decision: Decision) -> str:
    card = view.box.cards[str(decision.about[0])]
    return f"{card} tops {cards.deck_name(view.box, card.deck)}"


QUESTIONS: dict[Question, tuple[str | Callable[[PlayerView, Decision], str], str]] = {
    "champion": ("pick a champion", CHAMPIONS),
    "foe": ("pick a Corrupted", "The Corrupted"),
    "side": ("pick a team", SCENARIO),
    "act": (_act, TURN),
    "activation": ("take an extra Activation", TURN),
    "choose": ("pick one", TURN),
    "pay": (_pay, TURN),
    "move": (_move, MOVING),
    "transport": ("transport to where?", MOVING),
    "shove": ("move whom?", MOVING),
    "aim": ("hit which?", FIGHTING),
    "boost": ("boost the hit?", FIGHTING),
    "share": ("share with a helper?", FIGHTING),
    "steal-from": ("steal from whom?", FIGHTING),
    "steal": ("steal what?", FIGHTING),
    "challenge": (_challenge, CHALLENGES),
    "allot": (_allot, ENERGY),
    "give-up": ("give up which energy?", ENERGY),
    "level-up": ("learn a new Ability", ENERGY),
    "discard": ("part with which?", ITEMS),
    "gift": ("give what?", ITEMS),
    "give-to": ("give it to whom?", ITEMS),
    "accept-gift": (_accept_gift, ITEMS),
    "companion": ("move which companion?", CHAMPIONS),
    "form": ("bring which form?", CHAMPIONS),
    "deploy": (_place, CHAMPIONS),
    "recast": ("all are out: cast one again?", CHAMPIONS),
    "recall": ("recall a companion?", CHAMPIONS),
    "absorb": (_absorb, CHAMPIONS),
    "summon": ("summon a Rift where?", CHAMPIONS),
    "summon-rift": ("summon which Rift?", CHAMPIONS),
    "sire": ("offer anima to whom?", CHAMPIONS),
    "accept-anima": (_accept_anima, CHAMPIONS),
    "spur": ("who takes an Activation?", CHAMPIONS),
    "revoke": ("take back whose anima?", CHAMPIONS),
    "ally-aim": ("your Ally hits which?", SCENARIO),
    "rival-aim": ("Soff hits which?", SCENARIO),
    "divide": (_portion, SCENARIO),
    "collect": (_portion, SCENARIO),
    "mover": ("move which?", SCENARIO),
    "armour": ("armor a Forgeling?", SCENARIO),
    "peek": (_peek, SCENARIO),
    "place": (_place, SCENARIO),
    "start": ("start where?", SCENARIO),
    "lunge": ("which Dark Rift moves?", SCENARIO),
    "purge": ("remove which Dark Rift?", SCENARIO),
    "swap": ("swap the Dojo with a World?", SCENARIO),
    "spore": ("take a Spore?", SCENARIO),
    "exchange": ("exchange how many?", SCENARIO),
    "offering": ("discard a Dreamstone, if all do, to remove a Dark Rift?", SCENARIO),
    "darken": ("who takes the token?", SCENARIO),
}


def prompt(view: PlayerView, decision: Decision) -> str:
    asked, _ = QUESTIONS[question(decision)]
    return asked if isinstance(asked, str) else asked(view, decision)


def topic(decision: Decision) -> str:
    return QUESTIONS[question(decision)][1]
