"""Setting the table, and the first decisions: champions, teams and foes."""

from collections.abc import Mapping, Sequence

from rules.core.chance import Chance
from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.geography import Layout
from rules.hara.box.terms import COLOURS, WORLDS, Deck
from rules.hara.box.types import Box
from rules.hara.play import report
from rules.hara.play.asking import ask, pick_or_draw
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Play, Player, Position, State


def set_up(box: Box, seats: int, settings: Mapping[str, str], chance: Chance, carried: Sequence[str]) -> State:
    decks: dict[Deck, list[str]] = {"dusk": chance.shuffle(box.decks["dusk"][:])}
    out_of_play: dict[Deck, list[str]] = {}
    for world in WORLDS:
        events = chance.shuffle([card for card in box.decks[world] if card in box.events])
        out_of_play[world] = events[: box.figures.events_dropped]
        monsters = [card for card in box.decks[world] if card not in box.events]
        decks[world] = chance.shuffle(monsters + events[box.figures.events_dropped :])
    everything = settings["unlocks"] == "all"
    figures = box.figures
    return State(
        scenario=settings["scenario"],
        heroic=settings["heroic"] == "yes",
        unlocked=[name for name, card in box.abilities.items() if card.locked and (everything or name in carried)],
        players=[Player(seat, 0, figures.health, figures.spirit, dict.fromkeys(COLOURS, 0)) for seat in range(seats)],
        order=chance.shuffle(list(range(seats))),
        layout=Layout(("dojo", *sorted(WORLDS, key=lambda world: box.worlds[world].slot))),
        decks=decks,
        out_of_play=out_of_play,
        item_deck=chance.shuffle([name for name, item in box.items.items() if not item.bound]),
        quest_deck=chance.shuffle(list(box.quests)),
        shift_deck=chance.shuffle(list(box.shifts)),
    )


def choose_champions(play: Play) -> Flow[None]:
    state, scenario = play.state, scenario_of(play.state)
    with play.moment(None, report.BRIEFING, scenario.title, heading=True):
        pass
    if state.heroic and not scenario.has_heroic:
        state.heroic = False
        play.move(None, "setting", "This scenario has no heroic option, so it is played as usual")
    for player in state.players:
        taken = [each.champion for each in state.players]
        free = [name for name in play.box.champions if name not in taken]
        if scenario.needs_hero and scenario.hero in free and player is state.players[-1]:
            free = [scenario.hero]
        free.sort(key=lambda name: name != scenario.hero)
        name = yield from pick_or_draw(play, player.seat, "champion", free, free)
        equip(play, player, name)
        champion = play.box.champions[name]
        play.move(player.seat, "champion", "is {}", champion, places=(ids.place("champion", name),))
        for what, amount in player.resources.items():
            report.change(play, player, what, amount, champion.name)
    yield from scenario.form_sides(play)
    state.foes += scenario.foes
    yield from scenario.choose_foes(play)


def equip(position: Position, player: Player, champion: str) -> None:
    box = position.box
    own = box.abilities_of(champion, position.state.unlocked)
    player.champion = champion
    player.resources = {name: resource.start for name, resource in box.champions[champion].resources.items()}
    player.hand = [name for name, card in own.items() if card.tier == "start"]
    player.pile = [name for name, card in own.items() if card.tier != "start"]


def form_teams(play: Play, captain: Player | None = None) -> Flow[None]:
    """Two equal teams, which alternate in turn order. The captain, or else the first seat, is on side 0."""
    state = play.state
    teams: tuple[list[int], list[int]] = ([], [])
    for player in sorted(state.players, key=lambda player: player is not captain):
        sides = [side for side in (0, 1) if 2 * len(teams[side]) < len(state.players)] if teams[0] else [0]
        options = ids.each("side", sorted(sides, key=lambda side: len(teams[side])))
        player.side = int(subject((yield from ask(play, player.seat, "side", options))))
        teams[player.side].append(player.seat)
        play.move(player.seat, "side", "joins the {}", scenario_of(state).side_names[player.side])
    first = state.players[state.order[0]].side
    leaders, followers = ([player.seat for player in state.team(side)] for side in (first, 1 - first))
    state.order = [seat for pair in zip(leaders, followers, strict=True) for seat in pair]
