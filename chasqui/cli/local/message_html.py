"""A message as one person sees it, in the order in which Discord shows its parts."""

import io
from collections.abc import Iterable
from datetime import datetime
from html import escape

from discord import ButtonStyle, ComponentType, MessageFlags
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message

from chasqui.cli.local.markup import Markup
from chasqui.cli.local.simulation import Payload, Simulation
from cogs.messages.command_names import names
from render.i18n.catalogue import Translator


def _flag(name: str, is_set: object) -> str:
    return f" {name}" if is_set else ""


class MessageHtml:
    def __init__(self, simulation: Simulation, user: int, tr: Translator, files: str) -> None:
        self._simulation, self._user, self._tr, self._files = simulation, user, tr, files
        mentions = {id: f"@{each.name}" for id, each in simulation.backend.users.items()}
        mentions |= dict.fromkeys(simulation.direct.values(), "@Chasqui")
        self._markup = Markup(mentions | {simulation.channel: f"#{tr('table')}"}, files, self._command_name)

    def of(self, message: Message) -> str:
        tr, author = self._tr, self._simulation.backend.users[message.author_id]
        sent = int(datetime.fromisoformat(message.timestamp).timestamp())
        parts = [
            f'<header><b>{author.name}</b><time data-at="{sent}" data-style="t"></time>'
            f"{self._cause(message)}</header>",
            *self._body(message),
        ]
        if message.is_ephemeral:
            dismiss = f'<button class="dismiss">{tr("Dismiss message")}</button>'
            parts.append(f"<footer>{tr('Only you can see this')} · {dismiss}</footer>")
        kinds = _flag("private", message.is_ephemeral) + _flag("pings", self._user in message.ping_user_ids)
        return (
            f'<article class="message{kinds}" id="m{message.id}">'
            f'<div class="avatar{_flag("bot", author.bot)}" aria-hidden="true">{author.name[0]}</div>'
            f'<div class="parts">{"".join(parts)}</div></article>'
        )

    def _command_name(self, name: str) -> str:
        return " ".join(names(self._tr).get(word, word) for word in name.split())

    def _cause(self, message: Message) -> str:
        command = (message.interaction_metadata or {}).get("name")
        return f'<span class="cause">/{self._command_name(command)}</span>' if command else ""

    def _body(self, message: Message) -> list[str]:
        if message.flags & MessageFlags.loading.flag:
            return [f'<p class="thinking">{self._tr("Thinking…")}</p>']
        components = [self._component(part) for part in message.components]
        if message.flags & MessageFlags.components_v2.flag:
            return components
        by_address = {f"attachment://{file['filename']}": file for file in message.attachments}
        by_address |= {file["url"]: file for file in message.attachments}
        framed = [by_address.get(embed.get("image", {}).get("url")) for embed in message.embeds]
        loose = [file for file in message.attachments if file not in framed]
        pictures = [file for file in loose if file["content_type"].startswith("image/")]
        return [
            self._text(message.content),
            self._gallery((file["url"], file["description"]) for file in pictures),
            *(self._download(file["url"]) for file in loose if file not in pictures),
            *map(self._embed, message.embeds, framed),
            *components,
        ]

    def _text(self, text: str) -> str:
        return f'<div class="text">{self._markup.html(text)}</div>' if text else ""

    def _embed(self, embed: Payload, file: Payload | None) -> str:
        picture = self._gallery([(file["url"], embed["image"].get("description"))]) if file else ""
        return f'<div class="embed">{self._text(embed.get("description", ""))}{picture}</div>'

    def _gallery(self, pictures: Iterable[tuple[str, str | None]]) -> str:
        shown = "".join(self._picture(url, alt or "") for url, alt in pictures)
        return f'<div class="gallery">{shown}</div>' if shown else ""

    def _picture(self, url: str, alt: str) -> str:
        """With its size, so that nothing moves under a finger when it has loaded."""
        path = url.removeprefix(f"{CDN_BASE}/")
        if (data := self._simulation.file(path)) is None:
            return f'<p class="lost">{self._tr("This picture is gone.")}</p>'
        width, height = Image.open(io.BytesIO(data)).size
        return (
            f'<img class="picture" src="{self._files}/{escape(path)}" alt="{escape(alt)}"'
            f' width="{width}" height="{height}" tabindex="0">'
        )

    def _download(self, url: str) -> str:
        path = escape(url.removeprefix(f"{CDN_BASE}/"))
        return f'<a class="file" href="{self._files}/{path}" download>{path.rpartition("/")[2]}</a>'

    def _component(self, part: Payload) -> str:
        inside = "".join(map(self._component, part.get("components", ())))
        match ComponentType(part["type"]):
            case ComponentType.action_row:
                return f'<div class="row">{inside}</div>'
            case ComponentType.button:
                return self._button(part)
            case ComponentType.select if part.get("max_values", 1) == 1:
                return self._menu(part)
            case ComponentType.text_display:
                return self._text(part["content"])
            case ComponentType.media_gallery:
                return self._gallery(
                    (each["media"]["url"], each.get("description")) for each in part["items"]
                )
            case ComponentType.thumbnail:
                picture = self._picture(part["media"]["url"], part.get("description") or "")
                return f'<div class="thumbnail">{picture}</div>'
            case ComponentType.file:
                return self._download(part["file"]["url"])
            case ComponentType.section:
                return f'<div class="section"><div>{inside}</div>{self._component(part["accessory"])}</div>'
            case ComponentType.separator:
                kinds = _flag("line", part.get("divider", True)) + _flag("wide", part.get("spacing") == 2)
                return f'<hr class="separator{kinds}">'
            case ComponentType.container:
                colour = part.get("accent_color")
                accent = "" if colour is None else f' style="border-left: 4px solid #{colour:06x}"'
                return f'<div class="container"{accent}>{inside}</div>'
        raise NotImplementedError(f"the local table cannot show a component of type {part['type']}")

    def _label(self, part: Payload) -> str:
        emoji = part.get("emoji") or {}
        icon = self._markup.emoji(emoji["id"]) if emoji.get("id") else escape(emoji.get("name") or "")
        label = escape(part.get("label") or "")
        if icon and label:
            return f'<span aria-hidden="true">{icon}</span><span class="label">{label}</span>'
        return f'<span class="label">{icon or label}</span>'

    def _button(self, part: Payload) -> str:
        label = self._label(part)
        if url := part.get("url"):
            return f'<a class="button link" href="{escape(url)}" target="_blank" rel="noreferrer">{label}</a>'
        return (
            f'<button class="button {ButtonStyle(part["style"]).name}" data-id="{escape(part["custom_id"])}"'
            f"{_flag('disabled', part.get('disabled'))}>{label}</button>"
        )

    def _menu(self, part: Payload) -> str:
        title = escape(part.get("placeholder") or self._tr("Make a selection"))
        chosen = [self._label(option) for option in part["options"] if option.get("default")]
        options = "".join(
            f'<button role="option" value="{escape(option["value"])}"'
            f' aria-selected="{"true" if option.get("default") else "false"}">'
            f"<span>{self._label(option)}</span><small>{escape(option.get('description') or '')}</small>"
            "</button>"
            for option in part["options"]
        )
        return (
            f'<button class="menu{_flag("chosen", chosen)}" role="combobox" aria-label="{title}"'
            f' data-id="{escape(part["custom_id"])}"'
            f"{_flag('disabled', part.get('disabled'))}>{', '.join(chosen) or title}</button>"
            f"<template>{options}</template>"
        )
