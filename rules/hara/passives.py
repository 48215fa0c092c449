"""The passives that a Corrupted's card can name. `{}` in a text is the card's `power`."""

from rules.core.decision import Flow
from rules.hara import combat, corrupted, decks, defeat, inventory, movement
from rules.hara.geography import TILE_OF
from rules.hara.pieces import (
    body_called,
    carrier_of,
    credited,
    is_present,
    name_of,
    of_kind,
    release,
    take_off,
    with_role,
)
from rules.hara.state import Body, Figure, Play, Player, Position, Source
from rules.hara.terms import DOJO, PassiveName


class Passive:
    text: str

    def before_acting(self, play: Play, figure: Figure) -> Flow[None]:
        yield from ()

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        yield from ()

    def landed(self, play: Play, figure: Figure, body: Body) -> Flow[None]:
        """It has landed, or something has landed on its space."""
        yield from ()

    def blocks(self, position: Position, figure: Figure) -> int:
        """How much less the next hit on it deals."""
        return 0

    def wounded(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        yield from ()

    def broken(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        """It has lost a Resilience token, perhaps its last."""
        yield from ()

    def player_defeated(self, play: Play, figure: Figure, player: Player) -> None:
        pass


def _power(position: Position, figure: Figure) -> int:
    return position.box.corrupted[figure.kind].power


class Talons(Passive):
    text = (
        "After acting she seizes an enemy player on her space, who travels with her and can neither move nor "
        "transport. Once they have had a turn, she drops them for {} damage as she next acts."
    )

    def before_acting(self, play: Play, figure: Figure) -> Flow[None]:
        if figure.carrying is not None and figure.dropping:
            victim = body_called(play.state, figure.carrying)
            release(play.state, victim)
            play.state.turn.spent.append(f"dropped:{victim.id}")
            play.log(None, "{} drops {}", name_of(play, figure), name_of(play, victim))
            play.state.script.dropped(play, victim)
            yield from combat.hit(play, figure, victim, _power(play, figure))

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        state = play.state
        for body in corrupted.enemies(play, figure):
            loose = f"dropped:{body.id}" not in state.turn.spent and carrier_of(state, body) is None
            if loose and figure.carrying is None and body.space == figure.space and state.script.can_be_seized(body):
                figure.carrying = body.id
                play.log(None, "{} seizes {}", name_of(play, figure), name_of(play, body))
        yield from ()


class GlobLord(Passive):
    text = (
        "He heals {} after acting on the Dojo tile. His sword adds 1 to his attack: a player who removes one of his "
        "Resilience tokens takes it, and he gets it back if its holder is defeated. His minions leave with him."
    )

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        if TILE_OF.get(figure.space) == DOJO:
            corrupted.mend(play, figure, _power(play, figure))
        yield from ()

    def broken(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        if not figure.resilience:
            for minion in corrupted.minions(play, figure):
                take_off(play.state, minion)
        victor = credited(play.state, source)
        if victor and figure.item is not None and play.state.script.victors_take_swords:
            item, figure.item = figure.item, None
            yield from inventory.receive(play, victor, item)

    def player_defeated(self, play: Play, figure: Figure, player: Player) -> None:
        reclaim(play, figure, player)


def reclaim(play: Play, figure: Figure, player: Player) -> None:
    card = play.box.corrupted[figure.kind]
    if card.wields is not None and inventory.held(player, card.wields):
        figure.item = inventory.remove(player, card.wields).item
        play.log(None, "{} takes back {}", card, play.box.items[card.wields])
        play.state.script.item_reclaimed(play)


class ThickHide(Passive):
    text = "The first hit on him in each turn deals {} less."

    def blocks(self, position: Position, figure: Figure) -> int:
        return 0 if figure.id in position.state.turn.hitters else _power(position, figure)


class SporeTrail(Passive):
    text = "After acting he leaves a Spore on his space, if it has none."

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        if not of_kind(play.state, "spore", figure.space):
            corrupted.spawn(play, "spore", figure.space, figure.side)
        yield from ()


class ShedSkin(Passive):
    text = "After acting he heals {}. When he loses a Resilience token he slips away to a random space."

    def after_acting(self, play: Play, figure: Figure) -> Flow[None]:
        corrupted.mend(play, figure, _power(play, figure))
        yield from ()

    def broken(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        if figure.resilience:
            yield from movement.land(play, figure, decks.random_space(play), transported=True)


class Vengeance(Passive):
    text = "Once a turn, a player who wounds A'Shura without removing a token takes {} damage, at any range."

    def wounded(self, play: Play, figure: Figure, source: Source) -> Flow[None]:
        spent = play.state.turn.spent
        if isinstance(source, Player) and f"riposte:{figure.id}" not in spent:
            spent.append(f"riposte:{figure.id}")
            yield from combat.hit(play, figure, source, _power(play, figure))


class Unmaking(Passive):
    text = (
        "Any player, Monster or Corrupted that she lands on, or that lands on her, is defeated. A Corrupted "
        "loses one Resilience token instead, and reappears on a random space."
    )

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


PASSIVES: dict[PassiveName, Passive] = {
    "talons": Talons(),
    "glob-lord": GlobLord(),
    "thick-hide": ThickHide(),
    "spore-trail": SporeTrail(),
    "shed-skin": ShedSkin(),
    "vengeance": Vengeance(),
    "unmaking": Unmaking(),
}


def of(position: Position, figure: Figure) -> Passive:
    return PASSIVES[position.box.corrupted[figure.kind].passive]


def landed(play: Play, body: Body) -> Flow[None]:
    for figure in with_role(play.state, "corrupted"):
        if figure.space == body.space and is_present(play, figure) and is_present(play, body):
            yield from of(play, figure).landed(play, figure, body)
