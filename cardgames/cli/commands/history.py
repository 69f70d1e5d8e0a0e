"""`history`: the list of games, or one game move by move."""

from typing import Annotated

import typer

from cardgames import clock, formats, store, views
from cardgames.cli import options, screens, spoilers
from cardgames.cli.context import Context
from cardgames.cli.terminal import output
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import read_name
from cardgames.games.public import public
from cardgames.views.words import counted

LISTED = 20
MAX_LIMIT = 10**9


def history(
    ctx: typer.Context,
    game: options.GameArgument = None,
    limit: Annotated[
        int | None, options.number_option(help=f"List this many, not {LISTED}.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List them all.")] = False,
    kind: Annotated[Kind | None, options.choice_option("--kind", Kind)] = None,
    player: options.OnlyPlayer = None,
    status: Annotated[Status | None, options.choice_option("--status", Status)] = None,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="YYYY-MM-DD, today or yesterday.")
    ] = None,
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """List games, or show one move by move.

    With an ID, that game in full. Otherwise the newest games; the filters combine.
    """
    if game is not None and (everything or kind or status or since or limit is not None):
        raise typer.BadParameter("An ID shows one game, so it takes no filter or limit.")
    if limit is not None and (everything or limit < 1):
        raise typer.BadParameter("Give --limit a number from 1 up, or use --all without it.")
    with Context(ctx, json, player) as context:
        if game is not None:
            _show_one(context, game, yes)
            return
        wanted = store.history.Filter(
            kind=kind,
            status=status,
            player=None if player is None else read_name(player),
            since=None if since is None else clock.start_of_day(clock.read_day(since)),
        )
        most = None if everything else min(limit or LISTED, MAX_LIMIT)
        listing = store.history.listing(context.database, wanted, most)
        context.report(
            text=lambda: _list(context, listing, filtered=any(wanted)),
            json=lambda: map(formats.documents.history_entry, listing.games),
        )


def _show_one(context: Context, game_id: int, yes: bool) -> None:
    game = store.lookup.load(context.database, context.which(game_id))
    spoilers.check_look(context, game, "history", by_id=True, yes=yes)
    context.report(
        text=lambda: screens.move_by_move(context, game),
        json=lambda: formats.documents.game(public(game)),
    )


def _list(
    context: Context, listing: "store.history.Listing", filtered: bool
) -> "views.layout.View":
    if not listing.total:
        yield "No games match." if filtered else "No games yet."
        yield context.command("Start one", "play")
        return
    if listing.listed <= views.history.LAID_OUT:
        yield from views.history.listing(list(listing.games))
    else:
        output.show_lines(map(views.history.line, listing.games))
    if older := listing.total - listing.listed:
        yield f"{counted(older, 'older game')} not shown: add --all or --limit N."
    yield context.command("One game in full", "history", "ID")
