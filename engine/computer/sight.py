"""What a seat sees of a position, as a network's inputs."""


def clip(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


class Sight:
    """Inputs are laid out one after the other, from `base`. Most are 0, so only the others are listed."""

    def __init__(self, stack: int, baseline: float = 0) -> None:
        self.stack = stack
        """Which of the network's upper layers judges this kind of position."""
        self.baseline = baseline
        """What is certain of the first output. The network adds the rest."""
        self.inputs: list[int] = []
        self.strengths: list[float] = []
        self.base = 0

    def set(self, index: int, strength: float) -> None:
        """Add to an input of a group that several things share. The caller moves `base` past the group."""
        if strength:
            self.inputs.append(self.base + index)
            self.strengths.append(strength)

    def one_of(self, index: int, count: int, strength: float) -> None:
        """The next `count` inputs, of which one is on. The first and last also stand for all beyond them."""
        if strength:
            self.inputs.append(self.base + (0 if index < 0 else index if index < count else count - 1))
            self.strengths.append(strength)
        self.base += count

    def amounts(self, *strengths: float) -> None:
        """The next inputs, one for each."""
        self.inputs += range(self.base, self.base + len(strengths))
        self.strengths += strengths
        self.base += len(strengths)

    def append(self, part: "Sight") -> None:
        """The next inputs, as they were laid out earlier."""
        self.inputs += [self.base + index for index in part.inputs]
        self.strengths += part.strengths
        self.base += part.base
