"""Discord's limits on what a request may hold, where simcord does not check them."""

import base64
import io
import re

from simcord.backend.errors import BackendError, invalid_form_body

FILE_SIZE = 10 * 1024 * 1024
COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")


def within(what, value, most, least=0):
    if not least <= len(value) <= most:
        raise invalid_form_body(f"{what} must be {least} to {most} long, not {len(value)}: {value!r:.120}")


def check_files(files):
    within("files", files, 10)
    for file in files:
        within("alt text", file.description or "", 1024)
        size = file.fp.seek(0, io.SEEK_END)
        file.fp.seek(0)
        if size > FILE_SIZE:
            raise BackendError(413, 40005, "Request entity too large")
        if size == 0:
            raise invalid_form_body(f"{file.filename} is empty")


def check_emoji(body, taken):
    if not re.fullmatch(r"\w{2,32}", body["name"], re.ASCII) or body["name"] in taken:
        raise invalid_form_body(f"{body['name']!r} is not a free name for an emoji")
    within("an emoji's picture", base64.b64decode(body["image"].partition(",")[2]), 256 * 1024, least=1)
    within("an application's emojis", taken, 1999)


def check_references(message, files, emojis):
    """An embed may show only a file that is uploaded with it, and a control only an emoji that exists."""
    for embed in message.get("embeds") or ():
        url = embed.get("image", {}).get("url", "")
        if url.startswith("attachment://") and url.rpartition("/")[2] not in [f.filename for f in files]:
            raise invalid_form_body(f"{url} is not among the files")
    for control in (
        control for row in message.get("components") or () for control in row.get("components", ())
    ):
        for part in (control, *control.get("options", ())):
            if (emoji := (part.get("emoji") or {}).get("id")) and int(emoji) not in emojis:
                raise invalid_form_body("Invalid emoji")


def check_thread(body):
    if "name" in body:
        within("a thread's name", body["name"].strip(), 100, least=1)
    if body.get("auto_archive_duration", 60) not in (60, 1440, 4320, 10080):
        raise invalid_form_body("auto_archive_duration must be 60, 1440, 4320 or 10080")


def check_choices(choices):
    """Check suggestions or an option's choices, and count their characters."""
    within("choices", choices, 25)
    for choice in choices:
        within("a choice's value", str(choice["value"]), 100)
    return sum(_longest(choice, "name", 100) + len(str(choice["value"])) for choice in choices)


def check_commands(commands):
    within("commands", commands, 100)
    for command in commands:
        if command.get("type", 1) == 1 and (size := _check_command(command)) > 8000:
            raise invalid_form_body(f"/{command['name']} has {size} characters, over 8000")


def _check_command(command):
    """Check a command, subcommand or option, and count its characters."""
    for name in _translations(command, "name"):
        if not COMMAND_NAME.fullmatch(name) or name != name.lower():
            raise invalid_form_body(f"{name!r} is not a command's or an option's name")
    # discord.py puts an ellipsis where a description was forgotten.
    if command.get("description") == "…":
        raise invalid_form_body(f"{command['name']} has no description")
    options = command.get("options") or []
    within(f"the options of {command['name']}", options, 25)
    for locale in {locale for option in options for locale in option.get("name_localizations") or {}}:
        names = [(option.get("name_localizations") or {}).get(locale, option["name"]) for option in options]
        if len(set(names)) < len(names):
            raise invalid_form_body(f"two options of {command['name']} have one name in {locale}")
    return (
        _longest(command, "name", 32)
        + _longest(command, "description", 100)
        + check_choices(command.get("choices") or [])
        + sum(map(_check_command, options))
    )


def _translations(item, key):
    return [item.get(key) or "", *(item.get(f"{key}_localizations") or {}).values()]


def _longest(item, key, most):
    texts = _translations(item, key)
    for text in texts:
        within(f"the {key} of {item['name']!r:.40}", text, most, least=1)
    return max(map(len, texts))
