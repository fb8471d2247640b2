"""What people call the topics that every game has."""

from render.i18n.catalogue import Translator


def common_keywords(tr: Translator) -> dict[str, list[str]]:
    return {
        "overview": tr.typed(
            "rules, basics, summary, goal, aim, start, beginner, play, tutorial, instructions"
        ),
        "strategy": tr.typed("strategy, tips, tactics, advice"),
        "story": tr.typed("theme, background, history, setting"),
        "board": tr.typed("board, legend, key, icons, signs, picture, colours, symbols"),
        "typed-moves": tr.typed("typing, notation, syntax, move text"),
        "ours": tr.typed("house rules, edition, differences, official, dagger"),
    }
