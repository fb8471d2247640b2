"""A message as one person's phone showed it at one moment."""

import copy
from typing import NamedTuple

from simcord.components import walk_components

BUTTON, TEXT = 2, 10
CONTROLS = (BUTTON, 3, 5, 6, 7, 8)


class Attachment(NamedTuple):
    name: str
    alt: str | None
    data: bytes


def find(wanted, items, kind, screen):
    """The item whose label is `wanted`, or else the only one whose label holds it."""
    exact = [item for item in items if item.get("label") == wanted]
    near = exact or [item for item in items if wanted.casefold() in item.get("label", "").casefold()]
    assert len(near) == 1, f"{len(near)} {kind} match {wanted!r} on {screen!r}"
    return near[0]


class Screen:
    """It does not change when the message does, so a tap on an old one is a stale click."""

    def __init__(self, stage, message, viewer=None):
        self.stage, self.message, self.viewer = stage, copy.copy(message), viewer
        self.id, self.text, self.private = message.id, message.content, message.is_ephemeral
        parts = list(walk_components(message.components))
        if texts := [part["content"] for part in parts if part["type"] == TEXT]:
            self.text = "\n".join(texts)
        self.below = texts[-1] if texts else ""
        """The words between the picture and the controls."""
        self.place = stage.place(message.channel_id)
        self.components = [part for part in parts if part["type"] in CONTROLS]

    def __repr__(self):
        return f"<Screen {self.text!r} buttons={self.buttons} options={self.options}>"

    def __eq__(self, other):
        return isinstance(other, Screen) and self.message == other.message

    @property
    def live_buttons(self):
        return [part for part in self.components if part["type"] == BUTTON and not part.get("disabled")]

    @property
    def menus(self):
        return [part for part in self.components if part["type"] != BUTTON and not part.get("disabled")]

    @property
    def buttons(self):
        """The labels of the buttons that can be tapped."""
        return [button.get("label", "") for button in self.live_buttons]

    @property
    def options(self):
        """The labels in all its menus."""
        return [option["label"] for menu in self.menus for option in menu.get("options", ())]

    @property
    def custom_ids(self):
        return [part["custom_id"] for part in self.components if "custom_id" in part]

    @property
    def files(self):
        cdn = self.stage.discord.cdn
        return [
            Attachment(a["filename"], a["description"], cdn.get(a["url"])) for a in self.message.attachments
        ]

    @property
    def pinged(self):
        """The people whom its mentions may notify."""
        return [self.stage.people[user] for user in self.message.ping_user_ids]

    @property
    def now(self):
        """The same message as it stands now; None if it was deleted."""
        message = self.stage.discord.messages.get(self.message.channel_id, {}).get(self.id)
        return message and Screen(self.stage, message, self.viewer)

    def button(self, label):
        return find(label, self.live_buttons, "buttons", self)

    def option(self, label):
        """A menu's option, with the `menu` that it is in."""
        options = [option | {"menu": menu} for menu in self.menus for option in menu.get("options", ())]
        return find(label, options, "options", self)

    async def tap(self, label):
        return await self._viewer().tap(label, on=self)

    async def pick(self, *choices):
        return await self._viewer().pick(*choices, on=self)

    async def choose(self, label):
        """Tap or pick, whichever is offered."""
        labels = self.buttons + self.options
        label = find(label, [{"label": each} for each in labels], "choices", self)["label"]
        return await (self.tap(label) if label in self.buttons else self.pick(label))

    def _viewer(self):
        assert self.viewer, "Nobody is looking at this screen: use person.tap(label, on=screen)"
        return self.viewer


class Form:
    """A modal."""

    def __init__(self, viewer, shown):
        self.viewer, self.shown, self.title = viewer, shown, shown.modal["title"]

    async def submit(self, **values):
        """Values are named by their fields' custom_id."""
        return await self.viewer.submit(self, values)
