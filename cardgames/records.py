"""What the store reports about past games, and the views show. None of it holds a seed."""

from datetime import datetime
from typing import NamedTuple


class Standing(NamedTuple):
    name: str
    points: int


class Summary(NamedTuple):
    """A game as the history lists it. One whose rows are unreadable has little but its id."""

    id: int
    kind: str = "unknown"
    rules: str | None = None
    deal: str = "unknown"
    status: str = "damaged"
    stage: int = 0
    practice: bool = False
    started_at: datetime | None = None
    players: tuple[Standing, ...] = ()


class GuessRecord(NamedTuple):
    """One player under one rule set. The last four cover games that were won or lost."""

    player: str
    rules: str
    played: int
    won: int
    lost: int
    abandoned: int
    playing: int
    practice: int
    best_points: int | None
    mean_points: float | None
    mean_points_per_level: dict[int, float]
    level_reached: dict[int, int]
    attempts_per_card: dict[int, int]


class DrawRecord(NamedTuple):
    player: str
    computer: bool
    games: int
    titles: int
    rounds_won: int
    penalties: int


class BestScore(NamedTuple):
    rules: str
    rank: int
    id: int
    player: str
    points: int
    started_at: datetime | None


class Streak(NamedTuple):
    player: str
    current: int
    longest: int


class Stats(NamedTuple):
    guess: list[GuessRecord]
    draw: list[DrawRecord]
    best: list[BestScore]
    streaks: list[Streak]
