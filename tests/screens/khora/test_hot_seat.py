"""Khôra between humans at one keyboard."""

from textual.events import Click, MouseUp

from screens.guard import KeyGuard
from screens.results import ResultsScreen
from tests.screens.driver import LARGE, at_table, close_cards, piloted, press, screen_text, settle, wait_for
from tests.support import play_randomly
from tests.table import Table

PAIR = Table("khora", 2)


def secrets_of(game, seat):
    player = game.state.players[seat]
    # These names are also part of other things' names.
    return {game.setup.box.cards[card].name for card in player.hand + player.offered} - {"Oracle", "Persians"}


def until(kind, table=PAIR, seed=1, **how):
    return play_randomly(table.deal(seed, **how), until=lambda game: game.decision.kind == kind)


@piloted
async def test_a_whole_game_in_which_no_card_is_seen_by_the_wrong_player():
    game, seen, handovers = PAIR.deal(3), [set(), set()], 0
    async with at_table(game, LARGE) as pilot:
        app = pilot.app
        while not isinstance(app.screen, ResultsScreen):
            seat, covered = app.live.hot_seat.to_act or 0, app.live.cover is not None
            seen[seat] |= secrets_of(game, seat)  # A drafted card may have passed through both hands.
            hidden = secrets_of(game, 1 - seat) - seen[seat]
            if covered or app.live.hot_seat.viewer is None:
                hidden = secrets_of(game, 0) | secrets_of(game, 1)
            shown = screen_text(app)
            if handovers % 8 == 0 and not app.table.overlays:
                await press(pilot, "ctrl+p", "p", "l")
                shown += screen_text(app) + "".join(entry.text for entry in app.table.scene.events)
                assert covered == (app.live.cover is not None)
                await press(pilot, "escape")
            assert [name for name in hidden if name in shown] == []
            handovers += covered
            await press(pilot, "enter")
        assert handovers >= 2 * 9
        assert all(str(score) in screen_text(app) for score in game.result.scores)


@piloted
async def test_a_rivals_tiles_leave_no_trace_on_the_screen():
    async def after(*tiles):
        async with at_table(until("assign"), LARGE) as pilot:
            await press(pilot, "enter", *tiles, "enter")
            screens = [screen_text(pilot.app)]
            for key in ("enter", "p", "l"):
                await press(pilot, key)
                screens.append(screen_text(pilot.app))
            return screens

    screens = await after("0", "1")
    assert "Pass the keyboard" in screens[0] and "put a tile" in screens[1]
    assert screens == await after("6", "4")


@piloted
async def test_enter_held_or_pressed_twice_does_not_pass_a_handover(monkeypatch):
    async with at_table(game := PAIR.deal()) as pilot:
        await press(pilot, "enter")
        monkeypatch.setattr(KeyGuard, "SETTLE", 3600)
        await press(pilot, "down", "enter", "enter", "enter")
        assert pilot.app.live.cover == game.decision.seat and len(game.history) == 1
        await press(pilot, "down", "enter", "enter", "enter")
        assert pilot.app.live.cover is None and len(game.history) == 1


@piloted
async def test_esc_steps_back_inside_a_move_and_undo_asks_before_crossing_a_roll():
    async with at_table(game := until("assign", humans=1, seed=2)) as pilot:
        before = game.history[:]
        await press(pilot, "3", "escape")
        assert game.history == before and pilot.app.table.cursor.lit.option == "assign:trade"
        await press(pilot, "u")
        assert "Dice have been rolled" in screen_text(pilot.app)
        await press(pilot, "n")
        assert game.history == before
        await press(pilot, "u", "y")
        assert game.decision.kind == "draft" and game.log[-1].text.startswith("Undo: Ada's move")


@piloted
async def test_the_mouse_picks_an_option_or_the_thing_itself():
    async with at_table(game := until("explore", humans=1, seed=5, table=Table("khora", 2)), LARGE) as pilot:
        while game.decision.kind != "explore":
            await press(pilot, "4" if "assign:military" in game.decision.options else "enter")
        made, wanted = len(game.history), game.decision.options[-2]
        for chosen in (0, 1):
            assert not game.history[made:]
            await pilot.click(offset=pilot.app.table.regions()[wanted.replace("explore", "space")].offset)
            await press(pilot)
            assert chosen or pilot.app.table.cursor.lit.option == wanted
        assert game.history[made] == wanted
        while game.decision.kind != "assign":
            await press(pilot, "enter")
        await close_cards(pilot)
        x, y = pilot.app.table.regions()["action:culture"].offset
        made = len(game.history)
        await pilot.mouse_down(offset=(x, y))
        await pilot._post_mouse_events([MouseUp, Click], offset=(x + 6, y))
        assert len(game.history) == made
        await pilot.click(offset=(x, y))
        await press(pilot)
        assert game.history[-1] == "assign:culture"


@piloted
async def test_a_blocked_option_says_why_and_changes_nothing():
    def short_of_one(game):
        player = game.state.players[game.decision.seat]
        return game.decision.kind == "progress" and (player.drachmas, player.military) == (2, 2)

    game = next(game for seed in range(200) if (game := play_randomly(PAIR.deal(seed), until=short_of_one)).decision)
    async with at_table(game) as pilot:
        made = len(game.history)
        await pilot.click(offset=pilot.app.table.regions()["track:military"].offset)
        await wait_for(pilot, "Military  Not now: lacks 1 drachma.")
        assert len(game.history) == made


@piloted
async def test_a_double_click_on_an_option_does_not_lift_the_next_cover(monkeypatch):
    async with at_table(game := Table("khora", 2).deal(humans=2)) as pilot:
        await press(pilot, "enter")
        monkeypatch.setattr(KeyGuard, "SETTLE", 60)
        await pilot.click(offset=pilot.app.table.bodies[0].offset, times=2)
        await settle(pilot)
        assert len(game.history) == 1 and pilot.app.live.cover == 1
