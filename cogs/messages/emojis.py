"""The games' icons as application emojis. Every screen reads well without them."""

import asyncio
import logging
import re
from collections.abc import Callable, Mapping
from hashlib import blake2b
from math import inf

import discord

from cogs.discord_errors import DISCORD_FAULTS
from cogs.messages import pictures
from engine.games import KEYS
from model.clocks import DAY

log = logging.getLogger(__name__)

FIRST_WAIT = 15
_OURS = re.compile(r"cq_\w+_[0-9a-f]{6}")


def emoji_name(icon: str, image: bytes) -> str:
    """It ends in a digest of the picture, so Discord's own list says what is uploaded already."""
    return f"cq_{icon.replace('-', '_')[:22]}_{blake2b(image, digest_size=3).hexdigest()}"


def illustrated(text: str, nouns: Mapping[str, str], emojis: Mapping[str, str]) -> str:
    """Puts its icon before each amount, such as "3 shells"."""
    shown = {noun: emojis[icon] for noun, icon in nouns.items() if icon in emojis}
    if not shown:
        return text
    amounts = rf"[+−]?\b\d+ ({'|'.join(map(re.escape, shown))})\b"
    return re.sub(amounts, lambda found: f"{shown[found[1]]}\u00a0{found[0]}", text)


class Icons:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._by_game: dict[str, dict[str, str]] = {}
        self._due_at, self._wait = inf, FIRST_WAIT

    def of(self, game: str) -> Mapping[str, str]:
        """Each icon that Discord has, as it is written in a message."""
        return self._by_game.get(game, {})

    @property
    def is_due(self) -> bool:
        """Whether it is time to compare them with Discord's list again."""
        return self._clock() >= self._due_at

    def forget(self) -> None:
        """One of them may have been deleted, so none is used until Discord has said which it has."""
        self._by_game, self._due_at = {}, 0

    async def upload(self, client: discord.Client, pause: float = 0) -> dict[int, bytes]:
        """Add those that are new or changed, and delete ours that are outdated. Gives the pictures by id."""
        self._due_at = inf
        images: dict[int, bytes] = {}
        try:
            await self._match(client, pause, images)
        except DISCORD_FAULTS as error:
            log.warning("Discord did not take all the games' icons; next try in %d s: %s", self._wait, error)
            self._due_at, self._wait = self._clock() + self._wait, min(2 * self._wait, DAY)
        else:
            self._due_at, self._wait = min(self._due_at, self._clock() + DAY), FIRST_WAIT
        return images

    async def _match(self, client: discord.Client, pause: float, images: dict[int, bytes]) -> None:
        wanted = [
            (game, icon, image) for game in KEYS for icon, image in (await pictures.icons(game)).items()
        ]
        have = {emoji.name: emoji for emoji in await client.fetch_application_emojis()} if wanted else {}
        self._by_game = {}
        # Those that Discord has come first, so that they are in use whatever becomes of the others.
        for game, icon, image in sorted(wanted, key=lambda each: emoji_name(*each[1:]) not in have):
            if (name := emoji_name(icon, image)) not in have:
                have[name] = await client.create_application_emoji(name=name, image=image)
                await asyncio.sleep(pause)
            self._by_game.setdefault(game, {})[icon] = str(have[name])
            images[have[name].id] = image
        for name, emoji in have.items():
            if emoji.id not in images and _OURS.fullmatch(name):
                await emoji.delete()
                await asyncio.sleep(pause)
