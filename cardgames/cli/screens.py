"""A game's screens, put together from the views. Single commands and `play` share them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from cardgames import clock, store
from cardgames.cli import next_steps
from cardgames.cli.context import Context
from cardgames.cli.terminal.output import show
from cardgames.coach.review import GameResult, result, review
from cardgames.errors import DatabaseFault
from cardgames.formats import documents
from cardgames.games import day_table
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import PublicDrawGame, public, public_guess
from cardgames.views import daily, draw, guess, guess_summary
from cardgames.views.game import heading, times_and_marks, title
from cardgames.views.layout import View
from cardgames.views.rules import FIRST_GAME


def show_game(context: Context, game: Game) -> None:
    def view() -> View:
        yield from overview(context, game)
        yield from next_steps.after(context, game)

    context.report(view(), documents.game(public(game)))


def overview(context: Context, game: Game) -> View:
    yield title(public(game))
    if game.setup.kind is Kind.GUESS and not game.cards and not game.over:
        with suppress(DatabaseFault):  # the game is saved, so it must be shown whatever happens
            if store.people.is_their_first(context.database, game):
                yield from (FIRST_GAME, "")
    yield from _standing(context, game)


def _standing(context: Context, game: Game) -> View:
    shown = public(game)
    if isinstance(shown, PublicDrawGame):
        return draw.standing(shown)
    return _ending(context, game) if game.over else guess.standing(shown)


def turn(context: Context, before: Game, after: Game) -> View:
    shown = public(after)
    if isinstance(shown, PublicDrawGame):
        yield from draw.turn(shown, len(before.cards))
        return
    yield from guess.answer(shown)
    if after.over:
        yield from _ending(context, after)
    else:
        yield ""
        yield from guess.standing(shown, just_answered=True)


def _ending(context: Context, game: Game) -> View:
    shown = public_guess(game)
    personal_best, streak_and_place = False, None
    with suppress(DatabaseFault):  # the last move is saved, so it must be shown whatever happens
        personal_best = store.stats.is_personal_best(context.database, game)
        if shown.daily_date:
            streak_and_place = _streak_and_place(context, game, shown.daily_date)
    verdicts = review(shown.position)
    yield from guess_summary.ending(shown, verdicts, personal_best)
    if streak_and_place:
        yield streak_and_place
        yield from daily.to_share(GameResult(shown, verdicts))


def _streak_and_place(context: Context, game: Game, day: date) -> str:
    [player] = game.setup.players
    streak = store.stats.streak_of(context.database, player.name, clock.today())
    standings = day_table.standings(store.daily.by_player(context.database, day).values())
    place = next((each.place for each in standings if each.game.id == game.id), None)
    placed = sum(each.place is not None for each in standings)
    return f"{daily.streak(streak.current)} {daily.place(place, placed, bool(game.practice))}"


def day_results(dailies: dict[str, Game]) -> list[GameResult]:
    standings = day_table.standings(dailies.values())
    return [result(public_guess(game), place) for place, game in standings]


def daily_done(context: Context, game: Game, results: Sequence[GameResult] = ()) -> View:
    """It shows no card, since whoever asked for today's deal may not be who last played it."""
    today, [player] = clock.today(), game.setup.players
    results = results or day_results(store.daily.by_player(context.database, today))
    yield f"{player.name} has played today's deal. A new one comes at midnight."
    yield ""
    yield from daily.day_table(today, results)
    yield ""
    yield daily.streak(store.stats.streak_of(context.database, player.name, today).current)
    yield from daily.to_share(result(public_guess(game)))


def show_daily_done(context: Context, game: Game, results: Sequence[GameResult] = ()) -> None:
    another = context.command("For somebody else", "play", "daily", "--player", "NAME")
    show(*daily_done(context, game, results), *next_steps.after(context, game), another)


def move_by_move(context: Context, game: Game) -> View:
    shown = public(game)
    yield heading(shown)
    yield from times_and_marks(shown)
    if isinstance(shown, PublicDrawGame):
        moves = list(draw.move_by_move(shown))
    else:
        moves = list(guess_summary.move_by_move(shown))
        if moves and not game.over:
            moves += ["", guess_summary.level_table(shown.position)]
    if moves:
        yield from ("", *moves)
    yield ""
    yield from _standing(context, game)
    yield from next_steps.after(context, game, play_again=False)
    if game.over:
        yield next_steps.same_deal(context, game)
