"""`player`: who is playing."""

import os
from typing import Annotated

import typer

from cardgames import formats, store, views
from cardgames.cli import options
from cardgames.cli.context import Context
from cardgames.games.names import read_name


def player(
    ctx: typer.Context,
    name: Annotated[str | None, options.argument("[NAME]", autocompletion=options.names)] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget who is playing.")] = False,
    rename: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="OLD NEW", help="Rename a player, or merge two into one."),
    ] = None,
    json: options.Json = False,
) -> None:
    """Choose who is playing, or list the players.

    New games are then that player's, and commands with no ID go to their latest game.
    """
    if [name is not None, clear, rename is not None].count(True) > 1:
        raise typer.BadParameter("Give a NAME, --clear or --rename, one at a time.")
    with Context(ctx, json) as context:
        from_environment = os.environ.get("CARDGAMES_PLAYER") and context.player
        done = None
        if rename:
            old, new = rename[0].strip(), read_name(rename[1])
            merged = store.people.rename(context.database, old, new)
            done = f"{old}'s games now belong to {new}." if merged else f"{old} is now {new}."
        elif clear:
            store.people.choose(context.database, None)
            done = "No player is chosen now."
        elif name is not None:
            done = f"{store.people.choose(context.database, read_name(name))} is playing."
        people = store.people.known(context.database)

        def text() -> "views.layout.View":
            if done:
                yield done
            yield from views.players.roster(people, context.player)
            if from_environment:
                yield f"CARDGAMES_PLAYER is set, so {context.player} plays in this shell."
            elif not context.player:
                yield context.command("Choose", "player", "NAME")

        context.report(text, json=lambda: formats.documents.players(context.player, people))
