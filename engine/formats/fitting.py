"""Fits a file's data to a type. It forgives case, spaces and quoted numbers, and gives a fault's place."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin
from unicodedata import normalize

import msgspec

from engine.errors import FileError, Phrase, mark
from engine.formats.files import quoted

T = TypeVar("T")

LONGEST_LIST = 1000

_KINDS = {
    "int": mark("a whole number"),
    "float": mark("a number"),
    "str": mark("text"),
    "bool": mark("true or false"),
    "object": mark("a table of keys"),
    "array": mark("a list"),
}
_EXPECTED = {
    "": mark("expected {kind}{bound}, found {found}"),
    " of length": mark("expected {kind} of length{bound}, found {found}"),
    " matching regex": mark("expected {kind} matching regex{bound}, found {found}"),
}
_MSGSPEC = re.compile(r"Expected `(\w+)(?: \| null)?`( of length| matching regex|)(.*)")


def spelling(name: str) -> str:
    """The form in which `Home Hut`, `home_hut` and `home-hut` are the same."""
    return re.sub(r"[\s_-]+", "-", normalize("NFKC", name).strip().lower())


def by_spelling(table: Mapping[str, T], place: str = "") -> dict[str, T]:
    found: dict[str, T] = {}
    for key, value in table.items():
        if spelling(key) in found:
            raise FileError(mark("the key {key} is given twice"), place=place, key=quoted(key))
        found[spelling(key)] = value
    return found


def fit(value: object, kind: type[T], place: str = "") -> T:
    """The value as that type, or a FileError. `place` is where the value stands in its file."""
    return cast(T, _convert(_tidy(value, kind, place), kind, place))


def _under(place: str, key: str) -> str:
    shown = key if re.fullmatch(r"[\w-]{1,40}", key) else quoted(key)
    return f"{place}.{shown}" if place else shown


def _convert(value: object, kind: Any, place: str) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        said = str(error).split(", got ")[0]
        if not (parts := _MSGSPEC.fullmatch(said)) or parts[1] not in _KINDS:
            raise FileError(
                mark("cannot use {found}"), place=place, detail=said, found=quoted(value)
            ) from None
        kind, bound = _KINDS[parts[1]], parts[3]
        raise FileError(
            _EXPECTED[parts[2]], place=place, kind=kind, bound=bound, found=quoted(value)
        ) from None


def _one_of(word: str, names: Iterable[str], place: str, what: Phrase) -> str:
    known = {spelling(name): name for name in names}
    if spelling(word) in known:
        return known[spelling(word)]
    if close := get_close_matches(spelling(word)[:60], known, 1):
        cause, hint = mark("{what} {word}; did you mean {hint}?"), known[close[0]]
    else:
        cause, hint = mark("{what} {word}; expected one of {hint}"), ", ".join(known.values())
    raise FileError(cause, place=place, what=what, word=quoted(word), hint=hint)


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


def _tidy_struct(table: dict[str, Any], kind: type[msgspec.Struct], place: str) -> dict[str, Any]:
    fields, tidied = _fields(kind), {}
    for key, value in by_spelling(table, place).items():
        name = _one_of(key, fields, place, mark("unknown key"))
        tidied[name] = _tidy(value, fields[name].type, _under(place, name))
    for name, field in fields.items():
        if field.required and name not in tidied:
            raise FileError(mark("the key {key} is missing"), place=place, key=name)
    return tidied


def _tidy_table(table: dict[str, Any], keys: Any, values: Any, place: str) -> dict[Any, Any]:
    by_spelling(table, place)
    tidied = {_tidy(key, keys, place): _tidy(v, values, _under(place, key)) for key, v in table.items()}
    # In the type's order, so that a file saved with its keys sorted gives the same game.
    return {name: tidied[name] for name in _names(keys) if name in tidied} or tidied


def _tidy_list(items: list[Any], kind: Any, place: str) -> list[Any]:
    if len(items) > LONGEST_LIST:
        raise FileError(mark("more than the limit of {n} items"), place=place, n=f"{LONGEST_LIST:,}")
    kinds = get_args(kind)
    if get_origin(kind) is not tuple or kinds[-1] is ...:
        kinds = kinds[:1] * len(items)
    if len(kinds) != len(items):
        raise FileError(
            mark("expected a list of {n}, found {found}"), place=place, n=len(kinds), found=len(items)
        )
    return [_tidy(item, kinds[at], f"{place}, item {at + 1}") for at, item in enumerate(items)]


def _names(kind: Any) -> list[str]:
    return [name for name in get_args(kind) if isinstance(name, str)] if get_origin(kind) is Literal else []


def _tidy_word(word: str, kind: Any, place: str) -> str:
    if names := _names(kind):
        return _one_of(word, names, place, mark("unknown name"))
    shown = "".join(letter for letter in word.lower() if letter.isprintable() or letter.isspace())
    return " ".join(shown.split())


def _tidy(value: Any, kind: Any, place: str) -> Any:
    """The value spelled as the type wants it. Each part is checked alone, so that a fault has a place."""
    bare = _bare(kind)
    origin, inner = get_origin(bare), get_args(bare)
    if isinstance(value, dict) and isinstance(bare, type) and issubclass(bare, msgspec.Struct):
        value = _tidy_struct(value, bare, place)
    elif isinstance(value, dict) and origin in (dict, Mapping):
        value = _tidy_table(value, inner[0], inner[1], place)
    elif isinstance(value, list) and inner and origin in (list, tuple, set, frozenset):
        value = _tidy_list(value, bare, place)
    elif isinstance(value, str):
        value = _tidy_word(value, bare, place)
    _convert(value, kind, place)
    return value
