"""What is sent for a letter: the whole post, or a plainer one when Discord will not take that."""

import logging
from dataclasses import replace
from typing import Literal

import msgspec

from chasqui.cogs import cards, posts
from chasqui.cogs.faults import MISSING_PERMISSIONS, TOO_LARGE, code_of, trouble_of
from chasqui.cogs.posts import Parcel
from chasqui.db.errors import StoreError
from chasqui.db.outbox import Letter, Place
from chasqui.db.posts import Alarm, Ballot, Card, Direct, NightCard, Note, Post, Reminder, Turn
from chasqui.referee.referee import Referee
from chasqui.referee.sitting import Sitting
from chasqui.referee.troubles import TRIES_BEFORE_STOPPING_CLOCKS
from chasqui.render.i18n.catalogue import Translator, translator

log = logging.getLogger(__name__)

Form = Literal["whole", "no-attaching", "no-picture", "nameless", "bare"]


def plainer(letter: Letter, form: Form, error: BaseException) -> Form | None:
    """What to try after an error, if anything could fare better."""
    trouble = trouble_of(error)
    if form == "whole" and isinstance(letter.post, Turn):
        if code_of(error) == MISSING_PERMISSIONS:
            return "no-attaching"
        # On a poor line, it may be only the upload that never gets through.
        stuck = trouble == "unreachable" and letter.attempts >= TRIES_BEFORE_STOPPING_CLOCKS
        if stuck or code_of(error) == TOO_LARGE:
            return "no-picture"
    if trouble != "refused" or form == "bare":
        return None
    if form != "nameless":
        # What a server's filter objects to is most likely somebody's name.
        return "nameless"
    return "bare" if isinstance(letter.post, Turn | Card | NightCard) else None


async def pack(referee: Referee, post: Post, place: Place, form: Form) -> Parcel | None:
    """None if the post has been overtaken by events."""
    if isinstance(post, NightCard):
        night = await referee.store.nights.load(post.night)
        assert night
        parcel = await cards.night_card(translator(night.language), referee, night)
        return parcel if form == "whole" else _heading(parcel)
    sitting = await referee.look(post.table)
    tr = translator(sitting.table.language)
    if form == "nameless":
        for seat in sitting.table.seats:
            seat.name = ""
        if isinstance(post, Note) and post.seat is not None:
            post = msgspec.structs.replace(post, value="")
    match post:
        case Card():
            parcel = cards.card(tr, sitting, place)
            return _heading(parcel) if form == "bare" else parcel
        case Turn():
            return await _turn(tr, referee, sitting, post, form)
        case Reminder():
            return posts.reminder(tr, sitting, post)
        case Ballot():
            return posts.ballot(tr, sitting, post)
        case Note():
            return posts.note(tr, sitting, post)
        case Alarm():
            return posts.alarm(tr, sitting, post)
        case Direct():
            return await posts.direct(tr, referee.store, sitting, post)


def _heading(card: Parcel) -> Parcel:
    return Parcel(replace(card.screen, text=card.screen.text.partition("\n")[0]))


async def _turn(tr: Translator, referee: Referee, sitting: Sitting, post: Turn, form: Form) -> Parcel:
    if form == "bare":
        return posts.bare_turn(tr, sitting, post)
    excuse = ""
    if form == "no-attaching":
        excuse = tr("I cannot post the board here: I need the Attach Files permission. `/board` shows it.")
    elif form != "whole":
        excuse = tr("I could not post the whole turn. `/board` and `/log` have it.")
    try:
        return await posts.turn(tr, referee.store, sitting, post, excuse)
    except StoreError:
        raise
    except Exception:
        log.exception("Could not tell a turn of game %d", post.table)
        return posts.bare_turn(tr, sitting, post)
