"""What Kreta's board shows, at rest."""

from collections import Counter
from dataclasses import replace

import pytest
import tomli_w

from rules import new_game
from rules.kreta.ruleset import RULES
from screens.canvas.cells import Look, strips
from screens.canvas.paint import owner
from screens.kreta.style import DUE
from tests.rules.kreta.crete import BLUE, RED, play, table
from tests.rules.kreta.islands import made_up
from tests.screens.driver import LARGE, SMALL, Easel
from tests.support import play_randomly

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
SIZES = [SMALL, (100, 30), LARGE, (150, 45), (200, 55)]


def words(game, size, viewer=RED, look=None):
    easel = Easel(game, size, look)
    return " ".join(easel.text(easel.scene(viewer)).split())


def sheet(game, size, key, scene=None):
    easel = Easel(game, size)
    panel = next(each for each in easel.board.sheets() if key == each.KEY)
    return " ".join(" ".join(line.text for line in easel.sheet(panel, scene or easel.scene(RED))).split())


def pointing(easel, option):
    offers = easel.scene(RED).offers
    return easel.scene(RED, next(at for at, offer in enumerate(offers) if offer.option == option))


def own_game(folder, files, seats=2):
    for name, data in files.items():
        (folder / name).write_text(tomli_w.dumps(data), "utf-8")
    return new_game("kreta", ["Ada", "Ben", "Cleo", "Dev"][:seats], 1, components=folder)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_whole_island_is_in_sight_with_every_name_whole(size):
    easel = Easel(game := table(seats=4), size)
    (canvas, area, _), box = easel.draw(easel.scene(RED)), game.setup.box
    text, regions = easel.text(easel.scene(RED)), canvas.regions()
    assert all(province.name in text for province in box.provinces.values()) and "more ↓" not in text
    places = [*(f"province:{name}" for name in box.provinces), *(f"harbour:{name}" for name in box.harbours)]
    hand = regions["character:king"]
    assert all(area.y <= regions[place].y and regions[place].bottom <= hand.y for place in places)
    assert regions["province:sitia"].right - regions["province:kissamos"].x > 0.9 * size[0]


@pytest.mark.parametrize("size", [SMALL, LARGE, (200, 55)], ids=str)
@pytest.mark.parametrize("look", [Look(), Look("unicode", "none")], ids=["colour", "none"])
def test_every_full_province_shows_all_its_figures_and_under_the_cursor_who_leads_by_how_much(size, look):
    for name in table().setup.box.provinces:
        held = {"villagers": [name], "abbot": name}, {"villagers": [name], "villages": [name]}
        easel = Easel(table(*held, {"villagers": [name] * 2}, {"villages": [name]}), size, look)
        ground, _ = easel.frame.ground(easel.size, easel.scene(RED))
        figures = {key: piece for key, piece in ground.pieces.items() if not key.startswith("row:")}
        province = ground.regions()[f"province:{name}"].grow((0, 2, 0, 2))
        assert len({piece.x for piece in figures.values() if province.contains(piece.x, int(piece.y))}) == 7
        pointed_at = easel.text(replace(easel.scene(RED), place=f"province:{name}"))
        assert "●3▲2■2◆2" in pointed_at.translate(dict.fromkeys(map(ord, " ▀▄│_░")))


def ground_of(easel, name):
    """The commonest colour of a province's ground."""
    canvas = easel.draw(easel.scene(RED)).canvas
    rows = (region for place, region in canvas.areas() if place == f"province:{name}")
    paints = Counter(paint for row in rows for paint in canvas.pixels[2 * row.y][row.x : row.right])
    return paints.most_common(1)[0][0].dark


@both_sizes
def test_the_next_two_scorings_are_told_by_colour_or_else_by_flags(size):
    easel = Easel(game := table(row=[14, 26]), size)
    canvas, lines = easel.draw(easel.scene(RED)).canvas, easel.text(easel.scene(RED)).splitlines()
    for name, paint in (("Messara", DUE[0]), ("Sitia", DUE[1])):
        x, y = next((line.index(name), y) for y, line in enumerate(lines) if name in line)
        assert size == LARGE or canvas.pixels[2 * y][x] is paint
    if size == LARGE:  # The whole province is tinted.
        grounds = {name: ground_of(easel, name) for name in ("messara", "sitia", "ida")}
        assert (
            grounds["messara"].red > 1.5 * grounds["messara"].green and grounds["sitia"].blue > grounds["sitia"].green
        )
        assert grounds["ida"].red < 1.5 * grounds["ida"].green and grounds["ida"].blue < grounds["ida"].green
    bare = words(game, size, look=Look("unicode", "none"))
    assert all(worth in bare for worth in ("6⚑", "4⚑", "6⚐", "5⚐"))


