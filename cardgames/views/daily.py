"""The daily deal: the day's table, and the lines to share."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from rich.console import RenderableType

from cardgames.coach.review import GameResult
from cardgames.games.guess import Guess, Rules
from cardgames.games.kinds import Status
from cardgames.views.layout import View, art, bold, verbatim
from cardgames.views.tables import Table
from cardgames.views.words import counted, points

PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


def day_table(day: date, results: Sequence[GameResult]) -> View:
    yield bold(f"Daily deal of {day}")
    if results:
        yield Table(["~Player", "<Result", ">Points", ">Gave away"], map(_row, results))
    else:
        yield "Nobody here played it."


def _row(result: GameResult) -> list[str]:
    game = result.game
    notes: list[str] = [] if game.position.rules is Rules.FAIR else [game.position.rules]
    if game.practice:
        notes.append("practice")
    who = f"{game.players[0].name} ({', '.join(notes)})" if notes else game.players[0].name
    return [who, game.status, f"{game.position.points:,}", _given_away(result)]


def _given_away(result: GameResult) -> str:
    return "-" if result.given_away is None else points(result.given_away)


def streak(days: int) -> str:
    return f"Streak: {counted(days, 'day')}."


def place(rank: int | None, placed: int) -> str:
    if rank is None:
        return "Practice has no place."
    return f"Place: {PLACES.get(rank, f'no. {rank}')} of {placed}."


def to_share(result: GameResult) -> View:
    """Counts only: no card and no clue."""
    game = result.game
    if game.status is Status.ABANDONED:
        return
    yield bold("To share:")
    yield verbatim(f"cardgames daily {game.daily_date} ({game.position.rules})")
    for level, guesses in groupby(game.position.guesses, lambda guess: guess.level):
        yield _attempts(level, list(guesses))
    outcome = "Won" if game.status is Status.WON else "Lost"
    score = f"{outcome}: {game.position.points:,} points, {_given_away(result)} given away"
    yield verbatim(f"{score} (practice)" if game.practice else score)


def _attempts(level: int, guesses: list[Guess]) -> RenderableType:
    squares, digits = [], []
    for _, at_card in groupby(guesses, lambda guess: guess.place):
        *misses, last = at_card
        squares.append("⬜" * len(misses) + ("🟩" if last.found_in else "🟥"))
        digits.append(str(last.found_in) if last.found_in else f"{len(misses) + 1} (not found)")
    return art(verbatim(" ".join(squares)), plain=f"Level {level}: {' '.join(digits)}")
