"""A person at a phone. Whatever they do returns what they then see."""

import copy

from simcord import MemberActor
from simcord.actors import _autocomplete_result, _component_interaction, _slash
from simcord.enums import ComponentType
from simcord.interactions import resolve_handle

from tests.support.screens import BUTTON, Form, Screen


class Unreachable(AssertionError):
    """A real person could not do this, or Discord would not pass it on."""


def handle_of(value):
    return value.handle if hasattr(value, "handle") else value


class Person:
    def __init__(self, stage, name, locale):
        self.stage, self.name, self.user = stage, name, stage.env.create_user(name)
        self.id, self.mention = self.user.id, self.user.mention
        self.place = None
        self.speak(locale)
        stage.people[self.id] = self

    def __repr__(self):
        return self.name

    def speak(self, locale):
        self.stage.discord.locales[self.id] = locale

    def join(self, server, *, moderator=False):
        roles = [server.member_role, server.moderator_role] if moderator else [server.member_role]
        self.stage.discord.add_member(server.id, self.id, roles=roles)
        self.place = server.channel

    def leave_server(self):
        self.stage.discord.remove_member(self.place.server.id, self.id)

    def refuse_dms(self):
        self.stage.discord.closed_dms.add(self.id)

    def go(self, place):
        self.place = place
        return self

    def say(self, text):
        """Write in the place, which wakes an archived thread."""
        if self.place.channel.is_thread and self.place.channel.thread_metadata.locked:
            raise Unreachable(f"{self.place} is locked")
        self.stage.discord.create_message(self.place.id, self.id, text)

    @property
    def handle(self):
        server = self.place.server
        return MemberActor(self.stage.env, server.handle, self.user) if server else self.user

    @property
    def dms(self):
        return self.stage.place(self.stage.discord.get_dm_channel(self.id).id)

    @property
    def pings(self):
        return [ping for ping in self.stage.discord.pings if ping.user == self.id]

    @property
    def screen(self):
        """The bot's newest message that they can see where they are."""
        return next(self.place.newest_first(self))

    async def slash(self, command, /, **options):
        options = {key: handle_of(value) for key, value in options.items()}
        return await self._see(_slash(self._reach(self.place), self.place.handle, command, options))

    async def suggest(self, command, option, typed="", /, **filled):
        """What autocomplete offers, as {name: value}."""
        filled = {key: handle_of(value) for key, value in filled.items()}
        actor = self._reach(self.place)
        result = await _autocomplete_result(actor, self.place.handle, command, option, typed, filled)
        await self.stage.answered(result._interaction)
        return {choice["name"]: choice["value"] for choice in result.autocomplete_choices or ()}

    async def tap(self, label, on=None):
        """Tap a button of a screen, or of the newest message here that has it."""
        on = on or next((screen for screen in self.place.newest_first(self) if label in screen.buttons), None)
        assert on, f"{self} sees no button {label!r} in {self.place}"
        return await self._use(on, on.message, on.button(label), {})

    async def pick(self, *choices, on):
        """Pick options by label, or people or places in a menu of those."""
        if all(isinstance(choice, str) for choice in choices) and choices:
            options = [on.option(choice) for choice in choices]
            menu, data = options[0]["menu"], {"values": [option["value"] for option in options]}
            assert all(option["menu"] is menu for option in options), f"{choices} are in several menus"
        else:
            [menu] = [menu for menu in on.menus if not choices or "options" not in menu]
            data = {"values": [str(choice.id) for choice in choices], "resolved": {}}
            for choice in choices:
                resolve_handle(self._reach(on.place), choice.handle, data["resolved"], channel_id=on.place.id)
        if not menu.get("min_values", 1) <= len(choices) <= menu.get("max_values", 1):
            raise Unreachable(f"The menu does not take {len(choices)} choices")
        return await self._use(on, on.message, menu, data)

    async def forge(self, custom_id, *values, on=None):
        """Send any custom_id, as a button or with values as a menu, from a message that they can see."""
        on = on or self.screen
        part = {"type": BUTTON, "style": 2, "label": "Forged", "custom_id": custom_id}
        if values:
            options = [{"label": "Forged", "value": value} for value in values]
            part = {"type": ComponentType.STRING_SELECT.value, "custom_id": custom_id, "options": options}
        message = copy.copy(on.message)
        message.components = [{"type": 1, "components": [part]}]
        return await self._use(on, message, part, {"values": list(values)} if values else {})

    async def submit(self, form, values):
        return await self._see(self._reach(self.place).submit_modal(form.shown, values))

    async def _use(self, screen, message, part, data):
        if screen.now is None or not message.visible_to(self.id):
            raise Unreachable(f"{self} cannot see {screen}")
        data = data | {"custom_id": part["custom_id"], "component_type": part["type"]}
        return await self._see(_component_interaction(self._reach(screen.place), message, data))

    def _reach(self, place):
        if place.archived:
            raise Unreachable(f"{place} is archived: commands are refused and clicks never arrive")
        return self.go(place).handle

    async def _see(self, sending):
        """The last message of the answer, or its form; None if it left no message."""
        result = await sending
        interaction = result._interaction
        await self.stage.answered(interaction)
        if interaction.modal:
            return Form(self, result)
        messages = self.stage.discord.messages.get(interaction.channel_id, {})
        shown = [each for each in (interaction.message_id, *interaction.followup_ids) if each in messages]
        return Screen(self.stage, messages[shown[-1]], self) if shown else None