@both_sizes
@pytest.mark.parametrize("look", [Look(), Look("ascii", "none")], ids=["colour", "ascii"])
def test_ships_and_forts_carry_their_owners_marks(size, look):
    easel = Easel(table({"ships": ["sitia"]}, {"ships": ["sitia"], "forts": ["14"]}, {}), size, look)
    ground, _ = easel.frame.ground(easel.size, easel.scene(RED))
    for name, seat in (("ship:0:0", RED), ("ship:1:0", BLUE), ("fort:1:0", BLUE)):
        assert owner(seat).mark in "".join(line.text for line in strips(ground.pieces[name].picture, Look()))
    assert ground.pieces["ship:0:0"][1:] != ground.pieces["ship:1:0"][1:]


@both_sizes
def test_each_candidate_carries_what_it_would_win_and_the_cursor_starts_on_the_best(size):
    game = play(table({}, {"villagers": ["messara"] * 3}, row=[14, 1]), "commander")
    easel = Easel(game, size)
    scene = easel.scene(RED)
    assert scene.lit.option == "place:asterousia"
    text = easel.text(scene)
    island = "\n".join(text.splitlines()[4 : -10 if size[1] > 24 else -4])
    assert all(tag in island for tag in ("+4", "+5", "+3")) and "+6" not in island and "next 0→4" in text


def test_the_cursor_starts_on_a_card_that_does_something_and_stops_a_march_only_when_nothing_is_to_gain():
    def start(game):
        return Easel(game).scene(RED).lit.option

    assert start(table({"ships": ["sitia"], "villagers": ["sitia"]})) == "farmer"
    assert start(table({"score": 9}, row=[14], scored=10)) == "castellan"
    assert start(table({}, {"score": 9}, row=[14], scored=10)) != "castellan"
    moved = "commander", "move", "from:ida", "to:messara"
    assert start(play(table({"villagers": ["ida", "viannos"]}, row=[14, 1]), *moved)) == "from:viannos"
    assert start(play(table({"villagers": ["ida", "asterousia"]}, row=[14, 18]), *moved)) == "done"


@both_sizes
def test_the_scorings_sheet_counts_the_whole_move(size):
    game = table({"villagers": ["ida", "viannos"]}, {"villagers": ["messara"]}, row=[14, 26])
    easel = Easel(play(game, "commander", "move", "from:ida", "to:messara", "from:viannos"), size)
    # Red's +6 came with the first villager, and Blue's -6 comes with the second.
    assert "After this move +6 ↑6 +0 ↓6" in sheet(game, size, "s", pointing(easel, "to:messara"))


@both_sizes
def test_the_sheets_tell_cards_supply_harvests_leads_and_abbots(size):
    blue = {"played": ["abbot"], "abbot": "ida", "villagers": ["ida"], "harvested": ["wine", "wine"]}
    game = table({"ships": ["sitia"], "villagers": ["ida"]}, blue, tiles={"sitia": "olive", "ida": "thyme"}, row=[13])
    for row in ("Abbot ▲ ·", "Castellan ▲ ●", "Villagers 4 4", "Wine · 2", "Kept out of: Ida (Blue's abbot)"):
        assert row in sheet(game, size, "c")
    assert "olive in Sitia +1 needs a villager there" in sheet(game, size, "c")
    assert "Ida 2 next thyme 1 2 ● by 1 ▲" in sheet(game, size, "k")
    assert "Ida 2 points 1 2→+2" in sheet(game, size, "s")


