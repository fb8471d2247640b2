"""Setting a lobby's pace, edition and options, and when it starts."""

import asyncio
from collections.abc import Iterable

from cogs.messages import terms, wording
from cogs.messages.arguments import Setting, Someone, number_in
from cogs.messages.button_ids import Ref, digest
from cogs.messages.cards import start_line
from cogs.messages.screens import OPTIONS, ROWS, Item, Screen, menu
from cogs.ui import option_values
from cogs.ui.feature import Actions, Feature
from cogs.ui.new_tables import edition_named
from cogs.ui.request import Request
from engine.formats.editions import edition_files
from engine.players import has_computer
from referee import openings
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import lobby
from render.i18n.catalogue import LANGUAGES
from render.words.safety import escape

actions = Actions()


def _menu(
    ref: Ref, term: str, title: str, options: Iterable[tuple[object, str, str]], chosen: object
) -> Item:
    """Each row names its term, since a menu shows only its chosen row."""
    rows = [(Setting(term, str(value)).key, f"{title}: {label}", detail) for value, label, detail in options]
    return menu(title, ref._replace(key=term), rows[:OPTIONS], Setting(term, str(chosen)).key)


async def _editions(request: Request, sitting: Sitting) -> dict[str, str]:
    """By a short key, since a file's name may be longer than a menu takes."""
    names = await asyncio.to_thread(edition_files, sitting.game, request.bot.config.editions)
    return {digest([name]): name for name in names}


async def _set(request: Request, sitting: Sitting, term: str, value: str) -> None:
    options = {f"option.{option.key}": option for option in sitting.game.options}
    hints = {str(key): key for key in terms.HINTS}
    if term == "pace" and (pace := option_values.pace(value)):
        lobby.set_pace(sitting, pace)
    elif term == "edition" and (name := (await _editions(request, sitting)).get(value)):
        edition = await edition_named(request, sitting.game, name)
        kept = await openings.keep_edition(request.referee, edition)
        lobby.set_terms(sitting, edition=kept, edition_name=edition.name)
    elif term in options and value in options[term].values:
        lobby.set_terms(sitting, options=sitting.table.options | {options[term].key: value})
    elif term == "hints" and value in hints:
        lobby.set_terms(sitting, hints=hints[value])
    elif term == "language" and value in LANGUAGES:
        lobby.set_terms(sitting, language=value)
    elif term == "size" and (size := number_in(value)) is not None:
        lobby.set_size(sitting, size)
    elif term == "fill" and (after := number_in(value)) is not None and after in (0, *terms.FILLS):
        lobby.set_fill(sitting, after)
    else:
        raise Refusal("stale")


async def _after_choice(request: Request, ref: Ref, chosen: Setting) -> Sitting:
    async with request.referee.at(ref.table) as sitting:
        sitting.seat_of(request.user)
        lobby.require_lobby(sitting)
        if chosen.name:
            await _set(request, sitting, chosen.name, chosen.value)
    return sitting


@actions.at_table("terms")
async def set_terms(request: Request, sitting: Sitting, ref: Ref, chosen: Setting) -> None:
    sitting = await _after_choice(request, ref, chosen)
    tr, table = request.tr, sitting.table
    narrator, ref = wording.narrator(tr, table), Ref.at(table, "terms")
    paces = [(key, wording.pace_name(tr, key), tr(detail)) for key, detail in terms.PACE_DETAILS.items()]
    editions = [
        (key, *terms.edition(tr, name))
        for key, name in (await _editions(request, sitting)).items()
        if terms.is_offered(name) or name == table.edition_name
    ]
    menus = [
        _menu(ref, "pace", tr("Pace"), paces, table.pace),
        _menu(ref, "edition", tr("Edition"), editions, digest([table.edition_name])),
    ]
    for option in sitting.game.options:
        term, title = f"option.{option.key}", narrator.setting(option.key)
        rows = [
            (Setting(term, str(value)).key, narrator.setting(option.key, value), title)
            for value in option.values
        ]
        menus.append(
            menu(title, ref._replace(key=term), rows, Setting(term, table.options.get(option.key, "")).key)
        )
    hints = [(Setting("hints", str(key)).key, tr(text), "") for key, text in terms.HINTS.items()]
    languages = [(key, name, tr("The language of public posts")) for key, name in LANGUAGES.items()]
    menus += [
        menu(tr("Hints"), ref._replace(key="hints"), hints, Setting("hints", str(table.hints)).key),
        _menu(ref, "language", tr("Language"), languages, table.language),
    ]
    text = tr(
        "How is **{game}** to be played? The lobby shows each change at once.", game=wording.title(tr, table)
    )
    await request.show(Screen(text, [[each] for each in menus[:ROWS]]))


@actions.at_table("seats")
async def set_seats(request: Request, sitting: Sitting, ref: Ref, chosen: Setting) -> None:
    sitting = await _after_choice(request, ref, chosen)
    tr, table = request.tr, sitting.table
    ref = Ref.at(table, "seats")
    sizes = [
        (0, tr("when someone presses Start"), ""),
        *(
            (n, tr("as soon as {n} are in", n=n), "")
            for n in sitting.game.seats
            if n > len(table.seats) and lobby.can_reach(table, n)
        ),
    ]
    fills = [(0, tr("Never"), ""), *((after, tr(text), "") for after, text in terms.FILLS.items())]
    rows = [[_menu(ref, "size", tr("Start"), sizes, table.size)]]
    if has_computer(sitting.game) and lobby.has_room(sitting):
        rows.append([_menu(ref, "fill", tr("Fill up with computers"), fills, table.fill_after)])
    text = tr("When is **{game}** to start?", game=wording.title(tr, table))
    await request.show(Screen(f"{text}\n{start_line(tr, sitting)}", rows))


@actions.at_table("remove-person", players_only=False)
async def remove_person(request: Request, sitting: Sitting, ref: Ref, unwanted: Someone) -> None:
    tr = request.tr
    async with request.referee.at(ref.table) as sitting:
        table, names = sitting.table, wording.plain_names(tr, sitting.table)
        lobby.require_lobby(sitting)
        if request.user != lobby.opener(table) and not request.is_moderator:
            raise Refusal("opener-only")
        others = {
            user: name
            for seat, name in zip(table.seats, names, strict=True)
            if (user := seat.user) not in (None, request.user)
        }
        if unwanted.user in others:
            lobby.remove(sitting, unwanted.user or 0)
        elif unwanted.user or not others:
            raise Refusal("stale")
    if unwanted.user:
        await request.show(
            tr("{name} is out of the lobby, and cannot join it again.", name=escape(others[unwanted.user]))
        )
        return
    options = [(Someone(user).key, name, "") for user, name in others.items()]
    text = tr("Who is to leave **{game}**? They cannot join it again.", game=wording.title(tr, table))
    await request.show(Screen(text, [[menu(tr("Remove someone"), Ref.at(table, "remove-person"), options)]]))


class LobbyTerms(Feature):
    actions = actions
