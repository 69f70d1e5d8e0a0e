"""Starting a game, under `new` or under `play`."""

from typing import Annotated

import typer

from cardgames import cli, clock, store
from cardgames.cli import options, screens
from cardgames.cli.context import Context
from cardgames.cli.terminal.output import show
from cardgames.errors import BadInput, quoted
from cardgames.games.game import Game, Setup
from cardgames.games.guess import Rules
from cardgames.games.kinds import Kind
from cardgames.games.players import Player, draw_table

RULES_HELP = "The default is classic; fair can always be won."
Seed = Annotated[int | None, options.number_option(help="Choose the deal; that makes it practice.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead (new only).")]


def guess(
    ctx: typer.Context,
    player: options.Player = None,
    rules: Annotated[Rules | None, options.choice_option("--rules", Rules, RULES_HELP)] = None,
    seed: Seed = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's deal, the same for everyone; fair by default.")
    ] = False,
    json: Json = False,
) -> None:
    """Find hidden cards, over five levels."""
    if daily and seed is not None:
        raise typer.BadParameter("--daily picks the seed, so give one or the other.")
    at_prompt = _under_play(ctx, json)
    with Context(ctx, json, player) as context:
        if daily:
            today = clock.today()
            game, is_new = store.daily.start(context.database, today, context.name, rules)
            if not is_new and not json:
                show(f"You already have the deal of {today}. A new one comes at midnight.")
        else:
            setup = Setup.dealt(Kind.GUESS, rules or Rules.CLASSIC, (Player(context.name),), seed)
            game = store.saves.start(context.database, setup)
        _go_on(context, game, at_prompt)


def draw(
    ctx: typer.Context,
    names: Annotated[list[str] | None, options.argument("NAME")] = None,
    seats: Annotated[
        int | None, options.number_option("--players", help="Seats in all, from 2 to 4.")
    ] = None,
    computers: Annotated[int, options.number_option(help="Computers in the last seats.")] = 0,
    seed: Seed = None,
    player: options.Player = None,
    json: Json = False,
) -> None:
    """Race to 21 on the high card, for two to four.

    Name the people in seat order. There are two seats unless you ask for more.
    """
    at_prompt = _under_play(ctx, json)
    with Context(ctx, json, player) as context:
        typed = names or [player or ""]
        if len(typed) == 1 and typed[0].isdecimal() and seats is None:
            raise BadInput(
                f"Is {quoted(typed[0])} a name or the number of players? For a number, write "
                "--players before it; for a name, add --players 2."
            )
        if not names and context.player:
            names = [context.player]
        setup = Setup.dealt(Kind.DRAW, None, draw_table(names or [], seats, computers), seed)
        _go_on(context, store.saves.start(context.database, setup), at_prompt)


def _under_play(ctx: typer.Context, json: bool) -> bool:
    playing = ctx.parent is not None and ctx.parent.info_name == "play"
    if playing and json:
        raise typer.BadParameter("play has no --json. Start the game with new.")
    return playing


def _go_on(context: Context, game: Game, at_prompt: bool) -> None:
    if at_prompt:
        cli.play.loop.play_on(context, game)
    else:
        screens.show_game(context, game)
