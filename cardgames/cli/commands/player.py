"""`player`: who is playing."""

import os
from typing import Annotated

import typer

from cardgames import store
from cardgames.cli import completion, naming, options
from cardgames.cli.context import AFTER_DASHES, PLAYER_VARIABLE, Context
from cardgames.errors import quoted
from cardgames.formats import documents
from cardgames.games.names import name_key
from cardgames.store.records import Person
from cardgames.views.layout import Part, View
from cardgames.views.players import roster

REQUESTS = ("list", "clear", "rename", "merge", "delete", "help")  # likelier than names


def player(
    ctx: typer.Context,
    name: Annotated[str | None, options.argument("NAME", autocompletion=completion.names)] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget who is playing.")] = False,
    rename: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="OLD NEW", help="Rename a player, or merge two into one."),
    ] = None,
    json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Choose who is playing, or list the players.

    New games are then that player's, and commands with no ID go to their latest game.
    """
    if [name is not None, clear, rename is not None].count(True) > 1:
        ctx.fail("Give a NAME, --clear or --rename, one at a time.")
    with Context(ctx) as context:
        # Read before any change, so that a bad name there changes nothing.
        by_variable = os.environ.get(PLAYER_VARIABLE) and context.player
        done: list[Part] = []
        if rename:
            done = [_rename(context, rename[0].strip(), context.read_name(rename[1]))]
        elif clear:
            store.people.choose(context.database, None)
            done = ["No player is chosen now."]
        elif name is not None:
            if (name.lower() in REQUESTS or name.isdecimal()) and not ctx.meta[AFTER_DASHES]:
                ctx.fail(
                    f"{quoted(name)} is not taken for a name unless -- comes before it. With no "
                    "word, player lists the players; it also takes --clear and --rename."
                )
            done = [_choose(context, context.read_name(name))]
        known = store.people.known(context.database)
        context.report(
            _listing(context, done, known, bool(by_variable)),
            documents.players(context.player, known),
        )


def _choose(context: Context, name: str) -> str:
    welcome = naming.welcome(context, [name])
    chosen = store.people.choose(context.database, name)
    context.remark(*welcome)
    return f"{chosen} is playing."


def _rename(context: Context, old: str, new: str) -> str:
    if store.people.rename(context.database, old, new):
        return f"{old}'s games now belong to {new}."
    if name_key(old) != name_key(new):
        others = [name for name in naming.named(context) if name != new]
        context.remark(*naming.introduce(context, [new], others))
    return f"{old} is now {new}."


def _listing(context: Context, done: list[Part], known: list[Person], by_variable: bool) -> View:
    yield from done
    yield from roster(known, context.player)
    if by_variable:
        yield f"{PLAYER_VARIABLE} is set, so {context.player} plays in this shell."
    elif not context.player:
        yield context.command("Choose", "player", "NAME")
