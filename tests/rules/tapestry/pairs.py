"""Generated positions in which a civilization meets another component, and simulated play from them."""

from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.chance import Chance
from rules.core.decision import Decision, subject
from rules.core.events import Event
from rules.core.play import Play
from rules.core.setup import Setup
from rules.registry import ruleset
from rules.tapestry.box import ids
from rules.tapestry.box.grid import FILLER, UNBUILT
from rules.tapestry.box.terms import BUILDINGS, FACE_DOWN, LAST_INCOME, RESOURCES, TRACKS
from rules.tapestry.box.types import Power
from rules.tapestry.play import benefits, city, founding, tapestries, tech, territory, turns
from rules.tapestry.state import Held, Item, Laid, Tech
from tests.table import NAMES

EDITIONS = ("printed", "2021", "2023", "revised")
ADA, BEN, CLEO = SEATS = range(3)
COUNTED = ("upgrade", "invent", "gain-tapestry", *(f"gain-{name}" for name in BUILDINGS))
PROBES = {f"probe-{trigger}": Power(trigger, lasts="game", on={trigger: "vp"}) for trigger in COUNTED}
"""Space tiles that everyone holds. Each scores whenever its trigger fires, which shows in the log."""
BANS = {f"no-{track}": Power(f"no-{track}", lasts="game", bans=(track,)) for track in TRACKS}
SIDES, CHARM_VP = ("left", "right"), 997
"""Every charm scores this too, which shows in the log."""
BENEFITS = (
    "invent", "upgrade", "upgrade", "building", "building", "tapestry", "tile, explore", "conquer", "research",
    "advance", "repeat", "broadcast", "square", "landmark monolith",
)  # fmt: skip


class Pair(NamedTuple):
    edition: str
    civilization: str
    component: str

    @property
    def has_fantasies(self):
        box, (kind, name) = _table("2021")[1], ids.read(self.component)
        newer = {"card": box.fantasies_tapestry_cards, "tech": box.fantasies_tech_cards}.get(kind, ())
        return self.civilization in box.fantasies_civilizations or kind in ("capital", "civilization") or name in newer


class Stretch(NamedTuple):
    """Play from one answer to the next question."""

    decision: Decision | None
    answer: str
    events: list[Event]
    before: list[dict[str, list[int]]]
    after: list[dict[str, list[int]]]
    """Each seat's track tokens."""


def _with_probes(card):
    return replace(card, **{side: f"{charm}, {CHARM_VP} vp" for side in SIDES if (charm := getattr(card, side))})


@cache
def _table(edition, fantasies="no"):
    setup = Setup(ruleset("tapestry"), NAMES[:3], {"civilizations": edition, "fantasies": fantasies})
    cards = {name: _with_probes(card) for name, card in setup.box.tapestry_cards.items()}
    return setup, replace(setup.box, space_tiles=setup.box.space_tiles | PROBES | BANS, tapestry_cards=cards)


def mats():
    """Those of Fantasies & Futures are the same in every edition."""
    older = [(edition, name) for edition in EDITIONS for name in _table(edition)[1].civilizations]
    return older + [("2021", name) for name in _table("2021")[1].fantasies_civilizations]


def components():
    box = _table("2021", "yes")[1]
    kinds = {
        "capital": box.fantasies_capitals,
        "civilization": box.fantasies_civilizations,
        "card": box.tapestry_cards,
        "tech": box.tech_cards,
        "goal": box.landmark_cards,
        "masterpiece": box.masterpieces,
    }
    return [thing for kind, names in kinds.items() for thing in ids.each(kind, names)]


def _take(name, deck):
    next(pile for pile in (deck.pile, deck.shown) if name in pile).remove(name)
    return name


