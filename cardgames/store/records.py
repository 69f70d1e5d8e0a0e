"""What the store is asked, and what it answers. None of it needs SQLAlchemy."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from cardgames.games.daily import Streak
from cardgames.games.game import Game
from cardgames.games.guess import Level
from cardgames.games.kinds import Kind


class Which(NamedTuple):
    """An id settles it. Without one, it is the player's latest game of that kind."""

    id: int | None = None
    kind: Kind | None = None
    player: str | None = None
    ended: bool = False  # with no id, prefer the game that ended last


class Change(NamedTuple):
    before: Game
    after: Game


class Person(NamedTuple):
    name: str
    games: int


class Filter(NamedTuple):
    kind: str | None = None
    status: str | None = None
    player: str | None = None
    since: datetime | None = None


class PlayerPoints(NamedTuple):
    name: str
    points: int
    computer: bool


class Summary(NamedTuple):
    """A game as the history lists it. It holds no secret seed."""

    id: int
    kind: str
    rules: str | None
    seed_source: str
    daily_date: date | None
    status: str  # "damaged" if it has no known kind or no players
    stage: int
    practice: bool
    started_at: datetime
    players: list[PlayerPoints]
    levels: list[Level] | None  # if they were asked for


class Listing(NamedTuple):
    games: Iterator[Summary]
    listed: int
    total: int  # that match, listed or not


class GuessStats(NamedTuple):
    """One player under one rule set. The points cover games that were won or lost."""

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


class Charts(NamedTuple):
    """More about one player under one rule set, over games that were won or lost."""

    mean_points_per_level: dict[int, float]
    level_reached: dict[int, int]
    attempts_per_card: dict[int, int]


class DrawStats(NamedTuple):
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
    started_at: datetime


class Stats(NamedTuple):
    guess: list[GuessStats]
    charts: list[Charts]  # for each of `guess`, if they were asked for
    draw: list[DrawStats]
    best: list[BestScore]
    streaks: dict[str, Streak]
