from rules.core.decision import Flow, subject
from rules.core.english import listed
from rules.tapestry.box import ids
from rules.tapestry.box.terms import MIDDLE
from rules.tapestry.play import powers, seats, tapestries, tech, tracks
from rules.tapestry.play.benefits import Borrowed, resolve, worth_offering
from rules.tapestry.play.script import Script
from rules.tapestry.state import Held, Player, Tech


class Spies(Script):
    MARK = "tapestry card|tile|track space|tech card"

    def _tiles(self, them: Player) -> dict[str, str]:
        tiles = {ids.make("tile", tile): self.box.territory_tiles[tile].benefit for tile in them.tiles}
        return self._useful(tiles) | dict.fromkeys(ids.each("space", them.space_tiles), "")

    def _tech_row(self, card: Tech) -> int:
        return card.row

    def _useful(self, gives: dict[str, str]) -> dict[str, str]:
        benefits = {option: Borrowed(option, text) for option, text in gives.items()}
        return {option: gives[option] for option in worth_offering(self.play, self.seat, benefits, self.source)}

    def _loot(self, rival: int) -> dict[str, dict[str, str]]:
        """What each unused option could take from a neighbour."""
        them = self.state.players[rival]
        cards = tapestries.copyable(self.play, [rival], self.held).values()
        rewards = {
            ids.make("tech", card.card): tech.benefit(self.box, card.card, self._tech_row(card))
            for card in them.tech
            if not card.turned
        }
        loot = {
            "tapestry card": dict.fromkeys(ids.each("copy", cards), ""),
            "tile": self._tiles(them),
            "track space": dict.fromkeys(tracks.benefits_under(self.play, self.seat, rival, self.source), ""),
            "tech card": self._useful(
                {c: text for c, text in rewards.items() if text and not text.startswith("landmark")}
            ),
        }
        return {use: options for use, options in loot.items() if options and use not in self.marks}

    def income(self) -> Flow[None]:
        targets = [rival for rival in seats.neighbours(self.state, self.seat) if self._loot(rival)]
        chosen = yield from self.pick("spy on whom?", "player", targets, may=len(targets) > 1)
        if not chosen:
            return
        loot = self._loot(rival := int(chosen))
        options = {option: gives for options in loot.values() for option, gives in options.items()}
        if not (option := (yield from self.ask("copy something?", options, may=len(targets) == 1))):
            return
        self.marks.append(next(use for use in loot if option in loot[use]))
        self.say("spies on {}", seats.name(self.play, rival))
        if ids.kind(option) == "copy":
            yield from tapestries.copy(self.play, self.seat, subject(option), self.held)
        elif ids.kind(option) == "space":
            yield from powers.take_effect(self.play, self.seat, Held(option))
        elif ids.kind(option) == "benefit":
            yield from tracks.activate(self.play, self.seat, *ids.read_track_space(option), "none")
        else:
            yield from resolve(self.play, self.seat, options[option], option)
        yield from self._look(rival)

    def _look(self, rival: int) -> Flow[None]:
        if self.state.players[rival].hand:
            self.player.spying_on = rival
            self.play.reveal("see their hand")
            yield from self.play.ask_in_secret(self.seat, "look", lambda: [ids.deed("look")], (self.source, str(rival)))
            self.player.spying_on = None
            seen = listed(self.box.tapestry_cards[card].name for card in self.state.players[rival].hand)
            self.play.deed(self.seat, "look", "sees {}", seen, places=(ids.make("player", rival),), only=(self.seat,))


class RevisedSpies(Spies):
    def _tiles(self, them: Player) -> dict[str, str]:
        return {option: gives for option, gives in super()._tiles(them).items() if ids.kind(option) == "tile"}

    def _tech_row(self, card: Tech) -> int:
        return MIDDLE
