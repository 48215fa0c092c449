"""The points at which a script can step into the rules."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from rules.core.decision import Flow
from rules.tapestry.state import Tech

Hook: TypeAlias = Callable[..., object]
"""A method of `Hooks`, such as `Hooks.income`."""


def _nothing() -> Flow[None]:
    yield from ()


def _no() -> Flow[bool]:
    yield from ()
    return False


class Hooks:
    """Every hook, each doing nothing. One that returns True has replaced the usual rule."""

    # Arriving and leaving.

    def played(self) -> Flow[None]:
        """A card or space tile takes effect, after its `now`."""
        return _nothing()

    def may_be_redrawn(self) -> bool:
        return False

    def must_be_redrawn(self) -> bool:
        return False

    def start(self, mid_game: bool) -> Flow[None]:
        """A civilization arrives, after its `now`."""
        return _nothing()

    def after_draft(self) -> Flow[None]:
        return _nothing()

    def leave(self) -> None:
        """A civilization is lost."""

    def release(self, thing: str) -> Flow[None]:
        """Something that this card reserved is used."""
        return _nothing()

    # Turns.

    def early_income(self) -> Flow[None]:
        """Step 1 of income turn 1."""
        return _nothing()

    def bans_first_upgrades(self) -> bool:
        """Whether opponents cannot upgrade in their income turn 1."""
        return False

    def replace_first_collection(self) -> Flow[bool]:
        return _no()

    def first_income(self) -> Flow[None]:
        """The end of income turn 1."""
        return _nothing()

    def income(self) -> Flow[None]:
        """Step 1 of income turns 2 to 5."""
        return _nothing()

    def replace_era_card(self) -> Flow[bool]:
        return _no()

    def after_era_card(self) -> Flow[None]:
        """Just after step 2 of income turns 2 to 4."""
        return _nothing()

    def collecting(self, resources: dict[str, int]) -> Flow[None]:
        """Step 4, before these resources are taken."""
        return _nothing()

    def withholds_cards(self) -> bool:
        """Whether the income rows give no tapestry card now."""
        return False

    def has_free_action(self) -> bool:
        return False

    def free_action(self) -> Flow[None]:
        return _nothing()

    def end_turn(self) -> Flow[None]:
        return _nothing()

    def end_game(self) -> Flow[None]:
        """The end of income turn 5."""
        return _nothing()

    def has_late_turn(self) -> bool:
        """Whether it offers a turn of its own after the last income."""
        return False

    def late_turn(self) -> Flow[None]:
        return _nothing()

    def counts_changed(self) -> Flow[None]:
        """Tech cards, districts, territories or finished tracks."""
        return _nothing()

    def earned_achievement(self) -> Flow[None]:
        return _nothing()

    # Tracks.

    def advanced(self, track: str, space: int) -> Flow[None]:
        return _nothing()

    def replace_benefit(self, space: int) -> Flow[bool]:
        return _no()

    def rival_took_benefit(self, rival: int, track: str, space: int) -> Flow[None]:
        return _nothing()

    def other_bonus(self) -> str:
        """What may be taken in place of a bonus that is paid for."""
        return ""

    # Dice.

    def before_science_roll(self) -> Flow[None]:
        return _nothing()

    def rolled_science(self, faces: Sequence[str]) -> None:
        """Every face that was rolled at once."""

    def rival_rolled(self, die: str, face: str, at: str) -> Flow[None]:
        """Its first result, before the roller acts. `at` is the hex that a conquer die is rolled for, if any."""
        return _nothing()

    # Buildings.

    def can_host(self, piece: str) -> bool:
        """Whether an income building or landmark could go here instead of the city."""
        return False

    def host(self, piece: str) -> Flow[None]:
        return _nothing()

    def covered_impassable(self, plots: int) -> Flow[None]:
        """A piece went into the city, over these impassable plots."""
        return _nothing()

    def completed_district(self, district: int) -> Flow[None]:
        return _nothing()

    def gained_landmark(self, landmark: str) -> Flow[None]:
        return _nothing()

    def rival_gained_landmark(self, rival: int, landmark: str) -> Flow[None]:
        return _nothing()

    # Cards and tiles.

    def replace_rival_draw(self, rival: int) -> Flow[bool]:
        return _no()

    def rival_shows_card(self, rival: int, card: str) -> Flow[bool]:
        """It has left the rival's hand, to be played."""
        return _no()

    def gained_card(self) -> Flow[bool]:
        """The new card is the hand's last. True if it has left the hand."""
        return _no()

    def gained_tiles(self, tiles: Sequence[str]) -> Flow[None]:
        return _nothing()

    def invented(self, card: Tech) -> Flow[None]:
        return _nothing()

    def upgraded(self, row: int) -> Flow[None]:
        return _nothing()

    def rival_upgraded(self, rival: int, card: Tech, row: int) -> Flow[None]:
        """Whoever owns the card."""
        return _nothing()

    def rival_card_rose(self, rival: int, card: Tech, row: int, by: int) -> Flow[None]:
        """Whoever upgraded it."""
        return _nothing()

    # The map.

    def before_explore(self) -> Flow[None]:
        return _nothing()

    def can_host_tile(self) -> bool:
        return False

    def host_tile(self, tile: str) -> Flow[None]:
        return _nothing()

    def replace_side_vp(self, tile: str, vp: int) -> Flow[bool]:
        return _no()

    def laid_tile(self, at: str) -> Flow[None]:
        return _nothing()

    def can_replace_conquest(self) -> bool:
        return False

    def replace_conquest(self) -> Flow[bool]:
        return _no()

    def truce(self) -> int | None:
        """The seat that this one may neither conquer nor be conquered by."""
        return None

    def took_outpost(self) -> Flow[None]:
        return _nothing()

    def conquered_empty(self, at: str) -> Flow[None]:
        return _nothing()

    def took_dice(self, at: str, red: str) -> Flow[None]:
        return _nothing()

    def rival_left_die(self, at: str, face: str) -> Flow[None]:
        return _nothing()

    # A scenario's own.

    def prepare(self) -> Flow[None]:
        """Once the automatic rivals have their favourite tracks, and before they have drawn anything."""
        return _nothing()

    def delays_start(self) -> bool:
        """Whether it has the player's civilization begin later than set-up."""
        return False

    def automa_begins(self) -> Flow[None]:
        """The start of the Automa's income turn 1."""
        return _nothing()

    def before_automa_moves(self) -> None:
        """A pair of decision cards is about to move the Automa."""

    def automa_has_no_track(self) -> None:
        """Its cards or its civilization could not move it."""

    def after_turn(self) -> None:
        """The player's turn is wholly over."""

    def final_scoring(self) -> None:
        """Everyone has finished."""
