"""The dates that name daily levels, written as 2030-01-31."""

import re

from nonsingular.errors import BadSyntax

_SHORT_MONTHS = (4, 6, 9, 11)


def checked_date(text: str) -> str:
    """Any month may have 31 days here, because results were handed in under such dates."""
    if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", text):
        raise BadSyntax("bad_date", date=text[:30])
    return text


def require_in_calendar(date: str) -> None:
    year, month, day = map(int, checked_date(date).split("-"))
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    if day > (28 + is_leap if month == 2 else 30 if month in _SHORT_MONTHS else 31):
        raise BadSyntax("no_such_date", date=date)
