"""The Automa's own civilizations."""

from collections.abc import Callable, Collection

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, names
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import LAST_INCOME, LAST_SPACE
from rules.tapestry.box.types import AutomaAbility
from rules.tapestry.play import costs, decks, gains, report, territory
from rules.tapestry.play.asking import choose, choose_card
from rules.tapestry.play.automa import automa_map, automa_moves, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA, HUMAN, SHADOW
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.state import Play

_POOLED: dict[str, Kind] = {
    "military": "card",
    "science": "card",
    "technology": "tech",
    "exploration": "tile",
    "arts": "masterpiece",
}
_MARKER_GAP = 2
_GUARDS_FROM = 3


def set_up(play: Play, boxes: Collection[str]) -> Flow[None]:
    """Picks the civilizations and the favourite tracks."""
    state, rules, automa = play.state, play.box.automa, decision_cards.automa_of(play.state)
    play.coming = "pick the automatic rivals' favourite tracks"
    if automa.level:
        in_play = [name for name, mat in rules.civilizations.items() if mat.box in boxes]
        first, acting = play.chance.pick(in_play), rules.levels[automa.level - 1].civilizations
        automa.civilizations = [first][:acting]
        favourite = rules.civilizations[first].favourite
        automa.favourites["automa"] = (
            favourite if favourite in state.tracks and favourite else play.chance.pick(state.tracks)
        )
        report.deed(play, AUTOMA, "civilization", "plays the {}", ids.make("automa", first))
        _tell_favourite(play, AUTOMA, automa.favourites["automa"])
        others = ids.each("automa", (name for name in in_play if name != first and acting > 1))
        if second := subject((yield from choose(HUMAN, "second-civilization", "", others))):
            automa.civilizations.append(second)
            report.deed(play, AUTOMA, "civilization", "also plays the {}", ids.make("automa", second))
    automa.favourites["shadow"] = play.chance.pick([t for t in state.tracks if t != automa.favourites.get("automa")])
    _tell_favourite(play, len(state.players) - 1, automa.favourites["shadow"])
    for name in automa.civilizations:
        removed = rules.civilizations[name].removed_cards
        state.tapestry.pile = [card for card in state.tapestry.pile if card not in removed]
    for name in automa.civilizations:
        yield from Abilities(play, name).prepare()


def _tell_favourite(play: Play, seat: int, track: str) -> None:
    play.deed(seat, "favourite", "favours {}", track, places=(ids.track_space(track, 0),))


def act(play: Play) -> Flow[None]:
    for name in decision_cards.automa_of(play.state).civilizations:
        abilities = Abilities(play, name)
        report.deed(play, AUTOMA, "power", "uses its {}", abilities.source)
        yield from ABILITIES[abilities.mat.script](abilities) or ()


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
        return automa_moves.advance(self.play, AUTOMA, track, by)

    def prepare(self) -> Flow[None]:
        if self.mat.script == "hucksters":
            self._pool("space")
            self._pool("card")
            self.hucksters()
        elif self.mat.script == "trailblazers":
            self.trailblazers()
        elif self.mat.script == "influencers":
            yield from self._name_trend()

    def explorers(self) -> Flow[None]:
        return self.advance("military" if self.automa.era % 2 else "exploration")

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


ABILITIES: dict[AutomaAbility, Callable[[Abilities], Flow[None] | None]] = {
    "connoisseurs": Abilities.connoisseurs,
    "conquerors": Abilities.conquerors,
    "engineers": Abilities.engineers,
    "equalizers": Abilities.equalizers,
    "explorers": Abilities.explorers,
    "hucksters": Abilities.hucksters,
    "iconoclasts": Abilities.iconoclasts,
    "influencers": Abilities.influencers,
    "muses": Abilities.muses,
    "scientists": Abilities.scientists,
    "trailblazers": Abilities.trailblazers,
}