@both_sizes
def test_with_no_motion_the_last_scoring_is_told_until_everyone_has_played(size):
    game = play(table({"forts": ["14"]}, {"villagers": ["messara"]}, row=[14]), "castellan", "keep")
    assert "scores fort 14: ▲+10 ●+6" in words(game, size, BLUE)
    told = ("got +10", "got +6") if size == SMALL else ("Fort 14 paid", "Messara ▲+6 ●+6")
    assert all(each in words(game, size, BLUE) for each in told)
    play(game, "abbot", "place:ida", "abbot", "place:dikti")
    assert told[0] not in words(game, size, BLUE) and "Paid (total) +10 (10) +6 (6)" in sheet(game, size, "s")


@both_sizes
def test_rivals_moves_stay_marked(size):
    game = play(table(seats=3, row=[14, 18]), "abbot", "place:ida", "commander", "place:sitia", "architect", "fort:1")
    text = words(game, size)
    assert "✶Sitia" in text and "✶Ida" not in text and "Last: ■ Green builds a fort on" in text


@both_sizes
def test_a_private_card_shows_only_to_its_owner(size):
    game = table(private=[21, 22])
    assert "21" in words(game, size).partition("secret")[2][:9] and words(game, size).count("secret") == 1
    assert "secret" not in words(game, size, None)
    assert "Private card: 21 (" in sheet(game, size, "c") and "Private card: face down" in sheet(game, size, "c")


@pytest.mark.parametrize(("seed", "count"), [(0, 12), (1, 16), (2, 16), (3, 15)])
def test_an_owners_map_is_whole_in_sight_with_its_ships_by_their_harbours(seed, count, tmp_path):
    game = play_randomly(own_game(tmp_path, made_up(seed, count), 4), choices=90)
    for size in (SMALL, LARGE):
        easel = Easel(game, size)
        ground, _ = easel.frame.ground(easel.size, scene := replace(easel.scene(None), offers=()))
        text, regions = easel.text(scene), ground.regions()
        assert all(province.name in text for province in game.setup.box.provinces.values()) and "more " not in text
        for seat, player in enumerate(game.state.players):
            for number, name in enumerate(player.ships):
                ship = ground.pieces[f"ship:{seat}:{number}"]
                assert regions[f"province:{name}"].grow((5, 16, 5, 16)).contains(ship.x, int(ship.y))


def test_an_island_larger_than_the_screen_follows_the_cursor(tmp_path):
    easel = Easel(play(own_game(tmp_path, made_up(4, 40)), "commander"), SMALL)
    for at, offer in list(enumerate(easel.scene(RED).offers))[::4]:
        scene = easel.scene(RED, at)
        canvas, area, bodies = easel.draw(scene)
        assert all(map(area.contains_region, bodies.values())) and len(bodies) == 40
        assert offer.choice.label in "".join(line.text for line in strips(canvas, Look())[area.y : area.bottom])


def test_long_names_of_provinces_are_never_cut(tmp_path):
    files = made_up(1, 16)
    for number, province in enumerate(files["provinces.toml"].values()):
        province["name"] = ("Agios Nikolaos", "Palaiochoraxxxxxxxxxxxxx", "海の国", "Ida")[number % 4]
    text = words(own_game(tmp_path, files), LARGE)
    assert text.count("Agios") == text.count("Nikolaos") == text.count("海の国") == 4
    assert text.count("Palaio") == text.count("Palaiochoraxxxxxxxxxxxxx")


@both_sizes
def test_a_border_that_cannot_be_drawn_is_tagged_and_explained(size, tmp_path):
    text = (RULES.folder / "box" / "components" / "provinces.toml").read_text("utf-8")
    (tmp_path / "provinces.toml").write_text(text.replace('["selino", "lefka', '["dikti", "selino", "lefka'), "utf-8")
    shown = words(new_game("kreta", ["Ada", "Ben"], 1, components=tmp_path), size)
    assert "→a Kissamos borders Dikti" in shown and shown.count("→a") == 3


@both_sizes
def test_the_key_names_each_kind_of_piece_for_as_long_as_it_is_needed(size):
    game = new_game("kreta", ["Ada", "Ben", "Cleo", "Dev"], 1)
    easel = Easel(game, size)
    while game.decision is not None:
        sea = " ".join(easel.text(easel.scene(None)).splitlines()[3 : -10 if size == LARGE else -7]).split()
        assert ({"villager", "abbot", "village"} <= {*sea}) == (size == SMALL or len(game.state.scored) < 2)
        play_randomly(game, choices=40)
