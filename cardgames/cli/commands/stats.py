"""`stats`: how everyone has done, or one player in full."""

import typer

from cardgames import cli, clock, formats, store, views
from cardgames.cli import options
from cardgames.cli.context import Context
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import read_name

RECENT = 10


def stats(
    ctx: typer.Context, player: options.OnlyPlayer = None, json: options.Json = False
) -> None:
    """Show win rates, best scores and daily streaks.

    With --player, show charts and the points given away in the last ten games.
    """
    with Context(ctx, json) as context:
        name = None if player is None else read_name(player)
        figures = store.stats.gather(
            context.database, name, clock.today(), charts=json or name is not None
        )
        recent = None
        if name:
            which, finished = store.lookup.Which(None, Kind.GUESS, name), [Status.WON, Status.LOST]
            games = store.lookup.load_recent(context.database, which, finished, RECENT)
            recent = cli.coaching.results(reversed(games))

        def text() -> "views.layout.View":
            if not figures.guess and not figures.draw:
                yield f"No finished games{f' for {name}' if name else ''} yet."
                if name:
                    yield context.command("See who has played", "player")
                yield context.command("Start one", "play")
            elif recent is None:
                yield from views.stats.summary(figures)
                yield context.command("Charts", "stats", "--player", "NAME")
            else:
                yield from views.stats.of_player(figures, recent)

        context.report(text, json=lambda: formats.documents.stats(figures, recent))
