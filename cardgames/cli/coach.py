"""The coach: `hint`, `odds` and `review`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer

from cardgames.cli import options
from cardgames.cli.desk import Desk, desk_of
from cardgames.cli.options import example
from cardgames.errors import Refusal
from cardgames.games.game import Game, View
from cardgames.games.shared import Kind, Status
from cardgames.views import game as views

app = typer.Typer()


@app.command(epilog=example("hint", "hint --game 3"))
def hint(ctx: typer.Context, game: options.GameOption = None, json: options.Json = False) -> None:
    """Show the cards still possible, and the best guess.

    The first hint makes the game practice, which keeps it out of the best scores.
    """
    from cardgames.store import saves

    desk = desk_of(ctx)
    before, after = saves.change(desk.database, game, Kind.GUESS, Game.take_hint)
    with _framed(desk, after, json):
        show_hint(desk, before, after, json)


def show_hint(desk: Desk, before: Game, after: Game, json: bool = False) -> None:
    from cardgames.coach import solver
    from cardgames.views import coach

    view: View[Any] = after.view()
    advice = solver.hint(view.position)
    if json:
        desk.show_json(coach.hint_document(view, advice))
    else:
        desk.show(coach.hint(view, advice, not before.hinted, desk.screen))


@app.command(epilog=example("odds", "odds --game 2"))
def odds(ctx: typer.Context, game: options.GameOption = None, json: options.Json = False) -> None:
    """Show the chances of winning from here.

    For the game last started or played, unless --game names another. It marks nothing.
    """
    from cardgames.store import saves

    desk = desk_of(ctx)
    in_play = saves.load_in_play(desk.database, game)
    with _framed(desk, in_play, json):
        show_odds(desk, in_play, json)


def show_odds(desk: Desk, game: Game, json: bool = False) -> None:
    from cardgames.views import coach

    view: View[Any] = game.view()
    if view.kind is Kind.GUESS:
        from cardgames.coach import solver

        chances = solver.odds(view.position)
        document, lines = coach.odds_document(view, chances), coach.odds(view, chances)
    else:
        from cardgames.coach.draw_odds import odds as race

        outlook = race(view.position)
        document, lines = coach.race_document(view, outlook), coach.race(view, outlook)
    if json:
        desk.show_json(document)
    else:
        desk.show(lines)


@contextmanager
def _framed(desk: Desk, game: Game, json: bool) -> Iterator[None]:
    """Outside `play`, advice says which game it is for and how to move in that one."""
    desk.show([] if json else [views.title(game.view(), desk.screen)])
    yield
    desk.show([] if json else views.next_step(game.view(), desk.screen))


@app.command(epilog=example("review", "review 3"))
def review(
    ctx: typer.Context, game: options.GameArgument = None, json: options.Json = False
) -> None:
    """Tell skill from luck in a finished guess game.

    With no ID, that is the guess game that ended last.
    """
    from cardgames.coach.review import review
    from cardgames.views import review as report

    desk = desk_of(ctx)
    view: View[Any] = _to_review(desk, game).view()
    if json:
        desk.show_json(report.document(view, review(view.position)))
    else:
        desk.show(report.report(view, review(view.position), desk.screen))


def _to_review(desk: Desk, game_id: int | None) -> Game:
    from cardgames.store import saves

    last = saves.load_last_finished(desk.database, Kind.GUESS) if game_id is None else None
    game = last or saves.load(desk.database, game_id)
    if game.setup.kind is not Kind.GUESS:
        why = f"it is a {game.setup.kind} game, which is all luck and has no choices to weigh"
    elif game.status is Status.PLAYING:
        why = "it is unfinished, and a review would give away the best guesses"
    elif not game.position.moves:
        why = "it was abandoned before its first guess"
    else:
        return game
    raise Refusal(f"Game {game.id} has no review: {why}.", then=f"status {game.id}")
