"""The Automa's own civilizations."""

from collections.abc import Callable

from rules.core.decision import Flow, subject
from rules.core.english import joined
from rules.tapestry.box import ids, names, variants
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import LAST_INCOME, LAST_SPACE
from rules.tapestry.box.types import AutomaAbility
from rules.tapestry.box.vocabulary import leaves, parse
from rules.tapestry.play import buildings, costs, decks, gains, report, territory
from rules.tapestry.play.asking import choose, choose_card
from rules.tapestry.play.automa import automa_map, automa_moves, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA, HUMAN, SHADOW
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
from rules.tapestry.state import Deck, Play, Tech

_POOLED: dict[str, Kind] = {
    "military": "card",
    "science": "card",
    "technology": "tech",
    "exploration": "tile",
    "arts": "masterpiece",
}
_MARKER_GAP = 2
_GUARDS_FROM = 3
_CHARMS_TURNED_UP = 2


def set_up(play: Play) -> Flow[None]:
    """Picks the civilizations and the favourite tracks."""
    state, automa = play.state, decision_cards.automa_of(play.state)
    play.coming = "pick the automatic rivals' favourite tracks"
    if automa.level:
        yield from _pick_civilizations(play)
    mats = [play.box.automa.civilizations[name] for name in automa.civilizations]
    if any(mat.stills_shadow for mat in mats):
        for rival in state.players[SHADOW:]:
            for tokens in rival.tokens.values():
                tokens.clear()
    else:
        others = [track for track in state.tracks if track != automa.favourites.get("automa")]
        automa.favourites["shadow"] = play.chance.pick(others)
        _tell_favourite(play, SHADOW, automa.favourites["shadow"])
    for mat in mats:
        state.tapestry.pile = [card for card in state.tapestry.pile if card not in mat.removed_cards]
    for script in scripts(play, HUMAN, Hooks.prepare):
        yield from script.prepare()
    for name in automa.civilizations:
        yield from Abilities(play, name).prepare()


def _pick_civilizations(play: Play) -> Flow[None]:
    state, rules, automa = play.state, play.box.automa, decision_cards.automa_of(play.state)
    boxes, scenario = variants.boxes(play.settings), variants.scenario(play.box, play.settings)
    in_play = [name for name, mat in rules.civilizations.items() if mat.box in boxes]
    acting, favourite = rules.levels[automa.level - 1].civilizations, next(iter(scenario.favourites), None)
    if scenario.automa:
        first = scenario.automa if scenario.automa in rules.civilizations else ""
    elif play.settings["automa-civilization"] == "choose":
        first = subject((yield from choose(HUMAN, "automa-civilization", "", ids.each("automa", in_play))))
    else:
        first = play.chance.pick(in_play)
    if first:
        automa.civilizations, favourite = [first][:acting], favourite or rules.civilizations[first].favourite
        report.deed(play, AUTOMA, "civilization", "plays the {}", ids.make("automa", first))
    automa.favourites["automa"] = (
        favourite if favourite and favourite in state.tracks else play.chance.pick(state.tracks)
    )
    _tell_favourite(play, AUTOMA, automa.favourites["automa"])
    others = ids.each("automa", (name for name in in_play if name != first and first and acting > 1))
    if second := subject((yield from choose(HUMAN, "second-civilization", "", others))):
        automa.civilizations.append(second)
        report.deed(play, AUTOMA, "civilization", "also plays the {}", ids.make("automa", second))


def offer_gifts(play: Play) -> Flow[None]:
    """The player takes a landmark, and the card or tile that would have given it leaves the game."""
    state, box = play.state, play.box
    for name in state.automa.civilizations if state.automa else ():
        giving = {
            icon.how: (deck, thing)
            for deck, benefits in (
                (state.tech, {thing: joined(card.circle, card.square) for thing, card in box.tech_cards.items()}),
                (state.space, {thing: tile.now for thing, tile in box.space_tiles.items()}),
            )
            for thing in deck.pile + deck.shown
            for icon in leaves(parse(benefits[thing]))
            if icon.verb == "landmark"
        }
        gifts, source = (
            [gift for gift in box.automa.civilizations[name].gifts if gift in giving],
            ids.make("automa", name),
        )
        if gift := subject((yield from choose(HUMAN, "gift", source, ids.each("landmark", gifts)))):
            deck, thing = giving[gift]
            deck.pile, deck.shown = ([each for each in pile if each != thing] for pile in (deck.pile, deck.shown))
            yield from buildings.gain_landmark(play, HUMAN, gift, source)
            decks.refill(play, state.tech)


