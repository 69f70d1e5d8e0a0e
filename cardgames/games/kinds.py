"""The two games, and the states that either can be in."""

from enum import StrEnum


class Kind(StrEnum):
    GUESS = "guess"
    DRAW = "draw"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"
