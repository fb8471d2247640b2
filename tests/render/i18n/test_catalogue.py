"""Every message is translated, with the same fields, and the same way wherever it is used."""

import re
from string import Formatter

import pytest

from render.i18n import extract
from render.i18n.catalogue import LANGUAGES, ROOT, locale_folders, translator

OTHERS = sorted(LANGUAGES.keys() - {"en"})


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(value):
    return [value] if isinstance(value, str) else list(value)[:2]


def test_no_source_file_is_outside_every_catalogue():
    assert {ROOT / "cogs/locale", ROOT / "render/locale"} <= set(locale_folders())


@pytest.mark.parametrize("language", OTHERS)
def test_translations_are_whole_true_to_their_fields_and_agree(language):
    faults, seen = [], {}
    for folder in locale_folders():
        catalogue, sources = extract.read(folder, language), set(extract.sources(folder))
        used = {(source.context, forms(source.id)[0]) for source in sources}
        faults += [f"unused: {m.id!r}" for m in catalogue if m.id and (m.context, forms(m.id)[0]) not in used]
        for source in sources:
            message, english = catalogue.get(source.id, source.context), forms(source.id)
            if not message or not all(translated := forms(message.string)) or len(translated) < len(english):
                faults.append(f"missing in {folder.relative_to(ROOT)}: {source.id!r}")
                continue
            allowed = fields("".join(english)) | ({"n"} if len(english) > 1 else set())
            if (
                not fields(english[-1]) <= fields(translated[-1])
                or not fields("".join(translated)) <= allowed
            ):
                faults.append(f"other fields: {source.id!r}")
            if re.findall(r"`/[a-z ]+`", english[0]) != re.findall(r"`/[a-z ]+`", translated[0]):
                faults.append(f"other commands: {source.id!r}")
            if seen.setdefault((source.context, english[0]), translated[0]) != translated[0]:
                faults.append(f"translated in two ways: {source.id!r}")
    assert not faults, "Run `python -m render.i18n.extract`, and fill in:\n" + "\n".join(sorted(faults))


@pytest.mark.parametrize(
    ("locale", "one", "none"),
    [
        ("en-GB", "A takes back 1 move.", "A takes back 0 moves."),
        ("es-419", "A deshace 1 jugada.", "A deshace 0 jugadas."),
        ("de", "A nimmt 1 Zug zurück.", "A nimmt 0 Züge zurück."),
        ("fr", "A takes back 1 move.", "A takes back 0 moves."),
    ],
)
def test_plurals_in_discords_locales(locale, one, none):
    tr, message = translator(locale), ("{name} takes back {n} move.", "{name} takes back {n} moves.")
    assert [tr.plural(*message, n, name="A") for n in (1, 0)] == [one, none]


def test_a_name_is_never_taken_for_a_field():
    assert translator("en")("{name} is back.", name="{name.__class__}") == "{name.__class__} is back."


@pytest.mark.parametrize(
    ("folder", "language", "not_theirs"),
    [
        ("hawaii", "es", r"choza|trueque|concha|\bbarca|frutipán|loseta|regalo"),
        (
            "machu_picchu",
            "de",
            r"stoff|koka|maispflanzer|hüter|wächterhaus|markt\b|plättchen|\bstein|anwerb|beruf|kondortempel|löhne",
        ),
    ],
)
def test_a_game_is_told_in_its_rulebooks_words(folder, language, not_theirs):
    """The lists of what people may type, whose context is `typed`, know other words too."""
    messages = extract.read(ROOT / "render" / folder / "words/locale", language)
    told = " ".join(form for m in messages if m.id and m.context != "typed" for form in forms(m.string))
    assert not re.findall(not_theirs, told.lower())
