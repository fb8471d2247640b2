"""Answering a person, whatever fails on the way."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cogs.messages import wording
from cogs.messages.refusals import refusal_text, store_text
from cogs.ui.bot import Interaction
from cogs.ui.direct_messages import tell_of_refusal
from cogs.ui.feature import Feature
from cogs.ui.reach import require_server
from cogs.ui.request import Problem, Request
from model.errors import Conflict, DamagedTable, StoreError, Unreadable
from model.fair_queue import on_behalf_of
from referee import people
from referee.refusal import Refusal

log = logging.getLogger(__name__)


async def _follow_name(request: Request) -> None:
    """Without a privileged intent, a new nickname is seen only when its owner does something."""
    seen, who = request.bot.names_seen, (request.guild, request.user)
    if request.guild and seen.get(who) != request.name:
        with suppress(StoreError, Unreadable):
            await people.rename(request.referee, *who, request.name)
            seen[who] = request.name


async def answer(
    interaction: Interaction,
    work: Callable[[Request], Awaitable[None]],
    *,
    quiet: bool = False,
    in_one: bool = False,
) -> None:
    """Do the work, and leave nothing unanswered.

    `in_one` saves the deferral, but the work is then done before Discord has accepted anything. That suits
    what only looks, and buttons, which are harmless to tap again. A typed move sent again is a second move.
    """
    request = Request(interaction, quiet=quiet)
    tr = request.tr
    on_behalf_of.set(request.guild)
    with request.bot.scheduler.handling():
        if not await request.begin(in_one=in_one):
            return
        try:
            if request.referee.stopping:
                raise Problem(tr("I am restarting. Please try again in a minute."))
            feature = getattr(interaction.command, "binding", None)
            if isinstance(feature, Feature) and feature.in_servers_only:
                require_server(request)
            await _follow_name(request)
            await work(request)
            await request.go_on()
            await tell_of_refusal(request)
        except Problem as problem:
            await request.refuse(str(problem))
        except Refusal as refusal:
            await request.refuse(refusal_text(tr, refusal))
        except Conflict:
            await request.refuse(refusal_text(tr, Refusal("stale")))
        except StoreError as error:
            log.error("%s", error)
            await request.refuse(store_text(tr, error))
        except DamagedTable as error:
            log.error("A game no longer loads: %s", error)
            await request.refuse(wording.damage(tr, error.table))
        except Unreadable as error:
            log.error("A game no longer loads: %s", error)
            await request.refuse(tr(wording.TROUBLES["broken"]))
        except Exception:
            log.exception("An interaction failed")
            await request.refuse(tr("Something went wrong on my side. Your game is safe; please try again."))
        await request.finish()
