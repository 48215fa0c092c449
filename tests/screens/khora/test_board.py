"""What Khôra's board shows."""

import re

import pytest

from rules.core.decision import Decision
from rules.core.hot_seat import HotSeat
from rules.khora.box.terms import ACTIONS
from rules.registry import ruleset
from screens.canvas.cells import strips
from screens.canvas.motion import Shot
from screens.canvas.words import plain
from screens.khora.commons import LABEL
from screens.khora.faces import event_gist
from screens.khora.style import ART
from tests.screens.driver import LARGE, SMALL, Easel, at_table, close_cards, piloted, press, screen_text
from tests.support import bench, part_played, play_randomly, view_of
from tests.table import Table

FOUR = Table("khora", 4)


def asked(kind, seed=1):
    return play_randomly(
        FOUR.deal(seed, humans=1), until=lambda game: (game.decision.seat, game.decision.kind) == (0, kind)
    )


@pytest.mark.parametrize(("kind", "phase"), [("assign", "Dice"), ("explore", "Actions"), ("progress", "Progress")])
def test_the_heading_names_the_phase(kind, phase):
    easel = Easel(asked(kind), SMALL)
    assert f"{phase} phase" in easel.text(easel.scene(0)).splitlines()[0]


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_every_marker_stands_on_its_space(size):
    easel = Easel(game := part_played(FOUR, 0.8, humans=1), size)
    ground, _ = easel.frame.ground(easel.size, easel.scene(None))
    for seat, player in enumerate(game.state.players):
        for what in ("citizens", "troops", "tax", "glory"):
            piece = ground.pieces[f"{what}:{seat}"]
            row = "".join(glyph[0] if glyph else " " for glyph in ground.text[int(piece.y) + piece.picture.height - 1])
            start = piece.x - (piece.x - ground.regions()[f"stock:{what}"].x - LABEL) % 4
            assert row[start : start + 4].strip() == str(getattr(player, what))


@piloted
async def test_one_sheet_compares_every_city():
    async with at_table(game := part_played(FOUR, 0.8, humans=1), LARGE) as pilot:
        await close_cards(pilot)
        await press(pilot, "a")
        for name, player, ending in zip(game.setup.names, game.state.players, game.projected(0), strict=True):
            row = re.search(rf"│. {name} +{player.city.title()} (.*)│", screen_text(pilot.app))[1].split()
            assert row[0].startswith(str(player.drachmas)) and row[-1] == str(ending)


def test_the_widest_screen_has_every_city():
    easel = Easel(game := part_played(FOUR, 0.8, humans=1), (200, 55))
    assert {f"city:{player.city}" for player in game.state.players} <= {*easel.draw(easel.scene(0)).canvas.regions()}


def test_each_city_and_each_action_has_a_picture_of_its_own():
    names = [*FOUR.deal().setup.box.cities, *ACTIONS, *(f"{action}-small" for action in ACTIONS), "plain"]
    assert len({str(ART(name).pixels) for name in names}) == len(names)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_all_seven_actions_are_in_sight_by_name(size):
    game = play_randomly(
        FOUR.deal(humans=1), until=lambda game: (game.decision.seat, game.decision.kind) == (0, "assign")
    )
    easel = Easel(game, size)
    assert all(action.title() in easel.text(easel.scene(0)) for action in ACTIONS)


def test_every_event_says_what_it_does_at_80x24():
    game = asked("assign")
    for name, event in game.setup.box.events.items():
        game.state.events[0] = name
        easel = Easel(game, SMALL)
        shown = " ".join(row[54:] for row in easel.text(easel.scene(None)).splitlines()[6:8])
        assert all(word in shown for word in plain(event_gist(game.setup.box, event)).split()), name


@piloted
async def test_tiles_are_seen_once_more_before_they_are_committed():
    async with at_table(game := asked("assign", seed=2)) as pilot:
        made = len(game.history)
        await press(pilot, "3", "2")
        assert "Trade on your" in screen_text(pilot.app) and game.history[made:] == ["assign:trade"]
        await press(pilot, "escape")
        assert pilot.app.table.cursor.lit.option == "assign:culture"
        await press(pilot, "1", "enter")
        assert game.history[made : made + 2] == ["assign:trade", "assign:legislation"]


