"""The coach: `hint`, `odds` and `review`."""

from typing import Annotated

import typer

from cardgames import cli, store, views
from cardgames.cli import next_steps, options, spoilers
from cardgames.cli.context import Context
from cardgames.errors import WrongGame
from cardgames.games.game import Game
from cardgames.games.kinds import Kind
from cardgames.games.public import public


def hint(
    ctx: typer.Context,
    game: options.GameOption = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Show the cards still possible, and the best guess.

    The first hint makes the game practice, which keeps it out of the best scores.
    """
    with Context(ctx, json, player) as context:
        which = context.which(game, Kind.GUESS)
        if context.can_ask and not yes:
            which = spoilers.check_move(context, which)
            found = store.lookup.load(context.database, which, in_play=True)
            which = which._replace(id=found.id)
            if not found.practice:
                context.insist(
                    views.game.heading(public(found)), question=cli.coaching.hint_question(found)
                )
        before, after = store.saves.change(context.database, which, Game.take_hint)
        _report(context, after, cli.coaching.hint(before, after))


def odds(
    ctx: typer.Context,
    game: options.GameOption = None,
    player: options.Player = None,
    json: options.Json = False,
) -> None:
    """Show the chances of winning from here.

    For your latest game, unless --game names another. The game still counts afterwards.
    """
    with Context(ctx, json, player) as context:
        found = store.lookup.load(context.database, context.which(game), in_play=True)
        _report(context, found, cli.coaching.odds(found))


def _report(context: Context, game: Game, answer: "cli.coaching.Answer") -> None:
    """Outside `play`, the coach says which game it means and how to move in that one."""
    context.report(
        lambda: [
            views.game.heading(public(game)),
            *answer.text(),
            *next_steps.after(context, game),
        ],
        answer.json,
    )


def review(
    ctx: typer.Context,
    game: options.GameArgument = None,
    every_guess: Annotated[bool, typer.Option("--all", help="List every guess too.")] = False,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Tell skill from luck in a finished guess game.

    With no ID, that is your guess game that ended last.
    """
    with Context(ctx, json, player) as context:
        found = _to_review(context, game)
        spoilers.check_look(context, found, "review", by_id=game is not None, yes=yes)
        context.report(*cli.coaching.review(found, every_guess))


def _to_review(context: Context, game_id: int | None) -> Game:
    if game_id is None:
        game_id = store.lookup.last_ended_id(context.database, context.which(None, Kind.GUESS))
    game = store.lookup.load(context.database, context.which(game_id))
    if game.setup.kind is not Kind.GUESS:
        why = f"it is a {game.setup.kind} game, which is all luck and has no choices to weigh"
    elif not game.over:
        why = "it is unfinished, and a review would give away the best guesses"
    elif not game.cards:
        why = "it was abandoned before its first guess"
    else:
        return game
    raise WrongGame(game.id, f"has no review: {why}")
