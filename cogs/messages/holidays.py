"""A person's holiday, in words."""

from cogs.messages.screens import moment
from model.people import Person
from render.i18n.catalogue import Translator


def holiday_lines(tr: Translator, person: Person, now: float) -> list[str]:
    """One line, or none if no holiday is on or to come."""
    if person.away_until <= now:
        return []
    start, end = moment(person.away_from, "f"), moment(person.away_until, "f")
    line = tr("Holiday: until {end}", end=end)
    if person.away_from > now:
        line = tr("Holiday: from {start} until {end}", start=start, end=end)
    return [f"{line} ({tr('the computer plays for you')})" if person.computer_meanwhile else line]
