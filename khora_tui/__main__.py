import os
import sys


def main() -> None:
    # No key here is a chord, and the protocol loses an input method's text, and Ctrl+C on a Cyrillic layout.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    try:
        from khora_tui import cli

        cli.main()
    except KeyboardInterrupt:  # While the libraries load, Typer is not yet there to catch it.
        sys.exit(130)


if __name__ == "__main__":
    main()
