"""The guess game in play: the board on a terminal, and sentences everywhere else."""

from rich.console import Group
from rich.text import Text

from cardgames.games.cards import RANK_NAMES, SUIT_NAMES
from cardgames.games.guess import LEVELS, Guess, GuessPosition
from cardgames.games.public import PublicGuessGame
from cardgames.views.board import board
from cardgames.views.layout import GOOD, View, art, indented
from cardgames.views.words import counted, listed

LISTED_MISSES = 6  # more than this are grouped by clue, to keep a turn on one screen


def answer(game: PublicGuessGame) -> View:
    """To the last guess."""
    position = game.position
    guess = position.guesses[-1]
    if not guess.found_in:
        clue, miss = guess.clue, f"Not the {guess.card.name}"
        parts = "suit and value" if clue.result == "wrong" else "suit or value"
        words = f"{miss}: {clue.match} ({parts}), and the hidden value is {clue.direction}."
        yield art(f"{miss}.", plain=words)  # the board has the clue
        return
    level = position.levels()[guess.level - 1]
    # From the second card on, the divisor is not the number just shown.
    divisor = f" (attempt {level.attempts} of the level)" if guess.place > 1 else ""
    yield Text.assemble(
        ("Correct!", GOOD),
        f" The {guess.card.name}, in {counted(guess.found_in, 'attempt')}: "
        f"+{guess.points:,} points{divisor}.",
    )
    if position.level > guess.level:
        together = f", with {level.points:,} points" if level.found > 1 else ""
        yield f"Level {guess.level} cleared{together}."


def standing(game: PublicGuessGame, just_answered: bool = False) -> View:
    yield art(board(game), plain=Group(*_in_sentences(game.position, just_answered)))


def _in_sentences(position: GuessPosition, just_answered: bool) -> View:
    level = position.level
    where = f"card {position.place} of {level}" if position.used else counted(level, "hidden card")
    yield f"Level {level} of {LEVELS}: {where}. Total: {counted(position.points, 'point')}."
    if position.found:
        yield f"Found: {listed(card.name for card in position.found)}."
    if misses := position.misses[:-1] if just_answered else position.misses:
        yield "Earlier clues to this card:" if just_answered else "Clues to this card:"
        yield indented("\n".join(_clues(misses)))
    if position.misses:
        yield _still_open(position)
    yield _attempts(position)


def _clues(misses: tuple[Guess, ...]) -> list[str]:
    if len(misses) <= LISTED_MISSES:
        return [f"{miss.card.name}: {miss.clue}" for miss in misses]
    return [
        f"{clue}: " + " ".join(miss.card.code for miss in misses if miss.clue == clue)
        for clue in dict.fromkeys(miss.clue for miss in misses)
    ]


def _still_open(position: GuessPosition) -> str:
    """What the board's strip shows."""
    ranks = position.open_ranks
    values = " to ".join(RANK_NAMES[rank] for rank in sorted({ranks[0], ranks[-1]}))
    gone = [name for suit, name in SUIT_NAMES.items() if suit not in position.open_suits]
    suits = f", and the suit is not {listed(gone, 'or')}" if gone else ""
    return f"So the value is {values}{suits}."


def _attempts(position: GuessPosition) -> str:
    left, used = counted(position.attempts_left, "attempt"), len(position.misses)
    if position.rules.pooled:
        return f"{left} left in this level" + (f", {used} used on this card." if used else ".")
    return f"{left} left for this card" + (f", {used} used." if used else ".")
