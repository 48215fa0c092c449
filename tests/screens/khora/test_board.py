"""What Khôra's board shows."""

import re

import pytest

from tests.screens.driver import LARGE, at_table, close_cards, piloted, press, screen_text
from tests.support import part_played, play_randomly
from tests.table import Table

FOUR = Table("khora", 4)


def asked(kind, seed=1):
    return play_randomly(
        FOUR.deal(seed, humans=1), until=lambda game: (game.decision.seat, game.decision.kind) == (0, kind)
    )


@pytest.mark.parametrize(("kind", "phase"), [("assign", "Dice"), ("explore", "Actions"), ("progress", "Progress")])
@piloted
async def test_the_strip_follows_the_phase(kind, phase):
    async with at_table(asked(kind), LARGE) as pilot:
        await close_cards(pilot)
        assert re.findall(r"\[(\w+)]", screen_text(pilot.app)) == [phase]


@piloted
async def test_one_table_compares_every_city():
    async with at_table(game := part_played(FOUR, 0.8, humans=1), LARGE) as pilot:
        await close_cards(pilot)
        for name, player, ending in zip(game.setup.names, game.state.players, game.projected(0), strict=True):
            row = re.search(rf"{name} +{player.city.title()} (.*)│", screen_text(pilot.app))[1].split()
            assert row[0].startswith(str(player.drachmas)) and row[-1] == str(ending)


@piloted
async def test_the_widest_screen_has_every_citys_board_and_no_tabs():
    async with at_table(game := part_played(FOUR, 0.8, humans=1), (200, 55)) as pilot:
        await close_cards(pilot)
        table = pilot.app.table
        assert len(table.pages) == 1 and not any(table.panels[f"city-{seat}"].overflows for seat in range(4))
        assert all(f"of {player.city.title()}" in screen_text(pilot.app) for player in game.state.players)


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
