"""What is changed in simcord's files as they are served: how the page behaves, and its language."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from cogs.messages.command_names import names
from render.i18n.catalogue import LANGUAGES, tr_later, translator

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


CLOSED = tr_later("The table is closed. Start it again to go on.")
# Each is what stands around a text, simcord's text, and ours.
WORDS = {
    "/": [
        ("<small>%s<", "Preview", tr_later("Local table")),
        ("%s", "Viewing as", tr_later("Playing as")),
        *_same(
            ">%s<",
            tr_later("Load earlier messages"),
            tr_later("Newer messages"),
            tr_later("New messages · jump to latest"),
            tr_later("Send"),
        ),
    ],
    "/composer.js": [
        ("`%s`", "Message ${channel.glyph}${channel.name}", tr_later("Type / for commands")),
        *_same('"%s"', tr_later("Send")),
    ],
    "/commands.js": [
        ("${optional} %s`", "optional", tr_later("optional")),
        ("${remaining} %s`", "options", tr_later("more options")),
        ('"%s"', "True", tr_later("Yes")),
        ('"%s"', "False", tr_later("No")),
        *_same(
            '"%s"',
            tr_later("COMMANDS"),
            tr_later("MEMBERS"),
            tr_later("OPTIONS"),
            tr_later("Loading commands"),
            tr_later("Loading options failed"),
            tr_later("No options match"),
            tr_later("Choose an available option."),
            tr_later("This field is required."),
            tr_later("Value is outside the allowed range."),
            tr_later("Value length is outside the allowed range."),
            tr_later("Exit command mode"),
        ),
    ],
    "/messages.js": [
        ("`%s `", "${invoker} used", tr_later("{name} used")),
        *_same('"%s"', tr_later("Only you can see this"), tr_later("Thinking…")),
    ],
    "/media.js": [
        ("`%s ${label}`", "Download", tr_later("Download")),
        *_same(
            '"%s"',
            tr_later("Close image preview"),
            tr_later("Fit image"),
            tr_later("Zoom image"),
            tr_later("Open original image"),
            tr_later("Next image"),
            tr_later("Previous image"),
        ),
    ],
    "/selects.js": _same('"%s"', tr_later("Clear selection")),
    "/select-drafts.js": _same('"%s"', tr_later("Wait for the current action to finish before applying.")),
    "/actions.js": [
        ('"%s"', "Connection interrupted; trying again…", CLOSED),
        ('"%s"', "Action outcome uncertain. It will not be retried.", CLOSED),
        ('"%s"', "Action was not completed.", tr_later("That did not work. Please try again.")),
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
