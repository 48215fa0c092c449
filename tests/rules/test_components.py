"""An owner's own component files."""

import shutil
import tomllib
from random import Random

import pytest
import tomli_w

from rules import GameError, new_game
from rules.core.components import shipped_files
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import ruleset
from saves import load, save
from tests.mutation import mutated
from tests.rules.test_properties import with_keys_reversed, words
from tests.support import PLAINEST, example_folder, play_randomly

every_game = pytest.mark.parametrize("game", [table.game for table in PLAINEST])
PAIR = ["Ada", "Ben"]


def khora_with(tmp_path, name, old, new):
    text = (ruleset("khora").folder / "box" / "components" / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
    return new_game("khora", PAIR, 1, components=tmp_path)


@every_game
def test_a_save_carries_what_differs_and_opens_without_the_folder(game, tmp_path):
    folder = example_folder(game, tmp_path)
    (changed,) = (path.name for path in folder.iterdir())
    for file in shipped_files(ruleset(game), 1):
        if file.name != changed:
            shutil.copy(file, folder)
    save(dealt := new_game(game, PAIR, 1, components=folder), tmp_path / "game.json")
    shutil.rmtree(folder)
    loaded = load(tmp_path / "game.json")
    assert list(loaded.setup.components) == [changed]
    assert loaded.setup.box == dealt.setup.box != new_game(game, PAIR, 1).setup.box


@every_game
def test_a_byte_order_mark_crlf_key_order_and_letter_case_make_no_difference(game, tmp_path):
    folder = example_folder(game, tmp_path)
    clean, (file,) = new_game(game, PAIR, 1, components=folder), folder.iterdir()
    text = tomli_w.dumps(with_keys_reversed(tomllib.loads(file.read_text("utf-8"))))
    file.unlink()
    file.with_name(file.name.upper()).write_text(text, "utf-8-sig", newline="\r\n")
    assert play_randomly(new_game(game, PAIR, 1, components=folder)).log == play_randomly(clean).log


@every_game
def test_the_shipped_files_are_read_as_they_stand(game):
    assert new_game(game, PAIR, 1, components=ruleset(game).folder / "box" / "components").setup.components == {}


@pytest.mark.parametrize(
    ("game", "name", "old", "new"),
    [
        ("khora", "cards.toml", "price = 2", "Price = 2"),
        ("khora", "cards.toml", "[archives]", "[Archives]"),
        ("khora", "cards.toml", '"gain"', '" GAIN "'),
        ("kreta", "provinces.toml", '"selino"', '"Selino"'),
        ("tapestry", "tracks.toml", '"2 food"', '"2  Food"'),
        ("hara", "quests.toml", '"defeat"', '"DEFEAT"'),
    ],
)
def test_the_games_own_words_are_read_in_any_case_and_spacing(tmp_path, game, name, old, new):
    text = (ruleset(game).folder / "box" / "components" / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new), "utf-8")
    assert new_game(game, PAIR, 1, components=tmp_path).setup.components == {}


def test_a_name_stays_as_typed_even_if_it_is_one_of_the_games_words(tmp_path):
    assert khora_with(tmp_path, "cards.toml", '"Archives"', '"GAIN"').setup.box.cards["archives"].name == "GAIN"


def test_an_empty_file_is_refused(tmp_path):
    (tmp_path / "spaces.toml").write_text("")
    with pytest.raises(GameError, match=r"spaces\.toml has no entries"):
        new_game("khora", PAIR, components=tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("price = 2", "price = 2\nPrice = 3", "cards.toml > archives: 'price' is there twice"),
        ("price = 2", "prize = 2", "cards.toml > archives: there is no field 'prize'. Did you mean 'price'"),
        ("price = 2", 'price = "two"', "cards.toml > archives > price: expected a whole number"),
        ("price = 2", "price = -2", "cards.toml > archives > price: .*>= 0"),
        ("price = 2", "price = 99999999", "archives > price: the number is beyond the limit"),
        ('"philosophy"', '"filosophy"', "archives > now > item 1 > what: .* Did you mean 'philosophy'"),
        ('"gain"', '"gian"', "archives > now > item 1: do = 'gian' is not known. Did you mean 'gain'"),
        ('"Archives"', r'"\u001b[2J"', "archives > name: the text has a control character"),
        ("price = 2", "price = ", "cards.toml is not valid TOML: .*line 5"),
        ("price = 2", "price = " + "[" * 60 + "]" * 60, "nested more than 40"),
    ],
)
def test_a_mistake_is_reported_with_file_entry_and_field(tmp_path, old, new, message):
    with pytest.raises(GameError, match=message):
        khora_with(tmp_path, "cards.toml", old, new)


def test_a_misnamed_or_huge_file_is_refused(tmp_path):
    (file := tmp_path / "card.toml").write_text("")
    with pytest.raises(GameError, match=r"Did you mean 'cards\.toml'"):
        new_game("khora", PAIR, components=tmp_path)
    with file.open("wb") as huge:
        huge.truncate(20_000_001)
    with pytest.raises(GameError, match="limit of 20 MB"):
        new_game("khora", PAIR, components=tmp_path)


def test_an_endless_effect_is_stopped_before_play(tmp_path):
    loop = 'on.culture = [{ do = "action", action = "culture" }]'
    with pytest.raises(GameError, match="repeats without end"):
        khora_with(tmp_path, "cities.toml", "perks.explore-discount = 1", loop)


@every_game
def test_a_mutated_file_plays_or_is_refused(game):
    assert {fate_of_mutant(ruleset(game), seed) for seed in range(50)} == {"played", "refused"}


def fate_of_mutant(rules, seed):
    random = Random(seed)
    file = random.choice(shipped_files(rules))
    try:
        setup = Setup(rules, PAIR, {}, {file.name: mutated(tomllib.loads(file.read_text("utf-8")), random)})
        game = Game.deal(setup, seed)
        assert list(rules.wording.index(setup.box))
        assert words(play_randomly(game, seed, 30), 0)
        assert play_randomly(game, seed).result
    except GameError as error:
        assert str(error).isprintable()
        return "refused"
    return "played"
