"""What this feature's files share. A button's number is the night's, unless its action says otherwise."""

from cogs.ui.feature import Actions
from cogs.ui.request import Request
from model.nights import Night
from referee.club.nights import Nights
from referee.refusal import Refusal

actions = Actions()


async def hosted(request: Request, number: int) -> Night:
    night = await request.referee.activity(Nights).find(request.guild, number)
    if request.user != night.host and not request.is_moderator:
        raise Refusal("host-only")
    return night
