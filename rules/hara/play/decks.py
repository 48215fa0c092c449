"""The World dice, and cards coming onto the map and leaving it."""

from rules.core.english import counted
from rules.hara.box import ids
from rules.hara.box.geography import RINGS
from rules.hara.box.terms import DOJO, WORLDS, Deck, World
from rules.hara.play import report
from rules.hara.play.pieces import space_name
from rules.hara.state import Play, State


def roll_number(play: Play) -> int:
    number = play.state.number = play.chance.roll()
    return number


def roll_world(play: Play) -> World:
    """The symbol die, rolled again if its World is off the map."""
    while (world := WORLDS[play.chance.roll() - 1]) == play.state.layout.missing:
        pass
    play.state.symbol = play.box.worlds[world].symbol
    return world


def random_space(play: Play) -> str:
    play.coming = "roll for a random space"
    return RINGS[roll_world(play)][roll_number(play) - 1]


def lowest_free(state: State, world: str) -> str | None:
    if world != state.layout.missing:
        for space in RINGS[world]:
            if space not in state.cards:
                return space
    return None


def lay(play: Play, card: str, space: str, *, face_up: bool = True, quietly: bool = False) -> None:
    state = play.state
    state.cards[space] = card
    hidden = not face_up and card in play.box.events
    if hidden:
        state.face_down.append(space)
    if play.logging and not quietly:
        name, facts = ("An Event", ()) if hidden else (play.box.cards[card].name, (card,))
        # A round's new cards share one line of the log.
        first = state.phase == "spawn" and not (play.entries and play.entries[-1].kind == report.SPAWN)
        text = f"{name} appears on {space_name(play, space)}"
        (play.move if first else play.deed)(None, report.SPAWN, text, places=report.at(space), facts=facts)


def lift(state: State, space: str) -> str:
    """Takes a card off the map."""
    if space in state.face_down:
        state.face_down.remove(space)
    if space in state.allies:
        state.allies.remove(space)
    state.turn.wounds.pop(space, None)
    state.turn.hitters.pop(space, None)
    return state.cards.pop(space)


def spawn_worlds(play: Play, number: int, *, quietly: bool = False) -> None:
    """Each World's top card goes to its space of this number, or else to its lowest free one."""
    state = play.state
    for world in WORLDS:
        deck, space = state.decks[world], RINGS[world][number - 1]
        if deck and (lowest := lowest_free(state, world)):
            lay(
                play,
                play.draw(deck, 1, "spawn cards")[0],
                lowest if space in state.cards else space,
                face_up=False,
                quietly=quietly,
            )


def random_free_space(play: Play) -> str | None:
    state = play.state
    if not any(lowest_free(state, world) for world in WORLDS):
        return None
    play.coming = "roll for a random space"
    while True:
        world = roll_world(play)
        space = RINGS[world][roll_number(play) - 1]
        if found := (lowest_free(state, world) if space in state.cards else space):
            return found


def spawn_dusk(play: Play, count: int) -> None:
    deck = play.state.decks["dusk"]
    for _ in range(count):
        if deck and (space := random_free_space(play)):
            lay(play, play.draw(deck)[0], space)


def search(play: Play, deck: Deck, wanted: list[str]) -> str | None:
    """Takes one of some cards from its deck, else the discard pile, else the cards out of play."""
    state = play.state
    play.reveal("search a deck")
    piles = (state.decks[deck], state.discards, state.out_of_play.get(deck, []))
    found = next(((pile, card) for pile in piles for card in wanted if card in pile), None)
    if found:
        found[0].remove(found[1])
    play.chance.shuffle(state.decks[deck])
    return found and found[1]


def spawn_boss(play: Play, deck: Deck, space: str | None) -> None:
    if space and (boss := search(play, deck, [play.box.boss_of(deck)])):
        lay(play, boss, space)


def shift_worlds(play: Play) -> None:
    state = play.state
    play.reveal("draw a World Shift")
    if not state.shift_deck:
        state.shift_deck += play.chance.shuffle(list(play.box.shifts))
    shift = play.box.shifts[play.draw(state.shift_deck)[0]]
    if shift.swap:
        state.lay_out(state.layout.swapped(shift.swap))
        text = f"World Shift, {shift}: {play.box.worlds[shift.swap]} changes places with the Dojo"
        play.move(None, "shift", text, source=shift.name, places=(ids.place("deck", shift.swap), *report.at(DOJO)))
    if shift.turn:
        world = roll_world(play)
        state.lay_out(state.layout.turned(world, shift.turn))
        text = f"World Shift, {shift}: {play.box.worlds[world]} turns {counted(shift.turn, 'space')} clockwise"
        play.move(None, "shift", text, source=shift.name, places=(ids.place("deck", world),))
