"""The daily deal: its seed is its date."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    longest: int


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        return None


def streak(seeds: Iterable[int], today: date) -> Streak:
    """The runs of days in a row, given the seeds of the dailies that a player finished."""
    runs: dict[int, int] = {}  # by their last day
    for day in sorted(filter(None, map(day_of, seeds))):
        runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    # Today's deal may be still to come; after a flight west, tomorrow's may be done.
    current = max(runs.get(today.toordinal() + days, 0) for days in (-1, 0, 1))
    return Streak(current, max(runs.values(), default=0))
