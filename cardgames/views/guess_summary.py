"""A guess game as a whole: how it ended, and how it got there."""

from fractions import Fraction
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from cardgames.coach import solver
from cardgames.coach.review import Review
from cardgames.games.guess import LEVELS, Guess, GuessPosition
from cardgames.games.kinds import Status
from cardgames.games.public import PublicGuessGame
from cardgames.views import board
from cardgames.views.layout import BAD, GOOD, View, art, bold, by_width
from cardgames.views.tables import Table


def ending(game: PublicGuessGame, review: Review, personal_best: bool) -> View:
    position = game.position
    yield art(board.final(game))
    if game.answer is None:
        yield Text("Congratulations: you won the game!", GOOD)
    else:
        lost = game.status is Status.LOST
        card = "It" if lost and position.misses else "The hidden card"
        verdict = "Game Over" if lost else "Game abandoned"
        yield Text.assemble((verdict, BAD), f". {card} was the {game.answer.name}.")
        if lost and (losing := 1 - solver.level_chance(position.rules, position.level)) > 1 / 2:
            yield f"Even best play loses this level {_how_often(losing)}."
    if review.verdicts:
        yield Text.assemble(
            best_guesses(review), (" A personal best!" if personal_best else "", GOOD)
        )
    levels = level_table(position)
    if not game.daily_date:
        yield from ("", levels)
    elif position.level < LEVELS - 1:
        yield levels
    else:
        yield by_width(levels, art(_sideways(position), plain=levels))


def _how_often(chance: Fraction) -> str:
    """Never every time, since it is not."""
    tries = 10 if chance < 0.95 else 100
    return f"{min(round(chance * tries), tries - 1)} times in {tries}"


def best_guesses(review: Review) -> str:
    best, guesses = review.best_guesses, len(review.verdicts)
    if guesses == 1:
        return f"Your one guess was {'' if best else 'not '}the best."
    if not best:
        return f"None of your {guesses} guesses was best; the middle value usually is."
    return f"{best} of your {guesses} guesses {'was' if best == 1 else 'were'} best."


def _sideways(position: GuessPosition) -> RenderableType:
    """To leave a narrow screen room for the lines to share."""
    levels = position.levels()
    headings = ["<Level", *(f">{level.number}" for level in levels)]
    table = Table(headings, [["Points", *(f"{level.points:,}" for level in levels)]])
    return Group(table, f"Total  {position.points:,}")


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
