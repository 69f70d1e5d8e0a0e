"""The review of a guess game that is over."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Group, RenderableType

from cardgames.coach import solver
from cardgames.coach.review import Review, Verdict, total_cost
from cardgames.games.cards import RANK_CODES, SUIT_NAMES
from cardgames.games.kinds import Status
from cardgames.games.public import PublicGuessGame
from cardgames.views.game import heading
from cardgames.views.guess_summary import best_guesses
from cardgames.views.layout import View, bold, by_width, indented
from cardgames.views.tables import Table
from cardgames.views.words import chance, counted, listed, points

LISTED_CARDS = 6  # more candidates than this are described instead


def report(game: PublicGuessGame, review: Review, every_guess: bool = False) -> View:
    yield heading(game)
    yield _verdict(game.status, review)
    if not review.mistakes:
        yield bold(_flawless(game.status, review))
    else:
        # Any game fits in 40 lines, and a mistake takes twice as many on a narrow screen.
        three, two = Group(*_mistakes(review, 3)), Group(*_mistakes(review, 2))
        yield three if every_guess else by_width(three, two)
    yield ""
    yield _levels(review)
    if every_guess:
        for level, verdicts in review.by_level.items():
            yield ""
            yield bold(f"Level {level}")
            yield Table(["<Guess", ">Cards", ">Cost", "<Better", "<"], map(_guess_row, verdicts))
        yield "Cards: how many were still possible."


def _verdict(status: Status, review: Review) -> str:
    scored = f"You scored {review.end.points:,}."
    if status is Status.ABANDONED:
        scored = (
            f"You gave up with {review.end.points:,}, so this counts the "
            f"{points(review.score)} that you could expect to end on."
        )
    # From the rounded figures, so that the sum comes out for a reader who checks it.
    luck = round(review.score) - round(review.par) + round(review.given_away)
    cards = f"gave you {luck:,}" if luck >= 0 else f"took {-luck:,}"
    lost = points(review.given_away) if review.given_away else "nothing"
    return (
        f"{scored} Par is {points(review.par)}. Your choices gave away {lost}; the cards {cards}. "
        + best_guesses(review)
    )


def _flawless(status: Status, review: Review) -> str:
    if status is Status.ABANDONED:
        return "You played perfectly until you gave up."
    if status is Status.LOST:
        return "You played perfectly and lost: it was the cards, not you."
    if review.luck < 0:
        return "You played perfectly and won. It was the cards that kept you under par."
    return "You played perfectly and won."


def _mistakes(review: Review, explained: int) -> View:
    mistakes = review.mistakes
    yield ""
    yield bold(_mistakes_heading(mistakes[:explained]))
    for verdict in mistakes[:explained]:
        guess = verdict.guess
        yield f"Level {guess.level}, card {guess.place}: the {guess.card.name} {_cost(verdict)}."
        ruled_out = f", so {guess.card.code} was ruled out" if verdict.ruled_out else ""
        middle = ", nearer the middle," if verdict.best_is_nearer_the_middle else ""
        better = f"The {verdict.best_guess.name}{middle} was better: {_why(verdict)}."
        yield indented(f"{_known(verdict)}{ruled_out}. {better}")
    others = [each for each in review.verdicts if each.ruled_out and each in mistakes[explained:]]
    if others:
        yield f"Other guesses that the clues had ruled out: {_by_level(others)}."


def _mistakes_heading(shown: Sequence[Verdict]) -> str:
    """A guess that hit is never called a mistake."""
    hits = [bool(verdict.guess.found_in) for verdict in shown]
    if all(hits):
        return "Gambles that paid" if len(shown) > 1 else "A gamble that paid"
    if any(hits):
        return "Mistakes, and gambles that paid"
    return "Costliest mistakes" if len(shown) > 1 else "Your one mistake"


def _cost(verdict: Verdict) -> str:
    if verdict.guess.found_in:
        price = f"costs {points(verdict.cost)} on average" if verdict.cost else "was a risk"
        return f"hit, though it {price}"
    return f"cost {points(verdict.cost)}" if verdict.cost else "cost no points, but was a risk"


def _known(verdict: Verdict) -> str:
    possible = verdict.candidates
    if not verdict.before.misses:
        return (
            "It could be any card not yet found" if verdict.before.found else "It could be any card"
        )
    if len(possible) <= LISTED_CARDS:
        return f"It had to be {listed((card.code for card in possible), 'or')}"
    suits = [name for suit, name in SUIT_NAMES.items() if any(c.suit == suit for c in possible)]
    lowest, highest = RANK_CODES[possible[0].rank], RANK_CODES[possible[-1].rank]
    return f"It had to be {lowest} to {highest} of {listed(suits, 'or')}"


def _why(verdict: Verdict) -> str:
    best, position = verdict.best_guess, verdict.before
    if verdict.chance < verdict.best_chance:
        with_it, without = chance(verdict.best_chance), chance(verdict.chance)
        if with_it != without:
            return f"it left a chance of {with_it} to clear the level, not {without}"
        return "it left a slightly better chance to clear the level"
    if verdict.ruled_out and best in verdict.candidates:
        return "it could have been the card"
    left, yours = solver.most_left(best, position), solver.most_left(verdict.guess.card, position)
    if left < yours:
        return f"a miss would leave {counted(left, 'card')} at most, not {yours}"
    return "it makes an early find likelier"


def _by_level(verdicts: Sequence[Verdict]) -> str:
    groups = groupby(verdicts, lambda verdict: verdict.guess.level)
    return "; ".join(
        f"{' '.join(verdict.guess.card.code for verdict in group)} (level {level})"
        for level, group in groups
    )


def _levels(review: Review) -> RenderableType:
    rows = [
        (
            str(level),
            f"{sum(verdict.guess.points for verdict in verdicts):,}",
            points(total_cost(verdicts)),
            f"{sum(verdict.is_best for verdict in verdicts)} of {len(verdicts)}",
        )
        for level, verdicts in review.by_level.items()
    ]
    return Table(["<Level", ">Points", ">Given away", ">Best guesses"], rows)


def _guess_row(verdict: Verdict) -> list[str]:
    note = "ruled out" if verdict.ruled_out else ""
    return [
        verdict.guess.card.code,
        str(len(verdict.candidates)),
        points(verdict.cost),
        "" if verdict.is_best else verdict.best_guess.code,
        "found" if verdict.guess.found_in else note,
    ]
