"""`play`, `play ID` and `play daily`. `play guess` and `play draw` are in `new`."""

from typing import Annotated

import typer

from cardgames.cli import options
from cardgames.cli.context import Context
from cardgames.cli.play.loop import play_daily, resume
from cardgames.cli.play.menu import play_from_menu


def play(
    ctx: typer.Context,
    game: options.GameOption = None,
    player: options.Player = None,
    db: options.Db = None,
) -> None:
    """Play a whole game at one prompt.

    Every move is saved as it is made, so you can leave at any time and come back with its ID.
    """
    if ctx.invoked_subcommand:
        if game is not None:
            ctx.fail("--game resumes that game, so it takes no other word.")
        return
    with Context(ctx) as context:
        if game is None:
            play_from_menu(context)
        else:
            resume(context, game)


def game(
    ctx: typer.Context,
    word: Annotated[int, options.argument("ID", parser=options.number)],
    player: options.Player = None,
    db: options.Db = None,
) -> None:
    """Resume a game at the prompt."""
    with Context(ctx) as context:
        resume(context, word)


def daily(ctx: typer.Context, player: options.Player = None, db: options.Db = None) -> None:
    """Play today's deal, the same for everyone."""
    with Context(ctx) as context:
        play_daily(context)
