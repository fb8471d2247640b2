"""Slash commands as they are typed into the message box: `/away until: Friday`, in any of our languages."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from discord import AppCommandOptionType as Kind
from discord import InteractionType

from chasqui.cli.local.simulation import Payload, Simulation, Visit
from render.i18n.catalogue import translator

_GROUPS = (Kind.subcommand.value, Kind.subcommand_group.value)

Value = str | int | bool


class NotRun(Exception):
    """Why a command cannot be sent as it was typed, in words."""


class Suggestion(NamedTuple):
    label: str
    detail: str
    line: str
    """What the message box holds once it is picked."""
    value: Value | None = None
    """What a suggestion of the bot's own stands for. As in Discord, its name is sent if it is edited."""


class Offer(NamedTuple):
    title: str = ""
    suggestions: Sequence[Suggestion] = ()
    enter_picks: bool = False


def _spellings(part: Payload) -> set[str]:
    return {name.casefold() for name in (part["name"], *(part.get("name_localizations") or {}).values())}


@dataclass(frozen=True)
class Command:
    path: tuple[Payload, ...]
    """A command, or its groups and then itself, as Discord was given them."""

    @property
    def options(self) -> list[Payload]:
        return self.path[-1].get("options") or []

    def after_name(self, line: str) -> str | None:
        """The rest of a line that names this command."""
        words = ("|".join(map(re.escape, _spellings(part))) for part in self.path)
        found = re.match("/" + r"\s+".join(f"(?:{word})" for word in words) + r"(?!\S)", line, re.IGNORECASE)
        return line[found.end() :] if found else None

    def is_like(self, typed: str) -> bool:
        """Whether each word that was typed begins one of its own."""
        names = [name for part in self.path for name in _spellings(part)]
        return all(any(name.startswith(word) for name in names) for word in typed.casefold().split())

    def data(self, options: list[Payload]) -> Payload:
        root, *inner = self.path
        for part in reversed(inner):
            options = [{"name": part["name"], "type": part["type"], "options": options}]
        return {"id": root["id"], "name": root["name"], "type": 1, "options": options}


def _commands(parts: Sequence[Payload], above: tuple[Payload, ...] = ()) -> Iterator[Command]:
    for part in parts:
        inner = [option for option in part.get("options") or () if option["type"] in _GROUPS]
        yield from _commands(inner, (*above, part)) if inner else [Command((*above, part))]


