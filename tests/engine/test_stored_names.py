"""States, events and tables are stored as JSON, so no tag or field of theirs may be renamed or dropped."""

import inspect
import re
from pathlib import Path
from typing import get_args

from msgspec import inspect as types

from engine.games import KEYS, game_named
from model.posts import Post
from model.table import Table

PINNED = Path(__file__).parents[1] / "fixtures" / "format-1-stored-names.txt"
MIGRATED = {"table": {"night"}, "table.seats": {"plan"}, "table.seats.plan": {"summary", "dropped"}}
"""Fields that a migration of the database rewrites, and whose own tests show it."""
MOVED = {"table.seats.plan": "table.seats.planned.turns"}
ROOTS = {"table": Table} | {
    f"{key} {part}": getattr(game_named(key), f"{part}_type") for key in KEYS for part in ("state", "event")
}


def structs(kind, path, within=()):
    """Every struct that a value of this type can hold, with the way to it."""
    if isinstance(kind, types.StructType) and kind.cls not in within:
        path += f"<{kind.tag_field}={kind.tag}>" if kind.tag else ""
        yield path, kind
        for field in kind.fields:
            yield from structs(field.type, f"{path}.{field.encode_name}", (*within, kind.cls))
    for one in ("type", "item_type", "value_type"):
        if hasattr(kind, one):
            yield from structs(getattr(kind, one), path, within)
    for inner in (*getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        yield from structs(inner, path, within)


STORED = dict(found for root, kind in ROOTS.items() for found in structs(types.type_info(kind), root))


def test_what_format_1_stored_keeps_its_names_and_new_fields_have_defaults():
    for line in PINNED.read_text("utf-8").splitlines():
        path, _, listed = line.partition(":")
        fields = STORED[MOVED.get(path, path)].fields
        needed = {field.encode_name for field in fields if field.required}
        kept = set(listed.split()) - MIGRATED.get(path, set())
        assert needed <= kept <= {field.encode_name for field in fields}, path


TAGGED = {kind.cls: kind.tag for kind in STORED.values() if kind.tag}
TAGGED |= {kind: kind.__struct_config__.tag for kind in get_args(Post)}


def test_tags_are_written_out_so_that_a_class_can_be_renamed():
    assert {kind.__module__ for kind in TAGGED} >= {
        "engine.hawaii.events",
        "engine.machu_picchu.events",
        "engine.machu_picchu.state",
        "model.posts",
    }
    for kind, tag in TAGGED.items():
        source = Path(inspect.getfile(kind)).read_text("utf-8")
        assert re.search(rf'class {kind.__name__}\([^)]*tag="{tag}"', source), kind
