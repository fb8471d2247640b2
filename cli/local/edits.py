"""What is changed in simcord's files as they are served: how the page behaves, and its language."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from chasqui.cogs.messages.command_names import names
from chasqui.render.i18n.catalogue import LANGUAGES, mark, translator

EDITS = {
    "/": {"SimCord Preview": "Chasqui", '"true">S<': '"true">C<', "<strong>SimCord<": "<strong>Chasqui<"},
    "/commands.js": {
        # After an option is picked, Enter is to send the command, not to pick the option again.
        "renderCompose({ focus: Boolean(next) });": (
            "document.activeElement.blur(); renderCompose({ focus: true });"
        ),
        # What is typed after /move goes into its only option.
        "else { drafts.focus(null);": (
            "else if (entry.options.length === 1) addOptional(entry.options[0]); else { drafts.focus(null);"
        ),
        # On a command with no option yet, Enter sends it, and typing fills its first option.
        "if (popup && !popupElement().hidden && currentPopupOwner === event.target) {": (
            "if (popup && !popupElement().hidden && currentPopupOwner === event.target"
            " && !sendsBare(event)) {"
        ),
        'if (event.key === "Escape") { clearPopup(); return true; }': (
            "if (typesOnCommand(event) && optionalItems().length) addOptional(optionalItems()[0]);"
            ' if (event.key === "Escape") { clearPopup(); return true; }'
        ),
        "Math.min(24, Math.max(2,": "Math.min(80, Math.max(2,",
        # A command is found by its name in any language, and shown in the reader's.
        'String(entry.invocation || "");': (
            "entry.aliases.find((name) => name.startsWith(needle)) ?? entry.invocation;"
        ),
        "createCommandCatalog({ fetchCatalog,": (
            "createCommandCatalog({ fetchCatalog: () => fetchCatalog().then(translateCatalog),"
        ),
        '"command-pill-label", option.name': '"command-pill-label", localName(option.name)',
        "({ name: option.name, value: option.name,": "({ name: localName(option.name), value: option.name,",
        "? [focused.name,": "? [localName(focused.name),",
        "`OPTIONS MATCHING ${current.toUpperCase()}`": '"OPTIONS"',
        "`OPTIONS MATCHING ${field.value.toUpperCase()}`": '"OPTIONS"',
        "`OPTIONS MATCHING ${input.value.toUpperCase()}`": '"OPTIONS"',
        '${displayed.length ? "more" : "options"}': "options",
    },
    # Only what has gone wrong is worth a word.
    "/actions.js": {
        'labels[kind || ""] || "Action completed"': '""',
        'pendingLabels[pending.kind] || "Completing action…"': '""',
        "Action is awaiting a confirmed result.": "",
        "Updating preview…": "",
        "Loading preview…": "",
        "Preview ready": "",
    },
    "/messages.js": {"? `/${name}` : name": "? `/${localName(name)}` : name"},
    "/text.js": {'"command-mention", token.label || ""': '"command-mention", mentionLabel(token)'},
    "/timeline.js": {
        "return { policy: ui.timeline": "return { policy: following || ui.timeline",
        "const desired = [];": "if (hasNewTail) state.scrollIntent = follow(); const desired = [];",
    },
    "/selects.js": {
        "const draft = draftValue(key);": (
            'const draft = scope.startsWith("modal") || dropdown?.key === key'
            " ? draftValue(key) : optionDefaults(entries);"
        )
    },
    "/select-drafts.js": {
        # A menu shows more than three choices at once.
        "scrollHeight, 220)": "scrollHeight, 480)",
        "Math.min(220, ": "Math.min(480, ",
        # As in Discord, a closed menu shows what the bot has set, and the same row can be picked again.
        "    initDraft(key, value, drafts);": (
            "if (drafts === state.drafts && state.dropdown?.key !== key) drafts.delete(key);"
            " initDraft(key, value, drafts);"
        ),
        "const changed = values.length": "const changed = !dropdown.multi || values.length",
    },
}


def _same(frame: str, *texts: str) -> list[tuple[str, str, str]]:
    return [(frame, text, text) for text in texts]


CLOSED = mark("The table is closed. Start it again to go on.")
# Each is what stands around a text, simcord's text, and ours.
WORDS = {
    "/": [
        ("<small>%s<", "Preview", mark("Local table")),
        ("%s", "Viewing as", mark("Playing as")),
        *_same(
            ">%s<",
            mark("Load earlier messages"),
            mark("Newer messages"),
            mark("New messages · jump to latest"),
            mark("Send"),
        ),
    ],
    "/composer.js": [
        ("`%s`", "Message ${channel.glyph}${channel.name}", mark("Type / for commands")),
        *_same('"%s"', mark("Send")),
    ],
    "/commands.js": [
        ("${optional} %s`", "optional", mark("optional")),
        ("${remaining} %s`", "options", mark("more options")),
        ('"%s"', "True", mark("Yes")),
        ('"%s"', "False", mark("No")),
        *_same(
            '"%s"',
            mark("COMMANDS"),
            mark("MEMBERS"),
            mark("OPTIONS"),
            mark("Loading commands"),
            mark("Loading options failed"),
            mark("No options match"),
            mark("Choose an available option."),
            mark("This field is required."),
            mark("Value is outside the allowed range."),
            mark("Value length is outside the allowed range."),
            mark("Exit command mode"),
        ),
    ],
    "/messages.js": [
        ("`%s `", "${invoker} used", mark("{name} used")),
        *_same('"%s"', mark("Only you can see this"), mark("Thinking…")),
    ],
    "/media.js": [
        ("`%s ${label}`", "Download", mark("Download")),
        *_same(
            '"%s"',
            mark("Close image preview"),
            mark("Fit image"),
            mark("Zoom image"),
            mark("Open original image"),
            mark("Next image"),
            mark("Previous image"),
        ),
    ],
    "/selects.js": _same('"%s"', mark("Clear selection")),
    "/select-drafts.js": _same('"%s"', mark("Wait for the current action to finish before applying.")),
    "/actions.js": [
        ('"%s"', "Connection interrupted; trying again…", CLOSED),
        ('"%s"', "Action outcome uncertain. It will not be retried.", CLOSED),
        ('"%s"', "Action was not completed.", mark("That did not work. Please try again.")),
    ],
}
ADDITIONS = {
    "/preview.css": ["table.css"],
    "/timeline.js": ["following.js"],
    "/commands.js": ["command_names.js", "command_keys.js"],
    "/messages.js": ["command_names.js"],
    "/text.js": ["command_names.js", "mentions.js"],
}


def _texts(commands: Sequence[Mapping[str, Any]], language: str) -> Iterator[tuple[str, str]]:
    """Descriptions and the names of choices, as Discord was given them."""
    for each in commands:
        field = "description" if "description" in each else "name"
        for locale, text in (each.get(f"{field}_localizations") or {}).items():
            if locale[:2] == language:
                yield each[field], text
        yield from _texts([*each.get("options", ()), *each.get("choices", ())], language)


def edited(path: str, text: str, locale: str, commands: Sequence[Mapping[str, Any]]) -> str:
    tr = translator(locale)
    dated = {'lang="en"': f'lang="{tr.language}"', "locale: configured.locale ||": f'locale: "{locale}" ||'}
    for theirs, ours in (EDITS.get(path, {}) | dated).items():
        text = text.replace(theirs, ours)
    for frame, theirs, ours in WORDS.get(path, ()):
        text = text.replace(frame % theirs, frame % tr(ours, name="${invoker}"))
    added = ADDITIONS.get(path, [])
    if "command_names.js" in added:
        spoken = [names(translator(language)) for language in dict.fromkeys([tr.language, *LANGUAGES])]
        texts = dict(_texts(commands, tr.language))
        text += f"\nconst NAMES = {json.dumps(spoken)}, TEXTS = {json.dumps(texts)};"
    return "\n".join([text, *(Path(__file__).with_name(name).read_text("utf-8") for name in added)])
