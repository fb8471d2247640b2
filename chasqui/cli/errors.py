"""How a command says no."""

import sys

PROGRAM = "chasqui-bot"


class CommandError(Exception):
    """Its message names the cause and the mend. It is printed as one line, with exit status 2."""


def tell(message: object) -> None:
    """One line on standard error, whatever a file's name or someone's exception holds."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(message))
    print(f"{PROGRAM}: {line}", file=sys.stderr)
