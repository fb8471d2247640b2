"""The commands in each language that Discord's clients may ask for."""

import re
from functools import cache

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from render import games
from render.i18n.catalogue import LANGUAGES, Translator, translator

_LOCALES = {locale for locale in Locale if locale.value[:2] in LANGUAGES.keys() - {"en"}}
_COMMAND = re.compile(r"(?<=`/)[a-z]+(?: [a-z]+)?(?=`)")
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


@cache
def names(tr: Translator) -> dict[str, str]:
    """Every command's and option's name. Discord wants them in lower case, without spaces."""
    return {
        "at": tr.sense("command", "at"),
        "away": tr.sense("command", "away"),
        "board": tr.sense("command", "board"),
        "computer": tr.sense("command", "computer"),
        "defaults": tr.sense("command", "defaults"),
        "dms": tr.sense("command", "dms"),
        "edition": tr.sense("command", "edition"),
        "end": tr.sense("command", "end"),
        "export": tr.sense("command", "export"),
        "fill": tr.sense("command", "fill"),
        "find": tr.sense("command", "find"),
        "forget": tr.sense("command", "forget"),
        "from": tr.sense("command", "from"),
        "game": tr.sense("command", "game"),
        "hand": tr.sense("command", "hand"),
        "help": tr.sense("command", "help"),
        "here": tr.sense("command", "here"),
        "hints": tr.sense("command", "hints"),
        "invite": tr.sense("command", "invite"),
        "language": tr.sense("command", "language"),
        "history": tr.sense("command", "history"),
        "league": tr.sense("command", "league"),
        "number": tr.sense("command", "number"),
        "review": tr.sense("command", "review"),
        "rounds": tr.sense("command", "rounds"),
        "standings": tr.sense("command", "standings"),
        "weekly": tr.sense("command", "weekly"),
        "learn": tr.sense("command", "learn"),
        "list": tr.sense("command", "list"),
        "log": tr.sense("command", "log"),
        "move": tr.sense("command", "move"),
        "moves": tr.sense("command", "moves"),
        "name": tr.sense("command", "name"),
        "new": tr.sense("command", "new"),
        "night": tr.sense("command", "night"),
        "notes": tr.sense("command", "notes"),
        "nudge": tr.sense("command", "nudge"),
        "options": tr.sense("command", "options"),
        "pace": tr.sense("command", "pace"),
        "pause": tr.sense("command", "pause"),
        "plan": tr.sense("command", "plan"),
        "player": tr.sense("command", "player"),
        "quiet": tr.sense("command", "quiet"),
        "reminders": tr.sense("command", "reminders"),
        "repeat": tr.sense("command", "repeat"),
        "replace": tr.sense("command", "replace"),
        "reschedule": tr.sense("command", "reschedule"),
        "resign": tr.sense("command", "resign"),
        "resume": tr.sense("command", "resume"),
        "rules": tr.sense("command", "rules"),
        "seats": tr.sense("command", "seats"),
        "settings": tr.sense("command", "settings"),
        "start": tr.sense("command", "start"),
        "stats": tr.sense("command", "stats"),
        "text": tr.sense("command", "text"),
        "timezone": tr.sense("command", "timezone"),
        "to": tr.sense("command", "to"),
        "topic": tr.sense("command", "topic"),
        "undo": tr.sense("command", "undo"),
        "until": tr.sense("command", "until"),
    }


def name_in(tr: Translator, name: str) -> str:
    stem = name.rstrip("0123456789")
    return names(tr)[stem] + name[len(stem) :]


def localised(tr: Translator, text: str) -> str:
    """Commands named in a private reply, as that person's own Discord lists them."""
    known = names(tr)
    return _COMMAND.sub(lambda found: " ".join(known.get(word, word) for word in found[0].split()), text)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale not in _LOCALES:
            return None
        tr = translator(locale.value)
        if "game" in string.extras:
            return games.narrator(string.extras["game"], tr).title()
        return name_in(tr, string.message) if context.location in _NAMES else tr(string.message)
