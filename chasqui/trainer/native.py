"""Compiles a game's C, and calls it. `api.h` says what it offers."""

import os
import subprocess
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from platformdirs import user_cache_path

from engine.computer.network import Floats, Network
from engine.contract import AnyGame, Edition, View
from engine.errors import FileError
from engine.games import package_of

HERE = Path(__file__).parent
FLAGS = ("-O3", "-march=native", "-ffast-math")
PLAYER, RIVAL, PUPIL = range(3)


class Style(NamedTuple):
    """How a seat plays; see `api.h`."""

    noise: float = 0
    overlook: float = 0
    hurry: float = 0
    whim: float = 0
    gift: bool = False
    rival: bool = False


def _compiled(folder: Path) -> Path:
    sources = b"".join(path.read_bytes() for where in (HERE, folder) for path in sorted(where.glob("*.[ch]")))
    library = (
        user_cache_path("chasqui", ensure_exists=True) / f"{blake2b(sources, digest_size=8).hexdigest()}.so"
    )
    if library.exists():
        return library
    compiler, draft = os.environ.get("CC", "cc"), library.with_suffix(f".{os.getpid()}.o")
    linked = draft.with_suffix(".so")
    try:
        # Linked apart, or -ffast-math would change how the whole process treats tiny numbers.
        for words in (
            [*FLAGS, "-fPIC", "-c", folder / "game.c", "-o", draft],
            ["-shared", draft, "-o", linked, "-lm"],
        ):
            subprocess.run([compiler, *map(str, words)], check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise FileError(f"training needs GCC or Clang, and {compiler} was not found; set CC to one") from None
    except subprocess.CalledProcessError as error:
        raise FileError(f"{compiler} could not compile the trainer: {error.stderr.strip()[:300]}") from None
    finally:
        draft.unlink(missing_ok=True)
    return linked.replace(library)


class Native:
    """A game's quick copy. Its networks and its luck belong to the process, so get it from `native_for`."""

    def __init__(self, game: AnyGame) -> None:
        try:
            from cffi import FFI
        except ImportError:
            raise FileError("training needs the package cffi: pip install cffi") from None
        folder = HERE / package_of(game.key)
        if not folder.is_dir():
            raise FileError(f"there is no trainer for {game.key}")
        self.bridge = import_module(f"{__package__}.{folder.name}.bridge")
        self.ffi: Any = FFI()
        self.ffi.cdef((folder / "types.h").read_text() + (HERE / "api.h").read_text())
        self.c: Any = self.ffi.dlopen(str(_compiled(folder)))
        self._outcome = self.new("Outcome")
        self._network: Network | None = None
        self._edition: Edition | None = None

    def new(self, kind: str, fields: object = None) -> Any:
        return self.ffi.new(f"{kind} *", fields)

    def weights(self, which: int) -> Floats:
        """The library's own memory: writing to it changes the network."""
        return np.frombuffer(self.ffi.buffer(self.c.weights(which), 4 * self.c.weight_count()), np.float32)

    def use_network(self, network: Network) -> None:
        if (network.inputs, network.stacks) != (self.c.INPUTS, self.c.STACKS):
            raise FileError("that network is for another game")
        if network is not self._network:
            self.use_weights(network.weights)
            self._network = network

    def use_weights(self, weights: Floats) -> None:
        self._network = None
        for which in (PLAYER, RIVAL, PUPIL):
            self.weights(which)[:] = weights

    def use_edition(self, edition: Edition) -> None:
        if edition != self._edition:
            self.c.use_edition(self.new("Edition", self.bridge.edition_fields(edition)))
            self._edition = edition

    def position(self, view: View) -> tuple[Any, Any]:
        """The Game and the seat's Secret."""
        self.use_edition(view.board.edition)
        game, secret = self.bridge.game_fields(view.board), self.bridge.secret_fields(view)
        return self.new("Game", game), self.new("Secret", secret)

    def play(self, styles: Sequence[Style], purpose: str = "PLAY") -> Any:
        """The Outcome of a whole game, good until the next one."""
        seats = self.ffi.new("Style[]", [tuple(style) for style in styles])
        self.c.play_game(len(styles), seats, getattr(self.c, purpose), self._outcome)
        return self._outcome


native_for = cache(Native)
