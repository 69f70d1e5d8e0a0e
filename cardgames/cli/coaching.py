"""All that the coach has to say, as single commands and `play` both give it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from cardgames import clock, coach, formats, store, views
from cardgames.cli.context import Context
from cardgames.errors import DatabaseFault
from cardgames.games.game import Game
from cardgames.games.public import PublicDrawGame, PublicGuessGame, public, public_guess


class Answer(NamedTuple):
    """In both forms, each built only if it is called."""

    text: Callable[[], "views.layout.View"]
    json: Callable[[], object]


def hint_question(game: Game) -> str:
    table = " and the day's ranking" if public_guess(game).daily_date else ""
    return f"A hint keeps this game out of the best scores{table}. Take it?"


def hint(before: Game, after: Game) -> Answer:
    game = public_guess(after)
    best = coach.solver.hint(game.position)
    return Answer(
        lambda: views.coach.hint(game.position, best, made_practice=not before.practice),
        lambda: formats.documents.hint(game, best),
    )


def odds(game: Game) -> Answer:
    shown = public(game)
    if isinstance(shown, PublicDrawGame):
        titles = coach.draw_odds.odds(shown.position)
        return Answer(
            lambda: views.coach.draw_odds(shown, titles),
            lambda: formats.documents.draw_odds(shown, titles),
        )
    chances = coach.solver.odds(shown.position)
    return Answer(
        lambda: views.coach.guess_odds(shown.position, chances),
        lambda: formats.documents.guess_odds(shown, chances),
    )


def review(game: Game, every_guess: bool = False) -> Answer:
    shown = public_guess(game)
    verdicts = coach.review.review(shown.position)
    return Answer(
        lambda: views.review.report(shown, verdicts, every_guess),
        lambda: formats.documents.review(shown, verdicts),
    )


def results(games: Iterable[Game]) -> "list[coach.review.GameResult]":
    return [coach.review.result(public_guess(game)) for game in games]


def ending(context: Context, game: Game) -> "views.layout.View":
    shown = public_guess(game)
    review = coach.review.review(shown.position)
    personal_best, streak_and_place = False, None
    with suppress(DatabaseFault):  # the last move is saved, so it must be shown whatever happens
        personal_best = store.stats.is_personal_best(context.database, game)
        streak_and_place = _streak_and_place(context, shown)
    yield from views.guess_summary.ending(shown, review, personal_best)
    if streak_and_place:
        yield streak_and_place
    if shown.daily_date and not game.abandoned:
        yield from views.daily.to_share(coach.review.GameResult(shown, review.given_away))


def _streak_and_place(context: Context, game: PublicGuessGame) -> str | None:
    if not game.daily_date:
        return None
    [player] = game.players
    streak = store.stats.streak_of(context.database, player.name, clock.today())
    day = store.daily.by_player(context.database, game.daily_date)
    others = [public_guess(other) for key, other in day.items() if key != player.key]
    return views.daily.streak_and_place(game, streak.current, others)
