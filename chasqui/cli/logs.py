"""The bot's log, on standard error, with no secret in it."""

import logging
import re
import time

# Their debug lines hold whole messages and rows, and so hands and seeds.
_LIBRARIES = ("aiohttp", "aiosqlite", "asyncio", "discord", "filelock", "PIL")
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class _Discreet(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def start_logging(level_name: str, token: str | None) -> None:
    level = logging.getLevelNamesMapping()[level_name]
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for library in _LIBRARIES:
        logging.getLogger(library).setLevel(max(level, logging.WARNING))
    # It says when the connection is made and resumed.
    logging.getLogger("discord.gateway").setLevel(max(level, logging.INFO))
