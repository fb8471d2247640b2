"""The referee's and the store's refusals, in words."""

from typing import get_args

from cogs.messages.screens import moment
from cogs.messages.wording import duration
from model.errors import StoreError
from referee.refusal import Reason, Refusal
from render.i18n.catalogue import Translator, tr_later

_REASONS: dict[Reason, str] = {
    "no-such-game": tr_later("There is no such game in this server."),
    "not-playing": tr_later("You have no seat in this game. `/board` and `/log` let you watch it."),
    "not-started": tr_later("This game has not started yet."),
    "started": tr_later("It has already started."),
    "over": tr_later("This game is over."),
    "not-over": tr_later("This game is not over yet."),
    "stale": tr_later("Things have changed since that was shown, so I did nothing. Please look again."),
    "seated": tr_later("That person has a seat already."),
    "you-are-seated": tr_later("You are in already."),
    "full": tr_later("The table is full: this game seats {n}."),
    "not-invited": tr_later("This game is by invitation. `/game new` opens one of your own."),
    "too-few": tr_later("This game needs at least {n} players. Wait for a friend, or add a computer player."),
    "no-computer": tr_later("There is no computer player to remove."),
    "person-limit": tr_later("You are in {n} games, which is the limit. Finish or leave one first."),
    "server-limit": tr_later("This server has {n} open games, which is the limit. Finish or end one first."),
    "no-seat": tr_later("That seat is not free for you."),
    "seen-hand": tr_later("Nobody who has seen one hand may get another in the same game."),
    "not-silent": tr_later(
        "A seat can be freed once the computer keeps it, or after {span} of silence at a table with no clock."
        " Pauses do not count, nor do the first three weeks of a holiday."
    ),
    "not-a-person": tr_later("That person has no seat in this game."),
    "own-seat": tr_later("To give up your own seat, use `/game resign`."),
    "nothing-to-undo": tr_later("You have not made that many moves."),
    "revealed": tr_later("That cannot be taken back: something hidden has been revealed since."),
    "asked-already": tr_later("That has been asked already, and is waiting for an answer."),
    "no-vote": tr_later("That question is closed."),
    "not-asked": tr_later("Your answer is not needed, or is already in."),
    "no-change": tr_later("The table is like that already."),
    "nobody-to-nudge": tr_later("There is nobody to nudge just now."),
    "nudge-later": tr_later("Give them a little longer. You can nudge {when}."),
    "no-hints": tr_later("This table plays without hints."),
    "no-review": tr_later("The computer has not learnt this game, so it cannot review it."),
    "nothing-to-plan": tr_later("There is no move of yours to plan just now."),
    "plan-limit": tr_later("A plan holds at most {n} moves, with its fallbacks."),
    "moderators-only": tr_later("Only a moderator can do that."),
    "rematch-open": tr_later("A rematch is open already. `/game list` or its lobby leads there."),
    "barred": tr_later(
        "Whoever was removed from this table cannot join it again. `/game new` opens another."
    ),
    "own-game": tr_later("This game is rated and you play in it, so it takes the others' consent to end it."),
    "opener-only": tr_later("Only whoever opened this lobby, or a moderator, can do that."),
    "not-began": tr_later("A rematch is for those who began this game. `/game new` opens one of your own."),
    "unreachable-size": tr_later(
        "Only those invited can join, and they are too few for {n} seats. Invite more people, or let"
        " computers fill the rest."
    ),
    "night-too-far": tr_later("A game night can be at most {n} days away."),
    "night-there": tr_later("The night is there already."),
    "night-last-round": tr_later("You have had a table in the night's last round."),
    "night-over": tr_later("This game night is closed."),
    "night-limit": tr_later("This server has {n} game nights coming, which is the limit."),
    "not-signed-up": tr_later("You are not waiting for a seat. To leave a table, use `/game resign`."),
    "host-only": tr_later("Only whoever called this, or a moderator, can do that."),
    "league-over": tr_later("This season is closed."),
    "league-last-round": tr_later("It is too late for a table in this season. You can join the next."),
    "league-limit": tr_later("This server has {n} leagues under way, which is the limit."),
    "league-full": tr_later("This league has {n} people, which is the limit."),
    "league-too-few": tr_later("A league needs at least {n} people."),
    "league-removed": tr_later("A moderator has removed you from this season."),
    "not-in-league": tr_later("You are not in this league."),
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
