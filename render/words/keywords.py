"""What people call the topics that every game has."""

from collections.abc import Mapping

from chasqui.render.i18n.catalogue import Translator
from chasqui.render.words.glossary import listed


def with_common_keywords(tr: Translator, own: Mapping[str, str]) -> dict[str, list[str]]:
    common = {
        "overview": tr.sense(
            "typed",
            "rules, basics, summary, goal, aim, start, beginner, strategy, tips, play, tutorial, "
            "instructions",
        ),
        "story": tr.sense("typed", "theme, background, history, setting"),
        "board": tr.sense("typed", "board, legend, key, icons, signs, picture, colours, symbols"),
        "typed-moves": tr.sense("typed", "typing, notation, syntax, move text"),
        "ours": tr.sense("typed", "house rules, edition, differences, official, dagger"),
    }
    return {key: listed(words) for key, words in {**common, **own}.items()}
