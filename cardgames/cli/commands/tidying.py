"""What cannot be undone: `abandon` and `delete`."""

from typing import Annotated

import typer

from cardgames import store, views
from cardgames.cli import options, screens
from cardgames.cli.context import Context
from cardgames.errors import Damaged, NotConfirmed
from cardgames.games.game import Game
from cardgames.games.public import public


def abandon(
    ctx: typer.Context,
    game: options.GameArgument = None,
    player: options.Player = None,
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Give a game up; it stays in the history.

    With no ID, that is your latest game.
    """
    with Context(ctx, json, player) as context:
        which = context.which(game)
        if not yes:
            found = store.lookup.load(context.database, which, in_play=True)
            _ask_first(context, "abandon", found.id, found)
            which = which._replace(id=found.id)
        screens.show_game(context, store.saves.change(context.database, which, Game.abandon).after)


def delete(
    ctx: typer.Context,
    game: Annotated[
        int, options.argument("ID", parser=options.number, autocompletion=options.game_ids)
    ],
    yes: options.Yes = False,
    json: options.Json = False,
) -> None:
    """Remove a game for good."""
    with Context(ctx, json) as context:
        if not yes:
            try:
                found = store.lookup.load(context.database, store.lookup.Which(game))
            except Damaged:
                found = None
            _ask_first(context, "delete", game, found)
        store.saves.remove(context.database, game)
        context.report(
            text=lambda: [f"Game {game} was deleted."], json=lambda: {"id": game, "deleted": True}
        )


def _ask_first(context: Context, verb: str, game_id: int, game: Game | None) -> None:
    if not context.can_ask:
        refusal = NotConfirmed(f"Add --yes to {verb} game {game_id}. It cannot be undone.")
        raise refusal.suggesting(verb, game_id, "--yes")
    heading = views.game.heading(public(game)) if game else f"Game {game_id} is damaged."
    context.insist(heading, question=f"{verb.title()} it? This cannot be undone.")
