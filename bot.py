"""Chasqui's entry point: `python bot.py` and `chasqui-bot` are the same."""


def main() -> None:
    raise SystemExit("Chasqui has no commands yet.")


if __name__ == "__main__":
    main()
