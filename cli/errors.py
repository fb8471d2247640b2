"""How a command says no."""


class Refusal(Exception):
    """Its message names the cause and the mend. It is printed as one line, with exit status 2."""