def _tell_favourite(play: Play, seat: int, track: str) -> None:
    play.deed(seat, "favourite", "favours {}", track, places=(ids.track_space(track, 0),))


def act(play: Play) -> Flow[None]:
    for name in decision_cards.automa_of(play.state).civilizations:
        abilities = Abilities(play, name)
        if ability := ABILITIES[abilities.mat.script]:
            report.deed(play, AUTOMA, "power", "uses its {}", abilities.source)
            yield from ability(abilities) or ()


def score_markers(play: Play) -> None:
    """Scores the Trailblazers' markers that the player never passed."""
    if (automa := play.state.automa) is not None:
        unpassed = sum(play.state.players[HUMAN].reach(track) <= space for track, space in automa.markers)
        for name in automa.civilizations:
            if play.box.automa.civilizations[name].script == "trailblazers":
                Abilities(play, name).score(unpassed)


class Abilities:
    def __init__(self, play: Play, name: str) -> None:
        self.play, self.state, self.source = play, play.state, ids.make("automa", name)
        self.mat, self.table = play.box.automa.civilizations[name], decision_cards.automa_of(play.state)
        self.human, self.automa = play.state.players[:SHADOW]
        self.favourite = self.table.favourites["automa"]

    def score(self, times: int = 1) -> None:
        gain_vp(self.play, AUTOMA, self.mat.vp[0] * times, self.source)

    def advance(self, track: str, by: int = 1) -> Flow[None]:
        if not decision_cards.open_tracks(self.play, AUTOMA):
            automa_moves.stand_idle(self.play)
        yield from automa_moves.advance(self.play, AUTOMA, track, by)

    def prepare(self) -> Flow[None]:
        if self.mat.script == "hucksters":
            self._pool("space")
            self._pool("card")
            self.hucksters()
        elif self.mat.script == "trailblazers":
            self.trailblazers()
        elif self.mat.script == "influencers":
            yield from self._name_trend()
        elif self.mat.script == "charmers":
            cards, pile = self.play.box.tapestry_cards, self.state.tapestry.pile
            self.table.charmed = Deck([card for card in pile if cards[card].charms])
            pile[:] = [card for card in pile if not cards[card].charms]
            self.charmers()

    def explorers(self) -> Flow[None]:
        track = "military" if self.automa.era % 2 else "exploration"
        if track not in self.state.tracks:
            track = automa_moves.roll_among(self.play, AUTOMA, self.state.tracks)
        return self.advance(track)

    def charmers(self) -> None:
        if deck := self.table.charmed:
            for card in decks.draw_up_to(self.play, deck, _CHARMS_TURNED_UP):
                deck.shown.append(card)
                report.deed(self.play, AUTOMA, "power", "turns up {}", ids.make("card", card))
            self.score(len(deck.shown))

    def time_travelers(self) -> None:
        play, printed = self.play, self.play.box.tech_cards
        if self.human.in_play and self.human.tech:
            old = min(self.human.tech, key=lambda card: printed[card.card].name.casefold())
            new = decks.draw(play, self.state.tech)
            costs.discard_tech(play, HUMAN, old)
            if new:
                self.human.tech.append(Tech(new, old.row))
                report.deed(play, HUMAN, "power", "gets {} in its place", ids.make("tech", new))

    def scientists(self) -> Flow[None]:
        if self.automa.era > 2:
            yield from automa_moves.research(self.play)

    def engineers(self) -> None:
        self.score(len(self.automa.landmarks))

    def conquerors(self) -> Flow[None]:
        if len(self.automa.territories) < self.automa.era:
            yield from automa_map.attack(self.play)
        if len(exposed := territory.lightly_held(self.state, AUTOMA)) >= _GUARDS_FROM:
            automa_map.guard(self.play, decision_cards.first_hex(self.play, exposed))
        self.score(len(self.automa.territories))

    def equalizers(self) -> Flow[None]:
        gaps = {track: self.human.reach(track) - self.automa.reach(track) for track in self.state.tracks}
        if track := decision_cards.first_track(self.play, AUTOMA, [track for track in gaps if gaps[track] in (1, 2)]):
            yield from self.advance(track, gaps[track])
        else:
            self.score()

    def iconoclasts(self) -> Flow[None]:
        while self.automa.landmarks:
            report.deed(
                self.play, AUTOMA, "power", "destroys the {}", ids.make("landmark", self.automa.landmarks.pop())
            )
            self.score()
            yield from self.advance(
                automa_moves.roll_among(self.play, AUTOMA, decision_cards.open_tracks(self.play, AUTOMA))
            )

    def hucksters(self) -> None:
        self._pool(_POOLED[self.favourite])

    def _pool(self, kind: Kind) -> None:
        state = self.state
        deck = {"card": state.tapestry, "tech": state.tech, "tile": state.tiles, "space": state.space}.get(
            kind, state.masterpieces
        )
        if name := decks.draw(self.play, deck, reshuffle=kind not in ("tile", "space")):
            self.table.pool.append(thing := ids.make(kind, name))
            report.deed(self.play, AUTOMA, "power", "adds {} to its pool", thing)

    def trailblazers(self) -> None:
        spaces = {
            track: max([self.human.reach(track), *(at for marked, at in self.table.markers if marked == track)])
            + _MARKER_GAP
            for track in self.state.tracks
        }
        possible = [track for track in spaces if spaces[track] <= LAST_SPACE]
        if (
            track := self.favourite
            if self.favourite in possible
            else decision_cards.first_track(self.play, AUTOMA, possible)
        ):
            self.table.markers.append((track, spaces[track]))
            space = (track, spaces[track])
            self.play.deed(
                AUTOMA, "power", "puts a marker on {}", names.track_space(*space), places=(ids.track_space(*space),)
            )

    def muses(self) -> Flow[None]:
        yield from self.advance("arts")
        yield from automa_moves.research(self.play, bare=True) if self.favourite == "arts" else self.advance("arts")
        yield from resolve(self.play, HUMAN, "advance-bare arts", self.source)
        if len(self.human.masterpieces) < self.automa.era - 2:
            gain_vp(self.play, AUTOMA, self.automa.reach("arts"), self.source)

    def connoisseurs(self) -> Flow[None]:
        yield from self.advance("arts")
        if self.human.in_play:
            hand = self.human.hand
            if card := (
                yield from choose_card(self.play, HUMAN, "sell", self.source, "discard", lambda: hand, may=True)
            ):
                costs.discard_card(self.play, HUMAN, card, self.source, "sells {} to the Automa")
                gains.gain(self.play, HUMAN, "coin", 1, self.source)
                self.table.bought += 1
        gain_vp(self.play, AUTOMA, self.mat.vp[min(self.table.bought, len(self.mat.vp) - 1)], self.source)

    def influencers(self) -> Flow[None]:
        yield from automa_moves.research(self.play, bare=True)
        trendy = self.table.trendy or ""
        if any(self.human.reach(track) >= self.human.reach(trendy) for track in self.state.tracks if track != trendy):
            yield from automa_moves.research(self.play)
            yield from automa_moves.research(self.play, SHADOW, bare=True)
        if self.automa.era < LAST_INCOME:
            yield from self._name_trend()

    def _name_trend(self) -> Flow[None]:
        options = ids.each("track", (track for track in self.state.tracks if track != self.table.trendy))
        self.table.trendy = subject((yield from choose(HUMAN, "trend", self.source, options)))
        report.deed(self.play, HUMAN, "trend", "names {} as the trendy track", ids.track_space(self.table.trendy, 0))


ABILITIES: dict[AutomaAbility, Callable[[Abilities], Flow[None] | None] | None] = {
    "charmers": Abilities.charmers,
    "connoisseurs": Abilities.connoisseurs,
    "conquerors": Abilities.conquerors,
    "engineers": Abilities.engineers,
    "equalizers": Abilities.equalizers,
    "erratics": None,
    "explorers": Abilities.explorers,
    "hucksters": Abilities.hucksters,
    "iconoclasts": Abilities.iconoclasts,
    "influencers": Abilities.influencers,
    "muses": Abilities.muses,
    "scientists": Abilities.scientists,
    "time-travelers": Abilities.time_travelers,
    "trailblazers": Abilities.trailblazers,
}
"""What each does in the Automa's income turns."""
