"""A later release may add a card, change a cost, add a state field or correct a rule. No save may notice."""

import hashlib
import json
import shutil
from pathlib import Path

import msgspec
import pytest

from rules import new_game
from rules.core import history
from rules.core.components import shipped
from rules.khora import ruleset as khora
from rules.khora.state import State
from rules.registry import GAMES, ruleset
from saves import SaveError, load, save
from tests.saves.test_fixtures import FIXTURES, RECORDED, replays_undoes_and_ends
from tests.support import play_randomly

PAIR = ["Ada", "Ben"]
KHORA_SAVES = [name for name in RECORDED if "khora" in name]
PROSE = ("text", "story", "style", "character")


def figures(data):
    if isinstance(data, dict):
        return {key: figures(value) for key, value in data.items() if not (key in PROSE and isinstance(value, str))}
    return [figures(item) for item in data] if isinstance(data, list) else data


def digests(rules, edition):
    files = shipped(rules, edition).items()
    return {name: hashlib.sha256(json.dumps(figures(data)).encode()).hexdigest()[:12] for name, data in files}


@pytest.mark.parametrize("game", GAMES)
def test_every_edition_keeps_its_figures(game):
    rules, newest = ruleset(game), len(ruleset(game).editions)
    pinned = json.loads((Path(__file__).parents[1] / "rules" / game / "editions.json").read_bytes())
    assert {str(number): digests(rules, number) for number in range(1, newest + 1)} == pinned, (
        f"A released edition's figures must not change. To begin the next, copy each file as it was to "
        f"rules/{game}/box/editions/{newest}/, add a line to the ruleset's `editions`, and pin the new digests in "
        f"tests/rules/{game}/editions.json."
    )


class LaterState(State):
    steps: int = 0


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """Khôra with one more card, a dearer card, a count of steps, and a rule that now asks a question."""
    folder, now = tmp_path / "khora", khora.RULES
    shutil.copytree(now.folder / "box", folder / "box")
    cards, kept = folder / "box" / "components" / "cards.toml", folder / "box" / "editions" / str(len(now.editions))
    kept.mkdir(parents=True)
    shutil.copy(cards, kept)
    text = cards.read_text("utf-8").replace("price = 2", "price = 3")
    cards.write_text(text + '\n[agora]\nname = "Agora"\nnow = [{ do = "gain", what = "vp" }]\n', "utf-8")

    class Later(khora.Khora):
        editions = (*now.editions, "With the Agora")
        migrations = (*now.migrations, lambda state: state.update(steps=0))
        state_type = LaterState

        def set_up(self, *arguments):
            return LaterState(**msgspec.structs.asdict(super().set_up(*arguments)))

        def step(self, play):
            play.state.steps += 1
            if play.state.phase == "event" and play.state.round == 9:
                yield from play.ask(0, "accept", ["accept", "decline"], ("culture",))
            yield from super().step(play)

    Later.folder = folder
    monkeypatch.setattr(khora, "RULES", Later())
    return len(Later.editions)


@pytest.mark.parametrize("name", KHORA_SAVES)
def test_a_later_release_opens_replays_undoes_and_ends_every_save(name, later_release, tmp_path):
    game = load(FIXTURES / name)
    assert not game.notice
    assert game.state.steps or game.decision is None
    assert "agora" not in game.setup.box.cards
    save(play_randomly(game, choices=25), tmp_path / "again.json")
    replays_undoes_and_ends(load(tmp_path / "again.json"))


def test_a_save_whose_history_is_lost_is_migrated_from_its_state(later_release, tmp_path):
    document = json.loads((FIXTURES / "format-1" / "khora-four.json").read_bytes())
    document["history"][0] = "keep:nothing"
    (tmp_path / "game.json").write_text(json.dumps(document))
    game = load(tmp_path / "game.json")
    assert game.state.steps == 1
    assert 0 not in history.Record(game).marks
    assert play_randomly(game).result is not None


def test_a_later_state_version_migrates_every_past_position(request, tmp_path):
    save(game := play_randomly(new_game("khora", PAIR, 1), choices=60), tmp_path / "game.json")
    hands = [history.Record(game).state(made).players for made in range(61)]
    request.getfixturevalue("later_release")
    save(load(tmp_path / "game.json"), tmp_path / "again.json")
    record = history.Record(load(tmp_path / "again.json"))
    assert [record.state(made).players for made in range(61)] == hands
    assert isinstance(record.state(0), LaterState)


def test_the_newest_edition_is_the_default_unless_an_old_folder_is_given(later_release):
    for seed in (None, 1):
        setup = new_game("khora", PAIR, seed).setup
        assert (setup.edition, setup.box.cards["archives"].price) == (later_release, 3)
    assert new_game("khora", PAIR, 1, {" Edition": "1"}).setup.box.cards["archives"].price == 2
    assert new_game("khora", PAIR, components=FIXTURES / "components-1" / "khora").setup.edition == 1


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("edition", 9, "edition 9"), ("state_version", 9, "state version 9")],
)
def test_a_save_from_a_later_release_is_refused_in_one_line_and_left_alone(field, value, cause, tmp_path):
    save(new_game("khora", PAIR, 1), path := tmp_path / "game.json")
    shutil.copy(path, tmp_path / "game.json.bak")
    path.write_text(text := json.dumps(json.loads(path.read_bytes()) | {field: value}))
    with pytest.raises(SaveError, match=f"{cause} of Khôra.*upgrade") as refusal:
        load(path)
    assert "\n" not in str(refusal.value)
    assert path.read_text() == text
