"""Looking back and tidying up: `history`, `stats`, `abandon` and `delete`."""

from typing import Annotated

import typer

from cardgames import clock
from cardgames.cli import options, prompts
from cardgames.cli.desk import Desk, desk_of
from cardgames.cli.options import example
from cardgames.cli.turns import show_game
from cardgames.errors import Damaged, Refusal
from cardgames.games.game import Game
from cardgames.games.names import read_name
from cardgames.games.shared import Kind, Status
from cardgames.views import game as views

LISTED = 20
MAX_LIMIT = 10**9

app = typer.Typer()


@app.command(epilog=example("history --status won", "history --since yesterday", "history 1"))
def history(
    ctx: typer.Context,
    game: options.GameArgument = None,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", parser=options.number, help=f"List this many, not {LISTED}."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List them all.")] = False,
    kind: Annotated[
        Kind | None,
        typer.Option("--kind", metavar="KIND", **options.one_of(Kind), help="guess or draw."),
    ] = None,
    player: options.OnlyPlayer = None,
    status: Annotated[
        Status | None,
        typer.Option(
            "--status",
            metavar="STATUS",
            **options.one_of(Status),
            help="playing, won, lost or abandoned.",
        ),
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="YYYY-MM-DD, today or yesterday.")
    ] = None,
    json: options.Json = False,
) -> None:
    """List games, or show one move by move.

    With an ID, that game in full. Otherwise the newest games; the filters combine.
    """
    desk = desk_of(ctx)
    if game is not None:
        if everything or any(given is not None for given in (limit, kind, player, status, since)):
            raise typer.BadParameter("An ID shows one game, so it takes no filter or limit.")
        _show_record(desk, game, json)
        return
    if limit is not None and (everything or limit < 1):
        raise typer.BadParameter("Give --limit a number from 1 up, or use --all without it.")
    from cardgames.store.history import Filter, listing
    from cardgames.views import history as view

    wanted = Filter(
        kind,
        status,
        None if player is None else read_name(player),
        None if since is None else clock.start_of_day(since),
    )
    games, total, largest_id = listing(
        desk.database, wanted, None if everything else min(limit or LISTED, MAX_LIMIT)
    )
    if json:
        desk.show_json_list(map(view.entry, games))
    elif total:
        desk.show(view.listing(games, total, largest_id, desk.screen))
    else:
        _nothing_yet(desk, "No games match." if any(wanted) else "No games yet.")


def _show_record(desk: Desk, game_id: int, json: bool) -> None:
    from cardgames.store import saves

    view = saves.load(desk.database, game_id).view()
    if json:
        desk.show_json(views.document(view))
    else:
        desk.show(views.record(view, desk.screen))


@app.command(epilog=example("stats", "stats --player Ann"))
def stats(
    ctx: typer.Context, player: options.OnlyPlayer = None, json: options.Json = False
) -> None:
    """Show records, best scores and daily streaks."""
    from cardgames.store.stats import gather
    from cardgames.views import stats as view

    desk = desk_of(ctx)
    name = None if player is None else read_name(player)
    figures = gather(desk.database, name, clock.today())
    if json:
        desk.show_json(view.document(figures))
    elif any(figures):
        desk.show(view.report(figures, desk.screen))
    else:
        _nothing_yet(desk, f"No finished games{f' for {name}' if name else ''} yet.")


def _nothing_yet(desk: Desk, remark: str) -> None:
    desk.show([remark, desk.screen.command("Start one", "play")])


@app.command(epilog=example("abandon", "abandon 3 --yes"))
def abandon(
    ctx: typer.Context,
    game: options.GameArgument = None,
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Give a game up; it stays in the history.

    With no ID, that is the game last started or played.
    """
    from cardgames.store import saves

    desk = desk_of(ctx)
    if not yes:
        view = saves.load_in_play(desk.database, game).view()
        _ask_first(desk, "abandon", view.id, views.heading(view, desk.screen), json)
        game = view.id
    show_game(desk, saves.change(desk.database, game, None, Game.abandon)[1], json)


@app.command(epilog=example("delete 3", "delete 3 --yes"))
def delete(
    ctx: typer.Context,
    game: Annotated[
        int,
        typer.Argument(
            metavar="ID", parser=options.number, hidden=True, autocompletion=options.game_ids
        ),
    ],
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Remove a game for good."""
    from cardgames.store import saves

    desk = desk_of(ctx)
    if not yes:
        try:
            heading = views.heading(saves.load(desk.database, game).view(), desk.screen)
        except Damaged:
            heading = f"Game {game} is damaged."
        _ask_first(desk, "delete", game, heading, json)
    saves.remove(desk.database, game)
    if json:
        desk.show_json({"id": game, "deleted": True})
    else:
        desk.show([f"Game {game} was deleted."])


def _ask_first(desk: Desk, verb: str, game_id: int, heading: str, json: bool) -> None:
    if json or not prompts.on_terminal():
        raise Refusal(
            f"Add --yes to {verb} game {game_id}. It cannot be undone.",
            then=f"{verb} {game_id} --yes",
        )
    desk.show([heading])
    prompts.insist(desk, f"{verb.title()} it? This cannot be undone.")
