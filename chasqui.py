"""Makes the folders of a clone the package `chasqui`, which is where an install puts them."""

from pathlib import Path

__path__ = [str(Path(__file__).parent)]
