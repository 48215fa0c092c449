"""The island drawn from its provinces, or enlarged from a hand-made drawing."""

import copy
import shutil

import pytest
import tomli_w

from rules import new_game
from rules.core.components import shipped
from rules.core.errors import DataError
from rules.kreta.box.checks import mistakes
from rules.kreta.box.island.atlas import Atlas
from rules.kreta.box.island.chart import Link
from rules.kreta.ruleset import RULES
from rules.kreta.words import maps
from tests.rules.kreta.islands import box_of, made_up

SHIPPED = shipped(RULES, 1)
SIZES = [(14, 80), (20, 120), (36, 200)]


def files(*names):
    return {f"{name}.toml": copy.deepcopy(SHIPPED[f"{name}.toml"]) for name in names}


def assert_faithful(chart):
    """Cell by cell, without the chart's own account of itself."""
    box = chart.box
    land = {(y, x): name for y, row in enumerate(chart.land.rows) for x, name in enumerate(row) if name}
    touching = {
        frozenset((name, land.get(cell, name))) for (y, x), name in land.items() for cell in ((y + 1, x), (y, x + 1))
    }
    borders = {frozenset((name, other)) for name, each in box.provinces.items() for other in each.neighbours}
    assert {pair for pair in touching if len(pair) == 2} == borders

    def block(top, left, height, width):
        return [(y, x) for y in range(top, top + height) for x in range(left, left + width)]

    taken = []
    for space, provinces in box.forts.items():
        top, left = chart.forts[space]
        taken += (marker := block(top, left, 1, 2))
        assert {land.get(cell) for cell in block(top - 1, left - 1, 3, 4) if cell not in marker} - {None} == {
            *provinces
        }
    for name in box.harbours:
        top, left = chart.harbours[name]
        taken += block(top, left, 1, 3)
        assert name in {land.get(cell) for cell in block(top - 1, left - 1, 3, 5)}
    for name in box.provinces:
        taken += (label := block(*chart.labels[name], *chart.label_size))
        assert {land.get(cell) for cell in label} == {name}
    assert len(set(taken)) == len(taken)


@pytest.mark.parametrize("own", [(), ("provinces",)], ids=["enlarged", "generated"])
def test_the_shipped_map_is_faithful_and_fills_any_size(own):
    atlas = Atlas(box_of(files(*own)))
    for height, width in [*SIZES, (17, 100), (22, 80), (26, 120), (30, 150), (53, 200)]:
        assert_faithful(chart := atlas.chart(height, width))
        assert height / 1.5 <= chart.land.height <= height and width / 1.5 <= chart.land.width <= width


@pytest.mark.parametrize("seed", range(50))
def test_a_made_up_board_is_drawn_faithfully(seed):
    assert_faithful(Atlas(box_of(made_up(seed))).chart(*SIZES[seed % 3]))


@pytest.mark.parametrize("flip", [1, -1])
def test_rough_positions_turn_the_island_the_right_way_round(flip):
    own = files("provinces")
    for name, position in {"kissamos": [0, 0], "messara": [4, 2], "sitia": [9, 1]}.items():
        own["provinces.toml"][name]["position"] = [position[0] * flip, position[1]]
    labels = Atlas(box_of(own)).chart(20, 120).labels
    assert (labels["sitia"][1] - labels["kissamos"][1]) * flip > 0
    assert labels["messara"][0] > labels["rethymno"][0]


def test_a_border_given_from_one_side_is_enough():
    own = files("provinces")
    for name, province in own["provinces.toml"].items():
        province["neighbours"] = [other for other in province["neighbours"] if other < name]
    assert box_of(own).steps == box_of({}).steps


