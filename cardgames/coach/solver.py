"""The worth of each guess in a position, in exact chances and points."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from cardgames.coach.search import BIT, best_paces, finds, mask, misses, paces_with
from cardgames.games.cards import PACK, Card
from cardgames.games.guess import LEVELS, GuessPosition, Rules, points_for
from cardgames.games.kinds import Status

WHOLE_PACK = mask(PACK)


class Worth(NamedTuple):
    """What a plan achieves. Tuples compare in order, which is the order of what matters."""

    level: Fraction  # the chance to clear the level
    points: Fraction  # expected from here to the end of the game
    card: Fraction  # the chance to find this card
    speed: Fraction  # minus the guesses expected to go on this card
    free_speed: Fraction  # the same, if attempts never ran out


class Hint(NamedTuple):
    guess: Card
    worth: Worth
    candidates: list[Card]
    expected_points: Fraction  # the final score


class Odds(NamedTuple):
    card: Fraction
    level: Fraction
    game: Fraction
    expected_points: Fraction  # the final score


class Budget(NamedTuple):
    """All that a plan's worth depends on, apart from the candidates."""

    rules: Rules
    level: int
    found: int = 0
    used: int = 0
    used_on_card: int = 0

    @classmethod
    def of(cls, at: GuessPosition) -> "Budget":
        return cls(at.rules, at.level, len(at.found), at.used, len(at.misses))


def candidates(position: GuessPosition) -> list[Card]:
    possible = _possible(position)
    return [card for card in PACK if BIT[card] & possible]


def most_left(guess: Card, position: GuessPosition) -> int:
    """How many candidates the least helpful miss would leave."""
    possible = _possible(position)
    return max((possible & group).bit_count() for group in misses(guess).values())


def worth_of(guess: Card, position: GuessPosition) -> Worth:
    """With best play after it."""
    return _best(paces_with(guess, _possible(position)), Budget.of(position))


def best_worth(position: GuessPosition) -> Worth:
    if not position.misses:
        return _fresh_card(Budget.of(position))
    return _best(best_paces(_possible(position)), Budget.of(position))


def best_guess(position: GuessPosition) -> Card:
    """Among equally good guesses: a card still possible, then the lowest value, then C D H S."""
    best = best_worth(position)
    return next(card for card in (*candidates(position), *PACK) if worth_of(card, position) == best)


def expected_score(position: GuessPosition) -> Fraction:
    """The points so far, and those that best play makes on average from here."""
    if position.status is not Status.PLAYING:
        return Fraction(position.points)
    return position.points + best_worth(position).points


def par(rules: Rules) -> Fraction:
    return expected_score(GuessPosition(rules))


def level_chance(rules: Rules, level: int) -> Fraction:
    """Of clearing it with best play, before its first guess."""
    return _fresh_card(Budget(rules, level)).level


def hint(position: GuessPosition) -> Hint:
    return Hint(
        best_guess(position), best_worth(position), candidates(position), expected_score(position)
    )


def odds(position: GuessPosition) -> Odds:
    worth = best_worth(position)
    game = worth.level
    for level in range(position.level + 1, LEVELS + 1):
        game *= level_chance(position.rules, level)
    return Odds(worth.card, worth.level, game, expected_score(position))


def _possible(position: GuessPosition) -> int:
    possible = WHOLE_PACK - mask(position.found)
    for miss in position.misses:
        possible &= misses(miss.card)[miss.clue]
    return possible


def _best(paces: Iterable[int], budget: Budget) -> Worth:
    return max(_worth(pace, budget) for pace in paces)


@cache
def _worth(pace: int, budget: Budget) -> Worth:
    left = budget.rules.attempts_left(budget.level, budget.used, budget.used_on_card)
    counts = list(enumerate(finds(pace), 1))  # (guesses, candidates that take that many)
    size = sum(cards for _, cards in counts)
    cleared = points = Fraction(0)
    for guesses, cards in counts[:left]:
        used = budget.used + guesses
        chance, later = _after_find(Budget(budget.rules, budget.level, budget.found + 1, used))
        cleared += cards * chance
        points += cards * (points_for(budget.level, used) + later)
    return Worth(
        level=cleared / size,
        points=points / size,
        card=Fraction(sum(cards for _, cards in counts[:left]), size),
        speed=Fraction(-sum(cards * min(guesses, left) for guesses, cards in counts), size),
        free_speed=Fraction(-sum(cards * guesses for guesses, cards in counts), size),
    )


def _after_find(budget: Budget) -> tuple[Fraction, Fraction]:
    """The chance to clear the level, and the points still to come."""
    if budget.found < budget.level:
        worth = _fresh_card(budget)
        return worth.level, worth.points
    if budget.level < LEVELS:
        return Fraction(1), _fresh_card(Budget(budget.rules, budget.level + 1)).points
    return Fraction(1), Fraction(0)


@cache
def _fresh_card(budget: Budget) -> Worth:
    """When no guess has been made at the card."""
    # The best pace is the same whichever cards were found (the long test run tries them all).
    return _best(best_paces(mask(PACK[budget.found :])), budget)
