"""A finished guess game, guess by guess, with skill told apart from luck."""

from fractions import Fraction
from typing import NamedTuple

from cardgames.coach.solver import best_worth, candidates, hint, worth_of
from cardgames.games.cards import Card
from cardgames.games.guess import Guess, GuessPosition


class Verdict(NamedTuple):
    """Every chance is the chance to clear the guess's level, with best play from then on."""

    guess: Guess
    before: int  # cards possible
    after: int
    ruled_out: bool
    best: Card
    best_chance: Fraction
    chance: Fraction  # once the guess was chosen
    outcome: Fraction  # once it was answered

    @property
    def skill(self) -> Fraction:
        return self.chance - self.best_chance

    @property
    def luck(self) -> Fraction:
        return self.outcome - self.chance


class Level(NamedTuple):
    """start + skill + luck = end."""

    level: int
    start: Fraction
    skill: Fraction
    luck: Fraction
    end: Fraction


class Review(NamedTuple):
    verdicts: list[Verdict]

    @property
    def skill(self) -> Fraction:
        return sum((verdict.skill for verdict in self.verdicts), Fraction())

    @property
    def luck(self) -> Fraction:
        return sum((verdict.luck for verdict in self.verdicts), Fraction())

    @property
    def costliest(self) -> Verdict | None:
        mistakes = [verdict for verdict in self.verdicts if verdict.skill]
        return min(mistakes, key=lambda verdict: verdict.skill, default=None)

    def of_level(self, level: int) -> "Review":
        return Review([verdict for verdict in self.verdicts if verdict.guess.stage == level])

    @property
    def levels(self) -> list[Level]:
        parts = {n: self.of_level(n) for n in sorted({v.guess.stage for v in self.verdicts})}
        return [
            Level(n, part.verdicts[0].best_chance, part.skill, part.luck, part.verdicts[-1].outcome)
            for n, part in parts.items()
        ]


def review(end: GuessPosition) -> Review:
    verdicts = []
    position = GuessPosition(end.rules)
    for guess in end.moves:
        following = position.after(guess.card, guess.clue)
        verdicts.append(_verdict(position, guess, following))
        position = following
    return Review(verdicts)


def _verdict(position: GuessPosition, guess: Guess, following: GuessPosition) -> Verdict:
    possible = candidates(position)
    chance, best_chance = worth_of(guess.card, position).level, best_worth(position).level
    cleared = guess.found_in and guess.place == guess.stage
    return Verdict(
        guess,
        before=len(possible),
        after=1 if guess.found_in else len(candidates(following)),
        ruled_out=guess.card not in possible,
        best=guess.card if chance == best_chance else hint(position).guess,
        best_chance=best_chance,
        chance=chance,
        outcome=Fraction(1) if cleared else best_worth(following).level,
    )
