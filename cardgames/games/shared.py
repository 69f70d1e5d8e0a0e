"""The little that the games share: what each must tell the store about itself."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

from cardgames.games.cards import Card


class Kind(StrEnum):
    GUESS = "guess"
    DRAW = "draw"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Player(NamedTuple):
    name: str
    computer: bool = False


class Move(Protocol):
    @property
    def stage(self) -> int:
        """The level or round, from 1."""

    @property
    def card(self) -> Card:
        """The card guessed or drawn."""

    @property
    def found_in(self) -> int | None:
        """For a guess that found its card, the attempts that the card took."""


class Score(NamedTuple):
    """How one seat did in one level or round. Both count from 1."""

    stage: int
    seat: int
    points: int
    total: int
    won: bool
    card: str | None = None
    cards_found: int | None = None
    attempts: int | None = None


class Position(Protocol):
    """Everything that the players know. The seed stays outside, so no position can leak it."""

    @classmethod
    def opening(cls, seats: int, rules: str | None) -> Self: ...

    @property
    def rules(self) -> str | None: ...

    @property
    def moves(self) -> Sequence[Move]: ...

    @property
    def stage(self) -> int: ...

    @property
    def status(self) -> Status: ...

    @property
    def totals(self) -> tuple[int, ...]: ...

    @property
    def champion(self) -> int | None:
        """The seat, from 0, that has won the game."""

    def scores(self) -> list[Score]: ...

    def answer(self, seed: int) -> Card | None:
        """The card that is being kept from the players, if there is one."""

    def play(self, card: Card, seed: int) -> Self:
        """The position after a move. Only `Game.play` calls this, and only on a game in play."""
