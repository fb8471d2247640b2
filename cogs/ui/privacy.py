"""Which games a person may hear of: those in channels that they can see."""

from discord import Member

from cogs.ui.request import Request
from model.mailboxes import Mailbox


def hidden_channels(request: Request) -> list[int]:
    """A channel may have been closed since its game began, or be closed to this person alone."""
    guild, asker = request.interaction.guild, request.interaction.user
    if guild is None or not isinstance(asker, Member):
        return []
    unseen = [each for each in guild.channels if not each.permissions_for(asker).view_channel]
    return [each.id for each in (*unseen, *(thread for thread in guild.threads if thread.parent in unseen))]


def may_see(request: Request, mailbox: Mailbox) -> bool:
    if request.channel in (mailbox.channel, mailbox.thread):
        return True
    guild, asker = request.interaction.guild, request.interaction.user
    channel = guild.get_channel_or_thread(mailbox.channel) if guild else None
    is_open = channel is None or (isinstance(asker, Member) and channel.permissions_for(asker).view_channel)
    return is_open and not mailbox.private
