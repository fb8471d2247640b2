"""What import-linter cannot see."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_cog_reaches_past_the_referee_to_the_store():
    reaching = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in (ROOT / "cogs").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "store"
    ]
    assert reaching == []
