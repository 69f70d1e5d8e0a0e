"""`play` and `play daily`. `play guess` and `play draw` are in `new`."""

import typer

from cardgames import cli, clock, store
from cardgames.cli import options, spoilers
from cardgames.cli.context import Context


def play(
    ctx: typer.Context, game: options.GameOption = None, player: options.Player = None
) -> None:
    """Play a whole game at one prompt.

    Every move is saved as it is made, so you can leave at any time and come back with --game.
    """
    if ctx.invoked_subcommand:
        return
    with Context(ctx, player=player) as context:
        if game is None:
            cli.play.loop.play_on(context, cli.play.menu.pick_game(context))
        else:
            found = store.lookup.load(context.database, context.which(game), in_play=True)
            spoilers.check_look(context, found, "play", by_id=True)
            cli.play.loop.play_on(context, found)


def daily(ctx: typer.Context, player: options.Player = None) -> None:
    """Play today's deal, the same for everyone."""
    with Context(ctx, player=player) as context:
        cli.play.menu.settle_player(context)
        game, _ = store.daily.start(context.database, clock.today(), context.name)
        cli.play.loop.play_on(context, game)
