"""The daily deal: its seed is its date."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from cardgames.errors import BadInput


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        raise BadInput("The seed of a daily deal is its date, like 20270102.") from None


def streaks(seeds: Iterable[int], today: date) -> tuple[int, int]:
    """The current and the longest run of daily deals. Today's may be still to come."""
    runs: dict[int, int] = {}
    for seed in sorted(set(seeds)):
        with suppress(BadInput):  # a damaged game
            day = day_of(seed).toordinal()
            runs[day] = runs.get(day - 1, 0) + 1
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return current, max(runs.values(), default=0)
