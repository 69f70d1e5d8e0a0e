"""The daily deal: the day's table, and the lines to share."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from rich.console import RenderableType

from cardgames.coach.review import GameResult
from cardgames.games.guess import Guess, Rules
from cardgames.games.kinds import Status
from cardgames.views.layout import View, art, bold, by_width, verbatim
from cardgames.views.tables import Table
from cardgames.views.words import best_of_all, counted, ordinal


def day_table(day: date, results: Sequence[GameResult]) -> View:
    yield bold(f"Daily deal of {day}")
    if not results:
        yield "Nobody here played it."
        return
    columns, rows = [">", "~Player", "<Result", ">Points"], [_row(result) for result in results]
    yield by_width(Table([*columns, ">Best guesses"], rows), Table([*columns, ">Best"], rows))
    if any(result.game.practice for result in results):
        yield "* practice, which has no place"


def _row(result: GameResult) -> list[str]:
    game, rules = result.game, result.game.position.rules
    return [
        ordinal(result.place) if result.place else "*",
        game.players[0].name + ("" if rules is Rules.FAIR else f" ({rules})"),
        game.status,
        f"{game.position.points:,}",
        best_of_all(result.review) if result.review and game.position.guesses else "-",
    ]


def streak(days: int) -> str:
    return f"Streak: {counted(days, 'day')}."


def place(rank: int | None, placed: int, practice: bool) -> str:
    if rank is None:
        return f"{'Practice' if practice else 'A second go'} has no place."
    return f"Place: {ordinal(rank)} of {placed}."


def to_share(result: GameResult) -> View:
    """Counts only: no card and no clue."""
    game = result.game
    if game.status is Status.ABANDONED or not result.review:
        return
    yield bold("To share:")
    yield verbatim(f"cardgames daily {game.daily_date} ({game.position.rules})")
    for level, guesses in groupby(game.position.guesses, lambda guess: guess.level):
        yield _attempts(level, list(guesses))
    outcome = "Won" if game.status is Status.WON else "Lost"
    practice = " (practice)" if game.practice else ""
    yield verbatim(f"{outcome}: {counted(game.position.points, 'point')}{practice}")
    yield verbatim(f"Best guesses: {best_of_all(result.review)}")


def _attempts(level: int, guesses: list[Guess]) -> RenderableType:
    squares, digits = [], []
    for _, at_card in groupby(guesses, lambda guess: guess.place):
        *misses, last = at_card
        squares.append("⬜" * len(misses) + ("🟩" if last.found_in else "🟥"))
        digits.append(str(last.found_in) if last.found_in else f"{len(misses) + 1} (not found)")
    return art(verbatim(" ".join(squares)), plain=f"Level {level}: {' '.join(digits)}")
