"""What is sent for a post: the whole post, or a plainer one when Discord will not take that."""

import logging
from dataclasses import replace
from typing import Literal

import msgspec

from cogs.discord_errors import MISSING_PERMISSIONS, TOO_LARGE, code_of, trouble_of
from cogs.messages import ballots, cards, notices, posts
from cogs.messages.screens import Outgoing
from cogs.ui.bot import Bot, ClubPosts
from model.errors import StoreError
from model.mailboxes import Mailbox, QueuedPost
from model.posts import Alarm, Ballot, BallotClosed, Card, Direct, Note, Post, Reminder, TablePost, Turn
from referee.delivery_faults import TRIES_BEFORE_STOPPING_CLOCKS
from referee.referee import Referee
from referee.sitting import Sitting
from render.i18n.catalogue import Translator, translator

log = logging.getLogger(__name__)

Form = Literal["whole", "no-embed", "no-attaching", "no-picture", "nameless", "bare"]


def plainer(queued: QueuedPost, form: Form, error: BaseException, tried: Outgoing) -> Form | None:
    """What to try after an error, if anything could fare better."""
    trouble = trouble_of(error)
    if form == "whole" and not isinstance(queued.post, TablePost) and code_of(error) == MISSING_PERMISSIONS:
        return "no-attaching"
    if form in ("whole", "no-embed") and isinstance(queued.post, Turn):
        if code_of(error) == MISSING_PERMISSIONS:
            return "no-embed" if tried.screen.embeds() else "no-attaching"
        # On a poor line, it may be only the upload that never gets through.
        stuck = trouble == "unreachable" and queued.attempts >= TRIES_BEFORE_STOPPING_CLOCKS
        if stuck or code_of(error) == TOO_LARGE:
            return "no-picture"
    if trouble != "refused" or form == "bare":
        return None
    if form != "nameless":
        # What a server's filter objects to is most likely somebody's name.
        return "nameless"
    return "bare" if isinstance(queued.post, Turn) or queued.post.is_card else None


async def compose(
    bot: Bot, club_posts: ClubPosts, post: Post, mailbox: Mailbox, form: Form
) -> Outgoing | None:
    """None if the post has been overtaken by events."""
    if not isinstance(post, TablePost):
        outgoing = await club_posts[type(post)](bot, post, mailbox)
        if outgoing and form == "no-attaching":
            return outgoing._replace(screen=replace(outgoing.screen, files=()))
        if outgoing and form == "bare":
            # Even its heading was refused, which may hold a league's name. Its buttons say the rest.
            return outgoing._replace(screen=replace(outgoing.screen, text="📋", files=()))
        return _heading(outgoing) if outgoing and form != "whole" else outgoing
    referee = bot.referee
    sitting = await referee.look(post.table)
    tr = translator(sitting.table.language)
    if form in ("nameless", "bare"):
        sitting.table.name = ""
    if form == "nameless":
        for seat in sitting.table.seats:
            seat.name, seat.earlier = "", []
        if isinstance(post, Note) and post.seat is not None:
            post = msgspec.structs.replace(post, value="")
    match post:
        case Card():
            outgoing = cards.card(tr, sitting, mailbox)
            return _heading(outgoing) if form == "bare" else outgoing
        case Turn():
            return await _turn(tr, referee, sitting, post, form)
        case Reminder():
            return posts.reminder(tr, sitting, post)
        case Ballot():
            return ballots.ballot(tr, sitting, post, await referee.log(post.table, last=sitting.table.logged))
        case BallotClosed():
            return ballots.closed_ballot(tr, post)
        case Note():
            return notices.note(tr, sitting, post)
        case Alarm():
            return posts.alarm(tr, sitting, post)
        case Direct():
            return await posts.direct(tr, referee, sitting, post, pictured=form == "whole")


def _heading(card: Outgoing) -> Outgoing:
    return Outgoing(replace(card.screen, text=card.screen.text.partition("\n")[0], files=()))


async def _turn(tr: Translator, referee: Referee, sitting: Sitting, post: Turn, form: Form) -> Outgoing:
    if form == "bare":
        return posts.bare_turn(tr, sitting, post)
    excuse = ""
    if form == "no-attaching":
        excuse = tr("I cannot post the board here: I need the Attach Files permission. `/board` shows it.")
    elif form not in ("whole", "no-embed"):
        excuse = tr("I could not post the whole turn. `/board` and `/log` have it.")
    try:
        outgoing = await posts.turn(tr, referee, sitting, post, excuse)
        outgoing.screen.may_embed = form != "no-embed"
        return outgoing
    except StoreError:
        raise
    except Exception:
        log.exception("Could not tell a turn of game %d", post.table)
        return posts.bare_turn(tr, sitting, post)
