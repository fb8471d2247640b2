"""Chasqui's entry point: `python bot.py` and `chasqui-bot` are the same."""

from chasqui.cli.main import main

if __name__ == "__main__":
    main()
