"""Hints and odds."""

from rich.text import Text

from cardgames.coach import solver
from cardgames.coach.draw_odds import DrawOdds
from cardgames.coach.solver import Hint, Odds
from cardgames.games.cards import RANK_CODES, SUIT_NAMES, Card
from cardgames.games.guess import GuessPosition
from cardgames.games.public import PublicDrawGame, PublicGuessGame
from cardgames.views.layout import View, art, bold, indented
from cardgames.views.words import chance, counted, points


def hint_question(game: PublicGuessGame) -> str:
    table = " and the day's ranking" if game.daily_date else ""
    return f"A hint keeps this game out of the best scores{table}. Take it?"


def hint(position: GuessPosition, hint: Hint, made_practice: bool) -> View:
    yield f"{counted(len(hint.candidates), 'card')} still possible:"
    yield from _possible(hint.candidates)
    yield Text.assemble("Best guess: ", bold(hint.guess.name), f" ({hint.guess.code}).")
    yield _why(position, hint)
    yield (
        f"With it, your chance to find this card is {chance(hint.worth.card)}, "
        f"and to clear the level {chance(hint.worth.level)}. "
        f"Your expected final score is {points(hint.expected_points)}."
    )
    if made_practice:
        yield "This is now a practice game: it stays out of the best scores."


def _possible(candidates: list[Card]) -> View:
    for suit, name in SUIT_NAMES.items():
        codes = [RANK_CODES[card.rank] for card in candidates if card.suit == suit]
        grid = [code if code in codes else "·".rjust(len(code)) for code in RANK_CODES.values()]
        yield art(f"  {name:9}{' '.join(grid)}", plain=f"  {name:9}{' '.join(codes) or 'none'}")


def _why(position: GuessPosition, hint: Hint) -> str:
    if len(hint.candidates) == 1:
        return "It is the only card that fits the clues."
    if position.attempts_left == 1:
        return "You have one try left, and each of these cards is as likely as the next."
    miss = "If it misses," if hint.guess in hint.candidates else "It cannot be the card, but"
    left = solver.most_left(hint.guess, position)
    return (
        f"{miss} its clues will cut the {len(hint.candidates)} cards down to "
        f"{f'{left} or fewer' if left > 1 else left}."
    )


def guess_odds(position: GuessPosition, odds: Odds) -> View:
    yield "With best play from here, your exact chance to"
    yield f"  find this card: {chance(odds.card)}"
    yield f"  clear level {position.level}: {chance(odds.level)}"
    yield f"  win the game: {chance(odds.game)}"
    yield f"Your expected final score is {points(odds.expected_points)}."


def draw_odds(game: PublicDrawGame, odds: DrawOdds) -> View:
    yield "Chance to become champion" + (":" if odds.exact else ", estimated to within 1 point:")
    for player, value in zip(game.players, odds.chances, strict=True):
        yield indented(f"{player.name}: {_title_chance(value, odds.exact)}")


def _title_chance(value: float, exact: bool) -> str:
    if exact:
        return "under 1 in 1,000,000" if 0 < value < 1e-6 else chance(value)
    if value < 0.01:
        return "under 1%"
    return "over 99%" if value > 0.99 else f"about {value:.1%}"
