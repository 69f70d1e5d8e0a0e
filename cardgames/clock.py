"""Times are kept in UTC; days are the player's own. Any time is valid, since clocks go wrong."""

import re
from datetime import UTC, date, datetime, time, timedelta

from cardgames.errors import BadDate, quoted

NAMED_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return local(now()).date()


def local(moment: datetime) -> datetime:
    try:
        return moment.astimezone()
    except (OverflowError, OSError, ValueError):  # Windows has no local time before 1970
        return moment


def to_the_minute(moment: datetime) -> str:
    return local(moment).replace(tzinfo=None).isoformat(" ", "minutes")


def stamp(moment: datetime, timespec: str = "seconds") -> str:
    return moment.isoformat(timespec=timespec).replace("+00:00", "Z")


def read_stamp(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
        if moment.tzinfo:
            return moment.astimezone(UTC)
    except (ValueError, OverflowError):
        raise BadDate(f"{quoted(text)} is not a time like 2026-12-30T19:04:11Z.") from None
    raise BadDate(f"{quoted(text)} has no time zone. End it with Z, or an offset like +01:00.")


def start_of_day(day: date) -> datetime:
    """Where the clocks change at midnight, it has two readings, and one may be the day before."""
    try:
        readings = [datetime.combine(day, time(fold=fold)).astimezone(UTC) for fold in (0, 1)]
        return min(moment for moment in readings if local(moment).date() >= day)
    except (OverflowError, OSError, ValueError):
        return datetime.combine(day, time(), UTC)


def read_day(text: str) -> date:
    """An ISO date, `today` or `yesterday`."""
    text = text.strip()
    if text.lower() in NAMED_DAYS:
        return today() + timedelta(NAMED_DAYS[text.lower()])
    try:
        return date.fromisoformat(text)
    except ValueError:
        ambiguous = re.fullmatch(r"\d\d?[-/. ]\d\d?([-/. ]\d{2,4})?", text)
        fault = "is ambiguous: day and month come in either order" if ambiguous else "is not a date"
        raise BadDate(
            f"{quoted(text)} {fault}. Write YYYY-MM-DD, like 2027-01-31, or today or yesterday."
        ) from None
