"""The builder's labels as a way to write a draft, and reading them back."""

from collections.abc import Iterator

from engine.contract import DONE, AnyGame, Move, View
from render.contract import AnyNarrator
from render.words.glossary import plain_words


def trail(narrator: AnyNarrator, view: View, draft: Move) -> str:
    return " › ".join(narrator.choice(view, draft[:n], step).label for n, step in enumerate(draft))


def longer(game: AnyGame, view: View, draft: Move) -> list[Move]:
    """The drafts that have one step more."""
    return [(*draft, step) for step in game.steps(view, draft) if step != DONE]


def follow(
    narrator: AnyNarrator, game: AnyGame, view: View, draft: Move, words: list[str]
) -> Iterator[tuple[Move, int]]:
    """Each draft that the labels at the start of the words lead to, and how many words are then left.

    A menu's title leads to all of its rows.
    """
    for further in longer(game, view, draft):
        label, detail, group = map(plain_words, narrator.choice(view, draft, further[-1]))
        if words in (label, label + detail, group):
            yield further, 0
        elif words[: len(label)] == label:
            yield further, len(words) - len(label)
            yield from follow(narrator, game, view, further, words[len(label) :])