class CommandLine:
    """One line of the message box. `picked` has the values of the bot's suggestions in it, by their names."""

    def __init__(self, simulation: Simulation, visit: Visit, line: str, picked: Mapping[str, Value]) -> None:
        self._simulation, self._visit, self._line, self._picked = simulation, visit, line, picked
        self._tr = translator(visit.locale)
        self._commands = list(_commands(simulation.commands()))

    async def run(self) -> None:
        tr = self._tr
        if not (command := self._named()):
            if near := [f"/{self._name(each)}" for each in self._like()]:
                raise NotRun(tr("Which command do you mean: {commands}?", commands=tr.either(near[:6])))
            raise NotRun(tr("There is no such command. Type / to see them all."))
        filled = [(option, text) for option, text in self._filled(command) if text]
        for option in command.options:
            if option.get("required") and all(option is not each for each, _ in filled):
                raise NotRun(tr("This command needs “{option}”.", option=self._local(option, "name")))
        options = [self._option(option, self._value(option, text)) for option, text in filled]
        users = [int(option["value"]) for option in options if option["type"] == Kind.user.value]
        data = command.data(options) | {"resolved": self._simulation.resolved(self._visit, users)}
        await self._simulation.interact(self._visit, InteractionType.application_command, data)

    async def offer(self) -> Offer:
        """What the list above the message box shows."""
        command = self._named()
        if not command or not command.after_name(self._line):
            return self._offer_commands(command)
        try:
            filled = self._filled(command)
        except NotRun:
            return Offer()
        last, typed = filled[-1] if filled else (None, "")
        free = [option for option in command.options if all(option is not each for each, _ in filled)]
        if last is None and free and (free[0].get("required") or len(free) == 1):
            last = free[0]
        elif last is None or (self._line.endswith(" ") and typed and self._is_settled(last, typed)):
            return Offer(self._local(command.path[-1], "description"), [*map(self._offer_option, free)])
        start = self._line.rstrip().removesuffix(typed).rstrip()
        if last.get("autocomplete"):
            choices = await self._ask_the_bot(command, filled[:-1], last, typed)
            found = [Suggestion(name, "", f"{start} {name} ", value) for name, value in choices]
        else:
            found = [Suggestion(name, "", f"{start} {name} ") for name in self._choices_like(last, typed)]
        title = f"{self._local(last, 'name')}: {self._local(last, 'description')}"
        return Offer(title, found, enter_picks=bool(typed or filled or last.get("required")))

    def _local(self, part: Payload, field: str) -> str:
        return str((part.get(f"{field}_localizations") or {}).get(self._visit.locale, part[field]))

    def _name(self, command: Command) -> str:
        return " ".join(self._local(part, "name") for part in command.path)

    def _named(self) -> Command | None:
        """A word that names one command in the reader's language and another elsewhere means the first."""
        named = [each for each in self._commands if each.after_name(self._line) is not None]
        return min(named, key=lambda each: not self._line.startswith(f"/{self._name(each)}"), default=None)

    def _like(self) -> list[Command]:
        like = [each for each in self._commands if each.is_like(self._line[1:])]
        return sorted(
            like, key=lambda each: (not self._name(each).startswith(self._line[1:]), self._name(each))
        )

    def _offer_commands(self, named: Command | None) -> Offer:
        found = [
            Suggestion(name := f"/{self._name(each)}", self._local(each.path[-1], "description"), f"{name} ")
            for each in sorted(self._like(), key=lambda each: each is not named)
        ]
        return Offer(self._tr("Commands"), found, enter_picks=not named or bool(named.options))

    def _offer_option(self, option: Payload) -> Suggestion:
        name = self._local(option, "name")
        return Suggestion(f"{name}:", self._local(option, "description"), f"{self._line}{name}: ")

    def _filled(self, command: Command) -> list[tuple[Payload, str]]:
        """Each option with its text, in the order typed. Words before any option's name go to the first."""
        rest = masked = command.after_name(self._line) or ""
        for name in self._picked:
            masked = masked.replace(name, "\0" * len(name))
        free, labels = list(command.options), []
        for found in re.finditer(r"(?<!\S)(\w+):", masked):
            if option := next((each for each in free if found[1].casefold() in _spellings(each)), None):
                free.remove(option)
                labels.append((option, found))
        ends = [*(found.start() for _, found in labels), len(rest)]
        filled = [
            (option, rest[found.end() : end].strip())
            for (option, found), end in zip(labels, ends[1:], strict=True)
        ]
        if loose := rest[: ends[0]].strip():
            if not free:
                raise NotRun(self._tr("This command has no place for “{words}”.", words=loose))
            filled.insert(0, (free[0], loose))
        return filled

    def _choices(self, option: Payload) -> list[tuple[str, set[str], Value]]:
        """All that an option can be, if that is few things: each one's name, other names and value."""
        tr = self._tr
        if option["type"] == Kind.boolean.value:
            return [(tr("Yes"), {"true", "yes"}, True), (tr("No"), {"false", "no"}, False)]
        if option["type"] == Kind.user.value:
            return [(f"@{name}", {name.casefold()}, str(id)) for name, id in self._simulation.people.items()]
        return [
            (self._local(each, "name"), {*_spellings(each), str(each["value"])}, each["value"])
            for each in option.get("choices") or ()
        ]

    def _choices_like(self, option: Payload, typed: str) -> dict[str, Value]:
        typed = typed.casefold()
        choices = [(name, {name.casefold(), *others}, value) for name, others, value in self._choices(option)]
        exact = {name: value for name, spellings, value in choices if typed in spellings}
        begun = re.compile(rf"(?<!\w){re.escape(typed)}")
        return exact or {
            name: value for name, spellings, value in choices if any(map(begun.search, spellings))
        }

    def _is_settled(self, option: Payload, typed: str) -> bool:
        return typed in self._picked or typed in self._choices_like(option, typed)

    def _value(self, option: Payload, typed: str) -> Value:
        tr, name = self._tr, self._local(option, "name")
        if choices := self._choices(option):
            if len(like := self._choices_like(option, typed)) != 1:
                known = tr.either(name for name, _, _ in choices)
                raise NotRun(tr("“{option}” must be {choices}.", option=name, choices=known))
            return next(iter(like.values()))
        if option.get("autocomplete") and typed in self._picked:
            return self._picked[typed]
        if option["type"] == Kind.integer.value:
            least, most = option.get("min_value", 0), option.get("max_value", 10**9)
            if not (re.fullmatch(r"-?[0-9]{1,15}", typed) and least <= int(typed) <= most):
                text = tr(
                    "“{option}” must be a number from {least} to {most}.", option=name, least=least, most=most
                )
                raise NotRun(text)
            return int(typed)
        if len(typed) > (most := option.get("max_length", 6000)):
            raise NotRun(tr("“{option}” takes at most {most} characters.", option=name, most=most))
        return typed

    @staticmethod
    def _option(option: Payload, value: Value) -> Payload:
        return {"name": option["name"], "type": option["type"], "value": value}

    async def _ask_the_bot(
        self, command: Command, filled: Sequence[tuple[Payload, str]], focused: Payload, typed: str
    ) -> list[tuple[str, Value]]:
        try:
            options = [self._option(option, self._value(option, text)) for option, text in filled if text]
        except NotRun:
            return []
        data = command.data([*options, self._option(focused, typed) | {"focused": True}])
        answer = await self._simulation.interact(self._visit, InteractionType.autocomplete, data)
        return [(self._local(each, "name"), each["value"]) for each in answer.autocomplete_choices or ()]
