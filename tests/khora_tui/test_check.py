import pytest

from rules.registry import GAMES
from tests.saves.test_fixtures import FIXTURES


def edit(path, *pairs):
    text = path.read_text("utf-8")
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_shipped_and_released_folders_have_no_mistakes(cli, game, tmp_path):
    cli("components", game, tmp_path / "box")
    for folder in (tmp_path / "box", FIXTURES / "components-1" / game):
        run = cli("check", game, folder)
        assert (run.status, run.err) == (0, "") and "No mistakes" in run.out


def test_every_mistake_is_listed_at_once_with_its_file_and_entry(cli, tmp_path):
    cli("components", "khora", folder := tmp_path / "box")
    edit(folder / "cards.toml", ("price = 2", "prize = 2"), ("price = 6", 'price = "six"'), ('name = "Bank"', ""))
    edit(folder / "figures.toml", ("rounds = 9", "rounds = 30"))
    edit(folder / "cities.toml", ('"troops"', '"trops"'))
    run = cli("check", "khora", folder)
    assert run.status == 1 and "5 mistakes" in run.err
    for where in ("archives: there is no field 'prize'", "rhodes > price", "bank:", "too few events", "argos > "):
        assert where in run.err
    (folder / "events.toml").write_text("[")
    (folder / "crads.toml").write_text("a = 1")
    told = cli("check", "khora", folder).err
    assert all(words in told for words in ("not valid TOML", "'cards.toml'?", "prize", "check again"))
