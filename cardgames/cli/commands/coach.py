"""The coach: `hint`, `odds` and `review`."""

from itertools import chain
from typing import Annotated

import typer

from cardgames import store
from cardgames.cli import coaching, next_steps, options
from cardgames.cli.context import Context
from cardgames.cli.opening import open_game
from cardgames.cli.terminal import output
from cardgames.coach.review import reviewed
from cardgames.formats import documents
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import public, public_guess
from cardgames.views.coach import hint_question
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
            context.ask_first(heading(shown), question=hint_question(shown))
        before, after = store.saves.change(context.database, found.id, Game.take_hint)
        _report(context, after, *coaching.hint(before, after))


def odds(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show the chances of winning from here.

    With no ID, that is in your latest game. The game still counts afterwards.
    """
    with Context(ctx) as context:
        found = open_game(context, options.game_id(word, game), in_play=True)
        _report(context, found, *coaching.odds(found))


def _report(context: Context, game: Game, answer: View, document: object) -> None:
    """Outside `play`, the coach says which game it means and how to move in that one."""
    context.report(
        chain([heading(public(game))], answer, next_steps.after(context, game)), document
    )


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
