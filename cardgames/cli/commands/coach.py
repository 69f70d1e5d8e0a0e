"""The coach: `hint`, `odds` and `review`."""

from typing import Annotated

import typer

from cardgames import store
from cardgames.cli import next_steps, options
from cardgames.cli.context import Context
from cardgames.cli.opening import open_game
from cardgames.cli.terminal import output
from cardgames.coach import draw_odds, solver
from cardgames.coach.review import reviewed
from cardgames.formats import documents
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import PublicDrawGame, public, public_guess
from cardgames.views import coach as coach_views
from cardgames.views.game import heading
from cardgames.views.layout import View
from cardgames.views.review import report


def hint(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show the cards still possible, and the best guess.

    The first hint makes the game practice, which keeps it out of the best scores.
    """
    with Context(ctx) as context:
        found = open_game(context, options.game_id(word, game), Kind.GUESS, in_play=True)
        if not found.practice:
            shown = public_guess(found)
            context.ask_first(heading(shown), question=coach_views.hint_question(shown))
        before, after = store.saves.change(context.database, found.id, Game.take_hint)
        shown = public_guess(after)
        best = solver.hint(shown.position)
        view = coach_views.hint(shown.position, best, made_practice=not before.practice)
        context.report(_framed(context, after, view), documents.hint(shown, best))


def odds(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show the chances of winning from here.

    With no ID, that is in your latest game. The game still counts afterwards.
    """
    with Context(ctx) as context:
        found = open_game(context, options.game_id(word, game), in_play=True)
        shown = public(found)
        if isinstance(shown, PublicDrawGame):
            titles = draw_odds.odds(shown.position)
            view, document = (
                coach_views.draw_odds(shown, titles),
                documents.draw_odds(shown, titles),
            )
        else:
            chances = solver.odds(shown.position)
            view = coach_views.guess_odds(shown.position, chances)
            document = documents.guess_odds(shown, chances)
        context.report(_framed(context, found, view), document)


def _framed(context: Context, game: Game, view: View) -> View:
    """Outside `play`, the coach says which game it means and how to move in that one."""
    yield heading(public(game))
    yield from view
    yield from next_steps.after(context, game)


def review(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    every_guess: Annotated[bool, typer.Option("--all", help="List every guess too.")] = False,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Tell skill from luck in a finished guess game.

    With no ID, that is your guess game that ended last.
    """
    with Context(ctx) as context:
        game_id = options.game_id(word, game)
        found = open_game(context, game_id, Kind.GUESS if game_id is None else None, ended=True)
        verdicts = reviewed(public(found))
        if context.json:  # which has the best guess for every move, and the text only for a few
            output.show_json(documents.review(public_guess(found), verdicts))
        else:
            output.show(*report(public_guess(found), verdicts, every_guess))
