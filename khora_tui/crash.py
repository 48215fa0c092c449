"""What is said and kept when something unforeseen goes wrong."""

import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from saves.disk import SaveError, home, shown, write_atomically


def report(error: BaseException) -> str:
    """Writes the details to a file. The message itself names nothing in the game, which could be a secret."""
    details = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}"
    lead = "khora-tui hit an unexpected error. Any game is saved as it stood before the move."
    for folder in (home(), Path(tempfile.gettempdir())):
        path = folder / "khora-tui-error.log"
        try:
            write_atomically(path, details.encode(errors="replace"))
        except SaveError:
            continue
        return f"{lead}\nThe details, which may show hidden cards, are in {shown(path)}"
    return lead
