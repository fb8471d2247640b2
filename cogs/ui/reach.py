"""Which games a person can reach from where they are: in a server, or in the bot's direct messages."""

from cogs.discord_errors import DISCORD_FAULTS, code_of
from cogs.ui.request import Problem, Request
from model.table import Table

NO_MEMBER = (10004, 10007, 50001)
"""The server is gone, they are not in it, or the bot is not."""


def require_server(request: Request) -> None:
    if not request.guild:
        raise Problem(request.tr("That works only in a server's channels, not in direct messages."))


def shows_here(request: Request, table: Table) -> bool:
    """A game in direct messages belongs to no server, and shows in none."""
    return bool(table.guild) or not request.guild


async def _is_member(request: Request, guild: int) -> bool:
    """Discord is asked, except at the taps that follow within a minute on a private screen."""
    members, who = request.bot.members_seen, (guild, request.user)
    if request.in_place and who in members:
        return True
    try:
        await request.bot.http.get_member(*who)
    except DISCORD_FAULTS as error:
        if code_of(error) in NO_MEMBER:
            return False
        raise Problem(request.tr("Discord did not answer me. Please try again.")) from error
    members[who] = True
    return True


async def may_use(request: Request, table: Table, *, to_look: bool) -> bool:
    """A game that is over may be looked at anywhere by those who played it."""
    if not table.guild:
        return not request.guild and table.had(request.user)
    if table.guild == request.guild or (to_look and not table.is_open and table.had(request.user)):
        return True
    is_theirs = not request.guild and table.seat_of(request.user) is not None
    return is_theirs and await _is_member(request, table.guild)
