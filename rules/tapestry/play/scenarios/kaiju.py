"""Rise of the Kaiju."""

from rules.core.decision import Flow
from rules.tapestry.box import ids, names
from rules.tapestry.box.grid import RUBBLE, plot_name
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME
from rules.tapestry.play import city, decks, goals, report, territory
from rules.tapestry.play.automa import decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.play.script import Script
from rules.tapestry.state import Deck, Item, Kaiju

_HEADINGS = {"military": (-1, 0), "science": (0, 1), "exploration": (1, 0), "technology": (0, -1)}
_SIDE = 3
"""A basic city is 3 districts by 3."""


class KaijuMasters(Script):
    def start(self, mid_game: bool) -> Flow[None]:
        self.state.kaiju = Kaiju(district=_SIDE)
        yield from ()

    def _next_district(self, kaiju: Kaiju) -> int:
        row, column = divmod(kaiju.district - 1, _SIDE)
        for track in decision_cards.track_order(self.play, decision_cards.tiebreak_card(self.play)):
            if track in _HEADINGS:
                down, across = _HEADINGS[track]
                sign = 1 if 0 <= row + down < _SIDE and 0 <= column + across < _SIDE else -1
                if (district := kaiju.district + sign * (down * _SIDE + across)) != kaiju.came_from:
                    return district
        return kaiju.district

    def before_automa_moves(self) -> None:
        player, grid = self.player, self.box.grids[self.player.capital]
        if (kaiju := self.state.kaiju) is None or player.finished:
            return
        kaiju.came_from, kaiju.district = kaiju.district, self._next_district(kaiju)
        area = sum(grid.districts[kaiju.district - 1 : kaiju.district])
        places = tuple(ids.city_plot(self.seat, cell) for cell, bit in grid.bits.items() if bit & area)
        self.play.deed(AUTOMA, "kaiju", "sends the kaiju to {}", grid.span(area or 1), places=places)
        standing = [
            (plot, letter) for plot, letter in city.buildings_at(self.box, player).items() if grid.plots[plot] & area
        ]
        if standing and any(grid.plots[plot] & area for plot in city.empty_plots(self.box, player)):
            plot, letter = standing[0]
            name, cell = next(name for name in BUILDINGS if name[0] == letter), ids.read_plot(plot)
            player.city = grid.marked(player.city, grid.plots[plot], RUBBLE)
            player.lost.append(name)
            text, places = "loses {} on {} to the kaiju", (ids.city_plot(self.seat, cell),)
            self.play.deed(self.seat, "rubble", text, names.piece(self.box, name), plot_name(cell), places=places)


class Inevitable(Script):
    def start(self, mid_game: bool) -> Flow[None]:
        self.play.coming = "shuffle the decision cards"
        self.state.kaiju = Kaiju(deck=Deck(self.play.chance.shuffle(list(self.box.decision_cards))))
        yield from ()

    def after_turn(self) -> None:
        kaiju, last = self.state.kaiju, self.player.era == LAST_INCOME
        if kaiju is None or last or goals.is_met(self.play):
            self.state.phase = "scoring"
            return
        kaiju.tolls.clear()
        with self.play.moment(None, report.KAIJU, "The kaiju come"):
            for _ in range(self.power.uses):
                self._come(kaiju)
        if not goals.outposts_on_map(self.state):
            self.state.phase = "scoring"

    def _come(self, kaiju: Kaiju) -> None:
        play = self.play
        kaiju.deck.discards.append(name := decks.draw(play, kaiju.deck, coming="the kaiju come"))
        card = self.box.decision_cards[name]
        for track in decision_cards.track_order(play, card)[-1:]:
            kaiju.tolls.append(track)
            play.deed(None, "blocker", "{} costs 1 more", track.title(), places=(ids.track_space(track, 0),))
        if not (free := [at for at in territory.layout(play).hexes if at not in kaiju.hexes]):
            return
        at = decision_cards.first_hex_by(card, free)
        if Item(self.seat) in territory.items(self.state, at):
            territory.take_off(play, at, Item(self.seat))
            self.player.lost_outposts += 1
            report.on_map(play, self.seat, "rubble", "loses an outpost on {} to a kaiju", at)
        else:
            kaiju.hexes.append(at)
            play.deed(None, "kaiju", "a kaiju takes {}", report.hex_name(play, at), places=(ids.make("hex", at),))