class Meeting:
    """Ada has the civilization, and she or Ben has the component. Cleo is ahead on every track."""

    def __init__(self, pair, seed=0, *, first_income=False, declining=False):
        self.pair, self.random, self.declining = pair, Random(f"{pair.civilization} {pair.component} {seed}"), declining
        setup, box = _table(pair.edition, "yes" if pair.has_fantasies else "no")
        chance = Chance(self.random.getrandbits(32), 0)
        self.state = state = setup.rules.set_up(setup.box, 3, setup.settings, chance, ())
        self.play = Play(setup, state, chance)
        self.play.box, self.play.logging, self.rules, self.box = box, True, setup.rules, box
        self.holder, self.stretches, self.watchers = self.random.choice((ADA, ADA, BEN)), [], []
        self.bans = [self.random.choice(TRACKS) for _ in SEATS]
        eras = (2, 3, 4, 4) if pair.has_fantasies else (2, 3)  # The expansion does much in the last income turn.
        state.phase, era = "play", 0 if first_income else self.random.choice(eras)
        for seat, player in enumerate(state.players):
            state.civilizations.pile += player.civilization_offers
            player.civilization_offers, player.capital_offers, player.era = [], [], era
            player.powers = [Held(ids.make("space", name)) for name in (*PROBES, f"no-{self.bans[seat]}")]
        _take(pair.civilization, state.civilizations)
        self._deal_component()
        for seat in () if first_income else SEATS:
            self._furnish(seat)
        self.built = [dict(player.built) for player in state.players]
        self.fillers = [player.city.count(FILLER) for player in state.players]
        self.turned = []

    def _deal_component(self):
        state, (kind, name) = self.state, ids.read(self.pair.component)
        player = state.players[self.holder]
        if kind == "card":
            player.hand.append(_take(name, state.tapestry))
        elif kind == "tech":
            player.tech.append(self._tech(_take(name, state.tech)))
        elif kind == "civilization":
            _take(name, state.civilizations)
            if self.pair.civilization in map(subject, self.box.civilizations[name].barred):
                self.holder = BEN
        elif kind == "capital":
            player.capital = name
            player.city = "".join(
                FILLER if plot != "#" and self.random.random() < 0.6 else UNBUILT
                for plot in "".join(self.box.capitals[name].plots)
            )
        elif kind == "masterpiece":
            player.masterpieces.append(_take(name, state.masterpieces))
        else:
            state.landmark_cards.remove(name)
            player.landmark_cards.append(name)

    def _tech(self, name):
        tech.put_in_row(self.box, card := Tech(name), self.random.randrange(3))
        return card

    def _furnish(self, seat):
        state, random, player = self.state, self.random, self.state.players[seat]
        player.stock = {name: random.choice((0, 2, 4, 8)) for name in RESOURCES}
        player.tokens = {track: [11 if seat == CLEO else random.randrange(12)] for track in TRACKS}
        if seat != CLEO and random.random() < 0.5:
            player.singularity, player.tokens["technology"] = True, []
            player.tokens[random.choice([t for t in TRACKS if t != "technology"])] = sorted(random.sample(range(9), 2))
        player.tech += [self._tech(state.tech.pile.pop()) for _ in range(random.randrange(3))]
        player.tiles += [state.tiles.pile.pop() for _ in range(random.randrange(4))]
        if self.pair.has_fantasies:  # So that left charms pay.
            player.unseen.append(_take("trap", state.tapestry))
            player.mat[player.era - 2].append(FACE_DOWN)
        for name in random.choices(BUILDINGS, k=min(3, len(city.open_plots(self.box, player)))):
            grid, plot = self.box.grids[player.capital], random.choice(city.open_plots(self.box, player))
            player.city = grid.marked(player.city, grid.plots[plot], name[0])
            player.built[name] += 1
        if border := territory.explorable(self.play, seat):
            state.laid[at := random.choice(border)] = Laid(state.tiles.pile.pop(), 0)
            state.items[at], player.outposts = [Item(seat)], player.outposts - 1
            territory.update_control(state, at)
        for at in territory.explorable(self.play, seat) if random.random() < 0.25 else ():
            state.laid[at] = Laid(state.tiles.pile.pop(), 0)
        # Espionage is the road by which most copies go.
        if seat != self.holder and "espionage" in state.tapestry.pile and random.random() < 0.7:
            random.choice((player.hand, player.mat[0])).append(_take("espionage", state.tapestry))

    def _tokens(self):
        return [{track: at[:] for track, at in player.tokens.items()} for player in self.state.players]

    def _answer(self, options):
        if self.declining:
            options = [each for each in options if each == "pass"] or [
                each for each in options if ids.kind(each) not in ("onto", "recycle")
            ]
            assert options, "a choice that is optional cannot be declined"
        telling = [each for each in options if ids.kind(each) in ("onto", "recycle", "copy")]
        telling += [each for each in options if ids.read(each)[1] in (ids.read(self.pair.component)[1], "espionage")]
        return self.random.choice(telling if telling and self.random.random() < 0.7 else options)

    def run(self, flow):
        decision, answer = None, None
        while True:
            before, seen = self._tokens(), len(self.play.entries)
            try:
                following = flow.send(answer)
            except StopIteration:
                following = None
            self.stretches.append(Stretch(decision, answer or "", self.play.entries[seen:], before, self._tokens()))
            for watch in self.watchers:
                watch(self)
            if following is None:
                return
            decision, answer = following, self._answer(following.options)

    def found(self, *, mid_game, name="", seat=ADA):
        mat = founding.adopt(self.play, seat, _take(name, self.state.civilizations) if name else self.pair.civilization)
        self.run(founding.begin(self.play, seat, mat, mid_game=mid_game))
        self.state.notes = []

    def play_the_card(self):
        kind, name = ids.read(self.pair.component)
        if kind == "card" and name in (hand := self.state.players[self.holder].hand):
            self.run(tapestries.play_held(self.play, self.holder, hand.index(name), ids.ERA))
        elif kind == "civilization":
            self.run(
                founding.begin(self.play, self.holder, founding.adopt(self.play, self.holder, name), mid_game=True)
            )
        self.state.notes = []

    def turn(self, seat, rules):
        """Rules as a seat's turn, which must leave a sound position."""
        self.state.active = seat
        for rule in rules:
            self.run(rule)
        self.state.turn_kind, self.state.notes, self.state.active = "", [], CLEO
        self.rules.check(self.play)

    def _advance_turn(self, seat):
        self.state.turn_kind = "advance"
        for benefit in self.random.sample(BENEFITS, 6):
            yield benefits.resolve(self.play, seat, benefit, ids.ERA)
        yield from turns.ending_steps(self.play, seat)

    def income(self, seat):
        self.turn(seat, turns.income_steps(self.play, seat))

    def play_on(self):
        for seat in (ADA, BEN):
            self.turn(seat, self._advance_turn(seat))
        for seat in (ADA, BEN):
            self.income(seat)
        if self.state.players[ADA].era < LAST_INCOME:
            self.turn(ADA, self._advance_turn(ADA))
        for seat in (ADA, BEN, ADA):
            if self.state.players[seat].playing_on:
                self.turn(seat, [turns.take_turn(self.play, seat)])
