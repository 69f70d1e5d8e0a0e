"""The guess game: five levels, and level L hides L cards."""

from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple

from cardgames.errors import IllegalMove, Repeat
from cardgames.games.cards import PENALTY, RANK_CODES, SUIT_NAMES, Card
from cardgames.games.deck import top_cards
from cardgames.games.kinds import Kind, Status

LEVELS = 5

Direction = Literal["higher", "lower", "same"]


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
    value: Direction

    def __str__(self) -> str:
        return "found" if self == FOUND else f"{self.match}, {self.direction}"

    @property
    def match(self) -> str:
        return "one right" if self.result == "one-right" else "both wrong"

    @property
    def direction(self) -> str:
        return "neither higher nor lower" if self.value == "same" else self.value


FOUND = Clue("correct", "same")


@cache
def feedback(guess: Card, hidden: Card) -> Clue:
    if guess is hidden:
        return FOUND
    one_right = guess.rank == hidden.rank or guess.suit == hidden.suit
    return Clue("one-right" if one_right else "wrong", _direction(guess.rank, hidden.rank))


def _direction(guessed: int, hidden: int) -> Direction:
    if hidden == guessed:
        return "same"
    return "higher" if hidden > guessed else "lower"


def points_for(level: int, used_in_level: int) -> int:
    return level * 1000 // used_in_level


class Guess(NamedTuple):
    level: int
    place: int  # which of the level's cards it was aimed at, from 1
    card: Card
    clue: Clue
    found_in: int | None = None  # for a find, the attempts that its card took
    points: int = 0


class Level(NamedTuple):
    """How a level has gone so far."""

    number: int
    found: int
    attempts: int
    points: int


class GuessPosition(NamedTuple):
    """All that the player knows. The seed stays outside, so no position can leak it."""

    rules: Rules
    guesses: tuple[Guess, ...] = ()
    level: int = 1
    used: int = 0  # attempts, in this level
    found: tuple[Card, ...] = ()  # in this level
    misses: tuple[Guess, ...] = ()  # at the present card
    status: Status = Status.PLAYING

    @property
    def place(self) -> int:
        return min(len(self.found) + 1, self.level)

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts_left(self.level, self.used, len(self.misses))

    @property
    def points(self) -> int:
        return sum(guess.points for guess in self.guesses)

    @property
    def cards(self) -> list[Card]:
        return [guess.card for guess in self.guesses]

    @property
    def open_ranks(self) -> list[int]:
        """The values that no "higher", "lower" or "neither" has excluded."""
        return [
            rank
            for rank in RANK_CODES
            if all(_direction(miss.card.rank, rank) == miss.clue.value for miss in self.misses)
        ]

    @property
    def open_suits(self) -> list[str]:
        """Those that no "both wrong" has excluded. What "one right" means is the player's job."""
        wrong = {miss.card.suit for miss in self.misses if miss.clue.result == "wrong"}
        return [suit for suit in SUIT_NAMES if suit not in wrong]

    def levels(self) -> list[Level]:
        levels = []
        for number in range(1, self.level + 1):
            guesses = [guess for guess in self.guesses if guess.level == number]
            finds = [guess.points for guess in guesses if guess.found_in]
            levels.append(Level(number, len(finds), len(guesses), sum(finds)))
        return levels

    def hidden(self, seed: int) -> Card:
        return top_cards(Kind.GUESS, seed, self.level, self.level)[len(self.found)]

    def play(self, card: Card, seed: int) -> "GuessPosition":
        if card is PENALTY:
            raise IllegalMove("The guess game has no penalty cards.")
        for miss in self.misses:
            if miss.card is card:
                raise Repeat(
                    f"You already tried the {card.name} for this card ({miss.clue}). "
                    "Guess another; the repeat cost nothing."
                )
        return self.after(card, feedback(card, self.hidden(seed)))

    def after(self, card: Card, clue: Clue) -> "GuessPosition":
        """What follows from a guess and its clue. It takes no seed, so the coach can use it."""
        level, used, place = self.level, self.used + 1, len(self.found) + 1
        misses: tuple[Guess, ...]
        if clue is FOUND:
            guess = Guess(level, place, card, clue, len(self.misses) + 1, points_for(level, used))
            found, misses = (*self.found, card), ()
        else:
            guess = Guess(level, place, card, clue)
            found, misses = self.found, (*self.misses, guess)
        guesses = (*self.guesses, guess)
        if len(found) < level:
            left = self.rules.attempts_left(level, used, len(misses))
            status = Status.PLAYING if left else Status.LOST
        elif level < LEVELS:
            return GuessPosition(self.rules, guesses, level + 1)
        else:
            status = Status.WON
        return GuessPosition(self.rules, guesses, level, used, found, misses, status)
