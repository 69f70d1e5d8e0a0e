"""A guess game that is over, guess by guess: points = par - given away + luck."""

from fractions import Fraction
from itertools import groupby
from statistics import median
from typing import NamedTuple

from cardgames.coach import solver
from cardgames.errors import WrongGame
from cardgames.games.cards import Card
from cardgames.games.guess import Guess, GuessPosition
from cardgames.games.public import PublicGame, PublicGuessGame


class Verdict(NamedTuple):
    """One guess. Each chance is the chance to clear its level, with best play from then on."""

    guess: Guess
    before: GuessPosition
    after: GuessPosition
    best_chance: Fraction
    chance: Fraction  # once the guess was chosen
    cost: Fraction  # in expected points

    @property
    def is_best(self) -> bool:
        return not self.cost and self.chance == self.best_chance

    @property
    def best_guess(self) -> Card:
        return self.guess.card if self.is_best else solver.best_guess(self.before)

    @property
    def candidates(self) -> list[Card]:
        return solver.candidates(self.before)

    @property
    def candidates_left(self) -> int:
        return 1 if self.guess.found_in else len(solver.candidates(self.after))

    @property
    def ruled_out(self) -> bool:
        return self.guess.card not in self.candidates

    @property
    def best_is_nearer_the_middle(self) -> bool:
        middle = median(card.rank for card in self.candidates)
        return abs(self.best_guess.rank - middle) < abs(self.guess.card.rank - middle)

    @property
    def answered_chance(self) -> Fraction:
        cleared = self.guess.found_in and self.guess.place == self.guess.level
        return Fraction(1) if cleared else solver.best_worth(self.after).level

    @property
    def chance_skill(self) -> Fraction:
        return self.chance - self.best_chance

    @property
    def chance_luck(self) -> Fraction:
        return self.answered_chance - self.chance


class Review(NamedTuple):
    end: GuessPosition
    verdicts: list[Verdict]

    @property
    def par(self) -> Fraction:
        return solver.par(self.end.rules)

    @property
    def score(self) -> Fraction:
        """The points; for an abandoned game, the score expected where it stopped."""
        return solver.expected_score(self.end)

    @property
    def given_away(self) -> Fraction:
        return total_cost(self.verdicts)

    @property
    def luck(self) -> Fraction:
        return self.score - self.par + self.given_away

    @property
    def best_guesses(self) -> int:
        return sum(verdict.is_best for verdict in self.verdicts)

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        mistakes = [verdict for verdict in self.verdicts if not verdict.is_best]
        return sorted(mistakes, key=lambda each: (-each.cost, each.chance_skill))

    @property
    def by_level(self) -> dict[int, list[Verdict]]:
        groups = groupby(self.verdicts, lambda verdict: verdict.guess.level)
        return {level: list(verdicts) for level, verdicts in groups}


class GameResult(NamedTuple):
    """A game as it stands beside others."""

    game: PublicGuessGame
    review: Review | None  # once it is over; before that, it would be a hint
    place: int | None = None  # in a day's table


def has_review(game: PublicGame) -> bool:
    return not _obstacle(game)


def reviewed(game: PublicGame) -> Review:
    if why := _obstacle(game):
        raise WrongGame(game.id, f"has no review: {why}")
    assert isinstance(game, PublicGuessGame)
    return review(game.position)


def _obstacle(game: PublicGame) -> str | None:
    if not isinstance(game, PublicGuessGame):
        return f"it is a {game.kind} game, which is all luck and has no choices to weigh"
    if not game.over:
        return "it is unfinished, and a review would give away the best guesses"
    return None if game.position.guesses else "it was abandoned before its first guess"


def review(end: GuessPosition) -> Review:
    verdicts = []
    before = GuessPosition(end.rules)
    for guess in end.guesses:
        after = before.after(guess.card, guess.clue)
        best, chosen = solver.best_worth(before), solver.worth_of(guess.card, before)
        # A guess that gives up chance can gain a few points; that is no credit to it.
        cost = max(best.points - chosen.points, Fraction(0))
        verdicts.append(Verdict(guess, before, after, best.level, chosen.level, cost))
        before = after
    return Review(end, verdicts)


def total_cost(verdicts: list[Verdict]) -> Fraction:
    return sum((verdict.cost for verdict in verdicts), Fraction(0))


def result(game: PublicGuessGame, place: int | None = None) -> GameResult:
    return GameResult(game, review(game.position) if game.over else None, place)
