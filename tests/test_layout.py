"""What import-linter cannot see."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def uses_of_the_store(package):
    paths = list((ROOT / package).rglob("*.py"))
    assert paths, f"{package} has moved"
    return [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "store"
    ]


def test_the_referee_uses_the_store_and_no_cog_reaches_past_it():
    assert uses_of_the_store("referee")
    assert uses_of_the_store("cogs") == uses_of_the_store("chasqui") == []
