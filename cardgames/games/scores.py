"""Either game's results in one shape, for the database and the spreadsheet."""

from typing import NamedTuple

from cardgames.games.draw import DrawPosition
from cardgames.games.guess import GuessPosition
from cardgames.games.kinds import Status

Position = GuessPosition | DrawPosition


class Score(NamedTuple):
    """How one seat did in one stage: a level, or a completed round."""

    stage: int
    seat: int
    points: int
    total: int
    won: bool
    card: str | None = None  # of a round
    cards_found: int | None = None  # of a level
    attempts: int | None = None  # of a level


def scores(position: Position) -> list[Score]:
    if isinstance(position, DrawPosition):
        return [
            Score(
                ended.number,
                seat,
                total - ended.before[seat],
                total,
                won=seat == ended.winner,
                card=ended.cards[seat].code,
            )
            for ended in position.rounds
            for seat, total in enumerate(ended.totals)
        ]
    rows, total = [], 0
    for level in position.levels():
        total += level.points
        won = level.found == level.number
        rows.append(
            Score(level.number, 0, level.points, total, won, None, level.found, level.attempts)
        )
    return rows


def totals(position: Position) -> tuple[int, ...]:
    return position.totals if isinstance(position, DrawPosition) else (position.points,)


def stage(position: Position) -> int:
    return position.round_number if isinstance(position, DrawPosition) else position.level


def winner(position: Position) -> int | None:
    if isinstance(position, DrawPosition):
        return position.champion
    return 0 if position.status is Status.WON else None