@pytest.mark.parametrize("drawing_kept", [False, True])
def test_a_folder_with_its_own_provinces_never_gets_the_stand_in_drawing(tmp_path, drawing_kept):
    for name, data in made_up(1).items():
        (tmp_path / name).write_text(tomli_w.dumps(data))
    if drawing_kept:
        shutil.copy(RULES.folder / "box" / "components" / "drawings.toml", tmp_path)
    box = new_game("kreta", ["Ada", "Ben"], 1, components=tmp_path).setup.box
    printed = "\n".join(maps.printed(box))
    assert all(province.name in printed for province in box.provinces.values())
    assert (box.drawings.caption, list(maps.warnings(box))) == ("", [])


def test_a_border_that_cannot_be_drawn_is_a_link_and_the_owner_is_told():
    own = files("provinces")
    own["provinces.toml"]["ida"]["neighbours"].append("sitia")
    box = box_of(own)
    assert Atlas(box).chart(20, 120).links() == [Link("ida", neighbour="sitia")]
    assert list(maps.warnings(box)) == [
        "provinces.toml > ida: Ida borders Sitia, which could not be drawn. The map marks it as a link."
    ]
    assert maps.printed(box)[-1] == "Not drawn: Ida borders Sitia."


def test_a_hand_made_drawing_loads_with_a_warning_for_each_disagreement():
    own = files("provinces", "forts", "drawings")
    del own["drawings.toml"]["large"]
    provinces = own["provinces.toml"]
    provinces["kissamos"]["neighbours"] = ["selino", "lefka-ori", "ida"]
    provinces["chania"]["neighbours"].remove("kissamos")
    own["forts.toml"]["19"] = ["pediada", "dikti"]
    assert list(maps.warnings(box_of(own))) == [
        "drawings.toml > small: Kissamos borders Ida in provinces.toml, but not in the drawing.",
        "drawings.toml > small: fort space 19 touches Dikti in forts.toml, but not in the drawing.",
        "drawings.toml > small: Chania borders Kissamos in the drawing, but not in provinces.toml.",
        "drawings.toml > small: fort space 19 touches Mirabello in the drawing, but not in forts.toml.",
    ]
    assert not list(maps.warnings(box_of({})))


def test_every_mistake_is_listed():
    box = copy.deepcopy(box_of({}))
    box.forts.update({"3": ("ida", "ida"), "100": ("ida",)})
    del box.crops["wheat"]
    assert [mistake.partition(":")[0] for mistake in mistakes(box)] == [
        "crops.toml",
        "forts.toml > 3",
        "forts.toml",
        "drawings.toml > small > forts",
        "drawings.toml > large > forts",
    ]


def test_harbours_lie_on_the_open_sea_wherever_the_provinces_have_a_coast():
    for seed in range(12):
        box = box_of(made_up(seed))
        chart = Atlas(box).chart(23, 112)
        # A fort space between just two provinces is where their border meets the sea.
        coastal = {name for provinces in box.forts.values() if len(provinces) == 2 for name in provinces}
        assert coastal.isdisjoint(chart.inland_harbours())
    assert not any(Atlas(box_of(files("provinces"))).chart(*size).inland_harbours() for size in SIZES)


def test_a_province_can_be_given_by_its_name(tmp_path):
    own = files("provinces", "forts")
    own["forts.toml"]["2"] = ["Kissamos", "selino", "Lefka Ori"]
    own["provinces.toml"]["ida"]["neighbours"][0] = "lefka ori"
    for name, data in own.items():
        (tmp_path / name).write_text(tomli_w.dumps(data))
    box = new_game("kreta", ["Ada", "Ben"], 1, components=tmp_path).setup.box
    assert (box.forts, box.provinces) == (box_of({}).forts, box_of({}).provinces)


@pytest.mark.parametrize(
    ("words", "complaint"), [(["Lefka Oro"], "Did you mean .[Ll]efka [Oo]ri"), (["ida", "Ida"], "listed twice")]
)
def test_a_slip_in_a_provinces_name_is_refused(words, complaint):
    own = files("forts")
    own["forts.toml"]["2"] = words
    with pytest.raises(DataError, match=complaint):
        box_of(own)
