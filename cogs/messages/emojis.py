"""The games' icons as application emojis. Every screen reads well without them."""

import asyncio
import logging
import re
from collections.abc import Mapping
from hashlib import blake2b

import discord

from cogs.discord_errors import DISCORD_FAULTS
from cogs.messages import pictures
from engine.games import KEYS

log = logging.getLogger(__name__)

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
    def __init__(self) -> None:
        self._by_game: dict[str, dict[str, str]] = {}

    def of(self, game: str) -> Mapping[str, str]:
        """Each icon that Discord has, as it is written in a message."""
        return self._by_game.get(game, {})

    def forget(self) -> None:
        self._by_game.clear()

    async def upload(self, client: discord.Client, pause: float = 0) -> dict[int, bytes]:
        """Add those that are new or changed, and delete ours that are outdated. Gives the pictures by id."""
        wanted = {game: await pictures.icons(game) for game in KEYS}
        images: dict[int, bytes] = {}
        try:
            have = (
                {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
                if any(wanted.values())
                else {}
            )
            for game, icons in wanted.items():
                for icon, image in icons.items():
                    if (name := emoji_name(icon, image)) not in have:
                        have[name] = await client.create_application_emoji(name=name, image=image)
                        await asyncio.sleep(pause)
                    self._by_game.setdefault(game, {})[icon] = str(have[name])
                    images[have[name].id] = image
            for name, emoji in have.items():
                if emoji.id not in images and _OURS.fullmatch(name):
                    await emoji.delete()
                    await asyncio.sleep(pause)
        except DISCORD_FAULTS as error:
            log.warning("Discord did not take all of the games' icons; the next start tries again: %s", error)
        return images
