"""The referee's and the store's refusals, in words."""

from typing import get_args

from chasqui.cogs.messages.screens import moment
from chasqui.cogs.messages.wording import duration
from chasqui.db.errors import StoreError
from chasqui.referee.refusal import Reason, Refusal
from chasqui.render.i18n.catalogue import Translator, mark

_REASONS: dict[Reason, str] = {
    "no-such-game": mark("There is no such game in this server."),
    "not-playing": mark("You have no seat in this game. `/board` and `/log` let you watch it."),
    "not-started": mark("This game has not started yet."),
    "started": mark("It has already started."),
    "over": mark("This game is over."),
    "not-over": mark("This game is not over yet."),
    "stale": mark("Things have changed since that was shown, so I did nothing. Please look again."),
    "seated": mark("That person has a seat already."),
    "you-are-seated": mark("You are in already."),
    "full": mark("The table is full: this game seats {n}."),
    "not-invited": mark("This game is by invitation. `/game new` opens one of your own."),
    "too-few": mark("This game needs at least {n} players. Wait for a friend, or add a computer player."),
    "no-computer": mark("There is no computer player to remove."),
    "person-limit": mark("You are in {n} games, which is the limit. Finish or leave one first."),
    "server-limit": mark("This server has {n} open games, which is the limit. Finish or end one first."),
    "no-seat": mark("That seat is not free for you."),
    "seen-hand": mark("Nobody who has seen one hand may get another in the same game."),
    "not-silent": mark(
        "A seat can be freed once the computer keeps it, or after {span} of silence at a table with no clock."
        " Pauses do not count, nor do the first three weeks of a holiday."
    ),
    "not-a-person": mark("That person has no seat in this game."),
    "own-seat": mark("To give up your own seat, use `/game resign`."),
    "nothing-to-undo": mark("You have not made that many moves."),
    "revealed": mark("That cannot be taken back: something hidden has been revealed since."),
    "asked-already": mark("That has been asked already, and is waiting for an answer."),
    "no-vote": mark("That question is closed."),
    "not-asked": mark("Your answer is not needed, or is already in."),
    "no-change": mark("The table is like that already."),
    "nobody-to-nudge": mark("There is nobody to nudge just now."),
    "nudge-later": mark("Give them a little longer. You can nudge {when}."),
    "no-hints": mark("This table plays without hints."),
    "no-review": mark("The computer has not learnt this game, so it cannot review it."),
    "nothing-to-plan": mark("There is no move of yours to plan just now."),
    "moderators-only": mark("Only a moderator can do that."),
    "rematch-open": mark("A rematch is open already. `/game list` or its lobby leads there."),
    "night-over": mark("This game night is closed."),
    "night-limit": mark("This server has {n} game nights coming, which is the limit."),
    "not-signed-up": mark("You are not waiting for a seat. To leave a table, use `/game resign`."),
    "host-only": mark("Only whoever called this, or a moderator, can do that."),
    "league-over": mark("This season is closed."),
    "league-last-round": mark("The last round has begun. You can join the next season."),
    "league-limit": mark("This server has {n} leagues under way, which is the limit."),
    "league-full": mark("This league has {n} people, which is the limit."),
    "league-too-few": mark("A league needs at least {n} people."),
    "league-removed": mark("A moderator has removed you from this season."),
    "not-in-league": mark("You are not in this league."),
}
assert _REASONS.keys() == set(get_args(Reason))


def refusal_text(tr: Translator, refusal: Refusal) -> str:
    figure = refusal.figure
    return tr(_REASONS[refusal.reason], n=round(figure), when=moment(figure), span=duration(tr, figure))


def store_text(tr: Translator, error: StoreError) -> str:
    if error.cause == "full":
        return tr("Nothing was saved: the bot's disk is full. Tell whoever hosts the bot, then try again.")
    if error.cause == "locked":
        return tr("Nothing was saved: another program has locked the bot's database. Try again in a minute.")
    return tr("Nothing was saved: the bot's database failed. Tell whoever hosts the bot, then try again.")
