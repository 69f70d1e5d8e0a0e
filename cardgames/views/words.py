"""Numbers and lists as a sentence would have them."""

from collections.abc import Iterable
from fractions import Fraction

from cardgames.coach.review import Review


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def chance(value: Fraction | float) -> str:
    """Never 0% or 100% unless it is."""
    if value in (0, 1):
        return f"{float(value):.0%}"
    if value < 0.01:
        return f"1 in {round(1 / value):,}"
    return "over 99.9%" if value > 0.999 else f"{float(value):.1%}"


def points(value: Fraction) -> str:
    """Never 0 unless it is."""
    return "under 1" if 0 < value < 1 else f"{round(value):,}"


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def best_of_all(review: Review) -> str:
    return f"{review.best_guesses} of {len(review.verdicts)}"
