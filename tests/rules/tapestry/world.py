"""Positions for Tapestry's tests.

A world starts in era 2 with nothing. Ada's capital is on -2,2 and is the Mountain. Unless a test loads them, the
science die shows exploration, the red die 4 VP and the black die a coin.
"""

from rules.core.chance import Chance
from rules.core.play import Play
from rules.core.setup import Setup
from rules.registry import ruleset
from rules.tapestry.box.terms import TRACKS
from rules.tapestry.play import benefits, conquer, founding, income, powers, tapestries, territory, tracks, turns
from rules.tapestry.state import Held, Item, Laid, Tech
from tests.table import NAMES

HOMES = {"small": ("-2,2", "0,-2", "2,0"), "large": ("0,-3", "3,-3", "3,0", "0,3", "-3,3")}
LETTERS = dict(zip("ESTMA", TRACKS, strict=True))


class Loaded(Chance):
    __slots__ = ("rolls",)

    def pick(self, items):
        return self.rolls.pop(0) if self.rolls and self.rolls[0] in items else items[0]

    def below(self, limit):
        return 0

    def shuffle(self, items):
        return items


def amounts(text):
    """`vp=4 coin` as a dict."""
    return {name: int(amount or 1) for name, _, amount in (part.partition("=") for part in text.split())}


def in_turn(rules):
    for rule in rules:
        yield from rule


