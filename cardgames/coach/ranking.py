"""Games side by side: the points that each scored, and those it gave away."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from cardgames import coach
from cardgames.games.public import PublicGuessGame


class Result(NamedTuple):
    game: PublicGuessGame
    given_away: Fraction | None  # once it is over; before that, it would be a hint


def result(game: PublicGuessGame) -> Result:
    return Result(game, coach.review.review(game.position).given_away if game.over else None)


def ranked(results: Iterable[Result]) -> list[Result]:
    """The most points first, and practice last."""
    return sorted(results, key=lambda each: (bool(each.game.practice), -each.game.position.points))


def place(game: PublicGuessGame, games: Iterable[PublicGuessGame]) -> int:
    """From 1, among the games that are not practice. Equal scores share a place."""
    return 1 + sum(
        not other.practice and other.position.points > game.position.points for other in games
    )
