import pytest

from saves.autosave import Autosave
from saves.savefile import SaveFile
from tests.table import Table


@pytest.fixture
def autosave(tmp_path):
    with SaveFile(tmp_path / "game.json") as file:
        autosave = Autosave(Table("khora", 2).deal(), file)
        autosave.save()
        yield autosave
