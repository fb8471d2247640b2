"""The local table: the real bot in a browser, on loopback, with no Discord account."""

from chasqui.cli.local.table import run

__all__ = ["run"]
