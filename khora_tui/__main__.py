import sys


def main() -> None:
    try:
        from khora_tui import cli

        cli.main()
    except KeyboardInterrupt:  # While the libraries load, Typer is not yet there to catch it.
        sys.exit(130)


if __name__ == "__main__":
    main()
