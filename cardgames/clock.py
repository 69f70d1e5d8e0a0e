"""Times are kept in UTC; days are the player's own."""

import re
from datetime import UTC, date, datetime, time, timedelta

from cardgames.errors import BadInput, quoted

# What every system can turn into local time.
EARLIEST, LATEST = datetime(1970, 1, 3, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return now().astimezone().date()


def local(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def stamp(moment: datetime, timespec: str = "seconds") -> str:
    return moment.isoformat(timespec=timespec).replace("+00:00", "Z")


def read_stamp(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a time like 2026-12-30T19:04:11Z.") from None
    if moment.tzinfo is None:
        raise BadInput(f"{quoted(text)} has no time zone. End it with Z, or an offset like +01:00.")
    if not EARLIEST <= moment < LATEST:
        raise BadInput(f"{quoted(text)} is outside the years 1970 to 2999.")
    return moment.astimezone(UTC)


def start_of_day(text: str) -> datetime:
    """Local midnight of an ISO date, `today` or `yesterday`."""
    day = min(max(_read_day(text.strip()), EARLIEST.date()), LATEST.date())
    return datetime.combine(day, time()).astimezone(UTC)


def _read_day(text: str) -> date:
    days_ago = {"today": 0, "yesterday": 1}.get(text.lower())
    if days_ago is not None:
        return today() - timedelta(days_ago)
    try:
        return date.fromisoformat(text)
    except ValueError:
        ambiguous = re.fullmatch(r"\d\d?[-/. ]\d\d?([-/. ]\d{2,4})?", text)
        fault = "is ambiguous: day and month come in either order" if ambiguous else "is not a date"
        raise BadInput(
            f"{quoted(text)} {fault}. Write YYYY-MM-DD, like 2027-01-31, or today or yesterday."
        ) from None