class World:
    def __init__(self, seats=3, expansions="none", **settings):
        settings = {"expansions": expansions, **{key.replace("_", "-"): value for key, value in settings.items()}}
        chance = Loaded(0, 0)
        chance.rolls = []
        setup = Setup(ruleset("tapestry"), NAMES[:seats], settings)
        self.play = play = Play(setup, setup.rules.set_up(setup.box, seats, setup.settings, chance, ()), chance)
        play.logging, self.state, self.box, self.asked = True, play.state, play.box, []
        state, self.players = play.state, play.state.players
        self.ada, self.ben, self.cleo, self.dev = [*self.players, None, None, None][:4]
        state.phase, state.active, state.items, state.turn_kind = "play", 0, {}, "advance"
        state.tapestry.pile = ["feudalism"] * 12
        state.tech.shown, state.tech.pile = (
            ["bakery", "barn", "library"],
            ["treasury", "com-tower", "stock-market", "radio"],
        )
        state.tiles.pile = [f"t{number}" for number in range(21, 49)]
        state.civilizations.pile = ["merrymakers", "leaders", "nomads"]
        for seat, player in enumerate(self.players):
            player.era, player.civilization_offers, player.capital_offers = 2, [], []
            player.capital, player.city = "mountain", "." * 81
            if seats > 1 and player.role == "player":
                player.home = HOMES[state.map][seat]
            player.territories = []
            if player.home:
                state.items[player.home] = [Item(seat), Item(seat)]
                player.territories = [player.home]

    def roll(self, *faces):
        self.play.chance.rolls += faces
        return self

    def at(self, positions, seat=0):
        """`E3 M9` puts tokens on exploration 3 and military 9."""
        for part in positions.split():
            self.players[seat].tokens[LETTERS[part[0]]] = [int(part[1:])]
        return self

    def stock(self, text, seat=0):
        self.players[seat].stock |= amounts(text)
        return self

    def have(self, seat=0, **fields):
        for name, value in fields.items():
            setattr(self.players[seat], name, value)
        return self

    def hold(self, at, seat=0, tile=None):
        """Puts an outpost on a hex, and a tile under it if one is named."""
        if tile:
            self.state.laid[at] = Laid(tile, 0)
        self.state.items.setdefault(at, []).append(Item(seat))
        self.players[seat].outposts -= 1
        territory.update_control(self.state, at)
        return self

    def power(self, power, *marks, seat=0):
        """Puts a civilization or a lasting card in force, without its arrival."""
        is_card = power in self.box.tapestry_cards
        self.players[seat].powers.append(
            Held(f"{'card' if is_card else 'civilization'}:{power}", 2 * is_card, list(marks))
        )
        self.players[seat].mat[1] += [power] * is_card
        return self

    def capital(self, name, rows=()):
        """Ada's mat, and what is built on its first rows."""
        self.ada.capital = name
        self.ada.city = "".join(rows).ljust(len(self.box.grids[name].cells), ".")
        return self

    def no_landmarks(self):
        self.state.landmarks = []
        return self

    def rich(self):
        """A different amount of everything that is counted, so that a mix-up shows."""
        self.at("E2 S3 T5 M1" + " A2" * ("arts" in self.state.tracks)).hold("-2,1").capital(
            "mountain", ["." * 72, "LL.LLLLLL"]
        )
        self.ada.mat[1] = ["diplomacy"]
        return self.have(
            built={"market": 1, "house": 2, "farm": 3, "armory": 4},
            tiles=["t05", "t06", "t07", "t08"],
            hand=["trap"] * 5,
            tech=[Tech("calendar", 0), Tech("canned-food", 1), Tech("transistors", 2)],
        )

    def counts(self, seat):
        player = self.players[seat]
        return {
            "vp": player.vp, **player.stock, **player.built,
            **{track[0].upper(): player.reach(track) for track in self.state.tracks},
            "tile": len(player.tiles), "card": len(player.hand), "tech": len(player.tech),
            "rows": sum(card.row for card in player.tech), "territory": len(player.territories),
            "landmark": len(player.landmarks), "space": len(player.space_tiles), "art": len(player.masterpieces),
            "civ": len(founding.held(player)), "inspired": len(player.inspired), "goal": len(player.landmark_cards),
        }  # fmt: skip

    def run(self, flow, answers="", seat=0):
        """What a rule changed for a seat. Each answer is given when first offered; all else gets the plainest."""
        before = [self.counts(each) for each in range(len(self.players))]
        waiting, self.asked, option = answers.split(), [], None
        for _ in range(200):
            try:
                self.asked.append(decision := flow.send(option))
            except StopIteration:
                break
            options = decision.options
            plainest = (
                "pass"
                if "pass" in options
                else [each for each in options if each[:4] != "onto"][-(decision.kind == "landmark")]
            )
            option = waiting.pop(0) if waiting and waiting[0] in options else plainest
        assert not waiting, f"never offered {waiting}: {self.asked}"
        self.changes = [
            {name: now - was[name] for name, now in self.counts(each).items() if now != was[name]}
            for each, was in enumerate(before)
        ]
        self.state.notes = []
        return self.changes[seat]

    def offered(self, kind):
        """The options at the first decision of a kind in the last run."""
        return next((list(each.options) for each in self.asked if each.kind == kind), None)

    def gain(self, benefit, answers="", seat=0):
        return self.run(benefits.resolve(self.play, seat, benefit, "era"), answers, seat)

    def enter(self, space, answers="", seat=0):
        """A free advance onto `E4`, from the space before."""
        move = tracks.Move(LETTERS[space[0]], int(space[1:]) - 1, int(space[1:]))
        self.at(f"{space[0]}{move.start}", seat)
        return self.run(tracks.advance(self.play, seat, move), answers, seat)

    def turn(self, answers="", seat=0):
        self.state.active, self.state.turn_kind = seat, ""
        return self.run(turns.step(self.play), answers, seat)

    def income(self, answers="", seat=0):
        self.state.active = seat
        return self.run(in_turn(income.steps(self.play, seat)), answers, seat)

    def card(self, name, answers="", seat=0):
        return self.run(tapestries.play_card(self.play, seat, name), answers, seat)

    def conquer(self, at, answers="", seat=0, how=""):
        return self.run(conquer.conquer(self.play, seat, at, how), answers, seat)

    def found(self, name, answers="", *, mid_game=False):
        return self.run(founding.begin(self.play, 0, founding.adopt(self.play, 0, name), mid_game=mid_game), answers)

    def moment(self, name, answers=""):
        """One moment of Ada's latest power, such as `income`."""
        return self.run(getattr(powers.script_of(self.play, 0, self.ada.powers[-1]), name)(), answers)
