"""The first release's `easy` and `hard`, for `simulate`: `--seats expert,bench.first_release:hard`.

They think in a process of their own, on that release's own code, which is unpacked from git's history.
"""

import json
import subprocess
import sys
import tarfile
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp

import msgspec
from platformdirs import user_cache_path

from engine.chance import Rng
from engine.contract import AnyGame, View

COMMIT = "e343ea9"
SERVE = """
import json, sys, msgspec
from typing import get_type_hints
from engine.chance import Rng
from engine.games import game_named
from engine.players import choose
for line in sys.stdin:
    key, level, view, seed = json.loads(line)
    view = msgspec.convert(view, get_type_hints(game_named(key).view)["return"])
    print(json.dumps(choose(game_named(key), level, view, Rng(seed))), flush=True)
"""


@cache
def _process() -> subprocess.Popen[bytes]:
    folder = user_cache_path("chasqui-bench", ensure_exists=True) / COMMIT
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "engine"], cwd=Path(__file__).parents[1])
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(draft := mkdtemp(dir=folder.parent), filter="data")
        if not folder.exists():
            Path(draft).rename(folder)
    return subprocess.Popen(
        [sys.executable, "-c", SERVE], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


def _move(level: str, game: AnyGame, view: View, rng: Rng) -> list[str]:
    process = _process()
    assert process.stdin and process.stdout
    process.stdin.write(msgspec.json.encode([game.key, level, view, rng.fork().seed]) + b"\n")
    process.stdin.flush()
    steps: list[str] = json.loads(process.stdout.readline())
    return steps


easy, hard, hard_10 = (partial(_move, level) for level in ("easy", "hard", "hard@10"))
