"""Hints and odds."""

from fractions import Fraction
from typing import TYPE_CHECKING

from cardgames.games.cards import RANK_CODES, SUIT_NAMES, Card
from cardgames.views.draw import DrawView
from cardgames.views.guess import GuessView
from cardgames.views.screen import Lines, Screen, counted

if TYPE_CHECKING:  # each command loads only its own part of the coach
    from cardgames.coach.draw_odds import DrawOdds as Race
    from cardgames.coach.solver import Hint, Odds


def chance(value: Fraction | float) -> str:
    """Never 0% or 100% unless it is."""
    if value in (0, 1):
        return f"{float(value):.0%}"
    if value < 0.01:
        return f"1 in {round(1 / value):,}"
    return "over 99.9%" if value > 0.999 else f"{float(value):.1%}"


def hint(view: GuessView, advice: "Hint", first: bool, screen: Screen) -> Lines:
    yield f"{counted(len(advice.candidates), 'card')} still possible:"
    yield from _grid(advice.candidates, screen)
    yield f"Best guess: {screen.paint(advice.guess.name, 'bold')} ({advice.guess.code})."
    yield _why(advice, view.position.attempts_left)
    yield (
        f"With it, your chance to find this card is {chance(advice.worth.card)}, "
        f"and to clear the level {chance(advice.worth.level)}."
    )
    if first:
        yield "A hint makes this a practice game: it stays out of the best scores."


def _grid(possible: list[Card], screen: Screen) -> Lines:
    gone = "·" if screen.art else ""
    for suit, name in SUIT_NAMES.items():
        ranks = {card.rank for card in possible if card.suit == suit}
        row = [
            code if rank in ranks else gone.rjust(len(code)) for rank, code in RANK_CODES.items()
        ]
        yield f"  {name:9}{' '.join(row) if ranks or screen.art else 'none'}".rstrip()


def _why(advice: "Hint", attempts_left: int) -> str:
    if len(advice.candidates) == 1:
        return "It is the only card that fits the clues."
    if attempts_left == 1:
        return "You have one try left, and each of these cards is as likely as the next."
    miss = "If it misses," if advice.guess in advice.candidates else "It cannot be the card, but"
    goal = "clear the level" if advice.worth.level else "find this card"
    return (
        f"{miss} its clues will cut the {len(advice.candidates)} cards down to "
        f"{advice.most_left}{' or fewer' * (advice.most_left > 1)}, "
        f"and no other guess gives you a better chance to {goal}."
    )


def hint_document(view: GuessView, advice: "Hint") -> dict[str, object]:
    return {
        "id": view.id,
        "guess": advice.guess.code,
        "candidates": [card.code for card in advice.candidates],
        "card": float(advice.worth.card),
        "level": float(advice.worth.level),
        "expected_guesses": float(-advice.worth.speed),
        "practice": bool(view.practice),
    }


def odds(view: GuessView, chances: "Odds") -> Lines:
    yield "With best play from here, your exact chance to"
    yield f"  find this card: {chance(chances.card)}"
    yield f"  clear level {view.position.stage}: {chance(chances.level)}"
    yield f"  win the game: {chance(chances.game)}"


def odds_document(view: GuessView, chances: "Odds") -> dict[str, object]:
    return {"id": view.id} | {goal: float(value) for goal, value in chances._asdict().items()}


def race(view: DrawView, outlook: "Race") -> Lines:
    yield "Chance to become champion" + (":" if outlook.exact else ", estimated to within 1 point:")
    for player, value in zip(view.players, outlook.chances, strict=True):
        yield f"  {player.name}: {_title_chance(value, outlook.exact)}"


def _title_chance(value: float, exact: bool) -> str:
    if exact:
        return "under 1 in 1,000,000" if 0 < value < 1e-6 else chance(value)
    return "under 1%" if value < 0.01 else "over 99%" if value > 0.99 else f"about {value:.1%}"


def race_document(view: DrawView, outlook: "Race") -> dict[str, object]:
    seats = zip(view.players, outlook.chances, strict=True)
    players = [{"name": player.name, "chance": round(value, 8)} for player, value in seats]
    return {"id": view.id, "exact": outlook.exact, "players": players}
