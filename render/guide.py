"""What a game may add to the builder: icons, the order of choices, why a choice is missing, and warnings."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from engine.contract import Move, Preview, Step, V
from render.i18n.catalogue import Translator


class Figure(NamedTuple):
    label: str
    icon: str
    value: int


class Guide(Generic[V]):
    """This one adds nothing, which will do for a small game. Icons are named as in `Painter.icons`."""

    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    def icon(self, view: V, draft: Move, step: Step) -> str:
        return ""

    def nouns(self) -> Mapping[str, str]:
        """The icon for each word that can follow a number, such as `feet`."""
        return {}

    def in_order(self, view: V, steps: Sequence[Step]) -> Sequence[Step]:
        """As the builder is to offer them."""
        return steps

    def missing(self, view: V, draft: Move, among: Sequence[Step]) -> Sequence[tuple[str, str]]:
        """What is not offered after the draft, each with the reason in a word or two."""
        return ()

    def slips(self, view: V, move: Move, preview: Preview[V]) -> Sequence[str]:
        """Why a whole move is almost surely not what its player wants."""
        return ()

    def figures(self, view: V) -> Sequence[Figure]:
        """What the seat has, to be compared before and after a move."""
        return ()