def test_tiles_lie_face_down_only_for_those_who_have_placed_them():
    game = play_randomly(Table("khora", 3).deal(), until=lambda game: game.decision.kind == "assign")
    hot_seat, (first, _, last) = HotSeat(game), game.state.order()
    hot_seat.keyboard = last
    for placed in ([], [last]):
        hot_seat.settle()
        asked_seat = hot_seat.to_act
        tiles = [player.tiles for player in hot_seat.sight(None).state.players]
        assert asked_seat == (first if placed else last) and [seat for seat in range(3) if tiles[seat]] == placed
        for option in ("assign:trade", "assign:culture"):
            hot_seat.choose(option)
            hot_seat.settle()


def test_a_card_that_a_rival_plays_is_shown_face_up_at_the_middle_of_the_table():
    game = play_randomly(
        FOUR.deal(), until=lambda game: any(each.startswith("play:") for each in game.decision.options)
    )
    option, rival = game.decision.options[0], (game.decision.seat + 1) % 4
    easel, logged = Easel(game, SMALL), len(game.log)
    before = easel.frame.for_motion(easel.size, easel.scene(rival))
    game.choose(option)
    scene = easel.scene(rival)
    events = [event for event in game.log[logged:] if event.kind == "play"]
    easel.board.animate(shot := Shot(before, easel.frame.for_motion(easel.size, scene)), scene, events)
    middle = " ".join(strip.text[28:52] for strip in strips(shot.frame(0.5), easel.look)[4:16])
    assert all(word in middle for word in game.setup.box.cards[option.removeprefix("play:")].name.split())


@pytest.mark.parametrize(("own", "idle"), [(1, False), (2, True)])
def test_rivalry_says_when_it_would_do_nothing(own, idle):
    play = bench(FOUR.deal())
    for seat, player in enumerate(play.state.players):
        player.military = 2 if seat else own
    play.state.players[0].hand = ["rivalry"]
    decision = Decision(0, "politics", ["play:rivalry", "pass"])
    choice = ruleset("khora").wording.choice(view_of(play, 0, decision), decision, "play:rivalry")
    assert ("would do nothing" in choice.note, choice.worth < 0) == (idle, idle)


@pytest.mark.parametrize(
    ("citizens", "event", "number", "asks"),
    [(3, "drought", 2, False), (9, "drought", 2, True), (3, "origin-of-the-academy", 2, True), (3, "drought", 9, True)],
)
def test_philosophy_for_citizens_is_asked_only_where_it_could_help(citizens, event, number, asks):
    play = bench(FOUR.deal())
    play.state.round, play.state.events[number - 1], player = number, event, play.state.players[0]
    player.citizens, player.philosophy, player.economy, player.tiles = citizens, 1, 4, ["trade", "culture"]
    assert ruleset("khora").wording.foregone(play, Decision(0, "cash", ["pass", "cash"])) == (None if asks else "pass")


@piloted
async def test_undo_passes_over_a_question_that_was_not_asked():
    def spared(game):
        return game.decision.seat == 0 and game.rules.wording.foregone(game.play, game.decision)

    games = (play_randomly(FOUR.deal(seed, humans=1), seed, until=spared) for seed in range(20))
    game = next(game for game in games if game.decision)
    made = len(game.history)
    async with at_table(game) as pilot:
        assert game.history[made] == "pass"
        await press(pilot, "u", "y")
        assert len(game.history) < made and game.decision.kind == "assign"


@piloted
async def test_the_tracks_show_every_levels_price_and_reward():
    async with at_table(asked("assign")) as pilot:
        await close_cards(pilot)
        await press(pilot, "t")
        shown = screen_text(pilot.app)
        assert all(words in shown for words in ("+10 VP", "+1 die", "+2 Glory", "+2 Tax"))


@piloted
async def test_the_cursor_starts_on_a_major_token_if_one_is_in_reach():
    def major_in_reach(game):
        return (game.decision.seat, game.decision.kind) == (0, "explore") and any(
            majors(game, each) for each in game.decision.options[:-1]
        )

    def majors(game, option):
        return game.setup.box.spaces[option.removeprefix("explore:")].majors

    games = (play_randomly(FOUR.deal(seed, humans=1), seed, until=major_in_reach) for seed in range(50))
    async with at_table(game := next(game for game in games if game.decision)) as pilot:
        await close_cards(pilot)
        assert majors(game, pilot.app.table.cursor.lit.option)
