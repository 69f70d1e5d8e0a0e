"""The guess game: five levels, and level L hides L cards."""

from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple

from cardgames.errors import BadInput, IllegalMove
from cardgames.games.cards import PENALTY, Card
from cardgames.games.deck import shuffled
from cardgames.games.shared import Kind, Score, Status

LEVELS = 5


class Rules(StrEnum):
    CLASSIC = "classic"
    STRICT = "strict"
    FAIR = "fair"

    def attempts_left(self, level: int, used_in_level: int, used_on_card: int) -> int:
        per_card, pooled = ALLOWANCES[self]
        return per_card * level - used_in_level if pooled else per_card - used_on_card

    @property
    def pooled(self) -> bool:
        return ALLOWANCES[self][1]


# Attempts for each card, and whether the cards of a level share them.
ALLOWANCES = {Rules.CLASSIC: (3, True), Rules.STRICT: (3, False), Rules.FAIR: (4, True)}


class Clue(NamedTuple):
    result: Literal["correct", "one-right", "wrong"]
    value: Literal["higher", "lower", "same"]

    def __str__(self) -> str:
        if self == FOUND:
            return "found"
        right = "one right" if self.result == "one-right" else "both wrong"
        return f"{right}, {self.direction}"

    @property
    def direction(self) -> str:
        return "neither higher nor lower" if self.value == "same" else self.value


FOUND = Clue("correct", "same")


@cache
def feedback(guess: Card, hidden: Card) -> Clue:
    if guess.rank == hidden.rank:
        return FOUND if guess.suit == hidden.suit else Clue("one-right", "same")
    return Clue(
        "one-right" if guess.suit == hidden.suit else "wrong",
        "higher" if hidden.rank > guess.rank else "lower",
    )


def points_for(level: int, used_in_level: int) -> int:
    return level * 1000 // used_in_level


class Guess(NamedTuple):
    stage: int
    place: int  # which of the level's cards it was aimed at
    card: Card
    clue: Clue
    found_in: int | None = None
    points: int = 0


class GuessPosition(NamedTuple):
    rules: Rules
    moves: tuple[Guess, ...] = ()
    stage: int = 1
    used: int = 0  # attempts, in this level
    found: tuple[Card, ...] = ()  # in this level
    misses: tuple[Guess, ...] = ()  # at the present card
    status: Status = Status.PLAYING

    @classmethod
    def opening(cls, seats: int, rules: str | None) -> "GuessPosition":
        if seats != 1:
            raise BadInput(f"The guess game is for one player, not {seats}.")
        if rules not in ALLOWANCES:
            raise BadInput(f"The guess game's rules are one of {', '.join(Rules)}.")
        return cls(Rules(rules))

    @property
    def place(self) -> int:
        return min(len(self.found) + 1, self.stage)

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts_left(self.stage, self.used, len(self.misses))

    @property
    def totals(self) -> tuple[int]:
        return (sum([guess.points for guess in self.moves]),)

    @property
    def champion(self) -> int | None:
        return 0 if self.status is Status.WON else None

    def scores(self) -> list[Score]:
        scores, total = [], 0
        for level in range(1, self.stage + 1):
            guesses = [guess for guess in self.moves if guess.stage == level]
            finds = [guess.points for guess in guesses if guess.found_in]
            points, found = sum(finds), len(finds)
            total += points
            scores.append(Score(level, 1, points, total, found == level, None, found, len(guesses)))
        return scores

    def answer(self, seed: int) -> Card | None:
        return None if self.status is Status.WON else self._hidden(seed)

    def play(self, card: Card, seed: int) -> "GuessPosition":
        if card is PENALTY:
            raise IllegalMove("The guess game has no penalty cards.")
        for miss in self.misses:
            if miss.card is card:
                raise IllegalMove(
                    f"You already tried the {card.name} for this card ({miss.clue}). "
                    "Guess another; the repeat cost nothing."
                )
        return self.after(card, feedback(card, self._hidden(seed)))

    def after(self, card: Card, clue: Clue) -> "GuessPosition":
        """What follows from a guess and its clue. It takes no seed, so the coach can use it."""
        rules, moves, level, used, found, misses, status = self
        used += 1
        if clue is FOUND:
            points = points_for(level, used)
            guess = Guess(level, len(found) + 1, card, clue, len(misses) + 1, points)
            found, misses = (*found, card), ()
        else:
            guess = Guess(level, len(found) + 1, card, clue)
            misses += (guess,)
        moves += (guess,)
        if len(found) == level:
            if level < LEVELS:
                return GuessPosition(rules, moves, level + 1)
            status = Status.WON
        elif not rules.attempts_left(level, used, len(misses)):
            status = Status.LOST
        return GuessPosition(rules, moves, level, used, found, misses, status)

    def _hidden(self, seed: int) -> Card:
        return shuffled(Kind.GUESS, seed, self.stage)[len(self.found)]
