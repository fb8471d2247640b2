"""Fits a file's data to a type. It forgives case, spaces and quoted numbers, and gives a fault's location."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin
from unicodedata import normalize

import msgspec
from rapidfuzz import fuzz, process

from engine.errors import FileError, Phrase, tr_later
from engine.formats.files import quoted

T = TypeVar("T")

LONGEST_LIST = 1000

_KINDS = {
    "int": tr_later("a whole number"),
    "float": tr_later("a number"),
    "str": tr_later("text"),
    "bool": tr_later("true or false"),
    "object": tr_later("a table of keys"),
    "array": tr_later("a list"),
}
_EXPECTED = {
    "": tr_later("expected {kind}{bound}, found {found}"),
    " of length": tr_later("expected {kind} of length{bound}, found {found}"),
    " matching regex": tr_later("expected {kind} matching regex{bound}, found {found}"),
}
_MSGSPEC = re.compile(r"Expected `(\w+)(?: \| null)?`( of length| matching regex|)(.*)")


def spelling(name: str) -> str:
    """The form in which `Home Hut`, `home_hut` and `home-hut` are the same."""
    return re.sub(r"[\s_-]+", "-", normalize("NFKC", name).strip().lower())


def by_spelling(table: Mapping[str, T], location: str = "") -> dict[str, T]:
    found: dict[str, T] = {}
    for key, value in table.items():
        if spelling(key) in found:
            raise FileError(tr_later("the key {key} is given twice"), location=location, key=quoted(key))
        found[spelling(key)] = value
    return found


def fit(value: object, kind: type[T], location: str = "") -> T:
    """The value as that type, or a FileError. `location` is where the value stands in its file."""
    return cast(T, _convert(_tidy(value, kind, location), kind, location))


def _under(location: str, key: str) -> str:
    shown = key if re.fullmatch(r"[\w-]{1,40}", key) else quoted(key)
    return f"{location}.{shown}" if location else shown


def _convert(value: object, kind: Any, location: str) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        said = str(error).split(", got ")[0]
        if not (parts := _MSGSPEC.fullmatch(said)) or parts[1] not in _KINDS:
            raise FileError(
                tr_later("cannot use {found}"), location=location, detail=said, found=quoted(value)
            ) from None
        kind, bound = _KINDS[parts[1]], parts[3]
        raise FileError(
            _EXPECTED[parts[2]], location=location, kind=kind, bound=bound, found=quoted(value)
        ) from None


def _one_of(word: str, names: Iterable[str], location: str, what: Phrase) -> str:
    known = {spelling(name): name for name in names}
    if spelling(word) in known:
        return known[spelling(word)]
    if close := process.extractOne(spelling(word)[:60], list(known), scorer=fuzz.ratio, score_cutoff=60):
        cause, hint = tr_later("{what} {word}; did you mean {hint}?"), known[close[0]]
    else:
        cause, hint = tr_later("{what} {word}; expected one of {hint}"), ", ".join(known.values())
    raise FileError(cause, location=location, what=what, word=quoted(word), hint=hint)


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def _bare(kind: Any) -> Any:
    """The type without its constraints and its `| None`."""
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        members = [member for member in get_args(kind) if member is not NoneType]
        return _bare(members[0]) if len(members) == 1 else kind
    return kind


def _tidy_struct(table: dict[str, Any], kind: type[msgspec.Struct], location: str) -> dict[str, Any]:
    fields, tidied = _fields(kind), {}
    for key, value in by_spelling(table, location).items():
        name = _one_of(key, fields, location, tr_later("unknown key"))
        tidied[name] = _tidy(value, fields[name].type, _under(location, name))
    for name, field in fields.items():
        if field.required and name not in tidied:
            raise FileError(tr_later("the key {key} is missing"), location=location, key=name)
    return tidied


def _tidy_table(table: dict[str, Any], keys: Any, values: Any, location: str) -> dict[Any, Any]:
    by_spelling(table, location)
    tidied = {_tidy(key, keys, location): _tidy(v, values, _under(location, key)) for key, v in table.items()}
    # In the type's order, so that a file saved with its keys sorted gives the same game.
    return {name: tidied[name] for name in _names(keys) if name in tidied} or tidied


def _tidy_list(items: list[Any], kind: Any, location: str) -> list[Any]:
    if len(items) > LONGEST_LIST:
        raise FileError(
            tr_later("more than the limit of {n} items"), location=location, n=f"{LONGEST_LIST:,}"
        )
    kinds = get_args(kind)
    if get_origin(kind) is not tuple or kinds[-1] is ...:
        kinds = kinds[:1] * len(items)
    if len(kinds) != len(items):
        raise FileError(
            tr_later("expected a list of {n}, found {found}"),
            location=location,
            n=len(kinds),
            found=len(items),
        )
    return [_tidy(item, kinds[at], f"{location}, item {at + 1}") for at, item in enumerate(items)]


def _names(kind: Any) -> list[str]:
    return [name for name in get_args(kind) if isinstance(name, str)] if get_origin(kind) is Literal else []


def _tidy_word(word: str, kind: Any, location: str) -> str:
    if names := _names(kind):
        return _one_of(word, names, location, tr_later("unknown name"))
    shown = "".join(letter for letter in word.lower() if letter.isprintable() or letter.isspace())
    return " ".join(shown.split())


def _tidy(value: Any, kind: Any, location: str) -> Any:
    """The value spelled as the type wants it. Each part is checked alone, so that a fault has a location."""
    bare = _bare(kind)
    origin, inner = get_origin(bare), get_args(bare)
    if isinstance(value, dict) and isinstance(bare, type) and issubclass(bare, msgspec.Struct):
        value = _tidy_struct(value, bare, location)
    elif isinstance(value, dict) and origin in (dict, Mapping):
        value = _tidy_table(value, inner[0], inner[1], location)
    elif isinstance(value, list) and inner and origin in (list, tuple, set, frozenset):
        value = _tidy_list(value, bare, location)
    elif isinstance(value, str):
        value = _tidy_word(value, bare, location)
    _convert(value, kind, location)
    return value
