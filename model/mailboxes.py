"""Where messages go, and a post that waits to go there."""

from typing import NamedTuple

from msgspec import Struct

from model.posts import Post


class Venue(Struct, frozen=True):
    """Where something is to be opened."""

    channel: int
    threaded: bool = False
    private: bool = False


class Mailbox(Struct):
    """Where a table's or a night's messages go, and what has been posted there."""

    id: int
    guild: int
    channel: int
    threaded: bool = False
    """Whether the game is to get a thread, made from its card."""
    thread: int | None = None
    card: int | None = None
    last_message: int | None = None
    private: bool = False
    """Whether only some of the server can see the channel, so that nobody else may hear of the game."""

    @property
    def venue(self) -> Venue:
        return Venue(self.channel, self.threaded, self.private)

    @property
    def spot(self) -> int:
        return self.thread or self.channel


class QueuedPost(NamedTuple):
    id: int
    nonce: str
    post: Post
    attempts: int


def direct_to(user: int) -> int:
    """A person's direct messages are the mailbox whose id is minus theirs. It has no row."""
    return -user
