"""`history`: the list of games, or one game move by move."""

from typing import Annotated

import typer

from cardgames import clock, store
from cardgames.cli import naming, options, screens
from cardgames.cli.context import Context
from cardgames.cli.opening import open_game
from cardgames.cli.terminal import output
from cardgames.formats import documents
from cardgames.games.kinds import Kind, Status
from cardgames.games.public import public
from cardgames.store.records import Filter, Listing
from cardgames.views import history as history_views
from cardgames.views.layout import View
from cardgames.views.words import counted

LISTED = 20
MAX_LIMIT = 10**9


def history(
    ctx: typer.Context,
    word: options.GameWord = None,
    game: options.GameOption = None,
    limit: Annotated[
        int | None, options.number_option(help=f"List this many, not {LISTED}.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List them all.")] = False,
    levels: Annotated[
        bool, typer.Option("--levels", help="List guess games, with their points by level.")
    ] = False,
    kind: Annotated[Kind | None, options.choice_option("--kind", Kind)] = None,
    player: options.OnlyPlayer = None,
    status: Annotated[Status | None, options.choice_option("--status", Status)] = None,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="YYYY-MM-DD, today or yesterday.")
    ] = None,
    yes: options.Yes = False,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """List games, or show one move by move.

    With an ID, that game in full. Otherwise the newest games; the filters combine.
    """
    game_id = options.game_id(word, game)
    if game_id is not None and any((everything, levels, kind, status, since, limit is not None)):
        ctx.fail("An ID shows one game, so it takes no filter or limit.")
    if limit is not None and (everything or limit < 1):
        ctx.fail("Give --limit a number from 1 up, or use --all without it.")
    if levels and kind is Kind.DRAW:
        ctx.fail("Only guess games have levels, so leave out --levels or --kind draw.")
    with Context(ctx) as context:
        if game_id is not None:
            found = open_game(context, game_id)
            context.report(screens.move_by_move(context, found), documents.game(public(found)))
            return
        wanted = Filter(
            kind=Kind.GUESS if levels else kind,
            status=status,
            player=None if player is None else context.read_name(player),
            since=None if since is None else clock.start_of_day(clock.read_day(since)),
        )
        most = None if everything else min(limit or LISTED, MAX_LIMIT)
        listing = store.history.listing(context.database, wanted, most, levels)
        entries = map(documents.history_entry, listing.games)
        context.report(_list(context, listing, wanted, levels), entries)


def _list(context: Context, listing: Listing, wanted: Filter, levels: bool) -> View:
    if not listing.total:
        slip = naming.likely_slip(context, wanted.player)
        yield f"No games match. {slip}" if any(wanted) else "No games yet."
        yield context.command("Start one", "play")
        return
    if listing.listed <= history_views.LAID_OUT:
        yield from history_views.laid_out(list(listing.games), levels)
    else:
        output.show_lines(history_views.lines(listing.games, levels))
    if older := listing.total - listing.listed:
        yield f"{counted(older, 'older game')} not shown: add --all or --limit N."
    yield context.command("One game in full", "history", "ID")
