"""The guess game in play."""

from rich.console import RenderableType
from rich.text import Text

from cardgames.games.guess import LEVELS, Guess, GuessPosition
from cardgames.games.public import PublicGuessGame
from cardgames.views import pictures
from cardgames.views.layout import BAD, GOOD, View, art, bold, indented
from cardgames.views.words import counted, listed

LISTED_MISSES = 6  # more than this are grouped by clue, to keep a turn on one screen


def answer(game: PublicGuessGame) -> View:
    """To the last guess."""
    position = game.position
    guess = position.guesses[-1]
    if not guess.found_in:
        wrong = guess.clue.result == "wrong"
        match = "Suit and value are both wrong" if wrong else "Either suit or value is right"
        direction = bold(guess.clue.direction)
        yield Text.assemble(
            f"Not the {guess.card.name}. {match}. The hidden value is ", direction, "."
        )
        return
    level = position.levels()[guess.level - 1]
    # From the second card on, the divisor is not the number just shown.
    divisor = f" (attempt {level.attempts} of the level)" if guess.place > 1 else ""
    yield Text.assemble(
        ("Correct!", GOOD),
        f" The {guess.card.name}, in {counted(guess.found_in, 'attempt')}: "
        f"+{guess.points:,} points{divisor}, total {position.points:,}.",
    )
    if position.level > guess.level:
        yield f"Level {guess.level} cleared, with {level.points:,} points."


def standing(game: PublicGuessGame, just_answered: bool = False) -> View:
    position = game.position
    level = position.level
    where = f"card {position.place} of {level}" if position.used else counted(level, "hidden card")
    yield Text.assemble(
        bold(f"Level {level} of {LEVELS}"), f": {where}. Points: {position.points:,}."
    )
    yield cards(game)
    if position.found:
        yield f"Found: {listed(card.name for card in position.found)}."
    if misses := position.misses[:-1] if just_answered else position.misses:
        yield "Earlier clues to this card:" if just_answered else "Clues to this card:"
        yield indented("\n".join(_clues(misses)))
    yield _attempts(position)


def cards(game: PublicGuessGame) -> RenderableType:
    row = [pictures.face(card) for card in game.position.found]
    row.append(pictures.face(game.answer) if game.answer else pictures.back("?"))
    row += [pictures.back()] * LEVELS
    return art(pictures.side_by_side(row[: game.position.level]))


def _clues(misses: tuple[Guess, ...]) -> list[str]:
    if len(misses) <= LISTED_MISSES:
        return [f"{miss.card.name}: {miss.clue}" for miss in misses]
    return [
        f"{clue}: " + " ".join(miss.card.code for miss in misses if miss.clue == clue)
        for clue in dict.fromkeys(miss.clue for miss in misses)
    ]


def _attempts(position: GuessPosition) -> RenderableType:
    left, on_card = position.attempts_left, len(position.misses)
    if position.rules.pooled:
        used, scope, so_far = position.used, "in this level", f", {on_card} used on this card"
    else:
        used, scope, so_far = on_card, "for this card", f", {on_card} used"
    count = (f"{counted(left, 'attempt')} left", BAD if left == 1 else "bold")
    words = Text.assemble(count, f" {scope}{so_far if on_card else ''}.")
    return art(Text.assemble(pictures.pips(left, used), " ", words), plain=words)
