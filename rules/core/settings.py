"""A game's settings, as given to `--set`."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.errors import SetupError, did_you_mean, quoted
from rules.core.players import plain_word

EDITION = "edition"


class Setting(Struct, frozen=True):
    key: str
    title: str
    values: Mapping[str, str]
    """Each value with a few words on it. The first is the default."""
    help: str = ""
    """What the set-up screen says of it."""
    since_format: int = 1
    """The save format of the release that added it."""


def read_settings(title: str, known: Sequence[Setting], given: Mapping[str, str]) -> dict[str, str]:
    """Every setting's value, with defaults filled in."""
    by_key = {setting.key: setting for setting in known}
    chosen: dict[str, str] = {}
    for typed_key, typed_value in given.items():
        key, value = plain_word(typed_key), plain_word(str(typed_value))
        if key not in by_key:
            advice = did_you_mean(key, by_key) if by_key else "It has no settings."
            raise SetupError(f"{title} has no setting {quoted(typed_key)}. {advice}")
        if value not in by_key[key].values:
            values = ", ".join(by_key[key].values)
            raise SetupError(f"The setting {key} cannot be {quoted(typed_value)}. Choose from: {values}.")
        if chosen.setdefault(key, value) != value:
            raise SetupError(f"The setting {key} is given twice, with different values.")
    return {setting.key: chosen.get(setting.key, next(iter(setting.values))) for setting in known}
