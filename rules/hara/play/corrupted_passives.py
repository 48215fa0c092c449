"""The passives that a Corrupted's card can name."""

from rules.core.decision import Flow
from rules.hara.box.geography import TILE_OF
from rules.hara.box.named import SPORE
from rules.hara.box.terms import DOJO, PassiveName
from rules.hara.play import combat, decks, defeat, figures, inventory, movement, report, targeting
from rules.hara.play.passives import Passive
from rules.hara.play.pieces import (
    body_called,
    carrier_of,
    credited,
    is_present,
    minions,
    name_of,
    of_kind,
    release,
    take_off,
)
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Body, Figure, Play, Player, Position, Source


def _power(position: Position, figure: Figure) -> int:
    return position.box.corrupted[figure.kind].power


class Talons(Passive):
    def before_acting(self, play: Play, figure: Figure) -> Flow[None]:
        if figure.carrying is not None and figure.dropping:
            victim = body_called(play.state, figure.carrying)
            release(play.state, victim)
            play.state.turn.spend("dropped", victim.id)
            play.deed(
                None,
                report.DROP,
                "{} drops {}",
                name_of(play, figure),
                name_of(play, victim),
                places=report.at(victim.space),
                facts=(victim.id,),
            )
            scenario_of(play.state).dropped(play, victim)
            yield from combat.hit(play, figure, victim, _power(play, figure))

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        state = play.state
        for body in targeting.enemies(play, figure):
            loose = not state.turn.has_spent("dropped", body.id) and carrier_of(state, body) is None
            if (
                loose
                and figure.carrying is None
                and body.space == figure.space
                and scenario_of(state).can_be_seized(body)
            ):
                figure.carrying = body.id
                play.deed(
                    None,
                    report.SEIZE,
                    "{} seizes {}",
                    name_of(play, figure),
                    name_of(play, body),
                    places=report.at(body.space),
                    facts=(body.id,),
                )
        yield from ()


class GlobLord(Passive):
    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        if TILE_OF.get(figure.space) == DOJO:
            figures.mend(play, figure, _power(play, figure))
        yield from ()

    def broken(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        if not figure.resilience:
            for minion in minions(play, figure):
                take_off(play.state, minion)
        victor = credited(play.state, source)
        if victor and figure.item is not None and scenario_of(play.state).victors_take_swords:
            item, figure.item = figure.item, None
            yield from inventory.receive(play, victor, item, name_of(play, figure))

    def player_defeated(self, play: Play, figure: Figure, player: Player) -> None:
        reclaim(play, figure, player)


def reclaim(play: Play, figure: Figure, player: Player) -> None:
    card = play.box.corrupted[figure.kind]
    if card.wields is not None and inventory.held(player, card.wields):
        figure.item = inventory.remove(player, card.wields).item
        play.deed(
            None, "reclaim", "{} takes back {}", card, play.box.items[card.wields], places=report.at(figure.space)
        )
        scenario_of(play.state).item_reclaimed(play)


class ThickHide(Passive):
    def blocks(self, position: Position, figure: Figure) -> int:
        return 0 if figure.id in position.state.turn.hitters else _power(position, figure)


class SporeTrail(Passive):
    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        if not of_kind(play.state, SPORE, figure.space):
            figures.spawn(play, SPORE, figure.space, figure.side)
        yield from ()


class ShedSkin(Passive):
    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        figures.mend(play, figure, _power(play, figure))
        yield from ()

    def broken(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        if figure.resilience:
            yield from movement.land(play, figure, decks.random_space(play), transported=True)


class Vengeance(Passive):
    def wounded(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        turn = play.state.turn
        if isinstance(source, Player) and source.side != figure.side and not turn.has_spent("riposte", figure.id):
            turn.spend("riposte", figure.id)
            yield from combat.hit(play, figure, source, _power(play, figure))


class Unmaking(Passive):
    def landed(self, play: Play, figure: Figure, body: Body) -> Flow[None]:
        state, space = play.state, figure.space
        if body is figure and is_present(play, space):
            yield from defeat.defeat_monster(play, space, figure)
        for victim in [each for each in state.bodies() if each.space == space] if body is figure else [body]:
            if isinstance(victim, Player):
                yield from defeat.defeat_player(play, victim, figure)
            elif victim is not figure and victim.role in ("corrupted", "companion", "minion"):
                if is_present(play, victim):
                    yield from defeat.defeat_figure(play, victim, figure)
                if is_present(play, victim):
                    movement.place(state, victim, decks.random_space(play))


BY_NAME: dict[PassiveName, Passive] = {
    "talons": Talons(),
    "glob-lord": GlobLord(),
    "thick-hide": ThickHide(),
    "spore-trail": SporeTrail(),
    "shed-skin": ShedSkin(),
    "vengeance": Vengeance(),
    "unmaking": Unmaking(),
}
