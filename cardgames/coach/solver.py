"""The worth of each guess in a position, as exact chances."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import prod
from typing import NamedTuple

from cardgames.coach.search import best_paces, finds, mask, paces_with
from cardgames.games.cards import PACK, Card
from cardgames.games.guess import LEVELS, GuessPosition, Rules, feedback


class Worth(NamedTuple):
    """What a plan achieves. Tuples compare in order, which is the order of what matters."""

    level: Fraction  # the chance to clear the level
    card: Fraction  # the chance to find this card
    speed: Fraction  # minus the guesses expected to go on this card
    free_speed: Fraction  # the same, if attempts never ran out


class Hint(NamedTuple):
    guess: Card
    worth: Worth
    candidates: list[Card]
    most_left: int  # candidates after the least helpful miss


class Odds(NamedTuple):
    card: Fraction
    level: Fraction
    game: Fraction


class Budget(NamedTuple):
    """All that the chances depend on, apart from the candidates."""

    rules: Rules
    level: int
    found: int = 0
    used: int = 0
    used_on_card: int = 0

    @classmethod
    def of(cls, position: GuessPosition) -> "Budget":
        rules, _, level, used, found, misses, _ = position
        return cls(rules, level, len(found), used, len(misses))


def candidates(position: GuessPosition) -> list[Card]:
    return [
        card
        for card in PACK
        if card not in position.found
        and all(feedback(miss.card, card) == miss.clue for miss in position.misses)
    ]


def worth_of(guess: Card, position: GuessPosition) -> Worth:
    """With best play after it."""
    return _best(paces_with(guess, mask(candidates(position))), Budget.of(position))


def best_worth(position: GuessPosition) -> Worth:
    return _best(best_paces(mask(candidates(position))), Budget.of(position))


def hint(position: GuessPosition) -> Hint:
    """Among equally good guesses: a card still possible, then the lowest value, then C D H S."""
    possible, budget = candidates(position), Budget.of(position)
    cards = mask(possible)
    worths = {guess: _best(paces_with(guess, cards), budget) for guess in PACK}
    guess = max(PACK, key=lambda guess: (worths[guess], guess in possible))
    clues = [feedback(guess, card) for card in possible if card is not guess]
    return Hint(guess, worths[guess], possible, max(map(clues.count, clues), default=0))


def odds(position: GuessPosition) -> Odds:
    worth = best_worth(position)
    levels = range(position.stage + 1, LEVELS + 1)
    later = (_from_fresh_card(Budget(position.rules, level)) for level in levels)
    return Odds(worth.card, worth.level, prod(later, start=worth.level))


def _best(paces: Iterable[int], budget: Budget) -> Worth:
    return max(_worth(pace, budget) for pace in paces)


@cache
def _worth(pace: int, budget: Budget) -> Worth:
    rules, level, found, used, used_on_card = budget
    left = rules.attempts_left(level, used, used_on_card)
    counts = list(enumerate(finds(pace), 1))
    in_time = counts[:left]
    cleared = sum(
        n * _from_fresh_card(Budget(rules, level, found + 1, used + k)) for k, n in in_time
    )
    size = sum(n for _, n in counts)
    return Worth(
        Fraction(cleared, size),
        Fraction(sum(n for _, n in in_time), size),
        -Fraction(sum(n * min(k, left) for k, n in counts), size),
        -Fraction(sum(n * k for k, n in counts), size),
    )


@cache
def _from_fresh_card(budget: Budget) -> Fraction:
    """The chance to clear the level when no guess has been made at its next card."""
    if budget.found == budget.level:
        return Fraction(1)
    # The best pace is the same whichever cards were found (the long test run tries them all).
    return _best(best_paces(mask(PACK[budget.found :])), budget).level
