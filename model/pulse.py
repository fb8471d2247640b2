"""What the running bot notes of itself, for `status`."""

from msgspec import Struct

PULSE = "pulse"


class Pulse(Struct, frozen=True):
    version: str
    started_at: float
    connected_at: float | None = None
    servers: int = 0
