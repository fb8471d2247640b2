"""The answer to someone who has taken a seat, or signed up for one."""

from contextlib import suppress

from cogs.messages import wording
from cogs.messages.screens import Screen
from cogs.ui.request import Request
from cogs.ui.zones.asking import zone_menu
from model.errors import StoreError
from model.table import Table
from referee import people


async def seated_text(request: Request, table: Table) -> str:
    """With the way there, for someone who has joined from a list."""
    text = request.tr("You are in. I will ping you when it is your turn.")
    with suppress(StoreError):
        if request.in_place:
            text += " " + wording.linked_title(
                request.tr, table, await request.referee.mailbox(table.mailbox)
            )
    return text


async def welcome(request: Request, text: str) -> None:
    """Answer someone who has taken a seat, offering once to set their time zone."""
    request.bot.scheduler.look_for_work()
    person = await request.referee.person(request.user)
    if person.zone or person.offered_zone:
        await request.show(text)
        return
    # The seat is saved, so a failure here must not say that nothing was.
    with suppress(StoreError):
        async with people.changing_person(request.referee, request.user) as person:
            person.offered_zone = True
    offer = request.tr(
        "Tell me your time zone, and I will keep quiet and stop your clock at night. `/settings` has more."
    )
    await request.show(Screen(f"{text}\n{offer}", [[zone_menu(request)]]))
