"""A guess game as a whole: how it ended, and how it got there."""

from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from cardgames.coach.review import Review
from cardgames.games.guess import Guess, GuessPosition
from cardgames.games.kinds import Status
from cardgames.games.public import PublicGuessGame
from cardgames.views.guess import cards
from cardgames.views.layout import BAD, GOOD, View, art, bold, by_width
from cardgames.views.tables import Table
from cardgames.views.words import points


def ending(game: PublicGuessGame, review: Review, personal_best: bool) -> View:
    if not game.daily_date:  # a daily needs the room for its lines to share
        yield cards(game)
    if game.answer is None:
        yield Text("Congratulations: you won the game!", GOOD)
    else:
        verdict = "Game Over" if game.status is Status.LOST else "Game abandoned"
        yield Text.assemble((verdict, BAD), f". The hidden card was the {game.answer.name}.")
    yield Text.assemble(
        f"You scored {game.position.points:,} points. Par is {points(review.par)}.",
        _choices(review, game.status is Status.ABANDONED),
        (" A personal best!" if personal_best else "", GOOD),
    )
    levels = level_table(game.position)
    yield by_width(levels, _sideways(game.position)) if game.daily_date else levels


def _choices(review: Review, abandoned: bool) -> str:
    if not review.verdicts:
        return ""
    if not review.mistakes:
        return " You gave nothing away." if abandoned else " Your play was flawless."
    if not review.given_away:
        return " You gave away no points, but took a needless risk."
    return f" You gave away {points(review.given_away)}."


def _sideways(position: GuessPosition) -> RenderableType:
    levels = position.levels()
    headings = ["<Level", *(f">{level.number}" for level in levels)]
    short = Table(headings, [["Points", *(f"{level.points:,}" for level in levels)]])
    return art(short, plain=level_table(position))


def move_by_move(game: PublicGuessGame) -> View:
    for level, guesses in groupby(game.position.guesses, lambda guess: guess.level):
        yield bold(f"Level {level}")
        rows = [(f"card {guess.place}", guess.card.name, _outcome(guess)) for guess in guesses]
        yield Table(["<", "<", "~"], rows, indent=2)


def _outcome(guess: Guess) -> str:
    return f"found, +{guess.points:,}" if guess.found_in else str(guess.clue)


def level_table(position: GuessPosition) -> RenderableType:
    rows = [
        (str(each.number), f"{each.found} of {each.number}", str(each.attempts), f"{each.points:,}")
        for each in position.levels()
    ]
    total = ("Total", "", str(len(position.guesses)), f"{position.points:,}")
    return Table(["<Level", ">Found", ">Attempts", ">Points"], [*rows, total])
