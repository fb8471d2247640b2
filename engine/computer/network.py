"""A learnt network: its file, which editions it knows, and what it makes of a sight."""

import os
import zipfile
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.computer.sight import Sight
from engine.contract import Edition
from engine.errors import FileError
from engine.players import OWN_NETWORKS

FORMAT = 1
SUFFIX = ".npz"
WIDE, NARROW, OUTPUTS = 128, 32, 8

Floats = NDArray[np.floating[Any]]


def layout(inputs: int, stacks: int) -> np.dtype[np.void]:
    """The order of the weights. The first layer is shared, and the upper ones come once for each stack."""
    stack = [
        ("middle", "f8", (WIDE, NARROW)),
        ("middle_bias", "f8", (NARROW,)),
        ("last", "f8", (OUTPUTS, NARROW)),
        ("skip", "f8", (OUTPUTS, WIDE)),
        ("last_bias", "f8", (OUTPUTS,)),
    ]
    return np.dtype(
        [("first", "f8", (inputs, WIDE)), ("first_bias", "f8", (WIDE,)), ("stacks", stack, (stacks,))]
    )


def fingerprint(edition: Edition) -> str:
    """The same for the same numbers, whatever they are called."""
    numbers = msgspec.json.encode(msgspec.structs.replace(edition, name=""), order="deterministic")
    return blake2b(numbers, digest_size=8).hexdigest()


@dataclass(frozen=True, eq=False)
class Network:
    inputs: int
    stacks: int
    weights: Floats
    editions: tuple[str, ...]
    """The fingerprints of those that it has learnt."""
    odds: Floats
    """By players and stage of the game, the slope and offset that turn a lead into the log-odds of a win."""

    @cached_property
    def _layers(self) -> tuple[Floats, Floats, list[list[Floats]]]:
        (whole,) = self.weights.astype(np.float64).view(layout(self.inputs, self.stacks))
        return whole["first"], whole["first_bias"], [list(stack) for stack in whole["stacks"]]

    def judge(self, sight: Sight) -> list[float]:
        """The outputs. einsum needs no BLAS, so no threads; rounding keeps ties the same on every machine."""
        first, first_bias, stacks = self._layers
        middle, middle_bias, last, skip, last_bias = stacks[sight.stack]
        strengths = np.array(sight.strengths)
        (lit,) = strengths.nonzero()
        rows = first.take(np.array(sight.inputs).take(lit), axis=0)
        wide = np.maximum(np.einsum("i,ij->j", strengths.take(lit), rows) + first_bias, 0)
        narrow = np.maximum(np.einsum("i,ij->j", wide, middle) + middle_bias, 0)
        outputs = np.einsum("oi,i->o", last, narrow) + np.einsum("oi,i->o", skip, wide) + last_bias
        outputs[0] += sight.baseline
        rounded: list[float] = outputs.round(7).tolist()
        return rounded

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            shape=[FORMAT, self.inputs, self.stacks],
            weights=self.weights.astype(np.float16),
            editions=self.editions,
            odds=self.odds,
        )


def load(path: Path) -> Network:
    try:
        with np.load(path, allow_pickle=False) as file:
            version, inputs, stacks = file["shape"].tolist()
            network = Network(inputs, stacks, file["weights"], tuple(file["editions"].tolist()), file["odds"])
        if version == FORMAT and network.weights.size * 8 == layout(inputs, stacks).itemsize:
            return network
    except FileNotFoundError:
        raise FileError(f"{path.name}: there is no such file") from None
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        pass
    raise FileError(f"{path.name}: this is not a network that this release can read")


@lru_cache(maxsize=32)
def _kept(path: Path, written: float) -> Network | None:
    """A host's broken file must not stop a game. `written` lets a new file take an old one's place."""
    try:
        return load(path)
    except FileError:
        return None


def network_for(edition: Edition, shipped: Path) -> Network:
    """The network that has learnt these numbers, a host's own first; failing that, the standard one."""
    own, wanted = os.environ.get(OWN_NETWORKS), fingerprint(edition)
    for folder in (Path(own), shipped) if own else (shipped,):
        for path in sorted(folder.glob(f"*{SUFFIX}")):
            network = _kept(path, path.stat().st_mtime) if path.is_file() else None
            if network and wanted in network.editions:
                return network
    path = shipped / f"standard{SUFFIX}"
    return _kept(path, path.stat().st_mtime) or load(path)
