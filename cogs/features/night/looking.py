"""Finding a night again, while it runs and afterwards."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from cogs.features.night import posts
from cogs.features.night.actions import actions
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import OPTIONS, Screen, menu
from cogs.ui import privacy
from cogs.ui.request import Problem, Request
from cogs.ui.zones.asking import zone_of
from model.nights import Night
from referee.club.nights import Nights
from referee.refusal import Refusal


class Picked(Arguments, frozen=True):
    night: int = 0


async def _may_see(request: Request, night: Night) -> bool:
    is_theirs = request.user == night.host or night.number_of(request.user) is not None
    return is_theirs or privacy.may_see(request, await request.referee.mailbox(night.mailbox))


async def labelled(request: Request) -> dict[str, Night]:
    """The nights that the asker may know of, by a label that begins with the night's number."""
    tr, zone, found = request.tr, ZoneInfo(await zone_of(request) or "UTC"), {}
    for night in await request.referee.activity(Nights).latest(request.guild, OPTIONS):
        if await _may_see(request, night):
            when = format_datetime(
                datetime.fromtimestamp(night.starts_at, zone), "EEE d MMM, HH:mm", locale=tr.language
            )
            found[f"#{night.id} · {when} · {wording.game_name(tr, night.game)}"] = night
    return found


async def list_nights(request: Request) -> None:
    tr, found = request.tr, await labelled(request)
    if not found:
        raise Problem(tr("This server has had no game night yet. Give `/night` a game to call one."))
    states = {"sign-up": tr("Sign-ups are open"), "playing": tr("Under way."), "over": tr("Standings")}
    options = [(Picked(night.id).key, label, states[night.status]) for label, night in found.items()]
    text = tr("**Game nights** of this server. Give `/night` a game to call another.")
    await request.show(Screen(text, [[menu(tr("Choose a night"), Ref("night-pick"), options)]]))


@actions.anywhere("night-pick")
async def pick(request: Request, ref: Ref, picked: Picked) -> None:
    if not await _may_see(request, await request.referee.activity(Nights).find(request.guild, picked.night)):
        raise Refusal("no-such-game")
    await all_tables(request, Ref("night-tables", number=picked.night))


@actions.anywhere("night-tables")
async def all_tables(request: Request, ref: Ref) -> None:
    night = await request.referee.activity(Nights).find(request.guild, ref.number)
    await request.show(await posts.overview(request.tr, request.referee, night, request.user, ref))
